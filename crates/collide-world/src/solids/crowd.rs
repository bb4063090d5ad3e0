//! The bodies that one stroke involves.

use std::cmp::Ordering;
use std::collections::{BinaryHeap, HashMap};
use std::ops::Range;

use collide_broadphase::Slot;

use super::Stroke;
use crate::item::Order;
use crate::search::Candidate;
use crate::sensors::{Log, Travel};
use crate::{Id, List, World};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Carried,
    Pushed,
}

/// The solid or an actor. Its numbers are its [progress](Stroke::progress).
#[derive(Debug)]
pub(super) struct Member {
    /// As it was at the start of the stroke.
    pub body: Candidate,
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
    /// Those that it may push, as a range of [`Crowd::links`].
    pub ahead: Range<usize>,
    /// Those that stand on it, likewise.
    pub riders: Range<usize>,
    /// The latest of those that it has held up, as a place in [`Crowd::waiting`].
    pub last_waiter: Option<usize>,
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
    pub(super) links: Vec<usize>,
    /// The members in the order that their pushes were planned: from the back to the front.
    pub(super) planned: Vec<usize>,
    /// A member that was held up, and the one before it that the same body held up.
    pub(super) waiting: Vec<(usize, Option<usize>)>,
    pub(super) turns: BinaryHeap<Turn>,
    places: HashMap<Slot, usize>,
}

impl Clone for Crowd {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Crowd {
    pub(super) const SOLID: usize = 0;

    pub(super) fn begin(&mut self, stroke: &Stroke) {
        self.members.clear();
        self.links.clear();
        self.planned.clear();
        self.waiting.clear();
        self.places.clear();
        self.join(stroke, &stroke.solid);
        self.members[Self::SOLID].goal = stroke.progress(stroke.to);
    }

    /// The place of a body in `members`, to which it is added if it is new.
    pub(super) fn join(&mut self, stroke: &Stroke, body: &Candidate) -> usize {
        *self.places.entry(body.slot).or_insert_with(|| {
            let reached = stroke.progress_of(body);
            self.members.push(Member {
                body: *body,
                reached,
                goal: reached,
                limit: f64::INFINITY,
                role: None,
                is_crushed: false,
                is_planned: false,
                has_riders_linked: false,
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

    pub(super) fn list(
        &self,
        roles: &mut List<(Order, (Id, Role))>,
        crushed: &mut List<(Order, Id)>,
    ) {
        for Member { body, role, is_crushed, .. } in &self.members[Self::SOLID + 1..] {
            roles.0.extend(role.map(|role| (body.order, (body.id(), role))));
            crushed.0.extend(is_crushed.then(|| (body.order, body.id())));
        }
    }

    /// Records the sensors that everyone met. Time runs with the solid, so riders set off with it,
    /// and those that it pushes arrive with it.
    pub(super) fn record_events<T>(&mut self, world: &mut World<T>, stroke: &Stroke) {
        let way = |member: &Member| member.reached - stroke.progress_of(&member.body);
        let whole_way = way(&self.members[Self::SOLID]);
        let travels = Vec::from_iter(self.members.iter().map(|member| {
            let duration = (way(member) / whole_way).clamp(0.0, 1.0);
            let from_time = if member.role == Some(Role::Pushed) { 1.0 - duration } else { 0.0 };
            let to = world.rect(member.body.id()).expect("nobody is removed during a stroke").pos();
            Travel { body: world.collider(&member.body), to, from_time, duration }
        }));
        let mut log = Log::default();
        for travel in &travels {
            log.note_travel(world, travel, |body| !self.places.contains_key(&body.slot));
        }
        for sensor in travels.iter().filter(|travel| travel.body.candidate.traits.sensor) {
            travels.iter().for_each(|actor| log.note_meeting(sensor, actor, actor));
        }
        world.record(log.finish().unwrap()).unwrap();
    }
}
