//! Sorts the tiles of one of the level's layers into kinds for tile layers, and bodies.

use std::collections::BTreeMap;

use collide_world::{DVec2, Shape, ShapeKind, TileKind};

use super::options::Role;
use super::plan::{Candidate, Part, Planner};
use super::{AddError, Source};
use crate::Layer;
use crate::drawing::{Outline, ROUNDING};
use crate::grid::Grid;
use crate::marks::Marks;

/// A tile layer has a byte a cell, and 0 is empty. So kinds are dealt into pages of this many, and
/// each page has tile layers of its own.
pub(super) const PAGE: usize = 255;
/// About how many cells of a tile layer take the memory of one body.
const CELLS_A_BODY: u64 = 256;

/// What the cells of one value in a tile layer have in common.
pub(super) struct Kind {
    pub options: TileKind,
    /// In fractions of the cell, unless it fills the cell.
    pub polygon: Option<Vec<DVec2>>,
    pub source: usize,
}

/// What becomes of the cells that hold one entry of a grid's palette.
#[derive(Clone, Default)]
pub(super) struct Fate {
    /// An index into the kinds, if a tile layer can hold them.
    pub kind: Option<usize>,
    /// Their bodies otherwise, measured from the cell's low corner.
    pub parts: Vec<Part>,
}

impl Planner<'_> {
    pub fn add_grid(&mut self, layer: &Layer, grid: &Grid) -> Result<(), AddError> {
        let mut fates = self.select(layer, grid);
        let kinds = self.assign_kinds(&mut fates, grid.step.abs());
        drop_sparse_pages(&mut fates, grid, kinds.len());
        let loose = fates.iter().zip(&grid.palette).filter(|(fate, _)| fate.kind.is_none());
        let bodies = loose.map(|(fate, entry)| fate.parts.len() as u64 * entry.count).sum();
        self.plan.reserve_bodies(bodies)?;
        self.plan.lay_out(grid, &fates, &kinds, self.options.offset)
    }

    /// The selected parts of each entry. Tiles of one class and the same properties share a source,
    /// so that a thousand different pictures of a wall can be one kind.
    fn select(&mut self, layer: &Layer, grid: &Grid) -> Vec<Fate> {
        let mut sources = BTreeMap::new();
        let mut fates = vec![Fate::default(); grid.palette.len()];
        for (fate, entry) in fates.iter_mut().zip(&grid.palette) {
            let Some(stamp) = &entry.stamp else { continue };
            let (tile, number) = (&*stamp.tile, format!("#{}", stamp.number));
            // Floats have no order, but the text that they print as does.
            let key = format!("{:?}", (&tile.class, &tile.properties));
            let source = *sources.entry(key).or_insert_with(|| {
                self.plan.sources.push(Source::of_cell(tile, &layer.name));
                self.plan.sources.len() - 1
            });
            let candidate = Candidate {
                title: &format_args!("tile {number}"),
                layer: &layer.name,
                scope: &layer.scope,
                marks: Marks::default().named([&tile.class, &number]).with(&tile.properties),
                count: entry.count,
            };
            fate.parts = self.parts_of_tile(&candidate, tile, stamp.transform, source);
        }
        fates
    }

    /// Makes a kind for each role, outline and source that fits a cell of this size.
    fn assign_kinds(&self, fates: &mut [Fate], cell: DVec2) -> Vec<Kind> {
        let mut kinds = Vec::new();
        let mut index_of = BTreeMap::new();
        for fate in fates {
            let &[Part { ref outline, role, source }] = &fate.parts[..] else { continue };
            let Some(polygon) = within_cell(outline, cell) else { continue };
            let bits: Vec<_> =
                polygon.iter().map(|point| point.to_array().map(f64::to_bits)).collect();
            fate.kind = Some(*index_of.entry((role, source, bits)).or_insert_with(|| {
                let polygon = Some(polygon).filter(|polygon| *polygon != WHOLE_CELL);
                kinds.push(Kind {
                    options: tile_kind(role).layer(self.options.layer),
                    polygon,
                    source,
                });
                kinds.len() - 1
            }));
        }
        kinds
    }
}

const WHOLE_CELL: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];

/// The outline in fractions of the cell, if it is a polygon that stays inside.
fn within_cell(outline: &Outline, cell: DVec2) -> Option<Vec<DVec2>> {
    let points = match outline {
        Outline::Box(_) => outline.bounds().corners().to_vec(),
        Outline::Shape(shape, pos) if shape.kind() == ShapeKind::Polygon => {
            shape.points().iter().map(|point| point + pos).collect()
        }
        Outline::Shape(..) => return None,
    };
    let snapped =
        |part: f64| if (part - part.round()).abs() <= ROUNDING { part.round() + 0.0 } else { part };
    let fractions: Vec<DVec2> = points.iter().map(|point| (point / cell).map(snapped)).collect();
    let is_inside = fractions.iter().all(|&point| point.clamp(DVec2::ZERO, DVec2::ONE) == point);
    // Rounding can make a sliver of a polygon cross itself.
    (is_inside && Shape::polygon(fractions.iter().map(|point| point * cell)).is_ok())
        .then_some(fractions)
}

fn tile_kind(role: Role) -> TileKind {
    match role {
        Role::OneWay => TileKind::ONE_WAY,
        Role::Sensor => TileKind::SENSOR,
        _ => TileKind::SOLID,
    }
}

/// Makes bodies of each page after the first whose few cells would not pay for another layer.
fn drop_sparse_pages(fates: &mut [Fate], grid: &Grid, kind_count: usize) {
    let mut filled = vec![0; kind_count.div_ceil(PAGE)];
    for (fate, entry) in fates.iter().zip(&grid.palette) {
        if let Some(kind) = fate.kind {
            filled[kind / PAGE] += entry.count;
        }
    }
    let cells: u64 = grid.palette.iter().map(|entry| entry.count).sum();
    for fate in fates {
        fate.kind =
            fate.kind.filter(|&kind| kind < PAGE || filled[kind / PAGE] * CELLS_A_BODY >= cells);
    }
}
