//! Rule 17 of `docs/contact-rules.md`: when the shape rules take over a box's move.

use collide_world::Response::{Bounce, Custom, Ignore, Pass, Slide};
use collide_world::{
    BodyOptions, Collision, DVec2, Id, MoveOptions, Moved, QueryOptions, Rect, Reply, Shape,
    TileKind, TileLayer, World, WorldOptions,
};
use fastrand::Rng;

use crate::support::{SOLID_RESPONSES, at, crosses, pick, position, put, rect};

fn put_ball(world: &mut World, center: DVec2, radius: f64, options: BodyOptions) -> Id {
    world.add_shape(Shape::circle(radius).unwrap().at(center), options, ()).unwrap()
}

#[test]
fn shapes_that_are_passed_ignored_or_behind_a_wall_change_no_bit() {
    let (rng, mut passes) = (&mut Rng::with_seed(1), 0);
    let mut boxes = World::new();
    for wall in [
        rect(-3.1, -3.1, 6.3, 0.1),
        rect(-3.1, 3.1, 6.3, 0.1),
        rect(-3.1, -3.1, 0.1, 6.3),
        rect(3.1, -3.1, 0.1, 6.3),
    ] {
        put(&mut boxes, wall);
    }
    let mut mixed = boxes.clone();
    put_ball(&mut mixed, at(4.3, 0), 1.0, BodyOptions::new());
    let ghost = put_ball(&mut mixed, at(-1, 1), 1.0, BodyOptions::new());
    let coin = put_ball(&mut mixed, at(1, -1), 1.0, BodyOptions::new().sensor());
    for _ in 0..2000 {
        let (mover, response) = (rect(rng.f64(), rng.f64(), 0.3, 0.7), pick(rng, &SOLID_RESPONSES));
        let target = at(rng.f64() - 0.5, rng.f64() - 0.5) * 30.0;
        let expected = boxes.check_move_as(mover, target, MoveOptions::new(), response).unwrap();
        let moved =
            mixed.check_move_with(mover, target, MoveOptions::new(), |other| match other.id {
                id if id == ghost => Ignore,
                id if id == coin => Pass,
                _ => response,
            });
        let moved = moved.unwrap();
        let (passed, hit): (Vec<_>, Vec<Collision>) =
            moved.collisions().iter().partition(|it| it.other.id == coin);
        assert_eq!((moved.position, &hit[..]), (expected.position, expected.collisions()));
        assert!(
            passed.len() <= 1
                && passed
                    .iter()
                    .all(|it| it.overlaps || (it.point.distance(at(1, -1)) - 1.0).abs() < 1e-6)
        );
        passes += passed.len();
    }
    assert!(passes > 500, "{passes}");
}

#[test]
fn the_legs_before_and_after_share_one_cap_and_one_callback() {
    let mut world = World::with_options(WorldOptions::new().max_legs(5)).unwrap();
    let wall = put(&mut world, rect(10, -5, 1, 10));
    let ball = put_ball(&mut world, at(-5, 0.5), 1.0, BodyOptions::new());
    let mut asked = Vec::new();
    let mut bounce = |_, hit: &Collision, _| {
        asked.push(hit.other.id);
        Reply::Respond(Bounce)
    };
    let options = MoveOptions::new().custom(&mut bounce);
    let moved = world.check_move_as(rect(0, 0, 1, 1), at(1000, 0), options, Custom(0)).unwrap();
    assert_eq!((asked, moved.capped), (vec![wall, ball, wall, ball, wall], true));
    assert_eq!(moved.position, at(9, 0));
    for (hit, way) in moved.collisions().iter().zip([9.0, 22.0, 35.0, 48.0, 61.0]) {
        assert!((hit.time - way / 1000.0).abs() < 1e-12, "{hit:?}");
    }
}

/// Solid, sloped, one-way and sensor tiles with some balls among them, and the solid boxes.
fn mixed_level(rng: &mut Rng, tile: f64, origin: DVec2) -> (World, Vec<Rect>) {
    let cell = |place| {
        if place == 8 * 16 + 8 { 0 } else { *[1, 1, 1, 2, 3, 4].get(rng.usize(..24)).unwrap_or(&0) }
    };
    let cells = Vec::from_iter((0..16 * 16).map(cell));
    let kinds =
        [(1, TileKind::SOLID), (2, TileKind::SOLID), (3, TileKind::ONE_WAY), (4, TileKind::SENSOR)];
    let layer = TileLayer::new(16, 16, cells, [tile; 2]).origin(origin - 8.0 * tile).kinds(kinds);
    let mut world = World::new();
    let layer =
        world.add_tiles(layer.shapes([(2, vec![at(0, 1), at(1, 0), at(1, 1)])]), ()).unwrap();
    for (x, y) in [(-4, -3), (5, 2), (-2, 5)] {
        put_ball(&mut world, origin + at(x, y) * tile, 0.7 * tile, BodyOptions::new());
    }
    let all = world
        .query_rect(Rect::from_pos_size(origin - 9.0 * tile, [18.0 * tile; 2]), QueryOptions::new())
        .unwrap();
    let solid = all.iter().filter(|it| it.id == layer && it.cell.unwrap().value == 1);
    let boxes = solid.map(|&it| world.rect(it).unwrap()).collect();
    (world, boxes)
}

fn assert_orderly(moved: &Moved) {
    assert!(moved.collisions().is_sorted_by_key(|hit| hit.time), "{moved:?}");
    let passed = Vec::from_iter(
        moved.collisions().iter().filter(|hit| hit.response == Pass).map(|hit| hit.other),
    );
    assert!((0..passed.len()).all(|it| !passed[..it].contains(&passed[it])), "{moved:?}");
}

#[test]
fn a_box_among_boxes_and_shapes_stays_clear_and_a_name_gives_the_bits_of_a_filter() {
    let (rng, mut changed_midway) = (&mut Rng::with_seed(2), 0);
    for _ in 0..150 {
        let (tile, origin) =
            (pick(rng, &[16.0, 0.1, 1.0 / 3.0]), DVec2::splat(pick(rng, &[0.0, -12.3, 1e6])));
        let (mut world, boxes) = mixed_level(rng, tile, origin);
        let size = tile * at(pick(rng, &[0.25, 0.75]), pick(rng, &[0.5, 0.75]));
        let hero = put(&mut world, Rect::from_pos_size(origin + 0.125 * tile, size));
        for _ in 0..60 {
            let reach = pick(rng, &[3, 8, 40]);
            let target = position(&world, hero)
                + at(rng.i32(-reach..=reach), rng.i32(-reach..=reach)) * tile / 4.0;
            let target = target.clamp(origin - 8.0 * tile, origin + 8.0 * tile);
            let response =
                pick(rng, &[Slide, Slide, SOLID_RESPONSES[0], Bounce, SOLID_RESPONSES[3]]);
            let correction = tile * pick(rng, &[0.0, 0.0, 0.0, 0.25]);
            let options = || MoveOptions::new().corner_correction(correction);
            let filtered = world.check_move_with(hero, target, options(), |it| {
                if it.sensor { Pass } else { response }
            });
            let moved = world.move_to_as(hero, target, options(), response).unwrap();
            assert_eq!(format!("{moved:?}"), format!("{:?}", filtered.unwrap()));
            assert_orderly(&moved);

            for inside in world.query_rect(hero, QueryOptions::new()).unwrap() {
                assert!(
                    inside.cell.is_some_and(|cell| cell.value > 2),
                    "{moved:?} ends in {inside:?}"
                );
            }
            let path = Vec::from_iter(moved.path());
            for (leg, &solid) in
                path.windows(2).flat_map(|leg| boxes.iter().map(move |it| (leg, it)))
            {
                assert!(
                    !crosses(Rect::from_pos_size(leg[0], size), leg[1], solid, 1e-4 * tile),
                    "{moved:?} crosses {solid:?}"
                );
            }
            let is_slanted = |hit: &Collision| hit.normal.x != 0.0 && hit.normal.y != 0.0;
            let mut stops = moved.collisions().iter().filter(|hit| hit.ends_leg);
            changed_midway += usize::from(
                stops.next().is_some_and(|first| !is_slanted(first)) && stops.any(is_slanted),
            );
        }
    }
    assert!(changed_midway > 50, "{changed_midway}");
}
