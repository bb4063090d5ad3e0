//! The index of a long outline: a tree whose nodes are runs of consecutive edges.
//!
//! A node is bounded by a box and by a slab along its longest edge. Boxes alone would not tell
//! apart the long slanting edges of a star or a zigzag.

use std::ops::Range;

use super::ShapeError;
use super::outline::longest_edge;
use crate::narrow::{Probe, ROUNDING, Slab, Vertex};
use crate::{Bounds, DVec2};

const MOST_EDGES_IN_A_LEAF: usize = 4;

pub(super) struct EdgeTree {
    /// The children of node `n` are `2n + 1` and `2n + 2`, and each has half its edges.
    nodes: Vec<Node>,
    edge_count: usize,
}

#[derive(Clone, Copy)]
struct Node {
    bounds: Bounds,
    slab: Slab,
}

/// A node's place, and its edges.
#[derive(Clone)]
struct Run {
    node: usize,
    edges: Range<usize>,
}

impl Run {
    fn halves(&self) -> Option<[Self; 2]> {
        let Range { start, end } = self.edges;
        let (middle, node) = (start.midpoint(end), 2 * self.node);
        (end - start > MOST_EDGES_IN_A_LEAF).then_some([
            Self { node: node + 1, edges: start..middle },
            Self { node: node + 2, edges: middle..end },
        ])
    }
}

impl EdgeTree {
    /// The tree of the first `edge_count` edges of the ring of `vertices`.
    pub fn new(vertices: &[Vertex], edge_count: usize) -> Result<Self, ShapeError> {
        let node_count = 2 * edge_count.div_ceil(MOST_EDGES_IN_A_LEAF).next_power_of_two() - 1;
        let mut tree = Self { nodes: Vec::new(), edge_count };
        tree.nodes.try_reserve_exact(node_count)?;
        let unused = Node { bounds: Bounds::EMPTY, slab: Slab::around(DVec2::X, []) };
        tree.nodes.resize(node_count, unused);
        tree.build(vertices, tree.root());
        Ok(tree)
    }

    fn root(&self) -> Run {
        Run { node: 0, edges: 0..self.edge_count }
    }

    fn build(&mut self, vertices: &[Vertex], run: Run) {
        let vertex = |place: usize| vertices.get(place).unwrap_or(&vertices[0]);
        let points = (run.edges.start..=run.edges.end).map(|place| vertex(place).point);
        let (longest, _) = longest_edge(run.edges.clone().map(|at| (vertex(at), vertex(at + 1))));
        let (bounds, slab) = (Bounds::around(points.clone()), Slab::around(longest.normal, points));
        let rounding = 4.0 * ROUNDING * bounds.largest_coordinate();
        self.nodes[run.node] = Node { bounds: bounds.grown(rounding), slab: slab.grown(rounding) };
        for half in run.halves().into_iter().flatten() {
            self.build(vertices, half);
        }
    }

    /// Visits the edges that the probe may meet, nearer ones first as a rule.
    pub fn search(&self, probe: &mut Probe, visit: &mut dyn FnMut(&mut Probe, usize)) {
        self.search_run(self.root(), probe, visit);
    }

    fn search_run(&self, run: Run, probe: &mut Probe, visit: &mut dyn FnMut(&mut Probe, usize)) {
        let Node { bounds, slab } = self.nodes[run.node];
        if !probe.meets_both(bounds, slab) {
            return;
        }
        let Some(mut halves) = run.halves() else {
            return run.edges.for_each(|edge| visit(probe, edge));
        };
        let remoteness = |half: &Run| {
            let Node { bounds, slab } = self.nodes[half.node];
            let outside = (bounds.min - probe.center).max(probe.center - bounds.max);
            outside.max_element().max(slab.gap(probe.center))
        };
        if remoteness(&halves[1]) < remoteness(&halves[0]) {
            halves.reverse();
        }
        for half in halves {
            self.search_run(half, probe, visit);
        }
    }

    /// Whether the closed outline winds round `point`.
    pub fn encloses(&self, vertices: &[Vertex], point: DVec2) -> bool {
        self.crossings(self.root(), vertices, point) % 2 == 1
    }

    fn crossings(&self, run: Run, vertices: &[Vertex], point: DVec2) -> usize {
        let Node { bounds, slab } = self.nodes[run.node];
        let crosses = |from: usize, to: usize| {
            let ends = [from, to % vertices.len()].map(|place| vertices[place].point);
            usize::from(passes_beyond(ends, point))
        };
        // A run that keeps clear of the point crosses a ray from it as often as its chord does,
        // give or take an even number.
        if !bounds.meets(point.into()) || slab.gap(point) > 0.0 {
            return crosses(run.edges.start, run.edges.end);
        }
        match run.halves() {
            Some(halves) => halves.map(|half| self.crossings(half, vertices, point)).iter().sum(),
            None => run.edges.map(|edge| crosses(edge, edge + 1)).sum(),
        }
    }
}

/// Whether an edge crosses the ray from `point` along x. A polygon so holds its low edges, as a
/// [`Rect`](crate::Rect) does, and two that share an edge never both hold a point of it.
pub(super) fn passes_beyond([a, b]: [DVec2; 2], point: DVec2) -> bool {
    let (low, high) = if a.y < b.y { (a, b) } else { (b, a) };
    low.y <= point.y && point.y < high.y && (high - low).perp_dot(point - low) > 0.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Shape;

    fn edges_visited(shape: &Shape, around: DVec2) -> usize {
        let (mut probe, mut count) = (Probe::new(Bounds::from(around).grown(1.0), DVec2::ONE), 0);
        shape.0.edges.as_ref().unwrap().search(&mut probe, &mut |_, _| count += 1);
        count
    }

    #[test]
    fn a_search_visits_few_edges_of_a_long_outline_even_if_they_are_long_and_slanting() {
        let places = || (0..20_000).map(|place| (f64::from(place), f64::from(place % 2)));
        let hills = Shape::polyline(places().map(|(x, odd)| [4.0 * x, odd])).unwrap();
        let zigzag = Shape::polyline(places().map(|(x, odd)| [4.0 * x + 1e6 * odd, 1e6 * odd]));
        let star = Shape::polygon(places().map(|(place, odd)| {
            DVec2::from_angle(place * std::f64::consts::TAU / 20_000.0) * (1e3 + 1e6 * odd)
        }));
        assert!(edges_visited(&hills, DVec2::new(5e4, 0.0)) <= 12);
        assert!(edges_visited(&zigzag.unwrap(), DVec2::new(5.4e5, 5e5)) <= 12);
        assert!(edges_visited(&star.unwrap(), DVec2::new(3e5, 4e5)) <= 24);
    }
}
