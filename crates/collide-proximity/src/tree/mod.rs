//! A k-d tree, for the searches in which each query has its own reach.

mod diagonal;
mod found;
mod search;

use collide_geometry::Bounds;

use crate::cloud::Cloud;
use crate::memory::{self, OutOfMemory};
use crate::wrap::greater;
use crate::{DVec2, Wrap, parallel};
use diagonal::Diagonal;
pub(crate) use found::Found;

const LEAF_LEN: usize = 16;

/// A balanced tree over folded points. Each node is followed by the nodes of its two subtrees,
/// which hold the two halves of its entries.
#[derive(Clone, Debug, Default)]
pub(crate) struct Tree {
    nodes: Vec<Node>,
    entries: Vec<Entry>,
    wrap: Wrap,
}

#[derive(Clone, Copy, Debug)]
struct Entry {
    point: DVec2,
    index: u32,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    bounds: Bounds,
    diagonal: Option<Diagonal>,
    largest_radius: f64,
    /// Lets a search for the nearest skip a node that could only lose a tie.
    lowest_index: u32,
    /// The axis that its halves are apart on: 0 for x, 1 for y.
    axis: u8,
}

impl Node {
    const EMPTY: Self = Self {
        bounds: Bounds::EMPTY,
        diagonal: None,
        largest_radius: 0.0,
        lowest_index: 0,
        axis: 0,
    };
}

impl Tree {
    /// Replaces the tree with one for about `queries` searches, since a few do not repay a deep
    /// tree. `radii` is empty, or has one for each point.
    pub fn build(
        &mut self,
        cloud: &Cloud,
        radii: &[f64],
        queries: usize,
        threads: usize,
    ) -> Result<(), OutOfMemory> {
        let points = cloud.folded();
        self.wrap = cloud.wrap();
        let entries = points.iter().zip(0..).map(|(&point, index)| Entry { point, index });
        memory::refill(&mut self.entries, entries)?;
        let leaves = points.len().div_ceil(LEAF_LEN).min(queries).next_power_of_two();
        memory::resize(&mut self.nodes, 2 * leaves - 1, Node::EMPTY)?;
        let threads = parallel::thread_count(threads, points.len());
        build(&mut self.nodes, &mut self.entries, radii, threads);
        Ok(())
    }

    pub fn leaves(&self) -> usize {
        self.nodes.len().div_ceil(2)
    }

    /// The number of the leaf that `point` would belong to.
    #[inline]
    pub fn leaf_of(&self, point: DVec2) -> u32 {
        let (mut node, mut leaf, mut half) = (0, 0, self.nodes.len() / 2);
        while half > 0 {
            let axis = usize::from(self.nodes[node].axis);
            let beyond = point.to_array()[axis] > self.nodes[node + 1].bounds.max.to_array()[axis];
            node += 1 + usize::from(beyond) * half;
            leaf = 2 * leaf + u32::from(beyond);
            half /= 2;
        }
        leaf
    }
}

fn build(nodes: &mut [Node], entries: &mut [Entry], radii: &[f64], threads: usize) {
    let Some((node, below)) = nodes.split_first_mut() else { return };
    let points = entries.iter().map(|entry| entry.point);
    node.bounds = points.clone().fold(Bounds::EMPTY, |bounds, point| bounds.union(point.into()));
    node.diagonal = Diagonal::of(points, node.bounds);
    if below.is_empty() {
        let indices = entries.iter().map(|entry| entry.index);
        node.lowest_index = indices.clone().min().unwrap_or(u32::MAX);
        node.largest_radius =
            indices.filter_map(|index| radii.get(index as usize).copied()).fold(0.0, greater);
        return;
    }

    let (size, middle) = (node.bounds.size(), entries.len() / 2);
    let by = |a: f64, b: f64| a.partial_cmp(&b).unwrap_or(std::cmp::Ordering::Equal);
    node.axis = u8::from(size.x <= size.y);
    if size.x > size.y {
        entries.select_nth_unstable_by(middle, |a, b| by(a.point.x, b.point.x));
    } else if size.y > 0.0 {
        entries.select_nth_unstable_by(middle, |a, b| by(a.point.y, b.point.y));
    } else {
        // The points are identical, so keep the winners of their ties together.
        entries.select_nth_unstable_by_key(middle, |entry| entry.index);
    }
    let half = below.len() / 2;
    let (nodes, entries) = (below.split_at_mut(half), entries.split_at_mut(middle));
    let halves = [(nodes.0, entries.0, threads / 2), (nodes.1, entries.1, threads - threads / 2)];
    let build_half = |(nodes, entries, threads)| build(nodes, entries, radii, threads);
    parallel::map_reduce(threads, halves.into_iter(), build_half, |(), ()| ());
    node.lowest_index = below[0].lowest_index.min(below[half].lowest_index);
    node.largest_radius = greater(below[0].largest_radius, below[half].largest_radius);
}
