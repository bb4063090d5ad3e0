//! The nearest wall at every slope within one quadrant of a view: an upper envelope of lines.

use collide_geometry::DVec2;
use smallvec::{SmallVec, smallvec};

use crate::{ON_BOUNDARY, clamp};

/// A wall's line, as the points whose dot product with this vector is 1. Its nearness at a slope is
/// then `x + y · slope`.
pub(super) type Line = DVec2;

/// Pieces that cover the slopes from -1 to 1, in order.
pub(super) type Envelope = SmallVec<[Piece; 16]>;

/// One line, from the end of the piece before it up to the slope `end`.
#[derive(Clone, Copy, Debug)]
pub(super) struct Piece {
    pub line: Line,
    pub end: f64,
}

/// The part of a wall within one quadrant.
#[derive(Clone, Copy, Debug)]
pub(super) struct Span {
    line: Line,
    start: f64,
    end: f64,
}

impl Span {
    /// The span of a wall whose ends, seen from the quadrant, turn from +x towards +y.
    pub fn new(line: Line, [a, b]: [DVec2; 2]) -> Option<Self> {
        // An end that is not ahead lies off the side towards which the wall runs from the other.
        let start = if a.x > 0.0 { (a.y / a.x).max(-1.0) } else { -1.0 };
        let end = if b.x > 0.0 { (b.y / b.x).min(1.0) } else { 1.0 };
        ((a.x > 0.0 || b.x > 0.0) && start < end).then_some(Self { line, start, end })
    }
}

#[inline]
pub(super) fn nearness(line: Line, slope: f64) -> f64 {
    line.x + line.y * slope
}

/// Whether two walls lie along one line, so that a ray meets both at one point.
pub(super) fn coincide(a: Line, b: Line) -> bool {
    (a - b).abs().max_element() <= ON_BOUNDARY * a.abs().max_element()
}

/// The nearest span at every slope, or else the horizon, by divide and conquer.
pub(super) fn nearest(spans: &[Span], horizon: Line) -> Envelope {
    let open = Piece { line: horizon, end: 1.0 };
    match *spans {
        [] => smallvec![open],
        [Span { line, start, end }] => {
            nearer(&[Piece { line: horizon, end: start }, Piece { line, end }, open], &[open])
        }
        _ => {
            let (left, right) = spans.split_at(spans.len() / 2);
            nearer(&nearest(left, horizon), &nearest(right, horizon))
        }
    }
}

/// The nearest span at every slope, and the next behind it. Spans that coincide count as one.
pub(super) fn two_nearest(spans: &[Span], horizon: Line) -> [Envelope; 2] {
    if spans.len() <= 1 {
        return [nearest(spans, horizon), nearest(&[], horizon)];
    }
    let (left, right) = spans.split_at(spans.len() / 2);
    let [[left, behind_left], [right, behind_right]] =
        [left, right].map(|half| two_nearest(half, horizon));
    let farther = merge(&left, &right, |near, far| if coincide(near, far) { horizon } else { far });
    [nearer(&left, &right), nearer(&farther, &nearer(&behind_left, &behind_right))]
}

/// The nearer of two envelopes at every slope.
pub(super) fn nearer(left: &[Piece], right: &[Piece]) -> Envelope {
    merge(left, right, |near, _| near)
}

/// At every slope, what `pick` makes of the nearer and the farther of two envelopes' lines.
fn merge(mut left: &[Piece], mut right: &[Piece], pick: impl Fn(Line, Line) -> Line) -> Envelope {
    let mut merged = Envelope::new();
    let mut extend = |line: Line, end: f64| match merged.last_mut() {
        Some(last) if last.line == line || last.end == end => last.end = end,
        _ => merged.push(Piece { line, end }),
    };
    let mut start = -1.0;
    while let ([a, ..], [b, ..]) = (left, right) {
        let end = a.end.min(b.end);
        if start < end {
            let [at_start, at_end] = [start, end].map(|slope| nearness(a.line - b.line, slope));
            let picked =
                |lead: f64| if lead > 0.0 { pick(a.line, b.line) } else { pick(b.line, a.line) };
            if (at_start > 0.0) != (at_end > 0.0) {
                let crossing = start + (end - start) * (at_start / (at_start - at_end));
                extend(picked(at_start), clamp(crossing, start, end));
            }
            extend(picked(at_end), end);
            start = end;
        }
        (left, right) = (&left[usize::from(a.end == end)..], &right[usize::from(b.end == end)..]);
    }
    merged
}
