//! A tile layer as a world holds it.

use std::ops::Range;

use collide_broadphase::Slot;
use collide_geometry::sweep::F64x2;
use collide_geometry::{Bounds, check};

use crate::body::Traits;
use crate::item::Order;
use crate::narrow_phase::Collider;
use crate::search::{Candidate, rounding_margin};
use crate::tile_search::Ruler;
use crate::{DVec2, Error, Placed, Rect, Shape, TileLayer, WorldOptions};

/// A layer that has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub layer: TileLayer,
    /// Covers every tile, however its position was rounded.
    pub bounds: Bounds,
    pub ruler: Ruler,
    /// By value. An entry's own `value` is 0 unless `kinds` lists it.
    traits: [Traits; 256],
    /// By value, at the size of a tile. It ends with the last value that has one.
    shapes: Vec<Option<Shape>>,
}

impl Tiles {
    pub fn new(layer: TileLayer, world: &WorldOptions) -> Result<Self, Error> {
        let TileLayer { rows, columns, tile_size, origin, .. } = layer;
        if layer.cells.len() != TileLayer::cell_count(rows, columns)? {
            return Err(Error::CellCount { rows, columns, count: layer.cells.len() });
        }
        check::positive("tile_size.x", tile_size.x)?;
        check::positive("tile_size.y", tile_size.y)?;
        layer.check_origin(origin)?;

        let (mut traits, mut shapes) = ([Traits::NONE; 256], Vec::new());
        for &(value, kind) in &layer.kinds {
            if value == 0 {
                return Err(Error::KindOfEmptyCell);
            }
            traits[usize::from(value)] = Traits::new(kind.options(), world)?.with_value(value);
        }
        for &(value, ref outline) in &layer.shapes {
            let place = usize::from(value);
            let shape = match traits[place].value {
                0 => Err("kinds does not list that value".into()),
                _ => tile_shape(outline, tile_size),
            };
            shapes.resize(shapes.len().max(place + 1), None);
            shapes[place] = Some(shape.map_err(|cause| Error::TileShape { value, cause })?);
            traits[place] = traits[place].shaped(true);
        }
        let (bounds, ruler) = measure(&layer);
        let tiles = Self { layer, bounds, ruler, traits, shapes };
        tiles.check_block(&(0..rows as u32), &(0..columns as u32), &tiles.layer.cells)?;
        Ok(tiles)
    }

    pub fn set_origin(&mut self, origin: DVec2) {
        self.layer.origin = origin;
        (self.bounds, self.ruler) = measure(&self.layer);
    }

    /// Refuses a block that is not within the layer, and values that do not fit it.
    pub fn check_block(
        &self,
        rows: &Range<u32>,
        columns: &Range<u32>,
        values: &[u8],
    ) -> Result<(), Error> {
        if !rows.is_empty() && !columns.is_empty() {
            self.place(rows.end - 1, columns.end - 1)?;
        }
        let (height, width, count) = (rows.len(), columns.len(), values.len());
        if count != height * width {
            return Err(Error::BlockCount { rows: height, columns: width, count });
        }
        match values.iter().position(|&value| self.traits[usize::from(value)].value != value) {
            None => Ok(()),
            Some(place) => Err(Error::UnlistedValue {
                row: rows.start + (place / width) as u32,
                column: columns.start + (place % width) as u32,
                value: values[place],
            }),
        }
    }

    pub fn has_sensors(&self) -> bool {
        self.layer.kinds.iter().any(|(_, kind)| kind.sensor)
    }

    /// A cell's place in `cells`.
    pub fn place(&self, row: u32, column: u32) -> Result<usize, Error> {
        let (rows, columns) = (self.layer.rows as u32, self.layer.columns as u32);
        if row >= rows || column >= columns {
            return Err(Error::CellOutside { row, column, rows, columns });
        }
        Ok((row * columns + column) as usize)
    }

    /// The tile with `value` in a cell. Its rectangle is the whole cell, whatever its shape.
    #[inline]
    pub fn tile(&self, slot: Slot, order: Order, value: u8) -> Candidate {
        let position = self.position_of(order, self.layer.origin);
        let rect = Rect::from_pos_size(position, self.layer.tile_size);
        Candidate { rect, order, slot, traits: self.traits[usize::from(value)] }
    }

    /// The low corner of a cell, if the layer were at `origin`.
    #[inline]
    pub fn position_of(&self, Order { row, column, .. }: Order, origin: DVec2) -> DVec2 {
        let cell = DVec2::new((column as i32).into(), (row as i32).into());
        (F64x2::from(cell) * self.layer.tile_size + origin).into()
    }

    pub fn placed(&self, tile: &Candidate) -> Placed<'_> {
        match self.shapes.get(usize::from(tile.traits.value)) {
            Some(Some(shape)) => shape.at(tile.rect.pos()),
            _ => tile.rect.into(),
        }
    }

    pub fn collider(&self, tile: &Candidate) -> Collider<'_> {
        Collider { candidate: *tile, placed: self.placed(tile) }
    }
}

fn measure(layer: &TileLayer) -> (Bounds, Ruler) {
    let exact = Bounds { min: layer.origin, max: layer.origin + layer.size() };
    let coordinate = exact.largest_coordinate();
    (exact.grown(rounding_margin(coordinate)), Ruler::new(layer, coordinate))
}

/// The polygon for an outline in units of the tile, or why there is none.
fn tile_shape(outline: &[DVec2], tile_size: DVec2) -> Result<Shape, String> {
    // The searches look for a tile only in its own cell.
    match outline
        .iter()
        .find(|&&point| !Bounds { min: DVec2::ZERO, max: DVec2::ONE }.meets(point.into()))
    {
        Some(point) => {
            Err(format!("its points are in units of the tile, so {point} must be from 0 to 1"))
        }
        None => Shape::polygon(outline.iter().map(|&point| point * tile_size))
            .map_err(|cause| cause.to_string()),
    }
}
