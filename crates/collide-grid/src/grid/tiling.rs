//! Where cells lie.
//!
//! Every centre and every corner is a node of one rectangular lattice. A square reaches one node
//! from its centre each way. A hex reaches one along its line of hexes, and two across it.

use collide_areas::Footprint;
use collide_geometry::Bounds;
use collide_geometry::{DVec2, Rect};

use super::{Block, Cell, Diagonals, HexLayout};
use crate::error::{Error, Result};

/// A point of the lattice, as x and y.
pub(crate) type Node = [i64; 2];

/// A node moved by another.
pub(crate) fn shifted([x, y]: Node, [dx, dy]: Node) -> Node {
    [x + dx, y + dy]
}

pub(super) const SQRT_3: f64 = 1.732_050_807_568_877_2;

const SQUARE: &[Node] = &[[-1, -1], [1, -1], [1, 1], [-1, 1]];
const POINTY_TOP: &[Node] = &[[0, -2], [1, -1], [1, 1], [0, 2], [-1, 1], [-1, -1]];
const FLAT_TOP: &[Node] = &[[-1, -1], [1, -1], [2, 0], [1, 1], [-1, 1], [-2, 0]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Pattern {
    Square(Diagonals),
    Hex(HexLayout),
}

/// A grid that has cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Tiling {
    pub size: f64,
    pub pattern: Pattern,
    /// The spacing of the lattice.
    unit: DVec2,
}

impl Tiling {
    pub fn new(size: f64, pattern: Pattern) -> Self {
        let mut tiling = Self { size, pattern, unit: DVec2::splat(size / 2.0) };
        if let Pattern::Hex(_) = pattern {
            tiling.unit /= DVec2::from(tiling.aligned([1.0, SQRT_3]));
        }
        tiling
    }

    #[inline]
    pub(super) fn is_flat_top(&self) -> bool {
        matches!(self.pattern, Pattern::Hex(HexLayout::OddQ | HexLayout::EvenQ))
    }

    /// Turns x and y into the values along and across the lines of cells, or back.
    #[inline]
    pub(super) fn aligned<T>(&self, [a, b]: [T; 2]) -> [T; 2] {
        if self.is_flat_top() { [b, a] } else { [a, b] }
    }

    /// The node at the centre of a cell.
    #[inline]
    pub fn node(&self, cell: Cell) -> Node {
        let [place, line] = self.aligned([cell.column, cell.row]);
        self.aligned(match self.pattern {
            Pattern::Square(_) => [2 * place + 1, 2 * line + 1],
            Pattern::Hex(HexLayout::OddR | HexLayout::OddQ) => {
                [2 * place + (line & 1), 3 * line + 2]
            }
            Pattern::Hex(_) => [2 * place + (!line & 1), 3 * line + 2],
        })
    }

    #[inline]
    pub fn point(&self, [x, y]: Node) -> DVec2 {
        DVec2::new(x as f64, y as f64) * self.unit
    }

    #[inline]
    pub fn center(&self, cell: Cell) -> DVec2 {
        self.point(self.node(cell))
    }

    /// From the centre of a cell to the high corner of its box.
    fn half_box(&self) -> DVec2 {
        match self.pattern {
            Pattern::Square(_) => self.unit,
            Pattern::Hex(_) => self.point(self.aligned([1, 2])),
        }
    }

    /// How far a cell reaches from its centre, along either axis.
    pub fn reach(&self) -> f64 {
        self.half_box().max_element()
    }

    pub fn footprint(&self, cell: Cell) -> Footprint {
        let rect = Rect::from_pos_size(self.center(cell) - self.half_box(), 2.0 * self.half_box());
        match self.pattern {
            Pattern::Square(_) => Footprint::rect(rect),
            Pattern::Hex(_) => Footprint::hexagon(rect, !self.is_flat_top()),
        }
    }

    /// The two ends of each side of a cell, turning from +x towards +y.
    pub fn sides(&self, cell: Cell) -> impl Iterator<Item = [Node; 2]> + use<> {
        let corners = match self.pattern {
            Pattern::Square(_) => SQUARE,
            Pattern::Hex(_) if self.is_flat_top() => FLAT_TOP,
            Pattern::Hex(_) => POINTY_TOP,
        };
        let [x, y] = self.node(cell);
        let ends = corners.iter().zip(corners.iter().cycle().skip(1));
        ends.map(move |(from, to)| [from, to].map(|[dx, dy]| [x + dx, y + dy]))
    }

    /// The cell on the other side of one of a cell's sides.
    pub fn neighbor(&self, cell: Cell, [from, to]: [Node; 2]) -> Cell {
        let center = self.node(cell);
        self.cell_of([0, 1].map(|i| from[i] + to[i] - center[i]))
    }

    /// The cell that has a node at its centre.
    pub fn cell_of(&self, center: Node) -> Cell {
        let [along, across] = self.aligned(center);
        let line = match self.pattern {
            Pattern::Square(_) => across.div_euclid(2),
            Pattern::Hex(_) => across.div_euclid(3),
        };
        self.cell(along.div_euclid(2), line)
    }

    pub fn cell_at(&self, point: DVec2) -> Result<Cell> {
        if let Pattern::Square(_) = self.pattern {
            // The quotient can round across a side, so the side itself has the last word.
            let side = (point / self.size).round();
            let index = DVec2::select((side * self.size).cmple(point), side, side - 1.0);
            return Cell::new(index.y as i64, index.x as i64).checked();
        }
        let near = self.block(Bounds::from(point).grown(self.size))?;
        let distance = |cell: &Cell| ((self.center(*cell) - point) / self.size).length_squared();
        Ok(near.cells().min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(near.first))
    }

    /// A block with every cell whose centre is in `extent`.
    #[inline]
    pub fn block(&self, extent: Bounds) -> Result<Block> {
        // Along and across: the nodes from one cell to the next, and the first cell's centre.
        let (step, least, most) = match self.pattern {
            Pattern::Square(_) => ([2.0, 2.0], [1.0, 1.0], [1.0, 1.0]),
            Pattern::Hex(_) => ([2.0, 3.0], [0.0, 2.0], [1.0, 2.0]),
        };
        let [step, least, most] = [step, least, most].map(|pair| DVec2::from(self.aligned(pair)));
        let (low, high) = (extent.min / self.unit, extent.max / self.unit);
        let rounding = 4.0 * f64::EPSILON * low.abs().max(high.abs());
        if !rounding.is_finite() {
            return Err(Error::CellOutOfRange);
        }
        let first = ((low - rounding - most) / step).ceil();
        let last = ((high + rounding - least) / step).floor();
        let cell = |index: DVec2| Cell::new(index.y as i64, index.x as i64).checked();
        Ok(Block { first: cell(first)?, last: cell(last)? })
    }

    pub(super) fn cell(&self, place: i64, line: i64) -> Cell {
        let [column, row] = self.aligned([place, line]);
        Cell { row, column }
    }
}
