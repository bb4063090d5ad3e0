//! What an obstacle does to a mover.

use std::str::FromStr;

use collide_geometry::sweep::{F64x2, Mask2};

use crate::{Cell, DVec2, Error, Id, Item, Rect};

/// What an obstacle does to a mover. A built-in one parses from its [name](Self::name), in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Response {
    /// The mover is not tested against it.
    Ignore,
    /// The mover goes through, and the collision is recorded.
    Pass,
    /// The mover stops at the contact.
    Block,
    /// The mover loses its motion along the normal, and keeps the rest.
    #[default]
    Slide,
    /// The rest of the motion is mirrored on the face.
    Bounce,
    /// The rest of the motion is reversed.
    Return,
    /// The callback of [`MoveOptions::custom`](crate::MoveOptions::custom) decides, given this tag.
    Custom(u32),
    /// `Slide` for a solid, and `Pass` for a sensor. A collision lists the one that it stood for.
    Default,
}

impl FromStr for Response {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        use Response::{Block, Bounce, Default, Ignore, Pass, Return, Slide};
        let mut built_in = [Ignore, Pass, Block, Slide, Bounce, Return, Default].into_iter();
        built_in.find(|response| response.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = "ignore, pass, block, slide, bounce, return and default";
            Error::UnknownName { what: "the response", name: name.into(), known }
        })
    }
}

impl Response {
    /// Its name in lower case, such as `"slide"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ignore => "ignore",
            Self::Pass => "pass",
            Self::Block => "block",
            Self::Slide => "slide",
            Self::Bounce => "bounce",
            Self::Return => "return",
            Self::Custom(_) => "custom",
            Self::Default => "default",
        }
    }

    /// Itself, or what `Default` stands for.
    #[inline]
    pub(crate) fn resolved(self, is_sensor: bool) -> Self {
        match self {
            Self::Default if is_sensor => Self::Pass,
            Self::Default => Self::Slide,
            _ => self,
        }
    }

    #[inline]
    pub(crate) fn is_solid(self) -> bool {
        !matches!(self, Self::Ignore | Self::Pass)
    }

    /// Of obstacles that are hit at once, the one with the lowest rank decides (rule 7).
    #[inline]
    pub(crate) fn rank(self) -> u8 {
        match self {
            Self::Block => 0,
            Self::Slide | Self::Default => 1,
            Self::Bounce => 2,
            Self::Return => 3,
            Self::Custom(_) | Self::Pass | Self::Ignore => 4,
        }
    }

    /// Where a mover that was heading for `target` goes on to, after it hit a face on `axis` at `touch`.
    #[inline]
    pub(crate) fn next_target(self, axis: Mask2, touch: F64x2, target: F64x2) -> Option<F64x2> {
        let rebound = touch - (target - touch);
        match self {
            Self::Slide => Some(axis.select(touch, target)),
            Self::Bounce => Some(axis.select(rebound, target)),
            Self::Return => Some(rebound),
            _ => None,
        }
    }

    /// Whether it acts on the tied faces of both axes, and not on those of one (rule 7).
    #[inline]
    pub(crate) fn acts_on_both_axes(self) -> bool {
        matches!(self, Self::Block | Self::Return)
    }

    /// What it becomes between opposite faces with no room between them (rule 9).
    #[inline]
    pub(crate) fn when_wedged(self) -> Self {
        match self {
            Self::Bounce => Self::Slide,
            Self::Return => Self::Block,
            _ => self,
        }
    }
}

/// The answer of a custom response.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Reply {
    /// Act as this built-in response. `Pass` and `Ignore` hold for the rest of the move.
    Respond(Response),
    /// Head for this position next. What still heads into the face slides.
    Target(DVec2),
}

/// What a filter is asked about.
#[derive(Debug)]
#[non_exhaustive]
pub struct Obstacle<'a, T> {
    /// The body, or the tile's layer.
    pub id: Id,
    /// Which tile of the layer, or `None` for a body.
    pub cell: Option<Cell>,
    /// Where it is: the box, or a shape's bounds.
    pub rect: Rect,
    /// Its layer bits.
    pub layer: u32,
    /// Whether it is a sensor.
    pub sensor: bool,
    /// Whether it is one-way.
    pub one_way: bool,
    /// What was added with the body or the layer.
    pub data: &'a T,
}

impl<T> Obstacle<'_, T> {
    /// Its id and cell, as a [`Collision`](crate::Collision) gives them.
    pub fn item(&self) -> Item {
        Item { id: self.id, cell: self.cell }
    }
}
