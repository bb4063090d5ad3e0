//! Shapes and the functions of two shapes, against plain geometry.

mod pairs;
mod rays;
mod shapes;

use collide_geometry::{DVec2, Shape};
use fastrand::Rng;

const RAMP: [[f64; 2]; 3] = [[0.0, 100.0], [64.0, 36.0], [64.0, 100.0]];
const ELL: [[f64; 2]; 6] = [[0., 0.], [10., 0.], [10., 4.], [4., 4.], [4., 10.], [0., 10.]];
const ORIGIN: DVec2 = DVec2::ZERO;

#[track_caller]
fn assert_near(found: DVec2, expected: impl Into<DVec2>) {
    let expected = expected.into();
    assert!(found.abs_diff_eq(expected, 1e-9), "{found} is not {expected}");
}

fn any_point(rng: &mut Rng, reach: f64) -> DVec2 {
    DVec2::new(rng.f64() - 0.5, rng.f64() - 0.5) * 2.0 * reach
}

/// Points in order round the origin, at distances from `least` to `most`.
fn star(rng: &mut Rng, count: u32, [least, most]: [f64; 2]) -> Vec<DVec2> {
    let phase = rng.f64();
    let point = |place| {
        let turn = phase + (f64::from(place) + 0.4 * rng.f64()) / f64::from(count);
        DVec2::from_angle(turn * std::f64::consts::TAU) * (least + (most - least) * rng.f64())
    };
    (0..count).map(point).collect()
}

fn any_convex(rng: &mut Rng) -> Shape {
    let (count, radius) = (rng.choice([3, 4, 7, 50]).unwrap(), 0.5 + rng.f64());
    match rng.u8(..4) {
        0 => Shape::circle(radius),
        1 => Shape::capsule(2.0 * radius, 0.5 + 3.0 * rng.f64()),
        _ => Shape::polygon(star(rng, count, [radius; 2])),
    }
    .unwrap()
}
