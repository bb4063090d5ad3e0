//! Unions, intersections and differences of figures.

mod formula;
mod paint;
mod tree;

use std::sync::{Arc, OnceLock};

use smallvec::SmallVec;

use self::formula::{Formula, Term};
use self::tree::Tree;
use super::overlay::{Operation, Ring, TooManyCrossings};
use super::{Figure, Footprint, Side};
use collide_geometry::Bounds;
use collide_geometry::DVec2;

/// Up to this many steps, reading them all is quicker than searching them.
const FEW_STEPS: usize = 32;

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
    tree: Option<Tree>,
    extent: Bounds,
    area: OnceLock<Result<f64, TooManyCrossings>>,
}

impl Combination {
    /// The shape that a whole postfix expression describes.
    pub fn new(steps: Vec<Step<Arc<Figure>>>) -> Self {
        let terms = steps.iter().map(Term::from);
        let extent =
            evaluate(
                terms,
                Bounds::EMPTY,
                Figure::extent,
                |left, operation, right| match operation {
                    Operation::Union => left.union(right),
                    Operation::Intersection if left.meets(right) => left.intersection(right),
                    Operation::Intersection => Bounds::EMPTY,
                    Operation::Difference => left,
                },
            );
        let tree = (steps.len() > FEW_STEPS).then(|| Tree::new(&steps));
        Self { steps, tree, extent, area: OnceLock::new() }
    }

    /// A box around it, which may be empty.
    pub fn extent(&self) -> Bounds {
        self.extent
    }

    /// Its operands, in order.
    pub fn figures(&self) -> impl Iterator<Item = &Figure> {
        self.steps.iter().filter_map(|step| match step {
            Step::Operand(figure) => Some(&**figure),
            Step::Apply(_) => None,
        })
    }

    /// Whether `point` is inside. Each figure answers under its own boundary rule.
    pub fn contains(&self, point: DVec2) -> bool {
        let holds = |figure: &Figure| figure.extent().meets(point.into()) && figure.contains(point);
        evaluate(self.terms(point.into()), false, holds, |left, operation, right| match operation {
            Operation::Union => left | right,
            Operation::Intersection => left & right,
            Operation::Difference => left & !right,
        })
    }

    /// Where a box lies.
    pub fn side_of(&self, extent: Bounds) -> Side {
        Formula::within(self.terms(extent), extent).side
    }

    /// The area, worked out on first use.
    pub fn area(&self) -> Result<f64, TooManyCrossings> {
        *self.area.get_or_init(|| Formula::within(self.terms(self.extent), self.extent).area())
    }

    /// The area shared with `footprint`, and with `mask` if there is one.
    pub fn overlap(
        &self,
        footprint: &Footprint,
        mask: Option<&Figure>,
    ) -> Result<f64, TooManyCrossings> {
        masked(self.terms(footprint.extent()), footprint.extent(), mask)
            .overlap(footprint, self.extent)
    }

    /// Polygons to draw for the part within `window` and `mask`. A smaller window gets finer arcs.
    pub fn rings_within(
        &self,
        window: Bounds,
        mask: Option<&Figure>,
    ) -> Result<Vec<Ring>, TooManyCrossings> {
        let window = self.extent.intersection(window);
        masked(self.terms(window), window, mask).rings()
    }

    /// An expression that equals it within `extent`.
    fn terms(&self, extent: Bounds) -> impl Iterator<Item = Term<'_>> {
        let near = self.tree.as_ref().map(|tree| tree.terms_near(&self.steps, extent));
        let all = match &near {
            None => &self.steps[..],
            // An expression needs an operand, and any one is as empty there as the whole.
            Some(near) if near.is_empty() => &self.steps[..1],
            Some(_) => &[],
        };
        all.iter().map(Term::from).chain(near.into_iter().flatten())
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

    /// Polygons to draw for the part within `window` and `mask`. A smaller window gets finer arcs.
    pub fn rings_within(
        &self,
        window: Bounds,
        mask: Option<&Figure>,
    ) -> Result<Vec<Ring>, TooManyCrossings> {
        masked([Term::Figure(self)].into_iter(), self.extent().intersection(window), mask).rings()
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

fn evaluate<'a, T: Copy>(
    terms: impl Iterator<Item = Term<'a>>,
    nothing: T,
    operand: impl Fn(&Figure) -> T,
    apply: impl Fn(T, Operation, T) -> T,
) -> T {
    let mut stack = SmallVec::<[T; 16]>::new();
    for term in terms {
        let value = match term {
            Term::Figure(figure) => operand(figure),
            Term::Apply(operation) => {
                let right = pop(&mut stack);
                apply(pop(&mut stack), operation, right)
            }
            Term::Erase => {
                pop(&mut stack);
                nothing
            }
            Term::Invert => unreachable!("only a formula has inversions"),
        };
        stack.push(value);
    }
    pop(&mut stack)
}

fn pop<T>(stack: &mut SmallVec<[T; 16]>) -> T {
    stack.pop().expect("an operation follows its operands")
}
