//! Reads one layer of an LDtk level: an IntGrid, tiles or entities.

use std::iter::once;
use std::sync::Arc;

use collide_geometry::check;
use collide_world::DVec2;
use glam::DAffine2;

use super::definitions::{Definitions, LayerDefinition, Tileset};
use super::document::{self, Entity, Layer};
use super::{TOO_OLD, properties};
use crate::builder::{Builder, Draft};
use crate::drawing::Drawing;
use crate::fault::Fault;
use crate::grid::{Cells, Grid, Stamp};
use crate::level::Scope;
use crate::marks::Marks;
use crate::tile::{Flips, Tile};
use crate::{LayerKind, Properties, Value};

pub(super) fn add(
    layer: Layer,
    definitions: &Definitions,
    builder: &mut Builder,
) -> Result<(), Fault> {
    let undefined = LayerDefinition::default();
    let definition = definitions.layers.get(&layer.layer_def_uid).unwrap_or(&undefined);
    let tileset = layer.tileset_uid.and_then(|uid| definitions.tilesets.get(&uid));
    let cell = DVec2::splat(check::positive("__gridSize", layer.grid_size.into())?);
    let tiles = |stored: &Option<Vec<_>>| {
        tile_grid(stored.as_deref().unwrap_or_default(), tileset, definition.tile_pivot, cell)
    };
    let name = &layer.identifier;
    let (kind, grid) = match layer.kind.as_str() {
        "Entities" => (LayerKind::Objects, None),
        "IntGrid" => (LayerKind::IntGrid, Some(int_grid(&layer, definition, cell)?)),
        "Tiles" => (LayerKind::Tiles, Some(tiles(&layer.grid_tiles)?)),
        "AutoLayer" => (LayerKind::Tiles, Some(tiles(&layer.auto_layer_tiles)?)),
        _ => {
            builder.level.skipped.push(format!("layer {name:?} was left out: its type is unknown"));
            return Ok(());
        }
    };
    let scope = Scope {
        marks: Marks::default().named([name]),
        offset: DVec2::new(layer.offset_x, layer.offset_y),
        has_parallax: definition.has_parallax,
    };
    builder.add_layer(name, kind, Properties::new(), scope, grid)?;
    for (index, mut entity) in layer.entity_instances.into_iter().flatten().enumerate() {
        // Before 1.0 only the definition has the tags.
        if entity.tags.is_none() {
            entity.tags = entity.def_uid.and_then(|uid| definitions.entity_tags.get(&uid)).cloned();
            builder.copies.count(Marks::default().named(entity.tags.iter().flatten()).bytes())?;
        }
        builder
            .add_object(draft(entity))
            .map_err(|fault| fault.at(format_args!("entity {index}")))?;
    }
    Ok(())
}

fn int_grid(layer: &Layer, definition: &LayerDefinition, cell: DVec2) -> Result<Grid, Fault> {
    let values =
        layer.int_grid_csv.as_ref().ok_or_else(|| Fault::new(TOO_OLD).at("no intGridCsv"))?;
    let mut cells = Cells::default();
    cells.add_chunk(DVec2::ZERO, [layer.columns, layer.rows], values.iter().copied().map(Ok))?;
    Ok(cells.into_grid(cell, |number| {
        let name = definition.value_names.get(&number).cloned().unwrap_or_default();
        let tile = Arc::new(Tile::new(name, Properties::new(), cell, Vec::new()));
        (number != 0).then_some(Stamp { tile, number, transform: DAffine2::IDENTITY })
    }))
}

/// A tile belongs to the cell that its corner is in, and keeps the rest of its position as a shift.
fn tile_grid(
    tiles: &[document::Tile],
    tileset: Option<&Tileset>,
    pivot: DVec2,
    cell: DVec2,
) -> Result<Grid, Fault> {
    let mut cells = Cells::default();
    for tile in tiles {
        let px = DVec2::from(tile.px.map(f64::from));
        let shift = px.rem_euclid(cell).to_array().map(|pixels| pixels as u32);
        cells.add_chunk(px.div_euclid(cell), [1, 1], once(Ok((tile.id, tile.flips, shift))))?;
    }
    Ok(cells.into_grid(cell, |(number, flips, shift): (u32, u8, [u32; 2])| {
        let tile = tileset.map_or_else(|| Arc::new(Tile::plain(cell)), |set| set.tile(number));
        let corner = DVec2::from(shift.map(f64::from)) + pivot * (cell - tile.size);
        let flips = Flips { x: flips & 1 != 0, y: flips & 2 != 0, diagonal: false };
        let transform = flips.place(tile.size, DVec2::ONE, corner + tile.size / 2.0);
        Some(Stamp { tile, number, transform })
    }))
}

fn draft(entity: Entity) -> Draft {
    let (anchor, size) = (DVec2::from(entity.px), DVec2::new(entity.width, entity.height));
    let corner = anchor - DVec2::from(entity.pivot) * size;
    Draft {
        id: entity.iid.map_or(Value::Null, Value::Text),
        name: entity.identifier.clone(),
        class: entity.identifier,
        properties: properties(entity.field_instances),
        tags: entity.tags.unwrap_or_default(),
        anchor,
        drawing: Drawing::rectangle(size).transformed(DAffine2::from_translation(corner)),
        tile: None,
    }
}
