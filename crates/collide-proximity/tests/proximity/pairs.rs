use collide_proximity::{
    Column, DVec2, Error, Options, Pair, Pairs, Wrap, distance, pairs_within, pairs_within_into,
};
use fastrand::Rng;

use crate::oracle::{self, listed};
use crate::spreads;

const PLAIN: Options = Options::new();

#[test]
fn pairs_agree_with_brute_force_on_every_spread() {
    let mut reused = Pairs::new();
    spreads::for_each_case(30, |spread, wrap, rng| {
        let r = spread.r * [1.0, 1.0, 0.3, 4.0][rng.usize(..4)];
        pairs_within_into(&spread.points, r, PLAIN.wrap(wrap), &mut reused).unwrap();
        assert_eq!(listed(&reused.sorted()), oracle::pairs(&spread.points, wrap, |_, _| r));
        let fresh = pairs_within(&spread.points, r, PLAIN.wrap(wrap)).unwrap();
        assert_eq!(fresh.indices(), reused.indices());
    });
}

#[test]
fn a_reported_distance_finds_its_pair_and_the_next_number_down_does_not() {
    spreads::for_each_case(4, |spread, wrap, rng| {
        let Some(&p) = rng.choice(&spread.points) else { return };
        let q = *rng.choice(&spread.points).unwrap();
        let r = distance(p, q, wrap).unwrap();
        assert_eq!(r, oracle::distance(p, q, wrap));
        let count = |r| pairs_within(&[p, q], r, PLAIN.wrap(wrap)).unwrap().len();
        assert_eq!(count(r), 1);
        assert!(r == 0.0 || count(r.next_down()) == 0);
    });
}

#[test]
fn threads_change_neither_the_pairs_nor_their_order() {
    let mut rng = Rng::with_seed(2);
    let mut reused = Pairs::new();
    for spread in spreads::all(20_000, &mut rng) {
        let size = spread.r.max(1e-162) * 5000.0;
        for wrap in [Wrap::NONE, Wrap::new(size, size / 80.0).unwrap()] {
            let options = PLAIN.wrap(wrap).max_pairs(1_000_000);
            let alone = pairs_within(&spread.points, spread.r, options);
            for threads in [usize::MAX, 2, 0] {
                let outcome = pairs_within_into(
                    &spread.points,
                    spread.r,
                    options.threads(threads),
                    &mut reused,
                );
                let shared = outcome.as_ref().map(|()| reused.indices());
                assert!(shared == alone.as_ref().map(Pairs::indices), "{}", spread.name);
            }
        }
    }
}

#[test]
fn a_pair_gives_the_short_way_from_a_to_b() {
    let options = PLAIN.wrap(Wrap::new(100.0, 50.0).unwrap());
    let pair = pairs_within(&[[101.0, 1.0], [98.0, 47.0]], 20.0, options).unwrap().get(0).unwrap();
    assert_eq!((pair.start, pair.offset), (DVec2::new(101.0, 1.0), DVec2::new(-3.0, -4.0)));
    assert_eq!((pair.direction(), pair.closeness()), (DVec2::new(-0.6, -0.8), 0.75));
}

#[test]
fn direction_is_a_unit_vector_however_small_the_distance() {
    let pair = |y, r| pairs_within(&[[0.0, 0.0], [0.0, y]], r, PLAIN).unwrap().get(0).unwrap();
    assert_eq!((pair(0.0, 0.0).direction(), pair(0.0, 0.0).closeness()), (DVec2::X, 1.0));
    assert_eq!(pair(3e-162, 1.0).direction(), DVec2::Y);
}

#[test]
fn a_column_has_the_bits_of_the_pairs_on_every_spread() {
    type Field = fn(Pair) -> DVec2;
    let fields: [(_, Field); 6] = [
        (Column::Distance, |pair| DVec2::splat(pair.distance)),
        (Column::Offset, |pair| pair.offset),
        (Column::Start, |pair| pair.start),
        (Column::Direction, |pair| pair.direction()),
        (Column::Limit, |pair| DVec2::splat(pair.limit)),
        (Column::Closeness, |pair| DVec2::splat(pair.closeness())),
    ];
    spreads::for_each_case(4, |spread, wrap, rng| {
        let pairs = spread.pairs_or_touching(wrap, rng);
        for (column, field) in fields {
            let mut out = vec![f64::NAN; pairs.len() * column.width()];
            pairs.column_into(column, &mut out).unwrap();
            let numbers = |pair| field(pair).to_array().into_iter().take(column.width());
            let expected = pairs.iter().flat_map(numbers).map(f64::to_bits);
            assert!(out.into_iter().map(f64::to_bits).eq(expected), "{column:?}");
        }
    });
}

#[test]
fn a_mask_keeps_the_order_and_must_have_an_entry_for_each_pair() {
    let pairs = pairs_within(&spreads::uniform(50, &mut Rng::with_seed(5)), 1.0, PLAIN).unwrap();
    let mask: Vec<_> = (0..pairs.len()).map(|index| index % 3 == 0).collect();
    assert!(pairs.masked(&mask).unwrap().iter().eq(pairs.iter().step_by(3)));
    assert!(pairs.masked(&mask[1..]).unwrap_err().to_string().starts_with("mask has length"));
}

#[test]
fn max_pairs_is_the_most_that_is_allowed() {
    let points = [[0.0, 0.0]; 10];
    let mut pairs = pairs_within(&points, 1.0, PLAIN.max_pairs(45)).unwrap();
    assert_eq!(pairs.len(), 45);
    let error = pairs_within_into(&points, 1.0, PLAIN.max_pairs(44), &mut pairs).unwrap_err();
    assert!(matches!(error, Error::TooManyPairs { max_pairs: 44, .. }));
    assert!(pairs.is_empty());
}

#[test]
fn a_million_identical_points_stop_at_the_limit() {
    let options = PLAIN.max_pairs(1000).threads(2);
    let outcome = pairs_within(&vec![[5.0, 5.0]; 1_000_000], 0.0, options);
    assert!(matches!(outcome, Err(Error::TooManyPairs { .. })));
}

#[test]
fn the_first_bad_point_is_refused_with_its_index() {
    for bad in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, -2e15] {
        for threads in [1, 3] {
            let mut points = vec![[1.0, 1.0]; 20_000];
            (points[9000][1], points[19_000][0]) = (bad, bad);
            let error = pairs_within(&points, 1.0, PLAIN.threads(threads)).unwrap_err();
            assert!(error.to_string().starts_with("points[9000].y is "), "{error}");
        }
    }
}

#[test]
fn bad_lengths_are_refused() {
    for bad in [-1.0, f64::NAN, f64::INFINITY] {
        assert!(
            pairs_within(&[[0.0, 0.0]], bad, PLAIN).unwrap_err().to_string().starts_with("r is")
        );
        assert!(Wrap::new(1.0, bad).unwrap_err().to_string().starts_with("wrap.height is"));
    }
    assert!(Wrap::new(0.0, None).is_err());
}

#[test]
fn a_selection_outlives_the_reuse_of_its_source() {
    let mut pairs = pairs_within(&[[0.0, 0.0], [3.0, 4.0]], 5.0, PLAIN).unwrap();
    let kept = pairs.sorted();
    pairs_within_into(&[[9.0, 9.0]], 5.0, PLAIN, &mut pairs).unwrap();
    assert_eq!(listed(&kept), [(0, 1, 5.0)]);
}
