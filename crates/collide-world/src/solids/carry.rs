//! Riders, which follow what they stand on and push nobody.

use collide_broadphase::Slot;
use collide_geometry::Bounds;
use collide_geometry::narrow::MARGIN;
use collide_geometry::sweep::MinkowskiBox;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::crowd::{Crowd, Member, Role};
use super::stance::Stance;
use super::stroke::{Riders, Solid, Stroke};
use crate::narrow_phase::Collider;
use crate::search::{Among, Candidate};
use crate::{DVec2, Response, World};

/// Links the solid and each actor that it moves to those that stand on it. Nothing has moved yet.
pub(super) fn find_riders<T>(world: &World<T>, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) {
    for place in 0..crowd.members.len() {
        if crowd.members[place].role.is_some() {
            crowd.queue(place, 0.0);
        }
    }
    // Those that stand on the solid come first, since they count as carried even if it pushes them.
    stroke.solids.iter().for_each(|solid| find_riders_of_solid(world, stroke, crowd, solid));

    // What an actor stands on is worked out once, however many in a pile ask for it.
    let mut supports = FxHashMap::default();
    while let Some(turn) = crowd.turns.pop() {
        let support = &mut crowd.members[turn.member];
        if std::mem::replace(&mut support.has_riders_linked, true) {
            continue;
        }
        let (body, rides_solid) = (support.body, support.role == Some(Role::Carried));
        let first_link = crowd.riders.len();
        world.for_each_actor_meeting(deck(world, &body), |actor| {
            if stroke.acts_on(world, &body, &actor)
                && let slots = supports
                    .entry(actor.candidate.slot)
                    .or_insert_with(|| actors_under(world, stroke, actor))
                && slots.binary_search(&body.slot).is_ok()
            {
                let rider = board(stroke, crowd, &actor, rides_solid);
                crowd.riders.push(rider);
            }
        });
        crowd.members[turn.member].riders = first_link..crowd.riders.len();
    }
}

fn find_riders_of_solid<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    crowd: &mut Crowd,
    solid: &Solid,
) {
    let deck = world
        .find_body(solid.id)
        .map_or_else(|_| around(world, solid.bounds(world)), |body| deck(world, &body));
    world.for_each_actor_meeting(deck, |actor| {
        let (mut stance, mut goal) = (None, None);
        solid.for_each_part_near(world, around(world, actor.bounds()), |part| {
            if stroke.acts_on(world, &part.candidate, &actor)
                && stance
                    .get_or_insert_with(|| Stance::new(world, stroke, actor))
                    .stands_on(&part, world.up)
            {
                let (from, to) =
                    (part.placed.pos(), solid.part_at(world, &part, solid.to).placed.pos());
                let on_part = follow(
                    world,
                    stroke,
                    (&actor.candidate, actor.placed.pos()),
                    &part.candidate,
                    [from, to],
                );
                goal = Some(on_part.max(goal.unwrap_or(on_part)));
            }
        });
        let is_its_floor = || {
            let still = stroke.check(world, &actor, actor.placed.pos(), Response::Block);
            still.floor.is_some_and(|floor| stroke.moves(floor.id.slot()))
        };
        if let Some(goal) = goal
            && (stroke.riders == Riders::Any || stroke.heading == world.up || is_its_floor())
        {
            let rider = board(stroke, crowd, &actor, true);
            crowd.rides.push((rider, goal));
        }
    });
}

/// Makes an actor a rider, and gives it a turn to be asked for its own.
fn board<T>(
    stroke: &Stroke<'_, '_, T>,
    crowd: &mut Crowd,
    actor: &Collider<'_>,
    rides_solid: bool,
) -> usize {
    let rider = crowd.join(stroke, actor);
    let member = &mut crowd.members[rider];
    if rides_solid || member.role.is_none() {
        member.role = Some(Role::Carried);
    }
    if !member.has_riders_linked {
        crowd.queue(rider, f64::from(u8::from(rides_solid)));
    }
    rider
}

/// The slots of the actors that one stands on, sorted.
fn actors_under<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    actor: Collider<'_>,
) -> SmallVec<[Slot; 4]> {
    let (mut stance, mut slots) = (None, SmallVec::<[Slot; 4]>::new());
    world.for_each_actor_meeting(around(world, actor.bounds()), |other| {
        if stroke.acts_on(world, &other.candidate, &actor)
            && stance
                .get_or_insert_with(|| Stance::new(world, stroke, actor))
                .stands_on(&other, world.up)
            && stroke.obstacles.stops(world, &actor.candidate, &other.candidate)
        {
            slots.push(other.candidate.slot);
        }
    });
    slots.sort_unstable();
    slots
}

/// What every actor that stands on a body meets.
fn deck<T>(world: &World<T>, body: &Candidate) -> Bounds {
    around(world, if body.traits.is_box() { world.up.of(&body.rect) } else { body.rect }.into())
}

fn around<T>(world: &World<T>, bounds: Bounds) -> Bounds {
    world.with_flush_margin(bounds, Among::EVERYTHING)
}

/// The progress of a rider that was at `start`, when its support has gone between two positions.
fn follow<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    (rider, start): (&Candidate, DVec2),
    support: &Candidate,
    [from, to]: [DVec2; 2],
) -> f64 {
    let size = rider.rect.size();
    let top_at = |position| MinkowskiBox::new(&support.rect_at(position), size);
    let is_piled = !stroke.moves(support.slot)
        && top_at(from).depth(world.up, start) > MARGIN * size[world.up.axis];
    // Up or down a box takes the contact coordinate, so that rounding never parts the two.
    if stroke.heading.axis == world.up.axis
        && rider.traits.is_box()
        && support.traits.is_box()
        && !is_piled
    {
        return stroke.progress(top_at(to).at(world.up));
    }
    stroke.progress_at(start) + (stroke.progress_at(to) - stroke.progress_at(from))
}

/// Moves the riders, the foremost first. One that another holds up tries again when that one moves.
pub(super) fn apply<T>(world: &mut World<T>, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) {
    for ride in 0..crowd.rides.len() {
        let (place, goal) = crowd.rides[ride];
        call(crowd, place, goal);
    }
    for place in 0..crowd.members.len() {
        call_followers(world, stroke, crowd, place);
    }
    while let Some(turn) = crowd.turns.pop() {
        let rider = &mut crowd.members[turn.member];
        rider.is_called = false;
        let moved = stroke.shift(world, rider.body.id(), rider.goal);
        let reached = stroke.progress_at(moved.position);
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

/// Raises a rider's goal, and gives it a turn if it has a way to go and has none yet.
fn call(crowd: &mut Crowd, place: usize, goal: f64) {
    let rider = &mut crowd.members[place];
    rider.goal = rider.goal.max(goal);
    if rider.goal > rider.reached && !std::mem::replace(&mut rider.is_called, true) {
        crowd.queue(place, crowd.members[place].reached);
    }
}

/// Gives a turn to those that stand on a member, and to those that it has held up.
fn call_followers<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    crowd: &mut Crowd,
    leader: usize,
) {
    let Member { body, from, reached, .. } = crowd.members[leader];
    if reached <= stroke.progress_at(from) {
        return;
    }
    for link in crowd.members[leader].riders.clone() {
        let place = crowd.riders[link];
        let rider = (&crowd.members[place].body, crowd.members[place].from);
        let goal = follow(world, stroke, rider, &body, [from, stroke.position(from, reached)]);
        call(crowd, place, goal);
    }
    let mut next = crowd.members[leader].last_waiter.take();
    while let Some((waiter, earlier)) = next.map(|entry| crowd.waiting[entry]) {
        call(crowd, waiter, f64::NEG_INFINITY);
        next = earlier;
    }
}
