//! The circles in parry: a `Bvh` for the polygons and one for the circles, and `cast_shapes`.

use collide_benches::circles::{Circles, RADIUS};
use collide_world::DVec2;
use parry2d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry2d_f64::math::{Pose, Vector};
use parry2d_f64::partitioning::{Bvh, BvhBuildStrategy, BvhWorkspace};
use parry2d_f64::query::{ShapeCastOptions, cast_shapes};
use parry2d_f64::shape::{Ball, ConvexPolygon, Shape};

use crate::slide::{Caster, SKIN};

#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// Reinsert a leaf that has moved, and not enlarge its ancestors until the frame's refit.
    reinsert: bool,
    /// How far a circle may go before its leaf is updated.
    margin: f64,
}

pub struct Parry {
    setting: Setting,
    polygons: Vec<(Pose, ConvexPolygon)>,
    polygon_tree: Bvh,
    centers: Vec<Vector>,
    circle_tree: Bvh,
    workspace: BvhWorkspace,
}

pub fn vector(v: DVec2) -> Vector {
    v.to_array().into()
}

pub fn tree(boxes: impl Iterator<Item = Aabb>) -> Bvh {
    Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate())
}

fn around(center: Vector) -> Aabb {
    Aabb::from_half_extents(center, Vector::splat(RADIUS))
}

impl Caster for Parry {
    type Setting = Setting;

    fn settings() -> Vec<Setting> {
        let with_margin = |margin| [false, true].map(|reinsert| Setting { reinsert, margin });
        [0.0, 12.0].into_iter().flat_map(with_margin).collect()
    }

    fn new(trace: &Circles, setting: Setting) -> Self {
        let polygons = trace.polygons.iter().map(|(center, points)| {
            let points: Vec<_> = points.iter().copied().map(vector).collect();
            let polygon = ConvexPolygon::from_convex_hull(&points).unwrap();
            (Pose::from_translation(vector(*center)), polygon)
        });
        let polygons: Vec<_> = polygons.collect();
        let centers: Vec<_> = trace.centers.iter().copied().map(vector).collect();
        Self {
            setting,
            polygon_tree: tree(polygons.iter().map(|(pose, polygon)| polygon.aabb(pose))),
            polygons,
            circle_tree: tree(centers.iter().copied().map(around)),
            centers,
            workspace: BvhWorkspace::default(),
        }
    }

    fn cast(&self, circle: usize, from: DVec2, motion: DVec2) -> Option<(f64, DVec2)> {
        let (from, motion) = (vector(from), vector(motion));
        let (pose, mover) = (Pose::from_translation(from), Ball::new(RADIUS - SKIN));
        let path = around(from).merged(&around(from + motion));

        let mut first: Option<(f64, DVec2)> = None;
        let mut try_obstacle = |place: &Pose, shape: &dyn Shape| {
            let options = ShapeCastOptions::with_max_time_of_impact(first.map_or(1.0, |hit| hit.0));
            let hit = cast_shapes(place, Vector::ZERO, shape, &pose, motion, &mover, options);
            if let Some(hit) = hit.unwrap() {
                first = Some((hit.time_of_impact, hit.normal1.to_array().into()));
            }
        };
        for leaf in self.polygon_tree.intersect_aabb(&path) {
            let (place, polygon) = &self.polygons[leaf as usize];
            try_obstacle(place, polygon);
        }
        for other in self.circle_tree.intersect_aabb(&path).filter(|&leaf| leaf != circle as u32) {
            try_obstacle(&Pose::from_translation(self.centers[other as usize]), &Ball::new(RADIUS));
        }
        first
    }

    fn place(&mut self, circle: usize, center: DVec2) {
        let Setting { reinsert, margin } = self.setting;
        let (tree, now, leaf) = (&mut self.circle_tree, around(vector(center)), circle as u32);
        self.centers[circle] = vector(center);
        if reinsert {
            tree.reinsert_or_update_with_change_detection(now, leaf, margin);
        } else {
            tree.insert_with_change_detection(now, leaf, margin);
        }
    }

    fn end_frame(&mut self) {
        self.circle_tree.refit(&mut self.workspace);
        self.circle_tree.optimize_incremental(&mut self.workspace);
    }
}
