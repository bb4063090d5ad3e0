//! Unions, intersections and differences of figures.

mod formula;
mod paint;

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use self::formula::{Formula, Term};
use super::overlay::{Operation, Ring, TooManyCrossings};
use super::{Figure, Footprint, Side};
use collide_geometry::Bounds;
use collide_geometry::DVec2;

/// One step of an expression in postfix order. A flat list lets a chain be of any depth.
#[derive(Clone, Debug, PartialEq)]
pub enum Step<T> {
    /// Pushes an operand.
    Operand(T),
    /// Replaces the last two operands with their combination.
    Apply(Operation),
}

/// An expression over one or more figures.
#[derive(Clone, Debug)]
pub struct Combination {
    steps: Vec<Step<Arc<Figure>>>,
    extent: Bounds,
    area: OnceLock<Result<f64, TooManyCrossings>>,
}

impl Combination {
    /// The shape that a whole postfix expression describes.
    pub fn new(steps: Vec<Step<Arc<Figure>>>) -> Self {
        let extent = evaluate(&steps, Figure::extent, |left, operation, right| match operation {
            Operation::Union => left.union(right),
            Operation::Intersection if left.meets(right) => left.intersection(right),
            Operation::Intersection => Bounds::EMPTY,
            Operation::Difference => left,
        });
        Self { steps, extent, area: OnceLock::new() }
    }

    /// A box around it, which may be empty.
    pub fn extent(&self) -> Bounds {
        self.extent
    }

    /// Whether `point` is inside. Each figure answers under its own boundary rule.
    pub fn contains(&self, point: DVec2) -> bool {
        let holds = |figure: &Figure| figure.extent().meets(point.into()) && figure.contains(point);
        evaluate(&self.steps, holds, |left, operation, right| match operation {
            Operation::Union => left | right,
            Operation::Intersection => left & right,
            Operation::Difference => left & !right,
        })
    }

    /// Where a box lies.
    pub fn side_of(&self, extent: Bounds) -> Side {
        Formula::within(self.terms(), extent).side
    }

    /// The area, worked out on first use.
    pub fn area(&self) -> Result<f64, TooManyCrossings> {
        *self.area.get_or_init(|| Formula::within(self.terms(), self.extent).area())
    }

    /// The area shared with `footprint`, and with `mask` if there is one.
    pub fn overlap(
        &self,
        footprint: &Footprint,
        mask: Option<&Figure>,
    ) -> Result<f64, TooManyCrossings> {
        masked(self.terms(), footprint.extent(), mask).overlap(footprint, self.extent)
    }

    /// Polygons to draw for the part within `mask`.
    pub fn rings(&self, mask: Option<&Figure>) -> Result<Vec<Ring>, TooManyCrossings> {
        masked(self.terms(), self.extent, mask).rings()
    }

    fn terms(&self) -> impl Iterator<Item = Term<'_>> {
        self.steps.iter().map(|step| match step {
            Step::Operand(figure) => Term::Figure(figure),
            Step::Apply(operation) => Term::Apply(*operation),
        })
    }
}

impl Figure {
    /// The area shared with both `footprint` and `mask`.
    pub fn masked_overlap(
        &self,
        footprint: &Footprint,
        mask: &Figure,
    ) -> Result<f64, TooManyCrossings> {
        masked([Term::Figure(self)].into_iter(), footprint.extent(), Some(mask))
            .overlap(footprint, self.extent())
    }

    /// Polygons to draw for the part within `mask`.
    pub fn rings(&self, mask: Option<&Figure>) -> Result<Vec<Ring>, TooManyCrossings> {
        masked([Term::Figure(self)].into_iter(), self.extent(), mask).rings()
    }
}

fn masked<'a>(
    terms: impl Iterator<Item = Term<'a>>,
    extent: Bounds,
    mask: Option<&'a Figure>,
) -> Formula<'a> {
    let mask = mask.map(|mask| [Term::Figure(mask), Term::Apply(Operation::Intersection)]);
    Formula::within(terms.chain(mask.into_iter().flatten()), extent)
}

fn evaluate<T>(
    steps: &[Step<Arc<Figure>>],
    operand: impl Fn(&Figure) -> T,
    apply: impl Fn(T, Operation, T) -> T,
) -> T {
    let mut stack = SmallVec::<[T; 16]>::new();
    for step in steps {
        let value = match step {
            Step::Operand(figure) => operand(figure),
            Step::Apply(operation) => {
                let right = pop(&mut stack);
                apply(pop(&mut stack), *operation, right)
            }
        };
        stack.push(value);
    }
    pop(&mut stack)
}

fn pop<T>(stack: &mut SmallVec<[T; 16]>) -> T {
    stack.pop().expect("an operation follows its operands")
}
