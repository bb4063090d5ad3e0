use collide_proximity::{Along, Options, Pairs, Swarm, Terms, pairs_within};

use crate::spreads;

/// The documented formula, term by term, in the order of the pairs.
fn by_hand(
    pairs: &Pairs,
    (values, width): (&[f64], usize),
    weights: &[f64],
    power: u32,
    along: Option<Along>,
) -> Vec<f64> {
    let axes = if along.is_some() { 2 } else { 1 };
    let mut sums = vec![0.0; values.len() * axes];
    for (pair, &weight) in pairs.iter().zip(weights) {
        let scale = (0..power).fold(weight, |scale, _| scale * pair.closeness());
        let vector = if along == Some(Along::Offset) { pair.offset } else { pair.direction() };
        for (i, j, vector) in [(pair.a, pair.b, vector), (pair.b, pair.a, -vector)] {
            for (column, axis) in (0..width * axes).map(|at| (at / axes, at % axes)) {
                let factor = if along.is_some() { scale * vector[axis] } else { scale };
                sums[(i * width + column) * axes + axis] += values[j * width + column] * factor;
            }
        }
    }
    sums
}

#[test]
fn every_choice_of_factors_gives_the_bits_of_the_formula_on_every_spread() {
    spreads::for_each_case(6, |spread, wrap, rng| {
        let pairs = spread.pairs_or_touching(wrap, rng);
        for along in [None, Some(Along::Offset), Some(Along::Direction)] {
            let (width, power) = (rng.usize(..4), [0, 0, 1, 2, 3, 4, 64][rng.usize(..7)]);
            let (has_values, has_weights) = (width != 1 || rng.bool(), rng.bool());
            let mut numbers = |count, is_given| -> Vec<_> {
                (0..count).map(|_| if is_given { rng.f64() - 0.5 } else { 1.0 }).collect()
            };
            let values = numbers(spread.points.len() * width, has_values);
            let weights = numbers(pairs.len(), has_weights);
            let mut terms = Terms::new().power(power);
            terms = if has_values { terms.values(&values, width) } else { terms };
            terms = if has_weights { terms.weights(&weights) } else { terms };
            terms = along.map_or(terms, |along| terms.along(along));
            let expected = by_hand(&pairs, (&values, width), &weights, power, along);
            assert_eq!(pairs.sum(terms).unwrap(), expected, "{terms:?}");
        }
    });
}

#[test]
fn a_swarm_sums_by_rows_and_atoms_in_one_place_part_along_x() {
    let mut swarm = Swarm::default();
    swarm.add(&[[5.0, 5.0], [5.0, 5.0], [9.0, 9.0], [5.0, 5.0]], 0.0).unwrap();
    swarm.remove([0]).unwrap();
    let (pairs, mut sums) = (swarm.touching(Options::new()).unwrap(), [9.0; 6]);
    let terms = Terms::new().values(&[2.0, 3.0, 5.0], 1).power(2).along(Along::Direction);
    pairs.sum_into(terms, &mut sums).unwrap();
    assert_eq!(sums, [5.0, 0.0, 0.0, 0.0, -2.0, 0.0]);
}

#[test]
fn a_refused_sum_names_its_argument_and_writes_nothing() {
    let pairs = pairs_within(&[[0.0, 0.0], [1.0, 0.0]], 1.0, Options::new()).unwrap();
    let (plain, mut out) = (Terms::new(), [9.0; 2]);
    for (terms, start) in [
        (plain.values(&[1.0], 1), "values has length 1, but must have length 2"),
        (plain.values(&[1.0], usize::MAX), "values has length 1"),
        (plain.values(&[1.0, 1.0, 1.0, f64::NAN], 2), "values[1] is NaN"),
        (plain.weights(&[]), "weights has length 0"),
        (plain.weights(&[-2e15]), "weights[0] is -2"),
        (plain.power(65), "power is 65"),
        (plain.along(Along::Offset), "out has length 2, but must have length 4"),
    ] {
        let message = pairs.sum_into(terms, &mut out).unwrap_err().to_string();
        assert!(message.starts_with(start), "{message}");
    }
    assert_eq!(out, [9.0; 2]);
}

#[test]
fn along_is_named_in_any_letter_case() {
    assert_eq!(("OFFSET".parse(), "Direction".parse()), (Ok(Along::Offset), Ok(Along::Direction)));
    assert!("normal".parse::<Along>().unwrap_err().to_string().starts_with(r#"along is "normal""#));
}
