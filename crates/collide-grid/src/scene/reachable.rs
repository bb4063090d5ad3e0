//! The steps that a token may take, and what each costs.

use std::collections::{BTreeMap, BTreeSet};

use collide_geometry::{Bounds, DVec2, check};
use smallvec::SmallVec;

use super::Scene;
use super::cast::Rules;
use super::moves::Zone;
use crate::error::{Error, Result};
use crate::grid::{Budget, Node, Occupied, Terrain, Tiling, Ways, shifted};
use crate::lines::{Barrier, Line};
use crate::{MAX_CELLS, Options, Reach, TemplateId, TokenId, WallKind, WallSide};

/// The scene as one token finds it. The token's place is the centre of its first cell.
struct Walker<'a> {
    scene: &'a Scene,
    tiling: &'a Tiling,
    rules: Rules,
    id: TokenId,
    height: Option<f64>,
    /// Where it stands now: its place, its cells, its centre, and a box around all their centres.
    start: Node,
    cells: Occupied,
    center: DVec2,
    extent: Bounds,
    avoid: BTreeSet<TokenId>,
    zones: BTreeMap<TemplateId, Option<Zone<'a>>>,
    budget: Budget,
}

impl Scene {
    /// Where a token can go for `budget` units, by steps of one cell at its own elevation.
    ///
    /// A step is barred if a wall stops the token's centre or that of any of its cells, if the token
    /// would then straddle a two-sided wall, or if it would share a cell with a token to `avoid`.
    /// The `cost` of a template multiplies a step that ends with any of those cells' centres in it.
    /// Of several that are not 1, the largest counts.
    ///
    /// It needs a grid, and refuses a budget that would cover over [`MAX_CELLS`] cells of open ground.
    pub fn reachable(
        &self,
        id: TokenId,
        budget: f64,
        avoid: &[TokenId],
        options: Options,
    ) -> Result<Reach> {
        let (token, rules) = (self.tokens.get(id)?, self.rules(options)?);
        let tiling = self.grid.tiling().ok_or(Error::Gridless)?;
        let most = tiling.most_steps(check::length("budget", budget)? * self.pixels_per_unit);
        if tiling.cells_within(most) > MAX_CELLS as f64 {
            return Err(Error::TooManyCells);
        }
        let mut avoid = self.tokens.set_of(avoid.iter().copied())?;
        avoid.remove(&id);
        let (cells, center) = (token.stance(rules.shapes).cells_or_center(tiling)?, token.center());
        let start = tiling.node(cells.cells().min().expect("it has the cell of its centre"));
        let mut walker = Walker {
            scene: self,
            tiling,
            rules,
            id,
            height: Some(token.elevation),
            start,
            extent: cells.extent().union(center.into()),
            cells,
            center,
            avoid,
            zones: BTreeMap::new(),
            budget: Budget::new(),
        };
        let mut ways = Ways::new(tiling);
        ways.start(&mut walker, start, 0.0, 0)?;
        ways.search(&mut walker, most)?;
        Reach::new(tiling, ways, center - tiling.point(start), self.pixels_per_unit)
    }
}

impl Terrain for Walker<'_> {
    fn factor(&mut self, place: Node) -> Result<f64> {
        self.budget.spend_on_token(self.cells.len())?;
        let shift = self.shift_to(place);
        if self.straddles_wall(shift) || self.shares_cell(shift)? {
            return Ok(f64::INFINITY);
        }
        let (scene, mut largest) = (self.scene, None::<f64>);
        for (id, template) in scene.templates.meeting(self.extent_at(shift)) {
            let cost = template.template().cost;
            if cost == 1.0 || largest >= Some(cost) {
                continue;
            }
            if !self.zones.contains_key(&id) {
                self.zones.insert(id, scene.zone(self.id, id, template, self.rules)?);
            }
            if self.zones[&id]
                .as_ref()
                .is_some_and(|zone| self.centers(shift).any(|at| zone.contains(at)))
            {
                largest = Some(cost);
            }
        }
        Ok(largest.unwrap_or(1.0))
    }

    fn is_open(&mut self, from: Node, to: Node) -> Result<bool> {
        let [from, to] = [from, to].map(|place| self.shift_to(place));
        let walls = self.walls_in(self.extent_at(from).union(self.extent_at(to)));
        let points = |shift| self.centers(shift).chain([self.center + self.tiling.point(shift)]);
        let mut legs =
            points(from).zip(points(to)).map(|(from, to)| Line::level(from, to, self.height));
        Ok(walls.is_empty() || legs.all(|leg| leg.stop_of_move(&walls).is_none()))
    }
}

impl Walker<'_> {
    fn shift_to(&self, place: Node) -> Node {
        shifted(place, self.start.map(|nodes| -nodes))
    }

    fn centers(&self, shift: Node) -> impl Iterator<Item = DVec2> {
        self.cells.nodes().map(move |node| self.tiling.point(shifted(node, shift)))
    }

    fn extent_at(&self, shift: Node) -> Bounds {
        // The margin takes in the rounding of the sum.
        self.extent.moved(self.tiling.point(shift)).grown(self.tiling.size / 64.0)
    }

    fn walls_in(&self, bounds: Bounds) -> SmallVec<[Barrier; 8]> {
        self.scene.barriers_in(bounds, WallKind::Move).collect()
    }

    /// Whether a two-sided wall lies between the centres of two of its cells that are neighbours.
    fn straddles_wall(&self, shift: Node) -> bool {
        if self.cells.len() == 1 {
            return false;
        }
        let mut walls = self.walls_in(self.extent_at(shift));
        walls.retain(|wall| wall.side == WallSide::Both);
        let is_parted = |a: Node, b: Node| {
            let [a, b] = [a, b].map(|node| self.tiling.point(shifted(node, shift)));
            let between = Line::level(a, b, self.height);
            walls.iter().any(|wall| between.touches(wall))
        };
        !walls.is_empty()
            && self.cells.nodes().any(|cell| {
                let mut neighbors = self.tiling.steps().iter().map(|&step| shifted(cell, step));
                neighbors.any(|other| {
                    other > cell && self.cells.contains(other) && is_parted(cell, other)
                })
            })
    }

    fn shares_cell(&self, shift: Node) -> Result<bool> {
        if self.avoid.is_empty() {
            return Ok(false);
        }
        let near = self.scene.tokens.meeting(self.extent_at(shift).grown(self.tiling.size));
        for (_, other) in near.filter(|(id, _)| self.avoid.contains(id)) {
            let theirs = other.stance(self.rules.shapes).cells_or_center(self.tiling)?;
            if self.cells.nodes().any(|node| theirs.contains(shifted(node, shift))) {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
