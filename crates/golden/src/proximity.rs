//! Pairs, neighbours, a swarm and sums, on the plane, a tube and a torus.

use collide_proximity::{
    Along, Error, Options, Pairs, Swarm, Terms, Wrap, nearest, neighbors_within, pairs_within,
    touching,
};

use crate::{Dice, Hash};

const FIELD: f64 = 1000.0;

pub fn run(dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    for wrap in [Wrap::NONE, Wrap::new(FIELD, None)?, Wrap::new(FIELD, 777.7)?] {
        // Each target has its own number of threads, and its own vector instructions.
        let options = Options::new().wrap(wrap).threads(0);
        for (count, r) in [(30, 600.0), (1000, 40.0), (40_000, 4.0)] {
            let mut points: Vec<_> = (0..count).map(|_| dice.point(-50.0, FIELD)).collect();
            points.extend((0..50).map(|_| dice.point(0.0, 3.0)));
            pairs(&pairs_within(&points, r, options)?, hash);

            let queries: Vec<_> = (0..200).map(|_| dice.point(-50.0, FIELD)).collect();
            let within = neighbors_within(&points, &queries, r, options)?;
            for found in within.iter().chain(&nearest(&points, &queries, 5, None, options)?) {
                hash.counts([found.query, found.point]);
                hash.points([found.offset]);
                hash.numbers([found.distance]);
            }
        }
        swarm(Swarm::new(wrap), dice, hash)?;
    }
    Ok(())
}

/// Sums with every kind of factor. They have a hash of their own.
pub fn sums(dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    const COUNT: usize = 1000;
    for wrap in [Wrap::NONE, Wrap::new(FIELD, None)?, Wrap::new(FIELD, 777.7)?] {
        let mut points: Vec<_> = (0..COUNT).map(|_| dice.point(-50.0, FIELD)).collect();
        points.copy_within(..10, 10);
        let mut numbers =
            |count, low, high| -> Vec<_> { (0..count).map(|_| dice.number(low, high)).collect() };
        let pairs = touching(&points, &numbers(COUNT, 5.0, 40.0), Options::new().wrap(wrap))?;
        let (values, weights) = (numbers(3 * COUNT, -9.0, 9.0), numbers(pairs.len(), -1.0, 1.0));
        let plain = Terms::new();
        for terms in [plain, plain.along(Along::Offset), plain.along(Along::Direction)] {
            for (width, power) in [(1, 0), (1, 1), (2, 2), (2, 3), (3, 7)] {
                let terms = terms.power(power);
                hash.numbers(pairs.sum(terms)?);
                hash.numbers(
                    pairs.sum(terms.values(&values[..width * COUNT], width).weights(&weights))?,
                );
            }
        }
    }
    Ok(())
}

fn swarm(mut swarm: Swarm, dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    for _ in 0..2000 {
        let largest = if dice.one_in(200) { 90.0 } else { 5.0 };
        swarm.add(&[dice.point(0.0, FIELD)], dice.number(0.0, largest))?;
    }
    let mut before = Pairs::new();
    for _ in 0..5 {
        swarm.move_by(&(0..swarm.len()).map(|_| dice.point(-9.0, 9.0)).collect::<Vec<_>>())?;
        let touching = swarm.touching(Options::new())?;
        let (changes, meals) = (touching.changes_since(&before), touching.exclusive());
        for found in [&touching, &changes.began, &changes.ended, &meals] {
            pairs(found, hash);
        }
        swarm.remove(meals.iter().map(|meal| meal.b))?;
        before = touching;
    }
    hash.points(swarm.positions().iter().copied());
    Ok(())
}

fn pairs(pairs: &Pairs, hash: &mut Hash) {
    for pair in pairs {
        hash.counts([pair.a, pair.b]);
        hash.points([pair.offset, pair.direction()]);
        hash.numbers([pair.distance, pair.closeness()]);
    }
}
