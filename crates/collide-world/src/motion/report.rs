//! Lists the collisions of a box's move (rules 7, 8 and 12).

use collide_geometry::sweep::{Contact, Leg, MinkowskiBox, Touch};
use smallvec::SmallVec;

use super::small_map::SmallMap;
use crate::search::Candidate;
use crate::{Collision, DVec2, Error, Moved, Response};

/// A contact that does not stop the mover: a pass, or a solid that it is in and goes no deeper into.
struct Pass {
    obstacle: Candidate,
    collision: Collision,
    /// The core that the path must enter for this to count, if that is still in doubt.
    core: Option<MinkowskiBox>,
}

pub(super) struct Report<'a> {
    pub moved: &'a mut Moved,
    /// The time at which the current leg began.
    pub clock: f64,
    /// The share of the remaining time that a leg takes: all of it, or none for a sidestep.
    pub share: f64,
    /// The current leg's passes so far.
    passes: SmallVec<[Pass; 4]>,
    /// Whether an obstacle that is listed only once in a move has been.
    is_listed: SmallMap<bool>,
}

impl<'a> Report<'a> {
    #[inline]
    pub fn new(moved: &'a mut Moved) -> Self {
        Self {
            moved,
            clock: 0.0,
            share: 1.0,
            passes: SmallVec::new(),
            is_listed: SmallMap::default(),
        }
    }

    /// The time at `fraction` of the current leg.
    #[inline]
    pub fn time_at(&self, fraction: f64) -> f64 {
        self.clock + (1.0 - self.clock) * self.share * fraction
    }

    /// The collision of a contact on the current leg, at which the mover is at `touch`.
    #[inline]
    pub fn collision(
        &self,
        leg: &Leg,
        obstacle: &Candidate,
        contact: &Contact,
        touch: DVec2,
        response: Response,
    ) -> Collision {
        Collision {
            other: obstacle.item(),
            normal: contact.face.normal(),
            touch,
            point: leg.contact_point(touch, &obstacle.rect, contact.face),
            distance: contact.fraction,
            time: self.time_at(contact.fraction),
            response,
            overlaps: contact.touch == Touch::Overlap,
            ends_leg: false,
        }
    }

    /// Keeps a pass until the end of its leg is known.
    pub fn note_pass(
        &mut self,
        obstacle: Candidate,
        collision: Collision,
        core: Option<MinkowskiBox>,
    ) {
        self.passes.push(Pass { obstacle, collision, core });
    }

    /// Lists the passes that the mover really entered on its way from `start` to `end` (rule 8).
    #[inline]
    pub fn list_passes(&mut self, start: DVec2, end: DVec2) -> Result<(), Error> {
        if self.passes.is_empty() { Ok(()) } else { self.list_entered(start, end) }
    }

    fn list_entered(&mut self, start: DVec2, end: DVec2) -> Result<(), Error> {
        self.passes.sort_by_key(|pass| (pass.collision.distance.to_bits(), pass.obstacle.order));
        for Pass { obstacle, collision, core } in self.passes.drain(..) {
            let has_entered = core.is_none_or(|core| core.core_entry(start, end - start).is_some());
            if has_entered
                && !std::mem::replace(self.is_listed.entry(obstacle.order, || false), true)
            {
                self.moved.list(collision)?;
            }
        }
        Ok(())
    }

    /// Lists a face that has stopped the mover.
    #[inline]
    pub fn list_stop(&mut self, obstacle: &Candidate, collision: Collision) -> Result<(), Error> {
        if collision.overlaps {
            *self.is_listed.entry(obstacle.order, || true) = true;
        }
        self.moved.list(collision)
    }
}
