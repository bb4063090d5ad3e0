//! Worlds as bytes.

use collide_world::{
    Body, BodyOptions, Direction, Id, LoadError, MoveOptions, QueryOptions, Response, Shape,
    TileKind, TileLayer, World, WorldOptions,
};
use fastrand::Rng;

use crate::support::{actor, at, pick, rect};

/// A world with some of everything, in which the hero is part of the way through a ledge.
fn sample() -> (World<String>, Id) {
    let mut world = World::with_options(WorldOptions::new().events(true).max_legs(9)).unwrap();
    let gone = [0; 3].map(|_| world.add(rect(0, 0, 1, 1), "gone".into()).unwrap());
    let kinds = [(1, TileKind::SOLID), (2, TileKind::SENSOR.layer(3))];
    let layer = TileLayer::new(2, 3, [0, 2, 0, 1, 1, 1], at(16, 32)).origin(at(0, -8)).kinds(kinds);
    world.add_tiles(layer.shapes([(1, [at(0, 1), at(1, 0), at(1, 1)])]), "level".into()).unwrap();
    world.add(Body::new(rect(0, 10, 48, 2)).one_way(), "ledge".into()).unwrap();
    let hero = world.add(actor(18, 0), "hero".into()).unwrap();
    let points = [at(0, 0), at(9, 1), at(4, 7)];
    let shapes = [
        Shape::circle(0.1),
        Shape::capsule(3.3, 7.0),
        Shape::polygon(points),
        Shape::polyline(points),
    ];
    for (n, shape) in (1..).zip(shapes) {
        let options = [
            BodyOptions::new().one_way_facing(Direction::PosX),
            BodyOptions::new().actor().mask(5),
        ];
        world
            .add_shape(
                shape.unwrap().at(at(-10.1 * f64::from(n), 3)),
                options[n as usize % 2],
                "shape".into(),
            )
            .unwrap();
    }
    [1, 2, 0].into_iter().for_each(|n| _ = world.remove(gone[n]).unwrap());
    let drop = MoveOptions::new().drop_through(true);
    world.move_to_as(hero, at(18, 0.001), drop, Response::Slide).unwrap();
    (world, hero)
}

/// Everything that some seeded play gives.
fn play(world: &mut World<String>, hero: Id) -> String {
    let (rng, mut log) = (&mut Rng::with_seed(1), format!("{:?}", world.move_to(hero, at(18, 5))));
    for _ in 0..300 {
        let (id, spot) = (pick(rng, &world.bodies()), at(rng.f64(), rng.f64()) * 99.0 - 49.0);
        log += &match rng.u8(..8) {
            0 => format!("{:?}", world.add(actor(spot.x, spot.y), "new".into())),
            1 => format!("{:?}", world.move_solid(id, spot)),
            2 => format!("{:?}", world.query_segment(spot, -spot, QueryOptions::new())),
            3 => format!("{:?}", (world.shape(id), world.options_of(id), world.data(id))),
            _ => format!("{:?}", world.move_to(id, spot)),
        };
    }
    log + &format!("{:?}", (world.options(), world.unread_events()))
}

#[test]
fn a_loaded_world_replays_bit_for_bit_and_saves_the_same_bytes() {
    let (mut world, hero) = sample();
    let bytes = world.to_bytes().unwrap();
    let mut loaded = World::from_bytes(&bytes).unwrap();
    assert_eq!(loaded.to_bytes().unwrap(), bytes);
    assert_eq!(play(&mut loaded, hero), play(&mut world, hero));
}

#[test]
fn the_file_of_format_version_1_keeps_opening() {
    let (expected, hero) = sample();
    let mut world = World::<String>::from_bytes(include_bytes!("data/world_v1.bin")).unwrap();
    assert_eq!(
        (world.bodies(), world.unread_events()),
        (expected.bodies(), expected.unread_events())
    );
    for id in expected.bodies() {
        assert_eq!(
            (world.shape(id), world.body(id), world.data(id)),
            (expected.shape(id), expected.body(id), expected.data(id))
        );
    }
    let layer = expected.tile_layers()[0];
    assert_eq!(world.tiles(layer), expected.tiles(layer));
    assert_eq!(world.move_to(hero, at(18, 5)).unwrap().position, at(18, 5));
}

#[test]
fn data_of_another_type_is_refused_dropped_or_defaulted() {
    let (world, hero) = sample();
    let bytes = world.to_bytes().unwrap();
    assert!(matches!(World::<u64>::from_bytes(&bytes), Err(LoadError::UserData(_))));
    assert_eq!(World::<()>::from_bytes(&bytes).unwrap().bodies(), world.bodies());
    let mut numbered = World::<u64>::from_bytes_or_default(&bytes).unwrap();
    assert_eq!(std::mem::replace(numbered.data_mut(hero).unwrap(), u64::MAX), 0);
    let again = World::<u64>::from_bytes_or_default(&numbered.to_bytes().unwrap()).unwrap();
    assert_eq!(again.data(hero), Ok(&u64::MAX));
}

#[test]
fn changed_contents_under_a_right_checksum_are_refused_or_give_a_working_world() {
    let (bytes, mut refusals) = (sample().0.to_bytes().unwrap(), 0);
    let contents = &bytes[..bytes.len() - 4];
    for (place, byte) in
        (0..contents.len()).flat_map(|place| [0, 3, 0x7f, 0xc3].map(|byte| (place, byte)))
    {
        let mut changed = contents.to_vec();
        changed[place] = byte;
        changed.extend(crc32fast::hash(&changed).to_le_bytes());
        let Ok(mut world) = World::<()>::from_bytes(&changed) else {
            refusals += 1;
            continue;
        };
        world.add(rect(0, 0, 1, 1), ()).unwrap();
        world.bodies().into_iter().for_each(|id| world.remove(id).unwrap());
        assert!(world.is_empty());
    }
    assert!(refusals > contents.len());
}
