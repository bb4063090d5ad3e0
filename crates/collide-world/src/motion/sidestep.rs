//! Sideways shifts that take a box past the end of a face.
//!
//! There are two reasons for one: corner correction (rule 14), and the lift of a mover that is
//! resting in a one-way and comes to a solid (rule 3).

use collide_geometry::sweep::{Face, Faces, Leg, MinkowskiBox};
use smallvec::SmallVec;

use super::scan::has_face;
use super::{Filter, Scan, hand_over, ties};
use crate::DVec2;
use crate::search::Candidate;

/// What a move allows by way of corner correction.
#[derive(Clone, Copy)]
pub(super) struct Correction {
    pub distance: f64,
    /// The move's first direction, or that of its last rebound.
    pub heading: DVec2,
}

/// Where a mover that `leg` has brought against `face` at `position` is shifted to, if anywhere.
#[cold]
pub(super) fn find<T>(
    scan: &Scan<'_, T>,
    filter: &mut impl Filter,
    leg: &Leg,
    position: DVec2,
    face: Face,
    correction: Correction,
) -> Option<DVec2> {
    let shifts = ways_along(face).into_iter().filter_map(|way| {
        let is_against_motion = way.opposes(correction.heading) || way.opposes(leg.motion());
        let is_corrected = !is_against_motion && !scan.world.sides.floor.holds(face);
        let limit = scan.lift(way).max(if is_corrected { correction.distance } else { 0.0 });
        if limit == 0.0 {
            return None;
        }
        let scan = scan.second_around(position, way.axis.replace(DVec2::ZERO, limit));
        past_end(&scan, filter, position, face, way, limit)
    });
    let length = |to: &DVec2| (*to - position).abs().max_element();
    shifts.min_by(|a, b| length(a).total_cmp(&length(b)))
}

/// The faces at `position` that the mover would be lifted over, and that are therefore no walls.
#[cold]
pub(super) fn lips<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, position: DVec2) -> Faces {
    let mut lips = Faces::NONE;
    for face in Face::ALL {
        for way in ways_along(face).into_iter().filter(|&way| scan.sunk_in.holds(way)) {
            if past_end(scan, filter, position, face, way, scan.lift(way)).is_some() {
                lips = lips | face.into();
            }
        }
    }
    lips
}

/// The two directions along a face, the low one first.
fn ways_along(face: Face) -> [Face; 2] {
    [false, true].map(|high| Face { axis: face.axis.other(), high })
}

/// The nearest position towards `way` at which no solid's `face` is against the mover, if that is
/// within `limit` and nothing is in the way.
fn past_end<T>(
    scan: &Scan<'_, T>,
    filter: &mut impl Filter,
    from: DVec2,
    face: Face,
    way: Face,
    limit: f64,
) -> Option<DVec2> {
    let is_flush = |(obstacle, minkowski): &(&Candidate, MinkowskiBox)| {
        let allowed = -scan.tolerance(minkowski)[face.axis]..=minkowski.skin[face.axis];
        has_face(obstacle, face) && allowed.contains(&minkowski.depth(face, from))
    };
    let boxes = scan.nearby.iter().map(|obstacle| (obstacle, scan.minkowski(obstacle)));
    let mut flush: SmallVec<[_; 8]> = boxes.filter(is_flush).collect();
    let near_end = |minkowski: &MinkowskiBox| way.sign() * minkowski.at(way.opposite());
    flush.sort_unstable_by(|a, b| {
        near_end(&a.1).total_cmp(&near_end(&b.1)).then(a.0.order.cmp(&b.0.order))
    });

    let mut to = from;
    for (obstacle, minkowski) in flush {
        if minkowski.core_spans(way.axis, to[way.axis]) && filter.effect(obstacle).is_solid() {
            if minkowski.depth(way, from) > limit + scan.tolerance(&minkowski)[way.axis] {
                return None;
            }
            to[way.axis] = minkowski.at(way);
        }
    }
    let shift = Leg { start: from, target: to, size: scan.size };
    (to != from && is_free(scan, filter, &shift)).then_some(to)
}

/// Whether nothing stops a shift, but for a face within the skin of its end.
fn is_free<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, shift: &Leg) -> bool {
    let mut hits = (0..scan.nearby.len()).filter_map(|place| scan.hit(shift, place));
    let hits_a_box = hits.any(|hit| {
        let face = hit.contact.face;
        hit.minkowski.depth(face, shift.target) > hit.minkowski.skin[face.axis]
            && ties::stops(scan, filter, shift, &hit)
    });
    !hits_a_box && !hand_over::is_blocked(scan, filter, shift)
}
