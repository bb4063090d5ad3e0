//! Puts a level together from what a reader finds, in the caller's coordinates and within the limits.

use std::sync::Arc;

use collide_geometry::check;
use collide_world::{DVec2, TileLayer};
use glam::DAffine2;

use crate::drawing::Drawing;
use crate::fault::Fault;
use crate::grid::Grid;
use crate::level::Scope;
use crate::tile::Tile;
use crate::{Layer, LayerKind, Level, Object, Properties, Value};

/// How the file's pixels become the caller's coordinates.
#[derive(Clone, Copy)]
pub(crate) struct View {
    pub y_up: bool,
    pub scale: f64,
}

/// An object in the pixels of its layer.
#[derive(Clone, Default)]
pub(crate) struct Draft {
    pub id: Value,
    pub name: String,
    pub class: String,
    pub properties: Properties,
    pub tags: Vec<String>,
    pub anchor: DVec2,
    pub drawing: Drawing,
    pub tile: Option<Arc<Tile>>,
}

pub(crate) struct Builder {
    pub level: Level,
    pub copies: Copies,
    view: DAffine2,
}

impl Builder {
    pub fn new(
        name: String,
        size: DVec2,
        tile_size: DVec2,
        world_position: Option<DVec2>,
        View { y_up, scale }: View,
    ) -> Result<Self, Fault> {
        let mirror = DAffine2::from_cols(DVec2::X, DVec2::NEG_Y, DVec2::new(0.0, size.y));
        let placed = |at: DVec2| scale * if y_up { at.with_y(-at.y - size.y) } else { at };
        let level = Level {
            name,
            size: check::point("the level's size", size * scale)?,
            tile_size: tile_size * scale,
            properties: Properties::new(),
            layers: Vec::new(),
            objects: Vec::new(),
            skipped: Vec::new(),
            world_position: world_position.map(placed),
        };
        let scaling = DAffine2::from_scale(DVec2::splat(scale));
        Ok(Self {
            level,
            copies: Copies::default(),
            view: if y_up { scaling * mirror } else { scaling },
        })
    }

    pub fn add_layer(
        &mut self,
        name: &str,
        kind: LayerKind,
        properties: Properties,
        scope: Scope,
        mut grid: Option<Grid>,
    ) -> Result<(), Fault> {
        if let Some(grid) = &mut grid {
            grid.transform(self.view * DAffine2::from_translation(scope.offset))?;
            let from_layer = scope.marks.bytes();
            for stamp in grid.stamps() {
                self.copies.count(stamp.tile.bytes)?;
                self.copies.count(from_layer.saturating_mul(stamp.tile.pieces.len()))?;
            }
        }
        let scope = Arc::new(scope);
        self.level.layers.push(Layer { name: name.into(), kind, properties, scope, grid });
        Ok(())
    }

    /// Adds an object to the layer that was added last.
    pub fn add_object(&mut self, draft: Draft) -> Result<(), Fault> {
        let layer = self.level.layers.last().expect("a reader adds a layer before its objects");
        let pieces = draft.tile.as_ref().map_or(1, |tile| tile.pieces.len());
        self.copies.count(layer.scope.marks.bytes().saturating_mul(pieces))?;
        let to_level = self.view * DAffine2::from_translation(layer.scope.offset);
        let drawing = draft.drawing.transformed(to_level);
        self.level.objects.try_reserve(1)?;
        self.level.objects.push(Object {
            id: draft.id,
            name: draft.name,
            class: draft.class,
            layer: layer.name.clone(),
            properties: draft.properties,
            shape: drawing.shape,
            pos: check::point("pos", to_level.transform_point2(draft.anchor))?,
            bounds: check::rect("bounds", drawing.bounds())?,
            points: drawing.placed_points(),
            scope: layer.scope.clone(),
            tags: draft.tags,
            drawing,
            tile: draft.tile,
        });
        Ok(())
    }
}

/// Counts the bytes that things inherit from their templates, tiles and layers. Without a limit, a
/// small file could hand a large template to each of many objects, and so fill the memory.
#[derive(Default)]
pub(crate) struct Copies(usize);

impl Copies {
    const MAX_BYTES: usize = 256 << 20;

    pub fn count(&mut self, bytes: usize) -> Result<(), Fault> {
        self.0 = self.0.saturating_add(bytes);
        if self.0 <= Self::MAX_BYTES {
            return Ok(());
        }
        Err(Fault::new(format_args!(
            "what the level inherits from templates, tiles and layers is over the limit of {} MB",
            Self::MAX_BYTES >> 20
        )))
    }
}

/// Refuses a level whose layers and chunks, of these columns and rows, have too many cells in all.
pub(crate) fn check_cell_count(sizes: impl IntoIterator<Item = [u32; 2]>) -> Result<(), Fault> {
    let cells = |[columns, rows]: [u32; 2]| u128::from(columns) * u128::from(rows);
    match sizes.into_iter().map(cells).sum::<u128>() {
        count if count <= TileLayer::MAX_CELLS as u128 => Ok(()),
        count => Err(Fault::new(format_args!(
            "its layers state {count} cells, but a level may have at most {}",
            TileLayer::MAX_CELLS
        ))),
    }
}
