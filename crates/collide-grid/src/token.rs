//! The creatures on the map.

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
    pub(crate) fn footprint(self, rect: Rect) -> collide_areas::Footprint {
        match self {
            Self::Rectangle => collide_areas::Footprint::rect(rect),
            Self::Circle => collide_areas::Footprint::disc(rect),
        }
    }
}

/// Which cells a token occupies. All but the first are Foundry's rule, under which it has at least
/// one cell, and as many wherever it stands. They differ only on hexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Footprint {
    /// The cells whose centres lie in its shape, which may be none.
    #[default]
    Centers,
    /// On hexes an ellipse: the middle row is the widest, and each row away from it has one fewer.
    Snap,
    /// On hexes the top row is the widest, and each row below has one fewer.
    Trapezoid,
    /// On hexes the rows have the full width and one fewer, by turns.
    Rectangle,
}

/// A creature, or anything else that a template can hit.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Token {
    /// Its top left corner and its size.
    pub rect: Rect,
    /// Its shape, or `None` for that of the scene's settings.
    pub shape: Option<TokenShape>,
    /// Its height above the ground, in the scene's units.
    pub elevation: f64,
    /// Which cells it occupies.
    pub footprint: Footprint,
    /// Whether its pattern of hexes is the second of the two that its footprint has.
    pub flipped: bool,
    /// Only carried.
    pub name: String,
    /// Your own id, or a scene file's. Only carried.
    pub id: String,
    /// Whether calls without `include_hidden` leave it out.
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

    /// The token with another rule for its cells.
    #[must_use]
    pub fn with_footprint(self, footprint: Footprint) -> Self {
        Self { footprint, ..self }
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
