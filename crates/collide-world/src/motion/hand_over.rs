//! What the other shapes near a leg mean to a moving box (rule 17).

use collide_geometry::Hit;
use collide_geometry::narrow::{self, MARGIN};
use collide_geometry::sweep::{Leg, MinkowskiBox};

use super::fast_path::MOST_SKIN;
use super::report::Report;
use super::{Filter, Scan};
use crate::search::{Candidate, rounding_margin};
use crate::{Collision, Placed, Rect, Response};

/// Whether a solid shape is so near to the `travelled` part of a leg that the shape rules take over.
#[cold]
pub(super) fn is_due<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, travelled: &Leg) -> bool {
    let (mover, margin) = (mover_of(travelled), MARGIN * scan.size.min_element());
    scan.shapes.iter().any(|obstacle| {
        // The filter must not hear of a shape that is missed, so it is asked last.
        meets_bounds(travelled, obstacle)
            && narrow::comes_within(mover, travelled.motion(), scan.world.placed(obstacle), margin)
            && filter.effect(obstacle).is_solid()
    })
}

/// Whether a solid shape is in the way of a leg.
pub(super) fn is_blocked<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, leg: &Leg) -> bool {
    hits(scan, leg).any(|(obstacle, _)| filter.effect(obstacle).is_solid())
}

/// Notes the shapes that the `travelled` part of a leg passes through, which is `share` of the leg.
#[cold]
pub(super) fn note_passes<T>(
    scan: &Scan<'_, T>,
    filter: &mut impl Filter,
    report: &mut Report<'_>,
    travelled: &Leg,
    share: f64,
) {
    for (obstacle, hit) in hits(scan, travelled) {
        if filter.effect(obstacle) == Response::Pass {
            let collision = Collision {
                other: obstacle.item(),
                normal: hit.normal,
                touch: travelled.start + travelled.motion() * hit.fraction,
                point: hit.point,
                distance: share * hit.fraction,
                time: report.time_at(share * hit.fraction),
                response: filter.response(obstacle),
                overlaps: hit.overlaps,
                ends_leg: false,
            };
            report.note_pass(*obstacle, collision, None);
        }
    }
}

/// The shapes that a leg goes into, each with its first hit.
fn hits<'a, T>(scan: &'a Scan<'_, T>, leg: &'a Leg) -> impl Iterator<Item = (&'a Candidate, Hit)> {
    scan.shapes.iter().filter(|obstacle| leg.may_meet(&obstacle.rect)).filter_map(|obstacle| {
        let shape = scan.world.collider(obstacle);
        Some((
            obstacle,
            narrow::first_hit(mover_of(leg), leg.motion(), shape.placed, shape.one_way())?,
        ))
    })
}

fn mover_of(leg: &Leg) -> Placed<'static> {
    Rect::from_pos_size(leg.start, leg.size).into()
}

/// Whether a leg enters the bounds of `obstacle`, or ends against them.
///
/// The fast path hands back every move in which one does, so the two agree on which rules apply.
fn meets_bounds(leg: &Leg, obstacle: &Candidate) -> bool {
    let bounds = MinkowskiBox::new(&obstacle.rect, leg.size);
    let gap = (bounds.lo - leg.target).max(leg.target - bounds.hi);
    let against = MOST_SKIN / 2.0 * leg.size + 4.0 * rounding_margin(leg.largest_coordinate());
    let inside = bounds.fractions_inside(leg.start, leg.motion());
    gap.cmple(against).all() || inside.is_some_and(|(enter, leave)| enter.max(0.0) < leave.min(1.0))
}
