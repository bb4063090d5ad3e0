//! Whole-number coordinates, in which cells are found by shifting.

use std::hint::select_unpredictable;

use collide_geometry::sweep::F64x2;
use collide_geometry::{Bounds, DVec2};

use crate::bucket::CellBox;

/// A cell is `2^STEP_BITS` steps of the lattice wide.
const STEP_BITS: u32 = 7;
/// The last step within a cell.
const LAST_STEP: i64 = (1 << STEP_BITS) - 1;
/// Each tier's cells are `2^TIER_BITS` times as wide as those of the tier below.
pub(crate) const TIER_BITS: u32 = 5;
/// A box that would cover more cells than this goes up a tier.
const MOST_CELLS: u64 = 64;

/// A column and a row.
pub(crate) type Cell = [i64; 2];

/// The scale of the finest tier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lattice {
    cell_size: f64,
    steps_per_unit: f64,
}

impl Lattice {
    pub fn new(cell_size: f64) -> Self {
        Self { cell_size, steps_per_unit: f64::from(1 << STEP_BITS) / cell_size }
    }

    #[inline]
    pub fn cell_size(self) -> f64 {
        self.cell_size
    }

    /// A point in steps, less `early`, as floats whose bits count them. Such bits are much faster
    /// than `as`.
    ///
    /// All that searches rely on is that it never falls as the point rises, so it may saturate far
    /// from the origin.
    #[inline]
    fn steps(self, point: DVec2, early: f64) -> F64x2 {
        const SHIFTER: f64 = (3_u64 << 51) as f64;
        (F64x2::from(point) * self.steps_per_unit + (SHIFTER - early)).max(2.0)
    }

    /// The span of a box in the finest tier. It gives up its last step, so that a tile which ends
    /// on a cell's edge stays out of the next cell.
    #[inline]
    pub fn span(self, bounds: &Bounds) -> Span {
        let low = self.steps(bounds.min, 0.0);
        Span { low: bits(low), high: bits(self.steps(bounds.max, 1.0).max(low)) }
    }

    /// The span of a search in the finest tier. It starts a step early, to make up for `span`.
    #[inline]
    pub fn search(self, bounds: &Bounds) -> Span {
        Span { low: bits(self.steps(bounds.min, 1.0)), high: bits(self.steps(bounds.max, 0.0)) }
    }

    pub fn cell_at(self, point: DVec2) -> Cell {
        bits(self.steps(point, 0.0)).map(|step| step >> STEP_BITS)
    }
}

#[inline]
fn bits(steps: F64x2) -> [i64; 2] {
    [steps.x(), steps.y()].map(|step| step.to_bits() as i64)
}

/// A box in steps of one tier, with both ends included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub low: [i64; 2],
    pub high: [i64; 2],
}

impl Span {
    /// The same box, so many tiers up.
    #[inline]
    pub fn coarser(self, tiers: usize) -> Self {
        let coarser = |step: i64| step >> (TIER_BITS as usize * tiers);
        Self { low: self.low.map(coarser), high: self.high.map(coarser) }
    }

    /// The tier of a box that has this span in the finest, and its span there.
    pub fn place(mut self) -> (usize, Self) {
        let mut tier = 0;
        while !self.is_small() {
            (tier, self) = (tier + 1, self.coarser(1));
        }
        (tier, self)
    }

    /// The first cell and the last.
    #[inline]
    pub fn cell_range(&self) -> (Cell, Cell) {
        (self.low.map(|step| step >> STEP_BITS), self.high.map(|step| step >> STEP_BITS))
    }

    #[inline]
    pub fn cell_count(&self) -> u64 {
        let (first, last) = self.cell_range();
        ((last[0] - first[0] + 1) as u64).saturating_mul((last[1] - first[1] + 1) as u64)
    }

    /// Whether a box with this span belongs in the tier that it is measured in.
    #[inline]
    pub fn is_small(&self) -> bool {
        self.cell_count() <= MOST_CELLS
    }

    #[inline]
    pub fn is_in_one_cell(&self) -> bool {
        self.shares_one_cell_with(self)
    }

    /// Whether both lie wholly in one and the same cell.
    #[inline]
    pub fn shares_one_cell_with(&self, other: &Self) -> bool {
        let differs = |steps: [i64; 2]| (steps[0] ^ self.low[0]) | (steps[1] ^ self.low[1]);
        (differs(self.high) | differs(other.low) | differs(other.high)) >> STEP_BITS == 0
    }

    /// Its edges, each measured within its own cell.
    #[inline]
    pub fn edges(&self) -> CellBox {
        let within = |steps: [i64; 2]| steps.map(|step| (step & LAST_STEP) as i8);
        CellBox { low: within(self.low), high: within(self.high) }
    }

    #[inline]
    pub fn covers(&self, cell: Cell) -> bool {
        let (first, last) = self.cell_range();
        (0..2).all(|axis| first[axis] <= cell[axis] && cell[axis] <= last[axis])
    }

    /// Visits each cell, with the part of this span that lies in it.
    #[inline(always)]
    pub fn for_each_cell(&self, mut visit: impl FnMut(Cell, CellBox)) {
        let (first, last) = self.cell_range();
        let (edges, mut cell) = (self.edges(), first);
        // One loop rather than two, since each loop's end is a branch that is hard to predict.
        while cell[1] <= last[1] {
            let is_at = |end: Cell| [cell[0] == end[0], cell[1] == end[1]];
            let (is_first, is_last) = (is_at(first), is_at(last));
            visit(cell, edges.cut(is_first, is_last));
            let column = select_unpredictable(is_last[0], first[0], cell[0] + 1);
            cell = [column, cell[1] + i64::from(is_last[0])];
        }
    }
}
