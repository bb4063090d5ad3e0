//! Races the walk and rays against `special.c`, which is written for this one game.

use collide_benches::race::{race, report_speed, time};
use collide_benches::world::{FRAMES, Step, Tiles, Trace};
use collide_world::{DVec2, QueryOptions};

const ROUNDS: usize = 21;
const RAYS: usize = 50_000;
/// It has no rules for ties, so it may differ on a few moves.
const LEAST_AGREEMENT: f64 = 0.999;

unsafe extern "C" {
    fn special_start(starts: *const DVec2, ids: *const u32);
    fn special_walk(tiles: *const u8, ids: *const u32, steps: *const Step, frames: usize) -> usize;
    fn special_rays(tiles: *const u8, rays: *const [DVec2; 2], count: usize, fractions: *mut f64);
}

pub fn report(walk: &Trace) {
    assert_eq!((walk.map.side, walk.movers.len()), (512, 10_000), "special.c has these sizes");
    race_walk(walk);
    race_rays(walk);
}

fn race_walk(walk: &Trace) {
    let moves = walk.steps.len();
    let starts: Vec<DVec2> = walk.movers.iter().map(|mover| mover.pos()).collect();
    let (tiles, ids, steps) = (walk.map.cells.as_ptr(), walk.ranks.as_ptr(), walk.steps.as_ptr());
    let mut special = || {
        // SAFETY: the lists have the sizes that the code expects, and one thread calls it.
        unsafe { special_start(starts.as_ptr(), ids) };
        time(|| {
            // SAFETY: as above.
            let matches = unsafe { special_walk(tiles, ids, steps, FRAMES) };
            assert!(matches as f64 >= LEAST_AGREEMENT * moves as f64, "{matches} moves agree");
        })
    };
    let mut ours = || {
        let (mut world, ids) = walk.world(Tiles::Layer);
        time(|| assert_eq!(walk.replay(&mut world, &ids), moves))
    };
    let [own, peer] = race(ROUNDS, moves, [&mut ours, &mut special]);
    report_speed("walk, tile layer", own, "a grid in C for this one game", peer, 0.5, 0.8);
}

fn race_rays(walk: &Trace) {
    let (world, rays) = (walk.map.world(Tiles::Layer), walk.map.rays(RAYS, 200.0));
    let ours = |fractions: &mut [f64]| {
        for (&[from, to], fraction) in rays.iter().zip(fractions) {
            let hit = world.raycast(from, to, QueryOptions::new());
            *fraction = std::hint::black_box(&hit).as_ref().unwrap().map_or(1.0, |it| it.fraction);
        }
    };
    // SAFETY: the rays start in free cells of a map with a border, and each has its fraction.
    let special = |fractions: &mut [f64]| unsafe {
        special_rays(walk.map.cells.as_ptr(), rays.as_ptr(), RAYS, fractions.as_mut_ptr());
    };

    let (mut own, mut theirs) = (vec![0.0; RAYS], vec![0.0; RAYS]);
    ours(&mut own);
    special(&mut theirs);
    assert!(own.iter().zip(&theirs).all(|(a, b)| (a - b).abs() < 1e-9), "the hits differ");
    let [own, peer] = race(
        ROUNDS,
        RAYS,
        [&mut || time(|| ours(&mut own)), &mut || time(|| special(&mut theirs))],
    );
    report_speed("rays of 200 px, tile layer", own, "a bare DDA in C", peer, 0.4, 0.67);
}
