//! M8: what goes into a move's list of collisions.

use collide_geometry::narrow::is_same_normal;

use super::{Piece, Surroundings};
use crate::motion::SmallMap;
use crate::{Collision, DVec2, Error, Moved};

/// Where and when the mover meets something.
#[derive(Clone, Copy)]
pub(super) struct Moment {
    pub at: DVec2,
    /// From 0 to 1 along the leg.
    pub fraction: f64,
    /// From 0 to 1 over the move.
    pub time: f64,
    /// The mover is inside it from the start.
    pub overlaps: bool,
}

impl Moment {
    pub fn start(at: DVec2, time: f64) -> Self {
        Self { at, fraction: 0.0, time, overlaps: true }
    }
}

pub(super) struct Listing<'a> {
    pub moved: &'a mut Moved,
    /// How many collisions the box rules had listed (M13).
    inherited: usize,
    passed: SmallMap<bool>,
    /// The last point that the result's path has.
    path_end: DVec2,
}

impl<'a> Listing<'a> {
    pub fn new(moved: &'a mut Moved, at: DVec2) -> Self {
        Self { inherited: moved.collisions.len(), moved, passed: SmallMap::default(), path_end: at }
    }

    /// Notes that the mover sets out from `at`. The path turns there, even if nothing was hit.
    pub fn set_out_from(&mut self, at: DVec2) {
        if std::mem::replace(&mut self.path_end, at) != at {
            self.moved.turn_at(at);
        }
    }

    /// Lists a face, unless its obstacle is listed with the same place and normal.
    pub fn add(&mut self, collision: Collision) -> Result<(), Error> {
        let here =
            self.moved.collisions.iter().rev().take_while(|old| old.touch == collision.touch);
        let mut same = here.filter(|old| old.other == collision.other);
        if same.any(|old| is_same_normal(old.normal, collision.normal)) {
            return Ok(());
        }
        if collision.ends_leg {
            self.path_end = collision.touch;
        }
        self.moved.list(collision)
    }

    /// Lists an obstacle that the mover passes through, once in a move.
    pub fn add_pass<'w, T>(
        &mut self,
        around: &Surroundings<'w, T>,
        piece: &Piece<'w>,
        normal: DVec2,
        moment: Moment,
    ) -> Result<(), Error> {
        if !std::mem::replace(self.passed.entry(piece.obstacle.order, || false), true) {
            self.add_soft(around, piece, normal, moment)?;
        }
        Ok(())
    }

    /// Lists a contact that stops nothing, unless the box rules have listed its obstacle.
    pub fn add_soft<'w, T>(
        &mut self,
        around: &Surroundings<'w, T>,
        piece: &Piece<'w>,
        normal: DVec2,
        moment: Moment,
    ) -> Result<(), Error> {
        let item = piece.obstacle.item();
        if self.moved.collisions[..self.inherited].iter().all(|old| old.other != item) {
            self.add(around.collision(piece, normal, moment))?;
        }
        Ok(())
    }
}

impl<'w, T> Surroundings<'w, T> {
    pub(super) fn collision(&self, piece: &Piece<'w>, normal: DVec2, moment: Moment) -> Collision {
        let started_inside = self.shrinkage.start_depth(&piece.obstacle, piece.number).is_some();
        Collision {
            other: piece.obstacle.item(),
            // Adding zero turns -0 into 0.
            normal: normal + 0.0,
            touch: moment.at,
            point: piece.patch(&self.convex_of(piece), &self.mover, moment.at, normal).middle,
            distance: moment.fraction,
            time: moment.time,
            response: self.filter.borrow_mut().response(&piece.obstacle),
            overlaps: moment.overlaps || started_inside,
            ends_leg: false,
        }
    }
}
