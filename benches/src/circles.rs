//! Circles that slide among convex polygons and each other, recorded once and replayed by everyone.

use std::f64::consts::TAU;

use collide_world::{BodyOptions, DVec2, Id, Shape, World};
use fastrand::Rng;

use crate::world::{Step, count_matches};

/// The radius of a mover.
pub const RADIUS: f64 = 6.0;
/// The map is this many plots along each side, and each plot has a polygon and a circle.
const PLOTS: u32 = 100;
const PLOT: f64 = 64.0;
/// The frames that are recorded, after as many of warm-up.
const FRAMES: usize = 30;

/// A field of polygons, its circles, and their moves.
pub struct Circles {
    /// Each one's position, and its points from there.
    pub polygons: Vec<(DVec2, Vec<DVec2>)>,
    /// The circles when the recording began, in random order.
    pub centers: Vec<DVec2>,
    /// Frame by frame, one for each circle.
    pub steps: Vec<Step>,
}

fn direction(angle: f64) -> DVec2 {
    DVec2::new(libm::cos(angle), libm::sin(angle))
}

/// From 3 to 8 points on a circle whose radius is from 10 to 22 px.
fn convex_polygon(rng: &mut Rng) -> Vec<DVec2> {
    let (count, radius, turn) = (rng.u32(3..=8), 10.0 + 12.0 * rng.f64(), TAU * rng.f64());
    let angle = |point| turn + TAU * (f64::from(point) + 0.6 * rng.f64()) / f64::from(count);
    (0..count).map(angle).map(|angle| radius * direction(angle)).collect()
}

impl Circles {
    /// Records 10,000 circles at 1 to 8 px a frame, which keep their direction for 16 frames or so.
    pub fn record() -> Self {
        let rng = &mut Rng::with_seed(1);
        let corner = |plot| PLOT * DVec2::new(f64::from(plot % PLOTS), f64::from(plot / PLOTS));
        let mut centers: Vec<DVec2> = (0..PLOTS * PLOTS).map(corner).collect();
        let polygons = centers.iter().map(|&at| (at + PLOT / 2.0, convex_polygon(rng))).collect();
        rng.shuffle(&mut centers);
        let mut trace = Self { polygons, centers, steps: Vec::new() };

        let launch = |rng: &mut Rng| (1.0 + 7.0 * rng.f64()) * direction(TAU * rng.f64());
        let (mut world, ids) = trace.world();
        let mut velocities: Vec<DVec2> = ids.iter().map(|_| launch(rng)).collect();
        for frame in 0..2 * FRAMES {
            if frame == FRAMES {
                trace.centers = world.positions(ids.iter().copied()).unwrap();
                trace.steps.clear();
            }
            for (&id, velocity) in ids.iter().zip(&mut velocities) {
                let target = world.position(id).unwrap() + *velocity;
                trace.steps.push(Step { target, end: world.move_to(id, target).unwrap().position });
                if rng.u8(..16) == 0 {
                    *velocity = launch(rng);
                }
            }
        }
        trace
    }

    /// A world as it was when the recording began, and its circles.
    pub fn world(&self) -> (World, Vec<Id>) {
        let (mut world, circle) = (World::new(), Shape::circle(RADIUS).unwrap());
        let mut add = |shape: &Shape, at| world.add_shape(shape.at(at), BodyOptions::new(), ());
        for (position, points) in &self.polygons {
            add(&Shape::polygon(points.iter().copied()).unwrap(), *position).unwrap();
        }
        let ids = self.centers.iter().map(|&center| add(&circle, center).unwrap()).collect();
        (world, ids)
    }

    /// Makes every move, and returns how many ended where they did in the recording.
    pub fn replay(&self, world: &mut World, ids: &[Id]) -> usize {
        count_matches(ids, &self.steps, |id, target| world.move_to(id, target))
    }
}
