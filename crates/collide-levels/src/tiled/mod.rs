//! Reads a Tiled map.

mod data;
mod document;
mod element;
mod object;
mod references;
mod tileset;
mod xml;

use std::collections::BTreeSet;
use std::path::Path;

use collide_geometry::check;
use collide_world::DVec2;

use self::document::{Data, Layer, Map};
use self::references::References;
use self::tileset::{Gid, Tilesets};
use crate::builder::{Builder, View, check_cell_count};
use crate::fault::{Fault, listed};
use crate::files::Files;
use crate::grid::{Cells, Grid};
use crate::level::Scope;
use crate::{LayerKind, Level};

pub(crate) fn read(
    text: &str,
    name: String,
    path: &Path,
    files: &mut Files<'_>,
    view: View,
) -> Result<Level, Fault> {
    let map: Map = references::parse(text, path)?;
    if let Some(orientation) = map.orientation.filter(|name| name != "orthogonal") {
        return Err(Fault::new(format_args!(
            "its orientation is {orientation}, but only the cells of an orthogonal map are boxes"
        )));
    }
    let size = [map.width, map.height];
    let cell = DVec2::new(
        check::positive("tilewidth", map.tilewidth)?,
        check::positive("tileheight", map.tileheight)?,
    );
    check_cell_count(chunk_sizes(&map.layers, size))?;

    let mut builder =
        Builder::new(name, DVec2::from(size.map(f64::from)) * cell, cell, None, view)?;
    builder.level.properties = map.properties.0;
    let mut references = References::new(path, files, builder);
    let tilesets = references.tilesets(map.tilesets.unwrap_or_default())?;
    let mut reader = Reader { references, tilesets, size, cell };
    reader.add_layers(map.layers, &Scope::default())?;
    Ok(reader.references.builder.level)
}

/// The columns and the rows that each tile layer or chunk states.
fn chunk_sizes(layers: &[Layer], map_size: [u32; 2]) -> Vec<[u32; 2]> {
    let of_layer = |layer: &Layer| match (layer.kind.as_str(), layer.chunks()) {
        ("tilelayer", Some(chunks)) => chunks.iter().map(|one| [one.width, one.height]).collect(),
        ("tilelayer", None) => vec![size_of_layer(layer, map_size)],
        _ => chunk_sizes(layer.layers.as_deref().unwrap_or_default(), map_size),
    };
    layers.iter().flat_map(of_layer).collect()
}

fn size_of_layer(layer: &Layer, [columns, rows]: [u32; 2]) -> [u32; 2] {
    [layer.width.unwrap_or(columns), layer.height.unwrap_or(rows)]
}

struct Reader<'a, 'f> {
    references: References<'a, 'f>,
    tilesets: Tilesets,
    /// The map's columns and rows.
    size: [u32; 2],
    /// The size of a cell.
    cell: DVec2,
}

impl Reader<'_, '_> {
    fn add_layers(&mut self, layers: Vec<Layer>, outer: &Scope) -> Result<(), Fault> {
        layers.into_iter().try_for_each(|mut layer| {
            let name = layer.name.take().unwrap_or_default();
            self.add_layer(&name, layer, outer)
                .map_err(|fault| fault.at(format_args!("layer {name:?}")))
        })
    }

    fn add_layer(&mut self, name: &str, layer: Layer, outer: &Scope) -> Result<(), Fault> {
        self.references.builder.copies.count(outer.marks.bytes())?;
        let marks = outer.marks.clone().named([name]).named(&layer.class);
        let parallax = [layer.parallaxx, layer.parallaxy];
        let mut scope = Scope {
            marks: marks.with(&layer.properties.0),
            offset: outer.offset + vector(layer.offsetx, layer.offsety),
            has_parallax: outer.has_parallax || parallax.iter().flatten().any(|&by| by != 1.0),
        };
        let (kind, grid) = match layer.kind.as_str() {
            "group" => return self.add_layers(layer.layers.unwrap_or_default(), &scope),
            "objectgroup" => (LayerKind::Objects, None),
            "tilelayer" => {
                scope.offset += vector(layer.x, layer.y) * self.cell;
                (LayerKind::Tiles, Some(self.grid(name, &layer)?))
            }
            other => {
                let why =
                    if other == "imagelayer" { "it is an image" } else { "its type is unknown" };
                self.skip(format!("layer {name:?} was left out: {why}"));
                return Ok(());
            }
        };
        self.references.builder.add_layer(name, kind, layer.properties.0, scope, grid)?;
        layer.objects.into_iter().flatten().zip(1..).try_for_each(|(object, number)| {
            let id = object.id.unwrap_or(number);
            self.add_object(name, id, object).map_err(|fault| fault.at(format_args!("object {id}")))
        })
    }

    fn add_object(&mut self, layer: &str, id: i64, stored: document::Object) -> Result<(), Fault> {
        let object = self.references.object(stored, &self.tilesets)?;
        if let Some(gid) = object.unknown_gid() {
            self.skip(format!(
                "object {id} of layer {layer:?} was read as a plain box: no tileset has its gid {gid}"
            ));
        }
        self.references.builder.add_object(object.into_draft())
    }

    fn grid(&mut self, name: &str, layer: &Layer) -> Result<Grid, Fault> {
        let compression = layer.compression.as_deref().unwrap_or_default();
        let mut cells = Cells::default();
        if let Some(chunks) = layer.chunks() {
            for document::Chunk { x, y, width, height, data } in chunks {
                let first = DVec2::new(f64::from(*x), f64::from(*y));
                data::add_chunk(&mut cells, first, [*width, *height], data, compression)
                    .map_err(|fault| fault.at(format_args!("the chunk at {x}, {y}")))?;
            }
        } else {
            let (size, nothing) = (size_of_layer(layer, self.size), Data::Gids(Vec::new()));
            let data = layer.data.as_ref().unwrap_or(&nothing);
            data::add_chunk(&mut cells, DVec2::ZERO, size, data, compression)?;
        }

        let mut unknown = BTreeSet::new();
        let grid = cells.into_grid(self.cell, |gid| {
            let gid = Some(Gid(gid)).filter(|gid| gid.number() != 0)?;
            let image = self.tilesets.find(gid);
            unknown.extend(image.is_none().then_some(gid.number()));
            Some(image?.in_cell(self.cell))
        });
        if !unknown.is_empty() {
            let gids = listed(unknown.iter(), 10);
            self.skip(format!(
                "cells of layer {name:?} were left empty: no tileset has gid {gids}"
            ));
        }
        Ok(grid)
    }

    fn skip(&mut self, sentence: String) {
        self.references.builder.level.skipped.push(sentence);
    }
}

fn vector(x: Option<f64>, y: Option<f64>) -> DVec2 {
    DVec2::new(x.unwrap_or(0.0), y.unwrap_or(0.0))
}
