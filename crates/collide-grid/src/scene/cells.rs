//! The cells to highlight under a template.

use collide_areas::Side;
use collide_geometry::Bounds;
use smallvec::{SmallVec, smallvec};

use super::Scene;
use crate::error::Result;
use crate::grid::{Block, Budget, Tiling};
use crate::options::fraction;
use crate::region::Region;
use crate::{Cell, List, Options, TemplateId};

/// A block of up to this many cells is searched cell by cell.
const SMALL_BLOCK: u64 = 1024;

impl Scene {
    /// The cells to highlight, row by row: those whose centre is in the template or, with
    /// `min_cover`, those of which it covers at least that fraction and more than nothing.
    ///
    /// There are none without a grid. A cover outside 0 to 1 is refused, and so is a template that
    /// lies over more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    pub fn cells(
        &self,
        template: TemplateId,
        min_cover: Option<f64>,
        options: Options,
    ) -> Result<List<Cell>> {
        let mut rules = self.rules(options)?;
        rules.settings.tolerance = fraction("min_cover", min_cover.unwrap_or(0.0))?;
        let cast = self.cast(self.templates.get(template)?, rules);
        let mut cells = List::default();
        let Some(tiling) = self.grid.tiling() else { return Ok(cells) };
        let margin = if min_cover.is_some() { tiling.reach() } else { 0.0 };
        for cell in blocks_under(cast.region, tiling, margin)?.into_iter().flat_map(Block::cells) {
            let is_lit = if min_cover.is_some() {
                let footprint = tiling.footprint(cell);
                rules.is_hit(cast.share_of_area(&footprint, footprint.area())?)
            } else {
                cast.reaches(tiling.center(cell))
            };
            if is_lit {
                cells.0.push(cell);
            }
        }
        cells.0.sort_unstable();
        Ok(cells)
    }
}

/// Blocks with every cell whose centre is within `margin` of the region. Halving leaves out the
/// empty ground in the box of a long ray, or between the parts of a union.
fn blocks_under(region: &Region, tiling: &Tiling, margin: f64) -> Result<SmallVec<[Block; 4]>> {
    let (mut blocks, mut budget) = (SmallVec::new(), Budget::new());
    if region.extent().is_empty() {
        return Ok(blocks);
    }
    let mut pending: SmallVec<[_; 4]> = smallvec![tiling.block(region.extent().grown(margin))?];
    while let Some(block) = pending.pop() {
        let ground = Bounds::spanning(tiling.center(block.first), tiling.center(block.last));
        match region.side_of(ground.grown(2.0 * tiling.size)) {
            Side::Outside => {}
            Side::Both if block.count() > SMALL_BLOCK => pending.extend(block.halves()),
            _ => {
                budget.spend(block.count())?;
                blocks.push(block);
            }
        }
    }
    Ok(blocks)
}
