//! The nearest clear position.

use collide_world::{Body, PushOutOptions, Rect, TileLayer, World};
use fastrand::Rng;

use crate::support::{at, put, rect};

#[test]
fn a_body_can_ask_whether_it_has_room_to_stand_up() {
    let mut world = World::new();
    put(&mut world, rect(-100, 100, 200, 100));
    put(&mut world, Body::new(rect(-100, 85, 200, 2)).one_way());
    put(&mut world, Body::new(rect(-100, 0, 200, 99)).sensor());
    put(&mut world, Body::new(rect(-100, 0, 200, 99)).layer(2));
    let hero = put(&mut world, Body::new(rect(0, 90, 10, 10)).mask(1));
    assert_eq!(world.push_out(hero), Ok(Some(at(0, 90))));
    assert_eq!(world.push_out((hero, rect(0, 90, 10, 20))), Ok(Some(at(0, 80))));
    put(&mut world, rect(-100, 0, 200, 88));
    assert_eq!(world.push_out((hero, rect(0, 90, 10, 20))), Ok(None));
}

#[test]
fn agrees_with_trying_every_whole_position() {
    let (rng, mut refusals) = (&mut Rng::with_seed(8), 0);
    for _ in 0..1500 {
        let mut world = World::new();
        let random = |_| rect(rng.i32(-9..9), rng.i32(-9..9), rng.i32(0..7), rng.i32(0..7));
        let solids: Vec<Rect> = (0..12).map(random).collect();
        solids.iter().for_each(|&solid| _ = put(&mut world, solid));
        let (w, h) = (rng.i32(1..5), rng.i32(1..5));
        let is_clear =
            |place| !solids.iter().any(|s| s.overlaps(&Rect::from_pos_size(place, at(w, h))));

        let places = (-w..=w).flat_map(|x| (-h..=h).map(move |y| at(x, y)));
        let least =
            places.filter(|&place| is_clear(place)).map(|place| place.length()).reduce(f64::min);
        let found = world.push_out(rect(0, 0, w, h)).unwrap();
        assert_eq!(found.map(|place| place.length()), least);
        assert!(found.is_none_or(is_clear));
        refusals += usize::from(found.is_none());
    }
    assert!((50..1000).contains(&refusals));
}

#[test]
fn options_choose_the_obstacles_and_how_far_to_look() {
    let mut world = World::new();
    let block = [put(&mut world, Body::new(rect(16, 16, 16, 16)).layer(2)).into()];
    let (stuck, options) = (rect(21, 18, 4, 4), PushOutOptions::new());
    let with = |options| world.push_out_with(stuck, options).unwrap();
    assert_eq!([options, options.max_distance(5.9)].map(with), [None; 2]);
    assert_eq!([6.0, 1e15].map(|most| with(options.max_distance(most))), [Some(at(21, 12)); 2]);
    assert_eq!([options.mask(1), options.ignore(&block)].map(with), [Some(stuck.pos()); 2]);
    assert!(world.push_out_with(stuck, options.max_distance(-1.0)).is_err());
}

#[test]
fn a_large_box_finds_the_one_hole_among_small_tiles() {
    let hole =
        |cell: usize| (130..210).contains(&(cell / 256)) && (40..120).contains(&(cell % 256));
    let cells: Vec<u8> = (0..256 * 256).map(|cell| u8::from(!hole(cell))).collect();
    let mut world = World::new();
    world.add_tiles(TileLayer::new(256, 256, cells, [1.0; 2]), ()).unwrap();
    assert_eq!(world.push_out(rect(88, 88, 80, 80)), Ok(Some(at(40, 130))));
}
