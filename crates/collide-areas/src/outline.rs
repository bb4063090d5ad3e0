//! The closed boundary of a figure, with a search over its edges.

use smallvec::SmallVec;

use crate::edge::Edge;
use collide_geometry::{Bounds, DVec2};

/// How many edges, or boxes of the level below, one box of the search tree covers.
const FAN_OUT: usize = 16;

/// Closed loops of edges, one after the other.
#[derive(Clone, Debug)]
pub(crate) struct Outline {
    edges: SmallVec<[Edge; 4]>,
    /// Boxes around runs of edges, then around runs of those boxes. A short outline has none.
    levels: Vec<Vec<Bounds>>,
}

/// Where a box lies with respect to a shape.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    /// The shape holds all of the box.
    Inside,
    /// The shape holds none of it.
    Outside,
    /// The boundary may pass through the box.
    Both,
}

impl FromIterator<Edge> for Outline {
    fn from_iter<I: IntoIterator<Item = Edge>>(edges: I) -> Self {
        fn boxes<T>(items: &[T], extent: impl Fn(&T) -> Bounds) -> Vec<Bounds> {
            let around = |run: &[T]| run.iter().map(&extent).fold(Bounds::EMPTY, Bounds::union);
            items.chunks(FAN_OUT).map(around).collect()
        }

        let edges: SmallVec<_> = edges.into_iter().filter(|edge| edge.from != edge.to).collect();
        let mut levels = Vec::new();
        if edges.len() > FAN_OUT {
            levels.push(boxes(&edges, Edge::extent));
        }
        while let Some(top) = levels.last().filter(|top| top.len() > FAN_OUT) {
            levels.push(boxes(top, |extent| *extent));
        }
        Self { edges, levels }
    }
}

impl Outline {
    #[inline]
    pub fn edges(&self) -> &[Edge] {
        &self.edges
    }

    /// The place in [`edges`](Self::edges) of one that a search has visited.
    pub fn index_of(&self, edge: &Edge) -> usize {
        (std::ptr::from_ref(edge).addr() - self.edges.as_ptr().addr()) / size_of::<Edge>()
    }

    pub fn extent(&self) -> Bounds {
        self.edges.iter().map(Edge::extent).fold(Bounds::EMPTY, Bounds::union)
    }

    pub fn area(&self) -> f64 {
        let under = |edge: &Edge| {
            let trapezoid = (edge.from.x + edge.to.x) / 2.0 * (edge.to.y - edge.from.y);
            if edge.is_arc() { trapezoid + edge.bulge() } else { trapezoid }
        };
        // An empty sum is -0, and which zero `max` picks differs between targets. Adding 0 settles it.
        self.edges.iter().map(under).sum::<f64>().max(0.0) + 0.0
    }

    /// Visits runs of edges in order, leaving out some of those in a box that is not `wanted`.
    #[inline(always)]
    pub fn search(&self, wanted: impl Fn(Bounds) -> bool, mut visit: impl FnMut(&[Edge])) {
        match self.levels.len() {
            0 => visit(&self.edges),
            depth => self.descend(depth - 1, 0, &wanted, &mut visit),
        }
    }

    fn descend(
        &self,
        level: usize,
        parent: usize,
        wanted: &impl Fn(Bounds) -> bool,
        visit: &mut impl FnMut(&[Edge]),
    ) {
        let boxes = self.levels[level].iter().enumerate().skip(parent * FAN_OUT).take(FAN_OUT);
        for (index, _) in boxes.filter(|(_, extent)| wanted(**extent)) {
            match level {
                0 => {
                    visit(&self.edges[index * FAN_OUT..self.edges.len().min((index + 1) * FAN_OUT)])
                }
                _ => self.descend(level - 1, index, wanted, visit),
            }
        }
    }

    /// Whether `test` holds for an edge. It must fail for every edge that stays out of `near`.
    pub fn any_near(&self, near: Bounds, test: impl Fn(&Edge) -> bool) -> bool {
        let mut found = false;
        self.search(|extent| extent.meets(near), |run| found = found || run.iter().any(&test));
        found
    }

    /// Whether the boundary winds round `point`. On the boundary either answer may come.
    pub fn surrounds(&self, point: DVec2) -> bool {
        let to_the_right = Bounds { min: point, max: point.with_x(f64::INFINITY) };
        let crosses = |edge: &&Edge| {
            (edge.from.y <= point.y) != (edge.to.y <= point.y) && edge.x_at(point.y) > point.x
        };
        let mut crossings = 0;
        self.search(
            |extent| extent.meets(to_the_right),
            |run| crossings += run.iter().filter(crosses).count(),
        );
        crossings % 2 == 1
    }

    pub fn side_of(&self, extent: Bounds) -> Side {
        if self.any_near(extent, |edge| edge.may_meet(extent)) {
            Side::Both
        } else if self.surrounds(extent.center()) {
            Side::Inside
        } else {
            Side::Outside
        }
    }
}

/// The edges of a run from [`Outline::search`] that pass a test. Which ones do is as good as random,
/// so marking them all first saves the processor a wrong guess or two.
#[inline(always)]
pub(crate) fn marked(
    run: &[Edge],
    mut test: impl FnMut(&Edge) -> bool,
) -> impl Iterator<Item = &Edge> {
    let mut marks = run.iter().rev().fold(0_u32, |marks, edge| marks << 1 | u32::from(test(edge)));
    std::iter::from_fn(move || {
        let edge = run.get(marks.trailing_zeros() as usize)?;
        marks &= marks - 1;
        Some(edge)
    })
}
