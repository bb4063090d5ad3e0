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

    pub fn contains(&self, cell: Cell) -> bool {
        self.block.index(cell).is_some_and(|index| self.is_member[index])
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.block.cells().zip(&self.is_member).filter_map(|(cell, &is)| is.then_some(cell))
    }

    /// Each side that a member shares with a cell outside the set.
    pub fn border(&self) -> impl Iterator<Item = (Cell, [Node; 2])> {
        let sides = self.cells().flat_map(|cell| self.tiling.sides(cell).map(move |s| (cell, s)));
        sides.filter(|&(cell, side)| !self.contains(self.tiling.neighbor(cell, side)))
    }

    /// The members as one polygon, with its boundary.
    pub fn figure(&self) -> Figure {
        let [x, y] = self.tiling.node(self.block.first);
        let mut sides: BTreeSet<_> = self.border().map(|(_, side)| side).collect();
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
            let points = corners.iter().map(|node| self.tiling.point([node[0] - x, node[1] - y]));
            rings.push(points.collect::<Vec<_>>());
        }
        Figure::from_rings(self.tiling.point([x, y]), &rings)
    }
}

fn heading([from, to]: [Node; 2]) -> Node {
    [to[0] - from[0], to[1] - from[1]]
}
