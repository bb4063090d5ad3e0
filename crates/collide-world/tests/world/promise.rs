//! Seeded runs, judged by geometry alone: nothing tunnels, sinks or snags.

use collide_world::{Body, DVec2, Direction, MoveOptions, Rect, Response, World};
use fastrand::Rng;

use crate::support::{SOLID_RESPONSES, at, crosses, pick, position, put, rect};

/// A tile size that is seldom a float's own, and an origin that may be far out.
fn grid(rng: &mut Rng) -> (f64, DVec2) {
    let base = pick(rng, &[0.0, 0.0, 1e6, 1e9]);
    let offsets = [0.0, 0.1, 1.0 / 3.0, -100.1];
    let origin = at(base + pick(rng, &offsets), base + pick(rng, &offsets));
    (pick(rng, &[16.0, 0.1, 1.0 / 3.0, 0.7, 1.1]), origin)
}

#[test]
fn a_mover_that_starts_clear_ends_clear_and_crosses_nothing() {
    let (rng, mut contacts) = (&mut Rng::with_seed(1), 0);
    for _ in 0..600 {
        let ((tile, origin), mut world) = (grid(rng), World::new());
        let cells = (-5..=5).flat_map(|row| (-5..=5).map(move |column| at(column, row)));
        let cells = cells.filter(|&cell| cell != DVec2::ZERO && rng.u8(..10) < 3);
        let solids: Vec<Rect> =
            cells.map(|cell| Rect::from_pos_size(origin + cell * tile, [tile; 2])).collect();
        solids.iter().for_each(|&solid| _ = put(&mut world, solid));
        // Narrower than a tile, since the promise leaves out gaps that rounding has made too tight.
        let size = DVec2::splat(tile * pick(rng, &[0.25, 0.5, 0.75]));
        let hero = put(&mut world, Rect::from_pos_size(origin + 0.25 * (tile - size), size));
        let margin = 1e-4 * tile;

        for _ in 0..20 {
            // Quarter tiles make exact ties and corners common.
            let reach = pick(rng, &[8, 8, 40, 40_000]);
            let step = at(rng.i32(-reach..=reach), rng.i32(-reach..=reach)) * tile / 4.0;
            let (target, response) = (position(&world, hero) + step, pick(rng, &SOLID_RESPONSES));
            let correction = tile * pick(rng, &[0.0, 0.0, 0.25, 3.0]);
            let options = MoveOptions::new().corner_correction(correction);
            let moved = world.move_to_as(hero, target, options, response).unwrap();
            let path: Vec<DVec2> = moved.path().collect();
            for &solid in &solids {
                assert!(!world.rect(hero).unwrap().overlaps(&solid), "{moved:?} ends in {solid:?}");
                let tunnels = |leg: &[DVec2]| {
                    crosses(Rect::from_pos_size(leg[0], size), leg[1], solid, margin)
                };
                assert!(!path.windows(2).any(tunnels), "{moved:?} crosses {solid:?}");
            }
            assert!(path.len() > 2 || moved.position.distance(target) < margin);
            contacts += moved.collisions().len();
        }
    }
    assert!(contacts > 5000);
}

#[test]
fn slides_across_the_seams_between_flush_tiles_even_when_positions_are_stored_as_f32() {
    let rng = &mut Rng::with_seed(2);
    for episode in 0..1000 {
        let as_f32 = episode % 2 == 0;
        let ((tile, mut origin), mut world) = (grid(rng), World::new());
        if as_f32 {
            origin %= 1000.0;
        }
        let stored = |value: f64| if as_f32 { f64::from(value as f32) } else { value };
        for column in -1..16 {
            // Different sums give the same nominal top.
            let depth = tile * f64::from(rng.u8(1..5));
            let (x, top) = (origin.x + f64::from(column) * tile, (origin.y + depth) - depth);
            put(&mut world, rect(stored(x), stored(top), stored(tile), stored(depth)));
        }
        let size = at(stored(tile * 0.8), stored(tile * (0.5 + rng.f64())));
        let (step, mut here) =
            (tile * at(0.5 * rng.f64(), rng.f64()), origin - at(0, 1.1 * size.y));
        for _ in 0..25 {
            let (mover, target) = (Rect::from_pos_size(here.map(stored), size), here + step);
            here = world.check_move(mover, target).unwrap().position;
            assert!((here.x - target.x).abs() < 1e-4 * tile, "{mover:?} snagged");
            assert!(here.y + size.y - origin.y < size.y / 200.0, "{mover:?} sank");
        }
    }
}

/// Rows of solid and one-way tiles within 12 tiles of `origin`, and the solid ones among them.
fn platforms(rng: &mut Rng, tile: f64, origin: DVec2) -> (World, Vec<Rect>) {
    let (mut world, mut solids) = (World::new(), Vec::new());
    for (row, column) in
        [-4, -2, -1, 2, 3, 5].into_iter().flat_map(|row| (-12..12).map(move |it| (row, it)))
    {
        let body = Body::new(Rect::from_pos_size(origin + at(column, row) * tile, [tile; 2]));
        match rng.u8(..20) {
            0..4 => solids.push(body.rect),
            4..13 => _ = put(&mut world, body.one_way()),
            13 => {
                _ = put(
                    &mut world,
                    body.one_way_facing(pick(rng, &[Direction::NegX, Direction::PosY])),
                )
            }
            _ => {}
        }
    }
    solids.iter().for_each(|&solid| _ = put(&mut world, solid));
    (world, solids)
}

#[test]
fn random_play_among_one_ways_lifts_and_solids_never_enters_a_solid() {
    let (rng, mut sunk, mut lifted, mut carried) = (&mut Rng::with_seed(3), 0, 0, 0);
    for _ in 0..500 {
        let (tile, origin) = grid(rng);
        let (mut world, solids) = platforms(rng, tile, origin);
        let (size, margin) = (tile * at(0.75, pick(rng, &[0.875, 1.375])), 1e-4 * tile);
        let hero =
            put(&mut world, Body::new(Rect::from_pos_size(origin + 0.1 * tile, size)).actor());
        let lifts = [-1.5, 1.5].map(|column| {
            let deck = Rect::from_pos_size(origin + at(column, 1.6) * tile, at(3, 0.25) * tile);
            (
                put(&mut world, Body::new(deck).one_way()),
                tile * at(rng.f64() - 0.5, rng.f64() - 0.5) / 16.0,
            )
        });
        let mut run = 0.0;
        for frame in 0..300 {
            for (lift, speed) in lifts {
                let target =
                    position(&world, lift) + if frame / 40 % 2 == 0 { speed } else { -speed };
                carried += world.move_solid(lift, target).unwrap().carried.len();
            }
            let here = position(&world, hero);
            if frame % 10 == 0 {
                run = tile * pick(rng, &[-0.3, -0.125, 0.0, 0.125, 0.3]);
            }
            let mut target = here + at(run, tile * pick(rng, &[0.0, 1e-4, 0.03, 0.5]));
            if rng.u8(..12) == 0 || here.y > origin.y + 5.0 * tile {
                // A jump that ends with the feet a hair below the top of a row.
                let row = ((here.y + size.y - origin.y) / tile).round() - f64::from(rng.u8(1..4));
                target.y = origin.y + row * tile - size.y * (1.0 - rng.f64() / 200.0);
            }
            let options = MoveOptions::new().drop_through(rng.u8(..30) == 0);
            let moved = world.move_to_as(hero, target, options, Response::Slide).unwrap();

            let (end, path) = (world.rect(hero).unwrap(), Vec::from_iter(moved.path()));
            for &solid in &solids {
                assert!(!end.overlaps(&solid), "{moved:?} ends in {solid:?}");
                let tunnels = |leg: &[DVec2]| {
                    crosses(Rect::from_pos_size(leg[0], size), leg[1], solid, margin)
                };
                assert!(!path.windows(2).any(tunnels), "{moved:?} crosses {solid:?}");
            }
            sunk +=
                usize::from(moved.floor.is_some_and(|it| world.rect(it).unwrap().overlaps(&end)));
            lifted += usize::from(target.y >= here.y && moved.position.y < here.y - margin);
        }
    }
    assert!(sunk > 1000 && lifted > 50 && carried > 500, "{sunk}, {lifted}, {carried}");
}

#[test]
fn the_fastest_mover_hits_the_thinnest_wall() {
    for power in 0..13 {
        let (mut world, distance) = (World::new(), 10_u64.pow(power) as f64);
        put(&mut world, rect(distance, -1e13, 0, 2e13));
        put(&mut world, rect(-5, -5, 1, 1));
        let moved = world.check_move(rect(-1, 0, 1, 1), at(1e13, 1e12)).unwrap();
        assert_eq!(moved.position, at(distance - 1.0, 1e12));
    }
}
