//! The ground that a template covers at one elevation.
//!
//! For most that is the region which the scene keeps. A sphere narrows away from its height, and a
//! spread depends on the walls, so theirs are laid out in the call that asks.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Deref;
use std::rc::Rc;

use collide_geometry::Bounds;

use super::cast::Cast;
use crate::Shape;
use crate::error::Result;
use crate::region::{Blast, Region, Survey, section_radius};

/// Those that a call has laid out, by the bits of their distance from the template's height.
pub(super) type Sections = RefCell<BTreeMap<u64, Rc<Region>>>;

pub(super) enum Section<'a> {
    Kept(&'a Region),
    LaidOut(Rc<Region>),
}

impl Deref for Section<'_> {
    type Target = Region;

    #[inline]
    fn deref(&self) -> &Region {
        match self {
            Self::Kept(region) => region,
            Self::LaidOut(region) => region,
        }
    }
}

impl<'a> Cast<'a> {
    /// Whether an elevation is in the template's range.
    #[inline]
    pub fn spans(&self, elevation: f64) -> bool {
        let range = self.template.template().elevation;
        range.is_none_or(|(bottom, top)| (bottom..=top).contains(&elevation))
    }

    #[inline]
    pub fn spreads(&self) -> bool {
        self.rules.settings.blocked_by_walls && self.template.template().spread
    }

    /// What a token at an elevation meets, if anything.
    #[inline(always)]
    pub fn section(&self, elevation: f64) -> Result<Option<Section<'a>>> {
        if !self.spans(elevation) {
            return Ok(None);
        }
        if !self.template.template().sphere {
            return self.widest_section().map(Some);
        }
        let height = self.scene.height_of(self.template).unwrap_or(0.0);
        let rise = (elevation - height).abs() * self.scene.pixels_per_unit;
        let tiling = self.scene.grid.tiling().filter(|_| self.template.template().on_grid);
        self.laid_out(tiling.map_or(rise, |tiling| tiling.layers(rise) * tiling.size)).map(Some)
    }

    #[inline]
    pub fn widest_section(&self) -> Result<Section<'a>> {
        if self.spreads() { self.laid_out(0.0) } else { Ok(Section::Kept(self.region)) }
    }

    /// The section that is `rise` pixels above or below the template's height.
    #[cold]
    fn laid_out(&self, rise: f64) -> Result<Section<'a>> {
        let (scene, template) = (self.scene, self.template.template());
        if let Some(known) = self.sections.borrow().get(&rise.to_bits()) {
            return Ok(Section::LaidOut(known.clone()));
        }
        let stance = |id| Ok(scene.tokens.get(id)?.stance(self.rules.shapes));
        let mut region = match rise {
            0.0 => self.region.clone(),
            _ => Survey::new(&scene.grid, stance).at_rise(rise).region(template)?,
        };
        if let Shape::Circle { center, radius } = template.shape
            && self.spreads()
        {
            region = match (
                scene.grid.tiling().filter(|_| template.on_grid),
                section_radius(radius, rise),
            ) {
                (Some(tiling), _) => {
                    let farthest =
                        center.distance(self.template.origin()) + 2.0 * (radius + tiling.size);
                    region.spread_on_grid(tiling, center, &self.blast(radius, farthest))?
                }
                (None, Some(radius)) => region.spread(self.blast(radius, radius))?,
                (None, None) => region,
            };
        }
        let region = Rc::new(region);
        self.sections.borrow_mut().insert(rise.to_bits(), region.clone());
        Ok(Section::LaidOut(region))
    }

    /// A blast from the template's origin, among the walls up to `farthest` from there.
    fn blast(&self, radius: f64, farthest: f64) -> Blast {
        let (origin, height) =
            (self.scene.start_of(self.template), self.scene.height_of(self.template));
        let near = Bounds::from(origin.point).grown(farthest);
        let walls = self.scene.barriers_in(near, self.rules.settings.wall_kind);
        let walls =
            walls.filter(|wall| wall.stands_at(height) && wall.is_within(farthest, origin.point));
        Blast::new(origin, radius, walls)
    }
}
