//! One-ways: their directions, resting in them, and dropping through them.

use collide_world::{
    Batch, Body, DVec2, Direction, Id, MoveOptions, Moved, Response, TileKind, TileLayer, World,
};

use crate::support::{at, position, put, rect};

fn step(world: &mut World, id: Id, by: DVec2, drop_through: bool) -> Moved {
    let options = MoveOptions::new().drop_through(drop_through);
    world.move_to_as(id, position(world, id) + by, options, Response::Slide).unwrap()
}

/// A ledge whose top is at 100, and a 12 × 14 hero who stands on it.
fn on_a_ledge() -> (World, Id, Id) {
    let mut world = World::new();
    let ledge = put(&mut world, Body::new(rect(0, 100, 64, 4)).one_way());
    let hero = put(&mut world, Body::new(rect(10, 86, 12, 14)).actor());
    (world, ledge, hero)
}

#[test]
fn a_one_way_stops_only_what_comes_at_its_face() {
    let all = [Direction::NegX, Direction::PosX, Direction::NegY, Direction::PosY];
    for (direction, side) in all.into_iter().flat_map(|a| all.map(|b| (a, b.normal()))) {
        let mut world = World::new();
        put(&mut world, Body::new(rect(0, 0, 10, 10)).one_way_facing(direction));
        for drop_through in [false, true] {
            let (mover, options) = (
                rect(50.0 * side.x, 50.0 * side.y, 10, 10),
                MoveOptions::new().drop_through(drop_through),
            );
            let moved = world.check_move_as(mover, -50.0 * side, options, Response::Slide).unwrap();
            let stops = side == direction.normal() && !(drop_through && side == at(0, -1));
            assert_eq!(moved.position, side * if stops { 10.0 } else { -50.0 });
            assert_eq!(moved.on_wall, stops && side.x != 0.0);
        }
    }
}

#[test]
fn a_mover_that_rests_in_a_one_way_is_lifted_onto_a_solid_and_walks_on() {
    for (depth, gravity) in [(0.03125, 0.5), (0.03125, 0.0), (1e-4, 0.5)] {
        let (mut world, _, hero) = on_a_ledge();
        let ground = rect(64, 100, 64, 16);
        put(&mut world, ground);
        world.set_rect(hero, rect(10, 86.0 + depth, 12, 14)).unwrap();
        for x in (12..100).step_by(2) {
            let moved = step(&mut world, hero, at(2, gravity), false);
            assert_eq!(moved.position, at(x, if x <= 52 { 86.0 + depth } else { 86.0 }));
            assert!(
                moved.on_floor && !moved.on_wall && !world.rect(hero).unwrap().overlaps(&ground)
            );
            assert!(moved.collisions().iter().all(|hit| hit.normal == at(0, -1)));
        }
    }
}

#[test]
fn a_mover_that_rests_in_a_one_way_is_not_lifted_into_a_ceiling_or_over_a_real_step() {
    for obstacles in [[rect(64, 100, 64, 16), rect(0, 0, 128, 86.01)], [rect(64, 99.99, 64, 16); 2]]
    {
        let (mut world, _, hero) = on_a_ledge();
        obstacles.into_iter().for_each(|obstacle| _ = put(&mut world, obstacle));
        world.set_rect(hero, rect(10, 86.03, 12, 14)).unwrap();
        let moved = step(&mut world, hero, at(80, 1), false);
        assert_eq!((moved.position, moved.on_wall), (at(52, 86.03), true));
    }
}

#[test]
fn one_drop_through_move_is_enough_however_short_it_is() {
    for first_step in [0.0, 1e-12, 0.001, 0.05, 3.0] {
        let (mut world, _, hero) = on_a_ledge();
        put(&mut world, Body::new(rect(0, 110, 64, 4)).one_way());
        step(&mut world, hero, at(0, first_step), true);
        assert!(!world.check_move(hero, position(&world, hero)).unwrap().on_floor);
        for _ in 0..500 {
            step(&mut world, hero, at(0, 0.03), false);
        }
        assert_eq!(position(&world, hero).y, 96.0, "it lands on the next ledge");
    }
}

#[test]
fn a_drop_goes_on_through_the_next_tile_of_a_ledge() {
    let mut world = World::new();
    let ledge = TileLayer::new(1, 9, vec![1; 9], [16.0; 2]).kinds([(1, TileKind::ONE_WAY)]);
    world.add_tiles(ledge, ()).unwrap();
    let hero = put(&mut world, rect(3, -14, 12, 14));
    for frame in 0..40 {
        assert!(!step(&mut world, hero, at(2, 0.001), frame == 0).on_floor);
    }
}

#[test]
fn a_drop_gets_through_a_lift_that_sinks_or_rises() {
    for speed in [-1.0, 0.0, 0.2, 1.0, 1.5] {
        let (mut world, lift, hero) = on_a_ledge();
        for frame in 1..60 {
            step(&mut world, hero, at(0, 0.25 * f64::from(frame)), frame == 1);
            let moved = world.move_solid(lift, position(&world, lift) + at(0, speed)).unwrap();
            assert!(moved.carried.is_empty() && moved.pushed.is_empty());
        }
        assert_eq!(position(&world, hero).y, 86.0 + 0.25 * 1770.0, "at a speed of {speed}");
    }
}

#[test]
fn a_drop_is_forgotten_once_the_body_is_clear_or_is_placed() {
    let ways_back: [fn(&mut World, Id); 3] = [
        |world, hero| _ = step(world, hero, at(0, -1), false),
        |world, hero| world.set_rect(hero, rect(10, 86.01, 12, 14)).unwrap(),
        |world, hero| [30, -40].into_iter().for_each(|y| _ = step(world, hero, at(0, y), false)),
    ];
    for way_back in ways_back {
        let (mut world, _, hero) = on_a_ledge();
        step(&mut world, hero, at(0, 0.01), true);
        way_back(&mut world, hero);
        assert!(step(&mut world, hero, at(0, 50), false).on_floor);
    }
}

#[test]
fn a_body_lands_again_on_a_lift_that_has_left_it_behind_or_after_a_bounce() {
    let (mut world, lift, hero) = on_a_ledge();
    step(&mut world, hero, at(0, 1), true);
    world.move_solid(lift, at(0, 110)).unwrap();
    assert_eq!(step(&mut world, hero, at(0, 50), false).position, at(10, 96));

    step(&mut world, hero, at(0, 1), true);
    world.move_solid(lift, at(0, 130)).unwrap();
    assert_eq!(world.move_solid(lift, at(0, 110)).unwrap().pushed, [hero]);
    assert!(step(&mut world, hero, at(0, 1), false).on_floor);

    put(&mut world, rect(0, 70, 64, 10));
    step(&mut world, hero, at(0, 1), true);
    let moved = world.move_to_as(hero, at(10, 60), MoveOptions::new(), Response::Bounce).unwrap();
    assert_eq!(moved.position, at(10, 92));
}

#[test]
fn a_drop_that_a_solid_prevents_is_not_remembered() {
    let (mut world, _, hero) = on_a_ledge();
    put(&mut world, rect(-4, 100, 16, 16));
    assert!(step(&mut world, hero, at(0, 1), true).on_floor);
    step(&mut world, hero, at(20, 1), false);
    assert_eq!(step(&mut world, hero, at(0, 1), false).position, at(30, 86));
}

#[test]
fn a_drop_is_kept_by_snapshots_and_by_a_batch_that_fails() {
    let (mut world, _, hero) = on_a_ledge();
    let (mut batch, falls) =
        (Batch::default(), |world: &World| !world.check_move(hero, at(10, 99)).unwrap().on_floor);
    let rows = |y: f64| [(hero, at(10, y)), (hero, DVec2::NAN)];
    let dropping = MoveOptions::new().drop_through(true);
    assert!(world.move_many(rows(86.01), dropping, Response::Slide, &mut batch).is_err());
    assert!(!falls(&world));

    step(&mut world, hero, at(0, 0.01), true);
    assert!(world.move_many(rows(0.0), MoveOptions::new(), Response::Slide, &mut batch).is_err());
    let snapshot = world.snapshot();
    step(&mut world, hero, at(0, -9), false);
    assert!(!falls(&world));
    world.restore(&snapshot).unwrap();
    assert!(falls(&world));
}
