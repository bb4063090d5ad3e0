//! The searches for pairs, and their result.

mod columns;
mod couple;
mod pair;
mod selection;
mod sum;
mod terms;

use std::fmt;
use std::sync::Arc;

use collide_geometry::check;

use crate::cloud::Cloud;
use crate::iter::{Iter, Measure, name};
use crate::links::Links;
use crate::sweep::Sweep;
use crate::touching::Touching;
use crate::{DVec2, Error, Options, Radius, Wrap, memory};
pub use columns::Column;
pub use pair::Pair;
pub use selection::Changes;
pub use terms::{Along, Terms};

/// Every pair of `points` that are at most `r` apart, each once.
///
/// Takes O(n + pairs) memory and at worst O(n log n + pairs) time, however the points are spread.
///
/// # Errors
/// A coordinate that is NaN or beyond ±1e15, an `r` that is not from 0 to 1e15, or more pairs than
/// [`Options::max_pairs`].
pub fn pairs_within(
    points: &[impl Copy + Into<DVec2> + Sync],
    r: f64,
    options: Options,
) -> Result<Pairs, Error> {
    Pairs::once(|pairs| pairs_within_into(points, r, options, pairs))
}

/// [`pairs_within`], reusing the memory of `pairs`. On one thread it allocates nothing once that
/// is large enough.
///
/// # Errors
/// As [`pairs_within`]. `pairs` is then empty.
pub fn pairs_within_into(
    points: &[impl Copy + Into<DVec2> + Sync],
    r: f64,
    options: Options,
    pairs: &mut Pairs,
) -> Result<(), Error> {
    pairs.refill(|subject, buffers, links| {
        subject.cloud.load("points", points, options.wrap, options.threads)?;
        subject.r = check::length("r", r)?;
        buffers.sweep.find(&subject.cloud, r, options, links)
    })
}

/// Every pair of `points` whose distance is at most the sum of their `radii`: one number for all of
/// them, or a slice with one for each. It stays quick when the radii differ widely.
///
/// # Errors
/// As [`pairs_within`], and a slice of the wrong length.
pub fn touching<'a>(
    points: &[impl Copy + Into<DVec2> + Sync],
    radii: impl Into<Radius<'a>>,
    options: Options,
) -> Result<Pairs, Error> {
    Pairs::once(|pairs| touching_into(points, radii, options, pairs))
}

/// [`touching`], reusing the memory of `pairs`.
///
/// # Errors
/// As [`touching`]. `pairs` is then empty.
pub fn touching_into<'a>(
    points: &[impl Copy + Into<DVec2> + Sync],
    radii: impl Into<Radius<'a>>,
    options: Options,
    pairs: &mut Pairs,
) -> Result<(), Error> {
    pairs.refill(|subject, buffers, links| {
        subject.cloud.load("points", points, options.wrap, options.threads)?;
        memory::refill(&mut subject.radii, radii.into().checked("radii", points.len(), "point")?)?;
        buffers.touching.find(&mut buffers.sweep, &subject.cloud, &subject.radii, options, links)
    })
}

/// Pairs of points, in an order that depends on the input alone.
///
/// It keeps its own copy of the coordinates, so the points or the swarm may change while it is read.
#[derive(Default)]
pub struct Pairs {
    /// Shared with the pairs that are selected from these.
    subject: Arc<Subject>,
    links: Links,
    buffers: Buffers,
}

/// What was searched.
#[derive(Clone, Default)]
pub(crate) struct Subject {
    pub cloud: Cloud,
    /// The rising id of each point, or nothing if the indices stand for themselves.
    pub ids: Vec<usize>,
    /// The radius of each point, or nothing if the limit of every pair is `r`.
    pub radii: Vec<f64>,
    pub r: f64,
}

/// The memory of a search, which is kept for the next one.
#[derive(Default)]
pub(crate) struct Buffers {
    pub sweep: Sweep,
    pub touching: Touching,
}

impl Pairs {
    /// An empty result, for the `_into` searches to fill.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of pairs.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether there are no pairs.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The pair at `index`.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Pair> {
        self.links.get(index).map(|link| self.measure(link))
    }

    /// Every pair. Each is measured as it is read.
    #[inline]
    pub fn iter(&self) -> Iter<'_, Self> {
        Iter::new(self, self.indices())
    }

    /// Where each pair's `a` and `b` are in [`Pairs::points`], which is the quickest way to read
    /// them. For a swarm these are rows at the time of the search, and not ids.
    pub fn indices(&self) -> (&[u32], &[u32]) {
        (&self.links.first, &self.links.second)
    }

    /// All the points that were searched, as they were given.
    pub fn points(&self) -> &[DVec2] {
        self.subject.cloud.given()
    }

    /// The id of each of [`Pairs::points`], if they are a swarm's.
    pub fn ids(&self) -> Option<&[usize]> {
        Some(self.subject.ids.as_slice()).filter(|ids| !ids.is_empty())
    }

    /// The radius of each of [`Pairs::points`], if the search was for touching atoms.
    pub fn radii(&self) -> Option<&[f64]> {
        Some(self.subject.radii.as_slice()).filter(|radii| !radii.is_empty())
    }

    /// The wrap of the search.
    pub fn wrap(&self) -> Wrap {
        self.subject.cloud.wrap()
    }

    /// The `a` and `b` of a link.
    #[inline]
    fn names(&self, (a, b): (u32, u32)) -> (usize, usize) {
        (name(self.ids(), a), name(self.ids(), b))
    }

    /// The result of one search, without the buffers that only another would need.
    pub(crate) fn once(search: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<Self, Error> {
        let mut pairs = Self::new();
        search(&mut pairs)?;
        Ok(Self { buffers: Buffers::default(), ..pairs })
    }

    /// Lets `search` replace the contents. If it fails, frees what it had found.
    pub(crate) fn refill(
        &mut self,
        search: impl FnOnce(&mut Subject, &mut Buffers, &mut Links) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let subject = memory::unshared(&mut self.subject);
        subject.ids.clear();
        subject.radii.clear();
        search(subject, &mut self.buffers, &mut self.links).inspect_err(|_| *self = Self::new())
    }
}

impl Measure for Pairs {
    type Item = Pair;

    #[inline]
    fn measure(&self, link: (u32, u32)) -> Pair {
        let ((a, b), i, j) = (self.names(link), link.0 as usize, link.1 as usize);
        let folded = self.subject.cloud.folded();
        let offset = self.wrap().offset(folded[i], folded[j]);
        let limit = self.radii().map_or(self.subject.r, |radii| radii[i] + radii[j]);
        Pair { a, b, start: self.points()[i], offset, distance: offset.length(), limit }
    }
}

impl<'a> IntoIterator for &'a Pairs {
    type Item = Pair;
    type IntoIter = Iter<'a, Pairs>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Clone for Pairs {
    fn clone(&self) -> Self {
        self.with_links(self.links.clone())
    }
}

impl fmt::Debug for Pairs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
