//! Square, hex and gridless maps.

mod block;
mod counting;
mod occupied;
mod search;
mod tiling;

use collide_geometry::Bounds;
use collide_geometry::{DVec2, Rect, check};

pub use self::block::MAX_CELLS;
pub(crate) use self::block::{Block, Budget};
pub use self::counting::Diagonals;
pub(crate) use self::occupied::{Occupied, Stance};
pub(crate) use self::search::{Terrain, Ways};
pub(crate) use self::tiling::{Node, Pattern, Tiling, shifted};
use crate::List;
use crate::error::{Error, Result};

/// A cell of a grid. Both numbers may be negative. Cells are ordered row by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Cell {
    /// Grows with y.
    pub row: i64,
    /// Grows with x.
    pub column: i64,
}

impl Cell {
    /// The cell in a row and a column.
    pub const fn new(row: i64, column: i64) -> Self {
        Self { row, column }
    }

    fn checked(self) -> Result<Self> {
        let farthest = self.row.unsigned_abs().max(self.column.unsigned_abs());
        if farthest <= check::MAX_MAGNITUDE as u64 { Ok(self) } else { Err(Error::CellOutOfRange) }
    }
}

impl From<(i64, i64)> for Cell {
    fn from((row, column): (i64, i64)) -> Self {
        Self { row, column }
    }
}

/// Which lines of hexes are shifted by half a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum HexLayout {
    /// Pointy tops, with the odd rows shifted right.
    OddR,
    /// Pointy tops, with the even rows shifted right.
    EvenR,
    /// Flat tops, with the odd columns shifted down.
    OddQ,
    /// Flat tops, with the even columns shifted down.
    EvenQ,
}

/// The kind of a grid's cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GridKind {
    /// No cells.
    Gridless,
    /// Squares, with the game's rule for diagonal steps.
    Square(Diagonals),
    /// Regular hexagons.
    Hex(HexLayout),
}

/// The cells of an endless map.
///
/// Without cells, the questions about them are [`Error::Gridless`]. A row or a column beyond ±1e15
/// is [`Error::CellOutOfRange`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grid(Option<Tiling>);

impl Grid {
    /// Squares with sides of `size`, which must be above 0. Cell (0, 0) starts at the origin, and a
    /// diagonal step counts as one.
    pub fn square(size: f64) -> Result<Self> {
        Self::square_with_diagonals(size, Diagonals::default())
    }

    /// As [`square`](Self::square), with the game's own rule for diagonal steps.
    pub fn square_with_diagonals(size: f64, diagonals: Diagonals) -> Result<Self> {
        Ok(Self(Some(Tiling::new(check::positive("size", size)?, Pattern::Square(diagonals)))))
    }

    /// Hexagons that measure `size` from flat to flat, which must be above 0.
    pub fn hex(size: f64, layout: HexLayout) -> Result<Self> {
        Ok(Self(Some(Tiling::new(check::positive("size", size)?, Pattern::Hex(layout)))))
    }

    /// A map without cells.
    pub const fn gridless() -> Self {
        Self(None)
    }

    /// The kind of its cells.
    pub fn kind(&self) -> GridKind {
        match self.0.map(|tiling| tiling.pattern) {
            None => GridKind::Gridless,
            Some(Pattern::Square(diagonals)) => GridKind::Square(diagonals),
            Some(Pattern::Hex(layout)) => GridKind::Hex(layout),
        }
    }

    /// The distance between the centres of two cells that share a side.
    pub fn size(&self) -> Option<f64> {
        self.0.map(|tiling| tiling.size)
    }

    /// The middle of a cell.
    pub fn center(&self, cell: impl Into<Cell>) -> Result<DVec2> {
        Ok(self.cells()?.center(cell.into().checked()?))
    }

    /// The cell that holds a point. A square holds its left and top sides.
    pub fn cell_at(&self, point: impl Into<DVec2>) -> Result<Cell> {
        self.cells()?.cell_at(check::point("point", point.into())?)
    }

    /// The four or six corners of a cell, clockwise where y points down.
    pub fn corners(&self, cell: impl Into<Cell>) -> Result<List<DVec2>> {
        let (tiling, cell) = (self.cells()?, cell.into().checked()?);
        Ok(List(tiling.sides(cell).map(|[corner, _]| tiling.point(corner)).collect()))
    }

    /// The game's count of the steps between two cells.
    pub fn distance(&self, a: impl Into<Cell>, b: impl Into<Cell>) -> Result<f64> {
        Ok(self.cells()?.distance(a.into().checked()?, b.into().checked()?))
    }

    /// The cells to draw so that `rect` is covered, row by row, with perhaps a few just outside it.
    /// There are none without a grid, and more than [`MAX_CELLS`] is an error.
    #[doc(hidden)]
    pub fn cells_covering(&self, rect: Rect) -> Result<Vec<Cell>> {
        let Some(tiling) = self.tiling() else { return Ok(Vec::new()) };
        let block = tiling.block(Bounds::from(check::rect("rect", rect)?).grown(tiling.reach()))?;
        Budget::new().spend(block.count())?;
        let mut cells = Vec::new();
        cells.try_reserve_exact(block.count() as usize)?;
        cells.extend(block.cells());
        Ok(cells)
    }

    #[inline]
    pub(crate) fn tiling(&self) -> Option<&Tiling> {
        self.0.as_ref()
    }

    fn cells(&self) -> Result<&Tiling> {
        self.tiling().ok_or(Error::Gridless)
    }
}
