//! The result of a search from query points.

use std::mem::MaybeUninit;

use collide_proximity::{Neighbor, Neighbors};

use super::arrays::{Addresses, addresses};
use super::options::collide_wrap;
use crate::arguments::{answer, required};
use crate::guard::{self, Guarded, Reader, Writer};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// The neighbours that a search found, in the order of the queries, with its own copy of the
/// coordinates. It is reused like a `collide_pairs`, and a failed search may leave it empty.
pub struct collide_neighbors(Guarded<Neighbors>);

pub(super) fn read(found: Option<&collide_neighbors>) -> Fallible<Reader<'_, Neighbors>> {
    required("found", found)?.0.read()
}

pub(super) unsafe fn write<'a>(found: *mut collide_neighbors) -> Fallible<Writer<'a, Neighbors>> {
    required("found", unsafe { found.as_ref() })?.0.write()
}

/// The memory of the view, which a search is about to replace.
pub(super) fn viewed(found: &Neighbors) -> [Addresses; 2] {
    [addresses(found.points()), addresses(found.queries())]
}

/// A point that was found for a query.
#[repr(C)]
pub struct collide_neighbor {
    /// The index of the query, or its id if it is one of a swarm's atoms, under `exclude_self`.
    pub query: usize,
    /// The index of the point, or in a swarm its id.
    pub point: usize,
    /// The length of `offset`.
    pub distance: f64,
    /// The shortest vector from the query to the point.
    pub offset: collide_vec2,
}

impl From<Neighbor> for collide_neighbor {
    fn from(Neighbor { query, point, distance, offset, .. }: Neighbor) -> Self {
        Self { query, point, distance, offset: offset.into() }
    }
}

/// What a `collide_neighbors` holds, in place. The spans last until it is next filled or freed.
#[repr(C)]
pub struct collide_neighbors_view {
    /// The number of neighbours, of all queries together.
    pub count: usize,
    /// For each neighbour, a `uint32_t`: where its query is in `queries`.
    pub query: collide_span,
    /// For each neighbour, a `uint32_t`: where its point is in `points`.
    pub point: collide_span,
    /// A `collide_vec2` for each point that was searched, as it was given.
    pub points: collide_span,
    /// A `collide_vec2` for each query, as it was given.
    pub queries: collide_span,
    /// The wrap of the search.
    pub wrap: collide_wrap,
    /// A `size_t` id for each point, if they are a swarm's. Otherwise empty.
    pub ids: collide_span,
}

/// Makes an empty list of neighbours.
#[unsafe(no_mangle)]
pub extern "C" fn collide_neighbors_new(
    found: Option<&mut MaybeUninit<*mut collide_neighbors>>,
) -> collide_status {
    answer("found", found, || Ok(guard::boxed(collide_neighbors, Neighbors::new())))
}

/// Frees a list of neighbours.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_free(found: *mut collide_neighbors) -> collide_status {
    run(|| unsafe { guard::free(found, |found| &found.0) })
}

/// Gives the number of neighbours, of all queries together.
#[unsafe(no_mangle)]
pub extern "C" fn collide_neighbors_len(
    found: Option<&collide_neighbors>,
    len: Option<&mut MaybeUninit<usize>>,
) -> collide_status {
    answer("len", len, || Ok(read(found)?.len()))
}

/// Gives the number of neighbours, their indices, and the points and queries of the search.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_get_view(
    found: Option<&collide_neighbors>,
    result: *mut collide_result,
    view: Option<&mut MaybeUninit<*const collide_neighbors_view>>,
) -> collide_status {
    run(|| {
        let found = read(found)?;
        required("view", view)?.write(unsafe { Buffers::of(result) }?.one(
            collide_neighbors_view {
                count: found.len(),
                query: collide_span::of(found.indices().0),
                point: collide_span::of(found.indices().1),
                points: collide_span::of(found.points()),
                queries: collide_span::of(found.queries()),
                wrap: found.wrap().into(),
                ids: collide_span::of(found.ids().unwrap_or_default()),
            },
        ));
        Ok(())
    })
}

/// Measures up to `most` neighbours from the one at `first` on, as a list of `collide_neighbor`.
/// Pass 0 and SIZE_MAX for all of them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_list(
    found: Option<&collide_neighbors>,
    first: usize,
    most: usize,
    result: *mut collide_result,
    list: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    run(|| {
        let found = read(found)?;
        let page = found.iter().skip(first).take(most);
        required("list", list)?
            .write(unsafe { Buffers::of(result) }?.try_list(page.map(collide_neighbor::from))?);
        Ok(())
    })
}

/// Measures the neighbours that have this `query`, as a list of `collide_neighbor`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_of(
    found: Option<&collide_neighbors>,
    query: usize,
    result: *mut collide_result,
    list: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    run(|| {
        let found = read(found)?;
        let neighbors = found.of(query).map(collide_neighbor::from);
        required("list", list)?.write(unsafe { Buffers::of(result) }?.try_list(neighbors)?);
        Ok(())
    })
}
