//! Templates that are made of two others.
//!
//! A chain of them can be thousands deep, so nothing here recurses.

use std::fmt;
use std::sync::Arc;

use collide_areas::{Operation, Step};
use collide_geometry::DVec2;

use super::polygon::check_vertices;
use super::{Shape, Template};
use crate::error::{Error, Result};

/// The union, the intersection or the difference of two templates. It cannot change.
#[derive(Clone)]
pub struct Combination(Arc<Node>);

struct Node {
    operation: Operation,
    /// The left one and the right one. They are taken away only as the node is dropped.
    operands: Vec<Template>,
    vertices: usize,
}

impl Template {
    /// What is in either template.
    ///
    /// A combination copies the shapes of its operands, and takes the left one's origin. It has none
    /// of their other fields until you give it them. The copy of an emanation still follows its
    /// token. A bad operand, a sphere and one that spreads are refused, and so are more than
    /// [`MAX_VERTICES`](crate::MAX_VERTICES) in all.
    pub fn union(&self, other: &Self) -> Result<Self> {
        self.combine(Operation::Union, other)
    }

    /// What is in both templates. See [`union`](Self::union).
    pub fn intersection(&self, other: &Self) -> Result<Self> {
        self.combine(Operation::Intersection, other)
    }

    /// What is in this template and not in `other`. See [`union`](Self::union).
    pub fn difference(&self, other: &Self) -> Result<Self> {
        self.combine(Operation::Difference, other)
    }

    /// Its shape as an expression in postfix order, in which no operand is a combination.
    pub(crate) fn steps(&self) -> Vec<Step<&Self>> {
        match &self.shape {
            Shape::Combination(combination) => combination.steps(),
            _ => vec![Step::Operand(self)],
        }
    }

    pub(crate) fn combine(&self, operation: Operation, other: &Self) -> Result<Self> {
        for operand in [self, other] {
            operand.check()?;
            if operand.sphere || operand.spread {
                return Err(Error::NotCombinable);
            }
        }
        let vertices = check_vertices(self.shape.vertices() + other.shape.vertices())?;
        let node = Node { operation, operands: vec![self.clone(), other.clone()], vertices };
        Ok(Shape::Combination(Combination(node.into())).into())
    }
}

impl Combination {
    /// How its operands are combined.
    pub fn operation(&self) -> Operation {
        self.0.operation
    }

    /// The template that was combined with another. Only its shape, `on_grid` and origin count, and
    /// only those are saved.
    pub fn left(&self) -> &Template {
        &self.0.operands[0]
    }

    /// The other. Only its shape and `on_grid` count.
    pub fn right(&self) -> &Template {
        &self.0.operands[1]
    }

    /// Its left operand, then that one's left operand, and so on down to a single shape.
    fn left_operands(&self) -> impl Iterator<Item = &Template> {
        std::iter::successors(Some(self.left()), |left| match &left.shape {
            Shape::Combination(combination) => Some(combination.left()),
            _ => None,
        })
    }

    /// The single shape that it starts with.
    pub(crate) fn first_shape(&self) -> &Shape {
        &self.left_operands().last().expect("a combination has operands").shape
    }

    /// The origin that was written on a left operand, if any.
    pub(crate) fn written_origin(&self) -> Option<DVec2> {
        self.left_operands().find_map(|left| left.origin)
    }

    pub(super) fn vertices(&self) -> usize {
        self.0.vertices
    }

    /// The whole expression in postfix order. No operand in it is a combination.
    pub(crate) fn steps(&self) -> Vec<Step<&Template>> {
        let mut steps = vec![Step::Apply(self.0.operation)];
        let mut pending: Vec<_> = self.0.operands.iter().collect();
        while let Some(template) = pending.pop() {
            if let Shape::Combination(Self(node)) = &template.shape {
                steps.push(Step::Apply(node.operation));
                pending.extend(&node.operands);
            } else {
                steps.push(Step::Operand(template));
            }
        }
        steps.reverse();
        steps
    }
}

impl fmt::Debug for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.steps()).finish()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        while let Some(operand) = self.operands.pop() {
            if let Shape::Combination(Combination(node)) = operand.shape
                && let Some(mut node) = Arc::into_inner(node)
            {
                self.operands.append(&mut node.operands);
            }
        }
    }
}
