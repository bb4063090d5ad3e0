//! One thread's buffers for its walks through a tree.

use super::search::Rank;
use crate::DVec2;
use crate::memory::{self, OutOfMemory};

/// A query that measures this many points beyond its results is worth remembering.
const MANY_MISSES: usize = 1024;

/// The points that one query found.
#[derive(Debug, Default)]
pub(crate) struct Found {
    pub indices: Vec<u32>,
    pub(super) ranks: Vec<Rank>,
    /// How many points the query measured.
    pub(super) measured: usize,
    /// The place and the reach of the latest costly query, and what it found.
    costly: Option<(DVec2, f64)>,
    costly_indices: Vec<u32>,
}

impl Found {
    /// Readies the buffers for another tree or another question.
    pub fn forget(&mut self) {
        self.costly = None;
    }

    /// Runs `search`, unless it would repeat the latest costly one. No tree can rule out points that
    /// are equally far, as a ring's are from its centre, so a crowd there shares one search.
    #[inline]
    pub fn recall_or(
        &mut self,
        from: DVec2,
        reach: f64,
        search: impl FnOnce(&mut Self) -> Result<(), OutOfMemory>,
    ) -> Result<(), OutOfMemory> {
        self.measured = 0;
        if self.costly == Some((from, reach)) {
            return memory::refill(&mut self.indices, self.costly_indices.iter().copied());
        }
        search(self)?;
        if self.measured > 2 * self.indices.len() + MANY_MISSES {
            memory::refill(&mut self.costly_indices, self.indices.iter().copied())?;
            self.costly = Some((from, reach));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Wrap;
    use crate::cloud::Cloud;
    use crate::tree::Tree;

    #[test]
    fn the_centre_of_a_ring_is_searched_once_however_many_other_queries_come_between() {
        let on_ring = |step| DVec2::new(f64::from(step) - 5e3, 3e3).normalize();
        let (mut cloud, mut tree) = (Cloud::default(), Tree::default());
        cloud.load("points", &(0..10_000).map(on_ring).collect::<Vec<_>>(), Wrap::NONE, 1).unwrap();
        tree.build(&cloud, &[], usize::MAX, 1).unwrap();
        let mut found = Found::default();
        let mut ask = |from| {
            found.indices.clear();
            found.recall_or(from, 9.0, |found| tree.nearest(from, 3, 9.0, found)).unwrap();
            (found.indices.clone(), found.measured)
        };
        let (nearest, measured) = ask(DVec2::ZERO);
        assert!(measured > 9000);
        for step in 0..100 {
            assert_eq!(ask(on_ring(step)).0[0], step);
            assert_eq!(ask(DVec2::ZERO), (nearest.clone(), 0));
        }
    }
}
