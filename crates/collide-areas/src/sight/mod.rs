//! What can be reached in a straight line from one point, among walls.
//!
//! A [`Sight`] is a visibility polygon. Its view is split into four quadrants, each facing along an
//! axis. A point at `x` ahead and `y` aside is given by its slope `y / x` and its nearness `1 / x`.
//! In those terms a wall is still a straight line, and what is seen at each slope is the line of
//! greatest nearness. No angle is needed, and walls may cross.

mod crossings;
mod envelope;
mod sector;
mod shadows;

use collide_geometry::{Bounds, DVec2};
use smallvec::SmallVec;

use self::envelope::{Envelope, Line, Piece, Span, nearer, nearest, nearness, two_nearest};
pub use self::sector::{Sector, turn};
pub use self::shadows::{Occluder, is_partly_lit};
use crate::angle::seen;
use crate::{Figure, ON_BOUNDARY, slack};

const FACINGS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

/// What bounds the view from a point.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    /// The ends of the walls that stop every line.
    pub whole: SmallVec<[[DVec2; 2]; 64]>,
    /// The ends of the walls that stop a line only if it has passed one of them.
    pub limited: Vec<[DVec2; 2]>,
    /// The only directions in which a line may leave, if there is such a limit.
    pub sector: Option<Sector>,
}

/// The nearest wall in every direction from an origin.
#[derive(Clone, Debug)]
pub struct Sight {
    origin: DVec2,
    /// The nearest whole wall, in each quadrant.
    quadrants: [Envelope; 4],
    /// The second nearest limited wall, if there are two.
    limited: Option<Box<[Envelope; 4]>>,
    sector: Option<Sector>,
    /// What stands in for a wall where there is none. It lies beyond all that is asked about.
    horizon: Line,
}

impl Sight {
    /// The view from `origin`, right within `reach`. It is `None` if nothing casts a shadow.
    ///
    /// `size` is that of the shape at the origin. A wall within 1e-9 of it from the origin, or of
    /// the wall's own length if that is less, passes through the origin and does not block.
    pub fn new(origin: DVec2, size: f64, reach: Bounds, walls: &Walls) -> Option<Self> {
        let farthest = (reach.min - origin).abs().max((reach.max - origin).abs()).max_element();
        let horizon = Line::new(0.5 / farthest.max(1e-100), 0.0);
        let whole = spans(origin, size, &walls.whole);
        let limited = (walls.limited.len() > 1).then(|| {
            Box::new(spans(origin, size, &walls.limited).map(|spans| {
                let [_, second] = two_nearest(&spans, horizon);
                second
            }))
        });
        let Walls { sector, .. } = *walls;
        if whole.iter().all(|spans| spans.is_empty()) && limited.is_none() && sector.is_none() {
            return None;
        }
        let quadrants = whole.map(|spans| nearest(&spans, horizon));
        Some(Self { origin, quadrants, limited, sector, horizon })
    }

    /// Roughly how many vertices its [`figure`](Self::figure) has.
    pub fn vertices(&self) -> usize {
        2 * self.quadrants.iter().map(|envelope| envelope.len()).sum::<usize>()
    }

    /// Whether limited walls may stop a line.
    pub fn has_limited_walls(&self) -> bool {
        self.limited.is_some()
    }

    /// Whether `point` is in the sector, and no whole wall lies between it and the origin.
    ///
    /// A point on a wall is reached. A line through the end of a wall is stopped, so that nothing
    /// passes through a joint. Limited walls are left to the caller, since a polygon cannot tell
    /// whether a line through a joint meets one wall or two.
    pub fn reaches(&self, point: DVec2) -> bool {
        let offset = point - self.origin;
        let distance = offset.abs().max_element();
        let slack = slack(point, distance);
        if self.sector.is_some_and(|sector| !sector.contains(offset, slack)) {
            return false;
        }
        let leeway = (slack / distance).min(1e3 * ON_BOUNDARY);
        let is_behind = |line: Line, point: DVec2| line.dot(point) - 1.0 > slack * line.length();
        FACINGS.into_iter().zip(&self.quadrants).all(|(facing, envelope)| {
            let point = seen(facing, offset);
            if point.x <= 0.0 || point.y.abs() > point.x * (1.0 + leeway) {
                return true;
            }
            let slope = point.y / point.x;
            let first = envelope.partition_point(|piece| piece.end < slope - leeway);
            for piece in &envelope[first..] {
                if piece.line != self.horizon && is_behind(piece.line, point) {
                    return false;
                }
                if piece.end > slope + leeway {
                    break;
                }
            }
            true
        })
    }

    /// All that is reached, as a polygon.
    pub fn figure(&self) -> Figure {
        let mut ring = SmallVec::<[DVec2; 64]>::new();
        for (quadrant, whole) in self.quadrants.iter().enumerate() {
            let with_limited = self.limited.as_ref().map(|second| nearer(whole, &second[quadrant]));
            let envelope = with_limited.as_ref().unwrap_or(whole);
            self.trace(FACINGS[quadrant], envelope, &mut ring);
        }
        Figure::from_rings(self.origin, &[ring])
    }

    /// Appends the vertices in one quadrant. Outside the sector, the polygon shrinks to the origin.
    fn trace(&self, facing: DVec2, envelope: &[Piece], ring: &mut impl Extend<DVec2>) {
        let mut cuts = SmallVec::<[f64; 2]>::new();
        if let Some(Sector { from, to }) = self.sector {
            let edges = [from, to].map(|edge| seen(facing, edge));
            cuts.extend(edges.iter().filter(|edge| edge.x > 0.0).map(|edge| edge.y / edge.x));
            cuts.sort_by(f64::total_cmp);
        }
        let mut start = -1.0;
        for &Piece { line, end } in envelope {
            let within = cuts.iter().copied().filter(move |&cut| start < cut && cut < end);
            for end in within.chain([end]) {
                let middle = || facing.rotate(DVec2::new(1.0, (start + end) / 2.0));
                if self.sector.is_none_or(|sector| sector.contains(middle(), 0.0)) {
                    ring.extend([start, end].map(|slope| {
                        let ahead = 1.0 / nearness(line, slope).max(self.horizon.x);
                        facing.rotate(DVec2::new(ahead, ahead * slope))
                    }));
                } else {
                    ring.extend([DVec2::ZERO]);
                }
                start = end;
            }
        }
    }
}

/// The parts of some walls within each quadrant.
#[inline]
fn spans(origin: DVec2, size: f64, walls: &[[DVec2; 2]]) -> [SmallVec<[Span; 16]>; 4] {
    let mut spans: [SmallVec<_>; 4] = Default::default();
    for (line, ends) in walls.iter().filter_map(|&wall| seen_from(origin, size, wall)) {
        for (facing, spans) in FACINGS.into_iter().zip(&mut spans) {
            spans.extend(Span::new(seen(facing, line), ends.map(|end| seen(facing, end))));
        }
    }
    spans
}

/// A wall's line and its ends relative to the origin, turning from +x towards +y. It is `None` for
/// a wall that is seen edge-on.
#[inline]
fn seen_from(origin: DVec2, size: f64, wall: [DVec2; 2]) -> Option<(Line, [DVec2; 2])> {
    let [a, b] = wall.map(|end| end - origin);
    let length = (b - a).length();
    let cross = a.perp_dot(b - a);
    let rounding = 2.0 * f64::EPSILON * a.abs().max(b.abs()).max_element();
    if cross.abs() <= length * (slack(origin, size.min(length)) + rounding) {
        return None;
    }
    Some(((a - b).perp() / cross, if cross > 0.0 { [a, b] } else { [b, a] }))
}
