//! Races the swept world against parry, Box2D and special-purpose code. With the argument `trace`,
//! it writes the walk for peers.py.

mod box2d;
mod growth;
mod parry;
mod special;

use std::io::Write;

use collide_benches::heap::Counting;
use collide_benches::race::{race, report_speed, time};
use collide_benches::world::{FRAMES, Tiles, Trace, Workload};

use crate::parry::{Parry, Settings};

#[global_allocator]
static HEAP: Counting = Counting;

const ROUNDS: usize = 15;
/// Parry keeps a gap and has no rules for ties, so it may differ on a few moves.
const LEAST_AGREEMENT: f64 = 0.99;

fn main() -> std::io::Result<()> {
    let walk = Trace::new(Workload::Walk);
    if std::env::args().nth(1).is_some_and(|argument| argument == "trace") {
        return write_trace(&walk);
    }
    contest("walk", &walk, [(4.0, 7.0), (6.0, 12.0)]);
    let bullets = Trace::new(Workload::Bullets);
    contest("bullets", &bullets, [(6.0, 11.0), (10.0, 20.0)]);
    special::report(&walk);
    box2d::report();
    growth::report(&walk, &bullets);
    Ok(())
}

/// `goals` are "must" and "aim", with the tiles as bodies and as a layer.
fn contest(name: &str, trace: &Trace, goals: [(f64, f64); 2]) {
    let moves = trace.steps.len();
    let parry = |settings, frames| {
        let mut parry = Parry::new(trace, settings);
        time(|| parry.replay(trace, frames))
    };
    // The best few of a short trial get a whole one, since a tree can decay.
    let mut finalists: Vec<Settings> = Settings::all().collect();
    finalists.sort_by_cached_key(|&settings| parry(settings, FRAMES / 10));
    let settings = *finalists[..4].iter().min_by_key(|&&settings| parry(settings, FRAMES)).unwrap();
    let agreement = Parry::new(trace, settings).replay(trace, FRAMES) as f64 / moves as f64;
    eprintln!("{name}: parry agrees on {:.2}% of the moves, with {settings:?}", 100.0 * agreement);
    assert!(agreement >= LEAST_AGREEMENT);

    let ours = |tiles| {
        let (mut world, ids) = trace.world(tiles);
        time(|| assert_eq!(trace.replay(&mut world, &ids), moves))
    };
    let [bodies, layer, peer] = race(
        ROUNDS,
        moves,
        [&mut || ours(Tiles::Bodies), &mut || ours(Tiles::Layer), &mut || parry(settings, FRAMES)],
    );
    let rows = [("tiles as bodies", bodies), ("tile layer", layer)];
    for ((tiles, own), (must, aim)) in rows.into_iter().zip(goals) {
        report_speed(&format!("{name}, {tiles}"), own, "parry2d-f64", peer, must, aim);
    }
}

/// Rows of four doubles: the counts, the tiles, the movers, and each move's target and end.
fn write_trace(trace: &Trace) -> std::io::Result<()> {
    let counts = [trace.map.tiles(1).count() as f64, trace.movers.len() as f64, 0.0, 0.0];
    let rects = trace.map.tiles(1).chain(trace.movers.clone()).map(|r| [r.x, r.y, r.w, r.h]);
    let steps = trace.steps.iter().map(|s| [s.target.x, s.target.y, s.end.x, s.end.y]);
    let numbers = [counts].into_iter().chain(rects).chain(steps).flatten();
    std::io::stdout().write_all(&numbers.flat_map(f64::to_ne_bytes).collect::<Vec<u8>>())
}
