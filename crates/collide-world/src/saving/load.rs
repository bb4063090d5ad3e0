//! From the stored types to a world. Everything is checked as a user's arguments are.

use std::sync::Arc;

use collide_broadphase::{Index, Slot};
use collide_geometry::sweep::Faces;
use collide_saved::LoadError;

use super::stored::*;
use crate::body::Traits;
use crate::item::Order;
use crate::narrow_phase::{checked, rect_around};
use crate::tile_store::Tiles;
use crate::world::{Contents, Entry};
use crate::{
    BodyOptions, Cell, DVec2, Direction, Error, Event, EventKind, Id, Item, Rect, Shape, TileKind,
    TileLayer, World, WorldOptions,
};

/// No world gets through so many ids, and one that claims to could overflow its count.
const MOST_SERIALS: u64 = 1 << 63;

/// The world that `stored` describes, with a value of `data` for each entry.
pub(super) fn rebuild<T>(stored: StoredWorld<'_>, data: Vec<T>) -> Result<World<T>, LoadError> {
    let StoredWorld { up, top_down, max_legs, next_serial, vacant, entries, events, .. } = stored;
    let options = WorldOptions { up: up.into(), top_down, events: stored.records_events, max_legs };
    let mut world = World::with_options(options).map_err(LoadError::invalid)?;

    let serials = entries.iter().map(|entry| entry.serial).chain([next_serial, MOST_SERIALS]);
    require(serials.is_sorted_by(|a, b| a < b), "the ids are out of order")?;
    require(data.len() == entries.len(), "the user data is not one value for each body and layer")?;
    require(options.events || events.is_empty(), "a world without events has unread ones")?;

    let mut slots: Vec<_> = (0..entries.len() + vacant.len()).map(|_| None).collect();
    for (StoredEntry { slot, serial, contents }, data) in entries.into_iter().zip(data) {
        let place = slots.get_mut(slot as usize).ok_or_else(bad_slots)?;
        let (rect, contents) = match contents {
            StoredContents::Body(stored) => body(&mut world, Slot(slot), stored),
            StoredContents::Tiles(stored) => layer(&mut world, Slot(slot), stored),
        }
        .map_err(LoadError::invalid)?;
        *place = Some((rect, Entry { serial, contents, data }));
    }
    world.index = Index::from_slots(slots, vacant, Entry::layer).ok_or_else(bad_slots)?;
    world.events = events.into_iter().map(event).collect();
    world.next_serial = next_serial;
    Ok(world)
}

fn require(holds: bool, otherwise: &str) -> Result<(), LoadError> {
    if holds { Ok(()) } else { Err(LoadError::invalid(otherwise)) }
}

fn bad_slots() -> LoadError {
    LoadError::invalid("the ids leave a gap, or one is used twice")
}

/// Gives the index's part of a body, and puts the rest in the world.
fn body<T>(world: &mut World<T>, slot: Slot, body: StoredBody) -> Result<(Rect, Contents), Error> {
    let (shape, size) = match body.shape {
        StoredShape::Box(size) => (None, size),
        StoredShape::Circle(radius) => (Some(Shape::circle(radius)?), [0.0; 2]),
        StoredShape::Capsule([w, h]) => (Some(Shape::capsule(w, h)?), [0.0; 2]),
        StoredShape::Polygon(points) => (Some(Shape::polygon(points)?), [0.0; 2]),
        StoredShape::Polyline(points) => (Some(Shape::polyline(points)?), [0.0; 2]),
    };
    let placed = checked(match &shape {
        Some(shape) => shape.at(body.position),
        None => Rect::from_pos_size(body.position, size).into(),
    })?;
    world.shapes.set(slot, placed);

    let order = |(serial, row, column)| Order { serial, row, column };
    let mut dropping: Vec<Order> = body.dropping.into_iter().map(order).collect();
    dropping.sort_unstable();
    world.set_dropping(slot, &dropping);

    let traits = Traits::new(options(body.options)?, &world.options)?;
    let traits = traits.shaped(shape.is_some()).dropping(!dropping.is_empty());
    Ok((rect_around(placed), Contents::Body(traits, Faces::NONE)))
}

fn layer<T>(
    world: &mut World<T>,
    slot: Slot,
    stored: StoredLayer<'_>,
) -> Result<(Rect, Contents), Error> {
    let StoredLayer { rows, columns, cells, tile_size, origin, kinds, shapes } = stored;
    let kinds = kinds.into_iter().map(|(value, stored)| {
        let BodyOptions { layer, sensor, one_way, one_way_direction, .. } = options(stored)?;
        Ok((value, TileKind { layer, sensor, one_way, one_way_direction }))
    });
    let kinds = kinds.collect::<Result<Vec<_>, Error>>()?;
    let layer = TileLayer::new(rows as usize, columns as usize, cells, tile_size);
    let tiles = Tiles::new(layer.origin(origin).kinds(kinds).shapes(shapes), &world.options)?;
    world.count_layer(slot, &tiles);
    Ok((tiles.bounds.into(), Contents::Tiles(Arc::new(tiles))))
}

fn options(stored: StoredOptions) -> Result<BodyOptions, Error> {
    let StoredOptions { layer, mask, sensor, one_way, one_way_direction, actor } = stored;
    let one_way_direction =
        one_way_direction.map(DVec2::from).map(Direction::try_from).transpose()?;
    Ok(BodyOptions { layer, mask, sensor, one_way, one_way_direction, actor })
}

fn event(StoredEvent { is_entry, sensor, cell, body }: StoredEvent) -> Event {
    let cell = cell.map(|(row, column, value)| Cell { row, column, value });
    Event {
        kind: if is_entry { EventKind::Enter } else { EventKind::Exit },
        sensor: Item { id: Id::from_bits(sensor), cell },
        body: Id::from_bits(body),
    }
}
