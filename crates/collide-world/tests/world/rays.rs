//! Segments and rays.

use collide_world::{Body, DVec2, QueryOptions, RayHit, Rect, TileKind, TileLayer, World};
use fastrand::Rng;

use crate::support::{at, crosses, pick, put, rect};

fn world_of(rects: impl IntoIterator<Item = impl Into<Body>>) -> World {
    let mut world = World::new();
    rects.into_iter().for_each(|body| _ = put(&mut world, body));
    world
}

fn cast(world: &World, start: DVec2, end: DVec2) -> Option<RayHit> {
    world.raycast(start, end, QueryOptions::default()).unwrap()
}

fn place(world: &World, start: DVec2, end: DVec2) -> Option<(DVec2, DVec2)> {
    cast(world, start, end).map(|hit| (hit.point, hit.normal))
}

#[test]
fn a_segment_lists_hits_nearest_first_and_a_ray_skips_sensors() {
    let mist = Body::new(rect(4, 0, 2, 10)).sensor();
    let world = world_of([rect(20, 12, 20, 4).into(), rect(16, 0, 0, 10).into(), mist]);
    let hits = world.query_segment(at(0, 0), at(64, 32), QueryOptions::default()).unwrap();
    let found: Vec<_> = hits.iter().map(|hit| (hit.point, hit.normal, hit.fraction)).collect();
    let (left, up) = (at(-1, 0), at(0, -1));
    assert_eq!(found, [(at(4, 2), left, 0.0625), (at(16, 8), left, 0.25), (at(24, 12), up, 0.375)]);
    assert_eq!(cast(&world, at(0, 0), at(64, 32)), Some(hits[1]));
}

#[test]
fn misses_a_face_that_it_leaves_ends_on_or_runs_along_and_a_corner_that_it_grazes() {
    let world = world_of([rect(0, 0, 10, 10)]);
    for (a, b) in [
        (at(0, 5), at(-9, 6)),
        (at(-9, 10), at(19, 10)),
        (at(-5, 5), at(5, -5)),
        (at(0, 5), at(0, 5)),
    ] {
        assert_eq!((cast(&world, a, b), cast(&world, b, a)), (None, None));
    }
}

#[test]
fn hits_at_zero_from_a_face_that_it_enters_and_from_inside() {
    let world = world_of([rect(0, 0, 10, 10)]);
    for (start, end, overlaps) in
        [(at(0, 5), at(20, 6), false), (at(3, 5), at(20, 6), true), (at(3, 5), at(3, 5), true)]
    {
        let hit = cast(&world, start, end).unwrap();
        assert_eq!((hit.point, hit.fraction, hit.overlaps), (start, 0.0, overlaps));
    }
}

#[test]
fn running_along_a_floor_it_hits_the_wall_that_stands_there_and_not_the_floor() {
    let world = world_of([rect(0, 10, 99, 10), rect(50, 0, 10, 10)]);
    for start in [at(-5, 10), at(5, 10), at(50, 10)] {
        let hits = world.query_segment(start, at(90, 10), QueryOptions::default()).unwrap();
        let found: Vec<_> =
            hits.iter().map(|hit| (hit.other.id, hit.point, hit.overlaps)).collect();
        assert_eq!(found, [(world.bodies()[1], at(50, 10), false)]);
    }
    assert_eq!(cast(&world, at(50, 10), at(40, 0)), None);
}

#[test]
fn at_a_seam_in_a_flat_wall_the_normal_is_that_of_the_wall() {
    let world = world_of([rect(0, 0, 16, 16), rect(0, 16, 16, 16)]);
    for slope in [at(8, 1), at(8, -1), at(1, 8), at(8, 8), at(8, 0)] {
        let seam = at(0, 16);
        assert_eq!(place(&world, seam - slope, seam + slope), Some((seam, at(-1, 0))));
    }
}

#[test]
fn does_not_leak_where_two_corners_or_two_lines_meet() {
    for pair in [[rect(0, -9, 9, 9), rect(-9, 0, 9, 9)], [rect(0, -9, 0, 9), rect(-9, 0, 9, 0)]] {
        assert_eq!(cast(&world_of(pair), at(-3, -2), at(3, 2)).unwrap().point, at(0, 0));
    }
}

#[test]
fn never_leaks_through_a_wall_of_tiles_however_their_edges_were_rounded() {
    let rng = &mut Rng::with_seed(5);
    for _ in 0..300 {
        let (tile, y) =
            (pick(rng, &[0.1, 0.3, 1.0 / 3.0, 0.7]), pick(rng, &[0.0, -1.3, -100.1, 1e6]));
        let (first, width) = (rng.i32(0..1000), pick(rng, &[0.0, tile]));
        let top = |row: i32| y + f64::from(first + row) * tile;
        let world = world_of((0..9).map(|row| rect(4, top(row), width, tile)));
        for row in 1..9 {
            let seam = at(4, pick(rng, &[top(row), top(row - 1) + tile, top(row).next_down()]));
            let slope = at(1, pick(rng, &[0.0, 0.0, 1e-17, -1e-13, 0.01, -0.7, 1.0]));
            let hit = cast(&world, seam - slope, seam + pick(rng, &[2.0, 1e6]) * slope);
            assert!(hit.is_some_and(|hit| (hit.point.y - seam.y).abs() < 1e-6), "{seam} {slope}");
        }
    }
}

#[test]
fn a_one_way_has_only_its_up_face_with_no_gap_at_a_seam() {
    let world = world_of([0, 16].map(|x| Body::new(rect(x, 100, 16, 16)).one_way()));
    for x in [5, 16] {
        assert_eq!(place(&world, at(x, 0), at(x, 200)), Some((at(x, 100), at(0, -1))));
        assert_eq!(cast(&world, at(x, 200), at(x, 0)), None);
        assert_eq!(cast(&world, at(x, 101), at(x, 200)), None);
    }
    assert_eq!(cast(&world, at(-9, 104), at(99, 108)), None);
}

#[test]
fn agrees_with_clipping_against_every_box() {
    let (rng, mut hit_count) = (&mut Rng::with_seed(6), 0);
    let point = |rng: &mut Rng, reach: f64| reach * (at(rng.f64(), rng.f64()) - 0.5);
    let rects: Vec<_> =
        (0..300).map(|_| Rect::from_pos_size(point(rng, 900.0), point(rng, 40.0).abs())).collect();
    let world = world_of(rects.clone());
    for _ in 0..500 {
        let reach = pick(rng, &[100.0, 1000.0, 1e12]);
        let (start, end) = (point(rng, 1000.0), point(rng, reach));
        let hits = world.query_segment(start, end, QueryOptions::default()).unwrap();
        let mut found: Vec<_> = hits.iter().map(|hit| world.rect(hit.other).unwrap()).collect();
        found.sort_by_key(|own| rects.iter().position(|other| other == own));
        let dot = Rect::from_pos_size(start, DVec2::ZERO);
        assert_eq!(
            found,
            rects.iter().copied().filter(|&r| crosses(dot, end, r, 0.0)).collect::<Vec<_>>()
        );
        assert!(hits.is_sorted_by_key(|hit| hit.fraction));
        assert_eq!(cast(&world, start, end), hits.first().copied());
        hit_count += hits.len();
    }
    assert!(hit_count > 500);
}

#[test]
fn a_ray_that_lands_on_a_rounded_seam_gets_the_floor_s_normal() {
    let world = world_of((0..140).map(|column| rect(f64::from(column) * 0.1, 1, 0.1, 0.1)));
    for column in (20..120).map(f64::from) {
        for seam in [column * 0.1, column / 10.0, (column - 1.0) * 0.1 + 0.1] {
            for lean in [0.0, 1e-15, 1e-13, 1e-9, 1e-6, 0.1, 0.3, 1.0, 50.0] {
                for lean in [lean, -lean] {
                    let (point, normal) =
                        place(&world, at(seam - lean, 0), at(seam + lean, 2)).unwrap();
                    assert!(
                        normal == at(0, -1) && (point.y - 1.0).abs() < 1e-9,
                        "{seam} {lean}: {point}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_ray_along_the_edge_of_a_large_stack_misses_it_until_there_is_a_seam() {
    let mut world = world_of((0..30_000).map(|n| rect(f64::from(n) * 1e-5, 0, 4, 4)));
    assert_eq!(cast(&world, at(-10, 0), at(10, 0)), None);
    put(&mut world, rect(2, -1, 1, 1));
    assert_eq!(place(&world, at(-10, 0), at(10, 0)), Some((at(2, 0), at(-1, 0))));
}

#[test]
fn a_ray_over_a_layer_is_the_first_solid_of_its_segment() {
    let (rng, mut hits) = (&mut Rng::with_seed(3), 0);
    let kinds = [(1, TileKind::SOLID), (2, TileKind::SENSOR), (3, TileKind::ONE_WAY)];
    for bodies in [0, 0, 9, 90] {
        let (unit, mut world) = (pick(rng, &[1.0, 0.1, 16.0]), World::new());
        let cells: Vec<u8> =
            (0..600).map(|_| pick(rng, &[0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 3])).collect();
        let layer = TileLayer::new(20, 30, cells, at(1, 1.5) * unit).origin(at(-3, 0) * unit);
        world.add_tiles(layer.kinds(kinds), ()).unwrap();
        // Half of the points are on the grid, or where a ray goes through its corners.
        let mut point = || match at(rng.f64(), rng.f64()) * 34.0 - 4.0 {
            point if rng.bool() => point * unit,
            point => (point * 2.0).round() / 2.0 * unit,
        };
        (0..bodies).for_each(|_| _ = put(&mut world, Rect::from_pos_size(point(), [unit; 2])));
        for _ in 0..5000 {
            let (start, end) = (point(), point());
            let all = world.query_segment(start, end, QueryOptions::new()).unwrap();
            let first = all.into_iter().find(|hit| !world.options_of(hit.other).unwrap().sensor);
            assert_eq!(cast(&world, start, end), first, "{start} {end}");
            hits += usize::from(first.is_some());
        }
    }
    assert!((10_000..19_500).contains(&hits));
}
