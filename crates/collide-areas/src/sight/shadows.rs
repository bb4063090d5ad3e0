//! How much of one token is in line from a point, where lines may pass over and under walls.
//!
//! Such a wall's shadow has a far edge, so no visibility polygon describes what is seen. Instead the
//! token is cut along each shadow's edges, as in binary space partitioning, until enough is lit.

use collide_geometry::DVec2;
use smallvec::{SmallVec, smallvec};

use super::envelope::{Line, coincide};
use super::{Sector, seen_from};
use crate::edge::segments;
use crate::{Figure, Footprint};

/// Parts of less than this share of the token are left by rounding, and are not followed up.
const SLIVER: f64 = 1e-12;

/// A wall, as it stands in the way of the lines from one point to one token.
#[derive(Clone, Copy, Debug)]
pub struct Occluder {
    /// Its two ends.
    pub ends: [DVec2; 2],
    /// Whether it stops only a line that meets another wall too.
    pub is_limited: bool,
    /// It meets the lines that cross it between these two fractions of their length.
    pub fractions: (f64, f64),
}

/// A convex polygon relative to the origin, turning from +x towards +y.
type Convex = SmallVec<[DVec2; 8]>;

/// The points whose dot product with `normal` is at least `offset`.
#[derive(Clone, Copy)]
struct HalfPlane {
    normal: DVec2,
    offset: f64,
}

/// What lies in all of some half-planes.
struct Shadow {
    sides: SmallVec<[HalfPlane; 4]>,
    /// The line of its wall, if that is limited.
    limited: Option<Line>,
}

/// A part of the token that is still to be cut.
struct Part<'a> {
    polygon: Convex,
    shadows: Vec<&'a Shadow>,
    /// The limited wall that it lies behind.
    passed: Option<Line>,
}

/// Whether over `share` of the area of `target` is in line from `origin`, within `sector`.
pub fn is_partly_lit(
    origin: DVec2,
    sector: Option<Sector>,
    occluders: impl Iterator<Item = Occluder>,
    target: &Footprint,
    share: f64,
) -> bool {
    let extent = target.extent().moved(-origin);
    let distance = extent.min.abs().max(extent.max.abs()).max_element();
    let behind_walls = occluders.filter_map(|wall| Shadow::behind(wall, origin, distance));
    let shadows: Vec<_> = sector.into_iter().flat_map(Shadow::beside).chain(behind_walls).collect();

    let polygon = extent.corners().into_iter().collect();
    let mut parts = vec![Part { polygon, shadows: shadows.iter().collect(), passed: None }];
    let mut lit = 0.0;
    while let Some(mut part) = parts.pop() {
        if area(&part.polygon) <= SLIVER * target.area() {
            continue;
        }
        part.shadows.retain(|shadow| !shadow.misses(&part.polygon));
        if part.shadows.is_empty() {
            lit += Figure::from_rings(origin, &[part.polygon]).overlap(target);
            if lit > share * target.area() {
                return true;
            }
        } else if !part.shadows.iter().any(|shadow| shadow.hides(&part)) {
            part.cut(&mut parts);
        }
    }
    false
}

impl Part<'_> {
    /// Cuts it by one shadow, and adds the pieces that may still be lit to `parts`.
    fn cut(mut self, parts: &mut Vec<Self>) {
        // Walls are mostly drawn in order, so the middle one leaves half of the rest on each side.
        let shadow = self.shadows.remove(self.shadows.len() / 2);
        for side in &shadow.sides {
            let polygon = side.opposite().clip(&self.polygon);
            if !polygon.is_empty() {
                parts.push(Self { polygon, shadows: self.shadows.clone(), passed: self.passed });
            }
            self.polygon = side.clip(&self.polygon);
        }
        if !shadow.stops(self.passed) {
            parts.push(Self { passed: shadow.limited, ..self });
        }
    }
}

impl Shadow {
    fn behind(wall: Occluder, origin: DVec2, distance: f64) -> Option<Self> {
        let (line, [first, last]) = seen_from(origin, distance, wall.ends)?;
        // The line to a point crosses the wall at the fraction 1 / (line · point).
        let (least, most) = wall.fractions;
        let sides = smallvec![
            HalfPlane { normal: line * most, offset: 1.0 },
            HalfPlane { normal: -line * least, offset: -1.0 },
            HalfPlane::past(first),
            HalfPlane::past(last).opposite(),
        ];
        Some(Self { sides, limited: wall.is_limited.then_some(line) })
    }

    /// All that is outside a sector, in one or two convex pieces.
    fn beside(sector: Sector) -> Vec<Self> {
        let sides = [HalfPlane::past(sector.from).opposite(), HalfPlane::past(sector.to)];
        let pieces = sides.chunks(if sector.is_convex() { 1 } else { 2 });
        pieces.map(|sides| Self { sides: sides.into(), limited: None }).collect()
    }

    /// Whether it stops a line that has `passed` a limited wall, or none.
    fn stops(&self, passed: Option<Line>) -> bool {
        self.limited.is_none_or(|line| passed.is_some_and(|passed| !coincide(line, passed)))
    }

    fn misses(&self, polygon: &[DVec2]) -> bool {
        self.sides.iter().any(|side| side.opposite().holds(polygon))
    }

    fn hides(&self, part: &Part) -> bool {
        self.stops(part.passed) && self.sides.iter().all(|side| side.holds(&part.polygon))
    }
}

impl HalfPlane {
    /// The half turn that follows a direction.
    fn past(direction: DVec2) -> Self {
        Self { normal: direction.perp(), offset: 0.0 }
    }

    fn opposite(self) -> Self {
        Self { normal: -self.normal, offset: -self.offset }
    }

    fn depth(self, point: DVec2) -> f64 {
        self.normal.dot(point) - self.offset
    }

    fn holds(self, polygon: &[DVec2]) -> bool {
        polygon.iter().all(|&point| self.depth(point) >= 0.0)
    }

    fn clip(self, polygon: &[DVec2]) -> Convex {
        let mut kept = Convex::new();
        for edge in segments(polygon) {
            let (from, to) = (self.depth(edge.from), self.depth(edge.to));
            if from >= 0.0 {
                kept.push(edge.from);
            }
            if (from >= 0.0) != (to >= 0.0) {
                kept.push(edge.from + (edge.to - edge.from) * (from / (from - to)));
            }
        }
        kept
    }
}

fn area(polygon: &[DVec2]) -> f64 {
    let triangle = |pair: &[DVec2]| (pair[0] - polygon[0]).perp_dot(pair[1] - polygon[0]) / 2.0;
    polygon.windows(2).map(triangle).sum()
}
