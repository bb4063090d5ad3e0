//! Shapes as bodies and tiles, in everything but moves.

use std::f64::consts::FRAC_1_SQRT_2 as H;

use collide_world::{
    Body, BodyOptions, DVec2, Direction, Error, EventKind, Id, Item, Placed, PushOutOptions,
    QueryOptions, Shape, ShapeError, TileKind, TileLayer, World,
};
use fastrand::Rng;

use crate::support::{actor, at, pick, put, rect, with_events};

const ALL: QueryOptions<'_> = QueryOptions::new();
const SOLID: BodyOptions = BodyOptions::new();

/// It rises at 45° from (0, 100) to (64, 36).
fn ramp() -> Shape {
    Shape::polygon([at(0, 100), at(64, 36), at(64, 100)]).unwrap()
}

fn circle(radius: f64) -> Shape {
    Shape::circle(radius).unwrap()
}

fn add(world: &mut World, shape: Placed<'_>, options: BodyOptions) -> Id {
    world.add_shape(shape, options, ()).unwrap()
}

#[track_caller]
fn assert_near(found: DVec2, expected: DVec2) {
    assert!(found.abs_diff_eq(expected, 1e-6), "{found} is not {expected}");
}

#[test]
fn a_shape_keeps_its_exact_position_and_is_not_turned_into_its_bounds() {
    let (mut world, ball) = (World::new(), circle(1e6));
    let id = add(&mut world, ball.at(at(0.1, 1e-20)), SOLID);
    world.set_body(id, world.body(id).unwrap().layer(4)).unwrap();
    assert_eq!(world.set_rect(id, rect(0, 0, 1, 1)), Err(Error::NotABox(id)));
    assert_eq!(world.shape(id), Ok(ball.at(at(0.1, 1e-20))));
    assert_eq!(world.options_of(id), Ok(SOLID.layer(4)));

    world.set_position(id, at(0.3, 0)).unwrap();
    assert_eq!(world.positions([id]), Ok(vec![at(0.3, 0)]));
    world.set_shape(id, rect(1, 2, 3, 4)).unwrap();
    assert_eq!(world.body(id), Ok(Body::new(rect(1, 2, 3, 4)).layer(4)));
    assert_eq!(world.shape(id).unwrap().shape(), None);
}

#[test]
fn a_box_does_not_inherit_the_shape_of_a_removed_body() {
    let mut world = World::new();
    let gone = add(&mut world, circle(5.0).at(at(0, 0)), SOLID);
    world.remove(gone).unwrap();
    let id = put(&mut world, rect(0, 0, 2, 2));
    world.move_to(id, at(7, 0)).unwrap();
    assert_eq!(world.rect(id), Ok(rect(7, 0, 2, 2)));
}

#[test]
fn queries_go_by_the_shape_of_bodies_and_of_tiles() {
    let (mut bodies, mut tiles) = (World::new(), World::new());
    let body = add(&mut bodies, ramp().at(at(0, 0)), SOLID);
    let layer = TileLayer::new(1, 1, [1], [64.0; 2]).origin(at(0, 36));
    let layer = tiles.add_tiles(layer.shapes([(1, [at(0, 1), at(1, 0), at(1, 1)])]), ()).unwrap();
    for (world, item) in [(bodies, body.into()), (tiles, Item::tile(layer, 0, 0))] {
        assert_eq!(world.query_rect(rect(20, 54, 12, 14), ALL).unwrap(), []);
        assert_eq!(world.query_rect(rect(20, 54.01, 12, 14), ALL).unwrap(), [item]);
        // The centre is 10√2 from the slope.
        assert_eq!(world.query_shape(circle(14.1).at(at(20, 60)), ALL).unwrap(), []);
        assert_eq!(world.query_shape(circle(14.2).at(at(20, 60)), ALL).unwrap(), [item]);
        assert_eq!(world.query_point(at(20, 79), ALL).unwrap(), []);
        assert_eq!(world.query_point(at(20, 81), ALL).unwrap(), [item]);

        let hit = world.raycast(at(20, 0), at(20, 100), ALL).unwrap().unwrap();
        assert_near(hit.point, at(20, 80));
        assert_near(hit.normal, at(-H, -H));
        assert_eq!(world.raycast(at(-10, 110), at(80, 20), ALL), Ok(None));
        assert!(world.raycast(at(60, 90), at(60, 0), ALL).unwrap().unwrap().overlaps);
        assert_near(world.push_out(rect(20, 58, 12, 14)).unwrap().unwrap(), at(18, 56));
    }
}

#[test]
fn a_tile_shape_must_be_a_polygon_within_its_cell_for_a_listed_value() {
    let slope = vec![at(0, 1), at(1, 0), at(1, 1)];
    let in_pixels = slope.iter().map(|&point| point * 16.0).collect();
    for shape in [(2, slope.clone()), (1, in_pixels), (1, slope[..2].into())] {
        let layer = TileLayer::new(1, 1, [1], [16.0; 2]).shapes([shape]);
        assert!(matches!(World::new().add_tiles(layer, ()), Err(Error::TileShape { .. })));
    }
}

#[test]
fn a_ray_at_the_seam_of_a_slope_gets_the_slope_s_normal_and_never_leaks() {
    // Each piece is a quadrilateral under the line y = x / 2, so its inner sides are upright.
    let piece = Shape::polygon([at(0, 0), at(0.2, 0.1), at(0.2, 9), at(0, 9)]).unwrap();
    let (rng, mut world) = (&mut Rng::with_seed(1), World::new());
    let corner = |n: i32| at(0.2, 0.1) * f64::from(n);
    (0..40).for_each(|n| _ = add(&mut world, piece.at(corner(n)), SOLID));
    for _ in 0..2000 {
        let seam = corner(rng.i32(10..30));
        let way = pick(rng, &[at(0, 1), at(-1, 0), at(1, 0.6), at(-1, -0.4), at(0.3, 1)]);
        let hit = world.raycast(seam - way, seam + way, ALL).unwrap().unwrap();
        assert_near(hit.point, seam);
        assert_near(hit.normal, at(1, -2).normalize());
    }
}

#[test]
fn a_ray_does_not_leak_between_a_box_and_a_polygon() {
    let mut world = World::new();
    add(&mut world, ramp().at(at(0, 0)), SOLID);
    assert_eq!(world.raycast(at(64, 0), at(64, 200), ALL), Ok(None));
    put(&mut world, rect(64, 50, 10, 10));
    assert_near(world.raycast(at(64, 0), at(64, 200), ALL).unwrap().unwrap().point, at(64, 50));
}

#[test]
fn a_ray_hits_a_one_way_only_from_the_side_that_it_faces() {
    let wall = SOLID.one_way_facing(Direction::NegX);
    let (line, mut world) = (Shape::polyline([at(5, 0), at(5, 9)]).unwrap(), World::new());
    add(&mut world, line.at(at(0, 0)), wall);
    add(&mut world, rect(7, 0, 1, 9).into(), wall);
    let kind = TileKind::SOLID.one_way_facing(Direction::NegX);
    let layer = TileLayer::new(1, 1, [1], at(1, 9)).origin(at(9, 0));
    world.add_tiles(layer.kinds([(1, kind)]), ()).unwrap();
    let hits = world.query_segment(at(0, 4), at(16, 4), ALL).unwrap();
    assert_eq!(hits.iter().map(|hit| hit.point.x).collect::<Vec<_>>(), [5.0, 7.0, 9.0]);
    assert_eq!(world.query_segment(at(16, 4), at(0, 4), ALL).unwrap(), []);
}

#[test]
fn a_round_sensor_notices_its_shape_and_not_its_bounds() {
    let mut world = with_events();
    let zone = add(&mut world, circle(10.0).at(at(0, 0)), SOLID.sensor());
    let hero = put(&mut world, actor(30, 30));
    let kinds =
        |world: &mut World| world.drain_events().unwrap().map(|e| e.kind).collect::<Vec<_>>();
    world.move_to(hero, at(8, 8)).unwrap();
    assert_eq!((kinds(&mut world), world.inside(zone).unwrap().len()), (vec![], 0));
    world.move_to(hero, at(-40, -40)).unwrap();
    assert_eq!(kinds(&mut world), [EventKind::Enter, EventKind::Exit]);
    world.set_shape(zone, circle(50.0).at(at(0, 0))).unwrap();
    assert_eq!(
        (kinds(&mut world), &world.inside(zone).unwrap()[..]),
        (vec![EventKind::Enter], &[hero][..])
    );
}

#[test]
fn events_among_shapes_always_add_up_to_who_is_inside() {
    let (rng, mut world) = (&mut Rng::with_seed(2), with_events());
    let cup = [(0, 0), (5, 0), (5, 15), (15, 15), (15, 0), (20, 0), (20, 20), (0, 20)];
    let cup = Shape::polygon(cup.map(|(x, y)| at(x, y))).unwrap();
    let shapes = [circle(6.0), Shape::capsule(4.0, 9.0).unwrap(), cup];
    let spot = |rng: &mut Rng| at(rng.i32(0..40), rng.i32(0..40));
    let mut ids = |shapes: &[Shape], options| -> Vec<Id> {
        shapes.iter().map(|shape| add(&mut world, shape.at(spot(rng)), options)).collect()
    };
    let (sensors, actors) = (ids(&shapes, SOLID.sensor()), ids(&shapes[..2], SOLID.actor()));
    let (mut together, mut count) = (std::collections::BTreeSet::new(), 0);
    for _ in 0..2000 {
        match rng.u8(..3) {
            0 => _ = world.move_to(pick(rng, &actors), spot(rng)).unwrap(),
            1 => _ = world.move_solid(pick(rng, &sensors), spot(rng)).unwrap(),
            _ => world.set_position(pick(rng, &actors), spot(rng)).unwrap(),
        }
        for event in world.drain_events().unwrap() {
            let pair = (event.sensor.id, event.body);
            assert!(if event.kind == EventKind::Enter {
                together.insert(pair)
            } else {
                together.remove(&pair)
            });
            count += 1;
        }
        let inside =
            |&sensor: &Id| world.inside(sensor).unwrap().into_iter().map(move |id| (sensor, id));
        assert_eq!(together, sensors.iter().flat_map(inside).collect());
    }
    assert!(count > 1000);
}

#[test]
fn a_sloped_lift_carries_a_box_and_a_ball() {
    let mut world = World::new();
    let lift = add(&mut world, ramp().at(at(0, 0)), SOLID);
    let on_slope = at(50, 50) - 4.0 * at(H, H);
    let riders =
        [put(&mut world, actor(10, 70)), add(&mut world, circle(4.0).at(on_slope), SOLID.actor())];
    for frame in 1..=200 {
        let target = at(0.7 * f64::from(frame % 17), 0.3 * f64::from(frame % 2 * frame));
        let moved = world.move_solid(lift, target).unwrap();
        assert_eq!((&moved.carried[..], moved.crushed.len()), (&riders[..], 0));
        assert_near(world.position(riders[0]).unwrap(), at(10, 70) + target);
        assert_near(world.position(riders[1]).unwrap(), on_slope + target);
    }
}

#[test]
fn a_round_ram_pushes_a_row_of_balls_along_its_own_motion_and_crushes_the_first() {
    let mut world = World::new();
    let ram = add(&mut world, circle(5.0).at(at(0, -6)), SOLID);
    let balls = [20, 35].map(|x| add(&mut world, circle(5.0).at(at(x, 0)), SOLID.actor()));
    put(&mut world, rect(60, -50, 8, 100));
    // Centres that are 6 apart on y touch when they are 8 apart on x.
    for (x, ends, crushed) in [(22, [30, 40], 0), (37, [45, 55], 0), (40, [45, 55], 1)] {
        let moved = world.move_solid(ram, at(x, -6)).unwrap();
        assert_eq!((&moved.pushed[..1], &moved.crushed[..]), (&balls[..1], &balls[..crushed]));
        (0..2).for_each(|n| assert_near(world.position(balls[n]).unwrap(), at(ends[n], 0)));
    }
}

#[test]
fn a_convex_shape_is_pushed_out_on_any_normal_and_another_is_refused() {
    let mut world = World::new();
    add(&mut world, circle(8.0).at(at(0, 0)), SOLID);
    let (ball, far) = (circle(2.0), PushOutOptions::new().max_distance(20.0));
    assert_near(world.push_out(ball.at(at(4.8, 6.4))).unwrap().unwrap(), at(6, 8));
    assert_eq!(world.push_out(ball.at(at(0.3, 0.4))), Ok(None));
    assert_near(world.push_out_with(ball.at(at(0.3, 0.4)), far).unwrap().unwrap(), at(6, 8));
    let line = Shape::polyline([at(0, 0), at(1, 1)]).unwrap();
    assert_eq!(world.push_out(line.at(at(0, 0))), Err(ShapeError::NotConvex.into()));
}
