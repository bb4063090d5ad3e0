//! Rays against one shape (M14).

use collide_geometry::{DVec2, Rect, Shape, raycast};
use fastrand::Rng;

use crate::{ELL, ORIGIN, RAMP, assert_near, star};

fn point_hit(shape: &Shape, start: [f64; 2], end: [f64; 2]) -> Option<[f64; 2]> {
    raycast(start, end, shape.at(ORIGIN)).unwrap().map(|hit| hit.point.to_array())
}

#[test]
fn a_ray_hits_slopes_boxes_and_the_side_of_a_capsule() {
    let hit = raycast([20.0, 0.0], [20.0, 100.0], Shape::polygon(RAMP).unwrap().at(ORIGIN));
    assert_near(hit.unwrap().unwrap().point, [20.0, 80.0]);
    let hit = raycast([-4.0, 1.0], [4.0, 1.0], Rect::new(0.0, 0.0, 0.0, 2.0)).unwrap().unwrap();
    assert_eq!((hit.fraction, hit.normal), (0.5, DVec2::NEG_X));
    assert_eq!(
        point_hit(&Shape::capsule(2.0, 9.0).unwrap(), [6.0, 4.0], [-2.0, 4.0]),
        Some([2.0, 4.0])
    );
}

#[test]
fn a_ray_misses_what_it_only_runs_along_grazes_or_ends_on() {
    let ramp = Shape::polygon(RAMP).unwrap();
    assert_eq!(point_hit(&ramp, [-10.0, 110.0], [80.0, 20.0]), None);
    assert_eq!(point_hit(&ramp, [0.0, 36.0], [99.0, 36.0]), None);
    assert_eq!(point_hit(&ramp, [20.0, 0.0], [20.0, 80.0]), None);
    assert_eq!(point_hit(&Shape::circle(2.0).unwrap(), [-5.0, 2.0], [5.0, 2.0]), None);
}

#[test]
fn a_ray_along_a_floor_hits_the_wall_that_rises_from_it() {
    assert_eq!(point_hit(&Shape::polygon(ELL).unwrap(), [16.0, 4.0], [0.0, 4.0]), Some([4.0, 4.0]));
    let stair = Shape::polyline([[0.0, 4.0], [0.0, 0.0], [4.0, 0.0], [4.0, -4.0]]).unwrap();
    assert_eq!(point_hit(&stair, [-8.0, 0.0], [8.0, 0.0]), Some([4.0, 0.0]));
    let table = Shape::polyline([[0.0, 4.0], [0.0, 0.0], [4.0, 0.0], [4.0, 4.0]]).unwrap();
    assert_eq!(point_hit(&table, [-8.0, 0.0], [8.0, 0.0]), None);
}

#[test]
fn a_ray_that_starts_inside_overlaps() {
    let hit = raycast([2.0, 2.0], [2.0, -9.0], Shape::polygon(ELL).unwrap().at(ORIGIN));
    assert!(hit.unwrap().is_some_and(|hit| hit.overlaps && hit.normal == DVec2::Y));
}

#[test]
fn no_ray_leaks_through_a_joint_of_a_closed_polyline() {
    let points = star(&mut Rng::with_seed(5), 300, [1.0, 9.0]);
    let room = Shape::polyline(points.iter().chain(&points[..1]).copied()).unwrap();
    for pos in [ORIGIN, DVec2::new(1e6 + 0.1, -1.0 / 3.0)] {
        for &point in &points {
            let hit = raycast(pos, pos + 4.0 * point, room.at(pos)).unwrap().unwrap();
            assert!((hit.fraction - 0.25).abs() < 1e-6);
        }
    }
}
