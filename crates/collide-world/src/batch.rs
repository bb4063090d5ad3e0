//! Many moves in one call.

use collide_geometry::check;

use crate::body::Who;
use crate::{
    Collision, DVec2, Error, Id, Item, MoveOptions, Moved, Response, SubjectRef, WalkOptions,
    World, motion,
};

/// One move of a batch. A pair of an [`Id`] and a target converts to it.
///
/// A body that is given by its id is moved. Any other [`SubjectRef`], such as the free
/// [`Rect`](crate::Rect) of a bullet, is only checked, and no other move meets it.
#[derive(Clone, Copy, Debug)]
pub struct Move<'a> {
    mover: SubjectRef<'a>,
    goal: Goal,
    ignore: Option<Item>,
}

#[derive(Clone, Copy, Debug)]
enum Goal {
    Target(DVec2),
    Step(DVec2),
}

impl<'a> Move<'a> {
    /// A move towards `target`.
    #[inline]
    pub fn to(mover: impl Into<SubjectRef<'a>>, target: impl Into<DVec2>) -> Self {
        Self { mover: mover.into(), goal: Goal::Target(target.into()), ignore: None }
    }

    /// A move by `step`, from wherever the mover is when its turn comes.
    #[inline]
    pub fn by(mover: impl Into<SubjectRef<'a>>, step: impl Into<DVec2>) -> Self {
        Self { mover: mover.into(), goal: Goal::Step(step.into()), ignore: None }
    }

    /// Leaves an item out of this move alone, such as a bullet's owner.
    #[inline]
    #[must_use]
    pub fn ignore(self, ignore: Option<Item>) -> Self {
        Self { ignore, ..self }
    }
}

impl<V: Into<DVec2>> From<(Id, V)> for Move<'_> {
    #[inline]
    fn from((id, target): (Id, V)) -> Self {
        Self::to(id, target)
    }
}

/// The results of [`World::move_many`]. Reuse one, and the calls stop allocating.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    positions: Vec<DVec2>,
    on_floor: Vec<bool>,
    on_ceiling: Vec<bool>,
    on_wall: Vec<bool>,
    collisions: Vec<(usize, Collision)>,
    undo: Undo,
}

/// The bodies that have moved so far, each with its position before.
type Undo = Vec<(Id, DVec2)>;

impl Batch {
    /// Where each move ended.
    pub fn positions(&self) -> &[DVec2] {
        &self.positions
    }

    /// Whether each move ended on a floor.
    pub fn on_floor(&self) -> &[bool] {
        &self.on_floor
    }

    /// Whether each move ended against a ceiling.
    pub fn on_ceiling(&self) -> &[bool] {
        &self.on_ceiling
    }

    /// Whether each move ended against a wall.
    pub fn on_wall(&self) -> &[bool] {
        &self.on_wall
    }

    /// Every collision in order, each with the index of its move.
    pub fn collisions(&self) -> &[(usize, Collision)] {
        &self.collisions
    }

    fn clear(&mut self) {
        self.positions.clear();
        self.on_floor.clear();
        self.on_ceiling.clear();
        self.on_wall.clear();
        self.collisions.clear();
    }

    #[inline]
    fn keep(&mut self, index: usize, moved: &Moved) -> Result<(), Error> {
        push(&mut self.positions, moved.position)?;
        push(&mut self.on_floor, moved.on_floor)?;
        push(&mut self.on_ceiling, moved.on_ceiling)?;
        push(&mut self.on_wall, moved.on_wall)?;
        moved.collisions().iter().try_for_each(|&hit| push(&mut self.collisions, (index, hit)))
    }
}

#[inline]
fn push<V>(list: &mut Vec<V>, value: V) -> Result<(), Error> {
    list.try_reserve(1)?;
    list.push(value);
    Ok(())
}

impl<T> World<T> {
    /// Makes the moves in order, as that many calls of [`move_to_as`](Self::move_to_as) would, and
    /// puts their results in `batch`. Every response must be built in. On an error nobody moves.
    ///
    /// ```
    /// use collide_world::{Batch, Body, Move, MoveOptions, Rect, Response, World};
    ///
    /// let (walls, enemies) = (1, 2);
    /// let mut world = World::new();
    /// let owner = world.add(Rect::new(0.0, 0.0, 10.0, 10.0), ())?;
    /// world.add(Body::new(Rect::new(20.0, 0.0, 10.0, 10.0)).layer(enemies), ())?;
    /// world.add(Rect::new(50.0, 0.0, 4.0, 10.0), ())?;
    ///
    /// let bullet = Move::by(Rect::new(4.0, 4.0, 2.0, 2.0), [100.0, 0.0]).ignore(Some(owner.into()));
    /// let table = [(walls, Response::Block), (enemies, Response::Pass)];
    /// let mut batch = Batch::default();
    /// world.move_many([bullet], MoveOptions::new().by_layer(&table), Response::Default, &mut batch)?;
    /// assert_eq!((batch.positions()[0].x, batch.collisions().len()), (48.0, 2));
    /// # Ok::<(), collide_world::Error>(())
    /// ```
    pub fn move_many<'a>(
        &mut self,
        moves: impl IntoIterator<Item = impl Into<Move<'a>>>,
        options: MoveOptions<'_>,
        response: Response,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        batch.clear();
        let mut undo = std::mem::take(&mut batch.undo);
        let keep = |_: &Self, index, moved: &Moved| batch.keep(index, moved);
        let outcome = self.move_all_or_none(moves, options, response, &mut undo, keep);
        batch.undo = undo;
        outcome.inspect_err(|_| batch.clear())
    }

    /// As [`move_many`](Self::move_many), with a [`walk`](Self::walk) for each move.
    pub fn walk_many<'a>(
        &mut self,
        moves: impl IntoIterator<Item = impl Into<Move<'a>>>,
        walk: WalkOptions,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        self.move_many(moves, MoveOptions::new().walking(walk), Response::Slide, batch)
    }

    /// As [`move_many`](Self::move_many), for results that are kept in lists of your own. `each`
    /// is shown the world, the index of a move and its whole result. If it fails, nobody moves.
    pub fn move_many_each<'a>(
        &mut self,
        moves: impl IntoIterator<Item = impl Into<Move<'a>>>,
        options: MoveOptions<'_>,
        response: Response,
        each: impl FnMut(&Self, usize, &Moved) -> Result<(), Error>,
    ) -> Result<(), Error> {
        self.move_all_or_none(moves, options, response, &mut Undo::new(), each)
    }

    fn move_all_or_none<'a>(
        &mut self,
        moves: impl IntoIterator<Item = impl Into<Move<'a>>>,
        mut options: MoveOptions<'_>,
        response: Response,
        undo: &mut Undo,
        mut each: impl FnMut(&Self, usize, &Moved) -> Result<(), Error>,
    ) -> Result<(), Error> {
        check_built_in(&options, response)?;
        motion::check_options(self, &options)?;
        undo.clear();
        let (earlier_events, earlier_drops) = (self.events.len(), self.dropping.clone());
        let mut moved = Moved::default();
        let outcome = moves.into_iter().enumerate().try_for_each(|(index, row)| {
            undo.try_reserve(1)?;
            self.move_row(row.into(), &mut options, response, &mut moved, undo).map_err(
                |cause| match cause {
                    Error::OutOfMemory => cause,
                    _ => Error::InBatch { index, cause: cause.into() },
                },
            )?;
            each(self, index, &moved)
        });
        if outcome.is_err() {
            for &(id, position) in undo.iter().rev() {
                self.place(id.slot(), position);
                self.set_dropping(
                    id.slot(),
                    earlier_drops.get(&id.slot()).map_or(&[], Vec::as_slice),
                );
            }
            self.events.truncate(earlier_events);
        }
        outcome
    }

    #[inline]
    fn move_row(
        &mut self,
        Move { mover, goal, ignore }: Move<'_>,
        options: &mut MoveOptions<'_>,
        response: Response,
        moved: &mut Moved,
        undo: &mut Undo,
    ) -> Result<(), Error> {
        let target = match goal {
            Goal::Target(target) => target,
            Goal::Step(step) => self.resolve(mover)?.placed.pos() + check::point("by", step)?,
        };
        options.row_ignore = ignore;
        moved.clear();
        let Who::Body(id) = mover.0 else {
            return self.check_into(mover, target, options, response, moved);
        };
        self.move_into(id, target, options, response, moved)?;
        undo.push((id, moved.from));
        Ok(())
    }
}

/// Refuses a custom response, since a batch has no callbacks.
fn check_built_in(options: &MoveOptions<'_>, response: Response) -> Result<(), Error> {
    let table = options.by_layer.unwrap_or_default().iter().map(|entry| entry.1);
    table.chain([response]).try_for_each(|response| match response {
        Response::Custom(tag) => Err(Error::NotBuiltIn(tag)),
        _ => Ok(()),
    })
}
