//! Which rows lie under any of a changing set of ranges, as a segment tree.

use std::ops::Range;

use crate::Error;

/// Node 1 spans all the rows, and the halves of node `n` are `2n` and `2n + 1`.
pub(super) struct Coverage {
    nodes: Vec<Node>,
    rows: usize,
}

#[derive(Clone, Copy, Default)]
struct Node {
    /// The ranges that cover all of this node, and not all of its parent.
    count: i32,
    /// The ranges counted here and below leave none of its rows free.
    is_full: bool,
}

impl Coverage {
    pub fn new(rows: usize) -> Result<Self, Error> {
        let (mut nodes, count) = (Vec::new(), 2 * rows.next_power_of_two());
        nodes.try_reserve_exact(count)?;
        nodes.resize(count, Node::default());
        Ok(Self { nodes, rows })
    }

    /// Adds a range if `change` is 1, and takes one away if it is -1.
    pub fn add(&mut self, rows: Range<usize>, change: i32) {
        self.add_below(1, 0..self.rows, &rows, change);
    }

    /// The last free row before `row`, and the first from `row` on.
    pub fn free_around(&self, row: usize) -> [Option<usize>; 2] {
        [(0..row, true), (row..self.rows, false)]
            .map(|(rows, last)| self.free_below(1, 0..self.rows, &rows, last))
    }

    fn add_below(&mut self, node: usize, span: Range<usize>, rows: &Range<usize>, change: i32) {
        if rows.start <= span.start && span.end <= rows.end {
            self.nodes[node].count += change;
        } else {
            for (half, span) in halves(node, &span) {
                if meet(&span, rows) {
                    self.add_below(half, span, rows, change);
                }
            }
        }
        let is_full = |half: usize| self.nodes[half].is_full;
        let has_full_halves = span.len() > 1 && is_full(2 * node) && is_full(2 * node + 1);
        self.nodes[node].is_full = self.nodes[node].count > 0 || has_full_halves;
    }

    /// The first or the `last` of `rows` that is free within a node.
    fn free_below(
        &self,
        node: usize,
        span: Range<usize>,
        rows: &Range<usize>,
        last: bool,
    ) -> Option<usize> {
        if self.nodes[node].is_full || !meet(&span, rows) {
            return None;
        }
        if span.len() == 1 {
            return Some(span.start);
        }
        let mut halves = halves(node, &span);
        halves.rotate_left(last.into());
        halves.into_iter().find_map(|(half, span)| self.free_below(half, span, rows, last))
    }
}

fn halves(node: usize, span: &Range<usize>) -> [(usize, Range<usize>); 2] {
    let middle = span.start.midpoint(span.end);
    [(2 * node, span.start..middle), (2 * node + 1, middle..span.end)]
}

fn meet(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start.max(b.start) < a.end.min(b.end)
}
