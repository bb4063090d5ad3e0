//! The areas of spells and other effects.

mod combination;
mod polygon;
mod shape;

use collide_geometry::{DVec2, Rect, check};

pub use self::combination::Combination;
pub use self::polygon::{MAX_VERTICES, Polygon};
pub use self::shape::{ConeEnd, Shape};
use crate::TokenId;
use crate::error::{Error, Result};

/// The area of a spell or another effect.
///
/// A point within 1e-9 of the shape's size from a boundary is on it. Each constructor says which
/// boundaries are included. Numbers are checked by the scene that takes the template.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Template {
    /// Its form and its place.
    pub shape: Shape,
    /// Whether a circle, a cone, a ray or an emanation is the whole cells that the game's own
    /// counting reaches. Lengths are still pixels. Without a grid it has no effect.
    pub on_grid: bool,
    /// Where its line of effect starts, if not at the shape's own origin. In a scene, an origin
    /// that is left as it is moves along with the shape.
    pub origin: Option<DVec2>,
    /// The bottom and the top of the elevations that it hits, both included. `None` is no limit.
    pub elevation: Option<(f64, f64)>,
    /// Who cast it. Where walls run through its origin, it stays on the caster's side of them.
    /// Removing the caster's token clears this.
    pub caster: Option<Caster>,
    /// The elevation of its lines of effect, and of a sphere's centre. `None` is that of its
    /// emanation's token, or else of its caster.
    pub height: Option<f64>,
    /// What it multiplies the cost of a step by, as difficult terrain does. At first 1.
    pub cost: f64,
    /// Whether a circle or an emanation measures in three dimensions, from its height or else 0.
    pub sphere: bool,
    /// Whether a circle goes round corners, in a call that is `blocked_by_walls`.
    pub spread: bool,
    /// Only carried.
    pub name: String,
    /// Your own id, or a scene file's. Only carried.
    pub id: String,
    /// Whether calls without `include_hidden` leave it out.
    pub hidden: bool,
    /// Only carried.
    pub user_data: u64,
}

/// Who cast a template.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Caster {
    /// A token of the same scene, wherever it stands when a question is asked.
    Token(TokenId),
    /// A point, which has no elevation.
    Point(DVec2),
}

impl From<TokenId> for Caster {
    fn from(token: TokenId) -> Self {
        Self::Token(token)
    }
}

impl From<DVec2> for Caster {
    fn from(point: DVec2) -> Self {
        Self::Point(point)
    }
}

impl From<[f64; 2]> for Caster {
    fn from(point: [f64; 2]) -> Self {
        Self::Point(point.into())
    }
}

impl From<Shape> for Template {
    fn from(shape: Shape) -> Self {
        Self {
            shape,
            on_grid: false,
            origin: None,
            elevation: None,
            caster: None,
            height: None,
            cost: 1.0,
            sphere: false,
            spread: false,
            name: String::new(),
            id: String::new(),
            hidden: false,
            user_data: 0,
        }
    }
}

impl Template {
    /// The angle of a cone that is as wide as it is long.
    pub const CONE_ANGLE_DEGREES: f64 = 53.13;

    /// A circle, with its boundary.
    pub fn circle(center: impl Into<DVec2>, radius: f64) -> Self {
        Shape::Circle { center: center.into(), radius }.into()
    }

    /// A cone, with its boundary. It opens by `angle_degrees`: up to 360 with a round end, and less
    /// than 180 with a flat one.
    pub fn cone(
        apex: impl Into<DVec2>,
        distance: f64,
        direction_degrees: f64,
        angle_degrees: f64,
        end: ConeEnd,
    ) -> Self {
        Shape::Cone { apex: apex.into(), distance, direction_degrees, angle_degrees, end }.into()
    }

    /// A rectangle, with its left and top edges. Its origin is its top left corner.
    pub fn rect(rect: Rect) -> Self {
        Shape::Rect { rect }.into()
    }

    /// A rectangle that leaves `start`, centred on its axis. It includes its start, and the side
    /// on its left as it travels.
    pub fn ray(start: impl Into<DVec2>, distance: f64, direction_degrees: f64, width: f64) -> Self {
        Shape::Ray { start: start.into(), distance, direction_degrees, width }.into()
    }

    /// What lies between two radii, with both boundaries.
    pub fn ring(center: impl Into<DVec2>, inner: f64, outer: f64) -> Self {
        Shape::Ring { center: center.into(), inner, outer }.into()
    }

    /// A token and everything within `distance` of its shape. It follows the token, and is removed
    /// with it. Its origin is the token's centre.
    pub fn emanation(token: TokenId, distance: f64) -> Self {
        Shape::Emanation { token, distance }.into()
    }

    /// The template counted in whole cells. See [`on_grid`](#structfield.on_grid).
    #[must_use]
    pub fn on_grid(self) -> Self {
        Self { on_grid: true, ..self }
    }

    /// The template with a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        Self { name: name.into(), ..self }
    }

    /// The template with its line of effect starting elsewhere.
    #[must_use]
    pub fn with_origin(self, origin: impl Into<DVec2>) -> Self {
        Self { origin: Some(origin.into()), ..self }
    }

    /// The template limited to a closed range of elevations.
    #[must_use]
    pub fn with_elevation(self, bottom: f64, top: f64) -> Self {
        Self { elevation: Some((bottom, top)), ..self }
    }

    /// The template with a [`caster`](#structfield.caster).
    #[must_use]
    pub fn with_caster(self, caster: impl Into<Caster>) -> Self {
        Self { caster: Some(caster.into()), ..self }
    }

    /// The template at a [`height`](#structfield.height).
    #[must_use]
    pub fn with_height(self, height: f64) -> Self {
        Self { height: Some(height), ..self }
    }

    /// The template as terrain that multiplies the cost of a step.
    #[must_use]
    pub fn with_cost(self, cost: f64) -> Self {
        Self { cost, ..self }
    }

    /// The circle or the emanation measured in three dimensions.
    #[must_use]
    pub fn sphere(self) -> Self {
        Self { sphere: true, ..self }
    }

    /// The circle going round corners.
    #[must_use]
    pub fn spread(self) -> Self {
        Self { spread: true, ..self }
    }

    /// Refuses what no scene would take: a number that is not finite or is beyond ±1e15, a
    /// negative length or cost, a cone's angle out of range, a ring or an elevation that is inside
    /// out, and `on_grid`, `sphere` or `spread` on a shape that it is not for.
    pub fn check(&self) -> Result {
        self.shape.check()?;
        if self.on_grid && !self.shape.is_countable() {
            return Err(Error::NotCountable);
        }
        if self.sphere && !matches!(self.shape, Shape::Circle { .. } | Shape::Emanation { .. }) {
            return Err(Error::NotSpherical);
        }
        if self.spread && !matches!(self.shape, Shape::Circle { .. }) {
            return Err(Error::NotSpreading);
        }
        if let Some(origin) = self.origin {
            check::point("origin", origin)?;
        }
        if let Some(Caster::Point(point)) = self.caster {
            check::point("caster", point)?;
        }
        if let Some(height) = self.height {
            check::number("height", height)?;
        }
        check::length("cost", self.cost)?;
        check_elevation(self.elevation)
    }
}

pub(crate) fn check_elevation(elevation: Option<(f64, f64)>) -> Result {
    if let Some((bottom, top)) = elevation
        && check::number("elevation.bottom", bottom)? > check::number("elevation.top", top)?
    {
        return Err(check::refuse("elevation.bottom", bottom, "at most the top").into());
    }
    Ok(())
}
