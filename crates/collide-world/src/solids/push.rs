//! Pushes, which chain.
//!
//! Three passes find how far each actor goes: forwards to see who could be reached, backwards to
//! see how far each can give way, and forwards again with those limits. So an actor that is jammed
//! in one place does not push too far in another.

use collide_geometry::Bounds;
use collide_geometry::sweep::{Axis, Leg, MinkowskiBox, Touch};

use super::crowd::{Crowd, Role};
use super::{Stroke, feels};
use crate::World;
use crate::motion::Hits;
use crate::search::{Among, Candidate};

/// Sets the goal of each actor that is pushed.
pub(super) fn plan<T>(world: &World<T>, stroke: &Stroke, crowd: &mut Crowd) {
    if stroke.solid.traits.one_way && stroke.heading != world.up {
        return;
    }
    find_ahead_of_solid(world, stroke, crowd);
    while let Some(turn) = crowd.turns.pop() {
        if !crowd.members[turn.member].is_planned {
            find_ahead_of_actor(world, stroke, crowd, turn.member);
        }
    }

    for &pusher in crowd.planned[1..].iter().rev() {
        for &pushed in &crowd.links[crowd.members[pusher].ahead.clone()] {
            let (behind, ahead) = (&crowd.members[pusher], &crowd.members[pushed]);
            if ahead.limit < ahead.goal {
                let zone = zone_at(stroke, &ahead.body, ahead.limit, &behind.body);
                let room = stroke.progress(zone.at(stroke.heading.opposite())).max(behind.reached);
                crowd.members[pusher].limit = behind.limit.min(room);
            }
        }
    }

    for actor in &mut crowd.members[Crowd::SOLID + 1..] {
        actor.goal = actor.reached;
    }
    for turn in 0..crowd.planned.len() {
        let pusher = crowd.planned[turn];
        let member = &mut crowd.members[pusher];
        if member.goal > member.reached {
            member.role = Some(Role::Pushed);
            member.goal = member.goal.min(member.limit);
        }
        if member.goal > member.reached {
            press_on(stroke, crowd, pusher);
        }
    }
}

/// Moves the pushed actors, from the front to the back, and marks those that are crushed.
pub(super) fn apply<T>(world: &mut World<T>, stroke: &Stroke, crowd: &mut Crowd) {
    for &place in crowd.planned.iter().skip(1).rev() {
        let actor = &mut crowd.members[place];
        if actor.goal > actor.reached {
            let moved = world.shift(stroke, actor.body.id(), actor.goal);
            actor.reached = stroke.progress(moved.position[stroke.heading.axis]);
        }
    }
    if stroke.solid.traits.one_way {
        return;
    }
    let solid = stroke.solid.rect_at(stroke.position(&stroke.solid, stroke.progress(stroke.to)));
    for &place in &crowd.links[crowd.members[Crowd::SOLID].ahead.clone()] {
        let actor = &mut crowd.members[place];
        let position = stroke.position(&actor.body, actor.reached);
        let zone = MinkowskiBox::new(&solid, actor.body.rect.size());
        actor.is_crushed = zone.depth(stroke.heading, position) > zone.skin[stroke.heading.axis];
    }
}

/// The zone for `mover` of a body that has got as far as `progress`.
fn zone_at(stroke: &Stroke, body: &Candidate, progress: f64, mover: &Candidate) -> MinkowskiBox {
    MinkowskiBox::new(&body.rect_at(stroke.position(body, progress)), mover.rect.size())
}

/// Raises the goals of those ahead of a pusher, so that they clear its own goal.
fn press_on(stroke: &Stroke, crowd: &mut Crowd, pusher: usize) {
    let (body, goal) = (crowd.members[pusher].body, crowd.members[pusher].goal);
    for &pushed in &crowd.links[crowd.members[pusher].ahead.clone()] {
        let pushed = &mut crowd.members[pushed];
        let clear = stroke.progress(zone_at(stroke, &body, goal, &pushed.body).at(stroke.heading));
        pushed.goal = pushed.goal.max(clear);
    }
}

/// Closes a pusher's range of links, and gives those in it their turns, the hindmost first.
fn finish_planning(stroke: &Stroke, crowd: &mut Crowd, pusher: usize, first_link: usize) {
    crowd.members[pusher].ahead = first_link..crowd.links.len();
    crowd.planned.push(pusher);
    press_on(stroke, crowd, pusher);
    for link in first_link..crowd.links.len() {
        let pushed = crowd.links[link];
        let back = stroke.heading.opposite().of(&crowd.members[pushed].body.rect);
        crowd.queue(pushed, -stroke.progress(back.pos()[stroke.heading.axis]));
    }
}

fn find_ahead_of_solid<T>(world: &World<T>, stroke: &Stroke, crowd: &mut Crowd) {
    let (solid, heading) = (&stroke.solid, stroke.heading);
    let end = solid.rect_at(stroke.position(solid, stroke.progress(stroke.to)));
    crowd.members[Crowd::SOLID].is_planned = true;
    world.for_each_meeting(Bounds::from(solid.rect).union(end.into()), Among::BODIES, |actor| {
        let (position, across) = (actor.rect.pos(), heading.axis.other());
        let is_reached = MinkowskiBox::new(&end, actor.rect.size()).depth(heading, position) > 0.0;
        if !feels(&actor, solid) || !is_reached {
            return;
        }
        let scan = world.scan_for(&actor);
        let zone = scan.zone(&solid.rect);
        let is_in_front = zone.core_spans(across, position[across])
            && zone.depth(heading, position) <= zone.skin[heading.axis];
        if is_in_front || scan.face_touched(solid, position) == Some(heading) {
            let place = crowd.join(stroke, &actor);
            crowd.links.push(place);
        }
    });
    finish_planning(stroke, crowd, Crowd::SOLID, 0);
}

fn find_ahead_of_actor<T>(world: &World<T>, stroke: &Stroke, crowd: &mut Crowd, pusher: usize) {
    crowd.members[pusher].is_planned = true;
    let (body, first_link) = (crowd.members[pusher].body, crowd.links.len());
    let target = stroke.position(&body, crowd.members[pusher].goal);
    let leg = Leg { start: body.rect.pos(), target, size: body.rect.size() };
    let (mut scan, mut hits) = (world.scan_for(&body), Hits::new());
    scan.extend_to(&leg);

    let (mut searched, mut lane) = (0.0, Lane::of(&body, stroke.heading.axis.other()));
    'lane: while searched < 1.0 {
        let window = scan.search_from(&leg, searched);
        searched = window.to;
        scan.find_hits(&leg, window, &mut hits);
        for hit in hits.iter().take_while(|hit| hit.contact.order <= window.to) {
            let other = &scan.nearby[hit.place];
            let is_solid = !other.traits.sensor && other.slot != stroke.solid.slot;
            if !is_solid || lane.hides(other) || !hit.contact.face.opposes(leg.motion()) {
                continue;
            }
            let gives_way = other.traits.is_actor()
                && hit.contact.touch != Touch::Overlap
                && crowd.place_of(other.slot).is_none_or(|place| !crowd.members[place].is_planned);
            if !gives_way {
                let member = &mut crowd.members[pusher];
                member.limit = stroke.progress(hit.contact.coordinate);
                break 'lane;
            }
            let place = crowd.join(stroke, other);
            crowd.links.push(place);
            if !lane.narrow(other) {
                break 'lane;
            }
        }
    }
    finish_planning(stroke, crowd, pusher, first_link);
}

/// The part of a pusher's lane in which it has yet to meet an actor. Whatever lies behind those that
/// it has met is theirs to meet, so a long chain need not link each actor to every other.
struct Lane {
    across: Axis,
    mask: u32,
    low: f64,
    high: f64,
}

impl Lane {
    fn of(pusher: &Candidate, across: Axis) -> Self {
        let (low, high) = (pusher.rect.pos()[across], pusher.rect.end()[across]);
        Self { across, mask: pusher.traits.mask, low, high }
    }

    fn hides(&self, other: &Candidate) -> bool {
        other.rect.end()[self.across] < self.low || self.high < other.rect.pos()[self.across]
    }

    /// Narrows the lane by an actor that has been met, and returns whether any of it is left.
    fn narrow(&mut self, actor: &Candidate) -> bool {
        let Self { low, high, mask, .. } = Self::of(actor, self.across);
        if self.mask & !mask != 0 {
            return true;
        }
        let (covers_low, covers_high) = (low <= self.low, high >= self.high);
        if covers_low {
            self.low = self.low.max(high);
        } else if covers_high {
            self.high = self.high.min(low);
        }
        !(covers_low && covers_high)
    }
}
