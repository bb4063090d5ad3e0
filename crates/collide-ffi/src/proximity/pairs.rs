//! The searches for pairs, and their result.

use std::mem::MaybeUninit;

use collide_proximity::{Pair, Pairs, pairs_within_into, touching_into};

use super::arrays::{Addresses, addresses, input, radius};
use super::options::{self, collide_search_options, collide_wrap};
use crate::arguments::{answer, required};
use crate::guard::{self, Guarded, Reader, Writer};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// The pairs that a search found, with its own copy of the coordinates. Search into the same one
/// every frame, and searches on one thread stop allocating. A failed search may leave it empty.
pub struct collide_pairs(Guarded<Pairs>);

pub(crate) fn read<'a>(
    name: &str,
    pairs: Option<&'a collide_pairs>,
) -> Fallible<Reader<'a, Pairs>> {
    required(name, pairs)?.0.read()
}

pub(super) unsafe fn write<'a>(
    name: &str,
    pairs: *mut collide_pairs,
) -> Fallible<Writer<'a, Pairs>> {
    required(name, unsafe { pairs.as_ref() })?.0.write()
}

/// The memory of the view, which a search is about to replace.
fn viewed(pairs: &Pairs) -> [Addresses; 2] {
    [addresses(pairs.points()), addresses(pairs.radii().unwrap_or_default())]
}

/// Two points that are near each other.
#[repr(C)]
pub struct collide_pair {
    /// The lower index, or in a swarm the lower id.
    pub a: usize,
    /// The higher index or id.
    pub b: usize,
    /// The length of `offset`.
    pub distance: f64,
    /// Where `a` is.
    pub start: collide_vec2,
    /// The shortest vector from `a` to `b`.
    pub offset: collide_vec2,
    /// The unit vector from `a` towards `b`, or (1, 0) at distance 0.
    pub direction: collide_vec2,
    /// The greatest distance at which the two would be a pair: `r`, or the sum of their radii.
    pub limit: f64,
    /// `1 - distance / limit`, or 1 if the limit is 0.
    pub closeness: f64,
}

impl From<Pair> for collide_pair {
    fn from(pair: Pair) -> Self {
        Self {
            a: pair.a,
            b: pair.b,
            distance: pair.distance,
            start: pair.start.into(),
            offset: pair.offset.into(),
            direction: pair.direction().into(),
            limit: pair.limit,
            closeness: pair.closeness(),
        }
    }
}

/// What a `collide_pairs` holds, in place. The spans last until it is next filled or freed.
#[repr(C)]
pub struct collide_pairs_view {
    /// The number of pairs.
    pub count: usize,
    /// For each pair, a `uint32_t`: where its `a` is in `points`. This is the quickest way to read.
    pub index_a: collide_span,
    /// The same for `b`.
    pub index_b: collide_span,
    /// A `collide_vec2` for each point that was searched, as it was given.
    pub points: collide_span,
    /// A `size_t` id for each point, if they are a swarm's. Otherwise empty.
    pub ids: collide_span,
    /// A `double` radius for each point, if the search was for touching atoms. Otherwise empty.
    pub radii: collide_span,
    /// The wrap of the search.
    pub wrap: collide_wrap,
}

/// Makes an empty list of pairs.
#[unsafe(no_mangle)]
pub extern "C" fn collide_pairs_new(
    pairs: Option<&mut MaybeUninit<*mut collide_pairs>>,
) -> collide_status {
    answer("pairs", pairs, || Ok(guard::boxed(collide_pairs, Pairs::new())))
}

/// Frees a list of pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_free(pairs: *mut collide_pairs) -> collide_status {
    run(|| unsafe { guard::free(pairs, |pairs| &pairs.0) })
}

/// Fills `pairs` with every pair of `points` that are at most `r` apart, each once. Their order
/// depends on the input alone. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_within(
    points: *const collide_vec2,
    count: usize,
    r: f64,
    options: *const collide_search_options,
    pairs: *mut collide_pairs,
) -> collide_status {
    run(|| {
        let (options, mut pairs) =
            (unsafe { options::read(options) }?, unsafe { write("pairs", pairs) }?);
        let points = unsafe { input("points", points, count, &viewed(&pairs)) }?;
        Ok(pairs_within_into(&points, r, options, &mut pairs)?)
    })
}

/// Fills `pairs` with the `points` that are within the sum of their radii. `radius_count` is 1 for
/// one radius for all of them, or else `count`. `options` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_touching(
    points: *const collide_vec2,
    count: usize,
    radii: *const f64,
    radius_count: usize,
    options: *const collide_search_options,
    pairs: *mut collide_pairs,
) -> collide_status {
    run(|| {
        let (options, mut pairs) =
            (unsafe { options::read(options) }?, unsafe { write("pairs", pairs) }?);
        let points = unsafe { input("points", points, count, &viewed(&pairs)) }?;
        let radii = unsafe { input("radii", radii, radius_count, &viewed(&pairs)) }?;
        Ok(touching_into(&points, radius(&radii), options, &mut pairs)?)
    })
}

/// Gives the number of pairs, their indices, and the points that were searched.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_get_view(
    pairs: Option<&collide_pairs>,
    result: *mut collide_result,
    view: Option<&mut MaybeUninit<*const collide_pairs_view>>,
) -> collide_status {
    run(|| {
        let pairs = read("pairs", pairs)?;
        required("view", view)?.write(unsafe { Buffers::of(result) }?.one(collide_pairs_view {
            count: pairs.len(),
            index_a: collide_span::of(pairs.indices().0),
            index_b: collide_span::of(pairs.indices().1),
            points: collide_span::of(pairs.points()),
            ids: collide_span::of(pairs.ids().unwrap_or_default()),
            radii: collide_span::of(pairs.radii().unwrap_or_default()),
            wrap: pairs.wrap().into(),
        }));
        Ok(())
    })
}

/// Measures up to `most` pairs from the one at `first` on, as a list of `collide_pair`. Pass 0 and
/// SIZE_MAX for all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_list(
    pairs: Option<&collide_pairs>,
    first: usize,
    most: usize,
    result: *mut collide_result,
    list: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    run(|| {
        let pairs = read("pairs", pairs)?;
        let page = pairs.iter().skip(first).take(most);
        required("list", list)?
            .write(unsafe { Buffers::of(result) }?.try_list(page.map(collide_pair::from))?);
        Ok(())
    })
}
