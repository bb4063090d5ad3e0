//! Circles, sectors and batches of rays.

use collide_world::{Body, Id, Item, QueryOptions, Ray, Sector, Shape, World};
use fastrand::Rng;

use crate::support::{at, put, rect};

const WALLS: u32 = 1;
const ENEMIES: u32 = 2;

#[test]
fn a_circle_lists_the_nearest_first_and_walls_and_an_angle_narrow_it() {
    let mut world = World::new();
    let [far, near, hidden, _] = [(40, -5), (-30, -5), (-5, 30), (36, 36)]
        .map(|(x, y)| put(&mut world, Body::new(rect(x, y, 10, 10)).layer(ENEMIES)));
    let wall = put(&mut world, rect(-20, 15, 40, 4));
    let (circle, enemies) = (Sector::new(at(0, 0), 50.0), QueryOptions::new().mask(ENEMIES));
    let ids = |sector, options: QueryOptions<'_>| -> Vec<Id> {
        world.query_circle(sector, options).unwrap().iter().map(|item| item.id).collect()
    };
    assert_eq!(ids(circle, enemies), [near, hidden, far]);
    assert_eq!(ids(circle.blocked_by(WALLS), enemies), [near, far]);
    assert_eq!(ids(circle.blocked_by(WALLS), enemies.ignore(&[wall.into()])), [near, hidden, far]);
    assert_eq!(ids(circle.blocked_by(WALLS), QueryOptions::new()), [wall, near, far]);
    assert_eq!(ids(circle.direction(90.0).angle(90.0), enemies), [hidden]);
    assert_eq!(ids(circle.direction(-90.0).angle(270.0), enemies), [near, far]);
    assert_eq!(ids(Sector::new(at(0, 0), 20.0), enemies), []);
}

#[test]
fn a_circle_leaves_out_just_what_a_single_ray_finds_hidden() {
    let (rng, mut seen, mut hidden) = (&mut Rng::with_seed(1), 0, 0);
    for _ in 0..200 {
        let mut world = World::new();
        for _ in 0..40 {
            let body = Body::new(rect(rng.i32(-8..8) * 4, rng.i32(-8..8) * 4, 4, 4));
            let ramp = Shape::polygon([[0.0, 4.0], [4.0, 0.0], [4.0, 4.0]]).unwrap();
            let id = put(&mut world, [body, body, body.sensor(), body.one_way()][rng.usize(..4)]);
            if rng.bool() {
                world.set_shape(id, ramp.at(body.rect.pos())).unwrap();
            }
        }
        let (eye, anything) = (at(rng.i32(-8..8), rng.i32(-8..8)), QueryOptions::new());
        let circle = Sector::new(eye, 30.0);
        let is_seen = |item: &Item| {
            let middle = world.rect(*item).unwrap().center();
            world.raycast(eye, middle, anything.ignore(&[*item])).unwrap().is_none()
        };
        let (visible, rest): (Vec<_>, Vec<_>) =
            world.query_circle(circle, anything).unwrap().into_iter().partition(is_seen);
        assert_eq!(world.query_circle(circle.blocked_by(WALLS), anything).unwrap()[..], visible);
        (seen, hidden) = (seen + visible.len(), hidden + rest.len());
    }
    assert!(seen > 1000 && hidden > 1000, "{seen} seen and {hidden} hidden");
}

#[test]
fn a_sector_with_a_bad_number_is_refused() {
    let (world, circle) = (World::<()>::new(), Sector::new(at(0, 0), 1.0));
    let bad = [
        Sector::new(at(0, 0), -1.0),
        circle.angle(-1.0),
        circle.angle(361.0),
        circle.direction(f64::NAN),
    ];
    assert!(bad.iter().all(|&sector| world.query_circle(sector, QueryOptions::new()).is_err()));
}

#[test]
fn many_rays_are_single_rays_and_each_can_ignore_its_caster() {
    let (rng, mut world, mut hits) = (&mut Rng::with_seed(1), World::new(), Vec::new());
    let casters: Vec<Id> =
        (0..300).map(|_| put(&mut world, rect(rng.i32(0..400), rng.i32(0..400), 6, 6))).collect();
    let (eye, end) = (|id| world.rect(id).unwrap().center(), at(191.5, 203.25));
    let rays = casters.iter().map(|&id| Ray::new(eye(id), end).ignore(Some(id.into())));
    world.raycast_many(rays, QueryOptions::new(), &mut hits).unwrap();
    for (&id, hit) in casters.iter().zip(&hits) {
        let own = [Item::from(id)];
        let all = world.query_segment(eye(id), end, QueryOptions::new().ignore(&own)).unwrap();
        assert_eq!(hit.as_ref(), all.first());
    }
    assert!((100..300).contains(&hits.iter().flatten().count()));

    let refusal =
        world.raycast_many([(end, end), (end, at(f64::NAN, 0))], QueryOptions::new(), &mut hits);
    assert!(refusal.unwrap_err().to_string().starts_with("ends[1].x") && hits.is_empty());
}

#[test]
fn a_query_follows_a_body_that_changes_its_layer_in_a_crowd() {
    let mut world = World::new();
    let crowd: Vec<Id> =
        (0..200).map(|n| put(&mut world, Body::new(rect(n, 0, 1, 1)).layer(ENEMIES))).collect();
    world.set_options(crowd[7], world.options_of(crowd[7]).unwrap().layer(WALLS)).unwrap();
    let on = |mask| world.query_rect(rect(0, 0, 200, 1), QueryOptions::new().mask(mask)).unwrap();
    assert_eq!((&on(WALLS)[..], on(ENEMIES).len()), (&[crowd[7].into()][..], 199));
}
