//! The tiles under a ray that keeps clear of every cell's corner, by the classic DDA.
//!
//! Such a ray touches only the cells that it goes through, so it needs none of the margins of a
//! sweep. Most rays are like that.

use std::hint::select_unpredictable;

use collide_geometry::sweep::{F64x2, Ray};

use super::ruler::{ROUNDER, floor};
use crate::DVec2;
use crate::rays::CloseCall;
use crate::tile_store::Tiles;

/// A longer ray, in tiles, is searched in parts, so that a body near its start can end it early.
const LONGEST: f64 = 64.0;

impl Tiles {
    /// The row, column and value of the first tile under a ray that is wanted. It gives up on a ray
    /// that starts outside the layer or on a cell's edge, runs along an axis, or is long.
    #[inline]
    pub fn first_under(
        &self,
        ray: &Ray,
        is_wanted: impl Fn(u32, u32, u8) -> bool,
    ) -> Result<Option<(u32, u32, u8)>, CloseCall> {
        let (low, high) = (self.ruler.under(ray.start.into()), self.ruler.over(ray.start.into()));
        let motion = F64x2::from(ray.motion()) * self.ruler.tiles_per_unit;
        let (columns, rows) = (self.layer.columns as u64, self.layer.rows as u64);
        let is_inside = |column: i64, row: i64| ((column as u64) < columns) & ((row as u64) < rows);
        let cell @ [mut column, mut row] = floor(low + ROUNDER);
        if cell != floor(high + ROUNDER)
            || !is_inside(column, row)
            || !motion.abs().cmple(LONGEST).all()
        {
            return Err(CloseCall);
        }

        // The fraction of the ray for one cell, and that at which it next enters a column and a row.
        let (each, goes_back) = (motion.abs().recip(), motion.cmplt(0.0));
        let within = low - DVec2::new(column as f64, row as f64);
        let next = goes_back.select(within, -within + 1.0) * each;
        let (mut next_x, mut next_y) = (next.x(), next.y());
        let [across, down] = goes_back.to_array().map(|goes_back| 1 - 2 * i64::from(goes_back));
        let tolerance = 4.0 * (high - low).max_element() * each.max_element();
        if !(0.0..1.0).contains(&tolerance) {
            return Err(CloseCall);
        }
        loop {
            let value = self.layer.cells[(row as u64 * columns + column as u64) as usize];
            if value != 0 && is_wanted(row as u32, column as u32, value) {
                return Ok(Some((row as u32, column as u32, value)));
            }
            if F64x2::from(next_x).min(next_y).x() > 1.0 + tolerance {
                return Ok(None);
            }
            if (next_x - next_y).abs() <= tolerance {
                return Err(CloseCall);
            }
            let is_across = F64x2::from(next_x).cmplt(next_y);
            column += select_unpredictable(next_x < next_y, across, 0);
            row += select_unpredictable(next_x < next_y, 0, down);
            next_x += is_across.select(each, 0.0.into()).x();
            next_y += is_across.select(0.0.into(), each.yx()).x();
            if !is_inside(column, row) {
                return Ok(None);
            }
        }
    }
}
