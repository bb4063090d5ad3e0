//! The ways to ask for a move.

use collide_geometry::check;
use collide_geometry::sweep::F64x2;

use crate::motion::{self, Asking, fast_path};
use crate::search::Candidate;
use crate::{
    DVec2, Error, Id, MoveOptions, Moved, Obstacle, Rect, Response, SubjectRef, WalkOptions, World,
};

/// Every move tests its whole path. It refuses a mover that is not convex, and one that is narrower
/// than 2^-44 of the path's largest coordinate, or 2^-37 where shapes are involved. Obstacles whose
/// layer has no bit of the mover's mask are left out.
impl<T> World<T> {
    /// Moves a body towards `target`. It slides along solids, and passes through sensors.
    #[inline]
    pub fn move_to(&mut self, id: Id, target: impl Into<DVec2>) -> Result<Moved, Error> {
        self.move_to_as(id, target, MoveOptions::default(), Response::Slide)
    }

    /// Moves a body towards `target`, with one response for every solid. Sensors get `Pass`.
    #[inline(always)]
    pub fn move_to_as(
        &mut self,
        id: Id,
        target: impl Into<DVec2>,
        mut options: MoveOptions<'_>,
        response: Response,
    ) -> Result<Moved, Error> {
        self.make_move(id, target.into(), &mut options, response)
    }

    /// Moves a body towards `target`, with a filter that decides for solids and sensors alike.
    ///
    /// The filter is asked at most once about an obstacle, and only about those that the mover
    /// meets on its way or touches at the end.
    pub fn move_to_with(
        &mut self,
        id: Id,
        target: impl Into<DVec2>,
        options: MoveOptions<'_>,
        filter: impl FnMut(&Obstacle<'_, T>) -> Response,
    ) -> Result<Moved, Error> {
        let mut moved = Moved::default();
        self.check_by_filter(id.into(), target.into(), options, filter, &mut moved)?;
        self.apply(id, &moved)?;
        Ok(moved)
    }

    /// Moves a platformer's character towards `target`. It follows floors at an even speed, stands
    /// still on slopes, takes steps, and gains no height on steeper faces.
    ///
    /// [`MoveOptions::walking`] makes a walk of any other move, such as one with a filter. A
    /// top-down world refuses both.
    pub fn walk(
        &mut self,
        id: Id,
        target: impl Into<DVec2>,
        walk: WalkOptions,
    ) -> Result<Moved, Error> {
        self.move_to_as(id, target, MoveOptions::new().walking(walk), Response::Slide)
    }

    /// What [`move_to`](Self::move_to) would do. The mover may be a [`Rect`](crate::Rect) or a
    /// [`Placed`](crate::Placed) shape that is not in the world.
    #[inline]
    pub fn check_move<'a>(
        &self,
        mover: impl Into<SubjectRef<'a>>,
        target: impl Into<DVec2>,
    ) -> Result<Moved, Error> {
        self.check_move_as(mover, target, MoveOptions::default(), Response::Slide)
    }

    /// What [`move_to_as`](Self::move_to_as) would do.
    #[inline(always)]
    pub fn check_move_as<'a>(
        &self,
        mover: impl Into<SubjectRef<'a>>,
        target: impl Into<DVec2>,
        mut options: MoveOptions<'_>,
        response: Response,
    ) -> Result<Moved, Error> {
        let mut moved = Moved::default();
        self.check_into(mover.into(), target.into(), &mut options, response, &mut moved)?;
        Ok(moved)
    }

    /// What [`move_to_with`](Self::move_to_with) would do.
    pub fn check_move_with<'a>(
        &self,
        mover: impl Into<SubjectRef<'a>>,
        target: impl Into<DVec2>,
        options: MoveOptions<'_>,
        filter: impl FnMut(&Obstacle<'_, T>) -> Response,
    ) -> Result<Moved, Error> {
        let mut moved = Moved::default();
        self.check_by_filter(mover.into(), target.into(), options, filter, &mut moved)?;
        Ok(moved)
    }

    /// Makes a move that has been checked, with its events, and does not test the path again.
    ///
    /// A check only borrows the world, so its callbacks can query it. A body that is no longer as
    /// it was at the start of `moved` is refused.
    pub fn commit(&mut self, id: Id, moved: &Moved) -> Result<(), Error> {
        let body = self.find_body(id)?;
        let now = (body.rect, self.placed(&body).pos(), body.traits.is_box());
        if now != (moved.start, moved.from, moved.is_box) {
            return Err(Error::StaleMove(id));
        }
        check::point("the end position", moved.position)?;
        self.apply(id, moved)
    }

    /// As a call of its own, this writes its result straight to where the caller keeps it.
    #[inline(never)]
    fn make_move(
        &mut self,
        id: Id,
        target: DVec2,
        options: &mut MoveOptions<'_>,
        response: Response,
    ) -> Result<Moved, Error> {
        let mut moved = Moved::default();
        self.move_into(id, target, options, response, &mut moved)?;
        Ok(moved)
    }

    /// Makes a move, with its result in `moved`, which is new or [cleared](Moved::clear).
    #[inline(always)]
    pub(crate) fn move_into(
        &mut self,
        id: Id,
        target: DVec2,
        options: &mut MoveOptions<'_>,
        response: Response,
        moved: &mut Moved,
    ) -> Result<(), Error> {
        self.check_into(id.into(), target, options, response, moved)?;
        self.apply(id, moved)
    }

    #[inline(always)]
    pub(crate) fn check_into(
        &self,
        mover: SubjectRef<'_>,
        target: DVec2,
        options: &mut MoveOptions<'_>,
        response: Response,
        moved: &mut Moved,
    ) -> Result<(), Error> {
        match self.get_subject(mover) {
            Some(mover)
                if fast_path::run(self, &mover, target, options, response, moved).is_ok() =>
            {
                Ok(())
            }
            _ => self.check_by_all_rules(mover, target, options, response, moved),
        }
    }

    fn check_by_filter(
        &self,
        mover: SubjectRef<'_>,
        target: DVec2,
        mut options: MoveOptions<'_>,
        mut filter: impl FnMut(&Obstacle<'_, T>) -> Response,
        moved: &mut Moved,
    ) -> Result<(), Error> {
        let (mover, table) = (self.resolve(mover)?, options.by_layer);
        let mut ask = |other: &Candidate| match (filter(&self.obstacle(other)), table) {
            (Response::Default, Some(table)) => motion::look_up(table, other),
            (response, _) => response,
        };
        motion::check_and_solve(self, &mover, target, &mut options, Asking::new(&mut ask), moved)
    }

    #[cold]
    fn check_by_all_rules(
        &self,
        mover: SubjectRef<'_>,
        target: DVec2,
        options: &mut MoveOptions<'_>,
        response: Response,
        moved: &mut Moved,
    ) -> Result<(), Error> {
        motion::check_and_solve_as(self, &self.resolve(mover)?, target, options, response, moved)
    }

    #[inline(always)]
    fn apply(&mut self, id: Id, moved: &Moved) -> Result<(), Error> {
        // Only this can fail, so it comes first.
        if self.options.events {
            self.record_path(id, moved.path())?;
        }
        let slot = id.slot();
        self.note_touched(slot, moved.touched);
        if !F64x2::from(moved.position).cmpeq(moved.from).all() {
            match moved.is_box {
                // This is all that `place` does for a box, without its look-up of a shape.
                true => self
                    .index
                    .set_rect(slot, Rect::from_pos_size(moved.position, moved.start.size())),
                false => self.place(slot, moved.position),
            }
        }
        let neighbour = moved.collisions.first().map(|hit| hit.other.id.slot());
        if let Some(&coming) = self.index.look_ahead(slot, neighbour)
            && let Some((_, _, tiles)) = self.only_layer()
        {
            tiles.prefetch_around(&coming);
        }
        if moved.drops_through | !self.dropping.is_empty() {
            self.remember_drops(id, moved);
        }
        Ok(())
    }

    /// What a filter is shown.
    pub(crate) fn obstacle(&self, candidate: &Candidate) -> Obstacle<'_, T> {
        let (item, traits) = (candidate.item(), candidate.traits);
        Obstacle {
            id: item.id,
            cell: item.cell,
            rect: candidate.rect,
            layer: traits.layer,
            sensor: traits.sensor,
            one_way: traits.one_way,
            data: self.data(item.id).expect("it has just been found"),
        }
    }
}
