//! Riders, which follow what they stand on and push nobody.

use collide_geometry::Bounds;
use collide_geometry::sweep::MinkowskiBox;

use super::crowd::{Crowd, Role};
use super::{Stroke, feels};
use crate::World;
use crate::search::Among;

/// Links the solid and each actor that it moves to those that stand on it. Nothing has moved yet.
pub(super) fn find_riders<T>(world: &World<T>, stroke: &Stroke, crowd: &mut Crowd) {
    // Those that stand on the solid come first, since they count as carried even if it pushes them.
    crowd.queue(Crowd::SOLID, 1.0);
    for place in Crowd::SOLID + 1..crowd.members.len() {
        if crowd.members[place].role.is_some() {
            crowd.queue(place, 0.0);
        }
    }
    while let Some(turn) = crowd.turns.pop() {
        let support = &mut crowd.members[turn.member];
        if std::mem::replace(&mut support.has_riders_linked, true) || support.body.traits.sensor {
            continue;
        }
        let rides_solid = turn.member == Crowd::SOLID || support.role == Some(Role::Carried);
        let (body, first_link) = (support.body, crowd.links.len());
        let top = world.up.of(&body.rect);
        let bounds = Bounds::from(top).padded(world.flush_margin(top.pos(), top.end()));
        world.for_each_meeting(bounds, Among::BODIES, |actor| {
            let position = actor.rect.pos();
            if feels(&actor, &body)
                && actor.slot != stroke.solid.slot
                && world.scan_for(&actor).face_touched(&body, position) == Some(world.up)
            {
                let rider = crowd.join(stroke, &actor);
                let role = &mut crowd.members[rider].role;
                if rides_solid || role.is_none() {
                    *role = Some(Role::Carried);
                }
                crowd.links.push(rider);
                crowd.queue(rider, f64::from(u8::from(rides_solid)));
            }
        });
        crowd.members[turn.member].riders = first_link..crowd.links.len();
    }
}

/// Moves the riders, the foremost first. One that another holds up tries again when that one moves.
pub(super) fn apply<T>(world: &mut World<T>, stroke: &Stroke, crowd: &mut Crowd) {
    for place in 0..crowd.members.len() {
        call_followers(world, stroke, crowd, place);
    }
    while let Some(turn) = crowd.turns.pop() {
        let rider = &mut crowd.members[turn.member];
        if rider.goal <= rider.reached {
            continue;
        }
        let moved = world.shift(stroke, rider.body.id(), rider.goal);
        let reached = stroke.progress(moved.position[stroke.heading.axis]);
        let has_advanced = reached > rider.reached;
        rider.reached = reached;
        if let Some(hit) = moved.collisions().iter().find(|hit| hit.ends_leg)
            && let Some(blocker) = crowd.place_of(hit.other.id.slot())
        {
            let earlier = crowd.members[blocker].last_waiter.replace(crowd.waiting.len());
            crowd.waiting.push((turn.member, earlier));
        }
        if has_advanced {
            call_followers(world, stroke, crowd, turn.member);
        }
    }
}

/// Gives a turn to those that stand on a member, and to those that it has held up.
fn call_followers<T>(world: &World<T>, stroke: &Stroke, crowd: &mut Crowd, leader: usize) {
    let (body, reached) = (crowd.members[leader].body, crowd.members[leader].reached);
    let way = reached - stroke.progress_of(&body);
    if way <= 0.0 {
        return;
    }
    let support = body.rect_at(stroke.position(&body, reached));
    for link in crowd.members[leader].riders.clone() {
        let place = crowd.links[link];
        let rider = &mut crowd.members[place];
        // Up or down it takes the contact coordinate, so that rounding never parts the two.
        let goal = if stroke.heading.axis == world.up.axis {
            stroke.progress(MinkowskiBox::new(&support, rider.body.rect.size()).at(world.up))
        } else {
            stroke.progress_of(&rider.body) + way
        };
        rider.goal = rider.goal.max(goal);
        crowd.queue(place, crowd.members[place].reached);
    }
    let mut next = crowd.members[leader].last_waiter.take();
    while let Some((waiter, earlier)) = next.map(|entry| crowd.waiting[entry]) {
        crowd.queue(waiter, crowd.members[waiter].reached);
        next = earlier;
    }
}
