//! Reads Tiled's XML into the structs that its JSON fills.

use roxmltree::{Document, ParsingOptions};
use serde::de::IgnoredAny;

use super::document::{
    Chunk, Data, Layer, ListOrMap, Map, Object, Point, PropertyList, Template, Tile, Tileset,
};
use super::element::{Element, Number};
use crate::Value;
use crate::fault::Fault;

/// Groups and properties are read by recursion, which this keeps within the stack.
const MAX_DEPTH: usize = 64;

/// What a file can hold as a whole.
pub(super) trait Root: Sized {
    /// The tag of its outermost element, and what it is called in errors.
    const TAG: &str;

    fn from_xml(element: Element<'_>) -> Result<Self, Fault>;
}

pub(super) fn parse<T: Root>(text: &str) -> Result<T, Fault> {
    // Tiled writes no entities, and a few of them can expand to any size.
    if text.contains("<!ENTITY") {
        return Err(Fault::new("it declares an XML entity, which is not supported"));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text.trim_start(), options).map_err(Fault::new)?;
    if document.descendants().any(|node| node.ancestors().nth(MAX_DEPTH + 1).is_some()) {
        return Err(Fault::new(format_args!("its nesting is more than {MAX_DEPTH} deep")));
    }
    let root = Element(document.root_element());
    if root.tag() != T::TAG {
        return Err(Fault::new(format_args!(
            "not a Tiled {}: it holds a <{}>",
            T::TAG,
            root.tag()
        )));
    }
    T::from_xml(root)
}

impl Root for Map {
    const TAG: &str = "map";

    fn from_xml(map: Element<'_>) -> Result<Self, Fault> {
        Ok(Self {
            orientation: map.string("orientation"),
            width: map.required("width")?,
            height: map.required("height")?,
            tilewidth: map.required("tilewidth")?,
            tileheight: map.required("tileheight")?,
            tilesets: Some(map.each("tileset", Tileset::from_xml)?),
            layers: layers(map, map.string("infinite").is_some_and(|flag| is_true(&flag)))?,
            properties: properties(map),
        })
    }
}

impl Root for Template {
    const TAG: &str = "template";

    fn from_xml(template: Element<'_>) -> Result<Self, Fault> {
        let tileset = template.child("tileset").map(Tileset::from_xml).transpose()?;
        let held = template.child("object").ok_or_else(|| template.fault("has no <object>"))?;
        Ok(Self { tileset, object: object(held)? })
    }
}

impl Root for Tileset {
    const TAG: &str = "tileset";

    fn from_xml(tileset: Element<'_>) -> Result<Self, Fault> {
        let [imagewidth, imageheight] = image_size(tileset)?;
        let offset = tileset.child("tileoffset");
        let shift = |axis| offset.map_or(Ok(None), |offset| offset.number(axis));
        Ok(Self {
            firstgid: tileset.number("firstgid")?,
            source: tileset.string("source"),
            name: tileset.string("name"),
            tilewidth: tileset.number("tilewidth")?,
            tileheight: tileset.number("tileheight")?,
            tilecount: tileset.number("tilecount")?,
            image: tileset.child("image").map(|_| IgnoredAny),
            imagewidth,
            imageheight,
            margin: tileset.number("margin")?,
            spacing: tileset.number("spacing")?,
            tileoffset: Some(Point {
                x: shift("x")?.unwrap_or(0.0),
                y: shift("y")?.unwrap_or(0.0),
            }),
            objectalignment: tileset.string("objectalignment"),
            tilerendersize: tileset.string("tilerendersize"),
            fillmode: tileset.string("fillmode"),
            tiles: Some(ListOrMap::List(tileset.each("tile", tile)?)),
            tileproperties: None,
        })
    }
}

fn tile(tile: Element<'_>) -> Result<Tile, Fault> {
    let [imagewidth, imageheight] = image_size(tile)?;
    Ok(Tile {
        id: tile.required("id")?,
        r#type: tile.string("type"),
        class: tile.string("class"),
        properties: properties(tile),
        image: tile.child("image").map(|_| IgnoredAny),
        imagewidth,
        imageheight,
        width: tile.number("width")?,
        height: tile.number("height")?,
        objectgroup: tile.child("objectgroup").map(|shapes| layer(shapes, false)).transpose()?,
    })
}

fn image_size(holder: Element<'_>) -> Result<[Option<f64>; 2], Fault> {
    let Some(image) = holder.child("image") else { return Ok([None; 2]) };
    Ok([image.number("width")?, image.number("height")?])
}

fn layers(holder: Element<'_>, is_infinite: bool) -> Result<Vec<Layer>, Fault> {
    const TAGS: [&str; 4] = ["layer", "objectgroup", "imagelayer", "group"];
    let children = holder.children().filter(|child| TAGS.contains(&child.tag()));
    children.map(|child| layer(child, is_infinite)).collect()
}

fn layer(layer: Element<'_>, is_infinite: bool) -> Result<Layer, Fault> {
    let data = layer.child("data");
    let chunks = data.map_or(Ok(Vec::new()), |data| data.each("chunk", |one| chunk(one, data)))?;
    // An empty layer of an infinite map states a size, but has neither chunks nor cells.
    let is_chunked = !chunks.is_empty() || (is_infinite && data.is_none_or(Element::is_empty));
    Ok(Layer {
        kind: if layer.tag() == "layer" { "tilelayer" } else { layer.tag() }.into(),
        name: layer.string("name"),
        class: layer.string("class"),
        properties: properties(layer),
        offsetx: layer.number("offsetx")?,
        offsety: layer.number("offsety")?,
        parallaxx: layer.number("parallaxx")?,
        parallaxy: layer.number("parallaxy")?,
        layers: Some(layers(layer, is_infinite)?),
        objects: Some(layer.each("object", object)?),
        x: layer.number("x")?,
        y: layer.number("y")?,
        width: layer.number("width")?,
        height: layer.number("height")?,
        compression: data.and_then(|data| data.string("compression")),
        data: data.filter(|_| !is_chunked).map(|data| cells(data, data)).transpose()?,
        chunks: is_chunked.then_some(chunks),
    })
}

fn chunk(chunk: Element<'_>, data: Element<'_>) -> Result<Chunk, Fault> {
    Ok(Chunk {
        x: chunk.required("x")?,
        y: chunk.required("y")?,
        width: chunk.required("width")?,
        height: chunk.required("height")?,
        data: cells(chunk, data)?,
    })
}

/// The cells in `holder`, in the encoding that `data` names.
fn cells(holder: Element<'_>, data: Element<'_>) -> Result<Data, Fault> {
    let gid = |tile: Element<'_>| Ok(tile.number("gid")?.unwrap_or(0));
    match data.0.attribute("encoding").unwrap_or_default() {
        "" => holder.each("tile", gid).map(Data::Gids),
        "csv" => Ok(Data::Csv(holder.text())),
        "base64" => Ok(Data::Base64(holder.text())),
        other => {
            Err(data.fault(&format!("has the encoding {other:?}, but csv and base64 are known")))
        }
    }
}

fn object(object: Element<'_>) -> Result<Object, Fault> {
    let has = |tag| object.child(tag).map(|_| true);
    Ok(Object {
        id: object.number("id")?,
        template: object.string("template"),
        name: object.string("name"),
        r#type: object.string("type"),
        class: object.string("class"),
        properties: properties(object),
        x: object.number("x")?,
        y: object.number("y")?,
        width: object.number("width")?,
        height: object.number("height")?,
        rotation: object.number("rotation")?,
        gid: object.number("gid")?,
        ellipse: has("ellipse"),
        capsule: has("capsule"),
        point: has("point"),
        text: has("text").map(|_| IgnoredAny),
        polygon: object.child("polygon").map(points).transpose()?,
        polyline: object.child("polyline").map(points).transpose()?,
    })
}

fn points(holder: Element<'_>) -> Result<Vec<Point>, Fault> {
    let point = |pair: &str| {
        let (x, y) = pair.split_once(',')?;
        Some(Point { x: f64::read(x)?, y: f64::read(y)? })
    };
    let refuse = |pair| holder.fault(&format!("has the point {pair:?}, but needs x,y"));
    let pairs = holder.0.attribute("points").unwrap_or_default().split_whitespace();
    pairs.map(|pair| point(pair).ok_or_else(|| refuse(pair))).collect()
}

fn properties(holder: Element<'_>) -> PropertyList {
    let lists = holder.children().filter(|child| child.tag() == "properties");
    let all = lists.flat_map(Element::children);
    PropertyList(all.filter_map(|one| Some((one.string("name")?, value(one)))).collect())
}

/// A value that does not fit its type stays text, so that nothing is lost.
fn value(property: Element<'_>) -> Value {
    let text = property.string("value").unwrap_or_else(|| property.text());
    let number = if text.is_empty() { "0" } else { &text };
    let typed = match property.0.attribute("type") {
        Some("bool") => Some(Value::Bool(is_true(&text))),
        Some("int" | "object") => i64::read(number).map(Value::Int),
        Some("float") => f64::read(number).map(Value::Float),
        Some("class") => Some(Value::Map(properties(property).0)),
        Some("list") => Some(Value::List(property.children().map(value).collect())),
        _ => None,
    };
    typed.unwrap_or(Value::Text(text))
}

fn is_true(text: &str) -> bool {
    text.trim() == "1" || text.trim().eq_ignore_ascii_case("true")
}
