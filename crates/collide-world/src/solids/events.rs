//! The sensors that everyone met in a stroke.
//!
//! Time runs with the solid, so riders set off with it, and those that it pushes arrive with it.

use smallvec::SmallVec;

use super::crowd::{Crowd, Member, Role};
use super::stroke::{Solid, Stroke};
use crate::narrow_phase::Collider;
use crate::search::{Among, Candidate};
use crate::sensors::{Log, Travel};
use crate::{Error, Event, List, World};

/// The events of a stroke that has just been made.
pub(super) fn of_stroke<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    crowd: &Crowd,
) -> Result<List<Event>, Error> {
    let way = |solid: &Solid| stroke.progress_at(solid.to) - stroke.progress_at(solid.from);
    let whole_way = stroke.solids.iter().map(way).fold(0.0, f64::max);
    let now = |id| world.find_body(id).ok().map(|body| world.collider(&body));
    let of_solid = |solid: &Solid| {
        Some(Travel {
            body: now(solid.id)?.at(solid.from),
            to: solid.to,
            from_time: 0.0,
            duration: 1.0,
        })
    };
    let of_member = |member: &Member| {
        let duration =
            ((member.reached - stroke.progress_at(member.from)) / whole_way).clamp(0.0, 1.0);
        let from_time = if member.role == Some(Role::Pushed) { 1.0 - duration } else { 0.0 };
        let body = now(member.body.id())?;
        Some(Travel { body: body.at(member.from), to: body.placed.pos(), from_time, duration })
    };
    let solids = stroke.solids.iter().filter_map(of_solid);
    let travels: SmallVec<[_; 4]> =
        solids.chain(crowd.members.iter().filter_map(of_member)).collect();

    let is_still =
        |other: &Candidate| !stroke.moves(other.slot) && crowd.place_of(other.slot).is_none();
    let mut log = Log::default();
    for travel in &travels {
        log.note_travel(world, travel, is_still);
    }
    for sensor in travels.iter().filter(|travel| travel.body.candidate.traits.sensor) {
        travels.iter().for_each(|actor| log.note_meeting(sensor, actor, actor));
    }
    for layer in &stroke.solids {
        if world.find_layer(layer.id).is_ok_and(|(_, tiles)| tiles.has_sensors()) {
            travels.iter().for_each(|actor| note_tiles(world, &mut log, layer, actor));
            let end = layer.bounds(world);
            let way =
                world.with_flush_margin(end.union(end.moved(layer.from - layer.to)), Among::BODIES);
            world.for_each_actor_meeting(way, |body: Collider<'_>| {
                if is_still(&body.candidate) {
                    let still =
                        Travel { body, to: body.placed.pos(), from_time: 0.0, duration: 1.0 };
                    note_tiles(world, &mut log, layer, &still);
                }
            });
        }
    }
    log.finish()
}

/// Notes what happens between an actor and the tiles of a layer that has moved.
fn note_tiles<T>(world: &World<T>, log: &mut Log, layer: &Solid, actor: &Travel<'_>) {
    // The layer is at its end by now, and seen from there the actor started further on.
    let start = actor.body.bounds().moved(layer.to - layer.from);
    let way = world.with_flush_margin(start.union(actor.body.at(actor.to).bounds()), Among::BODIES);
    layer.for_each_part_near(world, way, |tile| {
        let sensor = Travel {
            body: layer.part_at(world, &tile, layer.from),
            to: tile.placed.pos(),
            ..*actor
        };
        log.note_meeting(&sensor, actor, actor);
    });
}
