//! The workload of `query_rect`: boxes that lie about at random, and areas to search among them.

use collide_world::{DVec2, Id, Rect, World};
use fastrand::Rng;

const COUNT: usize = 10_000;
/// The side of the square that the boxes lie in.
const EXTENT: f64 = 4000.0;
/// The sides of the boxes are within 12 px of this.
const MEAN_SIDE: f64 = 20.0;

/// 10,000 boxes with sides from 8 to 32 px.
pub struct Scatter {
    /// In the order of adding, which says nothing of where they are.
    pub boxes: Vec<Rect>,
}

impl Default for Scatter {
    fn default() -> Self {
        Self::new()
    }
}

impl Scatter {
    /// The same boxes each time.
    pub fn new() -> Self {
        let rng = &mut Rng::with_seed(1);
        let boxes = (0..COUNT)
            .map(|_| Rect::from_pos_size(point(rng, EXTENT), MEAN_SIDE - 12.0 + point(rng, 24.0)));
        Self { boxes: boxes.collect() }
    }

    /// A world of the boxes, and their ids.
    pub fn world(&self) -> (World, Vec<Id>) {
        let mut world = World::new();
        let ids = self.boxes.iter().map(|&rect| world.add(rect, ()).unwrap()).collect();
        (world, ids)
    }

    /// Squares that overlap `hits` boxes on average.
    pub fn areas(&self, count: usize, hits: usize) -> Vec<Rect> {
        let rng = &mut Rng::with_seed(2);
        let side = EXTENT * (hits as f64 / self.boxes.len() as f64).sqrt() - MEAN_SIDE;
        (0..count).map(|_| Rect::from_pos_size(point(rng, EXTENT - side), [side; 2])).collect()
    }
}

fn point(rng: &mut Rng, side: f64) -> DVec2 {
    side * DVec2::new(rng.f64(), rng.f64())
}
