//! Hundreds of shapes in one move or one push.

use collide_geometry::{Shape, contact};
use collide_world::{ActorFilter, BodyOptions, Id, Obstacle, Response, WalkOptions, World};

use crate::support::*;

#[test]
fn a_push_through_mixed_shapes_ends_as_if_each_had_looked_at_all_the_others() {
    let mut dice = fastrand::Rng::with_seed(1);
    for _ in 0..60 {
        let (mut world, mut actors) = (World::new(), Vec::new());
        let ram = put(&mut world, rect(-20, -20, 4, 60));
        for column in 0..40 {
            let size = 0.5 + 3.5 * dice.f64();
            let shape = match dice.u8(..4) {
                0 => Shape::polygon([at(-size, -size), at(size, 0), at(0, size)]).unwrap(),
                1 => Shape::capsule(size, 2.0 * size).unwrap(),
                _ => circle(size),
            };
            let place = shape.at(at(9 * column, 10.0 * dice.f64()));
            actors.push(put_with(&mut world, place, BodyOptions::new().actor()));
        }
        // A function may answer otherwise for each actor, so with one nothing is hidden.
        let mut thorough = world.clone();
        let mut stop = |_: &World, _: Id, _: &Obstacle<'_, ()>| Response::Slide;
        thorough.move_solid_with(ram, at(900, -20), ActorFilter::Function(&mut stop)).unwrap();
        assert_eq!(world.move_solid(ram, at(900, -20)).unwrap().pushed.len(), actors.len());
        for (place, &actor) in actors.iter().enumerate() {
            assert_near(world.position(actor).unwrap(), thorough.position(actor).unwrap());
            for &other in &actors[..place] {
                let gap = contact(world.shape(actor).unwrap(), world.shape(other).unwrap());
                assert!(gap.unwrap().distance > -1e-6);
            }
        }
    }
}

#[test]
fn a_pebble_in_the_wedge_between_two_pushed_balls_is_pushed_too() {
    let mut world = World::new();
    let ram = put(&mut world, rect(-14, -10, 4, 20));
    let actors = [(10, at(0, 0)), (10, at(20, 0)), (1, at(10, 7))].map(|(radius, center)| {
        put_with(&mut world, circle(radius).at(center), BodyOptions::new().actor())
    });
    world.move_solid(ram, at(86, -10)).unwrap();
    let ends = [at(100, 0), at(120, 0), at(100.0 + f64::sqrt(11.0 * 11.0 - 7.0 * 7.0), 7)];
    for (actor, end) in actors.into_iter().zip(ends) {
        assert_near(world.position(actor).unwrap(), end);
    }
}

#[test]
fn a_walk_takes_a_step_that_is_a_stack_of_many_boxes_unless_it_is_too_high() {
    let mut world = world_of(&[], &[rect(-50, 16, 200, 5)]);
    for _ in 0..100 {
        put(&mut world, rect(0, 12, 30, 4));
    }
    for (step, end) in [(4.0, at(6, 4)), (3.0, at(-4, 8))] {
        let mut world = world.clone();
        let walker = put(&mut world, rect(-6, 8, 4, 8));
        let moved = world.walk(walker, at(6, 9), WalkOptions::new().step(step)).unwrap();
        assert_near(moved.position, end);
    }
}

#[test]
fn a_box_slides_over_the_seam_between_two_stacks_of_polygons() {
    let pieces = [0, 16].map(|x| polygon(&[[x, 0], [x + 16, 0], [x + 8, 16]]));
    let world = world_of(&Vec::from_iter(pieces.iter().cycle().take(100).cloned()), &[]);
    let moved = check(&world, rect(12, -8, 4, 8), at(20, 0), Response::Slide);
    assert_near(moved.position, at(20, -8));
    assert!(moved.collisions().iter().all(|hit| hit.normal == at(0, -1)));
}

#[test]
fn a_plank_that_lands_on_hundreds_of_pebbles_lists_each_once() {
    let mut world = World::<()>::new();
    let pebbles = Vec::from_iter((0..300).map(|x| put(&mut world, circle(1).at(at(3 * x, 0)))));
    // The second move starts inside them, so it meets each again when it presses on.
    for (y, end) in [(-9.0, -3.0), (-2.5, -2.5)] {
        let moved = check(&world, rect(-5, y, 1000, 2), at(-5, 9), Response::Slide);
        assert_near(moved.position, at(-5, end));
        assert_eq!(Vec::from_iter(moved.collisions().iter().map(|hit| hit.other.id)), pebbles);
    }
}
