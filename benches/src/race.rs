//! Times contestants side by side, and prints the rows that `cargo xtask peers` gathers.

use std::time::{Duration, Instant};

/// How long `work` takes. Its result is kept from the optimiser, and dropped after the clock stops.
pub fn time<R>(work: impl FnOnce() -> R) -> Duration {
    let began = Instant::now();
    let _result = std::hint::black_box(work());
    began.elapsed()
}

/// Runs the contestants in turn, `rounds` times over, so that noise falls on all alike.
///
/// Each one sets itself up and returns the [`time`] of its work. The result is each one's median,
/// in nanoseconds for one of the `items`.
pub fn race<const N: usize>(
    rounds: usize,
    items: usize,
    mut contestants: [&mut dyn FnMut() -> Duration; N],
) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (contestant, times) in contestants.iter_mut().zip(&mut times) {
            times.push(contestant());
        }
    }
    times.map(|mut times| {
        times.sort();
        times[rounds / 2].as_secs_f64() * 1e9 / items as f64
    })
}

/// Prints a row that holds when `peer_ns / our_ns` is at least `must`.
pub fn report_speed(workload: &str, our_ns: f64, peer: &str, peer_ns: f64, must: f64, aim: f64) {
    println!("speed\t{workload}\t{our_ns}\t{peer}\t{peer_ns}\t{must}\t{aim}");
}

/// Prints a row that has no bound, and only shows how collide compares.
pub fn report_comparison(workload: &str, our_ns: f64, peer: &str, peer_ns: f64) {
    println!("speed\t{workload}\t{our_ns}\t{peer}\t{peer_ns}");
}

/// Prints a row that holds when `value` is at most `limit`. The unit is `×` or `bytes`.
pub fn report_limit(case: &str, value: f64, unit: &str, limit: f64) {
    println!("limit\t{case}\t{value}\t{unit}\t{limit}");
}
