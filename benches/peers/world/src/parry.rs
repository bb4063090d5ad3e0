//! The same moves with parry: a `Bvh` over merged rows of tiles and the movers, and `cast_shapes`.

use collide_benches::world::Trace;
use collide_world::{Rect, Response};
use parry2d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhNode, BvhWorkspace};
use parry2d_f64::query::{Ray, RayCast, ShapeCastHit, ShapeCastOptions, cast_shapes};
use parry2d_f64::shape::Cuboid;

/// The gap that keeps a mover from snagging on what it slides along.
const SKIN: f64 = 0.001;
/// How near an end must be to the recorded one to count as the same answer.
const TOLERANCE: f64 = 0.1;

/// The ways to use the tree that its documentation offers. The fastest is found by trial.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    /// The movers have a tree of their own.
    two_trees: bool,
    /// Search best first along the ray, and not through all that meets the path's bounds.
    best_first: bool,
    /// Reinsert a leaf that has moved, and not enlarge its ancestors until the frame's refit.
    reinsert: bool,
    /// How far a mover may go before its leaf is updated.
    margin: f64,
}

impl Settings {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..16).map(|bits| Self {
            two_trees: bits & 1 != 0,
            best_first: bits & 2 != 0,
            reinsert: bits & 4 != 0,
            margin: if bits & 8 != 0 { 12.0 } else { 0.0 },
        })
    }
}

pub struct Parry {
    settings: Settings,
    /// The movers, and then the rows of tiles.
    boxes: Vec<Aabb>,
    /// The first holds the movers.
    trees: Vec<Bvh>,
    workspace: BvhWorkspace,
}

fn aabb(rect: Rect) -> Aabb {
    Aabb::new(rect.pos().to_array().into(), rect.end().to_array().into())
}

impl Parry {
    pub fn new(trace: &Trace, settings: Settings) -> Self {
        let mut boxes = Vec::new();
        trace.add_movers(|mover| boxes.push(aabb(mover)));
        boxes.extend(trace.map.merged_rows().into_iter().map(aabb));
        let split = if settings.two_trees { trace.movers.len() } else { boxes.len() };
        let parts = [0..split, split..boxes.len()].into_iter().filter(|part| !part.is_empty());
        let build = |part: std::ops::Range<usize>| {
            Bvh::from_iter(BvhBuildStrategy::Binned, part.map(|leaf| (leaf, boxes[leaf])))
        };
        let trees = parts.map(build).collect();
        Self { settings, boxes, trees, workspace: BvhWorkspace::default() }
    }

    /// Makes the moves of some frames, and returns how many ended where the recorded ones did.
    /// Each commits the recorded end, so that a small difference does not grow.
    pub fn replay(&mut self, trace: &Trace, frames: usize) -> usize {
        let mut matches = 0;
        for frame in trace.steps.chunks(trace.movers.len()).take(frames) {
            for ((&mover, step), rect) in trace.ranks.iter().zip(frame).zip(&trace.movers) {
                let end = self.sweep(mover, step.target.to_array().into(), trace.response);
                matches += usize::from(end.distance(step.end.to_array().into()) < TOLERANCE);
                self.place(mover, aabb(Rect::from_pos_size(step.end, rect.size())));
            }
            self.trees[0].refit(&mut self.workspace);
            self.trees[0].optimize_incremental(&mut self.workspace);
        }
        matches
    }

    fn place(&mut self, mover: u32, now: Aabb) {
        let (tree, margin) = (&mut self.trees[0], self.settings.margin);
        self.boxes[mover as usize] = now;
        if self.settings.reinsert {
            tree.reinsert_or_update_with_change_detection(now, mover, margin);
        } else {
            tree.insert_with_change_detection(now, mover, margin);
        }
    }

    fn sweep(&self, mover: u32, target: Vector, response: Response) -> Vector {
        let start = self.boxes[mover as usize];
        let shape = Cuboid::new(start.half_extents() - SKIN);
        let (mut center, mut motion) = (start.center(), target - start.mins);
        for _ in 0..3 {
            let Some(hit) = self.cast(mover, &shape, center, motion) else {
                center += motion;
                break;
            };
            center += hit.time_of_impact * motion + SKIN * hit.normal1;
            motion = (1.0 - hit.time_of_impact) * motion.reject_from_normalized(hit.normal1);
            if response == Response::Block || motion.length_squared() < SKIN * SKIN {
                break;
            }
        }
        center - start.half_extents()
    }

    fn cast(
        &self,
        mover: u32,
        shape: &Cuboid,
        from: Vector,
        motion: Vector,
    ) -> Option<ShapeCastHit> {
        let (pose, ray) = (Pose::from_translation(from), Ray::new(from, motion));
        let start = Aabb::from_half_extents(from, shape.half_extents);
        let path = start.merged(&start.translated(motion));
        let against = |leaf: u32, limit: f64| {
            let other = &self.boxes[leaf as usize];
            if leaf == mover || !other.intersects(&path) {
                return None;
            }
            let (place, cuboid) =
                (Pose::from_translation(other.center()), Cuboid::new(other.half_extents()));
            let options = ShapeCastOptions::with_max_time_of_impact(limit);
            cast_shapes(&place, Vector::ZERO, &cuboid, &pose, motion, shape, options).unwrap()
        };
        let reach = |node: &BvhNode, limit: f64| {
            let grown = node.aabb().add_half_extents(shape.half_extents);
            grown.cast_local_ray(&ray, limit, true).unwrap_or(f64::MAX)
        };

        let mut first: Option<ShapeCastHit> = None;
        let limit = |first: Option<ShapeCastHit>| first.map_or(1.0, |hit| hit.time_of_impact);
        for tree in self.trees.iter().rev() {
            if self.settings.best_first {
                first = tree.find_best(limit(first), reach, against).map(|best| best.1).or(first);
            } else {
                for leaf in tree.intersect_aabb(&path) {
                    first = against(leaf, limit(first)).or(first);
                }
            }
        }
        first
    }
}
