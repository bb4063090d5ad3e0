//! Templates as the whole cells that the game's own counting reaches.

use collide_areas::{Figure, Footprint, ON_BOUNDARY, Wedge, slack};
use collide_geometry::{Bounds, DVec2};

use super::cell_set::CellSet;
use crate::error::Result;
use crate::grid::{Budget, Tiling};

/// The cells within `length` of a point. For a cone, their centres must also be in its `wedge`.
pub(super) fn burst(
    tiling: &Tiling,
    origin: DVec2,
    length: f64,
    wedge: Option<Wedge>,
    budget: &mut Budget,
) -> Result<Figure> {
    let block = tiling.block(Bounds::from(origin).grown(length + tiling.size))?;
    budget.spend(block.count())?;
    let (count, most) = (tiling.count_from(origin)?, most_steps(tiling, length));
    let slack = slack(2.0 * origin, length + tiling.size);
    let is_ahead = |cell| wedge.is_none_or(|w| w.contains(tiling.center(cell) - origin, slack));
    Ok(CellSet::new(tiling, block, |cell| count(cell) <= most && is_ahead(cell)).figure())
}

/// The cells within `length` of those that a token occupies. One that is too small to occupy any
/// counts from the cell of its centre.
pub(super) fn emanation(
    tiling: &Tiling,
    token: &Footprint,
    length: f64,
    budget: &mut Budget,
) -> Result<Figure> {
    let block = tiling.block(token.extent().grown(length + tiling.size))?;
    budget.spend(block.count())?;
    let occupied = CellSet::new(tiling, block, |cell| token.contains(tiling.center(cell)));
    let mut rim: Vec<_> = occupied.border().map(|(cell, _)| cell).collect();
    rim.dedup();
    if rim.is_empty() {
        rim.push(tiling.cell_at(token.center())?);
    }
    let around = block.count() - occupied.cells().count() as u64;
    budget.spend(around.saturating_mul(rim.len() as u64 - 1))?;

    let most = most_steps(tiling, length);
    let is_near = |cell| rim.iter().any(|&start| tiling.distance(start, cell) <= most);
    Ok(CellSet::new(tiling, block, |cell| occupied.contains(cell) || is_near(cell)).figure())
}

fn most_steps(tiling: &Tiling, length: f64) -> f64 {
    length / tiling.size + ON_BOUNDARY
}
