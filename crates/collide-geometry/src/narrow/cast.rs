//! The first contact of a shape that moves in a straight line (M3).

use super::overlap::{engulfs, for_each_pair};
use super::{Difference, PARALLEL, Separation};
use crate::{DVec2, Placed, ShapeError, check};

/// Where a moving shape, or a ray, first meets a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hit {
    /// How much of the way it had gone, from 0 to 1.
    pub fraction: f64,
    /// The unit vector that points out of the shape that was hit.
    pub normal: DVec2,
    /// Where that shape was hit.
    pub point: DVec2,
    /// It started inside, so the fraction is 0. The normal is then that of the shortest way out
    /// for a shape, and points backwards for a ray.
    pub overlaps: bool,
}

/// Where `mover` first touches `obstacle`, if moving it by `motion` would take it into that.
///
/// A mover that only grazes the obstacle, slides along it or ends against it hits nothing.
///
/// ```
/// use collide_geometry::{Rect, Shape, cast};
///
/// let (ball, wall) = (Shape::circle(1.0)?, Rect::new(6.0, -5.0, 1.0, 10.0));
/// let hit = cast(ball.at([0.0, 0.0]), [10.0, 0.0], wall)?.unwrap();
/// assert_eq!((hit.fraction, hit.point), (0.5, [6.0, 0.0].into()));
/// # Ok::<(), collide_geometry::ShapeError>(())
/// ```
pub fn cast<'a>(
    mover: impl Into<Placed<'a>>,
    motion: impl Into<DVec2>,
    obstacle: impl Into<Placed<'a>>,
) -> Result<Option<Hit>, ShapeError> {
    let (mover, obstacle) = (mover.into().checked("mover")?, obstacle.into().checked("obstacle")?);
    Ok(first_hit(mover, check::point("motion", motion.into())?, obstacle, None))
}

/// As [`cast`]. An obstacle with a `one_way` direction is hit only from outside, and from that side.
pub fn first_hit(
    mover: Placed<'_>,
    motion: DVec2,
    obstacle: Placed<'_>,
    one_way: Option<DVec2>,
) -> Option<Hit> {
    let start = mover.pos();
    if one_way.is_none() && (engulfs(obstacle, mover) || engulfs(mover, obstacle)) {
        return Some(way_out(mover.inner_point(), obstacle));
    }
    // The hits of a mover that starts inside come first, and the deepest of them before the others.
    let (mut first, mut least_order) = (None, f64::INFINITY);
    for_each_pair(mover, motion, 0.0, obstacle, one_way, |mover, piece| {
        let difference = Difference::new(piece, obstacle.pos(), mover);
        if difference.entry(start, motion, difference.skin).is_some_and(|core| core <= 1.0) {
            let fraction = difference.entry(start, motion, 0.0).unwrap_or(0.0);
            let at = start + motion * fraction;
            let Separation { distance, normal } = difference.separation(at);
            let overlaps = fraction == 0.0 && distance < -difference.skin;
            let order = if overlaps { distance } else { fraction };
            let counts = one_way.is_none_or(|front| !overlaps && normal.dot(front) > PARALLEL);
            if counts && order < least_order {
                let point = difference.patch(piece, mover, at, normal).middle;
                first = Some(Hit { fraction, normal: normal + 0.0, point, overlaps });
                least_order = order;
            }
        }
        least_order.max(0.0)
    });
    first
}

/// The hit of a mover whose `inner_point` is in a polygon, or that has swallowed the obstacle.
fn way_out(inner_point: DVec2, obstacle: Placed<'_>) -> Hit {
    let (number, _) = obstacle.nearest_piece(inner_point);
    let nearest = obstacle.piece(number, None).expect("only a one-way leaves out pieces");
    let Separation { distance, normal } = nearest.separation(inner_point - obstacle.pos());
    let point = inner_point - normal * distance;
    let is_behind = obstacle.is_hollow() && obstacle.contains(inner_point);
    let normal = if is_behind { -normal } else { normal };
    Hit { fraction: 0.0, normal: normal + 0.0, point, overlaps: true }
}

/// Whether `mover` is ever within `distance` of `obstacle` on its way.
pub fn comes_within(mover: Placed<'_>, motion: DVec2, obstacle: Placed<'_>, distance: f64) -> bool {
    let mut found = engulfs(obstacle, mover);
    for_each_pair(mover, motion, distance, obstacle, None, |ours, theirs| {
        let mut difference = Difference::new(theirs, obstacle.pos(), ours);
        difference.radius += distance;
        found |= difference.entry(mover.pos(), motion, 0.0).is_some_and(|entry| entry <= 1.0);
        if found { -1.0 } else { 1.0 }
    });
    found
}
