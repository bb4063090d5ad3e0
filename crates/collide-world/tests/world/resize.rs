//! Crouching, standing up and growing.

use collide_world::{
    Anchor, Body, BodyOptions, EventKind, MoveOptions, QueryOptions, Response, Shape, World,
    WorldOptions,
};

use crate::support::{at, position, put, rect, with_events};

#[test]
fn the_anchor_stays_and_so_does_the_centre_across_it() {
    for (up, anchor, corner) in [
        (at(0, -1), Anchor::Bottom, at(3, -10)),
        (at(0, -1), Anchor::Top, at(3, 0)),
        (at(0, -1), Anchor::Center, at(3, -5)),
        (at(0, 1), Anchor::Bottom, at(3, 0)),
        (at(-1, 0), Anchor::Bottom, at(6, -5)),
        (at(1, 0), Anchor::Bottom, at(0, -5)),
    ] {
        let mut world = World::with_options(WorldOptions::new().up(up)).unwrap();
        let hero = put(&mut world, rect(0, 0, 10, 10));
        assert_eq!(world.resize(hero, [4.0, 20.0], anchor), Ok(true));
        assert_eq!(world.rect(hero), Ok(rect(corner.x, corner.y, 4, 20)));
    }
}

#[test]
fn only_a_solid_refuses_it_and_a_refusal_raises_no_event() {
    let mut world = with_events();
    let hero = put(&mut world, Body::new(rect(0, 10, 12, 12)).actor().mask(1));
    let above = Body::new(rect(0, 4, 16, 4));
    let [roof, coin, ..] =
        [above, above.sensor(), above.one_way(), above.layer(2)].map(|it| put(&mut world, it));
    assert_eq!(world.resize(hero, [12.0, 22.0], Anchor::Bottom), Ok(false));
    assert!(world.resize(hero, [-1.0, 4.0], Anchor::Bottom).is_err());
    assert_eq!(
        (world.rect(hero), world.drain_events().unwrap().len()),
        (Ok(rect(0, 10, 12, 12)), 0)
    );

    world.remove(roof).unwrap();
    assert_eq!(world.resize(hero, [12.0, 22.0], Anchor::Bottom), Ok(true));
    let events = world.drain_events().unwrap().map(|event| (event.kind, event.sensor.id));
    assert_eq!(Vec::from_iter(events), [(EventKind::Enter, coin)]);
}

#[test]
fn a_body_stands_exactly_on_every_floor_however_often_it_crouches() {
    for (tenths, sunk) in (1..200).flat_map(|tenths| [(tenths, 0.0), (tenths, 1e-4)]) {
        let (mut world, top) = (World::new(), f64::from(tenths) / 10.0);
        let floor = put(&mut world, rect(0, top, 50, 5));
        let hero = put(&mut world, rect(1, top - 0.9 + sunk, 0.8, 0.9));
        for height in [1.8, 0.9, 1.8, 0.3, 1.7] {
            assert_eq!(world.resize(hero, [0.8, height], Anchor::Bottom), Ok(true));
            let landed = world.check_move((hero, rect(1, -20, 0.8, height)), at(1, 500)).unwrap();
            assert_eq!(position(&world, hero), landed.position, "{height} on {top}");
            assert_eq!(
                world.check_move(hero, position(&world, hero)).unwrap().floor,
                Some(floor.into())
            );
        }
    }
}

#[test]
fn a_box_and_a_capsule_still_stand_on_a_slope() {
    for shape in [None, Some(Shape::capsule(12.0, 14.0).unwrap())] {
        let mut world = World::new();
        let slope = Shape::polyline([[-100.0, 50.0], [100.0, -50.0]]).unwrap();
        world.add_shape(slope.at([0.0, 0.0]), BodyOptions::new(), ()).unwrap();
        let placed = shape.as_ref().map_or(rect(0, -50, 12, 14).into(), |it| it.at([0.0, -50.0]));
        let hero = world.add_shape(placed, BodyOptions::new(), ()).unwrap();
        world.move_to_as(hero, at(0, 50), MoveOptions::new(), Response::Block).unwrap();
        for size in [at(12, 28), at(20, 28), at(12, 6), at(4, 14)] {
            assert_eq!(world.resize(hero, size, Anchor::Bottom), Ok(true));
            let (bounds, here) = (world.rect(hero).unwrap(), world.position(hero).unwrap());
            assert!(bounds.size().abs_diff_eq(size, 1e-12) && bounds.center().x == 6.0);
            assert!(world.check_move(hero, here).unwrap().on_floor, "{size}");
            assert!(world.query_rect(hero, QueryOptions::new()).unwrap().is_empty());
        }
    }
}

#[test]
fn a_circle_stays_round_and_a_polygon_is_stretched() {
    let mut world = World::new();
    let shapes = [Shape::circle(2.0), Shape::polygon([[0.0, 0.0], [4.0, 4.0], [0.0, 4.0]])]
        .map(Result::unwrap);
    let [ball, wedge] = [0, 1].map(|it| {
        world.add_shape(shapes[it].at([50.0 * it as f64, 0.0]), BodyOptions::new(), ()).unwrap()
    });
    assert!(
        world.resize(ball, [4.0, 6.0], Anchor::Center).unwrap_err().to_string().contains("circle")
    );
    assert_eq!(world.resize(ball, [6.0, 6.0], Anchor::Bottom), Ok(true));
    assert_eq!(world.resize(wedge, [8.0, 2.0], Anchor::Top), Ok(true));
    assert_eq!(
        [ball, wedge].map(|id| world.rect(id).unwrap()),
        [rect(-3, -4, 6, 6), rect(48, 0, 8, 2)]
    );
}

#[test]
fn crouching_does_not_end_a_drop() {
    let mut world = World::new();
    put(&mut world, Body::new(rect(0, 100, 64, 4)).one_way());
    let hero = put(&mut world, rect(10, 86, 12, 14));
    world
        .move_to_as(hero, at(10, 86.01), MoveOptions::new().drop_through(true), Response::Slide)
        .unwrap();
    assert_eq!(world.resize(hero, [12.0, 8.0], "BOTTOM".parse().unwrap()), Ok(true));
    assert_eq!(world.move_to(hero, at(10, 200)).unwrap().position, at(10, 200));
}
