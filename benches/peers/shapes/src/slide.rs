//! The slide that a game writes around a library's shape cast.

use std::fmt::Debug;
use std::time::Duration;

use collide_benches::circles::Circles;
use collide_benches::race::time;
use collide_world::DVec2;

/// The peers keep a gap, so they may differ on a few moves.
pub const LEAST_AGREEMENT: f64 = 0.98;
/// How near an end must be to the recorded one to count as the same answer.
const TOLERANCE: f64 = 0.1;
/// The gap that keeps a circle from snagging on what it slides along.
pub const SKIN: f64 = 0.01;

/// A library that holds the polygons and the circles.
pub trait Caster {
    /// One of the ways to use it that its documentation offers.
    type Setting: Copy + Debug;

    fn settings() -> Vec<Self::Setting>;
    fn new(trace: &Circles, setting: Self::Setting) -> Self;
    /// The fraction and the normal at which a circle, less its [`SKIN`], first hits something.
    fn cast(&self, circle: usize, from: DVec2, motion: DVec2) -> Option<(f64, DVec2)>;
    fn place(&mut self, circle: usize, center: DVec2);
    fn end_frame(&mut self);
}

/// The time of every move, and the share that ended where the recorded ones did. Each commits the
/// recorded end, so that a small difference does not grow.
pub fn replay<C: Caster>(trace: &Circles, setting: C::Setting) -> (Duration, f64) {
    let (mut peer, mut centers, mut matches) = (C::new(trace, setting), trace.centers.clone(), 0);
    let time = time(|| {
        for frame in trace.steps.chunks(centers.len()) {
            for (circle, (center, step)) in centers.iter_mut().zip(frame).enumerate() {
                let end = slide(&peer, circle, *center, step.target - *center);
                matches += usize::from(end.distance(step.end) < TOLERANCE);
                *center = step.end;
                peer.place(circle, step.end);
            }
            peer.end_frame();
        }
    });
    (time, matches as f64 / trace.steps.len() as f64)
}

fn slide(peer: &impl Caster, circle: usize, mut center: DVec2, mut motion: DVec2) -> DVec2 {
    for _ in 0..3 {
        let Some((fraction, normal)) = peer.cast(circle, center, motion) else {
            return center + motion;
        };
        center += fraction * motion + SKIN * normal;
        motion = (1.0 - fraction) * motion.reject_from_normalized(normal);
        if motion.length_squared() < SKIN * SKIN {
            break;
        }
    }
    center
}
