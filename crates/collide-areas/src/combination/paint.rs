//! Works out an expression on polygons.
//!
//! Applying a long chain one operand at a time would go over the growing result again and again.
//! So each operation is noted as a stroke that erases and then adds. Two strokes make one, which
//! lets a chain be merged in pairs, in n log n.

use collide_geometry::Bounds;
use smallvec::SmallVec;

use super::formula::Term;
use super::pop;
use crate::flatten::Window;
use crate::overlay::Operation::{Difference, Intersection, Union};
use crate::overlay::{Operation, Ring, TooManyCrossings, combine};

/// Up to this many strokes, their order makes little difference to the work.
const FEW_STROKES: usize = 64;

#[derive(Default)]
struct Stroke {
    erase: Vec<Ring>,
    add: Vec<Ring>,
}

/// A polygon, with the strokes that are still to be made on it.
struct Canvas {
    base: Vec<Ring>,
    strokes: Vec<Stroke>,
    is_untouched: bool,
}

pub(super) fn evaluate(terms: &[Term], window: &Window) -> Result<Vec<Ring>, TooManyCrossings> {
    let mut stack = SmallVec::new();
    for term in terms {
        let canvas = match *term {
            Term::Figure(figure) => Canvas::new(window.flatten(figure)),
            Term::Erase => unreachable!("a formula drops what is erased"),
            Term::Invert => {
                Canvas::new(window.whole()).apply(Difference, pop(&mut stack), window)?
            }
            Term::Apply(operation) => {
                let (right, left): (Canvas, Canvas) = (pop(&mut stack), pop(&mut stack));
                if operation != Difference && right.len() > left.len() {
                    right.apply(operation, left, window)?
                } else {
                    left.apply(operation, right, window)?
                }
            }
        };
        stack.push(canvas);
    }
    pop(&mut stack).finish()
}

impl Canvas {
    fn new(base: Vec<Ring>) -> Self {
        Self { base, strokes: Vec::new(), is_untouched: true }
    }

    fn len(&self) -> usize {
        self.strokes.len() + usize::from(!self.is_untouched)
    }

    fn apply(
        mut self,
        operation: Operation,
        other: Self,
        window: &Window,
    ) -> Result<Self, TooManyCrossings> {
        let other = other.finish()?;
        // Most expressions have one operation, which is quickest done outright.
        if std::mem::take(&mut self.is_untouched) {
            self.base = combine(self.base, operation, other)?;
            return Ok(self);
        }
        self.strokes.push(match operation {
            Union => Stroke { add: other, ..Stroke::default() },
            Difference => Stroke { erase: other, ..Stroke::default() },
            Intersection => {
                Stroke { erase: combine(window.whole(), Difference, other)?, ..Stroke::default() }
            }
        });
        Ok(self)
    }

    fn finish(self) -> Result<Vec<Ring>, TooManyCrossings> {
        let Stroke { erase, add } = merge(self.strokes)?;
        combine(combine(self.base, Difference, erase)?, Union, add)
    }
}

fn merge(mut strokes: Vec<Stroke>) -> Result<Stroke, TooManyCrossings> {
    if strokes.len() <= 1 {
        return Ok(strokes.pop().unwrap_or_default());
    }
    if strokes.len() > FEW_STROKES {
        sort_by_place(&mut strokes);
    }
    let second = merge(strokes.split_off(strokes.len() / 2))?;
    let first = merge(strokes)?;
    let kept = combine(first.add, Difference, second.erase.clone())?;
    let erase = combine(first.erase, Union, second.erase)?;
    Ok(Stroke { erase, add: combine(kept, Union, second.add)? })
}

/// Strokes that all add, or all erase, may be made in any order. Sorted along their longer side,
/// neighbours merge first, and the edges that they hide are not carried through every later merge.
fn sort_by_place(strokes: &mut [Stroke]) {
    if strokes.iter().all(|one| one.erase.is_empty())
        || strokes.iter().all(|one| one.add.is_empty())
    {
        let place = |Stroke { erase, add }: &Stroke| {
            erase.iter().chain(add).flatten().next().copied().unwrap_or_default()
        };
        let size =
            strokes.iter().map(|one| place(one).into()).fold(Bounds::EMPTY, Bounds::union).size();
        let axis = usize::from(size.y > size.x);
        strokes.sort_by(|a, b| place(a)[axis].total_cmp(&place(b)[axis]));
    }
}

#[cfg(test)]
mod tests {
    use collide_geometry::Rect;

    use crate::{Combination, Figure, Operation, Step};

    #[test]
    fn a_long_run_of_strokes_gives_the_same_area_in_any_order() {
        let square =
            |x: u16, side| Step::Operand(Figure::rect(Rect::new(x.into(), 0.0, side, side)).into());
        for (operation, area) in
            [(Operation::Union, 402.0 + 398.0 * 398.0), (Operation::Difference, 398.0 * 396.0)]
        {
            // Squares of side 2 at every whole x from 0 to 597, in a scattered order.
            let more = (0..598).flat_map(|i| [square(i * 101 % 598, 2.0), Step::Apply(operation)]);
            let steps = [square(0, 398.0)].into_iter().chain(more).collect();
            assert!((Combination::new(steps).area().unwrap() - area).abs() < 1e-3);
        }
    }
}
