//! The fields of Tiled's files that are read, under their names in JSON. XML is read into the same.

use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::{Properties, Value};

#[derive(Deserialize)]
pub(super) struct Map {
    pub orientation: Option<String>,
    pub width: u32,
    pub height: u32,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub tilesets: Option<Vec<Tileset>>,
    pub layers: Vec<Layer>,
    #[serde(default)]
    pub properties: PropertyList,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Layer {
    /// `tilelayer`, `objectgroup`, `imagelayer` or `group`.
    #[serde(rename = "type")]
    pub kind: String,
    pub name: Option<String>,
    pub class: Option<String>,
    pub properties: PropertyList,
    pub offsetx: Option<f64>,
    pub offsety: Option<f64>,
    pub parallaxx: Option<f64>,
    pub parallaxy: Option<f64>,
    pub layers: Option<Vec<Layer>>,
    pub objects: Option<Vec<Object>>,
    /// In cells. Only very old maps move a tile layer by these.
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub width: Option<u32>,
    pub height: Option<u32>,
    pub compression: Option<String>,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,
}

impl Layer {
    /// The chunks of an infinite map's layer. Some exporters write an empty list beside `data`.
    pub fn chunks(&self) -> Option<&[Chunk]> {
        self.chunks.as_deref().filter(|chunks| !chunks.is_empty() || self.data.is_none())
    }
}

#[derive(Deserialize)]
pub(super) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: u32,
    pub height: u32,
    pub data: Data,
}

pub(super) enum Data {
    Gids(Vec<u32>),
    Csv(String),
    Base64(String),
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Object {
    pub id: Option<i64>,
    pub template: Option<String>,
    pub name: Option<String>,
    pub r#type: Option<String>,
    pub class: Option<String>,
    pub properties: PropertyList,
    pub x: Option<f64>,
    pub y: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub rotation: Option<f64>,
    pub gid: Option<u32>,
    pub ellipse: Option<bool>,
    pub capsule: Option<bool>,
    pub point: Option<bool>,
    pub text: Option<IgnoredAny>,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Deserialize)]
pub(super) struct Template {
    pub tileset: Option<Tileset>,
    pub object: Object,
}

/// A tileset, or with a `source` only a reference to one.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tileset {
    pub firstgid: Option<u32>,
    pub source: Option<String>,
    pub name: Option<String>,
    pub tilewidth: Option<f64>,
    pub tileheight: Option<f64>,
    pub tilecount: Option<u32>,
    pub image: Option<IgnoredAny>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub margin: Option<f64>,
    pub spacing: Option<f64>,
    pub tileoffset: Option<Point>,
    pub objectalignment: Option<String>,
    pub tilerendersize: Option<String>,
    pub fillmode: Option<String>,
    pub tiles: Option<ListOrMap<Vec<Tile>, BTreeMap<u32, Tile>>>,
    /// Where JSON before 1.2 keeps the tiles' properties.
    pub tileproperties: Option<BTreeMap<u32, PropertyList>>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Tile {
    pub id: u32,
    pub r#type: Option<String>,
    pub class: Option<String>,
    pub properties: PropertyList,
    pub image: Option<IgnoredAny>,
    pub imagewidth: Option<f64>,
    pub imageheight: Option<f64>,
    pub width: Option<f64>,
    pub height: Option<f64>,
    pub objectgroup: Option<Layer>,
}

#[derive(Default, Deserialize)]
#[serde(from = "Option<ListOrMap<Vec<Property>, Properties>>")]
pub(super) struct PropertyList(pub Properties);

#[derive(Deserialize)]
struct Property {
    name: String,
    r#type: Option<String>,
    #[serde(default)]
    value: Value,
}

impl From<Option<ListOrMap<Vec<Property>, Properties>>> for PropertyList {
    fn from(stored: Option<ListOrMap<Vec<Property>, Properties>>) -> Self {
        let entry = |Property { name, r#type, value }| (name, typed(r#type.as_deref(), value));
        Self(match stored {
            Some(ListOrMap::List(list)) => list.into_iter().map(entry).collect(),
            Some(ListOrMap::Map(map)) => map,
            None => Properties::new(),
        })
    }
}

/// JSON writes the float 2 as a whole number, and each item of a list beside its own type.
fn typed(r#type: Option<&str>, value: Value) -> Value {
    let item = |item| match item {
        Value::Map(mut item) if item.contains_key("value") => {
            let value = item.remove("value").unwrap_or_default();
            typed(item.get("type").and_then(Value::as_str), value)
        }
        bare => bare,
    };
    match (r#type, value) {
        (Some("float"), Value::Int(number)) => Value::Float(number as f64),
        (Some("list"), Value::List(items)) => Value::List(items.into_iter().map(item).collect()),
        (_, value) => value,
    }
}

/// JSON has arrays from Tiled 1.2 on, where it had maps before. An untagged enum would hide the
/// place of an error inside either.
pub(super) enum ListOrMap<L, M> {
    List(L),
    Map(M),
}

impl<'de, L: Deserialize<'de>, M: Deserialize<'de>> Deserialize<'de> for ListOrMap<L, M> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ListOrMapVisitor(PhantomData))
    }
}

struct ListOrMapVisitor<L, M>(PhantomData<(L, M)>);

impl<'de, L: Deserialize<'de>, M: Deserialize<'de>> Visitor<'de> for ListOrMapVisitor<L, M> {
    type Value = ListOrMap<L, M>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array or an object")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
        L::deserialize(SeqAccessDeserializer::new(items)).map(ListOrMap::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
        M::deserialize(MapAccessDeserializer::new(entries)).map(ListOrMap::Map)
    }
}

impl<'de> Deserialize<'de> for Data {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = Data;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an array of gids, or base64")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, gids: A) -> Result<Data, A::Error> {
        Vec::deserialize(SeqAccessDeserializer::new(gids)).map(Data::Gids)
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Data, E> {
        Ok(Data::Base64(text.into()))
    }
}

/// The class of an object or a tile, which Tiled 1.9 calls `class` and other versions `type`.
pub(super) fn class_of(r#type: Option<String>, class: Option<String>) -> String {
    r#type.filter(|name| !name.is_empty()).or(class).unwrap_or_default()
}
