//! Measures pairs two at a time, for the columns and the sums.
//!
//! Square roots and divisions take most of the time of a measurement, and a vector instruction does
//! two for the price of one. Each lane has the bits that [`Pair`](super::Pair) gives.
//!
//! The larger steps are forced inline, since a call in these loops doubles their time.

use wide::f64x2;

use super::Pairs;
use super::pair::{LEAST_DIVISOR, direction};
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
    direct_square: f64,
}

/// The offsets of two pairs.
#[derive(Clone, Copy)]
pub(super) struct Offsets {
    pub vectors: Vectors,
    /// Whether both are known to be long enough to divide by their lengths.
    can_divide: bool,
}

/// A vector for each of two pairs.
#[derive(Clone, Copy)]
pub(super) struct Vectors {
    xs: f64x2,
    ys: f64x2,
}

impl Pairs {
    /// Passes `take` the place, the rows and the measurement of each pair, in their order.
    #[inline(always)]
    pub(super) fn measure_each<T>(
        &self,
        measure: impl Fn(Couple) -> [T; 2],
        mut take: impl FnMut(usize, (usize, usize), T),
    ) {
        let (folded, radii) = (self.subject.cloud.folded(), self.radii());
        let (r, wrap, direct_square) = (self.subject.r, self.wrap(), self.wrap().direct_square());
        let couple = |places, rows| Couple { places, rows, folded, radii, r, wrap, direct_square };
        let rows = |a: u32, b: u32| (a as usize, b as usize);
        let ((a, last_a), (b, last_b)) =
            (self.links.first.as_chunks(), self.links.second.as_chunks());
        for (number, (&[a, c], &[b, d])) in a.iter().zip(b).enumerate() {
            let two = couple([2 * number, 2 * number + 1], [rows(a, b), rows(c, d)]);
            let [first, second] = measure(two);
            take(two.places[0], two.rows[0], first);
            take(two.places[1], two.rows[1], second);
        }
        if let (&[a], &[b]) = (last_a, last_b) {
            let [last, _] = measure(couple([self.len() - 1; 2], [rows(a, b); 2]));
            take(self.len() - 1, rows(a, b), last);
        }
    }
}

impl Couple<'_> {
    #[inline(always)]
    pub fn offsets(self) -> Offsets {
        let [(a, b), (c, d)] = self.rows;
        let ends = [self.folded[a], self.folded[b], self.folded[c], self.folded[d]];
        // One test clears both pairs of the two rare cases: no length, and a way over an edge.
        let vectors = Vectors::new([ends[1] - ends[0], ends[3] - ends[2]]);
        let (squares, least) = (vectors.squares(), 4.0 * LEAST_DIVISOR * LEAST_DIVISOR);
        if (squares.simd_gt(f64x2::splat(least))
            & squares.simd_lt(f64x2::splat(self.direct_square)))
        .all()
        {
            return Offsets { vectors, can_divide: true };
        }
        let shortest = [self.wrap.offset(ends[0], ends[1]), self.wrap.offset(ends[2], ends[3])];
        Offsets { vectors: Vectors::new(shortest), can_divide: false }
    }

    #[inline]
    pub fn limits(self) -> f64x2 {
        let [(a, b), (c, d)] = self.rows;
        match self.radii {
            None => f64x2::splat(self.r),
            Some(radii) => [radii[a] + radii[b], radii[c] + radii[d]].into(),
        }
    }

    #[inline]
    pub fn closeness(self, distances: f64x2) -> f64x2 {
        // A limit of 0 only admits a distance of 0, so any other divisor gives the closeness of 1.
        f64x2::ONE - distances / self.limits().fast_max(f64x2::splat(0.0_f64.next_up()))
    }
}

impl Offsets {
    #[inline]
    pub fn distances(self) -> f64x2 {
        self.vectors.squares().sqrt()
    }

    #[inline(always)]
    pub fn directions(self, distances: f64x2) -> Vectors {
        if self.can_divide {
            return Vectors { xs: self.vectors.xs / distances, ys: self.vectors.ys / distances };
        }
        let (offsets, distances) = (self.vectors.to_arrays(), distances.to_array());
        Vectors::new([
            direction(offsets[0].into(), distances[0]),
            direction(offsets[1].into(), distances[1]),
        ])
    }
}

impl Vectors {
    #[inline]
    fn new([first, second]: [DVec2; 2]) -> Self {
        Self { xs: [first.x, second.x].into(), ys: [first.y, second.y].into() }
    }

    #[inline]
    fn squares(self) -> f64x2 {
        self.xs * self.xs + self.ys * self.ys
    }

    #[inline]
    pub fn times(self, scales: f64x2) -> Self {
        Self { xs: self.xs * scales, ys: self.ys * scales }
    }

    #[inline]
    pub fn to_arrays(self) -> [[f64; 2]; 2] {
        let (xs, ys) = (self.xs.to_array(), self.ys.to_array());
        [[xs[0], ys[0]], [xs[1], ys[1]]]
    }
}
