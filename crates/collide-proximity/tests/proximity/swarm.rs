use std::collections::BTreeSet;

use collide_proximity::{DVec2, Error, Options, Pairs, Swarm, Wrap};
use fastrand::Rng;

use crate::oracle::{self, Point, listed};
use crate::spreads;

const PLAIN: Options = Options::new();

fn swarm_of(points: &[Point], radii: &[f64], wrap: Wrap) -> Swarm {
    let mut swarm = Swarm::new(wrap);
    swarm.add(points, radii).unwrap();
    swarm
}

fn greedy(mut pairs: Vec<(usize, usize, f64)>) -> Vec<(usize, usize, f64)> {
    pairs.sort_by(|p, q| (p.2, p.0, p.1).partial_cmp(&(q.2, q.0, q.1)).unwrap());
    let mut taken = BTreeSet::new();
    pairs.retain(|&(a, b, _)| !taken.contains(&b) && taken.insert(a) && taken.insert(b));
    pairs
}

#[test]
fn touching_and_exclusive_agree_with_brute_force_on_every_spread() {
    let mut touching = Pairs::new();
    spreads::for_each_case(12, |spread, wrap, rng| {
        let classes = [1, 2, 12][rng.usize(..3)];
        let largest = spread.r * f64::from(classes) / 2.0;
        let radii: Vec<_> =
            spread.points.iter().map(|_| largest / f64::from(1 << rng.i32(0..classes))).collect();
        swarm_of(&spread.points, &radii, wrap).touching_into(PLAIN, &mut touching).unwrap();
        let expected = oracle::pairs(&spread.points, wrap, |a, b| radii[a] + radii[b]);
        assert_eq!(listed(&touching.sorted()), expected);
        let bare = collide_proximity::touching(&spread.points, &radii, PLAIN.wrap(wrap)).unwrap();
        assert_eq!((listed(&bare.sorted()), bare.ids()), (expected.clone(), None));
        assert_eq!(listed(&touching.exclusive()), greedy(expected));
    });
}

#[test]
fn one_huge_atom_does_not_make_every_pair_a_candidate() {
    let points: Vec<_> = (0..200_000).map(|i| [f64::from(i % 500), f64::from(i / 500)]).collect();
    let mut radii = vec![0.25; points.len()];
    radii[0] = 1000.0;
    let swarm = swarm_of(&points, &radii, Wrap::NONE);
    let touching = swarm.touching(PLAIN.max_pairs(199_999)).unwrap();
    assert!(touching.iter().map(|pair| (pair.a, pair.b)).eq((1..200_000).map(|b| (0, b))));
    assert!(swarm.touching(PLAIN.threads(3)).unwrap().indices() == touching.indices());
    assert!(swarm.touching(PLAIN.max_pairs(199_998)).is_err());
}

#[test]
fn max_pairs_counts_only_atoms_that_touch() {
    let swarm = swarm_of(&[[0.0, 0.0], [3.0, 0.0], [6.0, 0.0]], &[3.0, 0.0, 1.0], Wrap::NONE);
    assert_eq!(listed(&swarm.touching(PLAIN.max_pairs(1)).unwrap()), [(0, 1, 3.0)]);
    assert!(swarm.touching(PLAIN.max_pairs(0)).is_err());
}

#[test]
fn ids_rows_and_changes_follow_moves_meals_and_births() {
    let mut rng = Rng::with_seed(4);
    let mut swarm = Swarm::new(Wrap::new(8.0, 6.0).unwrap());
    let (mut previous, mut alive) = (Pairs::new(), BTreeSet::new());
    for frame in 0..30 {
        let born = swarm.add(&spreads::uniform(20, &mut rng), 0.1).unwrap();
        assert_eq!(born, frame * 20..frame * 20 + 20);
        alive.extend(born);
        let steps: Vec<_> = alive.iter().map(|_| [rng.f64() - 0.5, rng.f64() - 0.5]).collect();
        swarm.move_by(&steps).unwrap();
        let meals = swarm.touching(PLAIN).unwrap().exclusive();
        swarm.remove(meals.iter().chain(meals.iter()).map(|meal| meal.b)).unwrap();
        meals.iter().for_each(|meal| assert!(alive.remove(&meal.b)));
        assert!(swarm.ids().iter().eq(&alive));
        for id in 0..swarm.next_id() + 2 {
            assert_eq!(swarm.index(id), alive.iter().position(|&other| other == id));
        }

        let near = swarm.pairs_within(1.0, PLAIN).unwrap();
        let only_in = |these: &Pairs, those: &Pairs| {
            let those: BTreeSet<_> = those.iter().map(|pair| (pair.a, pair.b)).collect();
            let mut rest = listed(&these.sorted());
            rest.retain(|&(a, b, _)| !those.contains(&(a, b)));
            rest
        };
        let changes = near.changes_since(&previous);
        assert_eq!(listed(&changes.began), only_in(&near, &previous));
        assert_eq!(listed(&changes.ended), only_in(&previous, &near));
        previous = near;
    }
}

#[test]
fn positions_wrap_on_all_four_sides_and_never_reach_the_far_edge() {
    let mut swarm =
        swarm_of(&[[64.0, -1e-17], [1.0, 1.0]], &[1.0; 2], Wrap::new(64.0, 48.0).unwrap());
    assert_eq!(swarm.positions()[0], DVec2::ZERO);
    swarm.move_by(&[[-1.0, 49.0], [1e15, -2.0]]).unwrap();
    assert_eq!(swarm.positions(), [DVec2::new(63.0, 1.0), DVec2::new(1.0, 47.0)]);
}

#[test]
fn a_refused_change_leaves_the_swarm_as_it_was() {
    let mut swarm = swarm_of(&[[0.0, 0.0], [1e15, 0.0]], &[1.0, 1.0], Wrap::NONE);
    let before = swarm.clone();
    let (good, bad) = ([[1.0, 1.0]; 2], [[1.0, 1.0], [f64::NAN, 1.0]]);
    for (outcome, start) in [
        (swarm.add(&bad, 1.0).map(drop), "points[1].x is NaN"),
        (swarm.add(&good, &[1.0, -1.0]).map(drop), "radius[1] is -1"),
        (swarm.add(&good, &[1.0]).map(drop), "radius has length 1, but must have length 2"),
        (swarm.set_radii(-1.0), "radii is -1"),
        (swarm.move_by(&bad), "steps[1].x is NaN"),
        (swarm.move_by(&good[..1]), "steps has length 1"),
        (swarm.move_by(&good), "the new positions[1].x is 1000000000000001"),
        (swarm.set_positions(&bad), "positions[1].x is NaN"),
        (swarm.remove([0, 9]), "ids[1] is 9"),
    ] {
        let message = outcome.unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(swarm, before);
}

#[test]
fn a_swarm_refuses_another_wrap() {
    let wrap = Wrap::new(5.0, 5.0).unwrap();
    assert!(Swarm::new(wrap).touching(PLAIN.wrap(wrap)).is_ok());
    assert_eq!(Swarm::default().touching(PLAIN.wrap(wrap)).unwrap_err(), Error::WrapConflict);
}

#[test]
fn restore_takes_back_the_getters_and_nothing_inconsistent() {
    let mut swarm = swarm_of(&[[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]], &[1.0, 2.0, 3.0], Wrap::NONE);
    swarm.remove([1]).unwrap();
    let restore =
        |ids, next| Swarm::restore(swarm.wrap(), ids, swarm.positions(), swarm.radii(), next);
    assert_eq!(restore(swarm.ids(), swarm.next_id()).as_ref(), Ok(&swarm));
    assert_eq!(restore(&[2, 2], 3), Err(Error::IdsOutOfOrder));
    assert_eq!(restore(&[0, 3], 3), Err(Error::IdsOutOfOrder));
    assert_eq!(restore(&[0, 1], usize::MAX), Err(Error::OutOfIds));
    let mut full = restore(&[0, 1], isize::MAX as usize).unwrap();
    assert_eq!(full.add(&[[0.0, 0.0]], 1.0), Err(Error::OutOfIds));
}
