//! M1 to M12, on scenes whose answers follow from plain geometry.

use collide_geometry::{Shape, ShapeError};
use collide_world::Response::{Block, Bounce, Return, Slide};
use collide_world::{BodyOptions, DVec2, Error, TileLayer, World};

use crate::support::*;

#[test]
fn each_response_turns_the_rest_of_the_move_on_a_slope() {
    let world = world_of(&[polygon(&RAMP)], &[]);
    for (response, end) in
        [(Block, at(20, 54)), (Slide, at(15, 59)), (Bounce, at(10, 54)), (Return, at(20, 44))]
    {
        let moved = check(&world, hero(20, 28), at(20, 64), response);
        let [hit] = moved.collisions() else { panic!("{moved:?}") };
        assert_near(moved.position, end);
        assert_near(hit.normal, at(-H, -H));
        assert_near(hit.point, at(32, 68));
        assert!(hit.ends_leg && (hit.time - 0.8).abs() < 1e-12);
    }
}

#[test]
fn a_circle_slides_off_a_circle_along_the_tangent() {
    let moved = check(&world_of(&[circle(3)], &[]), circle(2).at(at(-14, -3)), at(6, -3), Slide);
    assert_near(moved.collisions()[0].point, at(-2.4, -1.8));
    assert_near(moved.position, at(-0.4, -7.8));
}

#[test]
fn nothing_tunnels_through_a_polyline_at_any_speed() {
    let world = world_of(&[polyline(&[[90, -10], [110, 10]])], &[]);
    let moved = check(&world, circle(1).at(DVec2::ZERO), at(1e9, 0), Block);
    assert_near(moved.position, at(100.0 - 2.0 * H, 0));
}

#[test]
fn a_floor_that_reaches_as_far_as_numbers_go_holds_a_small_circle() {
    let world = world_of(&[], &[rect(-5e14, 1, 1e15, 1)]);
    let moved = check(&world, circle(0.25).at(DVec2::ZERO), at(3, 9), Slide);
    assert_eq!((moved.position, moved.on_floor), (at(3, 0.75), true));
}

#[test]
fn a_circle_rolls_over_inexact_tiles_and_meets_only_their_tops() {
    let mut world = World::new();
    world.add_tiles(TileLayer::new(1, 40, vec![1; 40], [0.1, 0.1]).origin([1e6, 1e6]), ()).unwrap();
    let ball = put(&mut world, circle(0.04).at(at(1e6 + 0.1, 1e6 - 0.04)));
    for frame in 1..60 {
        let moved = world.move_to(ball, world.position(ball).unwrap() + at(0.05, 0.02)).unwrap();
        assert_near(moved.position, at(1e6 + 0.1 + 0.05 * f64::from(frame), 1e6 - 0.04));
        assert!(moved.collisions().iter().all(|hit| hit.normal == DVec2::NEG_Y));
        assert_eq!(ground(&moved), [true, false, false]);
    }
}

#[test]
fn a_corner_that_lands_on_a_seam_bounces_off_the_slope_and_not_a_buried_side() {
    let halves =
        [polygon(&[[0, 100], [32, 68], [32, 100]]), polygon(&[[32, 68], [64, 36], [64, 68]])];
    let moved =
        check(&world_of(&halves, &[rect(32, 68, 32, 32)]), hero(20, 58), at(20, 64), Bounce);
    assert_near(moved.position, at(10, 54));
    moved.collisions().iter().for_each(|hit| assert_near(hit.normal, at(-H, -H)));
}

#[test]
fn a_sharp_wedge_stops_a_circle_bit_for_bit() {
    let mut world = world_of(&[polyline(&[[0, -7], [100, 0], [0, 7]])], &[]);
    let ball = put(&mut world, circle(2).at(at(10, 1)));
    let ends = [(); 4].map(|()| world.move_to(ball, at(600, 0.5)).unwrap().position);
    assert_near(ends[0], at(100.0 - 2.0 * at(100, 7).length() / 7.0, 0));
    assert_eq!(ends, [ends[0]; 4]);
}

#[test]
fn a_mover_that_starts_inside_may_leave_but_not_go_deeper() {
    let cup = polygon(&[[-30, -30], [10, -30], [10, 30], [0, 20], [-30, 30]]);
    for world in [world_of(&[circle(10)], &[]), world_of(&[cup], &[])] {
        let out = check(&world, circle(2).at(at(9, 0)), at(30, 0), Slide);
        let [hit] = out.collisions() else { panic!("{out:?}") };
        assert_eq!((out.position, hit.overlaps, hit.normal), (at(30, 0), true, DVec2::X));
        assert_near(check(&world, circle(2).at(at(9, 0)), at(-20, 0), Slide).position, at(9, 0));
    }
}

#[test]
fn a_sensor_is_listed_once_and_only_if_the_path_enters_it() {
    let (mut world, sensor) = (world_of(&[], &[rect(70, -9, 1, 18)]), BodyOptions::new().sensor());
    let zigzag =
        put_with(&mut world, polyline(&[[20, -9], [25, 9], [30, -9]]).at(DVec2::ZERO), sensor);
    for missed in [at(50, 8), at(80, 0)] {
        put_with(&mut world, circle(3).at(missed), sensor);
    }
    let moved = check(&world, circle(5).at(DVec2::ZERO), at(100, 0), Block);
    let [passed, wall] = moved.collisions() else { panic!("{moved:?}") };
    assert_eq!((passed.other.id, passed.ends_leg, wall.touch), (zigzag, false, at(65, 0)));
}

#[test]
fn a_move_over_a_polyline_of_many_edges_is_stopped_by_the_first() {
    let points = (0..100_000).map(|place| at(10 * place, if place % 2 == 0 { -50 } else { 50 }));
    let world = world_of(&[Shape::polyline(points).unwrap()], &[]);
    let moved = check(&world, rect(-20, -1, 2, 2), at(2e6, -1), Block);
    assert_near(moved.position, at(2.9, -1));
}

#[test]
fn a_mover_must_be_convex_and_wide_enough_for_its_path() {
    let world = World::<()>::new();
    let error =
        |shape: Shape, x: f64| world.check_move(shape.at(DVec2::ZERO), at(x, 0)).unwrap_err();
    assert_eq!(error(polyline(&RAMP), 1.0), Error::Shape(ShapeError::NotConvex));
    assert!(matches!(error(circle(0), 1.0), Error::MoverTooThin { .. }));
    assert!(matches!(error(circle(1), 1e12), Error::MoverTooThin { .. }));
    assert!(matches!(error(circle(1), f64::NAN), Error::Number(_)));
}

#[test]
fn a_sharp_point_rests_against_a_far_wall_whose_seam_is_a_skin_deep() {
    let far = |[x, y]: [f64; 2]| at(x, y);
    let (tip, seam) =
        ([10000000.273516681, 9999899.904687017], [10000000.266457966, 9999899.911770416]);
    let joint = [10000000.327123098, 9999899.8512674];
    let mut world = world_of(
        &[
            Shape::polyline([tip, joint].map(far)).unwrap(),
            Shape::polyline([[9999999.740966847, 9999900.439099055], seam, tip].map(far)).unwrap(),
            Shape::polygon(
                [
                    tip,
                    [10000000.202682698, 9999899.83409986],
                    [10000000.19915334, 9999899.83764156],
                ]
                .map(far),
            )
            .unwrap(),
            Shape::polygon(
                [
                    seam,
                    [10000000.195623983, 9999899.84118326],
                    [9999999.932878422, 9999900.104847578],
                ]
                .map(far),
            )
            .unwrap(),
        ],
        &[],
    );
    let onward = Shape::polyline([[0.0, 0.0], [0.5454216750478872, -0.5435211094225844]]).unwrap();
    put(&mut world, onward.at(joint));
    let dart = Shape::polygon([
        [-0.059816652073373, 0.004687017680043647],
        [0.030689495650027113, 0.007625933172207011],
        [0.02912715642334589, -0.012312950852250657],
    ])
    .unwrap();
    let start = at(10000000.333333293, 9999899.900000041);
    let moved = check(&world, dart.at(start), at(10000000.297981402, 9999899.864641255), Slide);
    assert!(!moved.capped && !moved.collisions().is_empty(), "{moved:?}");
    assert!(moved.position.distance(start) < 1e-3);
}
