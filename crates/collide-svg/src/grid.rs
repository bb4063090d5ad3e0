//! A scene's cells, and the lines between them.

use collide_grid::{Cell, DVec2, Grid, GridKind};

use crate::canvas::Canvas;
use crate::error::Result;
use crate::style::{FAINT, Style};

/// Smaller cells than this, in pixels, would only blur the picture and swell its file.
const SMALLEST_CELL: f64 = 8.0;

/// The cells in view, row by row. There are none if they are too small or too far out to draw.
pub(crate) fn cells_in_view(canvas: &Canvas, grid: Grid) -> Vec<Cell> {
    match grid.size().map(|size| canvas.frame.length(size)) {
        Some(SMALLEST_CELL..) => grid.cells_covering(canvas.frame.view()).unwrap_or_default(),
        _ => Vec::new(),
    }
}

/// The pixels of a cell's corners.
fn corners(canvas: &Canvas, grid: Grid, cell: Cell) -> Result<Vec<DVec2>> {
    Ok(grid.corners(cell)?.iter().map(|&corner| canvas.frame.point(corner)).collect())
}

/// Paints some cells as one path.
pub(crate) fn fill(
    canvas: &Canvas,
    grid: Grid,
    style: Style,
    mut cells: impl Iterator<Item = Cell>,
) -> Result {
    canvas.draw(style, "", |path| {
        cells.try_for_each(|cell| path.polygon(corners(canvas, grid, cell)?))
    })
}

pub(crate) fn draw(canvas: &Canvas, grid: Grid, cells: &[Cell]) -> Result {
    let (size, mut lines) = (canvas.frame.size, canvas.path());
    for &cell in cells {
        let corners = corners(canvas, grid, cell)?;
        if let GridKind::Square(_) = grid.kind() {
            let DVec2 { x, y } = corners[0];
            if cell.row == cells[0].row {
                lines.segment([DVec2::new(x, 0.0), DVec2::new(x, size.y)])?;
            }
            if cell.column == cells[0].column {
                lines.segment([DVec2::new(0.0, y), DVec2::new(size.x, y)])?;
            }
        } else {
            // Its neighbours draw the other three sides.
            corners[..4].windows(2).try_for_each(|side| lines.segment([side[0], side[1]]))?;
        }
    }
    canvas.paint(Style::new("grid").stroke(FAINT, 1.0), "", &lines);
    Ok(())
}
