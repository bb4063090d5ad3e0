//! Prints hashes over the results of all three jobs. `cargo xtask cross` runs it on other targets.

mod dice;
mod encounters;
mod hash;
mod proximity;
mod shapes;
mod tabletop;
mod world;

use crate::dice::Dice;
use crate::hash::Hash;

/// A new workload gets a hash of its own, so that the recorded ones never move.
const WORKLOADS: [fn(&mut Hash); 4] = [
    |hash| {
        world::run(&mut Dice(1), hash).expect("the world's calls are valid");
        tabletop::run(&mut Dice(2), hash).expect("the scene's calls are valid");
        proximity::run(&mut Dice(3), hash).expect("the searches are valid");
    },
    |hash| shapes::run(&mut Dice(4), hash).expect("the calls with shapes are valid"),
    |hash| proximity::sums(&mut Dice(5), hash).expect("the sums are valid"),
    |hash| encounters::run(&mut Dice(5), hash).expect("the encounters' calls are valid"),
];

/// How many hashes there are. WebAssembly has nowhere to print, so there the host calls these two.
#[unsafe(no_mangle)]
pub extern "C" fn golden_count() -> usize {
    WORKLOADS.len()
}

/// The hash of one workload.
#[unsafe(no_mangle)]
pub extern "C" fn golden_hash(workload: usize) -> u64 {
    let mut hash = Hash::default();
    WORKLOADS[workload](&mut hash);
    hash.value()
}

fn hashes() -> String {
    let hashes = (0..golden_count()).map(|workload| format!("{:016x}", golden_hash(workload)));
    hashes.collect::<Vec<_>>().join(" ")
}

fn main() {
    println!("{}", hashes());
}

#[test]
fn results_have_the_recorded_bits() {
    assert_eq!(
        hashes(),
        include_str!("../hash.txt").trim(),
        "a result or its order has changed: if you meant that, run `cargo xtask golden`"
    );
}
