//! The result of a search from query points.

use std::fmt;
use std::sync::Arc;

use crate::cloud::Cloud;
use crate::index::{Index, Question};
use crate::iter::{Iter, Measure, name};
use crate::links::Links;
use crate::runner::Runner;
use crate::tree::Tree;
use crate::{DVec2, Error, Options, Wrap};

/// A point that was found for a query.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Neighbor {
    /// The index of the query, or its id if it is one of a swarm's atoms. See [`Neighbors::query_ids`].
    pub query: usize,
    /// The index of the point, or in a [`Swarm`](crate::Swarm) its id.
    pub point: usize,
    /// The shortest vector from the query to the point.
    pub offset: DVec2,
    /// The length of `offset`.
    pub distance: f64,
}

/// What [`neighbors_within`](crate::neighbors_within) and [`nearest`](crate::nearest) find, in the
/// order of the queries. It keeps its own copy of the coordinates.
#[derive(Default)]
pub struct Neighbors {
    index: Arc<Index>,
    queries: Cloud,
    /// Whether each query stands for the point in its row.
    exclude_self: bool,
    links: Links,
    runner: Runner,
}

impl Neighbors {
    /// An empty result, for the `_into` searches to fill.
    pub fn new() -> Self {
        Self::default()
    }

    /// The number of neighbours, of all queries together.
    pub fn len(&self) -> usize {
        self.links.len()
    }

    /// Whether no query has a neighbour.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The neighbour at `index` in the whole list.
    #[inline]
    pub fn get(&self, index: usize) -> Option<Neighbor> {
        self.links.get(index).map(|link| self.measure(link))
    }

    /// Every neighbour. Each is measured as it is read.
    #[inline]
    pub fn iter(&self) -> Iter<'_, Self> {
        Iter::new(self, self.indices())
    }

    /// The neighbours that have this `query`.
    pub fn of(&self, query: usize) -> Iter<'_, Self> {
        let (queries, points) = self.indices();
        let start = queries.partition_point(|&row| name(self.query_ids(), row) < query);
        let end = queries.partition_point(|&row| name(self.query_ids(), row) <= query);
        Iter::new(self, (&queries[start..end], &points[start..end]))
    }

    /// Where each neighbour's `query` is in [`Neighbors::queries`], and its `point` in
    /// [`Neighbors::points`]. For a swarm these are rows at the time of the search, and not ids.
    pub fn indices(&self) -> (&[u32], &[u32]) {
        (&self.links.first, &self.links.second)
    }

    /// The points that were searched, as they were given.
    pub fn points(&self) -> &[DVec2] {
        self.index.cloud.given()
    }

    /// The id of each of [`Neighbors::points`], if they are a swarm's.
    pub fn ids(&self) -> Option<&[usize]> {
        Some(self.index.ids.as_slice()).filter(|ids| !ids.is_empty())
    }

    /// The id of each of [`Neighbors::queries`], if they are a swarm's own atoms, as under
    /// [`Options::exclude_self`].
    pub fn query_ids(&self) -> Option<&[usize]> {
        self.ids().filter(|_| self.exclude_self)
    }

    /// The queries, as they were given.
    pub fn queries(&self) -> &[DVec2] {
        self.queries.given()
    }

    /// The wrap of the search.
    pub fn wrap(&self) -> Wrap {
        self.index.cloud.wrap()
    }

    /// The result of one search, without the buffers that only another would need.
    pub(crate) fn once(search: impl FnOnce(&mut Self) -> Result<(), Error>) -> Result<Self, Error> {
        let mut found = Self::new();
        search(&mut found)?;
        if let Some(index) = Arc::get_mut(&mut found.index) {
            index.tree = Tree::default();
        }
        Ok(Self { runner: Runner::default(), ..found })
    }

    /// Lets `set_index` replace the points, and asks them. If anything fails, frees what it held.
    pub(crate) fn refill(
        &mut self,
        set_index: impl FnOnce(&mut Arc<Index>) -> Result<(), Error>,
        queries: &[impl Copy + Into<DVec2> + Sync],
        question: Question,
        options: Options,
    ) -> Result<(), Error> {
        let fill = || {
            set_index(&mut self.index)?;
            self.queries.load("queries", queries, self.wrap(), options.threads)?;
            self.exclude_self = options.exclude_self;
            let queries = self.queries.folded();
            self.index.ask(queries, question, options, &mut self.runner, &mut self.links)
        };
        fill().inspect_err(|_| *self = Self::new())
    }
}

impl Measure for Neighbors {
    type Item = Neighbor;

    #[inline]
    fn measure(&self, (query, point): (u32, u32)) -> Neighbor {
        let (queries, points) = (self.queries.folded(), self.index.cloud.folded());
        let offset = self.wrap().offset(queries[query as usize], points[point as usize]);
        let (query, point) = (name(self.query_ids(), query), name(self.ids(), point));
        Neighbor { query, point, offset, distance: offset.length() }
    }
}

impl<'a> IntoIterator for &'a Neighbors {
    type Item = Neighbor;
    type IntoIter = Iter<'a, Neighbors>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Clone for Neighbors {
    fn clone(&self) -> Self {
        Self {
            index: Arc::clone(&self.index),
            queries: self.queries.clone(),
            exclude_self: self.exclude_self,
            links: self.links.clone(),
            runner: Runner::default(),
        }
    }
}

impl fmt::Debug for Neighbors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
