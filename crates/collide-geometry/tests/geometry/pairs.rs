//! Overlaps, contacts, casts, sectors and ways out.

use collide_geometry::narrow::{nearest_clear, overlaps_sector};
use collide_geometry::{DVec2, Placed, Rect, Shape, ShapeError, ShapeKind};
use collide_geometry::{cast, contact, overlaps};
use fastrand::Rng;

use crate::{ELL, ORIGIN, RAMP, any_convex, any_point, assert_near, star};

/// How far a convex shape reaches in a direction.
fn reach(placed: Placed<'_>, direction: DVec2) -> f64 {
    let shape = placed.shape().unwrap();
    let points = match shape.kind() {
        ShapeKind::Polygon => shape.points().to_vec(),
        _ => shape.bounds().grown(-shape.radius()).corners().to_vec(),
    };
    let heights = points.iter().map(|point| direction.dot(placed.pos() + point));
    heights.fold(f64::MIN, f64::max) + shape.radius()
}

#[test]
fn a_contact_is_the_widest_gap_in_any_direction() {
    let rng = &mut Rng::with_seed(2);
    for _ in 0..500 {
        let shapes = [any_convex(rng), any_convex(rng)];
        let [a, b] = shapes.each_ref().map(|shape| shape.at(any_point(rng, 2.0)));
        let found = contact(a, b).unwrap();
        let gap = |normal: DVec2| -reach(a, -normal) - reach(b, normal);
        assert!((gap(found.normal) - found.distance).abs() < 1e-9);
        assert!(
            (0..63)
                .all(|step| gap(DVec2::from_angle(f64::from(step) / 10.0)) < found.distance + 1e-9)
        );
        assert!(b.distance_to(found.point) < 1e-9);
        assert!(a.distance_to(found.point + found.normal * found.distance) < 1e-9);
        assert_eq!(overlaps(a, b), found.distance < 0.0);
    }
}

#[test]
fn flat_sides_touch_in_the_middle_of_what_they_share() {
    let found = contact(Rect::new(6.0, -5.0, 10.0, 3.0), Rect::new(0.0, 0.0, 10.0, 10.0)).unwrap();
    assert_eq!((found.distance, found.normal, found.point), (2.0, DVec2::NEG_Y, [8.0, 0.0].into()));
}

#[test]
fn a_contact_needs_convex_shapes_and_valid_numbers() {
    let (ell, square) = (Shape::polygon(ELL).unwrap(), Rect::new(0.0, 0.0, 1.0, 1.0));
    assert_eq!(contact(square, ell.at(ORIGIN)), Err(ShapeError::NotConvex));
    assert!(matches!(contact(Rect { w: -1.0, ..square }, square), Err(ShapeError::Number(_))));
}

#[test]
fn touching_is_not_overlapping() {
    let ramp = Shape::polygon(RAMP).unwrap();
    assert!(!overlaps(Rect::new(20.1, 53.9, 12.0, 14.0), ramp.at(ORIGIN)));
    assert!(overlaps(Rect::new(20.1, 53.900_001, 12.0, 14.0), ramp.at(ORIGIN)));
}

#[test]
fn concave_polygons_overlap_even_where_no_edges_cross() {
    let ell = Shape::polygon(ELL).unwrap();
    let with = |other: Placed<'_>| {
        assert_eq!(overlaps(ell.at(ORIGIN), other), overlaps(other, ell.at(ORIGIN)));
        overlaps(ell.at(ORIGIN), other)
    };
    let line = Shape::polyline([[1.0, 1.0], [2.0, 3.0]]).unwrap();
    assert!(with(ell.at(ORIGIN)) && with(line.at(ORIGIN)) && with(ell.at([6.0, 0.0])));
    assert!(
        with(Rect::new(1.0, 1.0, 1.0, 1.0).into()) && with(Rect::new(-9., -9., 30., 30.).into())
    );
    assert!(!with(ell.at([4.0, 4.0])) && !with(Rect::new(4.0, 4.0, 6.0, 6.0).into()));
}

#[test]
fn a_cast_stops_where_the_overlap_begins() {
    let (rng, mut hits) = (&mut Rng::with_seed(3), 0);
    for _ in 0..300 {
        let (shape, points) = (any_convex(rng), star(rng, 40, [1.0, 3.0]));
        let obstacles = [any_convex(rng), Shape::polygon(points).unwrap()];
        let obstacle = obstacles[rng.usize(..2)].at(ORIGIN);
        let (start, motion) = (any_point(rng, 6.0), any_point(rng, 12.0));
        let overlaps_at = |fraction: f64| overlaps(shape.at(start + motion * fraction), obstacle);
        let hit = cast(shape.at(start), motion, obstacle).unwrap();
        assert_eq!(hit.is_some_and(|hit| hit.overlaps), overlaps_at(0.0));
        let end = hit.map_or(1.0, |hit| hit.fraction);
        if !overlaps_at(0.0) {
            assert!((0..=20).all(|step| !overlaps_at(end * f64::from(step) / 20.0)));
            assert!(hit.is_none() || overlaps_at(end + 1e-5));
            hits += usize::from(hit.is_some());
        }
    }
    assert!(hits > 30);
}

#[test]
fn a_sector_takes_what_is_in_it_and_not_what_touches_its_edges() {
    let quarter = Some([DVec2::X, DVec2::Y]);
    let rest = Some([DVec2::Y, DVec2::X]);
    let takes = |edges, [x, y, w, h]: [f64; 4]| {
        overlaps_sector(Rect::new(x, y, w, h).into(), ORIGIN, 5.0, edges)
    };
    assert!(takes(quarter, [2.0, 0.0, 1.0, 1.0]) && !takes(rest, [2.0, 0.0, 1.0, 1.0]));
    assert!(!takes(quarter, [2.0, -1.0, 1.0, 1.0]) && takes(rest, [2.0, -1.0, 1.0, 1.0]));
    assert!(takes(quarter, [-9.0, 4.0, 9.5, 1.0]) && takes(quarter, [-9.0, -9.0, 20.0, 20.0]));
    assert!(!takes(None, [3.0, 4.0, 1.0, 1.0]) && takes(None, [3.0, 3.9, 1.0, 1.0]));
}

#[test]
fn no_clear_position_is_nearer_than_the_one_that_is_found() {
    let rng = &mut Rng::with_seed(4);
    for _ in 0..60 {
        let concave = Shape::polygon(star(rng, 9, [1.0, 4.0])).unwrap();
        let shapes = [any_convex(rng), any_convex(rng), any_convex(rng), concave];
        let obstacles = shapes.each_ref().map(|shape| shape.at(any_point(rng, 3.0)));
        let mover = any_convex(rng);
        let is_clear = |at: DVec2| obstacles.iter().all(|&other| !overlaps(mover.at(at), other));
        let found = nearest_clear(mover.at(ORIGIN), &obstacles, DVec2::splat(50.0)).unwrap();
        assert!(is_clear(found));
        for _ in 0..100 {
            let nearer =
                DVec2::from_angle(7.0 * rng.f64()) * found.length() * (0.999 - rng.f64().powi(3));
            assert!(found == ORIGIN || !is_clear(nearer), "{nearer} is nearer than {found}");
        }
    }
}

#[test]
fn the_way_out_of_a_ramp_is_along_its_normal_and_within_reach() {
    let (ramp, hero) = (Shape::polygon(RAMP).unwrap(), Rect::new(20.0, 58.0, 12.0, 14.0));
    let out = |reach| nearest_clear(hero.into(), &[ramp.at(ORIGIN)], DVec2::splat(reach));
    assert_near(out(14.0).unwrap(), [18.0, 56.0]);
    assert_eq!(out(1.0), None);
}
