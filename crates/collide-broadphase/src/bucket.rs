//! A dozen boxes of one cell in two cache lines, searched all at once.
//!
//! Each edge is a byte: its step within the cell. The same edge of all the boxes makes a vector, so
//! one comparison tests them all against a search's edge.

use std::array::from_fn;
use std::hint::select_unpredictable;

use wide::i8x16;

const LANES: usize = 13;
/// A low edge that lies in an earlier cell.
const EARLIER: i8 = -1;
/// A high edge that lies in a later cell.
const LATER: i8 = i8::MAX;
/// The high edge of a lane that is free, which is before every search.
const NOWHERE: i8 = i8::MIN;
/// No slot, or no next bucket.
pub(crate) const NONE: u32 = u32::MAX;

/// The part of a box that lies in one cell.
#[derive(Clone, Copy)]
pub(crate) struct CellBox {
    pub low: [i8; 2],
    pub high: [i8; 2],
}

impl CellBox {
    /// The part in a cell that may or may not be the box's first, and its last, on each axis.
    #[inline]
    pub fn cut(self, is_first: [bool; 2], is_last: [bool; 2]) -> Self {
        Self {
            low: from_fn(|axis| select_unpredictable(is_first[axis], self.low[axis], EARLIER)),
            high: from_fn(|axis| select_unpredictable(is_last[axis], self.high[axis], LATER)),
        }
    }
}

/// The two edges of a search on one axis of one cell, once for each lane.
#[derive(Clone, Copy)]
pub(crate) struct SearchRange {
    from: i8x16,
    to: i8x16,
}

impl SearchRange {
    /// From an earlier cell to a later one.
    pub const ACROSS: Self = Self { from: i8x16::splat(EARLIER), to: i8x16::splat(LATER) };

    /// On x and on y.
    #[inline]
    pub fn of(CellBox { low, high }: CellBox) -> [Self; 2] {
        [0, 1].map(|axis| Self { from: i8x16::splat(low[axis]), to: i8x16::splat(high[axis]) })
    }

    /// Visits the cells from `first` to `last`, each with its part of these edges.
    #[inline(always)]
    pub fn for_each_cell(mut self, first: i64, last: i64, mut visit: impl FnMut(i64, Self)) {
        let mut cell = first;
        loop {
            visit(cell, if cell < last { Self { to: Self::ACROSS.to, ..self } } else { self });
            if cell >= last {
                break;
            }
            (cell, self.from) = (cell + 1, Self::ACROSS.from);
        }
    }
}

/// A lane of a bucket.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BucketLane(u32);

impl BucketLane {
    #[inline]
    pub fn new(bucket: usize, lane: usize) -> Self {
        Self(u32::try_from(16 * bucket + lane).expect("fewer than 2^28 buckets"))
    }

    #[inline]
    pub fn bucket(self) -> usize {
        self.0 as usize / 16
    }

    #[inline]
    pub fn lane(self) -> usize {
        self.0 as usize % 16
    }
}

#[derive(Clone, Copy, Debug)]
#[repr(C, align(128))]
pub(crate) struct Bucket {
    low: [[i8; 16]; 2],
    high: [[i8; 16]; 2],
    /// Its cell.
    pub key: u64,
    /// The next bucket of its chain.
    pub next: u32,
    slots: [u32; LANES],
}

impl Bucket {
    pub const EMPTY: Self = Self {
        low: [[0; 16]; 2],
        high: [[NOWHERE; 16]; 2],
        key: 0,
        next: NONE,
        slots: [NONE; LANES],
    };

    /// A bit for the lane of each box that meets `search`. A box and a search that both began in an
    /// earlier cell have already met there, so each box is found once over all its cells.
    #[inline(always)]
    pub fn meeting(&self, search: [SearchRange; 2]) -> u32 {
        let missed_on = |axis: usize| {
            let (low, high) =
                (i8x16::from_array(self.low[axis]), i8x16::from_array(self.high[axis]));
            let SearchRange { from, to } = search[axis];
            to.saturating_sub(low) | high.saturating_sub(from) | (low & from)
        };
        !(missed_on(0) | missed_on(1)).to_bitmask() & ((1 << LANES) - 1)
    }

    /// Visits the slots in the lanes that were `found`.
    #[inline(always)]
    pub fn for_each_in(&self, mut found: u32, except: u32, mut visit: impl FnMut(u32)) {
        // Mostly a mover finds only itself, and leaving it out here saves a branch.
        let is_own = self.slots[(found | 1 << (LANES - 1)).trailing_zeros() as usize] == except;
        found &= found.wrapping_sub(u32::from(is_own));
        while found != 0 {
            let slot = self.slots[found.trailing_zeros() as usize];
            if slot != except {
                visit(slot);
            }
            found &= found - 1;
        }
    }

    #[inline]
    pub fn holds(&self, lane: usize, slot: u32) -> bool {
        self.slots.get(lane) == Some(&slot)
    }

    /// The lane that holds `slot`.
    #[inline]
    pub fn lane_of(&self, slot: u32) -> Option<usize> {
        let matches =
            (0..LANES).fold(0, |bits, lane| bits | u32::from(self.slots[lane] == slot) << lane);
        (matches != 0).then(|| matches.trailing_zeros() as usize)
    }

    #[inline]
    pub fn free_lane(&self) -> Option<usize> {
        Some(self.free_lanes().trailing_zeros() as usize).filter(|&lane| lane < LANES)
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.free_lanes() == 0xffff
    }

    #[inline]
    pub fn set(&mut self, lane: usize, slot: u32, part: CellBox) {
        self.slots[lane] = slot;
        for axis in 0..2 {
            (self.low[axis][lane], self.high[axis][lane]) = (part.low[axis], part.high[axis]);
        }
    }

    #[inline]
    pub fn free(&mut self, lane: usize) {
        self.set(lane, NONE, CellBox { low: [0; 2], high: [NOWHERE; 2] });
    }

    #[inline]
    fn free_lanes(&self) -> u32 {
        i8x16::from_array(self.high[0]).to_bitmask()
    }
}
