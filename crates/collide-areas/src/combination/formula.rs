//! An expression, cut down to the figures whose boundaries pass through one box.

use std::sync::Arc;

use smallvec::SmallVec;

use super::{Step, paint, pop};
use crate::flatten::Window;
use crate::outline::Side;
use crate::overlay::{Operation, Ring, TooManyCrossings};
use crate::{Figure, Footprint};
use collide_geometry::Bounds;

/// The coarseness of arcs that keeps ratios well within 1e-4.
const FOR_AREAS: f64 = 2e-5;
/// The coarseness at which an arc still looks round.
const FOR_PICTURES: f64 = 5e-4;

/// A step of an expression in postfix order.
#[derive(Clone, Copy)]
pub(super) enum Term<'a> {
    Figure(&'a Figure),
    Apply(Operation),
    /// Replaces the last operand with what it leaves of the box.
    Invert,
    /// Replaces the last operand with nothing.
    Erase,
}

impl<'a> From<&'a Step<Arc<Figure>>> for Term<'a> {
    fn from(step: &'a Step<Arc<Figure>>) -> Self {
        match step {
            Step::Operand(figure) => Self::Figure(figure),
            Step::Apply(operation) => Self::Apply(*operation),
        }
    }
}

/// An expression that is right within `extent`.
pub(super) struct Formula<'a> {
    extent: Bounds,
    pub side: Side,
    /// Empty unless `side` is `Both`.
    terms: SmallVec<[Term<'a>; 16]>,
}

impl<'a> Formula<'a> {
    pub fn within(expression: impl Iterator<Item = Term<'a>>, extent: Bounds) -> Self {
        use {Operation::*, Side::*};

        let mut terms = SmallVec::new();
        // For each operand, its side and where its terms begin.
        let mut stack = SmallVec::new();
        for term in expression {
            let (side, start) = match term {
                Term::Figure(figure) => {
                    let (side, start) = (figure.side_of(extent), terms.len());
                    terms.push(term);
                    (side, start)
                }
                Term::Apply(operation) => {
                    let ((right, _), (left, start)) = (pop(&mut stack), pop(&mut stack));
                    let side = match (left, operation, right) {
                        (Both, _, Both) => {
                            terms.push(term);
                            Both
                        }
                        (Inside, Difference, Both) => {
                            terms.push(Term::Invert);
                            Both
                        }
                        (Inside, Union, _) | (_, Union, Inside) => Inside,
                        (Outside, Union, side) | (Inside, Intersection, side) => side,
                        (side, Union | Difference, Outside) | (side, Intersection, Inside) => side,
                        _ => Outside,
                    };
                    (side, start)
                }
                Term::Erase => (Outside, pop(&mut stack).1),
                Term::Invert => unreachable!("only this function writes an inversion"),
            };
            if side != Both {
                terms.truncate(start);
            }
            stack.push((side, start));
        }
        Self { extent, side: pop(&mut stack).0, terms }
    }

    /// The area within the box, which must hold the whole shape.
    pub fn area(&self) -> Result<f64, TooManyCrossings> {
        match self.terms[..] {
            [Term::Figure(figure)] if self.extent == figure.extent() => Ok(figure.area()),
            _ => Ok(self.polygon(self.extent)?.area()),
        }
    }

    /// The overlap with a footprint within the box, of a shape that stays within `reach`.
    pub fn overlap(&self, footprint: &Footprint, reach: Bounds) -> Result<f64, TooManyCrossings> {
        Ok(match (self.side, &self.terms[..]) {
            (Side::Outside, _) => 0.0,
            (Side::Inside, _) => footprint.area(),
            (_, [Term::Figure(figure)]) => figure.overlap(footprint),
            (_, [Term::Figure(figure), Term::Invert]) => {
                footprint.area() - figure.overlap(footprint)
            }
            _ => self.polygon(self.extent.intersection(reach))?.overlap(footprint),
        })
    }

    pub fn rings(&self) -> Result<Vec<Ring>, TooManyCrossings> {
        let mut rings = self.flatten(self.extent, FOR_PICTURES)?;
        rings.iter_mut().flatten().for_each(|point| *point += self.extent.min);
        Ok(rings)
    }

    fn polygon(&self, extent: Bounds) -> Result<Figure, TooManyCrossings> {
        // A crowd of arcs is cut more coarsely. Each keeps its own area whatever the coarseness.
        let crowding = (self.terms.len() as f64 / 64.0).clamp(1.0, 50.0);
        let rings = self.flatten(extent, FOR_AREAS * crowding)?;
        Ok(Figure::from_rings(
            if rings.is_empty() { Default::default() } else { extent.min },
            &rings,
        ))
    }

    fn flatten(&self, extent: Bounds, coarseness: f64) -> Result<Vec<Ring>, TooManyCrossings> {
        let window = Window::new(extent, coarseness);
        match self.side {
            _ if extent.is_empty() => Ok(Vec::new()),
            Side::Outside => Ok(Vec::new()),
            Side::Inside => Ok(window.whole()),
            Side::Both => paint::evaluate(&self.terms, &window),
        }
    }
}
