//! What the walk costs in larger and stranger worlds, and in memory.

use std::time::Duration;

use collide_benches::heap::measure;
use collide_benches::race::{race, report_limit, time};
use collide_benches::world::{TILE, Tiles, Trace, Workload};
use collide_world::{Body, BodyOptions, DVec2, Id, QueryOptions, Rect, Shape, TileLayer, World};

const ROUNDS: usize = 11;

/// A trace, and a world that is ready to replay it.
struct Case(Trace, World, Vec<Id>);

impl Case {
    /// The walk with `scenery` added first, its lengths multiplied by `unit`, and then shifted.
    fn new(walk: &Trace, scenery: Vec<Body>, unit: f64, offset: f64) -> Self {
        let (mut trace, mut world) = (walk.clone(), World::new());
        for step in &mut trace.steps {
            (step.target, step.end) = (step.target * unit + offset, step.end * unit + offset);
        }
        scenery.into_iter().for_each(|body| _ = world.add(body, ()).unwrap());
        let ids = walk.add_movers(|rect| {
            let rect = Rect::from_pos_size(rect.pos() * unit + offset, rect.size() * unit);
            world.add(Body::new(rect).mask(1), ()).unwrap()
        });
        Self(trace, world, ids)
    }

    fn replay(&self) -> Duration {
        let mut world = self.1.clone();
        let time = time(|| self.0.replay(&mut world, &self.2));
        // Far from the origin, positions round otherwise than in the recording.
        let ends = self.2.iter().rev().zip(self.0.steps.iter().rev());
        let agree =
            ends.filter(|&(&id, step)| world.rect(id).unwrap().pos().distance(step.end) < 0.01);
        assert!(agree.count() >= self.2.len() * 99 / 100);
        time
    }
}

fn tiles(walk: &Trace, offset: f64, unit: f64) -> impl Iterator<Item = Body> {
    let tiles = walk.map.tiles(1);
    tiles
        .map(move |tile| Rect::from_pos_size(tile.pos() * unit + offset, tile.size() * unit).into())
}

/// Boxes of every size from 4 to 4,096 px all over the map, on a layer that the walkers do not
/// meet. Each size covers a twentieth of the map, with at least one box and at most 5,000.
fn boxes_of_all_sizes(walk: &Trace) -> Vec<Body> {
    let (mut rng, extent) = (fastrand::Rng::with_seed(1), walk.map.side as f64 * TILE);
    let sides = (2..=12).map(|power| f64::from(1 << power));
    let count = |side: f64| ((extent * extent / (20.0 * side * side)) as usize).clamp(1, 5000);
    let sides = sides.flat_map(|side| std::iter::repeat_n(side, count(side)));
    let mut at = |side| rng.f64() * (extent - side);
    sides.map(|side| Body::new(Rect::new(at(side), at(side), side, side)).layer(2)).collect()
}

pub fn report(walk: &Trace, bullets: &Trace) {
    let level = || tiles(walk, 0.0, 1.0);
    let plain = Case::new(walk, level().collect(), 1.0, 0.0);
    let compare = |name: &str, case: Case, limit: f64| {
        eprintln!("{name}");
        let [usual, odd] = race(ROUNDS, 1, [&mut || plain.replay(), &mut || case.replay()]);
        let moves = case.0.steps.len() as f64 / walk.steps.len() as f64;
        report_limit(name, odd / moves / usual, "×", limit);
    };

    let large = Trace::record(Workload::Walk, 1619, 100_000);
    let case = Case::new(&large, tiles(&large, 0.0, 1.0).collect(), 1.0, 0.0);
    compare("walk, ten times the bodies", case, 2.0);

    let backdrop = Body::new(Rect::new(-1e5, -1e5, 2e5, 2e5)).layer(2);
    let case = Case::new(walk, level().chain([backdrop]).collect(), 1.0, 0.0);
    compare("walk, inside one 200,000 px box", case, 1.5);

    let case = Case::new(walk, tiles(walk, 1e9, 1.0).chain(level()).collect(), 1.0, 1e9);
    compare("walk, on one of two maps 1e9 apart", case, 1.5);

    let case = Case::new(walk, level().chain(boxes_of_all_sizes(walk)).collect(), 1.0, 0.0);
    compare("walk, among sizes from 4 to 4,096 px", case, 1.5);

    let unit = 1.0 / 16.0;
    let case = Case::new(walk, tiles(walk, 0.0, unit).collect(), unit, 0.0);
    compare("walk, in units of 1/16", case, 1.5);

    report_far_slope("walk", walk);
    report_far_slope("bullets", bullets);
    report_masked_rays();
    report_memory(walk);
}

/// Boxes keep their speed in a world that has a shape, as long as they are not near it.
fn report_far_slope(name: &str, trace: &Trace) {
    let slope = Shape::polygon([[0.0, 64.0], [64.0, 0.0], [64.0, 64.0]]).unwrap();
    for (tiles, form) in [(Tiles::Bodies, "tiles as bodies"), (Tiles::Layer, "tile layer")] {
        let replay = |has_slope| {
            let (mut world, ids) = trace.world(tiles);
            if has_slope {
                world.add_shape(slope.at(DVec2::splat(-1000.0)), BodyOptions::new(), ()).unwrap();
            }
            time(|| assert_eq!(trace.replay(&mut world, &ids), trace.steps.len()))
        };
        let [without, with] = race(ROUNDS, 1, [&mut || replay(false), &mut || replay(true)]);
        report_limit(&format!("{name}, {form}, with one far slope"), with / without, "×", 1.1);
    }
}

/// Each of 10,000 enemies that crowd a player looks at it, past the others and among 200 walls.
fn report_masked_rays() {
    let rng = &mut fastrand::Rng::with_seed(1);
    let mut point = |side: f64| side * DVec2::new(rng.f64() - 0.5, rng.f64() - 0.5);
    let mut walls = World::new();
    for _ in 0..200 {
        walls.add(Rect::from_pos_size(point(2000.0), point(64.0) + 48.0), ()).unwrap();
    }
    let eyes: Vec<DVec2> = (0..10_000).map(|_| point(600.0)).collect();
    let mut crowded = walls.clone();
    for &eye in &eyes {
        let enemy = Rect::from_pos_size(eye - 5.0, DVec2::splat(10.0));
        crowded.add(Body::new(enemy).layer(2), ()).unwrap();
    }

    let look = |world: &World| -> Vec<_> {
        let cast = |&eye| world.raycast(eye, DVec2::ZERO, QueryOptions::new().mask(1)).unwrap();
        eyes.iter().map(|eye| cast(eye).map(|hit| hit.fraction)).collect()
    };
    assert_eq!(look(&walls), look(&crowded));
    let [without, with] =
        race(ROUNDS, 1, [&mut || time(|| look(&walls)), &mut || time(|| look(&crowded))]);
    report_limit("a ray among 10,000 bodies that its mask leaves out", with / without, "×", 2.0);
}

fn report_memory(walk: &Trace) {
    let (world, usage) = measure(|| {
        let (mut world, ids) = walk.world(Tiles::Bodies);
        walk.replay(&mut world, &ids);
        world
    });
    report_limit("memory for a body", usage.held as f64 / world.len() as f64, "bytes", 200.0);

    let (side, cells) = (walk.map.side, &walk.map.cells);
    let (_world, usage) = measure(|| {
        let mut world = World::new();
        world.add_tiles(TileLayer::new(side, side, cells.clone(), [TILE; 2]), ()).unwrap();
        world
    });
    report_limit(
        "memory for a cell of a layer",
        usage.held as f64 / cells.len() as f64,
        "bytes",
        1.1,
    );
}
