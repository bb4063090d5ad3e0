//! The cells to highlight under a template.

use collide_areas::Side;
use collide_geometry::{Bounds, Rect};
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
        self.cells_in(template, min_cover, None, options)
    }

    /// As [`cells`](Self::cells), for those with their centre in `view` and perhaps a few just outside
    /// it. Only these count against the limit, so the template may be of any size.
    #[doc(hidden)]
    pub fn cells_in(
        &self,
        template: TemplateId,
        min_cover: Option<f64>,
        view: Option<Rect>,
        options: Options,
    ) -> Result<List<Cell>> {
        let mut rules = self.rules(options)?;
        rules.settings.tolerance = fraction("min_cover", min_cover.unwrap_or(0.0))?;
        let cast = self.cast(self.templates.get(template)?, rules);
        let mut cells = List::default();
        let Some(tiling) = self.grid.tiling() else { return Ok(cells) };
        let margin = if min_cover.is_some() { tiling.reach() } else { 0.0 };
        let extent = cast.region.extent().grown(margin);
        let extent = view.map_or(extent, |view| extent.intersection(view.into()));
        let blocks = blocks_under(cast.region, tiling, extent)?;
        let section = cast.widest_section()?;
        for cell in blocks.into_iter().flat_map(Block::cells) {
            let is_lit = if min_cover.is_some() {
                let footprint = tiling.footprint(cell);
                rules.is_hit(cast.share_of_area(&section, &footprint, footprint.area())?)
            } else {
                cast.reaches(&section, tiling.center(cell))
            };
            if is_lit {
                cells.try_push(cell)?;
            }
        }
        cells.0.sort_unstable();
        Ok(cells)
    }
}

/// Blocks with every cell that is near the region and has its centre in `extent`. Halving leaves
/// out the empty ground in the box of a long ray, or between the parts of a union.
fn blocks_under(region: &Region, tiling: &Tiling, extent: Bounds) -> Result<SmallVec<[Block; 4]>> {
    let (mut blocks, mut budget) = (SmallVec::new(), Budget::new());
    if region.extent().is_empty() || extent.is_empty() {
        return Ok(blocks);
    }
    let mut pending: SmallVec<[_; 4]> = smallvec![tiling.block(extent)?];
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
