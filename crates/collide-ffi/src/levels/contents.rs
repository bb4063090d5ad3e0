//! What a level says of itself: its layers, its objects and what was skipped.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use collide_levels::{Layer, LayerKind, Object, ObjectShape};

use super::arena::Arena;
use super::loading::{collide_level, read};
use super::properties::collide_property;
use crate::arguments::answer;
use crate::result::collide_result;
use crate::status::{Fallible, collide_status};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// A layer of tiles, also an LDtk auto-layer.
pub const COLLIDE_LAYER_TILES: u32 = 0;
/// A layer of objects or entities.
pub const COLLIDE_LAYER_OBJECTS: u32 = 1;
/// An LDtk IntGrid.
pub const COLLIDE_LAYER_INTGRID: u32 = 2;

/// A rectangle, or an LDtk entity.
pub const COLLIDE_OBJECT_RECTANGLE: u32 = 0;
/// An ellipse or a circle.
pub const COLLIDE_OBJECT_ELLIPSE: u32 = 1;
/// A rectangle that is rounded on its shorter side.
pub const COLLIDE_OBJECT_CAPSULE: u32 = 2;
/// A closed line.
pub const COLLIDE_OBJECT_POLYGON: u32 = 3;
/// An open line.
pub const COLLIDE_OBJECT_POLYLINE: u32 = 4;
/// A point, which never collides.
pub const COLLIDE_OBJECT_POINT: u32 = 5;
/// Text, which never collides.
pub const COLLIDE_OBJECT_TEXT: u32 = 6;
/// A tile that is placed freely.
pub const COLLIDE_OBJECT_TILE: u32 = 7;

/// What a level holds.
#[repr(C)]
pub struct collide_level_info {
    /// An LDtk level's identifier, or the name of a Tiled map's file without its extension.
    pub name: *const c_char,
    /// The size that the file states. An infinite map may reach outside it.
    pub size: collide_vec2,
    /// The size of a cell of a Tiled map, or of an LDtk project's default grid.
    pub tile_size: collide_vec2,
    /// The `offset` that puts it among its LDtk neighbours, or NULL for Tiled and linear layouts.
    pub world_position: *const collide_vec2,
    /// Of `collide_property`.
    pub properties: collide_span,
    /// Of `collide_level_layer`, in the file's order, with groups flattened.
    pub layers: collide_span,
    /// Of `collide_level_object`, in the file's order.
    pub objects: collide_span,
    /// A sentence, as `const char *`, for each thing that was left out or simplified.
    pub skipped: collide_span,
}

/// One layer of a level.
#[repr(C)]
pub struct collide_level_layer {
    pub name: *const c_char,
    /// A `COLLIDE_LAYER_` constant.
    pub kind: u32,
    /// Of `collide_property`.
    pub properties: collide_span,
}

/// A Tiled object, with what it inherits from its template and its tile, or an LDtk entity.
#[repr(C)]
pub struct collide_level_object {
    /// What properties refer to it by: a whole number in Tiled, and text in LDtk.
    pub id: *const collide_property,
    /// Its name, or an entity's identifier.
    pub name: *const c_char,
    /// Its class, or an entity's identifier.
    pub r#type: *const c_char,
    /// The name of its layer.
    pub layer: *const c_char,
    /// Of `collide_property`.
    pub properties: collide_span,
    /// A `COLLIDE_OBJECT_` constant.
    pub shape: u32,
    /// The anchor that the file stores, plus the offsets of its layer.
    pub pos: collide_vec2,
    /// The box around it as it is placed. For a tile, that is around its image.
    pub bounds: collide_rect,
    /// Of `collide_vec2`: those of a polygon or a polyline as it is placed.
    pub points: collide_span,
}

/// Lists a level's properties, layers and objects.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_level_contents(
    level: Option<&collide_level>,
    result: *mut collide_result,
    info: Option<&mut MaybeUninit<*const collide_level_info>>,
) -> collide_status {
    answer("info", info, || {
        let level = read(level)?;
        let translate = |arena: &mut Arena| {
            let position =
                level.world_position.map(|position| arena.one(collide_vec2::from(position)));
            let info = collide_level_info {
                name: arena.text(&level.name)?,
                size: level.size.into(),
                tile_size: level.tile_size.into(),
                world_position: position.transpose()?.unwrap_or_default(),
                properties: arena.properties(&level.properties)?,
                layers: arena.list(&level.layers, layer)?,
                objects: arena.list(&level.objects, object)?,
                skipped: arena.texts(&level.skipped)?,
            };
            arena.one(info)
        };
        unsafe { Arena::fill(result, translate) }
    })
}

fn layer(arena: &mut Arena, layer: &Layer) -> Fallible<collide_level_layer> {
    let kind = match layer.kind {
        LayerKind::Objects => COLLIDE_LAYER_OBJECTS,
        LayerKind::IntGrid => COLLIDE_LAYER_INTGRID,
        _ => COLLIDE_LAYER_TILES,
    };
    let (name, properties) = (arena.text(&layer.name)?, arena.properties(&layer.properties)?);
    Ok(collide_level_layer { name, kind, properties })
}

fn object(arena: &mut Arena, object: &Object) -> Fallible<collide_level_object> {
    let id = arena.property("", &object.id)?;
    Ok(collide_level_object {
        id: arena.one(id)?,
        name: arena.text(&object.name)?,
        r#type: arena.text(&object.class)?,
        layer: arena.text(&object.layer)?,
        properties: arena.properties(&object.properties)?,
        shape: match object.shape {
            ObjectShape::Ellipse => COLLIDE_OBJECT_ELLIPSE,
            ObjectShape::Capsule => COLLIDE_OBJECT_CAPSULE,
            ObjectShape::Polygon => COLLIDE_OBJECT_POLYGON,
            ObjectShape::Polyline => COLLIDE_OBJECT_POLYLINE,
            ObjectShape::Point => COLLIDE_OBJECT_POINT,
            ObjectShape::Text => COLLIDE_OBJECT_TEXT,
            ObjectShape::Tile => COLLIDE_OBJECT_TILE,
            _ => COLLIDE_OBJECT_RECTANGLE,
        },
        pos: object.pos.into(),
        bounds: object.bounds.into(),
        points: arena.list(&object.points, |_, &point| Ok(collide_vec2::from(point)))?,
    })
}
