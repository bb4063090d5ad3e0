//! What the proximity searches do to the heap.

use collide_benches::heap::{Counting, measure};
use collide_benches::proximity::{R, SPREADS, uniform};
use collide_proximity::{
    Neighbors, Options, Pairs, Swarm, Terms, nearest_into, neighbors_within_into, pairs_within,
    pairs_within_into,
};

#[global_allocator]
static HEAP: Counting = Counting;

const PLAIN: Options = Options::new();

#[test]
fn searches_into_a_used_result_allocate_nothing() {
    let points = uniform(5000);
    let mut swarm = Swarm::default();
    swarm.add(&points, R / 2.0).unwrap();
    swarm.add(&[[0.0, 0.0]], 20.0 * R).unwrap();
    let (mut pairs, mut found) = (Pairs::new(), Neighbors::new());
    let mut counts = vec![0.0; swarm.len()];
    let mut frame = || {
        pairs_within_into(&points, R, PLAIN, &mut pairs).unwrap();
        swarm.pairs_within_into(R, PLAIN, &mut pairs).unwrap();
        swarm.touching_into(PLAIN, &mut pairs).unwrap();
        pairs.sum_into(Terms::new(), &mut counts).unwrap();
        neighbors_within_into(&points, &points, R, PLAIN, &mut found).unwrap();
        nearest_into(&points, &points, 7, None, PLAIN, &mut found).unwrap();
    };
    assert!(measure(&mut frame).1.allocations > 0);
    assert_eq!(measure(&mut frame).1.allocations, 0);
}

#[test]
fn a_query_of_an_unchanged_swarm_copies_neither_its_atoms_nor_its_tree() {
    let mut swarm = Swarm::default();
    swarm.add(&uniform(100_000), 0.0).unwrap();
    let peak = || measure(|| swarm.nearest(&[[9.0, 9.0]], 3, None, PLAIN).unwrap()).1.peak;
    assert!(peak() > 1_000_000);
    assert!(peak() < 4000);
}

#[test]
fn a_search_takes_at_most_64_bytes_a_point_beside_its_pairs() {
    const COUNT: usize = 100_000;
    let along = |x: f64, y: f64| (0..COUNT).map(|i| [x, y].map(|step| step * i as f64)).collect();
    let with_outlier = [uniform(COUNT - 1), vec![[1e14, -1e14]]].concat();
    let awkward =
        [along(0.9, 0.0), along(0.0, 0.9), along(9.0, 0.0), along(9.0, 9.0), with_outlier];
    for (case, points) in
        SPREADS.map(|(_, spread)| spread(COUNT)).iter().chain(&awkward).enumerate()
    {
        let (pairs, usage) = measure(|| pairs_within(points, R, PLAIN).unwrap());
        let per_point = (usage.peak as usize - 8 * pairs.len()) / COUNT;
        assert!(per_point <= 64, "case {case} takes {per_point} bytes");
    }
}
