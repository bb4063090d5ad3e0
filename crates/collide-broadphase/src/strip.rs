//! The pieces of a sweep, each of which is searched by its bounds.

use collide_geometry::Bounds;
use collide_geometry::sweep::F64x2;

use crate::Sweep;
use crate::tier::Tier;

/// The length of a long sweep's first strip, in cells. A mover often starts near what stops it.
const FIRST: f64 = 0.25;
/// So many strips are walked without asking whether there is a quicker way.
const FEW: f64 = 8.0;

/// The part of a sweep between two fractions. `cell` is the fraction in which it crosses one cell.
#[derive(Clone, Copy)]
pub(crate) struct Strip {
    pub from: f64,
    pub to: f64,
}

impl Strip {
    #[inline]
    pub fn first(&Sweep { from, to, .. }: &Sweep, cell: f64) -> Self {
        Self { from, to: if to - from > cell { from + FIRST * cell } else { to } }
    }

    /// It is a cell long, or as long as the box. All of the tier's boxes lie within `extent`.
    #[inline(always)]
    pub fn next(self, sweep: &Sweep, cell: f64, tier: &Tier, extent: &Bounds) -> Self {
        let side = sweep.fraction_for((sweep.max - sweep.min).max_element());
        let (from, length) = (self.to, F64x2::from(cell).max(side).max(f64::EPSILON).x());
        if sweep.to - from > FEW * length {
            return Self::far(from, length, sweep, tier, extent);
        }
        Self { from, to: F64x2::from(from + length).min(sweep.to).x() }
    }

    /// A path can cross far more cells than are occupied, and then one strip is enough, for which
    /// those are the short list.
    #[cold]
    fn far(from: f64, length: f64, sweep: &Sweep, tier: &Tier, extent: &Bounds) -> Self {
        let (enters, leaves) = sweep.fractions_within(extent);
        let from = from.max(enters);
        if from > leaves {
            Self { from: sweep.to, to: sweep.to }
        } else if leaves - from > length * tier.most_strips() {
            Self { from, to: sweep.to }
        } else {
            Self { from, to: (from + length).min(sweep.to) }
        }
    }
}
