//! Which points a figure holds. Points are offsets from its anchor.

use crate::angle::seen;
use crate::outline::Outline;
use crate::{Wedge, greater};
use collide_geometry::Bounds;
use collide_geometry::DVec2;
use collide_geometry::sweep::F64x2;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Rule {
    /// The points at a distance from `inner` to `outer`.
    Ring { inner: f64, outer: f64 },
    /// The points of a wedge within `radius` of its apex.
    Sector { wedge: Wedge, radius: f64 },
    /// The points of a wedge up to `height` along its axis.
    Triangle { wedge: Wedge, height: f64 },
    /// The points from `low` up to but not including `high`, measured along and across `axis`.
    Strip { axis: DVec2, low: DVec2, high: DVec2 },
    /// The points within `distance` of the box from the anchor to `size`.
    Margin { size: DVec2, distance: f64 },
    /// What the outline holds, with its boundary.
    Polygon,
}

impl Rule {
    /// Whether a point is inside, where one within `slack` of a boundary is on it.
    #[inline]
    pub fn contains(&self, point: DVec2, slack: f64, outline: &Outline) -> bool {
        let within =
            |offset: DVec2, radius: f64| offset.length_squared() <= (radius + slack).powi(2);
        match *self {
            Self::Ring { inner, outer } => {
                within(point, outer)
                    & (point.length_squared() >= greater(inner - slack, 0.0).powi(2))
            }
            Self::Sector { wedge, radius } => within(point, radius) && wedge.contains(point, slack),
            Self::Triangle { wedge, height } => {
                wedge.axis.dot(point) <= height + slack && wedge.contains(point, slack)
            }
            Self::Strip { axis, low, high } => {
                let turned = seen(axis, point) + slack;
                (low.cmple(turned) & turned.cmplt(high)).all()
            }
            Self::Margin { size, distance } => within(beyond(size, point), distance),
            Self::Polygon => {
                let near = Bounds::from(point).grown(slack);
                outline.surrounds(point) || outline.any_near(near, |edge| edge.passes(point, slack))
            }
        }
    }

    /// A distance within which no boundary passes the point. It is negative outside.
    #[inline(always)]
    pub fn depth(&self, point: DVec2) -> f64 {
        let least = |a, b| F64x2::from(DVec2::new(a, b)).min_element();
        match *self {
            Self::Ring { inner: 0.0, outer } => outer - point.length(),
            Self::Ring { inner, outer } => least(outer - point.length(), point.length() - inner),
            Self::Sector { wedge, radius } => least(radius - point.length(), wedge.depth(point)),
            Self::Triangle { wedge, height } => {
                least(height - wedge.axis.dot(point), wedge.depth(point))
            }
            Self::Strip { axis, low, high } => {
                let turned = F64x2::from(seen(axis, point));
                (turned - low).min(F64x2::from(high) - turned).min_element()
            }
            Self::Margin { size, distance } => distance - beyond(size, point).length(),
            Self::Polygon => 0.0,
        }
    }
}

/// The way to a point from the box between the anchor and `size`.
#[inline]
fn beyond(size: DVec2, point: DVec2) -> DVec2 {
    point - point.max(DVec2::ZERO).min(size)
}
