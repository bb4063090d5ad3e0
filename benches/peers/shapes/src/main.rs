//! Races circles among polygons against Box2D and parry, and `walk` against rapier.

mod box2d;
mod parry;
mod rapier;
mod slide;

use collide_benches::circles::Circles;
use collide_benches::hills::Hills;
use collide_benches::race::{race, report_speed, time};

use crate::box2d::Box2d;
use crate::parry::Parry;
use crate::rapier::Rapier;
use crate::slide::Caster;

const ROUNDS: usize = 7;

fn main() {
    race_circles(&Circles::record());
    race_walk(&Hills::record());
}

fn race_circles(trace: &Circles) {
    let moves = trace.steps.len();
    let box2d = fastest_setting::<Box2d>(trace, "Box2D");
    let parry = fastest_setting::<Parry>(trace, "parry");
    let mut ours = || {
        let (mut world, ids) = trace.world();
        time(|| assert_eq!(trace.replay(&mut world, &ids), moves))
    };
    let [own, box2d, parry] = race(
        ROUNDS,
        moves,
        [&mut ours, &mut || slide::replay::<Box2d>(trace, box2d).0, &mut || {
            slide::replay::<Parry>(trace, parry).0
        }],
    );
    report_speed("circles among polygons", own, "Box2D 3", box2d, 1.5, 3.0);
    report_speed("circles among polygons", own, "parry2d-f64", parry, 1.5, 3.0);
}

/// Tries each of a peer's settings, and checks its answers.
fn fastest_setting<C: Caster>(trace: &Circles, name: &str) -> C::Setting {
    let trials = C::settings().into_iter().map(|s| (slide::replay::<C>(trace, s), s));
    let ((_, agreement), setting) = trials.min_by_key(|((time, _), _)| *time).unwrap();
    eprintln!("circles: {name} agrees on {:.2}% of the moves, with {setting:?}", 100.0 * agreement);
    assert!(agreement >= slide::LEAST_AGREEMENT);
    setting
}

fn race_walk(trace: &Hills) {
    let moves = trace.steps.len();
    let peer = Rapier::new(trace);
    let agreement = peer.replay(trace) as f64 / moves as f64;
    eprintln!("walk on hills: rapier agrees on {:.2}% of the moves", 100.0 * agreement);
    assert!(agreement >= rapier::LEAST_AGREEMENT);
    let mut ours = || {
        let (mut world, ids) = trace.world();
        time(|| assert_eq!(trace.replay(&mut world, &ids), moves))
    };
    let [own, theirs] = race(ROUNDS, moves, [&mut ours, &mut || time(|| peer.replay(trace))]);
    report_speed("`walk` on hills", own, "rapier2d-f64", theirs, 4.0, 8.0);
}
