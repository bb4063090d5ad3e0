//! M13: a box goes by the box rules until it comes near a shape, and ends as a box does.

use collide_geometry::Shape;
use collide_world::Response::{Block, Bounce, Pass, Return, Slide};
use collide_world::{BodyOptions, DVec2, MoveOptions, World};
use fastrand::Rng;

use crate::support::*;

#[test]
fn a_box_rests_exactly_on_a_box_after_a_slope() {
    let slope = Shape::polygon([[0.0, 0.0], [0.5, 0.9], [0.0, 0.9]]).unwrap();
    let world = world_of(&[slope], &[rect(-5, 0.9, 10, 1)]);
    let moved = check(&world, rect(0.2, -1, 0.3, 0.3), at(0.2, 5), Slide);
    assert!(moved.on_floor && (0.9 - 1e-15..=0.9).contains(&(moved.position.y + 0.3)));
}

#[test]
fn a_gap_between_boxes_that_rounding_has_narrowed_does_not_snag() {
    let (roof, floor) = (rect(1, 0.1, 1, 0.2), rect(1, 1, 1, 1));
    let mover = rect(0, 0.1 + 0.2, 0.5, 0.7 + 1e-15);
    assert!(mover.overlaps(&rect(0, 1, 1, 1)));
    let ledge = polyline(&[[-1, 1], [1, 1]]);
    for world in [world_of(&[], &[roof, floor]), world_of(&[ledge], &[roof, floor])] {
        assert_near(check(&world, mover, at(1.25, 0.3), Slide).position, at(1.25, 0.3));
    }
}

#[test]
fn time_and_passes_carry_over_the_change_of_rules() {
    let mut world = world_of(&[polygon(&RAMP)], &[rect(-99, 100, 200, 9)]);
    put_with(&mut world, rect(-99, 0, 200, 100), BodyOptions::new().sensor());
    let moved = check(&world, hero(-52, 90), at(28, 156), Bounce);
    let found: Vec<_> = moved.collisions().iter().map(|hit| (hit.response, hit.time)).collect();
    assert_eq!(found, [(Pass, 0.0), (Bounce, 0.125)]);
    let moved = check(&world, hero(-52, 90), at(28, 116), Slide);
    let times: Vec<_> = moved.collisions().iter().map(|hit| hit.time).collect();
    assert_eq!((moved.collisions()[0].response, times), (Pass, vec![0.0, 0.25, 0.5]));
    assert_near(moved.position, at(8, 66));
}

/// The same boxes as polygons go by the shape rules from the start, so any mix of the two must
/// agree with both, but for rounding.
#[test]
fn a_move_ends_in_the_same_place_whichever_of_the_boxes_are_polygons() {
    let (rng, mut turns) = (&mut Rng::with_seed(1), 0);
    for _ in 0..300 {
        let (mut boxes, mut mixed) = (World::new(), World::new());
        for place in (0..81).filter(|&place| place != 40) {
            let pos = at(place % 9 - 4, place / 9 - 4) * 0.7;
            let (tile, options) = (rect(pos.x, pos.y, 0.7, 0.7), BodyOptions::new());
            let outline =
                Shape::polygon([DVec2::ZERO, at(0.7, 0), at(0.7, 0.7), at(0, 0.7)]).unwrap();
            let options = if rng.u8(..4) == 0 { options.sensor() } else { options };
            if rng.u8(..3) == 0 {
                put_with(&mut boxes, tile, options);
                put_with(
                    &mut mixed,
                    if rng.bool() { outline.at(pos) } else { tile.into() },
                    options,
                );
            }
        }
        let mover = rect(0.1, 0.1, 0.3 + rng.f64() / 4.0, 0.3 + rng.f64() / 4.0);
        let target = at(rng.f64() - 0.5, rng.f64() - 0.5) * 12.0;
        let response = rng.choice([Slide, Bounce, Block, Return]).unwrap();
        let [ours, theirs] = [&boxes, &mixed]
            .map(|world| world.check_move_as(mover, target, MoveOptions::new(), response).unwrap());
        assert_near(theirs.position, ours.position);
        assert_eq!(
            (ground(&theirs), theirs.collisions().len()),
            (ground(&ours), ours.collisions().len())
        );
        for (a, b) in ours.collisions().iter().zip(theirs.collisions()) {
            assert!((a.time - b.time).abs() < 1e-9 && a.normal == b.normal, "{a:?} is not {b:?}");
        }
        turns += ours.collisions().len();
    }
    assert!(turns > 500);
}
