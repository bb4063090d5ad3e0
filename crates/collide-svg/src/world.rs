//! The picture of a world.

use std::collections::BTreeMap;

use collide_world::{Body, DVec2, Direction, Id, Moved, Rect, World};

use crate::canvas::Canvas;
use crate::error::{Error, Result};
use crate::frame::Frame;
use crate::style::{GREEN, GREY, STONE, Style, TEAL, WHITE, YELLOW};
use crate::trails::Move;
use crate::{shapes, tiles, trails};

/// A picture of a [`World`]: its tile layers and bodies and, if given, moves and names.
///
/// Solids are grey, one-ways teal, sensors yellow and actors green. The picture's y points down,
/// unless the world's `up` is `[0, 1]`.
#[derive(Debug)]
#[must_use]
pub struct WorldPicture<'a, T> {
    world: &'a World<T>,
    moves: Vec<Move>,
    names: BTreeMap<Id, String>,
    view: Option<Rect>,
}

impl<'a, T> WorldPicture<'a, T> {
    /// A picture of all of `world`.
    pub fn new(world: &'a World<T>) -> Self {
        Self { world, moves: Vec::new(), names: BTreeMap::new(), view: None }
    }

    /// Adds moves: the path of each mover's centre, and its outline and the normal at each contact.
    /// A mover that is no body of the world is drawn as its bounds.
    ///
    /// A move that starts where an earlier one ended continues its line. A contact that lasts from
    /// one to the next, as with the floor in a walk, is marked once.
    pub fn moves<'m>(self, moves: impl IntoIterator<Item = &'m Moved>) -> Self {
        self.copied_moves(moves.into_iter().map(Move::from))
    }

    /// Serves the C interface, whose callers hold moves in its own structs.
    #[doc(hidden)]
    pub fn copied_moves(mut self, moves: impl IntoIterator<Item = Move>) -> Self {
        self.moves.extend(moves);
        self
    }

    /// Writes names beside bodies.
    pub fn names(mut self, names: impl IntoIterator<Item = (Id, impl Into<String>)>) -> Self {
        self.names.extend(names.into_iter().map(|(id, name)| (id, name.into())));
        self
    }

    /// Shows only this part of the world. Its sides must be above 0.
    pub fn view(self, view: impl Into<Option<Rect>>) -> Self {
        Self { view: view.into(), ..self }
    }

    /// The SVG document. Refuses a bad view, a name for what is not a body of the world, and more
    /// than [`MAX_SHAPES`](crate::MAX_SHAPES) shapes.
    pub fn to_svg(&self) -> std::result::Result<String, Error> {
        let world = self.world;
        self.moves.iter().try_for_each(Move::check)?;
        let layers = world.tile_layers().into_iter().map(|id| Ok((id, world.tiles(id)?)));
        let layers: Vec<_> = layers.collect::<Result<_>>()?;
        let bodies = world.bodies().into_iter().map(|id| Ok((id, world.body(id)?)));
        let mut bodies: Vec<_> = bodies.collect::<Result<_>>()?;
        bodies.sort_by_key(|(_, body)| Look::of(body));

        let rects = (layers.iter().map(|(_, layer)| tiles::extent(layer)))
            .chain(bodies.iter().map(|(_, body)| body.rect))
            .chain(self.moves.iter().flat_map(Move::boxes));
        let frame = Frame::new(self.view, rects.flat_map(|rect| [rect.pos(), rect.end()]))?;
        let canvas = Canvas::new(frame.y_up(world.options().up == DVec2::Y));

        for (id, _) in layers {
            tiles::draw(&canvas, world, id)?;
        }
        for (id, body) in &bodies {
            self.draw_body(&canvas, *id, body)?;
        }
        let placed = bodies.iter().map(|&(id, _)| Ok(world.shape(id)?));
        trails::draw(&canvas, &self.moves, &placed.collect::<Result<Vec<_>>>()?)?;
        for (&id, name) in &self.names {
            canvas.label_beside(name, WHITE, canvas.frame.rect(world.body(id)?.rect));
        }
        Ok(canvas.finish())
    }

    fn draw_body(&self, canvas: &Canvas, id: Id, body: &Body) -> Result {
        let name = self.names.get(&id).map_or("", String::as_str);
        let (look, placed, frame) = (Look::of(body), self.world.shape(id)?, &canvas.frame);
        let style = if shapes::is_open(placed) { look.line_style() } else { look.style() };
        canvas.draw(style, name, |path| shapes::trace(path, frame, placed))?;
        if look == Look::OneWay {
            let direction = facing(self.world, body.one_way_direction);
            canvas.draw(LEDGE, "", |path| shapes::trace_ledges(path, frame, placed, direction))?;
        }
        Ok(())
    }
}

/// How a body or a tile is drawn. Later ones lie on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Look {
    Solid,
    OneWay,
    Sensor,
    Actor,
}

/// The face of a one-way that stops movers.
pub(crate) const LEDGE: Style = Style::new("ledge").stroke(TEAL, 2.0);

impl Look {
    fn of(body: &Body) -> Self {
        if body.actor { Self::Actor } else { Self::obstacle(body.sensor, body.one_way) }
    }

    pub fn obstacle(sensor: bool, one_way: bool) -> Self {
        match (sensor, one_way) {
            (true, _) => Self::Sensor,
            (_, true) => Self::OneWay,
            _ => Self::Solid,
        }
    }

    pub fn style(self) -> Style {
        match self {
            Self::Solid => Style::new("solid").fill(STONE, 1.0).stroke(GREY, 1.0),
            Self::OneWay => Style::new("one-way").fill(TEAL, 0.2),
            Self::Sensor => Style::new("sensor").fill(YELLOW, 0.3).stroke(YELLOW, 1.0),
            Self::Actor => Style::new("actor").fill(GREEN, 0.85).stroke(GREEN, 1.0),
        }
    }

    /// The style of a polyline.
    fn line_style(self) -> Style {
        match self {
            Self::Solid => Style::new("solid").stroke(GREY, 2.0),
            Self::OneWay => Style::new("one-way").stroke(TEAL, 1.0).opacity(0.4),
            Self::Sensor => Style::new("sensor").stroke(YELLOW, 2.0),
            Self::Actor => Style::new("actor").stroke(GREEN, 2.0),
        }
    }
}

/// The way that a one-way faces: in its own direction, or else up.
pub(crate) fn facing<T>(world: &World<T>, direction: Option<Direction>) -> DVec2 {
    direction.map_or(world.options().up, Direction::normal)
}
