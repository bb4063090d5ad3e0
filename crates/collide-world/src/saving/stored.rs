//! What a saved world holds. These types are the format: a struct may only gain a field at its end,
//! with `#[serde(default)]`, and an enum a variant.

use std::borrow::Cow;

use collide_saved::UserData;
use serde::{Deserialize, Serialize};

pub(super) type Point = [f64; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredWorld<'a> {
    pub up: Point,
    pub top_down: bool,
    pub records_events: bool,
    pub max_legs: u32,
    pub next_serial: u64,
    /// The slots that removals have freed. The last is the next to be taken.
    pub vacant: Vec<u32>,
    /// In the order of adding.
    #[serde(borrow)]
    pub entries: Vec<StoredEntry<'a>>,
    pub events: Vec<StoredEvent>,
    /// A list with a value for each entry.
    pub data: UserData,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredEntry<'a> {
    pub slot: u32,
    pub serial: u64,
    #[serde(borrow)]
    pub contents: StoredContents<'a>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredContents<'a> {
    Body(StoredBody),
    #[serde(borrow)]
    Tiles(StoredLayer<'a>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredBody {
    pub position: Point,
    pub shape: StoredShape,
    pub options: StoredOptions,
    /// The serial number, row and column of each one-way that it is dropping through.
    pub dropping: Vec<(u64, u32, u32)>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredShape {
    Box(Point),
    Circle(f64),
    Capsule(Point),
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredOptions {
    pub layer: u32,
    pub mask: u32,
    pub sensor: bool,
    pub one_way: bool,
    pub one_way_direction: Option<Point>,
    pub actor: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredLayer<'a> {
    pub rows: u32,
    pub columns: u32,
    #[serde(borrow, with = "serde_bytes")]
    pub cells: Cow<'a, [u8]>,
    pub tile_size: Point,
    pub origin: Point,
    pub kinds: Vec<(u8, StoredOptions)>,
    pub shapes: Vec<(u8, Vec<Point>)>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredEvent {
    pub is_entry: bool,
    pub sensor: u64,
    /// The row, column and value of a sensor that is a tile.
    pub cell: Option<(u32, u32, u8)>,
    pub body: u64,
}
