//! Pushes, which chain.
//!
//! Three passes find how far each actor goes: forwards to see who could be reached, backwards to
//! see how far each can give way, and forwards again with those limits. So an actor that is jammed
//! in one place does not push too far in another.

use collide_geometry::sweep::{Face, MinkowskiBox};

use super::crowd::{Crowd, Link, Member, Role};
use super::lane;
use super::stance::Stance;
use super::stroke::Stroke;
use crate::World;
use crate::search::Among;

/// Sets the goal of each actor that is pushed.
pub(super) fn plan<T>(world: &World<T>, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) {
    find_ahead_of_solids(world, stroke, crowd);
    press_with_solids(crowd);
    (0..crowd.members.len()).for_each(|pushed| queue(stroke, crowd, pushed));
    while let Some(turn) = crowd.turns.pop() {
        if !std::mem::replace(&mut crowd.members[turn.member].is_planned, true) {
            lane::find_ahead(world, stroke, crowd, turn.member);
            crowd.planned.push(turn.member);
            press_on(stroke, crowd, turn.member);
            for link in crowd.members[turn.member].ahead.clone() {
                queue(stroke, crowd, crowd.ahead[link].member);
            }
        }
    }

    for &pusher in crowd.planned.iter().rev() {
        for &Link { member, gap } in &crowd.ahead[crowd.members[pusher].ahead.clone()] {
            let (behind, ahead) = (&crowd.members[pusher], &crowd.members[member]);
            if ahead.limit < ahead.goal {
                let room =
                    touching(stroke, behind, stroke.heading.opposite(), (ahead, ahead.limit), gap);
                crowd.members[pusher].limit = behind.limit.min(room.max(behind.reached));
            }
        }
    }

    crowd.members.iter_mut().for_each(|actor| actor.goal = actor.reached);
    press_with_solids(crowd);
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
pub(super) fn apply<T>(world: &mut World<T>, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) {
    for &place in crowd.planned.iter().rev() {
        let actor = &mut crowd.members[place];
        if actor.goal > actor.reached {
            actor.reached =
                stroke.progress_at(stroke.shift(world, actor.body.id(), actor.goal).position);
        }
    }
    for &(place, clear, slack) in &crowd.pushes {
        let actor = &mut crowd.members[place];
        actor.is_crushed |= clear - actor.reached > slack;
    }
}

fn find_ahead_of_solids<T>(world: &World<T>, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) {
    for solid in &stroke.solids {
        let (start, motion) = (solid.bounds(world), solid.to - solid.from);
        let way = world.with_flush_margin(start.union(start.moved(motion)), Among::BODIES);
        world.for_each_actor_meeting(way, |actor| {
            let behind = actor.bounds().union(actor.bounds().moved(-motion));
            let mut stance = None;
            solid.for_each_part_near(world, behind, |part| {
                if stroke.acts_on(world, &part.candidate, &actor)
                    && let stance = stance.get_or_insert_with(|| Stance::new(world, stroke, actor))
                    && let Some(push) =
                        stance.push_by(stroke, &part, &solid.part_at(world, &part, solid.to))
                {
                    let slack =
                        if part.candidate.traits.one_way { f64::INFINITY } else { push.slack };
                    let place = crowd.join(stroke, &actor);
                    crowd.pushes.push((place, push.clear, slack));
                }
            });
        });
    }
}

/// Gives a member its turn. The hindmost comes first, since it may push those ahead of it.
fn queue<T>(stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd, member: usize) {
    let body = crowd.members[member].body;
    // A small round shape can push a large one whose back is further behind.
    let back = stroke.heading.opposite().of(&body.rect).pos();
    let mark = if body.traits.is_box() { back } else { body.rect.center() };
    crowd.queue(member, -stroke.progress_at(mark));
}

/// Raises the goals of those ahead of the solid, so that they clear its end.
fn press_with_solids(crowd: &mut Crowd) {
    for &(place, clear, _) in &crowd.pushes {
        crowd.members[place].goal = crowd.members[place].goal.max(clear);
    }
}

/// Raises the goals of those ahead of a pusher, so that they clear its own goal.
fn press_on<T>(stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd, pusher: usize) {
    for &Link { member, gap } in &crowd.ahead[crowd.members[pusher].ahead.clone()] {
        let (behind, ahead) = (&crowd.members[pusher], &crowd.members[member]);
        let clear = touching(stroke, ahead, stroke.heading, (behind, behind.goal), gap);
        crowd.members[member].goal = ahead.goal.max(clear);
    }
}

/// The progress at which `member` touches a face of another, when that has got as far as `progress`.
fn touching<T>(
    stroke: &Stroke<'_, '_, T>,
    member: &Member,
    face: Face,
    (other, progress): (&Member, f64),
    gap: Option<f64>,
) -> f64 {
    let Some(gap) = gap else {
        let rect = other.body.rect_at(stroke.position(other.from, progress));
        return stroke.progress(MinkowskiBox::new(&rect, member.body.rect.size()).at(face));
    };
    let way = progress - stroke.progress_at(other.from);
    stroke.progress_at(member.from) + if face == stroke.heading { way - gap } else { way + gap }
}
