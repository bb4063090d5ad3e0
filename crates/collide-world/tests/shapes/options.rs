//! Filters, custom responses and the options of a move, among shapes.

use collide_geometry::Shape;
use collide_world::Response::{Block, Bounce, Custom, Pass, Slide};
use collide_world::{BodyOptions, Collision, DVec2, Direction, MoveOptions, Reply};
use collide_world::{WalkOptions, World, WorldOptions};

use crate::support::*;

#[test]
fn a_filter_is_asked_once_and_only_about_what_the_mover_meets() {
    let mut world = World::new();
    let [met, wall, _behind, _beside] =
        [at(4, 0), at(10, 0), at(13, 0), at(5, 2.01)].map(|pos| put(&mut world, circle(1).at(pos)));
    let mut asked = Vec::new();
    let moved =
        world.check_move_with(circle(1).at(DVec2::ZERO), at(20, 0), MoveOptions::new(), |other| {
            asked.push(other.id);
            if other.id == met { Pass } else { Block }
        });
    assert_eq!((moved.unwrap().position, asked), (at(8, 0), vec![met, wall]));
}

#[test]
fn a_custom_response_may_bounce_let_through_or_give_a_target() {
    let world = world_of(&[polygon(&RAMP)], &[]);
    for (reply, end) in [
        (Reply::Respond(Bounce), at(10, 54)),
        (Reply::Respond(Pass), at(20, 64)),
        (Reply::Target(at(0, 0)), at(0, 0)),
        (Reply::Target(at(30, 54)), at(25, 49)),
    ] {
        for walk in [None, Some(WalkOptions::new())] {
            let mut targets = Vec::new();
            let mut custom = |_: u32, _: &Collision, target: DVec2| {
                targets.push(target);
                reply
            };
            let options = MoveOptions::new().custom(&mut custom);
            let options = if let Some(walk) = walk { options.walking(walk) } else { options };
            let moved = world.check_move_as(hero(20, 28), at(20, 64), options, Custom(7)).unwrap();
            assert_near(moved.position, end);
            assert_eq!((moved.collisions().len(), targets), (1, vec![at(20, 64)]));
        }
    }
}

#[test]
fn a_mask_and_ignore_leave_shapes_out() {
    let mut world = World::new();
    let near = [put(&mut world, circle(1).at(at(4, 0))).into()];
    put_with(&mut world, circle(1).at(at(10, 0)), BodyOptions::new().layer(2));
    for options in [MoveOptions::new().mask(2), MoveOptions::new().ignore(&near)] {
        let moved = world.check_move_as(circle(1).at(DVec2::ZERO), at(20, 0), options, Block);
        assert_eq!(moved.unwrap().position, at(8, 0));
    }
}

#[test]
fn a_one_way_of_any_shape_stops_only_what_comes_from_its_direction() {
    let square = polygon(&[[0, -5], [10, -5], [10, 5], [0, 5]]);
    let line = polyline(&[[0, -5], [0, 5]]);
    let round = [Shape::capsule(4.0, 10.0).unwrap(), Shape::capsule(10.0, 4.0).unwrap()];
    let shapes = [
        square.at(DVec2::ZERO),
        line.at(DVec2::ZERO),
        round[0].at(at(0, -5)),
        round[1].at(at(0, -2)),
    ];
    for shape in shapes.into_iter().chain([rect(0, -5, 10, 10).into()]) {
        let mut world = World::new();
        put_with(&mut world, shape, BodyOptions::new().one_way_facing(Direction::NegX));
        let end = |from, to| check(&world, circle(1).at(from), to, Block).position;
        assert_near(end(at(-9, 0), at(20, 0)), at(-1, 0));
        assert_eq!([end(at(20, 0), at(-9, 0)), end(at(2, -9), at(2, 9))], [at(-9, 0), at(2, 9)]);
    }
}

#[test]
fn one_drop_through_a_slope_is_enough_however_small_the_first_step() {
    let mut world = World::new();
    put_with(&mut world, polyline(&RAMP[..2]).at(DVec2::ZERO), BodyOptions::new().one_way());
    let body = put(&mut world, hero(20, 68));
    for (y, drop_through) in [(54.001, true), (54.002, false), (60.0, false)] {
        let options = MoveOptions::new().drop_through(drop_through).walking(WalkOptions::new());
        assert_eq!(world.move_to_as(body, at(20, y), options, Slide).unwrap().position, at(20, y));
    }
}

#[test]
fn a_result_names_the_floor_the_wall_and_the_ceiling() {
    let mut world = World::new();
    let boxes = [rect(-9, 1, 18, 1), rect(-9, -2, 18, 1), rect(5, -9, 1, 18)];
    let [floor, ceiling, wall] = boxes.map(|it| Some(put(&mut world, it).into()));
    let moved = check(&world, circle(1).at(DVec2::ZERO), at(9, 0), Slide);
    assert_eq!([moved.floor, moved.ceiling, moved.wall], [floor, ceiling, wall]);
    assert_eq!([moved.floor_normal, moved.wall_normal], [Some(DVec2::NEG_Y), Some(DVec2::NEG_X)]);
}

#[test]
fn in_a_top_down_world_every_face_is_a_wall() {
    let mut world = World::with_options(WorldOptions::new().top_down(true)).unwrap();
    put(&mut world, polyline(&[[-40, -30], [0, 0], [40, -30]]).at(DVec2::ZERO));
    let moved = check(&world, circle(4).at(at(-20, -30)), at(-20, 200), Slide);
    assert_near(moved.position, at(0, -5));
    assert_eq!(ground(&moved), [false, false, true]);
}

#[test]
fn a_jump_slips_past_a_corner_if_the_shift_is_short_free_and_not_against_its_motion() {
    let capsule = Shape::capsule(12.0, 14.0).unwrap();
    let jump = |boxes: &[_], x: f64, run: f64| {
        let options = MoveOptions::new().corner_correction(4.0).walking(WalkOptions::new());
        let world = world_of(&[], boxes);
        world
            .check_move_as(capsule.at(at(x, 20)), at(x + run, -40), options, Block)
            .unwrap()
            .position
    };
    let roof = [rect(0, 0, 30, 16), rect(30, 0, 2, 16), rect(42, 10, 8, 30)];
    assert_near(jump(&roof[..2], 29.0, 0.0), at(32, -40));
    assert_near(jump(&roof[..2], 28.0, 0.0), at(32, -40));
    for end in [jump(&roof[..2], 27.0, 0.0), jump(&roof[..2], 29.0, -1.0), jump(&roof, 29.0, 0.0)] {
        assert!(end.y > 10.0, "{end}");
    }
}

#[test]
fn a_mover_is_not_slipped_off_a_floor() {
    let (world, options) =
        (world_of(&[polygon(&RAMP)], &[]), MoveOptions::new().corner_correction(4.0));
    let moved = world.check_move_as(hero(63, 0), at(63, 90), options, Slide).unwrap();
    assert_near(moved.position, at(63, 22));
}
