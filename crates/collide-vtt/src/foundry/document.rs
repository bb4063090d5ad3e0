//! The top of a Foundry scene's JSON. Here and in its items, a field that is null counts as left out.

use collide_files::List;
use serde::Deserialize;

use super::loose::Loose;
use super::regions::StoredRegion;
use super::templates::StoredTemplate;
use super::tokens::StoredToken;
use super::walls::StoredWall;
use crate::uvtt::{Map, Point, Portal, Resolution};

/// One of Foundry's numbered choices. JavaScript does not tell 1 from 1.0.
pub(super) type Code = f64;

/// `R` is what is read of each region.
#[derive(Deserialize)]
pub(crate) struct Document<R = StoredRegion> {
    /// Before v10 it is the size alone, beside `gridType` and `gridDistance`.
    pub grid: Option<Loose<StoredGrid>>,
    #[serde(rename = "gridType")]
    pub(super) grid_type: Option<Code>,
    #[serde(rename = "gridDistance")]
    pub(super) grid_distance: Option<f64>,
    pub(super) flags: Option<Flags>,
    pub(super) levels: List<Level>,
    #[serde(rename = "initialLevel")]
    pub(super) initial_level: Option<String>,
    pub(super) tokens: List<StoredToken>,
    pub(super) templates: List<StoredTemplate>,
    pub(super) walls: List<StoredWall>,
    pub(super) regions: List<R>,

    // A Universal VTT map's fields, since the format is only known once the stream has been read.
    pub resolution: Option<Resolution>,
    line_of_sight: List<List<Point>>,
    objects_line_of_sight: List<List<Point>>,
    portals: List<Portal>,
}

impl<R> Document<R> {
    pub fn into_map(self) -> Option<Map> {
        let Self { resolution, line_of_sight, objects_line_of_sight, portals, .. } = self;
        Some(Map { resolution: resolution?, line_of_sight, objects_line_of_sight, portals })
    }

    /// The id and the name of each level.
    pub(super) fn levels(&self) -> Vec<(&str, &str)> {
        fn or_empty(text: &Option<String>) -> &str {
            text.as_deref().unwrap_or_default()
        }
        self.levels.iter().map(|level| (or_empty(&level.id), or_empty(&level.name))).collect()
    }
}

#[derive(Deserialize)]
pub(crate) struct StoredGrid {
    #[serde(rename = "type")]
    pub(super) kind: Option<Code>,
    pub(super) size: f64,
    pub(super) distance: Option<f64>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(super) struct Flags {
    #[serde(default)]
    pub core: Option<CoreFlags>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
pub(super) struct CoreFlags {
    #[serde(default)]
    pub legacy_hex: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "a level")]
pub(super) struct Level {
    #[serde(rename = "_id")]
    id: Option<String>,
    name: Option<String>,
}
