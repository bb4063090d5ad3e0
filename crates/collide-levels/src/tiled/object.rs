//! An object, with what it inherits from its template and its tile.

use collide_world::DVec2;
use glam::DAffine2;

use super::document::{self, Point, class_of};
use super::tileset::{Gid, Image, Tilesets};
use crate::builder::Draft;
use crate::drawing::{Drawing, rotation};
use crate::marks::Marks;
use crate::tile::Piece;
use crate::{ObjectShape, Properties, Value, value};

/// A field that is empty or `None` is left to the template.
pub(super) struct Object {
    id: Option<i64>,
    name: String,
    class: String,
    properties: Properties,
    anchor: DVec2,
    size: [Option<f64>; 2],
    rotation: Option<f64>,
    figure: Option<Figure>,
}

#[derive(Clone)]
enum Figure {
    Drawn(ObjectShape, Vec<DVec2>),
    /// There is no image if the gid is in no tileset.
    Tile(Gid, Option<Image>),
}

impl Object {
    /// `tilesets` are those of the file that holds it.
    pub fn new(stored: document::Object, tilesets: &Tilesets) -> Self {
        let drawn = |shape, points: &[Point]| {
            Some(Figure::Drawn(shape, points.iter().map(|p| DVec2::new(p.x, p.y)).collect()))
        };
        let figure = match &stored {
            &document::Object { gid: Some(gid @ 1..), .. } => {
                Some(Figure::Tile(Gid(gid), tilesets.find(Gid(gid))))
            }
            document::Object { polygon: Some(points), .. } => drawn(ObjectShape::Polygon, points),
            document::Object { polyline: Some(points), .. } => drawn(ObjectShape::Polyline, points),
            document::Object { ellipse: Some(true), .. } => drawn(ObjectShape::Ellipse, &[]),
            document::Object { capsule: Some(true), .. } => drawn(ObjectShape::Capsule, &[]),
            document::Object { point: Some(true), .. } => drawn(ObjectShape::Point, &[]),
            document::Object { text: Some(_), .. } => drawn(ObjectShape::Text, &[]),
            _ => None,
        };
        Self {
            id: stored.id,
            name: stored.name.unwrap_or_default(),
            class: class_of(stored.r#type, stored.class),
            properties: stored.properties.0,
            anchor: DVec2::new(stored.x.unwrap_or(0.0), stored.y.unwrap_or(0.0)),
            size: [stored.width, stored.height].map(|side| side.filter(|&side| side != 0.0)),
            rotation: stored.rotation,
            figure,
        }
    }

    pub fn inherit(&mut self, template: &Self) {
        for (own, inherited) in
            [(&mut self.name, &template.name), (&mut self.class, &template.class)]
        {
            if own.is_empty() {
                own.clone_from(inherited);
            }
        }
        value::inherit(&mut self.properties, &template.properties);
        self.size = [0, 1].map(|axis| self.size[axis].or(template.size[axis]));
        self.rotation = self.rotation.or(template.rotation);
        self.figure = self.figure.take().or_else(|| template.figure.clone());
    }

    /// Roughly how much memory an instance of this template copies, apart from its tile.
    pub fn bytes(&self) -> usize {
        let points =
            if let Some(Figure::Drawn(_, points)) = &self.figure { &points[..] } else { &[] };
        self.name.len() + self.class.len() + value::bytes_of(&self.properties) + size_of_val(points)
    }

    /// Roughly how much memory it copies from its tile.
    pub fn tile_bytes(&self) -> usize {
        if let Some(Figure::Tile(_, Some(image))) = &self.figure { image.tile.bytes } else { 0 }
    }

    /// The number of its tile, if that is in no tileset.
    pub fn unknown_gid(&self) -> Option<u32> {
        if let Some(Figure::Tile(gid, None)) = self.figure { Some(gid.number()) } else { None }
    }

    pub fn into_draft(self) -> Draft {
        let Self { id, name, class, properties, anchor, size: [width, height], .. } = self;
        let size_or = |own: DVec2| DVec2::new(width.unwrap_or(own.x), height.unwrap_or(own.y));
        let id = id.map_or(Value::Null, Value::Int);
        let mut draft = Draft { id, name, class, properties, anchor, ..Draft::default() };
        let drawing = match self.figure {
            None => Drawing::rectangle(size_or(DVec2::ZERO)),
            Some(Figure::Drawn(shape, points)) => {
                let size =
                    if shape == ObjectShape::Point { DVec2::ZERO } else { size_or(DVec2::ZERO) };
                Drawing { shape, size, points, transform: DAffine2::IDENTITY }
            }
            Some(Figure::Tile(gid, image)) => {
                let image =
                    image.unwrap_or_else(|| Image::missing(gid, size_or(DVec2::ZERO).abs()));
                let tile = draft.tile.insert(image.tile.clone());
                value::inherit(&mut draft.properties, &tile.properties);
                draft.tags.push(tile.class.clone());
                if draft.class.is_empty() {
                    draft.class.clone_from(&tile.class);
                }
                let transform = image.on_object(size_or(tile.size));
                Drawing { shape: ObjectShape::Tile, transform, ..Drawing::rectangle(tile.size) }
            }
        };
        let turn = rotation(self.rotation.unwrap_or(0.0));
        Draft { drawing: drawing.transformed(DAffine2::from_translation(anchor) * turn), ..draft }
    }

    /// As a shape that is drawn on a tile.
    pub fn into_piece(self) -> Piece {
        let Draft { name, class, properties, drawing, .. } = self.into_draft();
        Piece {
            marks: Marks::default().named(["shaped", &name, &class]).with(&properties),
            drawing,
        }
    }
}
