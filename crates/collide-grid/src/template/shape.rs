//! The forms that a template can have, and the numbers that each allows.

use collide_geometry::{DVec2, Rect, check};

use super::{Combination, Polygon};
use crate::TokenId;
use crate::error::Result;
use crate::token::check_rect;

/// How a cone ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ConeEnd {
    /// In an arc, at its distance from the apex.
    #[default]
    Round,
    /// In a straight side, at its distance along the axis.
    Flat,
}

/// The form and the place of a [`Template`](crate::Template), whose constructors describe each.
#[derive(Clone, Debug)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the arguments of the constructors")]
pub enum Shape {
    /// See [`Template::circle`](crate::Template::circle).
    #[non_exhaustive]
    Circle { center: DVec2, radius: f64 },
    /// See [`Template::cone`](crate::Template::cone).
    #[non_exhaustive]
    Cone { apex: DVec2, distance: f64, direction_degrees: f64, angle_degrees: f64, end: ConeEnd },
    /// See [`Template::rect`](crate::Template::rect).
    #[non_exhaustive]
    Rect { rect: Rect },
    /// See [`Template::ray`](crate::Template::ray).
    #[non_exhaustive]
    Ray { start: DVec2, distance: f64, direction_degrees: f64, width: f64 },
    /// See [`Template::ring`](crate::Template::ring).
    #[non_exhaustive]
    Ring { center: DVec2, inner: f64, outer: f64 },
    /// See [`Template::emanation`](crate::Template::emanation).
    #[non_exhaustive]
    Emanation { token: TokenId, distance: f64 },
    /// See [`Template::polygon`](crate::Template::polygon).
    Polygon(Polygon),
    /// See [`Template::union`](crate::Template::union).
    Combination(Combination),
}

impl Shape {
    pub(super) fn is_countable(&self) -> bool {
        matches!(
            self,
            Self::Circle { .. } | Self::Cone { .. } | Self::Ray { .. } | Self::Emanation { .. }
        )
    }

    /// What it counts for against the limit on vertices.
    pub(super) fn vertices(&self) -> usize {
        match self {
            Self::Polygon(polygon) => polygon.vertices(),
            Self::Combination(combination) => combination.vertices(),
            _ => 4,
        }
    }

    pub(super) fn check(&self) -> Result {
        match *self {
            Self::Circle { center, radius } => check_reach(center, "radius", radius)?,
            Self::Cone { apex, distance, direction_degrees, angle_degrees, end } => {
                check_reach(apex, "distance", distance)?;
                check::number("direction", direction_degrees)?;
                check_angle(angle_degrees, end)?;
            }
            Self::Rect { rect } => check_rect(rect)?,
            Self::Ray { start, distance, direction_degrees, width } => {
                check_reach(start, "distance", distance)?;
                check::number("direction", direction_degrees)?;
                check::length("width", width)?;
            }
            Self::Ring { center, inner, outer } => {
                check_reach(center, "outer", outer)?;
                if check::length("inner", inner)? > outer {
                    return Err(check::refuse("inner", inner, "at most outer").into());
                }
            }
            Self::Emanation { distance, .. } => {
                check::length("distance", distance)?;
            }
            // These are checked as they are made, and cannot change.
            Self::Polygon(_) | Self::Combination(_) => {}
        }
        Ok(())
    }
}

fn check_reach(from: DVec2, name: &'static str, length: f64) -> Result {
    check::number("x", from.x)?;
    check::number("y", from.y)?;
    check::length(name, length)?;
    Ok(())
}

fn check_angle(degrees: f64, end: ConeEnd) -> Result {
    let must_be = match end {
        _ if !(0.0..=360.0).contains(&degrees) => "from 0 to 360 degrees",
        ConeEnd::Flat if degrees >= 180.0 => "below 180 degrees, or the cone's end must be round",
        _ => return Ok(()),
    };
    Err(check::refuse("angle", degrees, must_be).into())
}
