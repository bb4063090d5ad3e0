use collide_proximity::{
    DVec2, Error, Neighbors, Options, Swarm, Wrap, nearest, nearest_into, neighbors_within,
    neighbors_within_each, neighbors_within_into,
};
use fastrand::Rng;

use crate::oracle::{self, Point};
use crate::spreads::{self, Spread};

const PLAIN: Options = Options::new();

/// Queries on the points, beside them and far away.
fn queries(spread: &Spread, rng: &mut Rng) -> Vec<Point> {
    let on = spread.points.iter().copied().take(rng.usize(..20));
    let beside = on.clone().map(|[x, y]| [x - spread.r / 2.0, y + spread.r / 2.0]);
    on.chain(beside).chain([[0.0, 0.0], [1e15, -1e6], [-3.7e8, 1e8], [40.0, 40.0]]).collect()
}

fn neighbors_of(found: &Neighbors, query: usize) -> Vec<(f64, usize)> {
    found.of(query).map(|neighbor| (neighbor.distance, neighbor.point)).collect()
}

#[test]
fn neighbors_and_nearest_agree_with_brute_force_on_every_spread() {
    let (mut around, mut closest) = (Neighbors::new(), Neighbors::new());
    spreads::for_each_case(12, |spread, wrap, rng| {
        let (points, queries, options) = (&spread.points, queries(spread, rng), PLAIN.wrap(wrap));
        let k = [0, 1, 7, 50, usize::MAX][rng.usize(..5)];
        let within = rng.bool().then_some(spread.r);
        neighbors_within_into(points, &queries, spread.r, options, &mut around).unwrap();
        nearest_into(points, &queries, k, within, options, &mut closest).unwrap();
        assert!(around.indices().0.is_sorted() && closest.indices().0.is_sorted());
        for (index, &query) in queries.iter().enumerate() {
            let mut all: Vec<_> =
                points.iter().map(|&point| oracle::distance(query, point, wrap)).zip(0..).collect();
            let near: Vec<_> = all.iter().copied().filter(|found| found.0 <= spread.r).collect();
            assert_eq!(neighbors_of(&around, index), near);
            all.retain(|found| within.is_none_or(|within| found.0 <= within));
            all.sort_by(|a, b| a.partial_cmp(b).unwrap());
            all.truncate(k);
            assert_eq!(neighbors_of(&closest, index), all);
        }
    });
}

#[test]
fn points_that_leave_themselves_out_agree_with_brute_force_on_every_spread() {
    spreads::for_each_case(4, |spread, wrap, rng| {
        let (points, options) = (&spread.points, PLAIN.wrap(wrap).exclude_self(true));
        let k = [0, 1, 7, usize::MAX][rng.usize(..4)];
        let sight: Vec<_> = points.iter().map(|_| spread.r * f64::from(rng.u8(..4))).collect();
        let around = neighbors_within_each(points, points, &sight, options).unwrap();
        let closest = nearest(points, points, k, None, options).unwrap();
        for (index, &own) in points.iter().enumerate().step_by(7) {
            let all = points.iter().map(|&point| oracle::distance(own, point, wrap)).zip(0..);
            let mut others: Vec<_> = all.filter(|&(_, other)| other != index).collect();
            let near = others.iter().copied().filter(|found| found.0 <= sight[index]);
            assert_eq!(neighbors_of(&around, index), near.collect::<Vec<_>>());
            others.sort_by(|a, b| a.partial_cmp(b).unwrap());
            others.truncate(k);
            assert_eq!(neighbors_of(&closest, index), others);
        }
    });
}

#[test]
fn a_swarm_answers_with_ids_after_every_kind_of_change() {
    let mut swarm = Swarm::new(Wrap::new(100.0, None).unwrap());
    let closest = |swarm: &Swarm| {
        swarm.nearest(&[[99.0, 0.0]], 1, None, PLAIN).unwrap().get(0).map(|found| found.point)
    };
    assert_eq!(closest(&swarm), None);
    swarm.add(&[[0.0, 0.0], [10.0, 0.0], [20.0, 0.0]], 0.0).unwrap();
    let before = swarm.neighbors_within(&[[5.0, 0.0]], 5.0, PLAIN).unwrap();
    assert_eq!(closest(&swarm), Some(0));
    swarm.remove([0]).unwrap();
    assert_eq!(closest(&swarm), Some(1));
    swarm.move_by(&[[0.0, 0.0], [75.0, 0.0]]).unwrap();
    assert_eq!(closest(&swarm), Some(2));
    swarm.set_positions(&[[97.0, 0.0], [50.0, 0.0]]).unwrap();
    assert_eq!(closest(&swarm), Some(1));
    swarm.add(&[[99.0, 1.0]], 0.0).unwrap();
    assert_eq!(closest(&swarm), Some(3));
    assert_eq!(neighbors_of(&before, 0), [(5.0, 0), (5.0, 1)]);

    let mates = swarm.nearest(swarm.positions(), 1, None, PLAIN.exclude_self(true)).unwrap();
    assert!(mates.iter().map(|mate| (mate.query, mate.point)).eq([(1, 3), (2, 1), (3, 1)]));
    assert_eq!(neighbors_of(&mates, 2), [(47.0, 1)]);
}

#[test]
fn a_crowd_at_the_centre_of_a_ring_finds_what_one_query_there_does() {
    let on_ring = |step| DVec2::new(f64::from(step) - 5e4, 3e4).normalize().to_array();
    let ring: Vec<_> = (0..100_000).map(on_ring).collect();
    let distances = ring.iter().map(|&point| oracle::distance([0.0; 2], point, Wrap::NONE));
    let best = distances.zip(0..).min_by(|a, b| a.partial_cmp(b).unwrap()).unwrap();
    let (crowd, mut found) = (vec![[0.0; 2]; 100_000], Neighbors::new());
    neighbors_within_into(&ring, &crowd, 1.0 - 1e-15, PLAIN, &mut found).unwrap();
    assert!(found.is_empty());
    nearest_into(&ring, &crowd, 1, Some(1.0 - 1e-15), PLAIN, &mut found).unwrap();
    assert!(found.is_empty());
    nearest_into(&ring, &crowd, 1, None, PLAIN, &mut found).unwrap();
    assert!(found.iter().map(|found| (found.distance, found.point)).eq(vec![best; crowd.len()]));
}

#[test]
fn threads_change_neither_the_neighbors_nor_their_order() {
    let points = spreads::uniform(20_000, &mut Rng::with_seed(3));
    let search = |threads| {
        let options = PLAIN.threads(threads);
        let around = neighbors_within(&points, &points[..15_001], 1.0, options).unwrap();
        let closest = nearest(&points, &points, 3, None, options).unwrap();
        around.iter().chain(closest.iter()).collect::<Vec<_>>()
    };
    assert!(search(1) == search(3));
}

#[test]
fn the_nearest_of_many_identical_points_are_the_first_few() {
    let points = vec![[2.0, 2.0]; 200_000];
    let found = nearest(&points, &vec![[1.0, 0.0]; 200_000], 2, None, PLAIN).unwrap();
    assert!(found.indices().1 == [0, 1].repeat(200_000));
}

#[test]
fn the_nearest_point_of_a_slanted_line_is_at_the_foot_of_the_perpendicular() {
    let line: Vec<_> = (0..100_000).map(|i| [3.0 * f64::from(i), -4.0 * f64::from(i)]).collect();
    let far: Vec<_> = line.iter().map(|[x, y]| [x + 4e7, y + 3e7]).collect();
    let found = nearest(&line, &far, 1, None, PLAIN).unwrap();
    assert!(
        found.iter().map(|foot| (foot.point, foot.distance)).eq((0..100_000).map(|i| (i, 5e7)))
    );
}

#[test]
fn max_pairs_limits_both_searches() {
    let points = vec![[0.0, 0.0]; 100_000];
    let (few, limit) = (&points[..10], PLAIN.max_pairs(100));
    assert_eq!(neighbors_within(few, few, 0.0, limit).unwrap().len(), 100);
    assert_eq!(nearest(few, few, usize::MAX, None, limit).unwrap().len(), 100);
    for outcome in [
        neighbors_within(&points, &points, 0.0, limit),
        nearest(&points, &points, usize::MAX, Some(1.0), limit),
        nearest(&points, &points, usize::MAX, None, PLAIN),
    ] {
        assert!(matches!(outcome, Err(Error::TooManyPairs { .. })));
    }
}

#[test]
fn a_refusal_names_its_argument() {
    let (good, bad) = ([[0.0, 0.0]], [[0.0, 0.0], [f64::NAN, 0.0]]);
    for (outcome, start) in [
        (nearest(&bad, &good, 1, None, PLAIN), "points[1].x is NaN"),
        (nearest(&good, &good, 1, Some(-1.0), PLAIN), "within is -1"),
        (neighbors_within(&good, &bad, 1.0, PLAIN), "queries[1].x is NaN"),
        (neighbors_within(&good, &good, -1.0, PLAIN), "r is -1"),
        (neighbors_within_each(&good, &good, &[-1.0], PLAIN), "r[0] is -1"),
        (neighbors_within_each(&good, &good, &[], PLAIN), "r has length 0"),
        (nearest(&good, &good[..0], 1, None, PLAIN.exclude_self(true)), "queries has length 0"),
    ] {
        assert!(outcome.unwrap_err().to_string().starts_with(start));
    }
}
