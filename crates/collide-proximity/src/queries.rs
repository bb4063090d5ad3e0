//! The searches from query points: all points within a distance, or the nearest few.

use crate::index::{Index, Question};
use crate::{DVec2, Error, Neighbors, Options};

/// For each of `queries`, the `points` that are at most `r` from it, in the order of their indices.
///
/// # Errors
/// A coordinate that is NaN or beyond ±1e15, an `r` that is not from 0 to 1e15, or more neighbours
/// in all than [`Options::max_pairs`].
pub fn neighbors_within(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    r: f64,
    options: Options,
) -> Result<Neighbors, Error> {
    Neighbors::once(|found| neighbors_within_into(points, queries, r, options, found))
}

/// [`neighbors_within`], reusing the memory of `found`.
///
/// # Errors
/// As [`neighbors_within`]. `found` is then empty.
pub fn neighbors_within_into(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    r: f64,
    options: Options,
    found: &mut Neighbors,
) -> Result<(), Error> {
    ask(points, queries, Question::Within(r.into()), options, found)
}

/// [`neighbors_within`], with a distance for each query. A large one does not slow the others.
///
/// # Errors
/// As [`neighbors_within`], and an `r` of the wrong length.
pub fn neighbors_within_each(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    r: &[f64],
    options: Options,
) -> Result<Neighbors, Error> {
    Neighbors::once(|found| neighbors_within_each_into(points, queries, r, options, found))
}

/// [`neighbors_within_each`], reusing the memory of `found`.
///
/// # Errors
/// As [`neighbors_within_each`]. `found` is then empty.
pub fn neighbors_within_each_into(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    r: &[f64],
    options: Options,
    found: &mut Neighbors,
) -> Result<(), Error> {
    ask(points, queries, Question::Within(r.into()), options, found)
}

/// For each of `queries`, the `k` nearest `points`, nearest first. Ties go to the lower index.
///
/// A query gets fewer than `k` if there are no more points, or no more that are at most `within`
/// from it. A query that is also among the points finds itself, unless [`Options::exclude_self`].
///
/// # Errors
/// A coordinate that is NaN or beyond ±1e15, a `within` that is not from 0 to 1e15, or more
/// neighbours in all than [`Options::max_pairs`].
pub fn nearest(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    k: usize,
    within: Option<f64>,
    options: Options,
) -> Result<Neighbors, Error> {
    Neighbors::once(|found| nearest_into(points, queries, k, within, options, found))
}

/// [`nearest`], reusing the memory of `found`.
///
/// # Errors
/// As [`nearest`]. `found` is then empty.
pub fn nearest_into(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    k: usize,
    within: Option<f64>,
    options: Options,
    found: &mut Neighbors,
) -> Result<(), Error> {
    ask(points, queries, Question::Nearest { k, within }, options, found)
}

fn ask(
    points: &[impl Copy + Into<DVec2> + Sync],
    queries: &[impl Copy + Into<DVec2> + Sync],
    question: Question,
    options: Options,
    found: &mut Neighbors,
) -> Result<(), Error> {
    let index = |index: &mut _| Index::rebuild(index, points, &[], queries.len(), options);
    found.refill(index, queries, question, options)
}
