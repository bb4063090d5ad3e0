//! Steps out of overlaps that only rounding made (rule 11).

use std::cmp::Ordering;

use collide_geometry::sweep::{Axis, Face, Leg, MinkowskiBox};
use smallvec::SmallVec;

use super::{Filter, Scan, Selection};
use crate::search::Candidate;
use crate::{DVec2, MoveOptions, Rect, World};

/// The longest step, in skins.
const LONGEST_STEP: f64 = 1.5;
/// One for each side of the mover.
const MOST_STEPS: usize = 4;

/// Where a box that has ended up at `end` settles, for callers that have no scan of their own.
pub(crate) fn settle_box<T>(
    world: &World<T>,
    mover: &Candidate,
    options: &MoveOptions<'_>,
    filter: &mut dyn Filter,
    end: DVec2,
) -> DVec2 {
    let leg = Leg { start: end, target: end, size: mover.rect.size() };
    settle(&mut Scan::of(world, Selection::new(world, mover, options), &leg), filter, end)
}

#[inline]
pub(super) fn settle<T>(
    scan: &mut Scan<'_, T>,
    filter: &mut (impl Filter + ?Sized),
    mut end: DVec2,
) -> DVec2 {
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

#[inline]
fn is_in(
    obstacle: &Candidate,
    filter: &mut (impl Filter + ?Sized),
    position: DVec2,
    size: DVec2,
) -> bool {
    obstacle.rect.overlaps(&Rect::from_pos_size(position, size)) && is_solid(obstacle, filter)
}

fn is_solid(obstacle: &Candidate, filter: &mut (impl Filter + ?Sized)) -> bool {
    !obstacle.traits.one_way && filter.effect(obstacle).is_solid()
}

/// A step to `coordinate` on `axis`.
#[derive(Clone, Copy)]
struct Step {
    length: f64,
    axis: Axis,
    coordinate: f64,
}

impl Step {
    /// The shorter one first, then x before y, then the lower one.
    fn order(&self, other: &Self) -> Ordering {
        let by_length = self.length.total_cmp(&other.length);
        by_length
            .then(other.axis.cmp(&self.axis))
            .then(self.coordinate.total_cmp(&other.coordinate))
    }
}

/// The shortest step to a contact coordinate that leaves an overlap and makes none.
#[cold]
fn step_out<T>(
    scan: &mut Scan<'_, T>,
    filter: &mut (impl Filter + ?Sized),
    from: DVec2,
) -> Option<DVec2> {
    let (size, mut steps) = (scan.size, short_steps(scan, filter, from));
    steps.sort_unstable_by(Step::order);
    scan.search_around(from, DVec2::splat(steps.last()?.length));

    let end_of = |step: &Step| step.axis.replace(from, step.coordinate);
    let mut leaves_any = |before: DVec2, after: DVec2| {
        let mut obstacles = scan.nearby.iter();
        obstacles.any(|it| is_in(it, filter, before, size) && !is_in(it, filter, after, size))
    };
    // A longer step in the same direction leaves and enters all that a shorter one does, so in each
    // direction only the first that leaves something can do.
    let best = Face::ALL.into_iter().filter_map(|way| {
        let goes_this_way = |step: &Step| way.opposite().opposes(end_of(step) - from);
        let steps: Steps = steps.iter().copied().filter(goes_this_way).collect();
        let step = *steps.get(steps.partition_point(|step| !leaves_any(from, end_of(step))))?;
        (!leaves_any(end_of(&step), from)).then_some(step)
    });
    best.min_by(Step::order).map(|step| end_of(&step))
}

type Steps = SmallVec<[Step; 16]>;

/// The steps to the faces of the solids at `from` that are short enough.
fn short_steps<T>(scan: &Scan<'_, T>, filter: &mut (impl Filter + ?Sized), from: DVec2) -> Steps {
    let mut steps = Steps::new();
    for obstacle in &scan.nearby {
        let minkowski = MinkowskiBox::new(&obstacle.rect, scan.size);
        let slack = 2.0 * scan.tolerance(&minkowski);
        if !(from.cmpge(minkowski.lo - slack) & from.cmple(minkowski.hi + slack)).all() {
            continue;
        }
        for face in Face::ALL {
            let length = minkowski.depth(face, from).abs();
            let is_short = length > 0.0 && length <= LONGEST_STEP * minkowski.skin[face.axis];
            if is_short && is_solid(obstacle, filter) {
                steps.push(Step { length, axis: face.axis, coordinate: minkowski.at(face) });
            }
        }
    }
    steps
}
