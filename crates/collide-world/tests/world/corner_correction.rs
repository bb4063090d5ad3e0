//! Rule 14 of `docs/contact-rules.md`, for a 12 × 14 mover and a correction of 4.

use collide_world::{Body, DVec2, EventKind, MoveOptions, Moved, Rect, Response, World};

use crate::support::{at, put, rect, with_events};

fn corrected() -> MoveOptions<'static> {
    MoveOptions::new().corner_correction(4.0)
}

fn moved_among(obstacles: &[Rect], start: DVec2, target: DVec2) -> Moved {
    let mut world = World::new();
    obstacles.iter().for_each(|&obstacle| _ = put(&mut world, obstacle));
    world
        .check_move_as(rect(start.x, start.y, 12, 14), target, corrected(), Response::Slide)
        .unwrap()
}

#[test]
fn a_jump_slips_past_the_end_of_a_ceiling_by_the_least_shift() {
    let ceiling = [rect(0, 0, 32, 16)];
    for (x, run, end) in [
        (29, 0, at(32, -40)),
        (28, 0, at(32, -40)),
        (-9, 0, at(-12, -40)),
        (29, 1, at(32, -40)),
        (29, 9, at(38, -40)),
        (27, 0, at(27, 16)),
        (29, -1, at(28, 16)),
    ] {
        let moved = moved_among(&ceiling, at(x, 20), at(x + run, -40));
        assert_eq!((moved.position, moved.collisions().is_empty()), (end, end.y < 0.0));
    }
}

#[test]
fn a_seam_is_no_end_but_a_gap_of_the_movers_width_is() {
    let tiles = [rect(0, 0, 32, 16), rect(32, 0, 32, 16)];
    assert_eq!(moved_among(&tiles, at(29, 20), at(29, -40)).position, at(29, 16));
    let tiles = [rect(0, 0, 30, 16), rect(30, 0, 2, 16), rect(44, 0, 32, 16)];
    for x in [29, 35] {
        assert_eq!(moved_among(&tiles, at(x, 20), at(x, -40)).position, at(32, -40));
    }
}

#[test]
fn there_is_no_shift_into_a_wall_or_off_a_floor() {
    let obstacles = [rect(0, 0, 32, 16), rect(42, 18, 8, 30)];
    assert_eq!(moved_among(&obstacles, at(29, 20), at(29, -40)).position, at(29, 16));
    assert_eq!(moved_among(&obstacles, at(29, -40), at(29, 10)).position, at(29, -14));
}

#[test]
fn a_dash_slips_over_a_ledge_but_a_run_under_gravity_does_not() {
    let obstacles = [rect(-50, 14, 200, 8), rect(30, 11, 50, 3)];
    assert_eq!(moved_among(&obstacles, at(0, 0), at(40, 0)).position, at(40, -3));
    assert_eq!(moved_among(&obstacles, at(0, 0), at(40, 1)).position, at(18, 0));
}

#[test]
fn passes_and_events_follow_the_shifted_path() {
    let mut world = with_events();
    put(&mut world, rect(0, 0, 32, 16));
    // A straight line from the start to the end would meet the first of these, and miss the second.
    let [_, beside] = [rect(30, 8, 1, 1), rect(43.5, 28, 1, 1)]
        .map(|coin| put(&mut world, Body::new(coin).sensor()));
    let hero = put(&mut world, Body::new(rect(29, 24, 12, 14)).actor());
    let moved = world.move_to_as(hero, at(29, -40), corrected(), Response::Block).unwrap();
    assert_eq!(Vec::from_iter(moved.path()), [at(29, 24), at(29, 16), at(32, 16), at(32, -40)]);
    let passes = moved.collisions().iter().map(|hit| (hit.other.id, hit.time));
    assert_eq!(Vec::from_iter(passes), [(beside, 0.125)]);
    let events = world.drain_events().unwrap().map(|event| (event.sensor.id, event.kind));
    assert_eq!(Vec::from_iter(events), [(beside, EventKind::Enter), (beside, EventKind::Exit)]);
}

#[test]
fn a_distance_that_is_no_length_is_refused() {
    for distance in [-1.0, f64::NAN, f64::INFINITY] {
        let options = MoveOptions::new().corner_correction(distance);
        let outcome =
            World::<()>::new().check_move_as(rect(0, 0, 1, 1), at(1, 1), options, Response::Slide);
        assert!(outcome.unwrap_err().to_string().starts_with("corner_correction is"));
    }
}
