//! The work of a move grows in step with the number of obstacles that it meets.

use super::{Asking, Filter};
use crate::search::Candidate;
use crate::{Collision, DVec2, MoveOptions, Moved, Rect, Reply, Response, World};

/// Counts the look-ups of a response, which every loop over the obstacles makes.
struct Counting<'a>(Asking<'a>, &'a mut usize);

impl Filter for Counting<'_> {
    fn response(&mut self, obstacle: &Candidate) -> Response {
        self.0.response(obstacle)
    }

    fn waive(&mut self, obstacle: &Candidate, response: Response) {
        self.0.waive(obstacle, response);
    }

    fn effect(&mut self, obstacle: &Candidate) -> Response {
        *self.1 += 1;
        self.0.effect(obstacle)
    }
}

const COUNT: usize = 2000;

/// The result of a move of a unit box from the origin, and its look-ups for each obstacle.
fn work(obstacle: impl Fn(f64) -> Rect, target: [f64; 2], response: Response) -> (Moved, usize) {
    let mut world = World::new();
    (0..COUNT).for_each(|number| _ = world.add(obstacle(number as f64), ()).unwrap());
    let (mut ask, mut pass) =
        (|_: &Candidate| response, |_, _: &Collision, _| Reply::Respond(Response::Pass));
    let (mut options, mut moved, mut look_ups) =
        (MoveOptions::new().custom(&mut pass), Moved::default(), 0);
    let mover = world.resolve(Rect::new(0.0, 0.0, 1.0, 1.0).into()).unwrap();
    let filter = Counting(Asking::new(&mut ask), &mut look_ups);
    super::solve(&world, &mover, target.into(), &mut options, filter, &mut moved).unwrap();
    (moved, look_ups / COUNT)
}

#[test]
fn a_stack_of_tied_obstacles_is_hit_or_passed_in_one_go() {
    for (response, x) in [(Response::Slide, 4.0), (Response::Custom(0), 9.0)] {
        let (moved, work) = work(|_| Rect::new(5.0, -5.0, 1.0, 10.0), [9.0, 0.0], response);
        assert_eq!((moved.position.x, moved.collisions().len()), (x, COUNT));
        assert!(work < 50, "{work}");
    }
}

#[test]
fn obstacles_that_are_tied_within_the_skin_are_passed_in_one_go() {
    let wall = |number: f64| Rect::new(5.0 + number * 1e-14, -5.0, 1.0, 10.0);
    let (moved, work) = work(wall, [9.0, 0.0], Response::Custom(0));
    assert_eq!((moved.position.x, moved.collisions().len()), (9.0, COUNT));
    assert!(work < 100, "{work}");
}

#[test]
fn settling_among_floors_that_differ_by_rounding_tries_few_steps() {
    // The ceiling leaves no room for any of the steps up.
    let obstacle = |number: f64| match number {
        0.0 => Rect::new(2.0, -1.0, 9.0, 1.0),
        _ => Rect::new(2.0, 1.0 - number * 1e-14, 9.0, 1.0),
    };
    let (moved, work) = work(obstacle, [5.0, 0.0], Response::Slide);
    assert_eq!(moved.position, DVec2::new(5.0, 0.0));
    assert!(work < 100, "{work}");
}
