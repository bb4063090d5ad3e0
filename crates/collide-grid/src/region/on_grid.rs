//! Templates as the whole cells that the game's own counting reaches.

use collide_areas::{Figure, ON_BOUNDARY, Wedge, slack, unit_vector};
use collide_geometry::{Bounds, DVec2};

use super::Blast;
use super::cell_set::{CellSet, figure_of};
use crate::Cell;
use crate::error::Result;
use crate::grid::{Block, Budget, Node, Stance, Terrain, Tiling, Ways};
use crate::lines::Line;

/// Counts cells for one template.
pub(super) struct Counter<'a> {
    pub tiling: &'a Tiling,
    /// How many cells above or below the template's own height the cells are.
    pub layers: f64,
    pub budget: &'a mut Budget,
    /// Whether to stop once all is checked, and give a box around the cells in place of them.
    pub is_sketch: bool,
}

impl Counter<'_> {
    /// The cells within `length` of a point. For a cone, their centres must also be in its `wedge`.
    pub fn burst(self, origin: DVec2, length: f64, wedge: Option<Wedge>) -> Result<Figure> {
        let Self { tiling, layers, budget, is_sketch } = self;
        let block = tiling.block(Bounds::from(origin).grown(length + tiling.size))?;
        budget.spend(block.count())?;
        let (count, most) = (tiling.count_from(origin, layers)?, tiling.most_steps(length));
        if is_sketch {
            return Ok(sketch(tiling, block));
        }
        let slack = slack(2.0 * origin, length + tiling.size);
        let is_ahead = |cell| wedge.is_none_or(|w| w.contains(tiling.center(cell) - origin, slack));
        Ok(CellSet::new(tiling, block, |cell| count(cell).0 <= most && is_ahead(cell)).figure())
    }

    /// The cells within `length` of those that a token occupies. One that is too small to occupy any
    /// counts from the cell of its centre.
    pub fn emanation(self, token: &Stance, length: f64) -> Result<Figure> {
        let Self { tiling, layers, budget, is_sketch } = self;
        let block = tiling.block(token.extent(Some(tiling)).grown(length + tiling.size))?;
        budget.spend(block.count())?;
        let occupied = token.cells_or_center(tiling)?;
        let around = block.count().saturating_sub(occupied.len());
        budget.spend(around.saturating_mul(occupied.lines() - 1))?;
        if is_sketch {
            return Ok(sketch(tiling, block));
        }

        let most = tiling.most_steps(length);
        let is_near = |cell| match occupied.contains(tiling.node(cell)) {
            true => layers <= most,
            false => occupied.steps_to_cell(cell, layers) <= most,
        };
        Ok(CellSet::new(tiling, block, is_near).figure())
    }

    /// A line of squares: for each step along its longer axis, the one at the middle of that step.
    pub fn line(self, start: DVec2, length: f64, direction_degrees: f64) -> Result<Figure> {
        let Self { tiling, budget, is_sketch, .. } = self;
        let most = tiling.most_steps(length);
        budget.spend((most.floor() * most.floor()) as u64)?;
        let block = tiling.block(Bounds::from(start).grown(length + 2.0 * tiling.size))?;
        if is_sketch {
            return Ok(sketch(tiling, block));
        }
        let direction = unit_vector(direction_degrees);
        let step = direction / direction.abs().max_element();
        // On a border it takes the cell ahead, or else the one on its left.
        let bias = DVec2::select(step.abs().cmpgt(DVec2::splat(ON_BOUNDARY)), step, -step.perp());
        let nudge = bias.signum() * slack(2.0 * start.abs() + length, tiling.size);

        let is_within = |&count: &u64| {
            let aside = (count as f64 * step.abs().min_element() + ON_BOUNDARY) as u64;
            tiling.count([2 * count, 2 * aside], 0.0) <= most
        };
        let middle = |count| start + step * ((count as f64 - 0.5) * tiling.size) + nudge;
        let cells = (1..).take_while(is_within).map(|count| tiling.cell_at(middle(count)));
        let mut cells = cells.collect::<Result<Vec<_>>>()?;
        cells.sort_unstable();
        let contains = |cell: Cell| cells.binary_search(&cell).is_ok();
        Ok(figure_of(tiling, tiling.cell_at(start)?, cells.iter().copied(), contains))
    }
}

fn sketch(tiling: &Tiling, block: Block) -> Figure {
    let centers = Bounds::spanning(tiling.center(block.first), tiling.center(block.last));
    Figure::rect(centers.grown(tiling.size).into())
}

/// The cells of the `burst` about `center` that a blast gets to. One whose centre is in line from
/// the origin has its usual count, and the way goes on from those by steps that touch no wall.
pub(super) fn spread(
    tiling: &Tiling,
    burst: &Figure,
    center: DVec2,
    blast: &Blast,
) -> Result<Figure> {
    let block = tiling.block(burst.extent())?;
    let count = tiling.count_from(center, 0.0)?;
    let (mut ways, mut terrain) = (Ways::new(tiling), BurstTerrain { tiling, burst, blast });
    for cell in block.cells() {
        let center = tiling.center(cell);
        if burst.contains(center) && blast.is_clear(blast.origin, center.into()) {
            let (steps, diagonals) = count(cell);
            ways.start(&mut terrain, tiling.node(cell), steps, diagonals)?;
        }
    }
    ways.search(&mut terrain, tiling.most_steps(blast.radius))?;
    Ok(CellSet::new(tiling, block, |cell| ways.cost(tiling.node(cell)).is_some()).figure())
}

struct BurstTerrain<'a> {
    tiling: &'a Tiling,
    burst: &'a Figure,
    blast: &'a Blast,
}

impl Terrain for BurstTerrain<'_> {
    fn factor(&mut self, place: Node) -> Result<f64> {
        Ok(if self.burst.contains(self.tiling.point(place)) { 1.0 } else { f64::INFINITY })
    }

    fn is_open(&mut self, from: Node, to: Node) -> Result<bool> {
        let step = Line::new(self.tiling.point(from), self.tiling.point(to), None);
        Ok(!self.blast.walls_along(&step).iter().any(|wall| step.touches(wall)))
    }
}
