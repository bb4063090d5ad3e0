//! A box and its options.

mod direction;
mod subject;
mod traits;

pub use self::direction::Direction;
pub(crate) use self::subject::Who;
pub use self::subject::{Subject, SubjectRef};
pub(crate) use self::traits::Traits;
use crate::Rect;

/// The mask that matches every layer.
pub const ALL: u32 = u32::MAX;

/// A box and its options. A plain [`Rect`] converts to a solid on layer 1 that meets everything.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Body {
    /// Where it is. An obstacle may have no width or no height, but a mover needs both.
    pub rect: Rect,
    /// The bits that other bodies' and queries' masks select it by.
    pub layer: u32,
    /// It meets only what has a bit of this in its layer.
    pub mask: u32,
    /// Movers pass through it, and actors that enter or leave it raise events.
    pub sensor: bool,
    /// It stops only a mover that comes from in front of one face.
    pub one_way: bool,
    /// The direction that this face points in, or `None` for the world's `up`.
    pub one_way_direction: Option<Direction>,
    /// Moving solids carry and push it, and sensors notice it.
    pub actor: bool,
}

impl Body {
    /// A solid on layer 1 that meets everything.
    pub const fn new(rect: Rect) -> Self {
        BodyOptions::new().body(rect)
    }

    /// Sets [`layer`](#structfield.layer).
    #[must_use]
    pub const fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// Sets [`mask`](#structfield.mask).
    #[must_use]
    pub const fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Makes it a [`sensor`](#structfield.sensor).
    #[must_use]
    pub const fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// Makes it [`one_way`](#structfield.one_way).
    #[must_use]
    pub const fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// Makes it a one-way whose stopping face points in `direction`.
    #[must_use]
    pub const fn one_way_facing(self, direction: Direction) -> Self {
        Self { one_way: true, one_way_direction: Some(direction), ..self }
    }

    /// Makes it an [`actor`](#structfield.actor).
    #[must_use]
    pub const fn actor(self) -> Self {
        Self { actor: true, ..self }
    }

    /// All but its rectangle.
    pub const fn options(&self) -> BodyOptions {
        let Self { layer, mask, sensor, one_way, one_way_direction, actor, .. } = *self;
        BodyOptions { layer, mask, sensor, one_way, one_way_direction, actor }
    }
}

impl From<Rect> for Body {
    fn from(rect: Rect) -> Self {
        Self::new(rect)
    }
}

/// The options of a body of any shape, or of a tile. They mean what those of a [`Body`] do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BodyOptions {
    /// The bits that masks select it by.
    pub layer: u32,
    /// The layers that it meets. A tile's is 0.
    pub mask: u32,
    /// Whether it is a sensor.
    pub sensor: bool,
    /// Whether it is one-way.
    pub one_way: bool,
    /// The direction that it faces as a one-way, or `None` for the world's `up`.
    pub one_way_direction: Option<Direction>,
    /// Whether it is an actor.
    pub actor: bool,
}

impl Default for BodyOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl BodyOptions {
    /// Those of a solid on layer 1 that meets everything.
    pub const fn new() -> Self {
        let (sensor, one_way, actor) = (false, false, false);
        Self { layer: 1, mask: ALL, sensor, one_way, one_way_direction: None, actor }
    }

    /// Sets [`layer`](#structfield.layer).
    #[must_use]
    pub const fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// Sets [`mask`](#structfield.mask).
    #[must_use]
    pub const fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Makes it a [`sensor`](#structfield.sensor).
    #[must_use]
    pub const fn sensor(self) -> Self {
        Self { sensor: true, ..self }
    }

    /// Makes it [`one_way`](#structfield.one_way).
    #[must_use]
    pub const fn one_way(self) -> Self {
        Self { one_way: true, ..self }
    }

    /// Makes it a one-way whose stopping face points in `direction`.
    #[must_use]
    pub const fn one_way_facing(self, direction: Direction) -> Self {
        Self { one_way: true, one_way_direction: Some(direction), ..self }
    }

    /// Makes it an [`actor`](#structfield.actor).
    #[must_use]
    pub const fn actor(self) -> Self {
        Self { actor: true, ..self }
    }

    pub(crate) const fn body(self, rect: Rect) -> Body {
        let Self { layer, mask, sensor, one_way, one_way_direction, actor } = self;
        Body { rect, layer, mask, sensor, one_way, one_way_direction, actor }
    }
}
