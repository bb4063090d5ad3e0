//! Booleans of polygons, through i_overlay.

use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::overlay::FloatOverlay;

use crate::edge::{Edge, segments};
use crate::outline::Outline;
use crate::spiky::{self, is_spiky};
use collide_geometry::DVec2;
use collide_geometry::crossing::find_crossing;

/// The vertices of a closed polygon.
pub type Ring = Vec<DVec2>;

/// The most pairs of edges that may meet in one operation.
pub const MAX_CROSSINGS: usize = 500_000;

/// More than [`MAX_CROSSINGS`] pairs of edges meet, or a polygon crosses itself among thousands of
/// long edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyCrossings;

/// A way to make one shape of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    /// What is in either.
    Union,
    /// What is in both.
    Intersection,
    /// What is in the first and not in the second.
    Difference,
}

/// Combines two polygons. Holes turn against outer loops, in the operands and in the result.
pub(crate) fn combine(
    left: Vec<Ring>,
    operation: Operation,
    right: Vec<Ring>,
) -> Result<Vec<Ring>, TooManyCrossings> {
    if !left.is_empty()
        && !right.is_empty()
        && is_spiky(left.iter().chain(&right))
        && let Some(rings) = spiky::combine(&left, operation, &right)?
    {
        return Ok(rings);
    }
    combine_by_boxes(left, operation, right)
}

/// As [`combine`], where the loops of an operand may also overlap each other.
fn combine_by_boxes(
    left: Vec<Ring>,
    operation: Operation,
    right: Vec<Ring>,
) -> Result<Vec<Ring>, TooManyCrossings> {
    let rule = match (operation, left.is_empty(), right.is_empty()) {
        (Operation::Union, true, _) | (Operation::Intersection, _, true) => return Ok(right),
        (_, true, _) | (_, _, true) => return Ok(left),
        (Operation::Union, ..) => OverlayRule::Union,
        (Operation::Intersection, ..) => OverlayRule::Intersect,
        (Operation::Difference, ..) => OverlayRule::Difference,
    };
    limit_crossings(left.iter().chain(&right))?;
    Ok(overlay(&left, &right, rule, FillRule::NonZero))
}

/// The area within `outer` and in none of the holes, whichever way each turns or crosses itself.
pub(crate) fn fill(outer: Ring, holes: Vec<Ring>) -> Result<Vec<Ring>, TooManyCrossings> {
    if !is_spiky(holes.iter().chain([&outer])) {
        return fill_by_boxes(outer, holes);
    }
    if let Some(outer) = as_simple(&outer)
        && let Some(holes) = holes.iter().map(|hole| as_simple(hole)).collect::<Option<Vec<_>>>()
    {
        return combine(vec![outer], Operation::Difference, union_of(holes)?);
    }
    // It crosses itself. Stood upright, the edges of a zigzag at least have thin boxes.
    let turned = |rings: Vec<Ring>, by: DVec2| -> Vec<Ring> {
        rings.into_iter().map(|ring| ring.into_iter().map(|p| by.rotate(p)).collect()).collect()
    };
    let back = spiky::grain(holes.iter().chain([&outer])).perp();
    let upright = back.with_y(-back.y);
    let (outer, holes) = (turned(vec![outer], upright).concat(), turned(holes, upright));
    if spiky::is_too_spiky(holes.iter().chain([&outer])) {
        return Err(TooManyCrossings);
    }
    Ok(turned(fill_by_boxes(outer, holes)?, back))
}

fn fill_by_boxes(outer: Ring, holes: Vec<Ring>) -> Result<Vec<Ring>, TooManyCrossings> {
    limit_crossings(holes.iter().chain([&outer]))?;
    let untangled = |ring| overlay(&[ring], &[], OverlayRule::Subject, FillRule::EvenOdd);
    let holes = holes.into_iter().flat_map(untangled).collect();
    combine_by_boxes(untangled(outer), Operation::Difference, holes)
}

/// The ring as an outer loop, unless it crosses or touches itself.
fn as_simple(ring: &[DVec2]) -> Option<Ring> {
    let mut ring = spiky::without_repeats(ring.to_vec());
    if signed_area(&ring) < 0.0 {
        ring.reverse();
    }
    find_crossing(&ring).is_none().then_some(ring)
}

pub(crate) fn signed_area(ring: &[DVec2]) -> f64 {
    segments(ring).map(|edge| (edge.from - ring[0]).perp_dot(edge.to - ring[0])).sum::<f64>() / 2.0
}

fn union_of(mut loops: Vec<Ring>) -> Result<Vec<Ring>, TooManyCrossings> {
    if loops.len() <= 1 {
        return Ok(loops);
    }
    let second = loops.split_off(loops.len() / 2);
    combine(union_of(loops)?, Operation::Union, union_of(second)?)
}

fn overlay(left: &[Ring], right: &[Ring], rule: OverlayRule, fill: FillRule) -> Vec<Ring> {
    // i_overlay rounds to integers. With 64 bits, on numbers near 1, next to nothing is lost.
    let points = left.iter().chain(right).flatten();
    let largest = points.map(|point| point.abs().max_element()).fold(0.0, f64::max);
    if largest < f64::MIN_POSITIVE {
        return Vec::new();
    }
    let unit = libm::scalbn(1.0, libm::ilogb(largest));
    let scaled = |rings: &[Ring]| -> Vec<Vec<[f64; 2]>> {
        rings.iter().map(|ring| ring.iter().map(|&point| (point / unit).into()).collect()).collect()
    };
    let shapes = FloatOverlay::<[f64; 2], i64>::from_subj_and_clip(&scaled(left), &scaled(right))
        .overlay(rule, fill);
    let restored = |ring: Vec<[f64; 2]>| ring.into_iter().map(|p| DVec2::from(p) * unit).collect();
    shapes.into_iter().flatten().map(restored).collect()
}

/// A scribble of n edges can cross itself n² times, and each crossing takes time and memory.
fn limit_crossings<'a>(
    rings: impl Iterator<Item = &'a Ring> + Clone,
) -> Result<(), TooManyCrossings> {
    let count: usize = rings.clone().map(Vec::len).sum();
    if count.saturating_mul(count) / 2 <= MAX_CROSSINGS {
        return Ok(());
    }
    let outline: Outline = rings.flat_map(|ring| segments(ring)).collect();
    // Each pair is seen twice, and each edge meets itself and its two neighbours.
    let most = 2 * MAX_CROSSINGS + 3 * count;
    let mut seen = 0;
    for edge in outline.edges() {
        outline.search(
            |extent| edge.may_meet(extent),
            |run| seen += run.iter().filter(|other| meet(edge, other)).count(),
        );
        if seen > most {
            return Err(TooManyCrossings);
        }
    }
    Ok(())
}

fn meet(a: &Edge, b: &Edge) -> bool {
    let straddles = |line: &Edge, ends: &Edge| {
        let side = |point: DVec2| (line.to - line.from).perp_dot(point - line.from);
        side(ends.from) * side(ends.to) <= 0.0
    };
    a.extent().meets(b.extent()) && straddles(a, b) && straddles(b, a)
}
