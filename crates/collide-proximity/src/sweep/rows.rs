//! Deals the points into rows, so that every pair lies in one row or in two that follow each other.

use std::ops::Range;

use super::ruler::Ruler;
use crate::cloud::Cloud;
use crate::memory::{self, OutOfMemory};
use crate::{DVec2, counting, parallel};

/// The most entries that the tables of rows may have for each point.
const ROWS_PER_POINT: usize = 2;
/// A row with this many points costs little more to read from many shares than from one.
const LONG_ROW: usize = 256;

/// The indices of the points in each row.
#[derive(Debug, Default)]
pub(super) struct Rows {
    /// The points are dealt in chunks. A row is its part of every share, in order.
    shares: Vec<Share>,
    count: usize,
    wraps: bool,
    by_height: Vec<(f64, u32)>,
}

#[derive(Debug, Default)]
struct Share {
    members: Vec<u32>,
    starts: Vec<u32>,
}

impl Rows {
    pub fn deal(&mut self, cloud: &Cloud, height: f64, threads: usize) -> Result<(), OutOfMemory> {
        let (points, bounds) = (cloud.folded(), cloud.bounds());
        let most = (points.len() + 8) * ROWS_PER_POINT;
        self.wraps = cloud.wrap().height().is_some();
        match Ruler::new(bounds.min.y, bounds.max.y, height, most) {
            Some(ruler) => {
                // Each share has a table of all the rows, so short rows are not worth extra shares.
                let rows = ruler.last as usize + 1;
                let shares = if points.len() / rows < LONG_ROW {
                    threads.min(most / rows).max(1)
                } else {
                    parallel::share_count(threads, points.len())
                };
                self.deal_evenly(points, ruler, shares, threads)
            }
            None => self.deal_sparsely(points, height),
        }
    }

    /// Makes rows at even steps, whether or not they hold points.
    fn deal_evenly(
        &mut self,
        points: &[DVec2],
        ruler: Ruler,
        shares: usize,
        threads: usize,
    ) -> Result<(), OutOfMemory> {
        self.count = row_count(ruler.last as usize + 1, self.wraps);
        let last = self.count as u32 - 1;
        let len = parallel::share_len(points.len(), shares);
        self.shares.resize_with(points.len().div_ceil(len), Share::default);
        let deal = |(number, (chunk, share)): (usize, (&[DVec2], &mut Share))| {
            let rows = chunk.iter().map(move |point| ruler.cell(point.y).min(last));
            memory::resize(&mut share.members, chunk.len(), 0)?;
            let items = rows.zip((number * len) as u32..u32::MAX);
            counting::sort(items, self.count, &mut share.starts, &mut share.members)
        };
        parallel::try_each(threads, points.chunks(len).zip(&mut self.shares).enumerate(), deal)
    }

    /// Starts each row at the first point that the row before cannot hold.
    fn deal_sparsely(&mut self, points: &[DVec2], height: f64) -> Result<(), OutOfMemory> {
        let heights = points.iter().zip(0..).map(|(point, index)| (point.y, index));
        memory::refill(&mut self.by_height, heights)?;
        self.by_height.sort_unstable_by_key(|&(y, _)| sortable(y));

        self.shares.resize_with(1, Share::default);
        let Share { members, starts } = &mut self.shares[0];
        memory::refill(members, self.by_height.iter().map(|&(_, index)| index))?;
        starts.clear();
        memory::reserve(starts, points.len() + 1)?;
        let mut top = f64::NEG_INFINITY;
        for (&(y, _), place) in self.by_height.iter().zip(0..) {
            if y - top > height {
                top = y;
                starts.push(place);
            }
        }
        self.count = row_count(starts.len(), self.wraps);
        starts.truncate(self.count);
        starts.push(points.len() as u32);
        // The sort leaves equal heights in an order that may differ between targets.
        starts.windows(2).for_each(|row| members[row[0] as usize..row[1] as usize].sort_unstable());
        Ok(())
    }

    /// The points of a row, in pieces.
    #[inline]
    pub fn members(&self, row: Option<usize>) -> impl Iterator<Item = &[u32]> + Clone {
        self.shares.iter().filter_map(move |Share { members, starts }| {
            row.map(|row| &members[starts[row] as usize..starts[row + 1] as usize])
        })
    }

    #[inline]
    pub fn is_empty(&self, row: usize) -> bool {
        self.shares.iter().all(|share| share.starts[row] == share.starts[row + 1])
    }

    /// The row that `row` is scanned against. Of two rows on a torus, only the first has one.
    #[inline]
    pub fn after(&self, row: usize) -> Option<usize> {
        if row + 1 < self.count { Some(row + 1) } else { (self.wraps && row >= 2).then_some(0) }
    }

    /// Cuts the rows into `count` ranges that hold about as many points each.
    pub fn bands(
        &self,
        count: usize,
    ) -> impl DoubleEndedIterator<Item = Range<usize>> + ExactSizeIterator {
        let total = self.points_before(self.count);
        let border = move |band: usize| self.row_with_before(total * band as u64 / count as u64);
        (0..count).map(move |band| border(band)..border(band + 1))
    }

    fn points_before(&self, row: usize) -> u64 {
        self.shares.iter().map(|share| u64::from(share.starts[row])).sum()
    }

    /// The first row that has at least this many points before it.
    fn row_with_before(&self, points: u64) -> usize {
        let (mut low, mut high) = (0, self.count);
        while low < high {
            let middle = low.midpoint(high);
            if self.points_before(middle) < points { low = middle + 1 } else { high = middle }
        }
        low
    }
}

/// On a torus the last row can be so thin that pairs reach over it to the first, so it is joined
/// to the row before.
fn row_count(rows: usize, wraps: bool) -> usize {
    rows - usize::from(wraps && rows > 1)
}

/// An integer that sorts as `value` does.
#[inline]
pub(super) fn sortable(value: f64) -> u64 {
    if value.is_sign_negative() { !value.to_bits() } else { value.to_bits() | 1 << 63 }
}
