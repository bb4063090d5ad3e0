//! Where a leg ends when several solids are hit at once (rules 5 and 7).

use collide_geometry::sweep::{Leg, Touch};
use smallvec::SmallVec;

use super::scan::Hit;
use super::{Filter, Scan};
use crate::DVec2;

/// Whether a hit stops the mover. From inside, only motion that goes deeper is stopped (rule 12).
#[inline]
pub(super) fn stops<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, leg: &Leg, hit: &Hit) -> bool {
    let goes_deeper = hit.contact.touch != Touch::Overlap || hit.contact.face.opposes(leg.motion());
    goes_deeper && filter.effect(&scan.nearby[hit.place]).is_solid()
}

/// The hits at the end of a leg, the deciding one first.
pub(super) type Tied<'a> = SmallVec<[&'a Hit; 16]>;

/// Where the leg ends, given hits in order of which the first stops it. Fills `tied`.
///
/// The filter is asked last in each test, so that it hears only of obstacles that are touched.
#[inline]
pub(super) fn find_stop<'a, T>(
    scan: &Scan<'_, T>,
    filter: &mut impl Filter,
    leg: &Leg,
    hits: &'a [Hit],
    tied: &mut Tied<'a>,
) -> DVec2 {
    let first = match hits[0].contact.touch {
        Touch::Corner => first_corner(scan, filter, leg, hits),
        _ => &hits[0],
    };
    let mut point = leg.point(&first.contact);
    tied.clear();
    tied.push(first);
    if hits.len() == 1 {
        return point;
    }

    // Beyond this fraction the mover is out of reach of `point` on each axis that it moves on.
    let speed = leg.motion().abs();
    let times = DVec2::select(speed.cmpgt(DVec2::ZERO), 2.0 * scan.reach / speed, DVec2::ZERO);
    let latest = first.contact.order + times.max_element();
    let near = hits[1..].iter().take_while(|hit| hit.contact.order <= latest);
    let faces = near.filter(|hit| hit.contact.touch != Touch::Corner);
    for hit in faces.clone() {
        // Rounding can carry the point just past another face that this leg hits.
        let (face, minkowski) = (hit.contact.face, &hit.minkowski);
        let (side, slack) = (face.axis.other(), scan.tolerance(minkowski)[face.axis.other()]);
        if (point[face.axis] - hit.contact.coordinate) * face.sign() < 0.0
            && (minkowski.lo[side] - slack..=minkowski.hi[side] + slack).contains(&point[side])
            && stops(scan, filter, leg, hit)
        {
            point[face.axis] = hit.contact.coordinate;
        }
    }
    for hit in faces {
        let axis = hit.contact.face.axis;
        if (point[axis] - hit.contact.coordinate).abs() <= scan.tolerance(&hit.minkowski)[axis]
            && hit.minkowski.core_spans(axis.other(), point[axis.other()])
            && stops(scan, filter, leg, hit)
        {
            tied.push(hit);
        }
    }
    tied.sort_unstable_by_key(|hit| precedence(scan, filter, hit));
    point
}

/// Of the corners that are met at the same place as the first hit, the one with precedence.
#[cold]
fn first_corner<'a, T>(
    scan: &Scan<'_, T>,
    filter: &mut impl Filter,
    leg: &Leg,
    hits: &'a [Hit],
) -> &'a Hit {
    let point = leg.point(&hits[0].contact);
    let mut first = &hits[0];
    for hit in hits[1..].iter().filter(|hit| hit.contact.touch == Touch::Corner) {
        let apart = (leg.point(&hit.contact) - point).abs();
        if apart.cmple(scan.tolerance(&hit.minkowski)).all()
            && stops(scan, filter, leg, hit)
            && precedence(scan, filter, hit) < precedence(scan, filter, first)
        {
            first = hit;
        }
    }
    first
}

/// Face before corner, then by response, then y before x, then in the order of adding.
#[inline]
fn precedence<T, F: Filter>(scan: &Scan<'_, T>, filter: &mut F, hit: &Hit) -> impl Ord + use<T, F> {
    let (contact, obstacle) = (&hit.contact, &scan.nearby[hit.place]);
    let rank = filter.effect(obstacle).rank();
    (contact.touch == Touch::Corner, rank, contact.face.axis, obstacle.order)
}
