//! Sums over each point's neighbours.

use collide_proximity::{Along, Terms};

use super::arrays::{Output, input};
use super::pairs::{self, collide_pairs};
use crate::arguments::{choice, unused};
use crate::options::{self, defaults};
use crate::status::{collide_status, run};

/// The terms are numbers.
pub const COLLIDE_ALONG_NONE: u32 = 0;
/// The terms lie along the pair's `offset` for `a`, and along its opposite for `b`.
pub const COLLIDE_ALONG_OFFSET: u32 = 1;
/// The terms lie along the pair's `direction` for `a`, and along its opposite for `b`.
pub const COLLIDE_ALONG_DIRECTION: u32 = 2;

const ALONGS: [(u32, Option<Along>); 3] = [
    (COLLIDE_ALONG_NONE, None),
    (COLLIDE_ALONG_OFFSET, Some(Along::Offset)),
    (COLLIDE_ALONG_DIRECTION, Some(Along::Direction)),
];

/// The options of a sum. The term that a point i gets from its neighbour j is
/// `values[j] * weights[pair] * closeness^power * vector(i to j)`. By default each factor is 1.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_terms {
    pub struct_size: u32,
    /// The power of the pair's closeness, from 0 to 64.
    pub power: u32,
    /// NULL, or a row of `width` numbers for each point. A swarm's go by rows, and not by ids.
    pub values: *const f64,
    /// How many numbers `values` has in all.
    pub value_count: usize,
    /// How many numbers each row of `values` has. Default: 1.
    pub width: usize,
    /// NULL, or a number for each pair.
    pub weights: *const f64,
    /// How many numbers `weights` has.
    pub weight_count: usize,
    /// A `COLLIDE_ALONG_`.
    pub along: u32,
    /// Must be 0.
    pub reserved: u32,
}

defaults!(collide_terms {
    power: 0,
    values: std::ptr::null(),
    value_count: 0,
    width: 1,
    weights: std::ptr::null(),
    weight_count: 0,
    along: COLLIDE_ALONG_NONE,
    reserved: 0,
});

/// Fills `terms` with the defaults. `size` is its sizeof.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_terms_init(
    terms: *mut collide_terms,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(terms, size) })
}

/// Writes the sum of the terms of each point's neighbours to `out`, adding them in the order of the
/// pairs. A point has one number for each of `width`, or an x and a y for each if the terms lie along
/// a vector, and `count` must be the number of them all. With NULL `terms` it counts the neighbours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_sum(
    pairs: Option<&collide_pairs>,
    terms: *const collide_terms,
    out: *mut f64,
    count: usize,
) -> collide_status {
    run(|| {
        let (pairs, given) = (pairs::read("pairs", pairs)?, unsafe { options::read(terms) }?);
        unused(given.reserved)?;
        let out = Output { data: out.cast(), size: count.saturating_mul(size_of::<f64>()) };
        let change = [out.addresses()];
        let values = unsafe { input("values", given.values, given.value_count, &change) }?;
        let weights = unsafe { input("weights", given.weights, given.weight_count, &change) }?;

        let mut terms = Terms::new().power(given.power);
        if !given.values.is_null() {
            terms = terms.values(&values, given.width);
        }
        if !given.weights.is_null() {
            terms = terms.weights(&weights);
        }
        if let Some(along) = choice("along", given.along, &ALONGS)? {
            terms = terms.along(along);
        }
        unsafe { out.fill_numbers(count, |out| pairs.sum_into(terms, out)) }
    })
}
