//! What an LDtk project defines for all of its levels, ready to be looked up.

use std::collections::BTreeMap;
use std::sync::Arc;

use collide_world::DVec2;

use super::document;
use crate::Properties;
use crate::builder::Copies;
use crate::drawing::Drawing;
use crate::fault::Fault;
use crate::marks::Marks;
use crate::tile::{Piece, Tile};

/// What a new project starts with.
const USUAL_GRID_SIZE: u32 = 16;

/// Each list goes by uid.
pub(super) struct Definitions {
    pub tile_size: DVec2,
    pub layers: BTreeMap<i64, LayerDefinition>,
    pub tilesets: BTreeMap<i64, Tileset>,
    pub entity_tags: BTreeMap<i64, Vec<String>>,
}

#[derive(Default)]
pub(super) struct LayerDefinition {
    /// The names of an IntGrid's values.
    pub value_names: BTreeMap<u32, String>,
    /// Where a tile of another size sits in its cell, in fractions of both.
    pub tile_pivot: DVec2,
    pub has_parallax: bool,
}

pub(super) struct Tileset {
    tagged: BTreeMap<u32, Arc<Tile>>,
    plain: Arc<Tile>,
}

impl Definitions {
    pub fn new(
        stored: document::Definitions,
        default_grid_size: Option<u32>,
    ) -> Result<Self, Fault> {
        let mut copies = Copies::default();
        for tag in stored.tilesets.iter().flat_map(|tileset| tileset.enum_tags.iter().flatten()) {
            copies.count(tag.enum_value_id.len().saturating_mul(tag.tile_ids.len()))?;
        }
        let tags =
            |entity: document::EntityDefinition| (entity.uid, entity.tags.unwrap_or_default());
        Ok(Self {
            tile_size: DVec2::splat(default_grid_size.unwrap_or(USUAL_GRID_SIZE).into()),
            layers: stored.layers.into_iter().map(|layer| (layer.uid, layer.into())).collect(),
            tilesets: stored.tilesets.into_iter().map(|set| (set.uid, set.into())).collect(),
            entity_tags: stored.entities.into_iter().map(tags).collect(),
        })
    }
}

impl From<document::LayerDefinition> for LayerDefinition {
    fn from(stored: document::LayerDefinition) -> Self {
        let values = stored.int_grid_values.into_iter().zip(1..);
        let named =
            values.filter_map(|(one, place)| Some((one.value.unwrap_or(place), one.identifier?)));
        Self {
            value_names: named.collect(),
            tile_pivot: DVec2::new(stored.tile_pivot_x, stored.tile_pivot_y),
            has_parallax: stored.parallax_factor_x != 0.0 || stored.parallax_factor_y != 0.0,
        }
    }
}

impl From<document::Tileset> for Tileset {
    fn from(stored: document::Tileset) -> Self {
        let mut tags = BTreeMap::<u32, Vec<&str>>::new();
        for tag in stored.enum_tags.iter().flatten() {
            for &id in &tag.tile_ids {
                tags.entry(id).or_default().push(&tag.enum_value_id);
            }
        }
        let size = DVec2::splat(stored.tile_grid_size.into());
        let tile = |tags| {
            let whole =
                Piece { marks: Marks::default().named(tags), drawing: Drawing::rectangle(size) };
            Arc::new(Tile::new(String::new(), Properties::new(), size, vec![whole]))
        };
        let tagged = tags.into_iter().map(|(id, tags)| (id, tile(tags))).collect();
        Self { tagged, plain: Arc::new(Tile::plain(size)) }
    }
}

impl Tileset {
    pub fn tile(&self, id: u32) -> Arc<Tile> {
        self.tagged.get(&id).unwrap_or(&self.plain).clone()
    }
}
