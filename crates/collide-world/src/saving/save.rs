//! From a world to the stored types.

use collide_broadphase::Slot;
use collide_saved::{SaveError, UserData};
use serde::Serialize;

use super::stored::*;
use crate::search::Candidate;
use crate::world::{Contents, Entry};
use crate::{
    BodyOptions, DVec2, Event, EventKind, Placed, Rect, ShapeKind, TileLayer, World, WorldOptions,
};

pub(super) fn store<T: Serialize>(world: &World<T>) -> Result<StoredWorld<'_>, SaveError> {
    let WorldOptions { up, top_down, events, max_legs } = world.options;
    let mut entries: Vec<_> = world.index.iter().collect();
    entries.sort_unstable_by_key(|(_, _, entry)| entry.serial);
    let data: Vec<&T> = entries.iter().map(|(_, _, entry)| &entry.data).collect();
    Ok(StoredWorld {
        up: up.into(),
        top_down,
        records_events: events,
        max_legs,
        next_serial: world.next_serial,
        vacant: world.index.vacant().into(),
        entries: entries.into_iter().map(|found| entry(world, found)).collect(),
        events: world.events.iter().map(event).collect(),
        data: UserData::pack(&data)?,
    })
}

fn entry<'a, T>(
    world: &World<T>,
    (slot, &rect, entry): (Slot, &Rect, &'a Entry<T>),
) -> StoredEntry<'a> {
    let contents = match entry.contents {
        Contents::Tiles(ref tiles) => StoredContents::Tiles(layer(&tiles.layer)),
        Contents::Body(traits, _) => {
            let placed = world.placed(&Candidate::body(slot, entry.serial, rect, traits));
            let dropping = world.dropping(slot).iter();
            StoredContents::Body(StoredBody {
                position: placed.pos().into(),
                shape: shape(placed, rect),
                options: options(traits.options()),
                dropping: dropping.map(|order| (order.serial, order.row, order.column)).collect(),
            })
        }
    };
    StoredEntry { slot: slot.0, serial: entry.serial, contents }
}

fn shape(placed: Placed<'_>, rect: Rect) -> StoredShape {
    let Some(shape) = placed.shape() else { return StoredShape::Box(rect.size().into()) };
    match shape.kind() {
        ShapeKind::Circle => StoredShape::Circle(shape.radius()),
        ShapeKind::Capsule => StoredShape::Capsule(shape.size().into()),
        ShapeKind::Polygon => StoredShape::Polygon(points(shape.points())),
        ShapeKind::Polyline => StoredShape::Polyline(points(shape.points())),
        kind => unreachable!("{kind:?} has no stored form"),
    }
}

fn options(options: BodyOptions) -> StoredOptions {
    let BodyOptions { layer, mask, sensor, one_way, one_way_direction, actor } = options;
    let one_way_direction = one_way_direction.map(|direction| direction.normal().into());
    StoredOptions { layer, mask, sensor, one_way, one_way_direction, actor }
}

fn layer(layer: &TileLayer) -> StoredLayer<'_> {
    let TileLayer { rows, columns, cells, tile_size, origin, kinds, shapes } = layer;
    StoredLayer {
        rows: *rows as u32,
        columns: *columns as u32,
        cells: cells.into(),
        tile_size: tile_size.to_array(),
        origin: origin.to_array(),
        kinds: kinds.iter().map(|&(value, kind)| (value, options(kind.options()))).collect(),
        shapes: shapes.iter().map(|(value, outline)| (*value, points(outline))).collect(),
    }
}

fn event(&Event { kind, sensor, body }: &Event) -> StoredEvent {
    StoredEvent {
        is_entry: kind == EventKind::Enter,
        sensor: sensor.id.to_bits(),
        cell: sensor.cell.map(|cell| (cell.row, cell.column, cell.value)),
        body: body.to_bits(),
    }
}

fn points(points: &[DVec2]) -> Vec<Point> {
    points.iter().map(DVec2::to_array).collect()
}
