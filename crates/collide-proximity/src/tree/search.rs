//! The two walks through a tree: for all points within reach, and for the nearest few.

use std::collections::BinaryHeap;

use collide_geometry::Bounds;

use super::{Entry, Found, Node, Tree};
use crate::memory::{self, OutOfMemory};
use crate::wrap::greater;
use crate::{DVec2, Wrap};

/// A point's distance and index, which order as [`nearest`](crate::nearest) ranks them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Rank(u128);

impl Rank {
    #[inline]
    fn new(distance: f64, index: u32) -> Self {
        Self(u128::from(distance.abs().to_bits()) << 64 | u128::from(index))
    }

    #[inline]
    fn index(self) -> u32 {
        self.0 as u32
    }
}

impl Tree {
    /// Adds to `found` each point that is within reach of the folded point `from`, in no fixed
    /// order. `reach` is given the largest radius among some points, and answers for them all.
    pub fn within(
        &self,
        from: DVec2,
        reach: impl Fn(f64) -> f64,
        found: &mut Found,
    ) -> Result<(), OutOfMemory> {
        self.root().within(&Query { from, wrap: self.wrap }, &reach, found)
    }

    /// Fills `found` with the `k` points nearest to the folded point `from`, nearest first.
    pub fn nearest(
        &self,
        from: DVec2,
        k: usize,
        within: f64,
        found: &mut Found,
    ) -> Result<(), OutOfMemory> {
        found.ranks.clear();
        memory::reserve(&mut found.ranks, k)?;
        let heap = BinaryHeap::from(std::mem::take(&mut found.ranks));
        let mut best = Best { heap, k, to_beat: Rank::new(within, u32::MAX), measured: 0 };
        self.root().nearest(&Query { from, wrap: self.wrap }, &mut best);
        found.measured += best.measured;
        found.ranks = best.heap.into_vec();
        found.ranks.sort_unstable();
        memory::refill(&mut found.indices, found.ranks.iter().map(|rank| rank.index()))
    }

    fn root(&self) -> Branch<'_> {
        Branch { nodes: &self.nodes, entries: &self.entries }
    }
}

struct Query {
    from: DVec2,
    wrap: Wrap,
}

impl Query {
    #[inline]
    fn distance(&self, entry: &Entry) -> f64 {
        self.wrap.separation(self.from, entry.point)
    }

    /// A distance that no point of `node` is nearer than.
    #[inline]
    fn gap(&self, node: &Node) -> f64 {
        let (Self { from, wrap }, Bounds { min, max }) = (self, node.bounds);
        let to_box = DVec2::new(wrap.x.gap(from.x, min.x, max.x), wrap.y.gap(from.y, min.y, max.y));
        let to_diagonal = node.diagonal.map_or(0.0, |line| line.gap(node.bounds, *from, *wrap));
        greater(to_box.length(), to_diagonal)
    }
}

/// The `k` best points so far.
struct Best {
    heap: BinaryHeap<Rank>,
    k: usize,
    to_beat: Rank,
    measured: usize,
}

impl Best {
    #[inline]
    fn admit(&mut self, rank: Rank) {
        if self.heap.len() < self.k {
            self.heap.push(rank);
        } else if let Some(mut worst) = self.heap.peek_mut() {
            *worst = rank;
        }
        if self.heap.len() == self.k {
            self.to_beat = self.heap.peek().copied().unwrap_or(Rank(0));
        }
    }
}

/// A subtree.
#[derive(Clone, Copy)]
struct Branch<'a> {
    nodes: &'a [Node],
    entries: &'a [Entry],
}

impl Branch<'_> {
    #[inline]
    fn halves(self) -> Option<[Self; 2]> {
        (self.nodes.len() > 1).then(|| {
            let nodes = self.nodes[1..].split_at(self.nodes.len() / 2);
            let entries = self.entries.split_at(self.entries.len() / 2);
            [
                Self { nodes: nodes.0, entries: entries.0 },
                Self { nodes: nodes.1, entries: entries.1 },
            ]
        })
    }

    fn within(
        self,
        query: &Query,
        reach: &impl Fn(f64) -> f64,
        found: &mut Found,
    ) -> Result<(), OutOfMemory> {
        let reach_of = |branch: Self| reach(branch.nodes[0].largest_radius);
        if let Some(halves) = self.halves() {
            for half in halves {
                if query.gap(&half.nodes[0]) <= reach_of(half) {
                    half.within(query, reach, found)?;
                }
            }
            return Ok(());
        }
        found.measured += self.entries.len();
        // Every index is written and only some are kept, since a branch here is unpredictable.
        let indices = &mut found.indices;
        let (reach, mut len) = (reach_of(self), indices.len());
        memory::resize(indices, len + self.entries.len(), 0)?;
        for entry in self.entries {
            indices[len] = entry.index;
            len += usize::from(query.distance(entry) <= reach);
        }
        indices.truncate(len);
        Ok(())
    }

    fn nearest(self, query: &Query, best: &mut Best) {
        let Some(halves) = self.halves() else {
            best.measured += self.entries.len();
            for entry in self.entries {
                let rank = Rank::new(query.distance(entry), entry.index);
                if rank < best.to_beat {
                    best.admit(rank);
                }
            }
            return;
        };
        let bounds =
            halves.map(|half| Rank::new(query.gap(&half.nodes[0]), half.nodes[0].lowest_index));
        let first = usize::from(bounds[1] < bounds[0]);
        for side in [first, 1 - first] {
            if bounds[side] < best.to_beat {
                halves[side].nearest(query, best);
            }
        }
    }
}
