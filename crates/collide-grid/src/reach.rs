//! Where a token can go, and by which way.

use std::fmt;

use collide_geometry::DVec2;

use crate::Cell;
use crate::error::Result;
use crate::grid::{Tiling, Ways};

/// The cells that a token's first cell can get to, each with its least cost in units. It borrows
/// nothing, and does not follow later changes to the scene.
#[derive(Clone)]
pub struct Reach {
    tiling: Tiling,
    ways: Ways,
    /// Row by row.
    costs: Vec<(Cell, f64)>,
    /// From the centre of the token's first cell to the token's own.
    offset: DVec2,
}

#[expect(clippy::len_without_is_empty, reason = "it always holds the token's own cell")]
impl Reach {
    pub(crate) fn new(
        tiling: &Tiling,
        ways: Ways,
        offset: DVec2,
        pixels_per_unit: f64,
    ) -> Result<Self> {
        let mut costs = Vec::new();
        costs.try_reserve_exact(ways.costs().count())?;
        let in_units =
            |(node, steps)| (tiling.cell_of(node), steps * tiling.size / pixels_per_unit);
        costs.extend(ways.costs().map(in_units));
        costs.sort_unstable_by_key(|&(cell, _)| cell);
        Ok(Self { tiling: *tiling, ways, costs, offset })
    }

    /// The number of cells, the token's own included.
    pub fn len(&self) -> usize {
        self.costs.len()
    }

    /// Each cell with its cost, row by row.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (Cell, f64)> + DoubleEndedIterator + Clone {
        self.costs.iter().copied()
    }

    /// The least cost of getting to a cell, or `None` if it is out of reach.
    pub fn cost(&self, cell: impl Into<Cell>) -> Option<f64> {
        let place = self.costs.binary_search_by_key(&cell.into(), |&(cell, _)| cell).ok()?;
        Some(self.costs[place].1)
    }

    /// The waypoints of the token's centre on a cheapest way to a cell, one for each step, or `None`
    /// if it is out of reach. Of equal ways, it takes one with the fewest diagonals.
    pub fn path_to(&self, cell: impl Into<Cell>) -> Option<Vec<DVec2>> {
        let cell = cell.into();
        self.cost(cell)?;
        let path = self.ways.path_to(self.tiling.node(cell))?;
        Some(path.into_iter().map(|node| self.tiling.point(node) + self.offset).collect())
    }
}

impl fmt::Debug for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
