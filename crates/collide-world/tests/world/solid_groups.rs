//! Solids that move as one, filters for their actors, and large crowds.

use collide_world::{
    ActorFilter, Body, Direction, Error, EventKind, Id, MoveOptions, Obstacle, Response, TileKind,
    TileLayer, World, WorldOptions,
};

use crate::support::{actor, at, position, put, rect, with_events};

#[test]
fn a_rider_on_two_blocks_is_carried_once_even_if_one_is_listed_twice() {
    let mut world = World::new();
    let [left, right] = [0, 32].map(|x| put(&mut world, rect(x, 100, 32, 16)));
    let hero = put(&mut world, actor(26, 90));
    assert_eq!(world.move_solids(&[left, right, left], at(3, 2)).unwrap().carried, [hero]);
    assert_eq!(
        world.positions([hero, left, right]).unwrap(),
        [at(29, 92), at(3, 102), at(35, 102)]
    );
}

#[test]
fn a_deck_lifts_but_does_not_drag_an_actor_that_is_mostly_on_the_ground() {
    let mut world = World::new();
    let [_, deck] = [0, 32].map(|x| put(&mut world, rect(x, 100, 32, 16)));
    let hero = put(&mut world, actor(25, 90));
    assert_eq!(world.move_solids(&[deck], at(1, 0)).unwrap().carried, []);
    assert_eq!(world.move_solids(&[deck], at(0, -3)).unwrap().carried, [hero]);
    assert_eq!(position(&world, hero), at(25, 87));
}

#[test]
fn a_cabin_of_tiles_takes_its_passenger_along_at_any_speed() {
    let cells = [1, 1, 1, 1, 0, 1, 1, 1, 1];
    for by in [at(100.1, 0), at(-0.3, 0), at(0, 70.7), at(0, -70.7), at(-55, 3.3)] {
        let mut world = World::new();
        let cabin = world.add_tiles(TileLayer::new(3, 3, cells, [16.0; 2]), ()).unwrap();
        let hero = put(&mut world, actor(19, 22));
        for step in 1..=20 {
            let moved = world.move_solids(&[cabin], by).unwrap();
            assert_eq!((&moved.carried[..], &moved.crushed[..]), (&[hero][..], &[][..]));
            let origin = world.position(cabin).unwrap();
            assert!(origin.abs_diff_eq(by * f64::from(step), 1e-9));
            assert!(position(&world, hero).abs_diff_eq(origin + at(19, 22), 1e-9));
        }
    }
}

#[test]
fn a_sensor_tile_that_sweeps_over_an_actor_raises_both_events() {
    let mut world = with_events();
    let layer = TileLayer::new(1, 1, [1], [16.0; 2]).kinds([(1, TileKind::SENSOR)]);
    let (layer, _) = (world.add_tiles(layer, ()).unwrap(), put(&mut world, actor(40, 0)));
    world.move_solids(&[layer], at(100, 0)).unwrap();
    let kinds: Vec<_> = world.drain_events().unwrap().map(|event| event.kind).collect();
    assert_eq!(kinds, [EventKind::Enter, EventKind::Exit]);
}

#[test]
fn a_top_down_door_pushes_and_drags_nobody() {
    let mut world = World::with_options(WorldOptions::new().top_down(true)).unwrap();
    let door = put(&mut world, rect(0, 0, 64, 4));
    let all = [(10, -10), (10, 4), (70, -3)].map(|(x, y)| put(&mut world, actor(x, y)));
    assert_eq!(world.move_solid(door, at(20, 0)).unwrap().pushed, [all[2]]);
    assert_eq!(all.map(|id| position(&world, id).x), [10.0, 10.0, 84.0]);
    assert!(matches!(world.add(actor(0, 0).one_way(), ()), Err(Error::NeedsUp(_))));
}

#[test]
fn a_one_way_pushes_only_where_it_faces_and_does_not_lift_who_drops_through_it() {
    let mut world = World::new();
    let wall = put(&mut world, Body::new(rect(0, 0, 2, 10)).one_way_facing(Direction::PosX));
    let [left, right] = [-20, 5].map(|x| put(&mut world, actor(x, 0)));
    [8, -40].into_iter().for_each(|x| _ = world.move_solid(wall, at(x, 0)).unwrap());
    assert_eq!([left, right].map(|id| position(&world, id).x), [-20.0, 10.0]);

    let lift = put(&mut world, Body::new(rect(0, 10, 30, 2)).one_way());
    let drop = MoveOptions::new().drop_through(true);
    world.move_to_as(right, at(10, 0.001), drop, Response::Slide).unwrap();
    assert_eq!(world.move_solid(lift, at(0, 9)).unwrap().carried, []);
}

#[test]
fn a_filter_decides_what_stops_the_actors_and_a_custom_answer_undoes_the_call() {
    let mut world = with_events();
    let (lift, hero) = (put(&mut world, rect(0, 20, 64, 4)), put(&mut world, actor(10, 10)));
    put(&mut world, Body::new(rect(0, 0, 64, 9)).sensor());
    put(&mut world, Body::new(rect(25, 9, 2, 2)).layer(2));
    let before = world.to_bytes().unwrap();

    let mut fail = |_: &World, _: Id, other: &Obstacle<'_, ()>| match other.layer {
        2 => Response::Custom(7),
        _ => Response::Default,
    };
    let outcome = world.move_solid_with(lift, at(20, 18), ActorFilter::Function(&mut fail));
    assert_eq!((outcome, world.to_bytes().unwrap()), (Err(Error::NotBuiltIn(7)), before));

    let table = ActorFilter::ByLayer(&[(1, Response::Default)]);
    world.move_solid_with(lift, at(20, 18), table).unwrap();
    assert_eq!(position(&world, hero), at(30, 8));
}

#[test]
fn a_lift_asks_about_each_pair_in_a_pile_a_few_times_and_keeps_it_a_pile() {
    for size in [at(12, 14), at(14, 12)] {
        let (mut world, mut questions) = (World::new(), 0);
        let lift = put(&mut world, rect(0, 0, 16, 4));
        let body = Body::new(rect(0, -size.y, size.x, size.y)).actor();
        let pile: Vec<Id> = (0..100).map(|_| put(&mut world, body)).collect();
        let mut count = |_: &World, _: Id, _: &Obstacle<'_, ()>| {
            questions += 1;
            Response::Slide
        };
        world.move_solid_with(lift, at(0, -1), ActorFilter::Function(&mut count)).unwrap();
        assert!(pile.iter().all(|&id| position(&world, id).y >= -size.y - 1.0));
        assert!(questions < 10 * 100 * 100, "{questions}");
    }
}

#[test]
fn a_long_chain_of_ever_shorter_actors_closes_up() {
    let mut world = World::new();
    let ram = put(&mut world, rect(0, 0, 10, 4000));
    // Their middles are in line, so each pusher's lane stays open on both sides.
    let body = |n: i32| Body::new(rect(11 * n, n, 10, 4000 - 2 * n)).actor();
    let chain: Vec<Id> = (1..=300).map(|n| put(&mut world, body(n))).collect();
    assert_eq!(world.move_solid(ram, at(6000, 0)).unwrap().pushed[..], chain);
    assert!((1..).zip(chain).all(|(n, id)| position(&world, id).x == f64::from(6000 + 10 * n)));
}
