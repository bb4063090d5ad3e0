//! What one call added to a world, and where each obstacle came from.

use std::collections::BTreeMap;

use collide_world::{Id, Item, World};

use crate::tile::Tile;
use crate::{Object, Properties};

/// What [`Level::add_to`](crate::Level::add_to) added. It does not need the level any more.
#[derive(Clone, Debug)]
pub struct Added {
    /// The tile layers.
    pub tiles: Vec<Id>,
    /// The bodies: objects, and the tiles that a tile layer cannot hold.
    pub bodies: Vec<Id>,
    /// A sentence for each piece that was left out or simplified, and for each of the caller's
    /// selectors that matched nothing.
    pub skipped: Vec<String>,
    /// How many pieces each selector matched, if any.
    pub counts: BTreeMap<String, u64>,
    pub(super) sources: Vec<Source>,
    pub(super) origins: BTreeMap<Id, Origin>,
}

/// Indices into the sources.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Body(usize),
    /// One for each value from 1 on.
    Tiles(Vec<usize>),
}

/// The object or the cell that an obstacle was made from.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Source {
    /// An object's index in [`Level::objects`](crate::Level::objects), or `None` for a cell.
    pub object: Option<usize>,
    /// The object's name. A cell has none.
    pub name: String,
    /// The class of the object or the tile, or the name of an IntGrid value.
    #[doc(alias = "type")]
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// The properties of the object or the tile.
    pub properties: Properties,
}

impl Source {
    pub(super) fn of_object(object: &Object, index: usize) -> Self {
        Self {
            object: Some(index),
            name: object.name.clone(),
            class: object.class.clone(),
            layer: object.layer.clone(),
            properties: object.properties.clone(),
        }
    }

    pub(super) fn of_cell(tile: &Tile, layer: &str) -> Self {
        let (class, properties) = (tile.class.clone(), tile.properties.clone());
        Self { object: None, name: String::new(), class, layer: layer.into(), properties }
    }
}

impl Added {
    /// Where an obstacle came from, or `None` if this call did not add it. A tile goes by the value
    /// that it was reported with, so both a tile and a body can be traced after their removal.
    pub fn source(&self, obstacle: impl Into<Item>) -> Option<&Source> {
        let Item { id, cell, .. } = obstacle.into();
        let index = match (self.origins.get(&id)?, cell) {
            (Origin::Body(index), None) => index,
            (Origin::Tiles(by_value), Some(cell)) => {
                by_value.get(usize::from(cell.value).checked_sub(1)?)?
            }
            _ => return None,
        };
        Some(&self.sources[*index])
    }

    /// Removes what is left of it from the world that it was added to.
    pub fn remove<T>(&self, world: &mut World<T>) {
        for &id in self.tiles.iter().chain(&self.bodies) {
            // The only error is for one that the game has removed already.
            world.remove(id).ok();
        }
    }
}
