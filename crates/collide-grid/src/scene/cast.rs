//! One template in one call: how much of a token or a cell it covers, and whether that hits.

use std::cell::OnceCell;

use collide_areas::{Figure, Footprint, Side, Sight};
use collide_geometry::DVec2;

use super::Scene;
use super::templates::PlacedTemplate;
use super::tokens::{PlacedToken, ShapeRule};
use crate::error::Result;
use crate::grid::Budget;
use crate::region::{EXACT, Region, THROUGH_POLYGONS};
use crate::{CollisionMethod, Options, Settings};

/// A token of up to this many cells is not counted against the limit on cells, which is there to
/// stop a mistake of units and not a large battle.
const ORDINARY_CELLS: u64 = 64;

/// A call's options, with the scene's settings for those that it left out.
#[derive(Clone, Copy)]
pub(super) struct Rules {
    pub settings: Settings,
    pub shapes: ShapeRule,
}

impl Rules {
    #[inline]
    pub fn is_hit(&self, ratio: f64) -> bool {
        ratio > 0.0 && ratio >= self.settings.tolerance - EXACT
    }
}

pub(super) struct Cast<'a> {
    scene: &'a Scene,
    template: &'a PlacedTemplate,
    rules: Rules,
    pub region: &'a Region,
    // Both are worked out once, and only if something lies in the template.
    sight: OnceCell<Option<Sight>>,
    mask: OnceCell<Figure>,
}

impl Scene {
    #[inline]
    pub(super) fn rules(&self, options: Options) -> Result<Rules> {
        let settings = self.settings.with(options)?;
        Ok(Rules { settings, shapes: self.shape_rule(options.token_collision_shape) })
    }

    #[inline]
    pub(super) fn cast<'a>(&'a self, template: &'a PlacedTemplate, rules: Rules) -> Cast<'a> {
        let (sight, mask) = (OnceCell::new(), OnceCell::new());
        Cast { scene: self, template, rules, region: template.region(rules.shapes), sight, mask }
    }
}

impl Cast<'_> {
    #[inline]
    pub fn ratio(&self, token: &PlacedToken, budget: &mut Budget) -> Result<f64> {
        let heights = self.template.template().elevation;
        if heights.is_some_and(|(bottom, top)| !(bottom..=top).contains(&token.elevation)) {
            return Ok(0.0);
        }
        let footprint = token.footprint(self.rules.shapes);
        match self.rules.settings.collision_method {
            CollisionMethod::Center => Ok(f64::from(self.reaches(footprint.center()))),
            CollisionMethod::GridSpaces => self.share_of_cells(&footprint, budget),
            CollisionMethod::Area if self.rules.settings.consider_template_ratio => {
                self.share_of_area(&footprint, footprint.area().min(self.region.area()?))
            }
            CollisionMethod::Area => self.share_of_area(&footprint, footprint.area()),
        }
    }

    /// Whether a point is in the template, and in its line of effect.
    #[inline]
    pub fn reaches(&self, point: DVec2) -> bool {
        self.region.contains(point) && self.sight().is_none_or(|sight| sight.reaches(point))
    }

    fn share_of_cells(&self, token: &Footprint, budget: &mut Budget) -> Result<f64> {
        let Some(tiling) = self.scene.grid.tiling() else { return Ok(0.0) };
        if self.region.glance_at(token) == Side::Outside {
            return Ok(0.0);
        }
        let block = tiling.block(token.extent())?;
        if block.count() > ORDINARY_CELLS {
            budget.spend(block.count())?;
        }
        let (mut occupied, mut reached) = (0_u32, 0_u32);
        block.cells().map(|cell| tiling.center(cell)).for_each(|center| {
            if token.contains(center) {
                occupied += 1;
                reached += u32::from(self.reaches(center));
            }
        });
        Ok(f64::from(reached) / f64::from(occupied.max(1)))
    }

    /// The area of `footprint` that is reached, as a fraction of `whole`.
    #[inline]
    pub fn share_of_area(&self, footprint: &Footprint, whole: f64) -> Result<f64> {
        if whole <= 0.0 {
            return Ok(0.0);
        }
        let covered = match self.region.glance_at(footprint) {
            Side::Outside => return Ok(0.0),
            Side::Inside => footprint.area(),
            Side::Both => self.region.overlap(footprint)?,
        };
        let share = snapped(covered / whole, self.region.precision());
        if share > 0.0
            && let Some(mask) = self.mask()
            && let Some(reached) = self.cut_by_walls(footprint, covered, mask)?
        {
            return Ok(snapped(reached / whole, THROUGH_POLYGONS).min(share));
        }
        Ok(share)
    }

    /// What is left of the `covered` area, or `None` if no shadow falls on the footprint.
    /// Polygons are needed only where the edges of the template and of a shadow both cross it.
    fn cut_by_walls(
        &self,
        footprint: &Footprint,
        covered: f64,
        mask: &Figure,
    ) -> Result<Option<f64>> {
        let (seen, negligible) = (mask.overlap(footprint), EXACT * covered);
        Ok(if footprint.area() - seen <= negligible {
            None
        } else if seen <= negligible || footprint.area() - covered <= negligible {
            Some(seen)
        } else {
            Some(self.region.masked_overlap(footprint, mask)?)
        })
    }

    #[inline]
    fn sight(&self) -> Option<&Sight> {
        if !self.rules.settings.blocked_by_walls {
            return None;
        }
        let look = || self.scene.sight(self.template.origin(), self.region.extent());
        self.sight.get_or_init(look).as_ref()
    }

    /// All that is in line of effect, if walls matter.
    #[inline]
    pub fn mask(&self) -> Option<&Figure> {
        let sight = self.sight()?;
        Some(self.mask.get_or_init(|| sight.figure()))
    }
}

/// Rounding must not make touching a hit, or keep a covered token from a tolerance of 1.
#[inline]
fn snapped(ratio: f64, precision: f64) -> f64 {
    let ratio = if ratio > precision { ratio } else { 0.0 };
    if ratio >= 1.0 - precision { 1.0 } else { ratio }
}
