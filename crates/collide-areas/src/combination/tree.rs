//! Finds the part of a long expression that matters within a box, without reading the rest.
//!
//! Steps are numbered in postfix order, so an operation's number is above those of all its operands.

use std::sync::Arc;

use collide_broadphase::Index;
use collide_geometry::Bounds;

use super::Step;
use super::formula::Term;
use crate::{Figure, Operation};

/// The figures of an expression by place, and the way up from each step.
#[derive(Clone, Debug)]
pub(super) struct Tree {
    figures: Index<usize>,
    nodes: Vec<Node>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    parent: usize,
    depth: usize,
    /// An ancestor, so spaced that any other is a logarithmic number of jumps away (Myers, 1983).
    jump: usize,
    /// The first operation above that leaves nothing of this step, where its other operand is empty.
    lost_at: usize,
}

impl Tree {
    pub fn new(steps: &[Step<Arc<Figure>>]) -> Self {
        let (mut figures, root) = (Index::default(), steps.len() - 1);
        let mut nodes = vec![Node::default(); steps.len()];
        nodes[root] = Node { parent: root, depth: 0, jump: root, lost_at: usize::MAX };
        // Going backwards, each step is the operand that was awaited last.
        let mut awaited = Vec::new();
        for (number, step) in steps.iter().enumerate().rev() {
            if let Some((parent, survives)) = awaited.pop() {
                let above: Node = nodes[parent];
                let (once, twice) = (nodes[above.jump], nodes[nodes[above.jump].jump]);
                let is_even = above.depth - once.depth == once.depth - twice.depth;
                let jump = if is_even { once.jump } else { parent };
                let lost_at = if survives { above.lost_at } else { parent };
                nodes[number] = Node { parent, depth: above.depth + 1, jump, lost_at };
            }
            match step {
                Step::Operand(figure) => {
                    // The index keeps a corner and a size, whose sum can fall short of the far side.
                    let rounding = 2.0 * f64::EPSILON * figure.extent().size().max_element();
                    figures.insert(figure.extent().grown(rounding).into(), number);
                }
                Step::Apply(operation) => awaited.extend([
                    (number, *operation != Operation::Intersection),
                    (number, *operation == Operation::Union),
                ]),
            }
        }
        Self { figures, nodes }
    }

    /// An expression of the figures that meet `extent`, which equals the whole one there.
    pub fn terms_near<'a>(&self, steps: &'a [Step<Arc<Figure>>], extent: Bounds) -> Vec<Term<'a>> {
        let mut near = Vec::new();
        if !extent.is_empty() {
            self.figures.for_each_meeting(extent, |_, _, &number| near.push(number));
        }
        near.sort_unstable();
        let (mut terms, mut pending) = (Vec::new(), Vec::new());
        for (place, &figure) in near.iter().enumerate() {
            // The operation that joins this figure to the next comes after all those below it.
            let joint = near.get(place + 1).map_or(usize::MAX, |&next| self.joining(figure, next));
            let mut step = Some(figure);
            while let Some(number) = step {
                terms.push(Term::from(&steps[number]));
                step = pending.pop_if(|&mut operation| operation < joint);
                if self.nodes[number].lost_at < step.unwrap_or(joint) {
                    terms.push(Term::Erase);
                }
            }
            pending.push(joint);
        }
        terms
    }

    /// The lowest operation above both steps.
    fn joining(&self, mut earlier: usize, later: usize) -> usize {
        while earlier < later {
            let Node { parent, jump, .. } = self.nodes[earlier];
            earlier = if jump < later { jump } else { parent };
        }
        earlier
    }
}

#[cfg(test)]
mod tests {
    use collide_geometry::DVec2;

    use super::*;
    use crate::Combination;

    fn circle(x: f64, y: f64, radius: f64) -> Step<Arc<Figure>> {
        Step::Operand(Figure::circle(DVec2::new(x, y), radius).into())
    }

    #[test]
    fn the_figures_near_a_point_answer_as_all_of_them_do() {
        use Operation::*;
        let (mut dice, mut inside) = (fastrand::Rng::with_seed(1), 0);
        for _ in 0..100 {
            let (mut steps, mut waiting) = (Vec::new(), 0);
            for left in (0..60).rev() {
                steps.push(circle(100.0 * dice.f64(), 100.0 * dice.f64(), 40.0 * dice.f64()));
                waiting += 1;
                while waiting > 1 && (left == 0 || dice.bool()) {
                    let operations = [Union, Union, Union, Difference, Intersection];
                    steps.push(Step::Apply(operations[dice.usize(..5)]));
                    waiting -= 1;
                }
            }
            let indexed = Combination::new(steps);
            let plain = Combination { tree: None, ..indexed.clone() };
            for _ in 0..100 {
                let point = DVec2::new(dice.f64(), dice.f64()) * 100.0;
                let around = Bounds::from(point).grown(2.0);
                assert_eq!(indexed.contains(point), plain.contains(point));
                assert_eq!(indexed.side_of(around), plain.side_of(around));
                inside += usize::from(plain.contains(point));
            }
        }
        assert!(inside > 2000);
    }

    #[test]
    fn a_point_in_a_union_of_thousands_reads_only_the_circles_round_it() {
        let more = (1..5000).map(|x| [circle(x.into(), 0.0, 1.0), Step::Apply(Operation::Union)]);
        let steps = Vec::from_iter([circle(0.0, 0.0, 1.0)].into_iter().chain(more.flatten()));
        assert_eq!(Tree::new(&steps).terms_near(&steps, DVec2::new(70.5, 0.0).into()).len(), 3);
    }
}
