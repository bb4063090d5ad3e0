//! Which one-ways a body is still dropping through after a move (rule 15).

use super::scan::RESTING_DEPTH;
use crate::search::{Among, Candidate};
use crate::{Id, List, Moved, World};

impl<T> World<T> {
    /// Renews what a body remembers, once it is at the end of `moved`.
    #[cold]
    pub(crate) fn remember_drops(&mut self, id: Id, moved: &Moved) {
        let known = self.dropping(id.slot());
        if known.is_empty() && !moved.drops_through {
            return;
        }
        let body = self.collider(&self.find_body(id).expect("it has just moved"));
        let (down, height) = (-self.up.normal(), body.bounds().size()[self.up.axis]);
        let fall = (moved.position - moved.from).dot(down);
        let is_falling = fall >= 0.0 && !moved.on_floor;

        let is_dropped = |one_way: &Candidate| {
            let overlaps_after =
                |drop: f64| body.at(moved.position + drop * down).overlaps(&self.collider(one_way));
            if known.binary_search(&one_way.order).is_ok() {
                // A sinking lift can get ahead of a fall that has only just begun.
                let is_just_below = || overlaps_after(height / 2.0) || overlaps_after(height);
                overlaps_after(0.0) || (is_falling && is_just_below())
            } else if moved.drops_through {
                // A fall's first step may be too short to get into the one-way, or even be 0.
                let shortfall = RESTING_DEPTH * height - fall;
                overlaps_after(0.0) || (is_falling && shortfall > 0.0 && overlaps_after(shortfall))
            } else {
                // It has drifted sideways into the next tile of the same ledge.
                is_falling && overlaps_after(0.0)
            }
        };
        let (bounds, mut dropped) = (body.bounds(), List::default());
        let among = Among::EVERYTHING.except(id.slot());
        self.for_each_meeting(bounds.union(bounds.moved(height * down)), among, |other| {
            let faces_up =
                other.traits.one_way && self.sides.floor.holds(other.traits.one_way_face());
            if faces_up && is_dropped(&other) {
                dropped.0.push(other.order);
            }
        });
        dropped.0.sort_unstable();
        self.set_dropping(id.slot(), &dropped);
    }
}
