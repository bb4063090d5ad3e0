//! Which one-ways a body is still dropping through (rule 15).

use collide_broadphase::Slot;
use collide_geometry::Bounds;

use super::scan::RESTING_DEPTH;
use crate::item::Order;
use crate::search::{Among, Candidate};
use crate::{Id, List, Moved, Rect, World};

/// A sinking lift can get ahead of a fall that has only just begun. The body is not clear of it
/// until the gap is more than this share of the body's height.
const HEAD_START: f64 = 1.0 / 3.0;

/// The one-ways that a body is dropping through at the start of a move.
#[derive(Clone, Copy)]
pub(super) struct Drops<'a> {
    /// Those that its last move left it in, sorted.
    remembered: &'a [Order],
    /// One that has moved out of this since then no longer counts.
    reach: Bounds,
}

impl Drops<'_> {
    pub const NONE: Self = Self { remembered: &[], reach: Bounds::EMPTY };

    pub fn is_empty(&self) -> bool {
        self.remembered.is_empty()
    }

    pub fn hold(&self, one_way: &Candidate) -> bool {
        self.remembered.binary_search(&one_way.order).is_ok()
            && self.reach.meets(one_way.rect.into())
    }
}

impl<T> World<T> {
    /// Those of the body in `slot`, when it has the bounds `rect`.
    #[inline]
    pub(super) fn drops_of(&self, slot: Slot, rect: Rect) -> Drops<'_> {
        Drops { remembered: self.dropping(slot), reach: self.reach_of_drop(rect) }
    }

    /// A body's bounds, and the head start below them.
    fn reach_of_drop(&self, body: Rect) -> Bounds {
        let bounds = Bounds::from(body);
        bounds.union(bounds.moved(-self.up.normal() * body.size() * HEAD_START))
    }

    /// Makes each body forget the one-ways of `solid` that have moved clear of it.
    pub(crate) fn end_drops_clear_of(&mut self, solid: Id) {
        let Ok(serial) = self.entry(solid).map(|(_, entry)| entry.serial) else { return };
        let involved =
            self.dropping.iter().filter(|(_, known)| known.iter().any(|it| it.serial == serial));
        for slot in List(involved.map(|(&slot, _)| slot).collect()) {
            let (&rect, _) = self.index.get(slot).expect("only bodies drop");
            let (drops, mut kept) = (self.drops_of(slot, rect), List::default());
            self.for_each_meeting(drops.reach, Among::EVERYTHING, |other| {
                kept.0.extend(drops.hold(&other).then_some(other.order))
            });
            kept.0.sort_unstable();
            self.set_dropping(slot, &kept);
        }
    }

    /// Renews what a body remembers, once it is at the end of `moved`.
    #[cold]
    pub(crate) fn remember_drops(&mut self, id: Id, moved: &Moved) {
        let body = self.find_body(id).expect("it has just moved");
        let known = self.drops_of(body.slot, moved.start);
        if known.is_empty() && !moved.drops_through {
            return;
        }
        let (down, height) = (-self.up.normal(), body.rect.size()[self.up.axis]);
        let fall = (moved.position - moved.from).dot(down);
        let is_falling = fall >= 0.0 && !moved.on_floor;
        let is_unhindered = is_falling && moved.collisions.iter().all(|hit| !hit.ends_leg);

        let is_dropped = |one_way: &Candidate| {
            let overlaps_after = |drop: f64| {
                self.collider(&body)
                    .at(moved.position + drop * down)
                    .overlaps(&self.collider(one_way))
            };
            if known.hold(one_way) {
                overlaps_after(0.0) || (is_falling && overlaps_after(HEAD_START * height))
            } else if moved.drops_through {
                // A fall's first step may be too short to get into the one-way, or even be 0.
                let shortfall = RESTING_DEPTH * height - fall;
                overlaps_after(0.0)
                    || (is_unhindered && shortfall > 0.0 && overlaps_after(shortfall))
            } else {
                // It has drifted sideways into the next tile of the same ledge.
                is_falling && overlaps_after(0.0)
            }
        };
        let (mut dropped, among) = (List::default(), Among::EVERYTHING.except(body.slot));
        self.for_each_meeting(self.reach_of_drop(body.rect), among, |other| {
            let faces_up =
                other.traits.one_way && self.sides.floor.holds(other.traits.one_way_face());
            if faces_up && moved.floor != Some(other.item()) && is_dropped(&other) {
                dropped.0.push(other.order);
            }
        });
        dropped.0.sort_unstable();
        self.set_dropping(body.slot, &dropped);
    }
}
