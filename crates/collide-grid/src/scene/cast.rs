//! One template in one call: how much of a token or a cell it covers, and whether that hits.

use std::cell::OnceCell;

use collide_areas::{Figure, Footprint, Side};
use collide_geometry::DVec2;

use super::Scene;
use super::sections::Sections;
use super::templates::PlacedTemplate;
use super::tokens::{PlacedToken, ShapeRule};
use super::view::View;
use crate::error::Result;
use crate::grid::{Budget, Stance};
use crate::region::{EXACT, Region, THROUGH_POLYGONS};
use crate::{CollisionMethod, Options, Settings};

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

    /// Whether a token that the call does not name counts.
    #[inline]
    pub fn heeds_token(&self, token: &PlacedToken) -> bool {
        self.settings.include_hidden || !token.token().hidden
    }

    /// Whether a template that the call does not name counts.
    #[inline]
    pub fn heeds_template(&self, template: &PlacedTemplate) -> bool {
        self.settings.include_hidden || !template.template().hidden
    }
}

/// Its view and its sections are worked out once, and only if something lies in the template.
pub(super) struct Cast<'a> {
    pub scene: &'a Scene,
    pub template: &'a PlacedTemplate,
    pub rules: Rules,
    /// The template on open ground, at its widest.
    pub region: &'a Region,
    pub sections: Sections,
    view: OnceCell<Option<View<'a>>>,
}

impl Scene {
    #[inline]
    pub(super) fn rules(&self, options: Options) -> Result<Rules> {
        let settings = self.settings.with(options)?;
        Ok(Rules { settings, shapes: self.shape_rule(options.token_collision_shape) })
    }

    #[inline]
    pub(super) fn cast<'a>(&'a self, template: &'a PlacedTemplate, rules: Rules) -> Cast<'a> {
        let (region, sections) = (self.region(template, rules.shapes), Sections::default());
        Cast { scene: self, template, rules, region, sections, view: OnceCell::new() }
    }
}

impl<'a> Cast<'a> {
    #[inline(always)]
    pub fn ratio(&self, token: &PlacedToken) -> Result<f64> {
        let Some(section) = self.section(token.elevation)? else { return Ok(0.0) };
        let stance = token.stance(self.rules.shapes);
        let shape = &stance.shape;
        match self.rules.settings.collision_method {
            CollisionMethod::Center => Ok(f64::from(self.reaches(&section, shape.center()))),
            CollisionMethod::GridSpaces => self.share_of_cells(&section, &stance),
            CollisionMethod::Area => {
                let whole = match self.rules.settings.consider_template_ratio {
                    true => shape.area().min(self.region.area()?),
                    false => shape.area(),
                };
                self.share_of_area(&section, shape, whole)
            }
        }
    }

    /// Charges for the cells that [`ratio`](Self::ratio) would visit, without visiting them.
    pub fn charge(&self, token: &PlacedToken, budget: &mut Budget) -> Result {
        let stance = token.stance(self.rules.shapes);
        match self.scene.grid.tiling() {
            Some(tiling) if self.spans(token.elevation) && !misses_cells(self.region, &stance) => {
                budget.spend_on_token(tiling.block(stance.extent(Some(tiling)))?.count())
            }
            _ => Ok(()),
        }
    }

    /// Whether a point is in a section of the template, and in its line of effect.
    #[inline]
    pub fn reaches(&self, section: &Region, point: DVec2) -> bool {
        section.contains(point) && self.view().is_none_or(|view| view.reaches(point))
    }

    fn share_of_cells(&self, section: &Region, token: &Stance) -> Result<f64> {
        let Some(tiling) = self.scene.grid.tiling() else { return Ok(0.0) };
        if misses_cells(section, token) {
            return Ok(0.0);
        }
        let (mut occupied, mut reached) = (0_u32, 0_u32);
        token.for_each_center(tiling, |center| {
            occupied += 1;
            reached += u32::from(self.reaches(section, center));
        })?;
        Ok(f64::from(reached) / f64::from(occupied.max(1)))
    }

    /// The area of `footprint` that a section reaches, as a fraction of `whole`.
    #[inline(always)]
    pub fn share_of_area(
        &self,
        section: &Region,
        footprint: &Footprint,
        whole: f64,
    ) -> Result<f64> {
        if whole <= 0.0 {
            return Ok(0.0);
        }
        let covered = match section.glance_at(footprint) {
            Side::Outside => return Ok(0.0),
            Side::Inside => footprint.area(),
            Side::Both => section.overlap(footprint)?,
        };
        let share = snapped(covered / whole, section.precision());
        if share > 0.0
            && let Some(mask) = self.mask()
            && let Some(reached) = cut_by_walls(section, footprint, covered, mask)?
        {
            return Ok(snapped(reached / whole, THROUGH_POLYGONS).min(share));
        }
        Ok(share)
    }

    /// `None` if no wall casts a shadow. A template that spreads has its walls in its sections.
    #[inline]
    fn view(&self) -> Option<&View<'a>> {
        if !self.rules.settings.blocked_by_walls || self.spreads() {
            return None;
        }
        self.view.get_or_init(|| View::new(self)).as_ref()
    }

    /// All that is in line of effect, if walls matter.
    #[inline]
    pub fn mask(&self) -> Option<&Figure> {
        self.view().map(View::mask)
    }
}

/// Whether it is plain at once that no cell of a token is reached.
#[inline]
fn misses_cells(region: &Region, token: &Stance) -> bool {
    token.footprint == crate::Footprint::Centers && region.glance_at(&token.shape) == Side::Outside
}

/// What is left of the `covered` area, or `None` if no shadow falls on the footprint.
/// Polygons are needed only where the edges of the template and of a shadow both cross it.
fn cut_by_walls(
    section: &Region,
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
        Some(section.masked_overlap(footprint, mask)?)
    })
}

/// Rounding must not make touching a hit, or keep a covered token from a tolerance of 1.
#[inline]
fn snapped(ratio: f64, precision: f64) -> f64 {
    let ratio = if ratio > precision { ratio } else { 0.0 };
    if ratio >= 1.0 - precision { 1.0 } else { ratio }
}
