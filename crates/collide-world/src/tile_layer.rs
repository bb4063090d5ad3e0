//! A grid of tiles at a byte a cell.

use collide_broadphase::Slot;
use collide_geometry::Bounds;
use collide_geometry::check;
use collide_geometry::sweep::{F64x2, Face};

use crate::body::{BodyOptions, Direction, Traits};
use crate::item::Order;
use crate::search::{Candidate, rounding_margin};
use crate::tile_search::Ruler;
use crate::{DVec2, Error, Rect};

/// The options of all the tiles that have one value. They mean what those of a
/// [`Body`](crate::Body) do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileKind {
    /// The bits that masks select these tiles by.
    pub layer: u32,
    /// Whether they are sensors.
    pub sensor: bool,
    /// Whether they are one-way.
    pub one_way: bool,
    /// The direction that they face as one-ways, or `None` for the world's `up`.
    pub one_way_direction: Option<Direction>,
}

impl TileKind {
    /// A solid tile on layer 1.
    pub const SOLID: Self =
        Self { layer: 1, sensor: false, one_way: false, one_way_direction: None };
    /// A sensor on layer 1.
    pub const SENSOR: Self = Self { sensor: true, ..Self::SOLID };
    /// A one-way tile on layer 1.
    pub const ONE_WAY: Self = Self { one_way: true, ..Self::SOLID };

    /// Sets [`layer`](#structfield.layer).
    #[must_use]
    pub const fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    /// Makes them one-ways whose stopping faces point in `direction`.
    #[must_use]
    pub const fn one_way_facing(self, direction: Direction) -> Self {
        Self { one_way: true, one_way_direction: Some(direction), ..self }
    }

    fn options(self) -> BodyOptions {
        let Self { layer, sensor, one_way, one_way_direction } = self;
        BodyOptions { layer, mask: 0, sensor, one_way, one_way_direction, actor: false }
    }
}

/// A grid of tiles, for [`World::add_tiles`](crate::World::add_tiles).
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TileLayer {
    /// The number of cells along y.
    pub rows: usize,
    /// The number of cells along x.
    pub columns: usize,
    /// The level's own values, row by row, with 0 for an empty cell.
    pub cells: Vec<u8>,
    /// The width and the height of a tile, both above 0.
    pub tile_size: DVec2,
    /// The low corner of the first cell. A tile lies at `origin + (column, row) * tile_size`.
    pub origin: DVec2,
    /// The kind of each value that a cell may hold. By default, 1 is solid.
    pub kinds: Vec<(u8, TileKind)>,
}

impl TileLayer {
    /// The most cells in one layer: 16,384 × 16,384.
    pub const MAX_CELLS: usize = 1 << 28;

    /// A layer at the origin. Its fields are checked when it is added.
    pub fn new(
        rows: usize,
        columns: usize,
        cells: impl Into<Vec<u8>>,
        tile_size: impl Into<DVec2>,
    ) -> Self {
        let (cells, tile_size, kinds) = (cells.into(), tile_size.into(), [(1, TileKind::SOLID)]);
        Self { rows, columns, cells, tile_size, origin: DVec2::ZERO, kinds: kinds.into() }
    }

    /// Sets [`origin`](#structfield.origin).
    #[must_use]
    pub fn origin(self, origin: impl Into<DVec2>) -> Self {
        Self { origin: origin.into(), ..self }
    }

    /// Sets [`kinds`](#structfield.kinds).
    #[must_use]
    pub fn kinds(self, kinds: impl IntoIterator<Item = (u8, TileKind)>) -> Self {
        Self { kinds: kinds.into_iter().collect(), ..self }
    }

    /// The number of cells in a layer of this shape, unless that is over the limit.
    pub fn cell_count(rows: usize, columns: usize) -> Result<usize, Error> {
        let allowed = rows.max(1).saturating_mul(columns.max(1)) <= Self::MAX_CELLS;
        allowed.then(|| rows * columns).ok_or(Error::TooManyCells { rows, columns })
    }
}

/// A layer that has been checked.
#[derive(Clone, Debug)]
pub(crate) struct Tiles {
    pub layer: TileLayer,
    /// Covers every tile, however its position was rounded.
    pub bounds: Bounds,
    pub ruler: Ruler,
    /// By value. An entry's own `value` is 0 unless `kinds` lists it.
    traits: [Traits; 256],
}

impl Tiles {
    pub fn new(layer: TileLayer, up: Face) -> Result<Self, Error> {
        let TileLayer { rows, columns, tile_size, origin, .. } = layer;
        if layer.cells.len() != TileLayer::cell_count(rows, columns)? {
            return Err(Error::CellCount { rows, columns, count: layer.cells.len() });
        }
        check::positive("tile_size.x", tile_size.x)?;
        check::positive("tile_size.y", tile_size.y)?;
        check::point("origin", origin)?;
        let end = origin + DVec2::new(columns as f64, rows as f64) * tile_size;
        check::point("the layer's far corner", end)?;

        let mut traits = [Traits::NONE; 256];
        for &(value, kind) in &layer.kinds {
            if value == 0 {
                return Err(Error::KindOfEmptyCell);
            }
            traits[usize::from(value)] = Traits::new(kind.options(), up).with_value(value);
        }
        let coordinate = origin.abs().max(end.abs()).max_element();
        let bounds =
            Bounds { min: origin, max: end }.padded(DVec2::splat(rounding_margin(coordinate)));
        let tiles = Self { ruler: Ruler::new(&layer, coordinate), layer, bounds, traits };

        match tiles.layer.cells.iter().position(|&value| !tiles.allows(value)) {
            None => Ok(tiles),
            Some(place) => Err(Error::UnlistedValue {
                row: (place / columns) as u32,
                column: (place % columns) as u32,
                value: tiles.layer.cells[place],
            }),
        }
    }

    pub fn allows(&self, value: u8) -> bool {
        self.traits[usize::from(value)].value == value
    }

    /// A cell's place in `cells`.
    pub fn place(&self, row: u32, column: u32) -> Result<usize, Error> {
        let (rows, columns) = (self.layer.rows as u32, self.layer.columns as u32);
        if row >= rows || column >= columns {
            return Err(Error::CellOutside { row, column, rows, columns });
        }
        Ok((row * columns + column) as usize)
    }

    #[inline]
    pub fn tile(&self, slot: Slot, order: Order, value: u8) -> Candidate {
        let TileLayer { origin, tile_size, .. } = self.layer;
        let cell = DVec2::new((order.column as i32).into(), (order.row as i32).into());
        let pos = F64x2::from(cell) * tile_size + origin;
        let traits = self.traits[usize::from(value)];
        Candidate { rect: Rect::from_pos_size(pos, tile_size), order, slot, traits }
    }
}
