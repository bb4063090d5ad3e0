//! From the world's coordinates to a layer's columns and rows.

use collide_geometry::sweep::{F64x2, one_in_two_to_the};

use crate::search::rounding_margin;
use crate::{DVec2, TileLayer};

/// Smaller tiles would overflow the scale. A search near them takes in the whole layer.
const SMALLEST_TILE: f64 = 1e-200;
/// A margin, in tiles, for the bits that [`ROUNDER`] drops.
const SLACK: f64 = one_in_two_to_the(16);

/// Added to a number of tiles, it leaves 20 bits of fraction, and the whole number above them.
pub(super) const ROUNDER: f64 = (3_u64 << 31) as f64;

/// Rounds down two numbers to which [`ROUNDER`] was added, much faster than `as` does. Those
/// beyond 2^31 stay beyond it, so they can be clamped afterwards.
#[inline]
pub(super) fn floor(shifted: F64x2) -> [i64; 2] {
    let whole = |number: f64| number.to_bits() as i64 >> 20;
    [shifted.x(), shifted.y()].map(|number| whole(number) - whole(ROUNDER))
}

#[derive(Clone, Debug)]
pub(crate) struct Ruler {
    /// The origin, shifted each way by how far a tile's own position can be rounded.
    origins: (F64x2, F64x2),
    pub(super) tiles_per_unit: F64x2,
    /// The middle of the last cell, in tiles.
    pub(super) last_middle: F64x2,
}

impl Ruler {
    /// For a layer that lies within `coordinate` of 0.
    pub fn new(layer: &TileLayer, coordinate: f64) -> Self {
        let cells = DVec2::new(layer.columns as f64, layer.rows as f64);
        let unit = layer.tile_size.max(DVec2::splat(SMALLEST_TILE));
        let margin = rounding_margin(coordinate) + SLACK * unit + (unit - layer.tile_size) * cells;
        Self {
            origins: ((layer.origin + margin).into(), (layer.origin - margin).into()),
            tiles_per_unit: unit.recip().into(),
            last_middle: (cells - 0.5).into(),
        }
    }

    /// A point in tiles, but a little too low.
    #[inline]
    pub(super) fn under(&self, point: F64x2) -> F64x2 {
        (point - self.origins.0) * self.tiles_per_unit
    }

    /// A point in tiles, but a little too high.
    #[inline]
    pub(super) fn over(&self, point: F64x2) -> F64x2 {
        (point - self.origins.1) * self.tiles_per_unit
    }
}
