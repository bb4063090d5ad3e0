//! Criterion benchmarks of the proximity searches. An element is a point.

use collide_benches::proximity::{R, SPREADS, side, uniform};
use collide_proximity::{
    Along, Column, Neighbors, Options, Pairs, Swarm, Terms, Wrap, nearest_into,
    neighbors_within_into, pairs_within, pairs_within_into,
};
use criterion::{Criterion, Throughput, criterion_group, criterion_main};

const COUNT: usize = 100_000;
const PLAIN: Options = Options::new();

fn pairs(criterion: &mut Criterion) {
    let (mut group, mut pairs) = (criterion.benchmark_group("pairs"), Pairs::new());
    for (name, spread) in SPREADS {
        for (count, threads) in [(COUNT, 1), (10 * COUNT, 1), (10 * COUNT, 2)] {
            let (points, options) = (spread(count), PLAIN.threads(threads));
            group.throughput(Throughput::Elements(count as u64));
            group.bench_function(format!("{name}/{count}/threads={threads}"), |bencher| {
                bencher.iter(|| pairs_within_into(&points, R, options, &mut pairs).unwrap());
            });
        }
    }
}

fn measurements(criterion: &mut Criterion) {
    let (mut group, points) = (criterion.benchmark_group("measurements"), uniform(COUNT));
    let pairs = pairs_within(&points, R, PLAIN).unwrap();
    group.throughput(Throughput::Elements(COUNT as u64));
    for column in [Column::Distance, Column::Direction, Column::Closeness] {
        let mut out = vec![0.0; pairs.len() * column.width()];
        group.bench_function(format!("{column:?} column"), |bencher| {
            bencher.iter(|| pairs.column_into(column, &mut out).unwrap());
        });
    }
    for (name, terms) in [
        ("count", Terms::new()),
        ("sum of values", Terms::new().values(points.as_flattened(), 2)),
        ("density", Terms::new().power(3)),
        ("force", Terms::new().power(2).along(Along::Direction)),
    ] {
        group.bench_function(name, |bencher| bencher.iter(|| pairs.sum(terms).unwrap()));
    }
}

fn queries(criterion: &mut Criterion) {
    let (mut group, mut found) = (criterion.benchmark_group("queries"), Neighbors::new());
    let points = uniform(COUNT);
    group.throughput(Throughput::Elements(COUNT as u64));
    group.bench_function("neighbors_within", |bencher| {
        bencher.iter(|| neighbors_within_into(&points, &points, R, PLAIN, &mut found).unwrap());
    });
    group.bench_function("nearest 7", |bencher| {
        bencher.iter(|| nearest_into(&points, &points, 7, None, PLAIN, &mut found).unwrap());
    });
}

fn swarm(criterion: &mut Criterion) {
    let (mut group, mut pairs) = (criterion.benchmark_group("swarm"), Pairs::new());
    let mut swarm = Swarm::new(Wrap::new(side(COUNT), side(COUNT)).unwrap());
    swarm.add(&uniform(COUNT), R / 4.0).unwrap();
    let before = swarm.pairs_within(R, PLAIN).unwrap();
    let near = swarm.pairs_within(R * 1.05, PLAIN).unwrap();

    group.throughput(Throughput::Elements(COUNT as u64));
    group.bench_function("pairs_within", |bencher| {
        bencher.iter(|| swarm.pairs_within_into(R, PLAIN, &mut pairs).unwrap());
    });
    group.bench_function("sorted", |bencher| bencher.iter(|| near.sorted()));
    group.bench_function("exclusive", |bencher| bencher.iter(|| near.exclusive()));
    group.bench_function("changes_since", |bencher| bencher.iter(|| near.changes_since(&before)));
    for (name, largest) in [("touching", R / 4.0), ("touching, one huge atom", R * 250.0)] {
        let mut radii = vec![R / 4.0; COUNT];
        radii[0] = largest;
        swarm.set_radii(&radii).unwrap();
        group.bench_function(name, |bencher| {
            bencher.iter(|| swarm.touching_into(PLAIN, &mut pairs).unwrap());
        });
    }
}

criterion_group! {
    name = benches;
    config = Criterion::default().sample_size(20);
    targets = pairs, measurements, queries, swarm
}
criterion_main!(benches);
