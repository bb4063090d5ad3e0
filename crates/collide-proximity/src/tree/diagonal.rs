//! A tighter bound for points that lie along a slanted line.
//!
//! The corners of their box stick out towards a query, so from far away every box on the line
//! seems nearer than the nearest point, and none could be skipped.

use collide_geometry::Bounds;

use crate::wrap::greater;
use crate::{DVec2, Wrap};

/// Says that some points keep close to a diagonal of their bounding box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Diagonal {
    /// Whether y grows with x.
    rising: bool,
    /// How far the points stray from it.
    spread: f64,
}

impl Diagonal {
    /// Smaller boxes would have products that underflow.
    const LEAST_SIZE: f64 = 1e-100;

    pub fn of(points: impl Iterator<Item = DVec2> + Clone, bounds: Bounds) -> Option<Self> {
        let shorter_side = bounds.size().min_element();
        if shorter_side < Self::LEAST_SIZE {
            return None;
        }
        [true, false].into_iter().find_map(|rising| {
            let (start, way) = ends(bounds, rising);
            let direction = way / way.length();
            let mut strays = points.clone().map(|point| direction.perp_dot(point - start).abs());
            let widen =
                |spread, stray| (stray < shorter_side / 8.0).then(|| greater(spread, stray));
            Some(Self { rising, spread: strays.try_fold(0.0, widen)? })
        })
    }

    /// A distance from the folded point `from` that none of the points measures as nearer than.
    pub fn gap(self, bounds: Bounds, from: DVec2, wrap: Wrap) -> f64 {
        let (start, way) = ends(bounds, self.rising);
        let offset = wrap.offset(start, from);
        let half_the_box = DVec2::new(wrap.x.0, wrap.y.0) / 2.0;
        if (offset - way).abs().cmpgt(half_the_box).any() {
            // The shortest way to the other end goes round the other side of the torus.
            return 0.0;
        }
        let along = (offset.dot(way) / way.length_squared()).clamp(0.0, 1.0);
        let rounding = 16.0 * f64::EPSILON * ((from - start).abs() + way.abs()).element_sum();
        (offset - way * along).length() - self.spread - rounding
    }
}

/// One end of a diagonal, and the way to the other.
fn ends(Bounds { min, max }: Bounds, rising: bool) -> (DVec2, DVec2) {
    let (from, to) = if rising { (min.y, max.y) } else { (max.y, min.y) };
    (DVec2::new(min.x, from), DVec2::new(max.x - min.x, to - from))
}
