//! A world's tile layers.

use std::sync::Arc;

use crate::item::Order;
use crate::search::Candidate;
use crate::tile_layer::Tiles;
use crate::world::Contents;
use crate::{Error, EventKind, Id, Rect, TileLayer, World};

impl<T> World<T> {
    /// Adds a layer, which acts in every move and query as its tiles would if they were added one
    /// by one in row order. Refuses a cell whose value its `kinds` does not list.
    pub fn add_tiles(&mut self, layer: TileLayer, data: T) -> Result<Id, Error> {
        let tiles = Tiles::new(layer, self.up)?;
        self.finest_tile = self.finest_tile.min(tiles.layer.tile_size.min_element());
        self.layer_count += 1;
        let rect = Rect::from_pos_size(tiles.bounds.min, tiles.bounds.max - tiles.bounds.min);
        let id = self.insert(rect, Contents::Tiles(Arc::new(tiles)), data);
        self.record_layer(id, EventKind::Enter);
        Ok(id)
    }

    /// A layer as it is now.
    pub fn tiles(&self, layer: Id) -> Result<&TileLayer, Error> {
        Ok(&self.find_layer(layer)?.1.layer)
    }

    /// The tile layers, in the order of adding.
    pub fn tile_layers(&self) -> Vec<Id> {
        self.ids(|contents| matches!(contents, Contents::Tiles(_)))
    }

    /// The value in a cell.
    pub fn tile(&self, layer: Id, row: u32, column: u32) -> Result<u8, Error> {
        Ok(self.find_tile(layer, row, column)?.traits.value)
    }

    /// Writes a cell, which removes one tile and adds another. The value is 0 or one of `kinds`.
    pub fn set_tile(&mut self, layer: Id, row: u32, column: u32, value: u8) -> Result<(), Error> {
        let before = self.find_tile(layer, row, column)?;
        let (_, tiles) = self.find_layer(layer)?;
        let (place, after) =
            (tiles.place(row, column)?, tiles.tile(before.slot, before.order, value));
        if !tiles.allows(value) {
            return Err(Error::UnlistedValue { row, column, value });
        }
        if let Contents::Tiles(tiles) = &mut self.entry_mut(layer)?.contents
            && value != before.traits.value
        {
            Arc::make_mut(tiles).layer.cells[place] = value;
        }
        self.record_placement(Some(before), None);
        self.record_placement(None, Some(after));
        Ok(())
    }

    /// The tile in a cell. That of an empty cell is on no layer.
    pub(crate) fn find_tile(&self, layer: Id, row: u32, column: u32) -> Result<Candidate, Error> {
        let (serial, tiles) = self.find_layer(layer)?;
        let value = tiles.layer.cells[tiles.place(row, column)?];
        Ok(tiles.tile(layer.slot(), Order { serial, row, column }, value))
    }

    /// A layer's serial number and its tiles.
    pub(crate) fn find_layer(&self, layer: Id) -> Result<(u64, &Tiles), Error> {
        let (_, entry) = self.entry(layer)?;
        match &entry.contents {
            Contents::Tiles(tiles) => Ok((entry.serial, tiles)),
            Contents::Body(..) => Err(Error::NotATileLayer(layer)),
        }
    }
}
