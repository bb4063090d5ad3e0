//! Measures pairs two at a time, for the columns and the sums.
//!
//! Square roots and divisions take most of the time of a measurement, and a vector instruction does
//! two for the price of one. Each lane has the bits that [`Pair`](super::Pair) gives.

use wide::f64x2;

use super::Pairs;
use super::pair::direction;
use crate::{DVec2, Wrap};

/// Two pairs that follow each other. At the end of an odd number, both are the last pair.
#[derive(Clone, Copy)]
pub(super) struct Couple<'a> {
    /// Where the two are in the list of pairs.
    pub places: [usize; 2],
    /// The rows of each one's `a` and `b`.
    pub rows: [(usize, usize); 2],
    folded: &'a [DVec2],
    radii: Option<&'a [f64]>,
    r: f64,
    wrap: Wrap,
}

impl Pairs {
    /// Passes `take` the place, the rows and the measurement of each pair, in their order.
    #[inline(always)]
    pub(super) fn measure_each<T>(
        &self,
        measure: impl Fn(Couple) -> [T; 2],
        mut take: impl FnMut(usize, (usize, usize), T),
    ) {
        let (a, b) = self.indices();
        let (b, folded) = (&b[..a.len()], self.subject.cloud.folded());
        let (radii, r, wrap) = (self.radii(), self.subject.r, self.wrap());
        for place in (0..a.len()).step_by(2) {
            let places = [place, (place + 1).min(a.len() - 1)];
            let rows = places.map(|place| (a[place] as usize, b[place] as usize));
            let [first, second] = measure(Couple { places, rows, folded, radii, r, wrap });
            take(place, rows[0], first);
            if places[1] != place {
                take(places[1], rows[1], second);
            }
        }
    }
}

impl Couple<'_> {
    #[inline(always)]
    pub fn limits(self) -> f64x2 {
        let [(a, b), (c, d)] = self.rows;
        self.radii.map_or(f64x2::splat(self.r), |radii| {
            f64x2::from_array([radii[a] + radii[b], radii[c] + radii[d]])
        })
    }

    #[inline(always)]
    pub fn offsets(self) -> [DVec2; 2] {
        let (Self { folded, wrap, .. }, [(a, b), (c, d)]) = (self, self.rows);
        [wrap.offset(folded[a], folded[b]), wrap.offset(folded[c], folded[d])]
    }
}

#[inline]
pub(super) fn distances([first, second]: [DVec2; 2]) -> f64x2 {
    f64x2::from_array([first.length_squared(), second.length_squared()]).sqrt()
}

#[inline]
pub(super) fn directions(offsets: [DVec2; 2], distances: f64x2) -> [DVec2; 2] {
    let distances = distances.to_array();
    [direction(offsets[0], distances[0]), direction(offsets[1], distances[1])]
}

#[inline]
pub(super) fn closeness(distances: f64x2, limits: f64x2) -> f64x2 {
    // A limit of 0 only admits a distance of 0, so any other divisor gives the closeness of 1.
    f64x2::ONE - distances / limits.fast_max(f64x2::splat(f64::from_bits(1)))
}
