//! One-way bodies, and what a mover touches at the end of a move.

use collide_world::{Body, DVec2, Error, MoveOptions, Response, WalkOptions, World, WorldOptions};

use crate::support::{at, put, rect};

fn touches(world: &World, start: DVec2, target: DVec2) -> (DVec2, &'static str) {
    let moved = world.check_move(rect(start.x, start.y, 10, 10), target).unwrap();
    let name = match (moved.on_floor, moved.on_ceiling, moved.on_wall) {
        (false, false, false) => "nothing",
        (true, false, false) => "floor",
        (false, true, false) => "ceiling",
        (false, false, true) => "wall",
        _ => "several",
    };
    (moved.position, name)
}

#[test]
fn ground_state_is_true_of_the_end_position_whether_or_not_the_move_pushed() {
    let mut world = World::new();
    for side in [rect(-10, 100, 120, 10), rect(-10, -10, 120, 10), rect(100, 0, 10, 100)] {
        put(&mut world, side);
    }
    assert_eq!(touches(&world, at(40, 40), at(40, 500)), (at(40, 90), "floor"));
    assert_eq!(touches(&world, at(40, 90), at(50, 90)).1, "floor");
    assert_eq!(touches(&world, at(40, 90), at(40, 89.99)).1, "nothing");
    assert_eq!(touches(&world, at(40, 0), at(50, 0)).1, "ceiling");
    assert_eq!(touches(&world, at(90, 40), at(90, 50)).1, "wall");
    assert_eq!(touches(&world, at(40, 40), at(500, 500)).1, "several");
    assert_eq!(touches(&world, at(0, 90), at(-20, 95)), (at(-20, 90), "nothing"));
    // Sunk in, it is still held up.
    assert_eq!(touches(&world, at(40, 92), at(40, 95)), (at(40, 92), "floor"));
}

#[test]
fn the_floor_has_the_longest_contact_and_then_was_added_first() {
    let mut world = World::new();
    let [right, left] = [50, 0].map(|x| put(&mut world, rect(x, 100, 50, 10)));
    for (x, floor) in [(44, left), (45, right), (46, right)] {
        assert_eq!(
            world.check_move(rect(x, 80, 10, 10), at(x, 95)).unwrap().floor,
            Some(floor.into())
        );
    }
}

#[test]
fn a_one_way_stops_only_a_fall_from_above() {
    for height in [16, 0] {
        let mut world = World::new();
        put(&mut world, Body::new(rect(0, 100, 64, height)).one_way());
        assert_eq!(touches(&world, at(20, -1000), at(22, 5000)), (at(22, 90), "floor"));
        assert_eq!(touches(&world, at(2, 90.01), at(50, 95)), (at(50, 90.01), "floor"));
        assert_eq!(
            touches(&world, at(-11, 82), at(-9, 98)),
            (at(-9, 90), "floor"),
            "at its corner"
        );
        for (start, target) in
            [(at(20, 150), at(20, 95)), (at(-30, 95), at(90, 97)), (at(20, 90.5), at(20, 150))]
        {
            assert_eq!(touches(&world, start, target), (target, "nothing"));
        }
        let dropping = MoveOptions::default().drop_through(true);
        let moved = world
            .check_move_as(rect(20, 90, 10, 10), at(20, 91), dropping, Response::Slide)
            .unwrap();
        assert_eq!((moved.position, moved.on_floor), (at(20, 91), false));
    }
}

#[test]
fn up_may_be_any_axis_direction() {
    for up in [at(0, -1), at(0, 1), at(1, 0), at(-1, 0)] {
        let mut world = World::with_options(WorldOptions::default().up(up)).unwrap();
        put(&mut world, Body::new(rect(0, 0, 10, 10)).one_way());
        assert_eq!(touches(&world, 50.0 * up, -50.0 * up), (10.0 * up, "floor"));
        assert_eq!(touches(&world, -50.0 * up, -10.0 * up), (-10.0 * up, "nothing"));
    }
}

#[test]
fn the_wall_and_the_ceiling_are_chosen_as_the_floor_is() {
    let mut world = World::new();
    let [left, right] = [rect(-10, 0, 10, 4), rect(10, 3, 10, 7)].map(|it| put(&mut world, it));
    let [first, _] = [5, -5].map(|x| put(&mut world, rect(x, -10, 10, 10)));
    let moved = world.check_move(rect(0, 0, 10, 10), at(0, 0)).unwrap();
    assert_eq!((moved.wall, moved.wall_normal), (Some(right.into()), Some(at(-1, 0))));
    assert_eq!((moved.ceiling, moved.floor, moved.floor_normal), (Some(first.into()), None, None));

    world.remove(right).unwrap();
    let moved = world.check_move(rect(5, 1, 10, 10), at(-5, 1)).unwrap();
    assert_eq!((moved.wall, moved.wall_normal), (Some(left.into()), Some(at(1, 0))));
    let moved = world.check_move(rect(0, -50, 10, 10), at(0, 0)).unwrap();
    assert_eq!((moved.floor_normal, moved.wall, moved.ceiling), (Some(at(0, -1)), None, None));
}

#[test]
fn in_a_top_down_world_every_face_is_a_wall() {
    let mut world = World::with_options(WorldOptions::new().top_down(true)).unwrap();
    let block = put(&mut world, rect(0, 0, 10, 10));
    for side in [at(0, -1), at(0, 1), at(1, 0), at(-1, 0)] {
        assert_eq!(touches(&world, 50.0 * side, at(0, 0)), (10.0 * side, "wall"));
        let moved = world.check_move(rect(50.0 * side.x, 50.0 * side.y, 10, 10), at(0, 0)).unwrap();
        assert_eq!((moved.wall, moved.wall_normal), (Some(block.into()), Some(side)));
    }
    assert_eq!(world.walk(block, at(1, 0), WalkOptions::new()), Err(Error::NeedsUp("walk")));
}

#[test]
fn a_contacts_point_is_the_middle_of_what_the_two_share() {
    let mut world = World::new();
    put(&mut world, rect(0, 20, 16, 4));
    for (start, target, point) in [
        (at(12, 0), at(12, 50), at(14, 20)),
        (at(2, 50), at(2, 0), at(7, 24)),
        (at(40, 15), at(0, 15), at(16, 22)),
        (at(-20, 0), at(0, 20), at(0, 20)),
    ] {
        let moved = world.check_move(rect(start.x, start.y, 10, 10), target).unwrap();
        assert_eq!(moved.collisions()[0].point, point);
    }
}
