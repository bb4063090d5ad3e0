//! The picture of a scene.

mod encounter;

use collide_geometry::{Bounds, check};
use collide_grid::{
    Cell, CoverLine, DVec2, Footprint, Options, Rect, Scene, TemplateId, Token, TokenId, TokenShape,
};

use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::path::Path;
use crate::style::{BLUE, Color, GREEN, ORANGE, PINK, PURPLE, RED, Style, TEAL, WHITE};
use crate::{clip, grid};

/// Templates take these in turn.
const COLORS: [Color; 5] = [ORANGE, PURPLE, TEAL, PINK, GREEN];
/// The width, in pixels, of a token that has room for its ratio.
const ROOM_FOR_RATIO: f64 = 34.0;

type Rings = Vec<Vec<DVec2>>;

/// A picture of a [`Scene`]: its grid, its templates with their cells, its tokens and its walls.
///
/// Tokens that are hit are red, with their greatest ratio, and the others blue. A wall's colour
/// tells its kind. Open doors are dashed, and so are hidden tokens and the part of a template behind
/// walls. Without `include_hidden`, hidden tokens and templates are left out.
#[derive(Clone, Debug)]
#[must_use]
pub struct ScenePicture<'a> {
    scene: &'a Scene,
    options: Options,
    view: Option<Rect>,
    cover: Vec<CoverLine>,
    reach: Vec<(Cell, f64)>,
}

impl<'a> ScenePicture<'a> {
    /// A picture of all of `scene`, under its own settings.
    pub fn new(scene: &'a Scene) -> Self {
        Self { scene, options: Options::new(), view: None, cover: Vec::new(), reach: Vec::new() }
    }

    /// Decides hits with these options.
    pub fn options(self, options: Options) -> Self {
        Self { options, ..self }
    }

    /// Shows only this part of the scene. Its sides must be above 0.
    pub fn view(self, view: impl Into<Option<Rect>>) -> Self {
        Self { view: view.into(), ..self }
    }

    /// Adds lines of cover, such as those of a [`Cover`](collide_grid::Cover). They are green, or red
    /// and dashed where something blocks them.
    pub fn cover(mut self, lines: impl IntoIterator<Item = CoverLine>) -> Self {
        self.cover.extend(lines);
        self
    }

    /// Adds cells that a token can get to, with their costs, such as those of a
    /// [`Reach`](collide_grid::Reach).
    pub fn reach(mut self, cells: impl IntoIterator<Item = (Cell, f64)>) -> Self {
        self.reach.extend(cells);
        self
    }

    /// The SVG document. Refuses a bad view, line or cell, more than [`MAX_SHAPES`](crate::MAX_SHAPES) shapes,
    /// and what [`Scene::hits`] and [`Scene::cells`] refuse.
    pub fn to_svg(&self) -> std::result::Result<String, Error> {
        let Self { scene, options, view, .. } = *self;
        let include_hidden = options.include_hidden.unwrap_or(scene.settings().include_hidden);
        let mut ratios = vec![0.0; scene.tokens().len()];
        for hit in scene.hits(options)? {
            ratios[hit.token_index] = hit.ratio.max(ratios[hit.token_index]);
        }
        let tokens = scene.tokens().zip(ratios);
        let tokens: Vec<_> =
            tokens.filter(|((_, token), _)| include_hidden || !token.hidden).collect();
        let templates =
            scene.templates().filter(|(_, template)| include_hidden || !template.hidden);
        let templates: Vec<_> = templates.zip(COLORS.into_iter().cycle()).collect();

        let mut points = self.marked_points()?;
        if view.is_none() {
            let boxes = tokens.iter().map(|((_, token), _)| self.footprint(token).0);
            points.extend(boxes.flat_map(|rect| [rect.pos(), rect.end()]));
            points.extend(scene.walls().flat_map(|(_, wall)| [wall.start, wall.end]));
            for &((id, _), _) in &templates {
                points.extend(scene.outline(id, options.blocked_by_walls(false))?.concat());
            }
        }
        let canvas = Canvas::new(Frame::new(view, points.into_iter())?);

        let cells = grid::cells_in_view(&canvas, scene.grid());
        let mut reach = self.reach.clone();
        reach.retain(|(cell, _)| cells.binary_search(cell).is_ok());
        grid::draw(&canvas, scene.grid(), &cells)?;
        encounter::draw_reach(&canvas, scene.grid(), &reach)?;
        for &((id, _), color) in &templates {
            self.draw_template(&canvas, id, color, &cells)?;
        }
        for ((id, token), ratio) in tokens {
            self.draw_footprint(&canvas, id, &cells)?;
            self.draw_token(&canvas, token, ratio)?;
        }
        for (_, wall) in scene.walls() {
            encounter::draw_wall(&canvas, wall)?;
        }
        encounter::draw_cover(&canvas, &self.cover)?;
        for ((id, template), color) in templates {
            let origin = canvas.frame.point(scene.origin(id)?);
            canvas
                .draw(Style::new("origin").fill(color, 1.0), "", |dot| dot.circle(origin, 3.5))?;
            canvas.label_beside(&template.name, color, [origin - 3.5, origin + 3.5]);
        }
        encounter::label_reach(&canvas, scene.grid(), &reach)?;
        Ok(canvas.finish())
    }

    /// The ends of the lines of cover, and the corners of the cells in reach.
    fn marked_points(&self) -> Result<Vec<DVec2>> {
        let mut points = Vec::new();
        for (index, line) in self.cover.iter().enumerate() {
            for end in [line.start, line.end] {
                points.push(check::point("cover", end).map_err(check::at(index))?);
            }
        }
        let mut around = Bounds::EMPTY;
        for &(cell, _) in &self.reach {
            let corners = self.scene.grid().corners(cell)?;
            around = corners.into_iter().map(Bounds::from).fold(around, Bounds::union);
        }
        points.extend([around.min, around.max].into_iter().filter(|_| !around.is_empty()));
        Ok(points)
    }

    fn draw_template(
        &self,
        canvas: &Canvas,
        id: TemplateId,
        color: Color,
        cells_in_view: &[Cell],
    ) -> Result {
        let Self { scene, options, .. } = *self;
        // What is cut off must lie out of sight, with its stroke.
        let view = Bounds::from(canvas.frame.view());
        let window = view.grown(view.size().max_element() / 16.0).into();
        let outline =
            |options| trace(canvas, &scene.outline_in(id, self.view.and(Some(window)), options)?);
        let (template, whole) = (scene.template(id)?, outline(options.blocked_by_walls(false))?);
        if whole.data.is_empty() {
            return Ok(());
        }
        if !cells_in_view.is_empty() {
            let lit = scene.cells_in(id, None, Some(window), options)?.into_iter();
            let shown = lit.filter(|cell| cells_in_view.binary_search(cell).is_ok());
            grid::fill(canvas, scene.grid(), Style::new("cells").fill(color, 0.11), shown)?;
        }
        let style = Style::new("template").fill(color, 0.15).stroke(color, 2.0).even_odd();
        let mut reached = whole.clone();
        if options.blocked_by_walls.unwrap_or(scene.settings().blocked_by_walls) {
            let shadow = Style::new("shadow").fill(color, 0.06).stroke(color, 1.2).even_odd();
            canvas.paint(shadow.opacity(0.7).dashed(true), "", &whole);
            reached = outline(options)?;
        }
        canvas.paint(style.dashed(template.hidden), &template.name, &reached);
        Ok(())
    }

    /// The cells of a token that snaps to the grid, which its shape does not tell.
    fn draw_footprint(&self, canvas: &Canvas, id: TokenId, cells_in_view: &[Cell]) -> Result {
        if self.scene.token(id)?.footprint == Footprint::Centers || cells_in_view.is_empty() {
            return Ok(());
        }
        let cells = self.scene.token_cells(id, self.options)?.into_iter();
        let shown = cells.filter(|cell| cells_in_view.binary_search(cell).is_ok());
        grid::fill(canvas, self.scene.grid(), Style::new("footprint").fill(BLUE, 0.15), shown)
    }

    fn draw_token(&self, canvas: &Canvas, token: &Token, ratio: f64) -> Result {
        let (rect, shape) = self.footprint(token);
        let corners @ [low, high] = canvas.frame.rect(rect);
        if !clip::meets(corners, [DVec2::ZERO, canvas.frame.size]) {
            return Ok(());
        }
        let (class, color) = if ratio > 0.0 { ("token hit", RED) } else { ("token", BLUE) };
        let style = Style::new(class).fill(color, 0.45).stroke(color, 1.5).dashed(token.hidden);
        let (center, width) = (canvas.frame.point(rect.center()), high.x - low.x);
        canvas.draw(style, &token.name, |path| match shape {
            TokenShape::Circle => path.circle(center, (width / 2.0).max(0.5)),
            _ => path.rect(corners),
        })?;

        let holds_name = width >= Canvas::label_width(&token.name);
        let holds_ratio = ratio > 0.0 && width >= ROOM_FOR_RATIO;
        let holds_both = holds_name && holds_ratio && !token.name.is_empty();
        let line = DVec2::new(0.0, if holds_both { 8.0 } else { 0.0 });
        if holds_name {
            canvas.label(&token.name, WHITE, [center - line]);
        } else {
            canvas.label_beside(&token.name, WHITE, corners);
        }
        if holds_ratio {
            canvas.label(&percentage(ratio), WHITE, [center + line]);
        }
        Ok(())
    }

    /// The box around the ground that a token covers, and its shape.
    fn footprint(&self, token: &Token) -> (Rect, TokenShape) {
        let chosen = self.options.token_collision_shape.or(token.shape);
        let shape = chosen.unwrap_or(self.scene.settings().token_collision_shape);
        let square = DVec2::splat(token.rect.size().max_element());
        let around = Rect::from_pos_size(token.rect.center() - square / 2.0, square);
        (if shape == TokenShape::Circle { around } else { token.rect }, shape)
    }
}

fn trace<'a>(canvas: &'a Canvas, rings: &Rings) -> Result<Path<'a>> {
    let mut path = canvas.path();
    for ring in rings {
        path.polygon(ring.iter().map(|&point| canvas.frame.point(point)))?;
    }
    Ok(path)
}

/// Only a full hit reads 100%, and no hit reads 0%.
fn percentage(ratio: f64) -> String {
    match ratio {
        ..0.01 => "<1%".to_owned(),
        0.99..1.0 => "99%".to_owned(),
        _ => format!("{:.0}%", 100.0 * ratio),
    }
}
