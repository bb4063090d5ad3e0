//! How a game counts the steps between cells.

use std::f64::consts::SQRT_2;

use collide_areas::slack;
use collide_geometry::DVec2;

use super::{Cell, Pattern, Tiling};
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
    fn count(self, offsets: DVec2) -> f64 {
        let (a, b) = (offsets.max_element(), offsets.min_element());
        a + match self {
            Self::Equidistant => 0.0,
            Self::Exact => (SQRT_2 - 1.0) * b,
            Self::Approximate => b / 2.0,
            Self::Rectilinear => b,
            Self::Alternating => (b / 2.0).floor(),
            Self::AlternatingLong => (b / 2.0).ceil(),
        }
    }
}

impl Tiling {
    pub fn distance(&self, a: Cell, b: Cell) -> f64 {
        let (a, b) = (self.node(a), self.node(b));
        let [along, across] = self.aligned([0, 1].map(|axis| a[axis].abs_diff(b[axis])));
        match self.pattern {
            Pattern::Square(rule) => rule.count(DVec2::new(along as f64, across as f64) / 2.0),
            Pattern::Hex(_) => {
                // Each step to another line of hexes also moves half a hex along it.
                let lines = across / 3;
                (lines + along.saturating_sub(lines) / 2) as f64
            }
        }
    }

    /// The count from a point to any cell. On squares a part of a step counts as a whole one, and
    /// hexes count from the point's cell.
    pub fn count_from(&self, point: DVec2) -> Result<impl Fn(Cell) -> f64> {
        let (start, in_cells) = (self.cell_at(point)?, point / self.size);
        let slack = slack(2.0 * in_cells, 1.0);
        Ok(move |cell: Cell| match self.pattern {
            Pattern::Square(rule) => {
                let center = DVec2::new(cell.column as f64, cell.row as f64) + 0.5;
                rule.count(((center - in_cells).abs() - slack).ceil())
            }
            Pattern::Hex(_) => self.distance(start, cell),
        })
    }
}
