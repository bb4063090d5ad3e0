//! Round and slanted bodies and tiles, with moves, walks, solids, rays and contacts.

use collide_world::{
    BodyOptions, DVec2, Error, Id, MoveOptions, Placed, Response, Shape, TileKind, TileLayer,
    WalkOptions, WorldOptions, contact,
};

use crate::world::{FIELD, RESPONSES, World, hash_moved, items, move_solid, query};
use crate::{Dice, Hash};

pub fn run(dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    for up in [DVec2::NEG_Y, DVec2::X] {
        let mut world = World::with_options(WorldOptions::default().up(up).events(true))?;
        let [actors, others] = populate(&mut world, dice)?;
        for _ in 0..400 {
            let (actor, other) = (dice.pick(&actors), dice.pick(&others));
            move_actor(&mut world, actor, up, dice, hash)?;
            move_solid(&mut world, other, dice, hash)?;
            query(&world, dice, hash)?;
            let found = contact(world.shape(actor)?, world.shape(dice.pick(&actors))?)?;
            hash.numbers([found.distance]);
            hash.points([found.normal, found.point]);
        }
    }
    Ok(())
}

fn populate(world: &mut World, dice: &mut Dice) -> Result<[Vec<Id>; 2], Error> {
    let cells: Vec<u8> = (0..40 * 40).map(|_| dice.below(24).saturating_sub(20) as u8).collect();
    let kinds = [(1, TileKind::SOLID), (2, TileKind::SOLID), (3, TileKind::ONE_WAY)];
    let slope = vec![DVec2::Y, DVec2::X, DVec2::ONE];
    let layer = TileLayer::new(40, 40, cells, [10.1, 10.0]).kinds(kinds);
    world.add_tiles(layer.shapes([(2, slope.clone()), (3, slope)]), 0)?;
    let hills = Shape::polyline((0..100).map(|x| [4.0 * f64::from(x), dice.number(0.0, 5.0)]))?;
    world.add_shape(hills.at([0.0, FIELD]), BodyOptions::new(), 0)?;
    let (mut ids, solid) = ([Vec::new(), Vec::new()], BodyOptions::new());
    for number in 1..=120 {
        let options = dice.pick(&[solid.actor(), solid, solid.one_way(), solid.sensor()]);
        let rect = dice.rect(FIELD, if options.actor { 12.0 } else { 30.0 });
        let dart = [[0.0, 0.0], [1.0, 0.5], [0.1, 1.0], [0.4, 0.5]]
            .map(|it| rect.size() * DVec2::from(it));
        let shapes = [
            Shape::circle(rect.w / 2.0)?,
            Shape::capsule(rect.w, rect.h)?,
            Shape::polygon(dart.into_iter().take(if options.actor { 3 } else { 4 }))?,
        ];
        let shape = shapes.get(dice.below(4)).map_or(Placed::from(rect), |it| it.at(rect.pos()));
        ids[usize::from(!options.actor)].push(world.add_shape(shape, options, number)?);
    }
    Ok(ids)
}

/// One move, and then some steps of a walk, so that the actor gets to stand on things.
fn move_actor(
    world: &mut World,
    id: Id,
    up: DVec2,
    dice: &mut Dice,
    hash: &mut Hash,
) -> Result<(), Error> {
    for step in 0..4 {
        let options = MoveOptions::new().corner_correction(dice.pick(&[0.0, 2.0]));
        let walk =
            WalkOptions::new().max_slope(dice.number(30.0, 70.0)).step(dice.number(0.0, 4.0));
        let (way, options, response) = match step {
            0 => (dice.point(-40.0, 40.0), options, dice.pick(&RESPONSES)),
            _ => (dice.point(-9.0, 9.0) - 6.0 * up, options.walking(walk), Response::Slide),
        };
        let moved = world.move_to_as(id, world.position(id)? + way, options, response)?;
        hash_moved(world, &moved, hash)?;
        hash.points(moved.collisions().iter().map(|hit| hit.point).chain(moved.path()));
        hash.points([moved.floor_normal, moved.wall_normal].into_iter().flatten());
        items(world, [moved.wall, moved.ceiling].into_iter().flatten(), hash)?;
    }
    Ok(())
}
