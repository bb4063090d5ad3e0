//! How a game counts the steps between cells.

use std::f64::consts::SQRT_2;

use collide_areas::{ON_BOUNDARY, slack};
use collide_geometry::DVec2;

use super::tiling::SQRT_3;
use super::{Cell, Node, Pattern, Tiling};
use crate::error::Result;

/// What diagonal steps cost on a square grid, for offsets `a ≥ b` along the two axes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Diagonals {
    /// `a`: one each, as in D&D 5e.
    #[default]
    Equidistant,
    /// `a + (√2 − 1)·b`: their true length.
    Exact,
    /// `a + b/2`: one and a half each.
    Approximate,
    /// `a + b`: two each.
    Rectilinear,
    /// `a + ⌊b/2⌋`: one, two, one and so on, as in Pathfinder.
    Alternating,
    /// `a + ⌈b/2⌉`: two, one, two and so on.
    AlternatingLong,
}

impl Diagonals {
    /// The count for offsets along three axes, of which the last is the height.
    fn count(self, ground: DVec2, layers: f64) -> f64 {
        let (long, short) = (ground.max_element(), ground.min_element());
        let (a, b, c) = (long.max(layers), long.min(layers).max(short), short.min(layers));
        a + match self {
            Self::Equidistant => 0.0,
            Self::Exact => (SQRT_2 - 1.0) * b + (SQRT_3 - SQRT_2) * c,
            Self::Approximate => b / 2.0 + c / 4.0,
            Self::Rectilinear => b + c,
            Self::Alternating => (b / 2.0 + c / 4.0).floor(),
            Self::AlternatingLong => (b / 2.0 + c / 4.0).ceil(),
        }
    }
}

/// From the centre of a cell to those of its neighbours.
const SQUARE_STEPS: &[Node] =
    &[[2, 0], [0, 2], [-2, 0], [0, -2], [2, 2], [-2, 2], [-2, -2], [2, -2]];
const POINTY_TOP_STEPS: &[Node] = &[[2, 0], [1, 3], [-1, 3], [-2, 0], [-1, -3], [1, -3]];
const FLAT_TOP_STEPS: &[Node] = &[[0, 2], [3, 1], [3, -1], [0, -2], [-3, -1], [-3, 1]];

impl Tiling {
    pub fn distance(&self, a: Cell, b: Cell) -> f64 {
        let (a, b) = (self.node(a), self.node(b));
        self.count(self.aligned([0, 1].map(|axis| a[axis].abs_diff(b[axis]))), 0.0)
    }

    /// The count between centres that are so many nodes apart along and across the lines of cells,
    /// and so many cells apart in height.
    pub fn count(&self, [along, across]: [u64; 2], layers: f64) -> f64 {
        match self.pattern {
            Pattern::Square(rule) => {
                rule.count(DVec2::new(along as f64, across as f64) / 2.0, layers)
            }
            Pattern::Hex(_) => {
                // Each step to another line of hexes also moves half a hex along it.
                let lines = across / 3;
                layers.max((lines + along.saturating_sub(lines) / 2) as f64)
            }
        }
    }

    /// The count from a point to any cell that is `layers` above or below, and how many of its steps
    /// on the ground are diagonal. On squares a part of a step counts as a whole one, and hexes count
    /// from the point's cell.
    pub fn count_from(&self, point: DVec2, layers: f64) -> Result<impl Fn(Cell) -> (f64, u32)> {
        let (start, in_cells) = (self.cell_at(point)?, point / self.size);
        let slack = slack(2.0 * in_cells, 1.0);
        Ok(move |cell: Cell| match self.pattern {
            Pattern::Square(rule) => {
                let center = DVec2::new(cell.column as f64, cell.row as f64) + 0.5;
                let offsets = ((center - in_cells).abs() - slack).ceil();
                (rule.count(offsets, layers), offsets.min_element() as u32)
            }
            Pattern::Hex(_) => (layers.max(self.distance(start, cell)), 0),
        })
    }

    /// A difference in height as whole cells, with halves up.
    pub fn layers(&self, rise: f64) -> f64 {
        (rise / self.size + 0.5 + ON_BOUNDARY).floor()
    }

    /// The greatest count that is within a length.
    pub fn most_steps(&self, length: f64) -> f64 {
        length / self.size + ON_BOUNDARY
    }

    /// Roughly how many cells of open ground are within a count of one.
    pub fn cells_within(&self, steps: f64) -> f64 {
        // They fill a hexagon, or an octagon whose diagonal corners are `steps` away too.
        let per_square_step = match self.pattern {
            Pattern::Square(_) => 8.0 / (self.next_diagonal(0) + self.next_diagonal(1)),
            Pattern::Hex(_) => 3.0,
        };
        per_square_step * (steps + 0.5) * (steps + 0.5)
    }

    /// The steps to a cell's neighbours.
    pub fn steps(&self) -> &'static [Node] {
        match self.pattern {
            Pattern::Square(_) => SQUARE_STEPS,
            Pattern::Hex(_) if self.is_flat_top() => FLAT_TOP_STEPS,
            Pattern::Hex(_) => POINTY_TOP_STEPS,
        }
    }

    pub(super) fn is_diagonal(&self, [x, y]: Node) -> bool {
        x.abs() == y.abs()
    }

    /// What a diagonal step costs after so many others.
    pub(super) fn next_diagonal(&self, diagonals: u32) -> f64 {
        let count = |diagonals: usize| self.count([2 * diagonals as u64; 2], 0.0);
        count(self.parity(diagonals) + 1) - count(self.parity(diagonals))
    }

    /// 1 after an odd number of diagonals that alternate, and else 0.
    pub(super) fn parity(&self, diagonals: u32) -> usize {
        use Diagonals::{Alternating, AlternatingLong};
        let alternates = matches!(self.pattern, Pattern::Square(Alternating | AlternatingLong));
        usize::from(alternates && diagonals % 2 == 1)
    }
}
