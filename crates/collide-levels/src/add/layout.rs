//! Lays a grid's cells out as tile layers, with chunks that lie far apart in different ones.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use collide_geometry::Bounds;
use collide_world::{DVec2, TileLayer};

use super::AddError;
use super::kinds::{Fate, Kind, PAGE};
use super::plan::{Plan, check_place};
use crate::grid::{Chunk, Grid, zeros};

/// A tile layer may have twice the cells of its chunks, and this many more.
const SPARE_CELLS: f64 = 128.0 * 128.0;

impl Plan {
    pub fn lay_out(
        &mut self,
        grid: &Grid,
        fates: &[Fate],
        kinds: &[Kind],
        offset: DVec2,
    ) -> Result<(), AddError> {
        if fates.iter().all(|fate| fate.parts.is_empty()) {
            return Ok(());
        }
        let mut clusters = Vec::new();
        cluster(grid.chunks.clone(), &mut clusters);
        clusters
            .iter()
            .try_for_each(|chunks| self.lay_out_cluster(grid, chunks, fates, kinds, offset))
    }

    fn lay_out_cluster(
        &mut self,
        grid: &Grid,
        chunks: &[Chunk],
        fates: &[Fate],
        kinds: &[Kind],
        offset: DVec2,
    ) -> Result<(), AddError> {
        let region = bounds_of(chunks);
        let [columns, rows] = region.size().to_array().map(|count| count as usize);
        let mut pages = BTreeMap::new();
        for (cell, index) in chunks.iter().flat_map(|&chunk| grid.cells(chunk)) {
            let Fate { kind, parts } = &fates[index];
            if let Some(kind) = kind {
                let cells = match pages.entry(kind / PAGE) {
                    Entry::Occupied(page) => page.into_mut(),
                    Entry::Vacant(page) => page.insert(zeros(rows * columns)?),
                };
                let [column, row] = (cell - region.min).to_array().map(|index| index as usize);
                let row = if grid.step.y < 0.0 { rows - 1 - row } else { row };
                // A tile that is stacked on another becomes a body.
                if let value @ 0 = &mut cells[row * columns + column] {
                    *value = (kind % PAGE + 1) as u8;
                    continue;
                }
            }
            if !parts.is_empty() {
                self.add_bodies(
                    parts,
                    grid.corner(Bounds { min: cell, max: cell + 1.0 }) + offset,
                )?;
            }
        }

        let (origin, tile_size) = (grid.corner(region) + offset, grid.step.abs());
        for (page, cells) in pages {
            check_place(Bounds { min: origin, max: origin + region.size() * tile_size })?;
            let values = || (1..=u8::MAX).zip(&kinds[page * PAGE..]);
            let layer = TileLayer::new(rows, columns, cells, tile_size)
                .origin(origin)
                .kinds(values().map(|(value, kind)| (value, kind.options)))
                .shapes(values().filter_map(|(value, kind)| Some((value, kind.polygon.clone()?))));
            self.tiles.push((layer, values().map(|(_, kind)| kind.source).collect()));
        }
        Ok(())
    }
}

/// Halves a set of chunks across its longer side, until each part mostly fills the box around it.
fn cluster(chunks: Vec<Chunk>, clusters: &mut Vec<Vec<Chunk>>) {
    let area = |bounds: Bounds| bounds.size().element_product();
    let filled: f64 = chunks.iter().map(|chunk| area(chunk.bounds)).sum();
    if area(bounds_of(&chunks)) <= (2.0 * filled + SPARE_CELLS).min(TileLayer::MAX_CELLS as f64) {
        return clusters.push(chunks);
    }
    let centers = chunks.iter().map(|chunk| Bounds::from(chunk.bounds.center()));
    let spread = centers.fold(Bounds::EMPTY, Bounds::union);
    if spread.size() == DVec2::ZERO {
        return clusters.extend(chunks.into_iter().map(|chunk| vec![chunk]));
    }
    let axis = spread.size().max_position();
    let (low, high) =
        chunks.into_iter().partition(|chunk| chunk.bounds.center()[axis] < spread.center()[axis]);
    cluster(low, clusters);
    cluster(high, clusters);
}

fn bounds_of(chunks: &[Chunk]) -> Bounds {
    chunks.iter().map(|chunk| chunk.bounds).fold(Bounds::EMPTY, Bounds::union)
}
