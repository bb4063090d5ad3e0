//! Many moves in one call.

use collide_broadphase::Slot;

use crate::{Collision, DVec2, Error, Id, MoveOptions, Moved, Rect, Response, World};

/// The results of [`World::move_many`]. Reuse one, and the calls stop allocating.
#[derive(Clone, Debug, Default)]
pub struct Batch {
    positions: Vec<DVec2>,
    on_floor: Vec<bool>,
    collisions: Vec<(usize, Collision)>,
    undo: Vec<(Slot, Rect)>,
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
        self.undo.clear();
    }
}

impl<T> World<T> {
    /// Makes the moves in order, as that many calls of [`move_to_as`](Self::move_to_as) would, and
    /// puts their results in `batch`. The response must be built in. On an error nobody moves.
    pub fn move_many(
        &mut self,
        moves: impl IntoIterator<Item = (Id, impl Into<DVec2>)>,
        mut options: MoveOptions<'_>,
        response: Response,
        batch: &mut Batch,
    ) -> Result<(), Error> {
        batch.clear();
        if let Response::Custom(tag) = response {
            return Err(Error::NotBuiltIn(tag));
        }
        let (earlier_events, mut moved) = (self.events.len(), Moved::default());
        for (index, (id, target)) in moves.into_iter().enumerate() {
            moved.collisions.0.clear();
            let outcome = self.move_into(id, target.into(), &mut options, response, &mut moved);
            if let Err(cause) = outcome {
                for &(slot, rect) in batch.undo.iter().rev() {
                    self.index.set_rect(slot, rect);
                }
                self.events.truncate(earlier_events);
                batch.clear();
                return Err(Error::InBatch { index, cause: cause.into() });
            }
            batch.undo.push((id.slot(), moved.start));
            batch.positions.push(moved.position);
            batch.on_floor.push(moved.on_floor);
            batch.collisions.extend(moved.collisions().iter().map(|&hit| (index, hit)));
        }
        Ok(())
    }
}
