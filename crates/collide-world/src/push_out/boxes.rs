//! The nearest clear position of a box among boxes, by a sweep line.
//!
//! On each axis that position keeps its coordinate, or rests against a solid. Those coordinates make
//! the columns and rows of a grid, in which each solid rules out a block. The line goes through the
//! columns, and keeps track of the rows that are ruled out.

use std::ops::Range;

use collide_geometry::check::MAX_MAGNITUDE;
use collide_geometry::sweep::{Axis, MinkowskiBox};

use super::coverage::Coverage;
use crate::list::Collector;
use crate::{DVec2, Error, List, Placed, Rect};

/// The nearest position within `reach` on each axis at which `mover` overlaps none of `solids`.
pub(super) fn nearest_clear(
    mover: Rect,
    solids: &[Placed<'_>],
    reach: DVec2,
) -> Result<Option<DVec2>, Error> {
    let solids = || solids.iter().filter_map(Placed::rect);
    let columns = Stops::new(mover, Axis::X, reach.x, solids())?;
    let rows = Stops::new(mover, Axis::Y, reach.y, solids())?;

    // Solids that follow each other in a row, as tiles do, rule out one block together.
    let blocks = solids().map(|solid| (columns.inside(&solid), rows.inside(&solid)));
    let mut blocks =
        blocks.filter(|(across, down)| !across.is_empty() && !down.is_empty()).peekable();
    let mut changes = Collector::default();
    while let Some((mut across, down)) = blocks.next() {
        while let Some((next, _)) =
            blocks.next_if(|next| next.1 == down && across.contains(&next.0.start))
        {
            across.end = across.end.max(next.end);
        }
        changes.push((across.start, 1, down.clone()));
        changes.push((across.end, -1, down));
    }
    let List(mut changes) = changes.finish()?;
    changes.sort_unstable_by_key(|&(column, ..)| column);

    let (mut changes, mut coverage) =
        (changes.into_iter().peekable(), Coverage::new(rows.at.len())?);
    let own_row = rows.at.partition_point(|&y| y < mover.y);
    let rank = |position: DVec2| {
        let way = position - mover.pos();
        (way.length(), way.x.abs(), position.x, position.y)
    };
    let mut nearest = None;
    for (column, &x) in columns.at.iter().enumerate() {
        while let Some((_, change, rows)) = changes.next_if(|&(first, ..)| first == column) {
            coverage.add(rows, change);
        }
        for row in coverage.free_around(own_row).into_iter().flatten() {
            let position = DVec2::new(x, rows.at[row]);
            if nearest.is_none_or(|nearest| rank(position) < rank(nearest)) {
                nearest = Some(position);
            }
        }
    }
    Ok(nearest)
}

/// The coordinates on one axis that the nearest clear position can have.
struct Stops {
    axis: Axis,
    mover_size: f64,
    /// Sorted.
    at: List<f64>,
}

impl Stops {
    fn new(
        mover: Rect,
        axis: Axis,
        reach: f64,
        solids: impl Iterator<Item = Rect>,
    ) -> Result<Self, Error> {
        let own = mover.pos()[axis];
        let minkowskis = solids.map(|solid| MinkowskiBox::new(&solid, mover.size()));
        let all = minkowskis.flat_map(|minkowski| [minkowski.lo[axis], minkowski.hi[axis]]);
        let allowed =
            all.chain([own]).filter(|at| (at - own).abs() <= reach && at.abs() <= MAX_MAGNITUDE);
        let List(mut at) = Collector::from_iter(allowed).finish()?;
        at.sort_unstable_by(f64::total_cmp);
        at.dedup();
        Ok(Self { axis, mover_size: mover.size()[axis], at: List(at) })
    }

    /// The stops at which the mover overlaps `solid` on this axis, exactly as [`Rect::overlaps`] has it.
    fn inside(&self, solid: &Rect) -> Range<usize> {
        let first = self.at.partition_point(|at| at + self.mover_size <= solid.pos()[self.axis]);
        first..self.at.partition_point(|&at| at < solid.end()[self.axis])
    }
}
