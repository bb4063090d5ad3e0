//! How a hit is decided: a scene's settings, and the options of one call.

use collide_geometry::check;

use crate::error::{Error, Result};
use crate::{Grid, GridKind, TokenShape, WallKind};

/// How much of a token a template covers, as a ratio from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CollisionMethod {
    /// 1 if the token's centre is in the template, else 0.
    Center,
    /// The share of the token's cells whose centre is in the template. Its
    /// [`Footprint`](crate::Footprint) decides which cells those are. With none, the ratio is 0.
    GridSpaces,
    /// The share of the token's area that is in the template.
    Area,
}

/// What a scene uses for each option that a call leaves out.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Settings {
    /// At first [`CollisionMethod::GridSpaces`], or [`CollisionMethod::Area`] without a grid.
    pub collision_method: CollisionMethod,
    /// The least ratio that hits, from 0 to 1. At first 0: any ratio above 0 hits.
    pub tolerance: f64,
    /// Whether the area method divides by the template's area where that is the smaller.
    /// At first `false`.
    pub consider_template_ratio: bool,
    /// The shape of a token that has none of its own. At first [`TokenShape::Rectangle`].
    pub token_collision_shape: TokenShape,
    /// Whether only the part of a template in line of effect counts. At first `false`.
    pub blocked_by_walls: bool,
    /// The walls that stop a template in a call that is `blocked_by_walls`. At first those that
    /// block [`WallKind::Effect`].
    pub wall_kind: WallKind,
    /// Whether hidden tokens and templates count in a call that does not name them. At first `true`.
    pub include_hidden: bool,
}

impl Settings {
    pub(crate) fn for_grid(grid: Grid) -> Self {
        Self {
            collision_method: match grid.kind() {
                GridKind::Gridless => CollisionMethod::Area,
                _ => CollisionMethod::GridSpaces,
            },
            tolerance: 0.0,
            consider_template_ratio: false,
            token_collision_shape: TokenShape::Rectangle,
            blocked_by_walls: false,
            wall_kind: WallKind::Effect,
            include_hidden: true,
        }
    }

    /// These settings, with each option that is given in place of its own.
    #[inline]
    pub(crate) fn with(self, options: Options) -> Result<Self> {
        let Options { collision_method, consider_template_ratio, token_collision_shape, .. } =
            options;
        Ok(Self {
            collision_method: collision_method.unwrap_or(self.collision_method),
            tolerance: fraction("tolerance", options.tolerance.unwrap_or(self.tolerance))?,
            consider_template_ratio: consider_template_ratio
                .unwrap_or(self.consider_template_ratio),
            token_collision_shape: token_collision_shape.unwrap_or(self.token_collision_shape),
            blocked_by_walls: options.blocked_by_walls.unwrap_or(self.blocked_by_walls),
            wall_kind: options.wall_kind.unwrap_or(match options.blocked_by_walls {
                Some(true) => WallKind::Effect,
                _ => self.wall_kind,
            }),
            include_hidden: options.include_hidden.unwrap_or(self.include_hidden),
        })
    }
}

/// The options of one call. Each that is `None` comes from the scene's [`Settings`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct Options {
    /// See [`Settings::collision_method`].
    pub collision_method: Option<CollisionMethod>,
    /// See [`Settings::tolerance`].
    pub tolerance: Option<f64>,
    /// See [`Settings::consider_template_ratio`].
    pub consider_template_ratio: Option<bool>,
    /// The shape of every token in this call, even of one that has its own.
    pub token_collision_shape: Option<TokenShape>,
    /// See [`Settings::blocked_by_walls`].
    pub blocked_by_walls: Option<bool>,
    /// See [`Settings::wall_kind`]. Where `blocked_by_walls` is `Some(true)`, `None` means effects.
    pub wall_kind: Option<WallKind>,
    /// See [`Settings::include_hidden`].
    pub include_hidden: Option<bool>,
}

impl Options {
    /// Leaves everything to the scene's settings.
    pub const fn new() -> Self {
        Self {
            collision_method: None,
            tolerance: None,
            consider_template_ratio: None,
            token_collision_shape: None,
            blocked_by_walls: None,
            wall_kind: None,
            include_hidden: None,
        }
    }

    /// Chooses how the ratio is measured.
    pub const fn collision_method(self, method: CollisionMethod) -> Self {
        Self { collision_method: Some(method), ..self }
    }

    /// Sets the least ratio that hits, from 0 to 1.
    pub const fn tolerance(self, tolerance: f64) -> Self {
        Self { tolerance: Some(tolerance), ..self }
    }

    /// Chooses whether the area method divides by the smaller of the two areas.
    pub const fn consider_template_ratio(self, consider: bool) -> Self {
        Self { consider_template_ratio: Some(consider), ..self }
    }

    /// Gives every token this shape.
    pub const fn token_collision_shape(self, shape: TokenShape) -> Self {
        Self { token_collision_shape: Some(shape), ..self }
    }

    /// Chooses whether walls stop templates.
    pub const fn blocked_by_walls(self, blocked: bool) -> Self {
        Self { blocked_by_walls: Some(blocked), ..self }
    }

    /// Chooses which walls stop templates, if any do.
    pub const fn wall_kind(self, kind: WallKind) -> Self {
        Self { wall_kind: Some(kind), ..self }
    }

    /// Chooses whether hidden tokens and templates count.
    pub const fn include_hidden(self, include: bool) -> Self {
        Self { include_hidden: Some(include), ..self }
    }
}

#[inline]
pub(crate) fn fraction(name: &'static str, value: f64) -> Result<f64> {
    match value {
        0.0..=1.0 => Ok(value),
        1.0..=100.0 => Err(Error::Percentage { name, value }),
        _ => Err(check::refuse(name, value, "a fraction from 0 to 1").into()),
    }
}
