//! W1 to W8, on scenes whose answers follow from plain geometry.

use collide_geometry::Shape;
use collide_world::{
    BodyOptions, DVec2, EventKind, Id, Moved, Rect, Response, WalkOptions, World, WorldOptions,
};

use crate::support::*;

const FLOOR: Rect = Rect::new(-500.0, 100.0, 1000.0, 50.0);
const HILL: [[i32; 2]; 4] = [[-500, 100], [0, 100], [64, 36], [160, 36]];
const PLAIN: WalkOptions = WalkOptions::new();

fn walk(world: &mut World, id: Id, step: DVec2, options: WalkOptions) -> Moved {
    world.walk(id, world.position(id).unwrap() + step, options).unwrap()
}

fn walk_once(mut world: World, mover: Rect, step: DVec2, options: WalkOptions) -> Moved {
    let id = put(&mut world, mover);
    walk(&mut world, id, step, options)
}

#[test]
fn the_run_is_the_same_uphill_and_downhill_and_the_mover_never_leaves_the_ground() {
    let solid = polygon(&[&HILL[..], &[[160, 150], [-500, 150]]].concat());
    let pieces = world_of(&[polygon(&RAMP)], &[FLOOR, rect(64, 36, 96, 64)]);
    for mut world in [pieces, world_of(&[polyline(&HILL)], &[]), world_of(&[solid], &[])] {
        let (id, mut x) = (put(&mut world, hero(-30, 100)), -30.0_f64);
        for run in [[2.0; 55].as_slice(), &[-5.0; 22], &[130.0, -90.0, 0.0]].concat() {
            x += run;
            let moved = walk(&mut world, id, at(run, 0.5), PLAIN);
            assert_near(moved.position, at(x, (88.0 - x).clamp(36.0, 100.0) - 14.0));
            assert_eq!(ground(&moved), [true, false, false]);
        }
    }
}

#[test]
fn a_circle_goes_round_a_crest() {
    let mut world = world_of(&[polyline(&[[-50, 50], [0, 0], [50, 50]])], &[]);
    let ball = put(&mut world, circle(5).at(at(-10, 10.0 - 5.0 / H)));
    for x in (-9..=10).map(f64::from) {
        let y = if x.abs() < 5.0 * H { -(25.0 - x * x).sqrt() } else { x.abs() - 5.0 / H };
        assert_near(walk(&mut world, ball, at(1, 0.5), PLAIN).position, at(x, y));
    }
}

#[test]
fn max_slope_decides_between_floor_and_wall() {
    let up_the_hill = |max_slope| {
        walk_once(
            world_of(&[polyline(&HILL)], &[]),
            hero(-14, 100),
            at(6, 0.5),
            PLAIN.max_slope(max_slope),
        )
    };
    assert_near(up_the_hill(45.0).position, at(-8, 82));
    assert_near(up_the_hill(44.9).position, at(-12, 86));
    assert!(up_the_hill(44.9).on_wall);
}

#[test]
fn an_upright_wall_is_no_floor_whatever_the_max_slope() {
    let world = world_of(&[], &[FLOOR, rect(20, 0, 9, 100)]);
    let moved = walk_once(world, hero(0, 100), at(30, 0.5), PLAIN.max_slope(89.9999));
    assert_eq!((moved.position, ground(&moved)), (at(8, 86), [true, false, true]));
}

#[test]
fn step_and_snap_are_the_heights_that_are_walked_up_and_down() {
    let kerb = || world_of(&[], &[FLOOR, rect(20, 96, 50, 4)]);
    for (height, top, foot) in [(3.9, at(8, 86), at(73, 82)), (4.0, at(11, 82), at(73, 86))] {
        assert_near(walk_once(kerb(), hero(6, 100), at(5, 0.5), PLAIN.step(height)).position, top);
        assert_near(walk_once(kerb(), hero(68, 96), at(5, 0.5), PLAIN.snap(height)).position, foot);
    }
}

#[test]
fn a_step_needs_headroom_and_is_not_a_joint_of_a_steep_face() {
    let low = world_of(&[], &[FLOOR, rect(0, 96, 50, 4), rect(0, 0, 50, 83)]);
    let steep = world_of(&[polyline(&[[0, 100], [1, 98], [2, 95], [20, 60]])], &[FLOOR]);
    for world in [low, steep] {
        assert_near(
            walk_once(world, hero(-14, 100), at(9, 0.5), PLAIN.step(4.0)).position,
            at(-12, 86),
        );
    }
}

#[test]
fn a_slow_capsule_rolls_up_a_step() {
    let mut world = world_of(&[], &[FLOOR, rect(20, 96, 50, 4)]);
    let id = put(&mut world, Shape::capsule(10.0, 30.0).unwrap().at(at(8, 70)));
    for x in (17..36).map(|halves| f64::from(halves) / 2.0) {
        let feet = 101.0 - (25.0 - (15.0 - x).max(0.0).powi(2)).max(0.0).sqrt();
        let moved = walk(&mut world, id, at(0.5, 0.5), PLAIN.step(4.0));
        assert_near(moved.position, at(x, feet.min(100.0) - 30.0));
        assert!(moved.on_floor);
    }
}

#[test]
fn a_steep_face_gives_a_jump_no_height_and_a_ceiling_pushes_nobody_sideways() {
    let steep = world_of(&[polygon(&[[0, 100], [100, -100], [100, 100]])], &[FLOOR]);
    assert_near(walk_once(steep, hero(-12, 100), at(9, -6), PLAIN).position, at(-9, 80));
    let roof = world_of(&[polygon(&[[0, 50], [100, 100], [100, 50]])], &[FLOOR]);
    let moved = walk_once(roof, hero(8, 100), at(0, -40), PLAIN);
    assert_near(moved.position, at(8, 60));
    assert_eq!(ground(&moved), [false, true, false]);
}

#[test]
fn a_vee_of_steep_faces_is_a_level_floor() {
    let vee = world_of(&[polyline(&[[-50, 0], [0, 100], [50, 0]])], &[]);
    let moved = walk_once(vee, hero(-20, 30), at(0, 200), PLAIN);
    assert_near(moved.position, at(-6, 74));
    assert_eq!(moved.floor_normal, Some(DVec2::NEG_Y));
}

#[test]
fn the_joints_of_a_one_way_slope_are_not_ledges() {
    let mut world = World::new();
    for line in [[[0, 100], [32, 68]], [[32, 68], [64, 36]]] {
        put_with(&mut world, polyline(&line).at(DVec2::ZERO), BodyOptions::new().one_way());
    }
    assert_eq!(walk_once(world, hero(26, 66), at(0, 10), PLAIN).position, at(26, 62));
}

#[test]
fn collisions_and_events_follow_the_ground_and_not_the_straight_line() {
    let mut world = World::with_options(WorldOptions::new().events(true)).unwrap();
    put(
        &mut world,
        polyline(&[[-99, 100], [0, 100], [50, 50], [100, 100], [199, 100]]).at(DVec2::ZERO),
    );
    let [on_top, _buried] = [at(50, 44), at(50, 93)]
        .map(|pos| put_with(&mut world, circle(2).at(pos), BodyOptions::new().sensor()));
    let id = put_with(&mut world, hero(-30, 100), BodyOptions::new().actor());
    let moved = walk(&mut world, id, at(150, 0), PLAIN);
    let passes = moved.collisions().iter().filter(|hit| hit.response == Response::Pass);
    assert_eq!(passes.map(|hit| hit.other.id).collect::<Vec<_>>(), [on_top]);
    let events: Vec<_> = world.drain_events().unwrap().map(|it| (it.kind, it.sensor.id)).collect();
    assert_eq!(events, [(EventKind::Enter, on_top), (EventKind::Exit, on_top)]);
}

#[test]
fn a_mover_that_slides_down_a_wall_stays_against_it_past_a_slight_bend() {
    let wall = Shape::polyline([[50.0, 0.0], [25.0, 50.0], [0.001, 100.0]]).unwrap();
    let moved = walk_once(world_of(&[wall], &[]), hero(18, 40), at(9, 40), PLAIN);
    assert_near(moved.position, at(10.0006 - 12.0, 66));
    assert_eq!(ground(&moved), [false, false, true]);
}
