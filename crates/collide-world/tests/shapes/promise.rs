//! The promise, on seeded random scenes: a mover that starts clear ends clear, passes through
//! nothing, catches on no seam, and stands still bit for bit.

use collide_world::Response::{Block, Bounce, Return, Slide};
use collide_world::{DVec2, MoveOptions, Moved, QueryOptions, WalkOptions};
use fastrand::Rng;

use crate::judge::{Figure, Scene};
use crate::support::{at, ground, put};

const SCENES: u64 = 300;

#[track_caller]
fn assert_kept_clear(scene: &Scene, mover: &Figure, moved: &Moved, seed: u64) {
    let path: Vec<_> = moved.path().collect();
    for leg in path.windows(2) {
        let depth = scene.depth(&mover.solid, leg[0], leg[1]);
        assert!(depth <= 4.0 * scene.skin, "seed {seed}: {leg:?} goes {depth} deep");
    }
    assert!(scene.depth(&mover.solid, moved.position, moved.position) <= scene.skin, "seed {seed}");
    for hit in moved.collisions() {
        let gap = -scene.depth(&mover.solid, hit.touch, hit.touch);
        assert!(gap <= 4.0 * scene.skin, "seed {seed}: {hit:?} is a collision with nothing");
    }
}

#[test]
fn a_mover_among_clutter_passes_through_nothing_and_ends_clear() {
    let mut stops = 0;
    for seed in 0..SCENES {
        let rng = &mut Rng::with_seed(seed);
        let mut scene = Scene::new(rng);
        for cell in (0..49).map(|place| at(place % 7 - 3, place / 7 - 3)) {
            if cell.abs().max_element() >= 2.0 && rng.u8(..3) > 0 {
                scene.add(Figure::any(rng, scene.origin + cell * scene.unit, scene.unit));
            }
        }
        let mover = Figure::any(rng, scene.origin, scene.unit);
        let id = put(&mut scene.world, mover.placed());
        for _ in 0..20 {
            let step = at(rng.i32(-8..=8), rng.i32(-8..=8)) * scene.unit / 4.0;
            let target = scene.world.position(id).unwrap() + step;
            let options = MoveOptions::new();
            let walk = WalkOptions::new().step(scene.unit / 2.0 * f64::from(rng.u8(..2)));
            let options = if rng.u8(..3) == 0 { options.walking(walk) } else { options };
            let response = rng.choice([Slide, Slide, Slide, Block, Bounce, Return]).unwrap();
            let moved = scene.world.move_to_as(id, target, options, response).unwrap();
            assert_kept_clear(&scene, &mover, &moved, seed);
            assert!(response != Slide || !moved.capped, "seed {seed}");
            assert_eq!(
                scene.world.query_shape(id, QueryOptions::new()).unwrap(),
                [],
                "seed {seed}"
            );
            stops += moved.collisions().len();
        }
    }
    assert!(stops > 1000);
}

#[test]
fn a_mover_that_is_pressed_on_a_slope_slides_over_every_seam() {
    for seed in 0..SCENES {
        let rng = &mut Rng::with_seed(seed);
        let mut scene = Scene::new(rng);
        let along = at(1, rng.choice([0.0, 1.0, -0.5, 0.37, -2.1]).unwrap()).normalize();
        scene.add_ground(rng, &(-9..=9).map(|place| along * f64::from(place)).collect::<Vec<_>>());
        let (normal, unit) = (-along.perp(), scene.unit);
        let mover = Figure::any(rng, scene.origin + (normal * 3.0 - along * 4.0) * unit, unit);
        let id = put(&mut scene.world, mover.placed());
        let mut position =
            scene.world.move_to(id, mover.solid.pos - normal * 6.0 * unit).unwrap().position;
        for _ in 0..16 {
            let run = along * unit * rng.choice([0.125, 0.25, 0.5, 0.41]).unwrap();
            let moved =
                scene.world.move_to(id, position + run - normal * unit * rng.f64()).unwrap();
            assert_kept_clear(&scene, &mover, &moved, seed);
            assert!(
                moved.position.distance(position + run) <= 16.0 * scene.skin,
                "seed {seed}: a snag"
            );
            assert!(
                moved.collisions().iter().all(|hit| hit.normal.distance(normal) < 1e-3),
                "seed {seed}"
            );
            position = moved.position;
        }
    }
}

#[test]
fn a_walk_over_hills_keeps_its_speed_and_its_footing_and_stands_still_exactly() {
    for seed in 0..SCENES {
        let rng = &mut Rng::with_seed(seed);
        let (mut scene, mut points) = (Scene::new(rng), vec![at(-12, 0)]);
        while let Some(&last) = points.last().filter(|last| last.x < 12.0) {
            let slope = [0.0, 1.0, -1.0, 2.0 * rng.f64() - 1.0][rng.usize(..4)];
            points.push(last + at(1, slope) * rng.choice([0.25, 1.0, 2.0]).unwrap());
        }
        scene.add_ground(rng, &points);
        let (unit, options) = (scene.unit, WalkOptions::new());
        let mover = Figure::any(rng, scene.origin - at(0, 15.0 * unit), unit);
        let id = put(&mut scene.world, mover.placed());
        let mut position =
            scene.world.walk(id, scene.origin + at(0, 30.0 * unit), options).unwrap().position;
        for _ in 0..20 {
            let run = unit * rng.choice([0.0, 0.125, -0.3, 1.0, 5.0]).unwrap();
            let run = if position.x > scene.origin.x { -run } else { run };
            let moved =
                scene.world.walk(id, position + at(run, unit * rng.f64()), options).unwrap();
            assert_kept_clear(&scene, &mover, &moved, seed);
            assert!(
                (moved.position.x - position.x - run).abs() <= 4.0 * scene.skin,
                "seed {seed}: a snag"
            );
            assert!(run != 0.0 || moved.position == position, "seed {seed}: a slip");
            assert_eq!(ground(&moved), [true, false, false], "seed {seed}");
            position = moved.position;
        }
    }
}

#[test]
fn positions_that_are_kept_as_f32_neither_sink_nor_snag() {
    let rng = &mut Rng::with_seed(0);
    let mut scene = Scene::new(rng);
    (scene.origin, scene.unit) = (DVec2::splat(4000.0), 16.0);
    scene.add_ground(
        rng,
        &(-1..40).map(|place| at(2 * place, -0.74 * f64::from(place))).collect::<Vec<_>>(),
    );
    let mover = Figure::any(rng, scene.origin - at(0, 40), 16.0);
    let id = put(&mut scene.world, mover.placed());
    let mut position = scene.world.walk(id, scene.origin, WalkOptions::new()).unwrap().position;
    for _ in 0..800 {
        let kept = position.map(|it| f64::from(it as f32));
        scene.world.set_position(id, kept).unwrap();
        position = scene.world.walk(id, kept + at(1.3, 0.5), WalkOptions::new()).unwrap().position;
        assert!((position.x - kept.x - 1.3).abs() < 1e-7);
        assert!(scene.depth(&mover.solid, position, position).abs() < 1e-7);
    }
}
