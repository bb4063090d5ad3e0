//! One row of points, sorted by column and laid out for the scan.

use super::Reach;
use super::rows::sortable;
use super::ruler::Ruler;
use super::scan::LANES;
use crate::memory::{self, OutOfMemory};
use crate::wrap::{greater, lesser};
use crate::{DVec2, counting};

/// Points from left to right, give or take a column's width. After them come two blocks of
/// padding, infinitely far to the right, so that a scan needs no other end.
#[derive(Debug, Default)]
pub(super) struct Row {
    pub xs: Vec<f64>,
    pub ys: Vec<f64>,
    pub indices: Vec<u32>,
}

impl Row {
    pub const PADDING: usize = 2 * LANES;

    #[inline]
    pub fn len(&self) -> usize {
        self.indices.len() - Self::PADDING
    }

    /// Empties the row, and makes room for the padding too, which would otherwise double it.
    fn clear_for(&mut self, len: usize) -> Result<(), OutOfMemory> {
        self.xs.clear();
        self.ys.clear();
        self.indices.clear();
        memory::reserve(&mut self.xs, len + Self::PADDING)?;
        memory::reserve(&mut self.ys, len + Self::PADDING)?;
        memory::reserve(&mut self.indices, len + Self::PADDING)
    }
}

/// The buffers for sorting a row.
#[derive(Debug, Default)]
pub(super) struct Sorter {
    columns: Vec<u32>,
    halfway: Vec<(u32, u32)>,
    unsorted: Vec<u32>,
    starts: Vec<u32>,
}

impl Sorter {
    /// Below this many points, comparing is quicker than counting.
    const FEW: usize = 12;
    /// Up to this many columns for each point, one counting pass is quicker than two.
    const COLUMNS_PER_POINT: usize = 8;
    /// Keeps the counters in the cache.
    const MOST_BUCKETS: usize = 1 << 15;

    /// Replaces `row` with the `members` of `points`.
    pub fn load<'a>(
        &mut self,
        row: &mut Row,
        members: impl Iterator<Item = &'a [u32]> + Clone,
        points: &[DVec2],
        reach: Reach,
    ) -> Result<(), OutOfMemory> {
        let len = members.clone().map(<[u32]>::len).sum();
        row.clear_for(len)?;
        members.for_each(|piece| row.indices.extend_from_slice(piece));
        if len <= Self::FEW || !self.sort_by_column(row, points, reach.column_width)? {
            row.indices.sort_unstable_by_key(|&index| (sortable(points[index as usize].x), index));
        }
        row.xs.resize(len, 0.0);
        row.ys.resize(len, 0.0);
        for ((x, y), &index) in row.xs.iter_mut().zip(&mut row.ys).zip(&row.indices) {
            (*x, *y) = points[index as usize].into();
        }
        row.xs.extend([f64::INFINITY; Row::PADDING]);
        row.ys.extend([0.0; Row::PADDING]);
        row.indices.extend([0; Row::PADDING]);
        Ok(())
    }

    /// Sorts `row.indices` in one or two counting passes, or returns false if the row is too wide.
    fn sort_by_column(
        &mut self,
        row: &mut Row,
        points: &[DVec2],
        width: f64,
    ) -> Result<bool, OutOfMemory> {
        let Self { columns, halfway, unsorted, starts } = self;
        let len = row.indices.len();
        row.xs.extend(row.indices.iter().map(|&index| points[index as usize].x));
        let (min, max) = min_and_max(&row.xs);
        let buckets = len.saturating_mul(Self::COLUMNS_PER_POINT).min(Self::MOST_BUCKETS);
        let Some(ruler) = Ruler::new(min, max, width, buckets * buckets) else { return Ok(false) };

        memory::refill(columns, row.xs.iter().map(|&x| ruler.cell(x)))?;
        if (ruler.last as usize) < buckets {
            memory::refill(unsorted, row.indices.iter().copied())?;
            let items = columns.iter().copied().zip(unsorted.iter().copied());
            counting::sort(items, ruler.last as usize + 1, starts, &mut row.indices)?;
        } else {
            let low_bits = ruler.last.ilog2() / 2 + 1;
            let by_low_bits = columns.iter().zip(&row.indices).map(|(&column, &index)| {
                (column & ((1 << low_bits) - 1), (column >> low_bits, index))
            });
            memory::resize(halfway, len, (0, 0))?;
            counting::sort(by_low_bits, 1 << low_bits, starts, halfway)?;
            let high_buckets = (ruler.last >> low_bits) as usize + 1;
            counting::sort(halfway.iter().copied(), high_buckets, starts, &mut row.indices)?;
        }
        Ok(true)
    }
}

/// Runs several minima side by side, since each comparison waits for the one before.
fn min_and_max(values: &[f64]) -> (f64, f64) {
    let (mut mins, mut maxes) = ([f64::INFINITY; 4], [f64::NEG_INFINITY; 4]);
    let mut include = |chunk: &[f64]| {
        for ((min, max), &value) in mins.iter_mut().zip(&mut maxes).zip(chunk) {
            (*min, *max) = (lesser(*min, value), greater(*max, value));
        }
    };
    let (chunks, rest) = values.as_chunks::<4>();
    chunks.iter().for_each(|chunk| include(chunk));
    include(rest);
    (mins.into_iter().fold(mins[0], lesser), maxes.into_iter().fold(maxes[0], greater))
}
