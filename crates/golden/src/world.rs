//! Bodies and tiles, with moves, solids, sensors, rays and a rollback.

use collide_world::{
    Body, Collision, DVec2, Error, EventKind, Id, Item, MoveOptions, Moved, QueryOptions, Response,
    TileKind, TileLayer, WorldOptions,
};

use crate::{Dice, Hash};

/// A body's data is its number, which unlike its id does not depend on the index.
pub type World = collide_world::World<usize>;

pub const FIELD: f64 = 400.0;
pub const RESPONSES: [Response; 5] =
    [Response::Slide, Response::Bounce, Response::Block, Response::Return, Response::Pass];

pub fn run(dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    for up in [DVec2::NEG_Y, DVec2::Y, DVec2::X] {
        let mut world = World::with_options(WorldOptions::default().up(up).events(true))?;
        let [actors, others] = populate(&mut world, dice)?;
        let start = world.snapshot();
        for frame in 0..1500 {
            if frame % 500 == 0 {
                world.restore(&start)?;
            }
            let (actor, other) = (dice.pick(&actors), dice.pick(&others));
            move_actor(&mut world, actor, dice, hash)?;
            move_solid(&mut world, other, dice, hash)?;
            query(&world, dice, hash)?;
        }
    }
    Ok(())
}

fn populate(world: &mut World, dice: &mut Dice) -> Result<[Vec<Id>; 2], Error> {
    let cells: Vec<u8> = (0..40 * 40).map(|_| dice.below(24).saturating_sub(20) as u8).collect();
    let kinds = [(1, TileKind::SOLID), (2, TileKind::ONE_WAY), (3, TileKind::SENSOR)];
    let layer = TileLayer::new(40, 40, cells, [10.1, 10.0]).origin([-0.3, 0.0]);
    world.add_tiles(layer.kinds(kinds), 0)?;
    let mut ids = [Vec::new(), Vec::new()];
    for number in 1..=200 {
        let (small, large) = (Body::new(dice.rect(FIELD, 9.0)), Body::new(dice.rect(FIELD, 30.0)));
        let body =
            dice.pick(&[small.actor(), small.actor(), large, large.one_way(), large.sensor()]);
        ids[usize::from(!body.actor)].push(world.add(body, number)?);
    }
    Ok(ids)
}

fn move_actor(world: &mut World, id: Id, dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    let near = world.rect(id)?.pos() + dice.point(-15.0, 15.0);
    let target = if dice.one_in(3) { dice.point(0.0, FIELD) } else { near };
    let options = MoveOptions::default().drop_through(dice.one_in(8));
    let moved = if dice.one_in(4) {
        world.move_to_with(id, target, options, |other| RESPONSES[other.data % RESPONSES.len()])?
    } else {
        world.move_to_as(id, target, options, dice.pick(&RESPONSES))?
    };
    hash_moved(world, &moved, hash)
}

pub fn hash_moved(world: &World, moved: &Moved, hash: &mut Hash) -> Result<(), Error> {
    hash.points([moved.position]);
    hash.flags([moved.capped, moved.on_floor, moved.on_ceiling, moved.on_wall]);
    items(world, moved.floor, hash)?;
    for &Collision { other, normal, touch, distance, time, overlaps, .. } in moved.collisions() {
        items(world, [other], hash)?;
        hash.points([normal, touch]);
        hash.numbers([distance, time]);
        hash.flags([overlaps]);
    }
    Ok(())
}

/// Moves a solid, and then hashes the events of the whole frame.
pub fn move_solid(
    world: &mut World,
    id: Id,
    dice: &mut Dice,
    hash: &mut Hash,
) -> Result<(), Error> {
    let moved = world.move_solid(id, world.position(id)? + dice.point(-12.0, 12.0))?;
    for acted_on in [moved.carried, moved.pushed, moved.crushed] {
        items(world, acted_on.into_iter().map(Item::from), hash)?;
    }
    let events: Vec<_> = world.drain_events()?.collect();
    for event in events {
        hash.flags([event.kind == EventKind::Enter]);
        items(world, [event.sensor, event.body.into()], hash)?;
    }
    Ok(())
}

pub fn query(world: &World, dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    let (area, all) = (dice.rect(FIELD, 25.0), QueryOptions::default());
    items(world, world.query_rect(area, all)?, hash)?;
    items(world, world.query_point(area.pos(), all)?, hash)?;
    hash.points(world.push_out(area)?);
    let (start, end) = (area.pos(), dice.point(0.0, FIELD));
    for hit in
        world.query_segment(start, end, all)?.into_iter().chain(world.raycast(start, end, all)?)
    {
        items(world, [hit.other], hash)?;
        hash.points([hit.point, hit.normal]);
        hash.numbers([hit.fraction]);
    }
    Ok(())
}

pub fn items(
    world: &World,
    list: impl IntoIterator<Item = Item>,
    hash: &mut Hash,
) -> Result<(), Error> {
    for item in list {
        let rect = world.rect(item)?;
        hash.counts([*world.data(item.id)?]);
        hash.points([rect.pos(), rect.size()]);
    }
    Ok(())
}
