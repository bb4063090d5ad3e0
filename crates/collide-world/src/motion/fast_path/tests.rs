//! The fast path gives the same bits as all the rules, and takes most moves.

use fastrand::Rng;

use crate::Response::{self, Block, Bounce, Return, Slide};
use crate::{
    Body, BodyOptions, DVec2, Direction, Id, Item, MoveOptions, Moved, Rect, Shape, TileKind,
    TileLayer, WalkOptions, World, WorldOptions, motion,
};

fn at(x: impl Into<f64>, y: impl Into<f64>) -> DVec2 {
    DVec2::new(x.into(), y.into())
}

fn pick<T: Copy>(rng: &mut Rng, options: &[T]) -> T {
    options[rng.usize(..options.len())]
}

/// Makes a move by all the rules. Returns whether the fast path takes it, and holds that to the same
/// result. Debug output tells 0 from -0.
fn move_both_ways(
    world: &mut World,
    id: Id,
    target: DVec2,
    mut options: MoveOptions<'_>,
    response: Response,
) -> bool {
    let (mover, mut fast, mut full) =
        (world.find_body(id).unwrap(), Moved::default(), Moved::default());
    let is_taken = super::run(world, &mover, target, &options, response, &mut fast).is_ok();
    motion::solve(world, &world.collider(&mover), target, &mut options, response, &mut full)
        .unwrap();
    if is_taken {
        assert_eq!(format!("{fast:?}"), format!("{full:?}"), "to {target}");
    }
    world.commit(id, &full).unwrap();
    is_taken
}

fn empty_world(rng: &mut Rng) -> World {
    let options = WorldOptions::default().max_legs(pick(rng, &[1, 2, 64, 64, 64]));
    World::with_options(options.up(pick(rng, &[at(0, -1), at(1, 0)])).top_down(rng.u8(..4) == 0))
        .unwrap()
}

/// An offset from nothing, through the skin, to plainly visible.
fn nudge(rng: &mut Rng) -> f64 {
    (rng.f64() - 0.5) * pick(rng, &[0.0, 0.0, 1e-14, 1e-9, 1e-3, 1.0])
}

fn any_direction(rng: &mut Rng) -> Direction {
    pick(
        rng,
        &[Direction::NegY, Direction::NegY, Direction::PosY, Direction::NegX, Direction::PosX],
    )
}

const MOVES: usize = 150;

/// Moves some boxes about, within 9 tiles of `origin`, and counts the moves that took the fast path.
fn roam(rng: &mut Rng, world: &mut World, tile: DVec2, origin: f64) -> usize {
    let movers = [0.0, 3.0, -5.0].map(|column| {
        let size = tile * at(pick(rng, &[0.25, 0.7, 1.0]), pick(rng, &[0.25, 0.9, 2.0]));
        world.add(Rect::from_pos_size(origin + column * tile, size), ()).unwrap()
    });
    let mut taken = 0;
    for _ in 0..MOVES {
        let id = pick(rng, &movers);
        if rng.u8(..20) == 0 {
            let nudged = world.rect(id).unwrap().pos() + tile * at(nudge(rng), nudge(rng));
            let size = world.rect(id).unwrap().size();
            world.set_rect(id, Rect::from_pos_size(nudged, size)).unwrap();
        }
        let step = at(rng.i32(-4..=4), rng.i32(-4..=4)) / 4.0 + at(nudge(rng), nudge(rng));
        let target =
            world.rect(id).unwrap().pos() + tile * step * pick(rng, &[1.0, 1.0, 6.0, 12.0]);
        let target = target.clamp(origin - 9.0 * tile, origin + 9.0 * tile);
        let ignored = [Item::from(pick(rng, &movers))];
        let options =
            MoveOptions::new().ignore(&ignored[..rng.usize(..2)]).drop_through(rng.u8(..10) == 0);
        let response = pick(rng, &[Block, Slide, Bounce, Return]);
        taken += usize::from(move_both_ways(world, id, target, options, response));
    }
    taken
}

#[test]
fn among_bodies_it_gives_the_same_bits_and_takes_most_moves() {
    let rng = &mut Rng::with_seed(12);
    let mut taken = 0;
    for _ in 0..200 {
        let (tile, origin) = (pick(rng, &[16.0, 0.1, 1.0 / 3.0]), pick(rng, &[0.0, -12.3, 1e7]));
        let (mut world, is_tidy) = (empty_world(rng), rng.bool());
        for _ in 0..pick(rng, &[20, 60]) {
            let cell = at(rng.i32(-8..8), rng.i32(-8..8)) + if is_tidy { 0.0 } else { nudge(rng) };
            let size = at(rng.i32(0..4), rng.i32(0..3)) * tile;
            let mut body = Body::new(Rect::from_pos_size(origin + cell * tile, size));
            (body.sensor, body.one_way) = (rng.u8(..20) == 0, rng.u8(..20) == 0);
            body.one_way_direction = Some(any_direction(rng));
            world.add(body, ()).unwrap();
        }
        taken += roam(rng, &mut world, DVec2::splat(tile), origin);
    }
    assert!(taken > 200 * MOVES * 6 / 10, "only {taken} took it");
}

#[test]
fn among_tiles_it_gives_the_same_bits_and_takes_most_moves() {
    let rng = &mut Rng::with_seed(13);
    let mut taken = 0;
    for _ in 0..200 {
        let tile = pick(rng, &[at(16, 16), at(8, 24), at(0.1, 0.3), at(1.0 / 3.0, 0.7)]);
        let (origin, mut world) = (pick(rng, &[0.0, -12.3, 1e7]), empty_world(rng));
        let (side, choices) = (pick(rng, &[3, 16, 20]), pick(rng, &[24, 60]));
        let cell = |_| *[1, 1, 1, 1, 1, 1, 2, 3].get(rng.usize(..choices)).unwrap_or(&0);
        let layer = TileLayer::new(side, side, Vec::from_iter((0..side * side).map(cell)), tile);
        let one_way = TileKind::SOLID.one_way_facing(any_direction(rng));
        let kinds = [(1, TileKind::SOLID), (2, one_way), (3, TileKind::SENSOR)];
        let corner = origin - (side / 2) as f64 * tile;
        world.add_tiles(layer.origin(corner).kinds(kinds), ()).unwrap();
        taken += roam(rng, &mut world, tile, origin);
    }
    assert!(taken > 200 * MOVES * 6 / 10, "only {taken} took it");
}

#[test]
fn it_gives_a_walk_the_same_bits_and_takes_flights_and_level_runs() {
    let rng = &mut Rng::with_seed(14);
    let (mut flights, mut runs) = (0, 0);
    for _ in 0..300 {
        let (tile, origin) = (pick(rng, &[16.0, 0.1, 1.0 / 3.0]), pick(rng, &[0.0, -12.3, 1e7]));
        let up = pick(rng, &[at(0, -1), at(0, 1), at(1, 0), at(-1, 0)]);
        let options = WorldOptions::default().up(up).max_legs(pick(rng, &[1, 64, 64]));
        let mut world = World::with_options(options).unwrap();
        let place = |across: f64, height: f64| origin + tile * (up.perp() * across + up * height);
        for across in (-8..8).map(f64::from) {
            let height = pick(rng, &[0.0, 0.0, 0.0, 0.0, 0.0, 0.25, 1.0]);
            let lip = if rng.u8(..8) == 0 { nudge(rng) } else { 0.0 };
            let (a, b) = (place(across, -1.0), place(across + 1.0, height + lip));
            let mut body = Body::new(Rect::from_pos_size(a.min(b), (b - a).abs()));
            (body.sensor, body.one_way) = (rng.u8(..30) == 0, rng.u8(..30) == 0);
            world.add(body, ()).unwrap();
        }
        let ball = Shape::circle(tile).unwrap();
        world.add_shape(ball.at(place(6.0, 0.0)), BodyOptions::new(), ()).unwrap();
        let size = tile * at(pick(rng, &[0.25, 0.75, 2.0]), pick(rng, &[0.25, 0.9]));
        let hero = world.add(Rect::from_pos_size(place(0.0, 4.0), size), ()).unwrap();
        let walk = WalkOptions::new().step(tile * pick(rng, &[0.0, 0.3]));
        for _ in 0..MOVES {
            let run = f64::from(rng.i32(-2..=2)) / 4.0 + nudge(rng) / 4.0;
            let rise = pick(rng, &[-0.5, -0.5, -0.03, -1e-9, 0.0, 0.4]);
            let target = world.rect(hero).unwrap().pos() + tile * (up.perp() * run + up * rise);
            let options = MoveOptions::new().walking(walk);
            if move_both_ways(&mut world, hero, target, options, Slide) {
                let stands = world.check_move(hero, world.rect(hero).unwrap().pos()).unwrap();
                *if stands.on_floor { &mut runs } else { &mut flights } += 1;
            }
        }
    }
    assert!(flights.min(runs) > 300 * MOVES / 10, "it took {flights} flights and {runs} runs");
}

#[test]
fn a_mover_that_sinks_by_ulps_towards_a_floor_still_meets_the_wall_before_it() {
    let mut world = World::new();
    world.add(Rect::new(-100.0, 128.0, 200.0, 8.0), ()).unwrap();
    world.add(Rect::new(20.0, 0.0, 0.5, 120.0), ()).unwrap();
    // Its far side rounds to the floor's face, though it rests only one ulp further down.
    let hero = world.add(Rect::new(17.0, 56.0_f64.next_down(), 2.0, 72.0), ()).unwrap();
    let target = at(47, 56.0 + 2.0_f64.powi(-45));
    assert_eq!(world.check_move(hero, target).unwrap().position.x, 18.0);
    move_both_ways(&mut world, hero, target, MoveOptions::new(), Slide);
}

#[test]
fn it_takes_every_move_of_a_runner_on_tiles() {
    let mut world = World::new();
    world.add_tiles(TileLayer::new(1, 100, vec![1; 100], [16.0; 2]), ()).unwrap();
    world.add(Rect::new(1000.0, -100.0, 16.0, 100.0), ()).unwrap();
    let hero = world.add(Rect::new(0.5, -60.0, 12.0, 14.0), ()).unwrap();
    for _ in 0..400 {
        let target = world.rect(hero).unwrap().pos() + at(3, 2);
        assert!(move_both_ways(&mut world, hero, target, MoveOptions::new(), Slide), "to {target}");
    }
    assert_eq!(world.rect(hero).unwrap().pos(), at(988, -14));
}
