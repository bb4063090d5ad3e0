//! Making shapes, and how a point lies to one.

use collide_geometry::{DVec2, Shape, ShapeError};
use fastrand::Rng;

use crate::{ELL, ORIGIN, RAMP, any_point, star};

#[test]
fn a_bad_shape_is_refused_with_the_cause() {
    let bow_tie = [[0.0, 0.0], [4.0, 4.0], [4.0, 0.0], [0.0, 4.0]];
    for (shape, words) in [
        (Shape::circle(-1.0), "radius is -1"),
        (Shape::capsule(1.0, f64::INFINITY), "h is inf"),
        (Shape::polygon([[0.0, 0.0], [1.0, f64::NAN], [1.0, 0.0]]), "points[1].y is NaN"),
        (Shape::polygon([[0.0, 0.0], [1.0, 1.0], [0.0, 0.0]]), "at least 3 different points"),
        (Shape::polygon([[0.0, 0.0], [1.0, 1.0], [3.0, 3.0]]), "no area"),
        (Shape::polygon(bow_tie), "crosses itself"),
        (Shape::polyline([[2.0, 2.0]; 3]), "at least 2 different points, but has 1"),
    ] {
        let message = shape.unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
    assert!(matches!(Shape::polygon([[0.0; 2]; 0]), Err(ShapeError::TooFewPoints { .. })));
}

#[test]
fn repeated_and_straight_points_change_nothing_but_are_kept() {
    let points = [[0., 0.], [0., 0.], [0., 3.], [2., 3.], [4., 3.], [4., 0.], [0., 0.]];
    let shape = Shape::polygon(points).unwrap();
    assert_eq!(shape.at(ORIGIN).least_width(), Some(3.0));
    assert_eq!(shape.points(), points.map(DVec2::from));
}

#[test]
fn only_a_convex_shape_has_a_least_width() {
    let width = |shape: Result<Shape, _>| shape.unwrap().at(ORIGIN).least_width();
    assert_eq!(width(Shape::capsule(3.0, 8.0)), Some(3.0));
    assert!((width(Shape::polygon([[0., 0.], [4., 0.], [0., 3.]])).unwrap() - 2.4).abs() < 1e-12);
    assert_eq!((width(Shape::polygon(ELL)), width(Shape::polyline(RAMP))), (None, None));
}

#[test]
fn of_two_polygons_that_share_an_edge_just_one_holds_a_point_on_it() {
    let halves = [[[0., 0.], [1., 0.], [1., 0.7]], [[0., 0.], [1., 0.7], [0., 0.7]]];
    let halves = halves.map(|points| Shape::polygon(points).unwrap());
    for step in 0..100 {
        let point = DVec2::new(1.0, 0.7) * f64::from(step) / 100.0;
        assert_eq!(halves.iter().filter(|half| half.at(ORIGIN).contains(point)).count(), 1);
    }
}

#[test]
fn an_indexed_polygon_answers_as_a_loop_over_its_edges_does() {
    let rng = &mut Rng::with_seed(1);
    let points = star(rng, 500, [1.0, 9.0]);
    let edges = || points.iter().zip(points.iter().cycle().skip(1));
    let shape = Shape::polygon(points.iter().rev().copied()).unwrap();
    for _ in 0..500 {
        let point = any_point(rng, 10.0);
        let winding: f64 = edges().map(|(a, b)| (a - point).angle_to(b - point)).sum();
        let to_edge = |(a, b): (&DVec2, &DVec2)| {
            let along = ((point - a).dot(b - a) / a.distance_squared(*b)).clamp(0.0, 1.0);
            point.distance(a.lerp(*b, along))
        };
        let is_inside = winding.abs() > 1.0;
        let distance = if is_inside { 0.0 } else { edges().map(to_edge).fold(99.0, f64::min) };
        assert_eq!(shape.at(ORIGIN).contains(point), is_inside);
        assert!((shape.at(ORIGIN).distance_to(point) - distance).abs() < 1e-12);
    }
}
