//! The inner loop: tests each point of a row against blocks of candidates.

use super::Reach;
use super::row::Row;
use crate::Error;
use crate::cloud::Cloud;
use crate::links::Batch;

/// The number of candidates in a block.
pub(super) const LANES: usize = 8;

/// The point that candidates are tested against.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub x: f64,
    pub y: f64,
    pub index: u32,
    /// See [`Reach::square`].
    pub square: f64,
    /// The length after which y wraps.
    pub height: Option<f64>,
}

/// Candidates that follow each other in a row.
pub(super) struct Block<'a> {
    pub xs: &'a [f64; LANES],
    pub ys: &'a [f64; LANES],
    pub indices: &'a [u32; LANES],
}

/// The operations on a block. Every implementation gives the same answers.
pub(super) trait Lanes: Copy {
    /// How many of `xs`, from the first on, lie more than `window` to the left of `x`.
    fn count_behind(self, xs: &[f64; LANES], x: f64, window: f64) -> usize;

    /// Writes the lower and the higher index of each pair of `probe` and `block` to the front of
    /// `pairs`, and counts them.
    fn collect(self, probe: Probe, block: Block, pairs: [&mut [u32; LANES]; 2]) -> usize;

    /// Starts to bring memory into the cache, if the CPU can be asked to.
    fn prefetch<T>(self, _address: *const T) {}
}

/// The search for the pairs within `row`, and between it and `below`, that need no wrapping in x.
pub(super) struct Scan<'a> {
    pub row: &'a Row,
    pub below: &'a Row,
    /// The points of the row that is sorted next. They lie all over the cloud, so the scan fetches
    /// them while it is busy with arithmetic.
    pub upcoming: &'a [u32],
    pub cloud: &'a Cloud,
    pub reach: Reach,
}

impl Scan<'_> {
    /// To be inlined where the instructions of `lanes` are enabled.
    #[inline(always)]
    pub fn run(&self, lanes: impl Lanes, out: &mut Batch) -> Result<(), Error> {
        // Two copies of the loop, so that the open plane does not pay for wrapping.
        match self.cloud.wrap().height() {
            None => self.run_with(lanes, None, out),
            Some(height) => self.run_with(lanes, Some(height), out),
        }
    }

    #[inline(always)]
    fn run_with(
        &self,
        lanes: impl Lanes,
        height: Option<f64>,
        out: &mut Batch,
    ) -> Result<(), Error> {
        let (Reach { square, window, .. }, points) = (self.reach, self.cloud.folded().as_ptr());
        let (row, below, upcoming) = (Run::new(self.row), Run::new(self.below), self.upcoming);
        let (mut cursor, mut filled) = (0, out.len);
        for at in 0..row.last_start - LANES {
            if let Some(&index) = upcoming.get(at) {
                lanes.prefetch(points.wrapping_add(index as usize));
            }
            for address in out.destination(filled) {
                lanes.prefetch(address);
            }
            let probe =
                Probe { x: row.xs[at], y: row.ys[at], index: row.indices[at], square, height };
            loop {
                let behind = lanes.count_behind(below.block(cursor).xs, probe.x, window);
                cursor += behind;
                if behind < LANES {
                    break;
                }
            }
            // At usual densities these many blocks cover a run, which keeps its branch predictable.
            row.scan::<1>(lanes, probe, at + 1, window, out, &mut filled)?;
            below.scan::<2>(lanes, probe, cursor, window, out, &mut filled)?;
        }
        out.len = filled;
        Ok(())
    }
}

/// A row as slices of one length, which lets one bounds check serve all three.
#[derive(Clone, Copy)]
struct Run<'a> {
    xs: &'a [f64],
    ys: &'a [f64],
    indices: &'a [u32],
    /// Where the last whole block starts.
    last_start: usize,
}

impl<'a> Run<'a> {
    #[inline]
    fn new(row: &'a Row) -> Self {
        let len = row.xs.len();
        assert!(len >= Row::PADDING);
        Self {
            xs: &row.xs,
            ys: &row.ys[..len],
            indices: &row.indices[..len],
            last_start: len - LANES,
        }
    }

    #[inline(always)]
    fn block(self, at: usize) -> Block<'a> {
        assert!(at <= self.last_start);
        Block {
            xs: lanes_at(self.xs, at),
            ys: lanes_at(self.ys, at),
            indices: lanes_at(self.indices, at),
        }
    }

    /// Tests `BLOCKS` blocks at a time from `at` on, until one ends beyond the window.
    #[inline(always)]
    fn scan<const BLOCKS: usize>(
        self,
        lanes: impl Lanes,
        probe: Probe,
        mut at: usize,
        window: f64,
        out: &mut Batch,
        filled: &mut usize,
    ) -> Result<(), Error> {
        loop {
            if *filled > Batch::CAPACITY - BLOCKS * LANES {
                out.len = std::mem::take(filled);
                out.flush()?;
            }
            for _ in 0..BLOCKS {
                let pairs =
                    [lanes_at_mut(&mut out.first, *filled), lanes_at_mut(&mut out.second, *filled)];
                *filled += lanes.collect(probe, self.block(at), pairs);
                at += LANES;
            }
            if self.xs[at - 1] - probe.x > window {
                return Ok(());
            }
        }
    }
}

#[inline]
fn lanes_at<T>(values: &[T], at: usize) -> &[T; LANES] {
    values[at..].first_chunk().expect("a row ends with padding")
}

#[inline]
fn lanes_at_mut<T>(values: &mut [T], at: usize) -> &mut [T; LANES] {
    values[at..].first_chunk_mut().expect("a batch is flushed before it is full")
}
