//! Whether a polygon crosses or touches itself, in n log n, by the sweep of Shamos and Hoey.
//!
//! A line sweeps over the corners from left to right, and keeps the edges that it cuts in order.
//! The leftmost two that meet are neighbours in that order before the line gets there, so only
//! neighbours are tested. Exact orientations keep the order sound for nearly parallel edges.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::ops::Bound::{Excluded, Unbounded};

use crate::DVec2;

/// Two edges of a closed ring that cross, touch or overlap, other than neighbours at their common
/// corner. Edge `i` starts at point `i`. The points must be finite, and a repeated one touches.
pub fn find_crossing(ring: &[DVec2]) -> Option<[usize; 2]> {
    let count = ring.len();
    let edge = |i: usize| Edge::new(i % count, ring[i % count], ring[(i + 1) % count]);
    let mut corners = Vec::from_iter((0..count).map(|i| (ring[i], [edge(i), edge(i + count - 1)])));
    corners.sort_by(|a, b| sweep_order(a.0, b.0));
    let repeated = corners.windows(2).find(|pair| pair[0].0 == pair[1].0);
    let [a, b] = match repeated {
        Some(pair) => [&pair[0].1[0], &pair[1].1[0]],
        None => sweep(&corners)?,
    };
    Some([a.index.min(b.index), a.index.max(b.index)])
}

/// `(b - a).perp_dot(c - a)`, with a sign that is exact.
pub fn orientation(a: DVec2, b: DVec2, c: DVec2) -> f64 {
    let [a, b, c] = [a, b, c].map(|DVec2 { x, y }| robust::Coord { x, y });
    robust::orient2d(a, b, c)
}

fn sweep(corners: &[(DVec2, [Edge; 2])]) -> Option<[&Edge; 2]> {
    let mut cut = BTreeSet::new();
    for (corner, edges) in corners {
        for ending in edges.iter().filter(|edge| edge.right == *corner) {
            cut.remove(ending);
            if let [Some(before), Some(after)] = neighbours(&cut, ending)
                && before.meets(after)
            {
                return Some([before, after]);
            }
        }
        for starting in edges.iter().filter(|edge| edge.left == *corner) {
            let mut beside = neighbours(&cut, starting).into_iter().flatten();
            if let Some(other) = beside.find(|other| starting.meets(other)) {
                return Some([starting, other]);
            }
            cut.insert(starting);
        }
    }
    None
}

fn neighbours<'a>(cut: &BTreeSet<&'a Edge>, edge: &Edge) -> [Option<&'a Edge>; 2] {
    let before = cut.range::<Edge, _>(..edge).next_back();
    let after = cut.range::<Edge, _>((Excluded(edge), Unbounded)).next();
    [before.copied(), after.copied()]
}

/// By x and then by y, as if the line leaned a little. So an upright edge needs no case of its own.
fn sweep_order(a: DVec2, b: DVec2) -> Ordering {
    a.to_array().partial_cmp(&b.to_array()).unwrap_or(Ordering::Equal)
}

/// An edge, whose order is that along the sweep line. Only edges that it cuts at once compare.
#[derive(PartialEq)]
struct Edge {
    index: usize,
    left: DVec2,
    right: DVec2,
}

impl Edge {
    fn new(index: usize, a: DVec2, b: DVec2) -> Self {
        let (left, right) = if sweep_order(a, b).is_le() { (a, b) } else { (b, a) };
        Self { index, left, right }
    }

    /// `Less` if the edge's line passes `point` at a lesser y.
    fn passes(&self, point: DVec2) -> Ordering {
        0.0.partial_cmp(&orientation(self.left, self.right, point)).unwrap_or(Ordering::Equal)
    }

    fn meets(&self, other: &Self) -> bool {
        let sides = |line: &Self, ends: &Self| [ends.left, ends.right].map(|end| line.passes(end));
        let straddles = |[a, b]: [Ordering; 2]| a != b || a.is_eq();
        if self.left == other.left || self.right == other.right {
            sides(self, other) == [Ordering::Equal; 2]
        } else {
            straddles(sides(self, other)) && straddles(sides(other, self))
        }
    }
}

impl Ord for Edge {
    fn cmp(&self, other: &Self) -> Ordering {
        if sweep_order(self.left, other.left).is_gt() {
            return other.cmp(self).reverse();
        }
        let by_place = self.passes(other.left).then_with(|| self.passes(other.right));
        by_place.then(self.index.cmp(&other.index))
    }
}

impl PartialOrd for Edge {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Eq for Edge {}

#[cfg(test)]
mod tests {
    use super::*;

    /// Whether edges `i < j` share more than a common corner. Small whole numbers keep it exact.
    fn share_a_point(ring: &[DVec2], i: usize, j: usize) -> bool {
        let [a, b, c, d] = [i, i + 1, j, j + 1].map(|k| ring[k % ring.len()]);
        let turn = |p: DVec2, q: DVec2, r: DVec2| (q - p).perp_dot(r - p);
        let on = |p: DVec2, q: DVec2, r: DVec2| turn(p, q, r) == 0.0 && (p - r).dot(q - r) <= 0.0;
        if j == i + 1 {
            on(a, b, d) || on(c, d, a)
        } else if j + 1 == i + ring.len() {
            on(a, b, c) || on(c, d, b)
        } else {
            (turn(a, b, c) * turn(a, b, d) < 0.0 && turn(c, d, a) * turn(c, d, b) < 0.0)
                || (on(a, b, c) || on(a, b, d) || on(c, d, a) || on(c, d, b))
        }
    }

    #[test]
    fn agrees_with_testing_every_pair_on_a_small_lattice() {
        let (mut dice, mut simple) = (fastrand::Rng::with_seed(1), 0);
        for count in (3..9).cycle().take(30_000) {
            let point = |_| DVec2::new(dice.u8(..6).into(), dice.u8(..6).into());
            let ring: Vec<_> = (0..count).map(point).collect();
            let expected = (0..count).any(|j| (0..j).any(|i| share_a_point(&ring, i, j)));
            let found = find_crossing(&ring);
            assert_eq!(found.is_some(), expected, "{ring:?}");
            assert!(found.is_none_or(|[i, j]| share_a_point(&ring, i, j)), "{ring:?}");
            simple += usize::from(!expected);
        }
        assert!(simple > 5000);
    }

    #[test]
    fn a_corner_that_is_a_hair_from_an_edge_does_not_touch_it() {
        let notched =
            |y| [[0.0, 0.0], [9.0, 0.0], [9.0, 9.0], [2.0, y], [0.0, 9.0]].map(DVec2::from);
        assert_eq!(find_crossing(&notched(1e-100)), None);
        assert!(matches!(find_crossing(&notched(0.0)), Some([0, 2 | 3])));
    }
}
