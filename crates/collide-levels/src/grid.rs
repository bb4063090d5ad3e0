//! The cells of one layer, as indices into a palette of the tiles that it uses.

use std::collections::{BTreeMap, TryReserveError};
use std::sync::Arc;

use collide_geometry::{Bounds, check};
use collide_world::DVec2;
use glam::DAffine2;

use crate::fault::Fault;
use crate::tile::Tile;

#[derive(Clone, Debug)]
pub(crate) struct Grid {
    /// Where row 0 and column 0 start.
    pub origin: DVec2,
    /// From one cell to the next. Its y is negative when y points up.
    pub step: DVec2,
    pub chunks: Vec<Chunk>,
    pub palette: Vec<Entry>,
    indices: Indices,
}

/// A rectangle of cells. A finite layer is one chunk, and so is each LDtk tile.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Chunk {
    /// In columns and rows.
    pub bounds: Bounds,
    /// How many cells the chunks before it have.
    start: usize,
}

/// What some of the cells hold, and how many do.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub stamp: Option<Stamp>,
    pub count: u64,
}

/// A tile as it lies in a cell.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    pub tile: Arc<Tile>,
    /// What the selector `#number` picks it by.
    pub number: u32,
    /// From the pixels of the tile's image to coordinates from the cell's low corner.
    pub transform: DAffine2,
}

impl Grid {
    /// Moves, scales or mirrors the grid along its axes.
    pub fn transform(&mut self, by: DAffine2) -> Result<(), Fault> {
        self.origin = check::point("its offset", by.transform_point2(self.origin))?;
        self.step = by.transform_vector2(self.step);
        check::positive("the width of a cell", self.step.x)?;
        check::positive("the height of a cell", self.step.y.abs())?;
        let within_cell =
            DAffine2::from_mat2_translation(by.matrix2, (-self.step).max(DVec2::ZERO));
        for stamp in self.palette.iter_mut().flat_map(|entry| &mut entry.stamp) {
            stamp.transform = within_cell * stamp.transform;
        }
        Ok(())
    }

    pub fn stamps(&self) -> impl Iterator<Item = &Stamp> {
        self.palette.iter().flat_map(|entry| &entry.stamp)
    }

    /// The low corner of a rectangle of cells.
    pub fn corner(&self, cells: Bounds) -> DVec2 {
        self.origin + (cells.min * self.step).min(cells.max * self.step)
    }

    /// The column and the row of each cell of a chunk, with its index in the palette.
    pub fn cells(&self, chunk: Chunk) -> impl Iterator<Item = (DVec2, usize)> {
        let [columns, rows] = chunk.bounds.size().to_array().map(|count| count as usize);
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| {
                let index = self.indices.get(chunk.start + row * columns + column);
                (chunk.bounds.min + DVec2::new(column as f64, row as f64), index)
            })
        })
    }
}

/// Numbers in no more bytes each than the largest needs: one, for up to 256 different tiles.
/// The first plane has the lowest byte of each number.
#[derive(Clone, Debug, Default)]
struct Indices {
    planes: Vec<Vec<u8>>,
    count: usize,
}

impl Indices {
    fn push(&mut self, index: usize) -> Result<(), Fault> {
        while index as u64 >> (8 * self.planes.len()) != 0 {
            self.planes.push(zeros(self.count)?);
        }
        for (plane, byte) in self.planes.iter_mut().zip(index.to_le_bytes()) {
            plane.try_reserve(1)?;
            plane.push(byte);
        }
        self.count += 1;
        Ok(())
    }

    fn get(&self, place: usize) -> usize {
        self.planes.iter().rev().fold(0, |index, plane| index << 8 | usize::from(plane[place]))
    }
}

pub(crate) fn zeros(count: usize) -> Result<Vec<u8>, TryReserveError> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(count)?;
    zeros.resize(count, 0);
    Ok(zeros)
}

/// Collects cells, each given as the key that its format names a tile by.
#[derive(Default)]
pub(crate) struct Cells<K> {
    chunks: Vec<Chunk>,
    indices: Indices,
    index_of: BTreeMap<K, usize>,
    /// Each key and how many cells have it, in the order of first use.
    keys: Vec<(K, u64)>,
}

impl<K: Copy + Ord> Cells<K> {
    /// Adds a chunk from its keys, row by row. It reads at most one key too many.
    pub fn add_chunk(
        &mut self,
        first: DVec2,
        [columns, rows]: [u32; 2],
        mut keys: impl Iterator<Item = Result<K, Fault>>,
    ) -> Result<(), Fault> {
        let stated = u64::from(columns) * u64::from(rows);
        let wrong_count = |held: &str| {
            Fault::new(format_args!("it states {columns} x {rows} cells, but holds {held}"))
        };
        let start = self.indices.count;
        for held in 0..stated {
            self.push(keys.next().ok_or_else(|| wrong_count(&held.to_string()))??)?;
        }
        if keys.next().transpose()?.is_some() {
            return Err(wrong_count("more"));
        }
        if stated > 0 {
            let bounds =
                Bounds { min: first, max: first + DVec2::new(columns.into(), rows.into()) };
            self.chunks.try_reserve(1)?;
            self.chunks.push(Chunk { bounds, start });
        }
        Ok(())
    }

    fn push(&mut self, key: K) -> Result<(), Fault> {
        let index = *self.index_of.entry(key).or_insert(self.keys.len());
        if index == self.keys.len() {
            self.keys.try_reserve(1)?;
            self.keys.push((key, 0));
        }
        self.keys[index].1 += 1;
        self.indices.push(index)
    }

    /// The grid, in the pixels of its layer. `stamp` gives `None` for the key of an empty cell.
    pub fn into_grid(
        mut self,
        cell_size: DVec2,
        mut stamp: impl FnMut(K) -> Option<Stamp>,
    ) -> Grid {
        self.indices.planes.iter_mut().for_each(Vec::shrink_to_fit);
        let entries = self.keys.into_iter().map(|(key, count)| Entry { stamp: stamp(key), count });
        let (chunks, palette, indices) = (self.chunks, entries.collect(), self.indices);
        Grid { origin: DVec2::ZERO, step: cell_size, chunks, palette, indices }
    }
}
