//! Many moves in one call.

use crate::{Collision, DVec2, Error, Id, MoveOptions, Moved, Rect, Response, World};

/// The results of [`World::move_many`]. Reuse one, and the calls stop allocating.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    positions: Vec<DVec2>,
    on_floor: Vec<bool>,
    collisions: Vec<(usize, Collision)>,
    undo: Vec<(Id, Rect)>,
}

impl Batch {
    /// Where each move ended.
    pub fn positions(&self) -> &[DVec2] {
        &self.positions
    }

    /// Whether each move ended on a floor.
    pub fn on_floor(&self) -> &[bool] {
        &self.on_floor
    }

    /// Every collision in order, each with the index of its move.
    pub fn collisions(&self) -> &[(usize, Collision)] {
        &self.collisions
    }

    fn clear(&mut self) {
        self.positions.clear();
        self.on_floor.clear();
        self.collisions.clear();
    }
}

impl<T> World<T> {
    /// Makes the moves in order, as that many calls of [`move_to_as`](Self::move_to_as) would, and
    /// puts their results in `batch`. The response must be built in. On an error nobody moves.
    pub fn move_many(
        &mut self,
        moves: impl IntoIterator<Item = (Id, impl Into<DVec2>)>,
        options: MoveOptions<'_>,
        response: Response,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        batch.clear();
        let Batch { positions, on_floor, collisions, undo } = batch;
        self.move_each(moves, options, response, undo, |_, index, moved| {
            positions.push(moved.position);
            on_floor.push(moved.on_floor);
            collisions.extend(moved.collisions().iter().map(|&hit| (index, hit)));
        })
        .inspect_err(|_| batch.clear())
    }

    /// As [`move_many`](Self::move_many), showing `keep` each result while it is in the cache. `undo`
    /// is memory to work in. It serves the C interface, and may change.
    #[doc(hidden)]
    pub fn move_each(
        &mut self,
        moves: impl IntoIterator<Item = (Id, impl Into<DVec2>)>,
        mut options: MoveOptions<'_>,
        response: Response,
        undo: &mut Vec<(Id, Rect)>,
        mut keep: impl FnMut(&Self, usize, &Moved),
    ) -> Result<(), Error> {
        if let Response::Custom(tag) = response {
            return Err(Error::NotBuiltIn(tag));
        }
        undo.clear();
        let (earlier_events, mut moved) = (self.events.len(), Moved::default());
        for (index, (id, target)) in moves.into_iter().enumerate() {
            moved.collisions.0.clear();
            let outcome = self.move_into(id, target.into(), &mut options, response, &mut moved);
            if let Err(cause) = outcome {
                for &(id, rect) in undo.iter().rev() {
                    self.index.set_rect(id.slot(), rect);
                }
                self.events.truncate(earlier_events);
                return Err(Error::InBatch { index, cause: cause.into() });
            }
            undo.push((id, moved.start));
            keep(self, index, &moved);
        }
        Ok(())
    }
}
