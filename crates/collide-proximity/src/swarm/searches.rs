//! The searches among a swarm's atoms.

use std::fmt;
use std::sync::{Arc, OnceLock};

use collide_geometry::check;

use super::Swarm;
use crate::index::{Index, Question};
use crate::pairs::Subject;
use crate::{DVec2, Error, Neighbors, Options, Pairs, Radius, Wrap, memory};

impl Swarm {
    /// Every pair of atoms whose centres are at most `r` apart. `a` and `b` are ids.
    ///
    /// # Errors
    /// An `r` that is not from 0 to 1e15, more pairs than [`Options::max_pairs`], or options with
    /// another wrap than the swarm's.
    pub fn pairs_within(&self, r: f64, options: Options) -> Result<Pairs, Error> {
        Pairs::once(|pairs| self.pairs_within_into(r, options, pairs))
    }

    /// [`Swarm::pairs_within`], reusing the memory of `pairs`.
    ///
    /// # Errors
    /// As [`Swarm::pairs_within`]. `pairs` is then empty.
    pub fn pairs_within_into(
        &self,
        r: f64,
        options: Options,
        pairs: &mut Pairs,
    ) -> Result<(), Error> {
        pairs.refill(|subject, buffers, links| {
            subject.r = check::length("r", r)?;
            self.copy_to(subject, options)?;
            buffers.sweep.find(&subject.cloud, r, options, links)
        })
    }

    /// Every pair of atoms whose distance is at most the sum of their radii. `a` and `b` are ids.
    /// It stays quick when the radii differ widely.
    ///
    /// # Errors
    /// More pairs than [`Options::max_pairs`], or options with another wrap than the swarm's.
    pub fn touching(&self, options: Options) -> Result<Pairs, Error> {
        Pairs::once(|pairs| self.touching_into(options, pairs))
    }

    /// [`Swarm::touching`], reusing the memory of `pairs`.
    ///
    /// # Errors
    /// As [`Swarm::touching`]. `pairs` is then empty.
    pub fn touching_into(&self, options: Options, pairs: &mut Pairs) -> Result<(), Error> {
        pairs.refill(|subject, buffers, links| {
            memory::refill(&mut subject.radii, self.radii.iter().copied())?;
            self.copy_to(subject, options)?;
            buffers.touching.find(&mut buffers.sweep, &subject.cloud, &self.radii, options, links)
        })
    }

    /// As [`neighbors_within`](crate::neighbors_within) on the atoms' centres. `r` is one distance,
    /// or a slice with one for each query. `point` is an id, and under [`Options::exclude_self`] so
    /// is `query`.
    ///
    /// The first query after atoms were added, moved or removed builds a tree, which the swarm
    /// keeps. Until the next such change, a query costs O(log n) beside its results.
    ///
    /// # Errors
    /// As [`neighbors_within_each`](crate::neighbors_within_each), and options with another wrap
    /// than the swarm's.
    pub fn neighbors_within<'a>(
        &self,
        queries: &[impl Copy + Into<DVec2> + Sync],
        r: impl Into<Radius<'a>>,
        options: Options,
    ) -> Result<Neighbors, Error> {
        Neighbors::once(|found| self.neighbors_within_into(queries, r, options, found))
    }

    /// [`Swarm::neighbors_within`], reusing the memory of `found`.
    ///
    /// # Errors
    /// As [`Swarm::neighbors_within`]. `found` is then empty.
    pub fn neighbors_within_into<'a>(
        &self,
        queries: &[impl Copy + Into<DVec2> + Sync],
        r: impl Into<Radius<'a>>,
        options: Options,
        found: &mut Neighbors,
    ) -> Result<(), Error> {
        let question = Question::Within(r.into());
        found.refill(|index| self.share_index(index, options), queries, question, options)
    }

    /// As [`nearest`](crate::nearest) on the atoms' centres, with the ids and the kept tree of
    /// [`Swarm::neighbors_within`].
    ///
    /// # Errors
    /// As [`nearest`](crate::nearest), and options with another wrap than the swarm's.
    pub fn nearest(
        &self,
        queries: &[impl Copy + Into<DVec2> + Sync],
        k: usize,
        within: Option<f64>,
        options: Options,
    ) -> Result<Neighbors, Error> {
        Neighbors::once(|found| self.nearest_into(queries, k, within, options, found))
    }

    /// [`Swarm::nearest`], reusing the memory of `found`.
    ///
    /// # Errors
    /// As [`Swarm::nearest`]. `found` is then empty.
    pub fn nearest_into(
        &self,
        queries: &[impl Copy + Into<DVec2> + Sync],
        k: usize,
        within: Option<f64>,
        options: Options,
        found: &mut Neighbors,
    ) -> Result<(), Error> {
        let question = Question::Nearest { k, within };
        found.refill(|index| self.share_index(index, options), queries, question, options)
    }

    fn copy_to(&self, subject: &mut Subject, options: Options) -> Result<(), Error> {
        memory::refill(&mut subject.ids, self.ids.iter().copied())?;
        subject.cloud.load("the swarm", &self.positions, self.wrap_for(options)?, options.threads)
    }

    /// Points `shared` at the kept index, which is built if there is none. Threads that race each
    /// build their own, so that none ever waits for another.
    fn share_index(&self, shared: &mut Arc<Index>, options: Options) -> Result<(), Error> {
        let options = options.wrap(self.wrap_for(options)?);
        if let Some(kept) = self.kept.0.get() {
            *shared = Arc::clone(kept);
        } else {
            Index::rebuild(shared, &self.positions, &self.ids, usize::MAX, options)?;
            self.kept.0.get_or_init(|| Arc::clone(shared));
        }
        Ok(())
    }

    fn wrap_for(&self, options: Options) -> Result<Wrap, Error> {
        let agrees = options.wrap == Wrap::NONE || options.wrap == self.wrap;
        if agrees { Ok(self.wrap) } else { Err(Error::WrapConflict) }
    }
}

/// The index of a swarm's atoms, if a query has built one since they last changed. It is no part
/// of the swarm's value.
#[derive(Clone, Default)]
pub(super) struct KeptIndex(OnceLock<Arc<Index>>);

impl KeptIndex {
    pub fn discard(&mut self) {
        self.0.take();
    }
}

impl PartialEq for KeptIndex {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl fmt::Debug for KeptIndex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("..")
    }
}
