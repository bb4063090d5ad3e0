//! Short ways to set up a scene. y points down.

use collide_geometry::{Placed, Shape};
use collide_world::{BodyOptions, DVec2, Id, MoveOptions, Moved, Rect, Response, World};

/// The sine of 45°.
pub const H: f64 = std::f64::consts::FRAC_1_SQRT_2;
pub const RAMP: [[i32; 2]; 3] = [[0, 100], [64, 36], [64, 100]];

pub fn at(x: impl Into<f64>, y: impl Into<f64>) -> DVec2 {
    DVec2::new(x.into(), y.into())
}

pub fn rect(x: impl Into<f64>, y: impl Into<f64>, w: impl Into<f64>, h: impl Into<f64>) -> Rect {
    Rect::from_pos_size(at(x, y), at(w, h))
}

/// A box of 12 × 14. On the ramp its right corner carries it, so its feet are at 88 - x.
pub fn hero(x: impl Into<f64>, feet: impl Into<f64>) -> Rect {
    rect(x, feet.into() - 14.0, 12, 14)
}

pub fn circle(radius: impl Into<f64>) -> Shape {
    Shape::circle(radius.into()).unwrap()
}

pub fn polygon(points: &[[i32; 2]]) -> Shape {
    Shape::polygon(points.iter().map(|&[x, y]| at(x, y))).unwrap()
}

pub fn polyline(points: &[[i32; 2]]) -> Shape {
    Shape::polyline(points.iter().map(|&[x, y]| at(x, y))).unwrap()
}

pub fn put<'a>(world: &mut World, shape: impl Into<Placed<'a>>) -> Id {
    put_with(world, shape, BodyOptions::new())
}

pub fn put_with<'a>(world: &mut World, shape: impl Into<Placed<'a>>, options: BodyOptions) -> Id {
    world.add_shape(shape, options, ()).unwrap()
}

/// A world of shapes, each with its origin at the world's, and of boxes.
pub fn world_of(shapes: &[Shape], boxes: &[Rect]) -> World {
    let mut world = World::new();
    for shape in shapes.iter().map(|it| it.at(DVec2::ZERO)).chain(boxes.iter().map(|&it| it.into()))
    {
        put(&mut world, shape);
    }
    world
}

pub fn check<'a>(
    world: &World,
    mover: impl Into<Placed<'a>>,
    to: DVec2,
    response: Response,
) -> Moved {
    world.check_move_as(mover.into(), to, MoveOptions::new(), response).unwrap()
}

/// Whether the mover is on a floor, a ceiling and a wall.
pub fn ground(moved: &Moved) -> [bool; 3] {
    [moved.on_floor, moved.on_ceiling, moved.on_wall]
}

#[track_caller]
pub fn assert_near(found: DVec2, expected: DVec2) {
    assert!(found.abs_diff_eq(expected, 1e-7), "{found} is not {expected}");
}
