//! Sums over each point's neighbours, in one pass over the pairs.

use wide::f64x2;

use super::couple::{Couple, closeness, directions, distances};
use super::{Along, Pairs, Terms};
use crate::error::check_len;
use crate::{DVec2, Error, memory};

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
        let times = |[first, second]: [DVec2; 2], scales: f64x2| {
            let scales = scales.to_array();
            [(first * scales[0]).to_array(), (second * scales[1]).to_array()]
        };
        match terms.along {
            None => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| {
                    terms.scales(two, || distances(two.offsets())).to_array().map(|scale| [scale])
                },
            ),
            Some(Along::Offset) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| {
                    let offsets = two.offsets();
                    times(offsets, terms.scales(two, || distances(offsets)))
                },
            ),
            Some(Along::Direction) => self.scatter(
                terms,
                sums,
                #[inline(always)]
                |two| {
                    let offsets = two.offsets();
                    let distances = distances(offsets);
                    times(directions(offsets, distances), terms.scales(two, || distances))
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
        let (sums, _) = sums.as_chunks_mut();
        match (terms.values, terms.width) {
            (None, _) => self.scatter_rows(sums, 1, |_| 1.0, factor),
            (Some(values), 1) => self.scatter_rows(sums, 1, |at| values[at], factor),
            (Some(values), 2) => self.scatter_rows(sums, 2, |at| values[at], factor),
            (Some(values), width) => self.scatter_rows(sums, width, |at| values[at], factor),
        }
    }

    #[inline(always)]
    fn scatter_rows<const N: usize>(
        &self,
        sums: &mut [[f64; N]],
        width: usize,
        value: impl Fn(usize) -> f64,
        factor: impl Fn(Couple) -> [[f64; N]; 2],
    ) {
        // A vector points the other way for `b`.
        let sign = if N == 2 { -1.0 } else { 1.0 };
        self.measure_each(
            factor,
            #[inline(always)]
            |_, (a, b), factor| {
                for (to, from, sign) in [(a, b, 1.0), (b, a, sign)] {
                    for (column, sum) in sums[to * width..][..width].iter_mut().enumerate() {
                        let value = sign * value(from * width + column);
                        *sum = std::array::from_fn(|axis| sum[axis] + value * factor[axis]);
                    }
                }
            },
        );
    }
}

impl Terms<'_> {
    /// The weight of each of two pairs, times its closeness to the power.
    #[inline(always)]
    fn scales(self, two: Couple, distances: impl FnOnce() -> f64x2) -> f64x2 {
        let weights = self.weights.map_or([1.0; 2], |weights| two.places.map(|at| weights[at]));
        if self.power == 0 {
            return weights.into();
        }
        let closeness = closeness(distances(), two.limits());
        (0..self.power).fold(weights.into(), |scales, _| scales * closeness)
    }
}
