//! The actors that one stroke involves.

use std::cmp::Ordering;
use std::collections::BinaryHeap;
use std::ops::Range;

use collide_broadphase::Slot;
use rustc_hash::FxHashMap;

use super::stroke::Stroke;
use crate::item::Order;
use crate::narrow_phase::Collider;
use crate::search::Candidate;
use crate::{DVec2, Id};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Carried,
    Pushed,
}

/// An actor. Its single numbers are its [progress](Stroke::progress).
#[derive(Debug)]
pub(super) struct Member {
    /// As it was at the start of the stroke.
    pub body: Candidate,
    /// Its position then.
    pub from: DVec2,
    /// Where it is.
    pub reached: f64,
    /// Where it is to go.
    pub goal: f64,
    /// The furthest that a push can get it.
    pub limit: f64,
    pub role: Option<Role>,
    pub is_crushed: bool,
    /// Its pushes have been planned, so it can take no more.
    pub is_planned: bool,
    pub has_riders_linked: bool,
    /// It has a turn to follow what it stands on.
    pub is_called: bool,
    /// Those that it may push, as a range of [`Crowd::ahead`].
    pub ahead: Range<usize>,
    /// Those that stand on it, as a range of [`Crowd::riders`].
    pub riders: Range<usize>,
    /// The latest of those that it has held up, as a place in [`Crowd::waiting`].
    pub last_waiter: Option<usize>,
}

/// A member that another may push.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub member: usize,
    /// How far the pusher goes until they touch. Two boxes have exact contact coordinates instead.
    pub gap: Option<f64>,
}

/// A member's turn. The highest priority comes first, and then the order of adding.
#[derive(Debug, PartialEq)]
pub(super) struct Turn {
    priority: f64,
    order: Order,
    pub member: usize,
}

impl Eq for Turn {}

impl Ord for Turn {
    fn cmp(&self, other: &Self) -> Ordering {
        self.priority.total_cmp(&other.priority).then(other.order.cmp(&self.order))
    }
}

impl PartialOrd for Turn {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Flat lists, so that a chain of any length needs no recursion. A world keeps one for its memory.
#[derive(Debug, Default)]
pub(crate) struct Crowd {
    pub(super) members: Vec<Member>,
    /// The members that the solid itself pushes: how far, and how much less would crush them.
    pub(super) pushes: Vec<(usize, f64, f64)>,
    /// The members that the solid itself carries, and how far.
    pub(super) rides: Vec<(usize, f64)>,
    pub(super) ahead: Vec<Link>,
    pub(super) riders: Vec<usize>,
    /// The members in the order that their pushes were planned: from the back to the front.
    pub(super) planned: Vec<usize>,
    /// A member that was held up, and the one before it that the same body held up.
    pub(super) waiting: Vec<(usize, Option<usize>)>,
    pub(super) turns: BinaryHeap<Turn>,
    /// Where the members of each stroke of one call started, so that the call can be undone.
    pub(super) moved_from: Vec<(Id, DVec2)>,
    places: FxHashMap<Slot, usize>,
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Crowd {
    /// Makes ready for the next stroke.
    pub(super) fn clear(&mut self) {
        self.members.clear();
        self.pushes.clear();
        self.rides.clear();
        self.ahead.clear();
        self.riders.clear();
        self.planned.clear();
        self.waiting.clear();
        self.places.clear();
    }

    /// The place of an actor in `members`, to which it is added if it is new.
    pub(super) fn join<T>(&mut self, stroke: &Stroke<'_, '_, T>, actor: &Collider<'_>) -> usize {
        *self.places.entry(actor.candidate.slot).or_insert_with(|| {
            let from = actor.placed.pos();
            self.members.push(Member {
                body: actor.candidate,
                from,
                reached: stroke.progress_at(from),
                goal: stroke.progress_at(from),
                limit: f64::INFINITY,
                role: None,
                is_crushed: false,
                is_planned: false,
                has_riders_linked: false,
                is_called: false,
                ahead: 0..0,
                riders: 0..0,
                last_waiter: None,
            });
            self.members.len() - 1
        })
    }

    pub(super) fn place_of(&self, slot: Slot) -> Option<usize> {
        self.places.get(&slot).copied()
    }

    pub(super) fn queue(&mut self, member: usize, priority: f64) {
        self.turns.push(Turn { priority, order: self.members[member].body.order, member });
    }
}
