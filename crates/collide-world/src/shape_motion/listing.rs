//! M8: what goes into a move's list of collisions.

use collide_geometry::narrow::is_same_normal;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Piece, Surroundings};
use crate::motion::SmallMap;
use crate::{Collision, DVec2, Error, Item, Moved};

/// Up to this many collisions are searched one by one, which allocates nothing.
const FEW: usize = 64;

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
    /// The place of the first of the collisions that have the same `touch` as the last one.
    first_here: usize,
    /// Where each obstacle is among the first `indexed` collisions. A plank can land on thousands.
    places: FxHashMap<Item, SmallVec<[usize; 2]>>,
    indexed: usize,
    /// The last point that the result's path has.
    path_end: DVec2,
}

impl<'a> Listing<'a> {
    pub fn new(moved: &'a mut Moved, at: DVec2) -> Self {
        let turn = moved.collisions.windows(2).rposition(|pair| pair[0].touch != pair[1].touch);
        Self {
            inherited: moved.collisions.len(),
            moved,
            passed: SmallMap::default(),
            first_here: turn.map_or(0, |place| place + 1),
            places: FxHashMap::default(),
            indexed: 0,
            path_end: at,
        }
    }

    /// Notes that the mover sets out from `at`. The path turns there, even if nothing was hit.
    pub fn set_out_from(&mut self, at: DVec2) {
        if std::mem::replace(&mut self.path_end, at) != at {
            self.moved.turn_at(at);
        }
    }

    /// Lists a face, unless its obstacle is listed with the same place and normal.
    pub fn add(&mut self, collision: Collision) -> Result<(), Error> {
        if self.moved.collisions.last().is_some_and(|last| last.touch != collision.touch) {
            self.first_here = self.moved.collisions.len();
        }
        let first_here = self.first_here;
        if self
            .collisions_with(collision.other)
            .any(|(place, old)| place >= first_here && is_same_normal(old.normal, collision.normal))
        {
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
        let inherited = self.inherited;
        if self.collisions_with(piece.obstacle.item()).next().is_none_or(|(at, _)| at >= inherited)
        {
            self.add(around.collision(piece, normal, moment))?;
        }
        Ok(())
    }

    /// The listed collisions with one obstacle, in order, each with its place.
    fn collisions_with(&mut self, other: Item) -> impl Iterator<Item = (usize, &Collision)> {
        let listed = &self.moved.collisions;
        while listed.len() - self.indexed > FEW {
            self.places.entry(listed[self.indexed].other).or_default().push(self.indexed);
            self.indexed += 1;
        }
        let earlier = self.places.get(&other).into_iter().flatten().copied();
        let places = earlier.chain(self.indexed..listed.len());
        places.map(|place| (place, &listed[place])).filter(move |(_, old)| old.other == other)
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
