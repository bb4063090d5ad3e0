//! A world's tile layers.

use std::ops::Range;
use std::sync::Arc;

use collide_broadphase::Slot;

use crate::item::Order;
use crate::search::Candidate;
use crate::tile_store::Tiles;
use crate::world::Contents;
use crate::{DVec2, Error, EventKind, Id, TileLayer, World};

impl<T> World<T> {
    /// Adds a layer, which acts in every move and query as its tiles would if they were added one
    /// by one in row order. Refuses a cell whose value its `kinds` does not list.
    pub fn add_tiles(&mut self, layer: TileLayer, data: T) -> Result<Id, Error> {
        let tiles = Tiles::new(layer, &self.options)?;
        let (slot, serial) = (self.index.next_slot(), self.next_serial);
        self.record(self.events_of_layer(&tiles, slot, serial, EventKind::Enter)?)?;
        self.count_layer(slot, &tiles);
        Ok(self.insert(tiles.bounds.into(), Contents::Tiles(Arc::new(tiles)), data))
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
        self.find_tile(layer, row, column)?;
        self.set_tiles(layer, row..row + 1, column..column + 1, &[value])
    }

    /// Writes a block of cells from `values`, row by row, as [`set_tile`](Self::set_tile) would.
    pub fn set_tiles(
        &mut self,
        layer: Id,
        rows: Range<u32>,
        columns: Range<u32>,
        values: &[u8],
    ) -> Result<(), Error> {
        let (_, tiles) = self.find_layer(layer)?;
        tiles.check_block(&rows, &columns, values)?;
        let stride = tiles.layer.columns;
        let cells =
            || rows.clone().flat_map(|row| columns.clone().map(move |column| (row, column)));
        let place = |(row, column): (u32, u32)| row as usize * stride + column as usize;
        let is_news = cells().zip(values).any(|(cell, &new)| tiles.layer.cells[place(cell)] != new);

        if self.options.events && tiles.has_sensors() {
            let unread = self.events.len();
            let mut writes = cells().zip(values);
            writes
                .try_for_each(|((row, column), &value)| {
                    self.record_write(layer, row, column, value)
                })
                .inspect_err(|_| self.events.truncate(unread))?;
        }
        if is_news {
            let stored = &mut self.layer_mut(layer).layer.cells;
            cells().zip(values).for_each(|(cell, &value)| stored[place(cell)] = value);
        }
        Ok(())
    }

    /// Records the events of a write that is about to be made.
    fn record_write(&mut self, layer: Id, row: u32, column: u32, value: u8) -> Result<(), Error> {
        let (old, (_, tiles)) = (self.find_tile(layer, row, column)?, self.find_layer(layer)?);
        let new = tiles.collider(&tiles.tile(old.slot, old.order, value));
        let exits = self.events_of_change(Some(&tiles.collider(&old)), None)?;
        let entries = self.events_of_change(None, Some(&new))?;
        self.record(exits)?;
        self.record(entries)
    }

    pub(crate) fn count_layer(&mut self, slot: Slot, tiles: &Tiles) {
        self.finest_tile = self.finest_tile.min(tiles.layer.tile_size.min_element());
        self.layers.push(slot);
    }

    /// Puts a layer at an origin that has been checked. It raises no events.
    pub(crate) fn place_layer(&mut self, layer: Id, origin: DVec2) {
        let tiles = self.layer_mut(layer);
        tiles.set_origin(origin);
        let rect = tiles.bounds.into();
        self.index.set_rect(layer.slot(), rect);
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

    /// A layer that has been found, which is no longer shared with any snapshot.
    fn layer_mut(&mut self, layer: Id) -> &mut Tiles {
        match self.index.value_mut(layer.slot()).map(|entry| &mut entry.contents) {
            Some(Contents::Tiles(tiles)) => Arc::make_mut(tiles),
            _ => unreachable!("the layer has been found"),
        }
    }
}
