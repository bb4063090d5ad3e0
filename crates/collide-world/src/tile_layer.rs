//! A grid of tiles at a byte a cell.

use collide_geometry::check;

use crate::{BodyOptions, DVec2, Direction, Error};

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

    pub(crate) fn options(self) -> BodyOptions {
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
    /// The polygon of each value whose tiles are not boxes. Its points are in units of the tile,
    /// from 0 to 1, so `[[0, 1], [1, 0], [1, 1]]` is a slope.
    pub shapes: Vec<(u8, Vec<DVec2>)>,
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
        Self {
            rows,
            columns,
            cells,
            tile_size,
            origin: DVec2::ZERO,
            kinds: kinds.into(),
            shapes: Vec::new(),
        }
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

    /// Sets [`shapes`](#structfield.shapes).
    #[must_use]
    pub fn shapes<Outline: IntoIterator<Item: Into<DVec2>>>(
        self,
        shapes: impl IntoIterator<Item = (u8, Outline)>,
    ) -> Self {
        let points = |outline: Outline| outline.into_iter().map(Into::into).collect();
        let shapes = shapes.into_iter().map(|(value, outline)| (value, points(outline)));
        Self { shapes: shapes.collect(), ..self }
    }

    /// The row and the column of the cell that holds a point, or `None` outside the layer. A cell
    /// holds its low edges.
    pub fn cell_at(&self, point: impl Into<DVec2>) -> Option<(u32, u32)> {
        let point = point.into();
        let along = |axis: usize, count: usize| {
            let edge = |index: f64| index * self.tile_size[axis] + self.origin[axis];
            let guess = ((point[axis] - self.origin[axis]) / self.tile_size[axis]).floor();
            // The division can round across an edge, and the tiles' own positions decide.
            let mut nearby = [guess + 1.0, guess, guess - 1.0].into_iter();
            let index = nearby.find(|&index| edge(index) <= point[axis])?;
            (0.0..count as f64).contains(&index).then_some(index as u32)
        };
        along(1, self.rows).zip(along(0, self.columns))
    }

    /// The number of cells in a layer of this shape, unless that is over the limit.
    pub fn cell_count(rows: usize, columns: usize) -> Result<usize, Error> {
        let allowed = rows.max(1).saturating_mul(columns.max(1)) <= Self::MAX_CELLS;
        allowed.then(|| rows * columns).ok_or(Error::TooManyCells { rows, columns })
    }

    /// The width and the height of the whole layer.
    pub(crate) fn size(&self) -> DVec2 {
        DVec2::new(self.columns as f64, self.rows as f64) * self.tile_size
    }

    /// Refuses an origin at which some of the layer would be out of range.
    pub(crate) fn check_origin(&self, origin: DVec2) -> Result<(), Error> {
        check::point("the layer's far corner", check::point("origin", origin)? + self.size())?;
        Ok(())
    }
}
