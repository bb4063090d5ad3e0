//! Some of the cells of a block, and the polygon around them.

use std::collections::BTreeSet;

use collide_areas::Figure;

use crate::Cell;
use crate::grid::{Block, Node, Tiling};

pub(super) struct CellSet<'a> {
    tiling: &'a Tiling,
    block: Block,
    /// One for each cell of the block.
    is_member: Vec<bool>,
}

impl<'a> CellSet<'a> {
    pub fn new(tiling: &'a Tiling, block: Block, is_member: impl Fn(Cell) -> bool) -> Self {
        Self { tiling, block, is_member: block.cells().map(is_member).collect() }
    }

    fn contains(&self, cell: Cell) -> bool {
        self.block.index(cell).is_some_and(|index| self.is_member[index])
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.block.cells().zip(&self.is_member).filter_map(|(cell, &is)| is.then_some(cell))
    }

    /// The members as one polygon, with its boundary.
    pub fn figure(&self) -> Figure {
        figure_of(self.tiling, self.block.first, self.cells(), |cell| self.contains(cell))
    }
}

/// The polygon around some cells, drawn from the centre of a cell near them.
pub(super) fn figure_of(
    tiling: &Tiling,
    anchor: Cell,
    cells: impl Iterator<Item = Cell>,
    contains: impl Fn(Cell) -> bool,
) -> Figure {
    let [x, y] = tiling.node(anchor);
    let sides = cells.flat_map(|cell| tiling.sides(cell).map(move |side| (cell, side)));
    let border = sides.filter(|&(cell, side)| !contains(tiling.neighbor(cell, side)));
    let mut sides: BTreeSet<_> = border.map(|(_, side)| side).collect();
    let mut rings = Vec::new();
    while let Some(first) = sides.pop_first() {
        let mut corners = vec![first[0]];
        let mut side = first;
        // As many sides leave a corner as reach it, so the walk ends where it began.
        while side[1] != first[0] {
            let leaving = sides.range([side[1], [i64::MIN; 2]]..).next();
            let next = *leaving.expect("a border is closed");
            sides.remove(&next);
            if heading(next) != heading(side) {
                corners.push(next[0]);
            }
            side = next;
        }
        let points = corners.iter().map(|node| tiling.point([node[0] - x, node[1] - y]));
        rings.push(points.collect::<Vec<_>>());
    }
    Figure::from_rings(tiling.point([x, y]), &rings)
}

fn heading([from, to]: [Node; 2]) -> Node {
    [to[0] - from[0], to[1] - from[1]]
}
