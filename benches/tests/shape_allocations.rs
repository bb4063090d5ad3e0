//! A usual move or walk among shapes allocates nothing.

use collide_benches::heap::{Counting, measure};
use collide_world::{BodyOptions, DVec2, MoveOptions, Rect, Response, Shape, WalkOptions, World};

#[global_allocator]
static HEAP: Counting = Counting;

/// Hills of one polyline, with a boulder or a coin on every tenth point.
fn hills() -> World {
    let point = |place: u32| {
        DVec2::new(
            16.0 * f64::from(place),
            7.3 * f64::from(place % 8).min(f64::from(8 - place % 8)),
        )
    };
    let (mut world, solid) = (World::new(), BodyOptions::new());
    let ground = Shape::polyline((0..1000).map(point)).unwrap();
    let corners = (0..8).map(|eighth| 5.0 * DVec2::from_angle(f64::from(eighth) * 0.785));
    let (boulder, coin) = (Shape::polygon(corners).unwrap(), Shape::circle(3.0).unwrap());
    world.add_shape(ground.at(DVec2::ZERO), solid, ()).unwrap();
    for place in (0..1000).step_by(20) {
        world.add_shape(boulder.at(point(place)), solid, ()).unwrap();
        world.add_shape(coin.at(point(place + 10)), solid.sensor(), ()).unwrap();
    }
    world
}

#[test]
fn moves_and_walks_among_shapes_allocate_nothing() {
    let world = hills();
    let shapes = [
        Shape::circle(6.0).unwrap(),
        Shape::capsule(12.0, 24.0).unwrap(),
        Shape::polygon([[0.0, 0.0], [12.0, 0.0], [6.0, 14.0]]).unwrap(),
    ];
    let movers = shapes.iter().map(|shape| shape.at(DVec2::ZERO));
    for mover in movers.chain([Rect::new(0.0, 0.0, 12.0, 14.0).into()]) {
        let (mut position, mut usual) = (DVec2::new(30.0, -40.0), 0);
        for frame in 0..2000 {
            let walk = MoveOptions::new().walking(WalkOptions::new().step(14.0));
            let options = if frame % 4 == 0 { MoveOptions::new() } else { walk };
            let (mover, target) = (mover.at(position), position + DVec2::new(3.1, 2.0));
            let (moved, used) =
                measure(|| world.check_move_as(mover, target, options, Response::Slide).unwrap());
            // A result has room for four turns, and rolling up a boulder can take more.
            if moved.path().count() <= 6 {
                assert_eq!(used.allocations, 0, "{moved:?}");
                usual += u32::from(moved.on_floor);
            }
            position = moved.position;
        }
        assert!(position.x > 4000.0 && usual > 1500, "{position}, {usual}");
    }
}
