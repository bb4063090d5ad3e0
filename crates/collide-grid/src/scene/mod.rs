//! A map with what stands on it.

mod cast;
mod cells;
mod cover;
mod distance;
mod hits;
mod links;
mod moves;
mod queries;
mod reachable;
mod saving;
mod sections;
mod sight;
mod store;
mod targets;
mod templates;
mod tokens;
mod view;
mod walls;

use std::collections::BTreeMap;

use collide_geometry::check;

pub use self::cover::MAX_COVER_PAIRS;
pub use self::hits::Hit;
use self::links::Links;
pub use self::moves::Move;
pub use self::sight::WallHit;
use self::store::Store;
use self::templates::PlacedTemplate;
use self::tokens::PlacedToken;
use crate::error::Result;
use crate::{Grid, Options, Settings, TemplateId, TokenId, Wall, WallId};

/// Tokens, templates and walls on a grid.
///
/// Every list is in the order in which its items were added. A call that is given the id of a
/// removed item, or of another scene's, fails with [`Error::NotInScene`](crate::Error::NotInScene).
/// A call that fails changes nothing.
#[derive(Clone, Debug)]
pub struct Scene {
    grid: Grid,
    pixels_per_unit: f64,
    settings: Settings,
    tokens: Store<TokenId, PlacedToken>,
    templates: Store<TemplateId, PlacedTemplate>,
    walls: Store<WallId, Wall>,
    /// Each token that an emanation starts from, with each template that has such an emanation.
    followers: Links,
    /// Each token that is a caster, with each template that it cast.
    casters: Links,
    /// Whether it has ever held a token whose cells count against the limit on cells.
    has_oversized_tokens: bool,
    /// Each user's targets. A user who has none is left out.
    targets: BTreeMap<String, Vec<TokenId>>,
}

impl Scene {
    /// An empty scene.
    pub fn new(grid: Grid) -> Self {
        Self {
            grid,
            pixels_per_unit: 1.0,
            settings: Settings::for_grid(grid),
            tokens: Store::new(),
            templates: Store::new(),
            walls: Store::new(),
            followers: Links::default(),
            casters: Links::default(),
            has_oversized_tokens: false,
            targets: BTreeMap::new(),
        }
    }

    /// Its grid.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The length of one of the game's units, such as a foot. At first 1. Elevations, heights,
    /// distances between tokens, budgets and costs are in units, and all else is in pixels.
    pub fn pixels_per_unit(&self) -> f64 {
        self.pixels_per_unit
    }

    /// Changes the length of a unit, which must be above 0.
    pub fn set_pixels_per_unit(&mut self, pixels_per_unit: f64) -> Result {
        self.pixels_per_unit = check::positive("pixels_per_unit", pixels_per_unit)?;
        Ok(())
    }

    /// What it uses for each option that a call leaves out.
    pub fn settings(&self) -> Settings {
        self.settings
    }

    /// Changes the settings that `options` gives, and keeps the rest. A tolerance outside 0 to 1
    /// is refused.
    pub fn update_settings(&mut self, options: Options) -> Result {
        self.settings = self.settings.with(options)?;
        Ok(())
    }
}
