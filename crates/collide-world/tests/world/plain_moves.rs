//! A move with one response for every solid may take a short cut, which a filter never does.

use collide_world::{
    Body, DVec2, Id, MoveOptions, Rect, Response, TileKind, TileLayer, World, WorldOptions,
};
use fastrand::Rng;

use crate::support::{SOLID_RESPONSES, at, pick, position, put, rect};

/// Makes a move by name, and compares it with a filter's. Debug output tells 0 from -0.
fn move_both_ways(world: &mut World, id: Id, target: DVec2, response: Response, drop: bool) {
    let options = || MoveOptions::default().drop_through(drop);
    let filtered = world.check_move_with(id, target, options(), |other| match other.sensor {
        true => Response::Pass,
        false => response,
    });
    let named = world.move_to_as(id, target, options(), response);
    assert_eq!(format!("{named:?}"), format!("{filtered:?}"), "to {target}");
}

fn empty_world(rng: &mut Rng) -> World {
    let options = WorldOptions::default().max_legs(pick(rng, &[1, 2, 64, 64, 64]));
    World::with_options(options.up(pick(rng, &[at(0, -1), at(1, 0)]))).unwrap()
}

/// An offset from nothing, through the skin, to plainly visible.
fn nudge(rng: &mut Rng) -> f64 {
    (rng.f64() - 0.5) * pick(rng, &[0.0, 0.0, 1e-14, 1e-9, 1e-3, 1.0])
}

/// Moves some boxes about, within 9 tiles of `origin`.
fn roam(rng: &mut Rng, world: &mut World, tile: DVec2, origin: f64) {
    let movers = [0.0, 3.0, -5.0].map(|column| {
        let size = tile * at(pick(rng, &[0.25, 0.7, 1.0]), pick(rng, &[0.25, 0.9, 2.0]));
        put(world, Rect::from_pos_size(origin + column * tile, size))
    });
    for _ in 0..150 {
        let id = pick(rng, &movers);
        if rng.u8(..20) == 0 {
            let nudged = position(world, id) + tile * at(nudge(rng), nudge(rng));
            let size = world.rect(id).unwrap().size();
            world.set_rect(id, Rect::from_pos_size(nudged, size)).unwrap();
        }
        let step = at(rng.i32(-4..=4), rng.i32(-4..=4)) / 4.0 + at(nudge(rng), nudge(rng));
        let target = position(world, id) + tile * step * pick(rng, &[1.0, 1.0, 6.0, 12.0]);
        let target = target.clamp(origin - 9.0 * tile, origin + 9.0 * tile);
        move_both_ways(world, id, target, pick(rng, &SOLID_RESPONSES), rng.u8(..10) == 0);
    }
}

#[test]
fn among_bodies_a_response_by_name_gives_the_same_bits_as_a_filter() {
    let rng = &mut Rng::with_seed(12);
    for _ in 0..200 {
        let (tile, origin) = (pick(rng, &[16.0, 0.1, 1.0 / 3.0]), pick(rng, &[0.0, -12.3, 1e7]));
        let (mut world, is_tidy) = (empty_world(rng), rng.bool());
        for _ in 0..pick(rng, &[20, 60]) {
            let cell = at(rng.i32(-8..8), rng.i32(-8..8)) + if is_tidy { 0.0 } else { nudge(rng) };
            let size = at(rng.i32(0..4), rng.i32(0..3)) * tile;
            let mut body = Body::new(Rect::from_pos_size(origin + cell * tile, size));
            (body.sensor, body.one_way) = (rng.u8(..20) == 0, rng.u8(..20) == 0);
            put(&mut world, body);
        }
        roam(rng, &mut world, DVec2::splat(tile), origin);
    }
}

#[test]
fn among_tiles_a_response_by_name_gives_the_same_bits_as_a_filter() {
    let rng = &mut Rng::with_seed(13);
    let kinds = [(1, TileKind::SOLID), (2, TileKind::ONE_WAY), (3, TileKind::SENSOR)];
    for _ in 0..200 {
        let tile = pick(rng, &[at(16, 16), at(8, 24), at(0.1, 0.3), at(1.0 / 3.0, 0.7)]);
        let (origin, mut world) = (pick(rng, &[0.0, -12.3, 1e7]), empty_world(rng));
        let (side, choices) = (pick(rng, &[3, 16, 20]), pick(rng, &[24, 60]));
        let cell = |_| *[1, 1, 1, 1, 1, 1, 2, 3].get(rng.usize(..choices)).unwrap_or(&0);
        let layer = TileLayer::new(side, side, Vec::from_iter((0..side * side).map(cell)), tile);
        let corner = origin - (side / 2) as f64 * tile;
        world.add_tiles(layer.origin(corner).kinds(kinds), ()).unwrap();
        roam(rng, &mut world, tile, origin);
    }
}

#[test]
fn a_mover_that_sinks_by_ulps_towards_a_floor_still_meets_the_wall_before_it() {
    let mut world = World::new();
    put(&mut world, rect(-100, 128, 200, 8));
    put(&mut world, rect(20, 0, 0.5, 120));
    // Its far side rounds to the floor's face, though it rests only one ulp further down.
    let hero = put(&mut world, rect(17, 56.0_f64.next_down(), 2, 72));
    let target = at(47, 56.0 + 2.0_f64.powi(-45));
    assert_eq!(world.check_move(hero, target).unwrap().position.x, 18.0);
    move_both_ways(&mut world, hero, target, Response::Slide, false);
}
