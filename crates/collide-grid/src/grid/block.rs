//! Rectangles of cells, and the limit on how many one call may visit.

use super::Cell;
use crate::error::{Error, Result};

/// The most cells that one call may visit.
pub const MAX_CELLS: u64 = 16_000_000;

/// A token of up to this many cells is not counted against the limit on cells, which is there to
/// stop a mistake of units and not a large battle.
const ORDINARY_CELLS: u64 = 64;

/// The cells from one row and column to another, both included. It may be empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Block {
    pub first: Cell,
    pub last: Cell,
}

impl Block {
    #[inline]
    fn rows(self) -> u64 {
        (self.last.row - self.first.row + 1).max(0) as u64
    }

    #[inline]
    fn columns(self) -> u64 {
        (self.last.column - self.first.column + 1).max(0) as u64
    }

    #[inline]
    pub fn count(self) -> u64 {
        self.rows().saturating_mul(self.columns())
    }

    /// Its cells, row by row.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rows = if self.columns() == 0 { 0 } else { self.rows() as i64 };
        let columns = self.first.column..self.last.column + 1;
        (self.first.row..self.first.row + rows)
            .flat_map(move |row| columns.clone().map(move |column| Cell { row, column }))
    }

    /// The place of a cell among [`cells`](Self::cells).
    pub fn index(self, cell: Cell) -> Option<usize> {
        let row = u64::try_from(cell.row - self.first.row).ok()?;
        let column = u64::try_from(cell.column - self.first.column).ok()?;
        (row < self.rows() && column < self.columns())
            .then(|| (row * self.columns() + column) as usize)
    }

    /// The block cut across its longer side.
    pub fn halves(self) -> [Self; 2] {
        let (mut low, mut high) = (self, self);
        if self.rows() >= self.columns() {
            high.first.row += (self.rows() / 2) as i64;
            low.last.row = high.first.row - 1;
        } else {
            high.first.column += (self.columns() / 2) as i64;
            low.last.column = high.first.column - 1;
        }
        [low, high]
    }
}

/// How many more cells a call may visit.
pub(crate) struct Budget(u64);

impl Budget {
    pub fn new() -> Self {
        Self(MAX_CELLS)
    }

    #[inline]
    pub fn spend(&mut self, cells: u64) -> Result {
        self.0 = self.0.checked_sub(cells).ok_or(Error::TooManyCells)?;
        Ok(())
    }

    /// Spends the cells of one token, unless it is of an ordinary size.
    pub fn spend_on_token(&mut self, cells: u64) -> Result {
        if Self::is_oversized(cells) { self.spend(cells) } else { Ok(()) }
    }

    pub fn is_oversized(cells: u64) -> bool {
        cells > ORDINARY_CELLS
    }
}
