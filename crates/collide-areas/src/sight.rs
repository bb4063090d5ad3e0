//! What can be reached in a straight line from one point, among walls.
//!
//! The view is split into four quarters, each facing along an axis. A point at `x` ahead and `y`
//! aside is given by its slope `y / x` and its nearness `1 / x`. In those terms a wall is still a
//! straight line, and what is seen at each slope is the line of greatest nearness. No angle is
//! needed, and walls may cross.

use smallvec::{SmallVec, smallvec};

use crate::angle::seen;
use crate::{Figure, ON_BOUNDARY, clamp, slack};
use collide_geometry::Bounds;
use collide_geometry::DVec2;

const FACINGS: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

/// The nearest wall in every direction from an origin.
#[derive(Clone, Debug)]
pub struct Sight {
    origin: DVec2,
    quarters: [Skyline; 4],
    /// What stands in for a wall where there is none. It lies beyond all that is asked about.
    horizon: Line,
}

/// Stretches that cover the slopes from -1 to 1, in order.
type Skyline = SmallVec<[Stretch; 16]>;

/// The nearness `x + y · slope`. Equally, the points whose dot product with it is 1.
type Line = DVec2;

/// One line, from the end of the stretch before it up to the slope `end`.
#[derive(Clone, Copy, Debug)]
struct Stretch {
    line: Line,
    end: f64,
}

/// The part of a wall within one quarter.
#[derive(Clone, Copy)]
struct Span {
    line: Line,
    start: f64,
    end: f64,
}

impl Sight {
    /// The view from `origin`, right within `reach`. It is `None` if no wall casts a shadow.
    ///
    /// `size` is that of the shape at the origin. A wall within 1e-9 of it from the origin, or of
    /// the wall's own length if that is less, passes through the origin and does not block.
    pub fn new(origin: DVec2, size: f64, reach: Bounds, walls: &[[DVec2; 2]]) -> Option<Self> {
        let farthest = (reach.min - origin).abs().max((reach.max - origin).abs()).max_element();
        let horizon = Line::new(0.5 / farthest.max(1e-100), 0.0);
        let mut spans: [SmallVec<[Span; 16]>; 4] = Default::default();
        for wall in walls {
            let [a, b] = wall.map(|end| end - origin);
            let length = (b - a).length();
            let cross = a.perp_dot(b - a);
            let rounding = 2.0 * f64::EPSILON * a.abs().max(b.abs()).max_element();
            if cross.abs() <= length * (slack(origin, size.min(length)) + rounding) {
                continue;
            }
            let line = (a - b).perp() / cross;
            let ends = if cross > 0.0 { [a, b] } else { [b, a] };
            for (facing, spans) in FACINGS.into_iter().zip(&mut spans) {
                spans.extend(Span::new(seen(facing, line), ends.map(|end| seen(facing, end))));
            }
        }
        let has_shadow = spans.iter().any(|spans| !spans.is_empty());
        has_shadow.then(|| Self { origin, quarters: spans.map(|s| skyline(&s, horizon)), horizon })
    }

    /// Whether no wall lies between the origin and `point`.
    ///
    /// A point on a wall is reached. A line through the end of a wall is stopped, so that nothing
    /// passes through a joint.
    pub fn reaches(&self, point: DVec2) -> bool {
        let offset = point - self.origin;
        let distance = offset.abs().max_element();
        let slack = slack(point, distance);
        let leeway = (slack / distance).min(1e3 * ON_BOUNDARY);
        let is_behind = |line: Line, point: DVec2| line.dot(point) - 1.0 > slack * line.length();
        FACINGS.into_iter().zip(&self.quarters).all(|(facing, skyline)| {
            let point = seen(facing, offset);
            if point.x <= 0.0 || point.y.abs() > point.x * (1.0 + leeway) {
                return true;
            }
            let slope = point.y / point.x;
            let first = skyline.partition_point(|stretch| stretch.end < slope - leeway);
            for stretch in &skyline[first..] {
                if stretch.line != self.horizon && is_behind(stretch.line, point) {
                    return false;
                }
                if stretch.end > slope + leeway {
                    break;
                }
            }
            true
        })
    }

    /// All that is reached, as a polygon.
    pub fn figure(&self) -> Figure {
        let mut ring = SmallVec::<[DVec2; 64]>::new();
        for (facing, skyline) in FACINGS.into_iter().zip(&self.quarters) {
            let mut start = -1.0;
            for &Stretch { line, end } in skyline {
                ring.extend([start, end].map(|slope| {
                    let ahead = 1.0 / nearness(line, slope).max(self.horizon.x);
                    facing.rotate(DVec2::new(ahead, ahead * slope))
                }));
                start = end;
            }
        }
        Figure::from_rings(self.origin, &[ring])
    }
}

impl Span {
    /// The span of a wall whose ends, seen from the quarter, turn from +x towards +y.
    fn new(line: Line, [a, b]: [DVec2; 2]) -> Option<Self> {
        // An end that is not ahead lies off the side towards which the wall runs from the other.
        let start = if a.x > 0.0 { (a.y / a.x).max(-1.0) } else { -1.0 };
        let end = if b.x > 0.0 { (b.y / b.x).min(1.0) } else { 1.0 };
        ((a.x > 0.0 || b.x > 0.0) && start < end).then_some(Self { line, start, end })
    }
}

#[inline]
fn nearness(line: Line, slope: f64) -> f64 {
    line.x + line.y * slope
}

fn skyline(spans: &[Span], horizon: Line) -> Skyline {
    let open = Stretch { line: horizon, end: 1.0 };
    match *spans {
        [] => smallvec![open],
        [Span { line, start, end }] => {
            let alone = [Stretch { line: horizon, end: start }, Stretch { line, end }, open];
            nearest(&alone, &[open])
        }
        _ => {
            let (left, right) = spans.split_at(spans.len() / 2);
            nearest(&skyline(left, horizon), &skyline(right, horizon))
        }
    }
}

/// The nearer of two skylines at every slope.
fn nearest(mut left: &[Stretch], mut right: &[Stretch]) -> Skyline {
    let mut merged = Skyline::new();
    let mut extend = |line: Line, end: f64| match merged.last_mut() {
        Some(last) if last.line == line || last.end == end => last.end = end,
        _ => merged.push(Stretch { line, end }),
    };
    let mut start = -1.0;
    while let ([a, ..], [b, ..]) = (left, right) {
        let end = a.end.min(b.end);
        if start < end {
            let [at_start, at_end] = [start, end].map(|slope| nearness(a.line - b.line, slope));
            let nearer = |lead: f64| if lead > 0.0 { a.line } else { b.line };
            if (at_start > 0.0) != (at_end > 0.0) {
                let crossing = start + (end - start) * (at_start / (at_start - at_end));
                extend(nearer(at_start), clamp(crossing, start, end));
            }
            extend(nearer(at_end), end);
            start = end;
        }
        (left, right) = (&left[usize::from(a.end == end)..], &right[usize::from(b.end == end)..]);
    }
    merged
}
