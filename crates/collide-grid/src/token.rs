//! The creatures on the map.

use collide_areas::Footprint;
use collide_geometry::{Rect, check};

use crate::error::Result;

/// The ground that a token covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenShape {
    /// Its whole box.
    Rectangle,
    /// The circle about its centre that is as wide as its longer side.
    Circle,
}

impl TokenShape {
    #[inline]
    pub(crate) fn footprint(self, rect: Rect) -> Footprint {
        match self {
            Self::Rectangle => Footprint::rect(rect),
            Self::Circle => Footprint::disc(rect),
        }
    }
}

/// A creature, or anything else that a template can hit.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Token {
    /// Its top left corner and its size.
    pub rect: Rect,
    /// Its shape, or `None` for that of the scene's settings.
    pub shape: Option<TokenShape>,
    /// Its height above the ground, in the unit of the templates' elevations.
    pub elevation: f64,
    /// Only carried.
    pub name: String,
    /// Your own id, or a scene file's. Only carried.
    pub id: String,
    /// Only carried: a hidden token is hit like any other.
    pub hidden: bool,
    /// Only carried.
    pub user_data: u64,
}

impl Token {
    /// A token on the ground, with no shape of its own and no name.
    pub fn new(rect: Rect) -> Self {
        Self { rect, ..Self::default() }
    }

    /// The token with a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The token with a shape of its own.
    #[must_use]
    pub fn with_shape(self, shape: TokenShape) -> Self {
        Self { shape: Some(shape), ..self }
    }

    /// The token at a height.
    #[must_use]
    pub fn with_elevation(self, elevation: f64) -> Self {
        Self { elevation, ..self }
    }

    /// Refuses a number that is not finite or is beyond ±1e15, and a negative size, as a scene does.
    pub fn check(&self) -> Result {
        check_rect(self.rect)?;
        check::number("elevation", self.elevation)?;
        Ok(())
    }
}

pub(crate) fn check_rect(Rect { x, y, w, h }: Rect) -> Result {
    check::number("x", x)?;
    check::number("y", y)?;
    check::length("w", w)?;
    check::length("h", h)?;
    Ok(())
}
