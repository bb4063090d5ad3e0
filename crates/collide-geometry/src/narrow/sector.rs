//! Whether a shape overlaps a circle, or a sector of one.

use super::{Convex, Difference, Mover, PARALLEL, Probe, ROUNDING, Separation, is_inside};
use crate::{Bounds, DVec2, Placed};

/// Whether `shape` overlaps a circle, or only the sector between two `edges`. Those are unit
/// vectors, and the sector turns from the first to the second as x turns to y.
pub fn overlaps_sector(
    shape: Placed<'_>,
    center: DVec2,
    radius: f64,
    edges: Option<[DVec2; 2]>,
) -> bool {
    let sector = Sector { center: center - shape.pos(), radius, edges };
    let mut found = shape.is_hollow() && is_inside(shape, center + sector.way_inside());
    let around = Probe::around(Bounds::from(center).grown(radius));
    shape.for_each_piece(around, None, |probe, _, piece| {
        found = found || sector.overlaps(piece);
        if found {
            probe.finish();
        }
    });
    found
}

struct Sector {
    center: DVec2,
    radius: f64,
    edges: Option<[DVec2; 2]>,
}

impl Sector {
    /// The way from the centre to some point in the sector.
    fn way_inside(&self) -> DVec2 {
        let Some([first, last]) = self.edges else { return DVec2::ZERO };
        let is_narrow = first.perp_dot(last) >= 0.0 && first.dot(last) > 0.0;
        (if is_narrow { first.midpoint(last) } else { first.perp() }) * (self.radius / 2.0)
    }

    /// What a piece has of the circle is convex. So it is in the sector if the piece's nearest
    /// point is, or else if it crosses an edge of the sector.
    fn overlaps(&self, piece: &Convex<'_>) -> bool {
        let Separation { distance, normal } = piece.separation(self.center);
        if distance >= self.radius * (1.0 - ROUNDING) {
            return false;
        }
        let Some([first, last]) = self.edges else { return true };
        // A point just inside the piece tells on which side of an edge it lies, if it touches one.
        let way = (-normal * distance.max(0.0)).lerp(piece.middle() - self.center, PARALLEL);
        let (after_first, before_last) = (first.perp_dot(way) > 0.0, way.perp_dot(last) > 0.0);
        let is_between = match first.perp_dot(last) >= 0.0 {
            true => after_first && before_last,
            false => after_first || before_last,
        };
        let crosses = |edge: DVec2| {
            let edge = Mover::from_piece(Convex::segment(DVec2::ZERO, edge * self.radius), 0.0);
            Difference::new(piece, DVec2::ZERO, &edge).core_holds(self.center)
        };
        is_between || crosses(first) || crosses(last)
    }
}
