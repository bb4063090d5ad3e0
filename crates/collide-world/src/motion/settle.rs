//! Steps out of overlaps that only rounding made (rule 11).

use collide_geometry::sweep::{Axis, Face, MinkowskiBox};
use smallvec::SmallVec;

use super::{Filter, Scan};
use crate::search::Candidate;
use crate::{DVec2, Rect};

/// The longest step, in skins.
const LONGEST_STEP: f64 = 1.5;
/// One for each side of the mover.
const MOST_STEPS: usize = 4;

#[inline(always)]
pub(super) fn settle<T>(scan: &mut Scan<'_, T>, filter: &mut impl Filter, mut end: DVec2) -> DVec2 {
    scan.search_around(end, DVec2::ZERO);
    for _ in 0..MOST_STEPS {
        if !scan.nearby.iter().any(|obstacle| is_in(obstacle, filter, end, scan.size)) {
            break;
        }
        let Some(better) = step_out(scan, filter, end) else { break };
        end = better;
    }
    end
}

#[inline(always)]
fn is_in(obstacle: &Candidate, filter: &mut impl Filter, position: DVec2, size: DVec2) -> bool {
    obstacle.rect.overlaps(&Rect::from_pos_size(position, size)) && is_solid(obstacle, filter)
}

fn is_solid(obstacle: &Candidate, filter: &mut impl Filter) -> bool {
    !obstacle.traits.one_way && filter.effect(obstacle).is_solid()
}

/// The shortest step to a contact coordinate that leaves an overlap and makes none.
#[cold]
fn step_out<T>(scan: &mut Scan<'_, T>, filter: &mut impl Filter, from: DVec2) -> Option<DVec2> {
    let size = scan.size;
    let mut steps = SmallVec::<[(f64, Axis, f64); 16]>::new();
    for obstacle in &scan.nearby {
        let zone = MinkowskiBox::new(&obstacle.rect, size);
        let slack = 2.0 * scan.tolerance(&zone);
        if !(from.cmpge(zone.lo - slack) & from.cmple(zone.hi + slack)).all() {
            continue;
        }
        for face in Face::ALL {
            let length = zone.depth(face, from).abs();
            let is_short = length > 0.0 && length <= LONGEST_STEP * zone.skin[face.axis];
            if is_short && is_solid(obstacle, filter) {
                steps.push((length, face.axis, zone.at(face)));
            }
        }
    }
    steps
        .sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(&a.1)).then(a.2.total_cmp(&b.2)));
    steps.dedup();
    scan.search_around(from, DVec2::splat(steps.last()?.0));

    steps.into_iter().map(|(_, axis, coordinate)| axis.replace(from, coordinate)).find(|&to| {
        let (mut leaves_one, mut enters_one) = (false, false);
        for obstacle in &scan.nearby {
            let [before, after] = [from, to].map(|at| is_in(obstacle, filter, at, size));
            leaves_one |= before && !after;
            enters_one |= after && !before;
        }
        leaves_one && !enters_one
    })
}
