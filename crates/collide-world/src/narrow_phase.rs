//! The exact shapes of what the broad phase finds, and what can be asked of two of them.
//!
//! Two boxes are compared exactly, by the contact rules. Any other pair goes to `collide-geometry`.

use collide_geometry::narrow;
use collide_geometry::sweep::MinkowskiBox;
use collide_geometry::{Bounds, Hit, check};

use crate::body::Who;
use crate::search::Candidate;
use crate::world::Contents;
use crate::{DVec2, Error, Placed, Rect, SubjectRef, World};

/// A body, a tile or a mover that is not in the world, with its exact shape and position.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Collider<'a> {
    pub candidate: Candidate,
    pub placed: Placed<'a>,
}

impl<'a> Collider<'a> {
    /// `candidate`, as if it had another shape or position.
    #[inline]
    pub fn new(candidate: Candidate, placed: Placed<'a>) -> Self {
        let traits = candidate.traits.shaped(placed.shape().is_some());
        Self { candidate: Candidate { rect: rect_around(placed), traits, ..candidate }, placed }
    }

    #[inline]
    pub fn at(&self, position: DVec2) -> Self {
        Self::new(self.candidate, self.placed.at(position))
    }

    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.candidate.rect.into()
    }

    /// Whether the two overlap. Touching is not overlapping.
    #[inline]
    pub fn overlaps(&self, other: &Collider<'_>) -> bool {
        match self.boxes(other) {
            Some((ours, theirs)) => ours.overlaps(&theirs),
            None => narrow::overlaps(self.placed, other.placed),
        }
    }

    /// Where it first goes into `obstacle` on its way, counting only the faces that a one-way has.
    pub fn first_hit(&self, motion: DVec2, obstacle: &Collider<'_>) -> Option<Hit> {
        narrow::first_hit(self.placed, motion, obstacle.placed, obstacle.one_way())
    }

    /// Whether it gets deeper into `other` than the skin on its way, and between which fractions of
    /// the way it is inside.
    pub fn passage(&self, motion: DVec2, other: &Collider<'_>) -> (bool, [f64; 2]) {
        let start = self.placed.pos();
        if let Some((ours, theirs)) = self.boxes(other) {
            let minkowski = MinkowskiBox::new(&theirs, ours.size());
            let (enter, exit) = minkowski.fractions_inside(start, motion).unwrap_or((1.0, 0.0));
            return (minkowski.core_entry(start, motion).is_some(), [enter, exit]);
        }
        let entry = narrow::first_hit(self.placed, motion, other.placed, None);
        let exit = narrow::first_hit(self.placed.at(start + motion), -motion, other.placed, None);
        let fraction = |hit: Option<Hit>| hit.map_or(1.0, |hit| hit.fraction);
        (entry.is_some(), [fraction(entry), 1.0 - fraction(exit)])
    }

    /// The direction that it faces, if it is a one-way.
    pub fn one_way(&self) -> Option<DVec2> {
        let traits = self.candidate.traits;
        traits.one_way.then(|| traits.one_way_face().normal())
    }

    /// The rectangles of the two, if both are boxes.
    #[inline]
    pub fn boxes(&self, other: &Collider<'_>) -> Option<(Rect, Rect)> {
        self.placed.rect().zip(other.placed.rect())
    }
}

/// A box itself, or a rectangle that covers a shape's bounds.
#[inline]
pub(crate) fn rect_around(placed: Placed<'_>) -> Rect {
    placed.rect().unwrap_or_else(|| {
        let Bounds { min, max } = placed.bounds();
        let size = max - min;
        // The subtraction can round down, which would leave the far edge outside.
        Rect::from_pos_size(
            min,
            DVec2::select((min + size).cmplt(max), size.map(f64::next_up), size),
        )
    })
}

/// Refuses a box or a position that is out of range.
#[inline]
pub(crate) fn checked(placed: Placed<'_>) -> Result<Placed<'_>, Error> {
    match placed.rect() {
        Some(rect) => _ = check::rect("rect", rect)?,
        None => _ = check::point("pos", placed.pos())?,
    }
    Ok(placed)
}

impl<T> World<T> {
    /// The exact shape and position of a body or a tile that is where the world has it.
    #[inline]
    pub(crate) fn placed(&self, candidate: &Candidate) -> Placed<'_> {
        if candidate.traits.is_box() { candidate.rect.into() } else { self.placed_shape(candidate) }
    }

    fn placed_shape(&self, candidate: &Candidate) -> Placed<'_> {
        if candidate.traits.value == 0 {
            let (shape, position) = self.shapes.get(candidate.slot).expect("the body has a shape");
            return shape.at(*position);
        }
        match self.index.get(candidate.slot).map(|(_, entry)| &entry.contents) {
            Some(Contents::Tiles(tiles)) => tiles.placed(candidate),
            _ => unreachable!("a tile belongs to a layer"),
        }
    }

    #[inline]
    pub(crate) fn collider(&self, candidate: &Candidate) -> Collider<'_> {
        Collider { candidate: *candidate, placed: self.placed(candidate) }
    }

    #[inline]
    pub(crate) fn resolve<'a>(&'a self, subject: SubjectRef<'a>) -> Result<Collider<'a>, Error> {
        Ok(match subject.0 {
            Who::Body(id) => self.collider(&self.find_body(id)?),
            Who::Free(placed) => Collider::new(Candidate::FREE, checked(placed)?),
            Who::AsIf(id, placed) => {
                let placed = checked(placed)?;
                Collider::new(self.find_body(id)?, placed)
            }
        })
    }
}
