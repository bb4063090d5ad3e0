//! The walk on hills with rapier's character controller, over a tree that never changes.

use collide_benches::hills::{Hills, MAX_SLOPE, WALKER};
use collide_benches::world::TILE;
use collide_world::DVec2;
use rapier2d_f64::control::{CharacterLength, KinematicCharacterController};
use rapier2d_f64::parry::partitioning::Bvh;
use rapier2d_f64::parry::query::DefaultQueryDispatcher;
use rapier2d_f64::prelude::*;

use crate::parry::{tree, vector};

/// Rapier keeps the speed along a slope, where `walk` keeps the speed across. So an end counts as
/// the same if it is within a tenth of a pixel on level ground and in the air, and most moves are.
pub const LEAST_AGREEMENT: f64 = 0.8;
const TOLERANCE: f64 = 0.1;
/// The gap that the controller keeps.
const OFFSET: f64 = 0.01;

pub struct Rapier {
    colliders: ColliderSet,
    tree: Bvh,
}

impl Rapier {
    /// Rows of solid tiles are merged, and a polyline is one collider for each edge.
    pub fn new(trace: &Hills) -> Self {
        let points = |points: &[DVec2]| points.iter().copied().map(vector).collect::<Vec<_>>();
        let rows = trace.map.merged_rows().into_iter().map(|row| {
            ColliderBuilder::cuboid(row.w / 2.0, TILE / 2.0).translation(vector(row.center()))
        });
        let slopes = trace.slopes().map(|corners| {
            ColliderBuilder::convex_hull(&points(&corners)).expect("a slope is a triangle")
        });
        let edges = trace.polylines.iter().flat_map(|line| line.windows(2));
        let edges = edges.map(|ends| ColliderBuilder::segment(vector(ends[0]), vector(ends[1])));

        let mut colliders = ColliderSet::new();
        rows.chain(slopes).chain(edges).for_each(|collider| _ = colliders.insert(collider));
        Self {
            tree: tree(colliders.iter().map(|(_, collider)| collider.compute_aabb())),
            colliders,
        }
    }

    /// Makes every move from its recorded start, and returns how many ended as recorded.
    pub fn replay(&self, trace: &Hills) -> usize {
        let controller = KinematicCharacterController {
            up: Vector::NEG_Y,
            offset: CharacterLength::Absolute(OFFSET),
            max_slope_climb_angle: MAX_SLOPE.to_radians(),
            min_slope_slide_angle: MAX_SLOPE.to_radians(),
            // `walk` follows the ground without a snap. Doing without one only saves rapier time.
            snap_to_ground: None,
            ..KinematicCharacterController::default()
        };
        let queries = QueryPipeline {
            dispatcher: &DefaultQueryDispatcher,
            bvh: &self.tree,
            bodies: &RigidBodySet::new(),
            colliders: &self.colliders,
            filter: QueryFilter::default(),
        };
        let walker = Cuboid::new(vector(WALKER / 2.0 - OFFSET));

        let (mut positions, mut matches) = (trace.positions.clone(), 0);
        for frame in trace.steps.chunks(positions.len()) {
            for (position, step) in positions.iter_mut().zip(frame) {
                let pose = Pose::from_translation(vector(*position + WALKER / 2.0));
                let wanted = vector(step.target - *position);
                let moved = controller.move_shape(1.0, &queries, &walker, &pose, wanted, |_| {});
                let recorded = vector(step.end - *position);
                matches += usize::from(moved.translation.distance(recorded) < TOLERANCE);
                *position = step.end;
            }
        }
        matches
    }
}
