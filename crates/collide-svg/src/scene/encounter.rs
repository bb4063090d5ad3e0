//! The parts of a scene's picture that show an encounter: walls by kind, cover and reach.

use collide_grid::{Cell, CoverLine, DVec2, Grid, Wall, WallKind, WallKinds, WallSide};

use crate::canvas::Canvas;
use crate::error::Result;
use crate::grid;
use crate::style::{BLUE, GREEN, GREY, PURPLE, RED, Style, TEAL, WHITE, YELLOW};

/// The length, in pixels, of the tick on the side from which a one-sided wall blocks.
const TICK: f64 = 9.0;
/// The width, in pixels, of a cell that has room for its cost.
const ROOM_FOR_COST: f64 = 36.0;

pub(crate) fn draw_wall(canvas: &Canvas, wall: &Wall) -> Result {
    let (class, color) = match wall.blocks {
        _ if wall.door => ("door", YELLOW),
        WallKinds::NONE => ("wall idle", GREY),
        blocks if blocks.iter().any(|kind| wall.limited.contains(kind)) => ("wall limited", GREEN),
        blocks if !blocks.contains(WallKind::Sight) => ("wall window", BLUE),
        WallKinds::ALL => ("wall", WHITE),
        _ => ("wall curtain", PURPLE),
    };
    let is_open = wall.open || wall.blocks == WallKinds::NONE;
    let width = match wall.elevation {
        Some(_) => 1.5,
        None if is_open => 2.0,
        None => 3.0,
    };
    let style = Style::new(class).stroke(color, width).dashed(is_open);
    let ends @ [start, end] = [wall.start, wall.end].map(|end| canvas.frame.point(end));
    canvas.draw(style.opacity(if wall.hidden { 0.6 } else { 1.0 }), &wall.name, |path| {
        path.segment(ends)?;
        let (middle, right) =
            (start.midpoint(end), (end - start).normalize_or_zero().perp() * TICK);
        match wall.side {
            WallSide::Left => path.segment([middle, middle - right]),
            WallSide::Right => path.segment([middle, middle + right]),
            _ => Ok(()),
        }
    })
}

pub(crate) fn draw_cover(canvas: &Canvas, lines: &[CoverLine]) -> Result {
    for (class, color, is_blocked) in [("cover", GREEN, false), ("cover blocked", RED, true)] {
        canvas.draw(Style::new(class).stroke(color, 1.5).dashed(is_blocked), "", |path| {
            let mut alike = lines.iter().filter(|line| line.blocker.is_some() == is_blocked);
            alike.try_for_each(|line| {
                path.segment([line.start, line.end].map(|end| canvas.frame.point(end)))
            })
        })?;
    }
    Ok(())
}

/// `reach` must be cells in view.
pub(crate) fn draw_reach(canvas: &Canvas, grid: Grid, reach: &[(Cell, f64)]) -> Result {
    let style = Style::new("reach").fill(TEAL, 0.14).stroke(TEAL, 0.5);
    grid::fill(canvas, grid, style, reach.iter().map(|&(cell, _)| cell))
}

/// Writes each cell's cost in its upper part, where there is room.
pub(crate) fn label_reach(canvas: &Canvas, grid: Grid, reach: &[(Cell, f64)]) -> Result {
    let width = canvas.frame.length(grid.size().unwrap_or(0.0));
    for &(cell, cost) in reach.iter().filter(|_| width >= ROOM_FOR_COST) {
        let place = canvas.frame.point(grid.center(cell)?) - DVec2::Y * (width / 2.0 - 11.0);
        canvas.label(&format!("{}", (cost * 10.0).round() / 10.0), TEAL, [place]);
    }
    Ok(())
}
