//! A level as it was read: its layers and its objects.

use std::sync::Arc;

use collide_world::{DVec2, Rect};

use crate::drawing::Drawing;
use crate::grid::Grid;
use crate::marks::Marks;
use crate::tile::Tile;
use crate::{Properties, Value};

/// A Tiled map, or one level of an LDtk project.
///
/// Coordinates are pixels from its top left corner, unless [`LoadOptions`](crate::LoadOptions)
/// changed that.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Level {
    /// An LDtk level's identifier, or the name of a Tiled map's file without its extension.
    pub name: String,
    /// The width and the height that the file states. An infinite map may reach outside them.
    pub size: DVec2,
    /// The size of a cell of a Tiled map, or of an LDtk project's default grid.
    pub tile_size: DVec2,
    /// The level's own properties.
    pub properties: Properties,
    /// The layers in the file's order, with groups flattened and without image layers.
    pub layers: Vec<Layer>,
    /// The objects and entities of all layers, in the file's order.
    pub objects: Vec<Object>,
    /// A sentence for each thing that was left out or simplified.
    pub skipped: Vec<String>,
    /// The [`offset`](crate::AddOptions::offset) that puts it among its LDtk neighbours. Tiled
    /// maps and linear layouts have none.
    pub world_position: Option<DVec2>,
}

/// One layer of a level.
#[derive(Clone, Debug)]
pub struct Layer {
    /// Its name in the editor.
    pub name: String,
    /// What it holds.
    pub kind: LayerKind,
    /// Its own properties, without those of its groups.
    pub properties: Properties,
    pub(crate) scope: Arc<Scope>,
    pub(crate) grid: Option<Grid>,
}

/// What a layer and its groups pass on to everything in it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    pub marks: Marks,
    /// In the file's pixels.
    pub offset: DVec2,
    pub has_parallax: bool,
}

/// What a [`Layer`] holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LayerKind {
    /// Tiles, also those of an LDtk auto-layer.
    Tiles,
    /// Objects or entities.
    Objects,
    /// The values of an LDtk IntGrid.
    IntGrid,
}

/// A Tiled object, with what it inherits from its template and its tile, or an LDtk entity.
#[derive(Clone, Debug)]
pub struct Object {
    /// What properties refer to it by: a number in Tiled, and the text of its `iid` in LDtk.
    pub id: Value,
    /// Its name, or an entity's identifier.
    pub name: String,
    /// Its class, or an entity's identifier. The other languages call it `type`.
    #[doc(alias = "type")]
    pub class: String,
    /// The name of its layer.
    pub layer: String,
    /// Its properties, or an entity's fields.
    pub properties: Properties,
    /// What it is drawn as. An entity is a rectangle.
    pub shape: ObjectShape,
    /// The anchor that the file stores, plus the offsets of its layer.
    pub pos: DVec2,
    /// The box around it as it is placed. For a tile, that is around its image.
    pub bounds: Rect,
    /// The points of a polygon or a polyline as it is placed, in the level's coordinates.
    pub points: Vec<DVec2>,
    pub(crate) scope: Arc<Scope>,
    /// Its marks other than its name, class and properties.
    pub(crate) tags: Vec<String>,
    pub(crate) drawing: Drawing,
    pub(crate) tile: Option<Arc<Tile>>,
}

/// What an [`Object`] is drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "these are the editor's own words")]
pub enum ObjectShape {
    #[default]
    Rectangle,
    Ellipse,
    Capsule,
    Polygon,
    Polyline,
    Point,
    Text,
    Tile,
}
