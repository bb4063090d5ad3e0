//! Sums over each point's neighbours, in one pass over the pairs.

use wide::f64x2;

use super::couple::Couple;
use super::{Along, Pairs, Terms};
use crate::error::check_len;
use crate::{Error, memory};

impl Pairs {
    /// For each of [`Pairs::points`] in turn, the sum of the [`Terms`] of its neighbours.
    ///
    /// A point has one number for each column of the values, or an x and a y for each if the terms
    /// lie [along](Terms::along) a vector. A lone point gets zeros. The terms are added in the order
    /// of the pairs, in O(points + pairs) time.
    ///
    /// ```
    /// use collide_proximity::{Along, Options, Terms, pairs_within};
    ///
    /// let pairs = pairs_within(&[[0.0, 0.0], [0.0, 3.0], [9.0, 9.0]], 4.0, Options::new())?;
    /// assert_eq!(pairs.sum(Terms::new())?, [1.0, 1.0, 0.0]);
    /// let pull = pairs.sum(Terms::new().power(1).along(Along::Direction))?;
    /// assert_eq!(pull.as_chunks().0, [[0.0, 0.25], [0.0, -0.25], [0.0, 0.0]]);
    /// # Ok::<(), collide_proximity::Error>(())
    /// ```
    ///
    /// # Errors
    /// Values or weights of the wrong length, a number that is NaN or beyond ±1e15, or a power
    /// above [`Terms::MAX_POWER`].
    pub fn sum(&self, terms: Terms) -> Result<Vec<f64>, Error> {
        let mut sums = Vec::new();
        memory::resize(&mut sums, terms.checked_len(self)?, 0.0)?;
        self.add_up(terms, &mut sums);
        Ok(sums)
    }

    /// [`Pairs::sum`], written over `out`. It allocates nothing.
    ///
    /// # Errors
    /// As [`Pairs::sum`], and an `out` of the wrong length. `out` is then unchanged.
    pub fn sum_into(&self, terms: Terms, out: &mut [f64]) -> Result<(), Error> {
        check_len("out", out.len(), terms.checked_len(self)?, "number of the sum")?;
        out.fill(0.0);
        self.add_up(terms, out);
        Ok(())
    }

    /// Chooses a loop that measures no more than the terms need.
    fn add_up(&self, terms: Terms, sums: &mut [f64]) {
        match (terms.along, terms.power) {
            (None, 0) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| numbers(terms.weights_of(two)),
            ),
            (None, _) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| numbers(terms.scales_of(two, two.offsets().distances())),
            ),
            (Some(Along::Offset), 0) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| two.offsets().vectors.times(terms.weights_of(two)).to_arrays(),
            ),
            (Some(along), _) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| {
                    let offsets = two.offsets();
                    let distances = offsets.distances();
                    let vectors = match along {
                        Along::Offset => offsets.vectors,
                        Along::Direction => offsets.directions(distances),
                    };
                    vectors.times(terms.scales_of(two, distances)).to_arrays()
                },
            ),
        }
    }

    /// Adds each pair's `factor`, a number or a vector, to both of its points, times the values of
    /// the other one. The usual widths each get a copy of the loop, in which they are constants.
    fn scatter<const N: usize>(
        &self,
        terms: Terms,
        sums: &mut [f64],
        factor: impl Fn(Couple) -> [[f64; N]; 2],
    ) {
        let (sums, _) = sums.as_chunks_mut::<N>();
        match (terms.values, terms.width) {
            (None, _) => self.for_each_end(factor, |i, _, factor| add(&mut sums[i], 1.0, factor)),
            (Some(values), 1) => {
                self.for_each_end(factor, |i, j, factor| add(&mut sums[i], values[j], factor));
            }
            (Some(values), 2) => {
                let (sums, values) = (sums.as_chunks_mut().0, values.as_chunks().0);
                self.for_each_end(factor, |i, j, factor| {
                    let ([first, second], [u, v]) = (&mut sums[i], values[j]);
                    add(first, u, factor);
                    add(second, v, factor);
                });
            }
            (Some(values), width) => self.for_each_end(factor, |i, j, factor| {
                let row = sums[i * width..][..width].iter_mut().zip(&values[j * width..]);
                row.for_each(|(sum, &value)| add(sum, value, factor));
            }),
        }
    }

    /// Passes `visit` a point, its neighbour and their factor, for `a` and then `b` of each pair.
    /// Each copy of the loop is a function of its own, so that it has the registers to itself.
    #[inline(never)]
    fn for_each_end<const N: usize>(
        &self,
        factor: impl Fn(Couple) -> [[f64; N]; 2],
        mut visit: impl FnMut(usize, usize, [f64; N]),
    ) {
        self.measure_each(
            factor,
            #[inline(always)]
            |_, (a, b), factor| {
                visit(a, b, factor);
                // A vector points the other way for `b`.
                visit(b, a, if N == 2 { factor.map(|axis| -axis) } else { factor });
            },
        );
    }
}

impl Terms<'_> {
    #[inline]
    fn weights_of(self, two: Couple) -> f64x2 {
        let [first, second] = two.places;
        self.weights.map_or(f64x2::ONE, |weights| [weights[first], weights[second]].into())
    }

    /// The weights times the closeness to the power.
    #[inline(always)]
    fn scales_of(self, two: Couple, distances: f64x2) -> f64x2 {
        let weights = self.weights_of(two);
        if self.power == 0 {
            return weights;
        }
        let closeness = two.closeness(distances);
        // The usual powers are written out, which spares them an inner loop.
        match self.power {
            1 => weights * closeness,
            2 => weights * closeness * closeness,
            3 => weights * closeness * closeness * closeness,
            power => (0..power).fold(weights, |scales, _| scales * closeness),
        }
    }
}

#[inline]
fn numbers(lanes: f64x2) -> [[f64; 1]; 2] {
    lanes.to_array().map(|number| [number])
}

#[inline]
fn add<const N: usize>(sum: &mut [f64; N], value: f64, factor: [f64; N]) {
    *sum = std::array::from_fn(|axis| sum[axis] + value * factor[axis]);
}
