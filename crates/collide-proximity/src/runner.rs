//! Runs many queries of a tree.

use crate::links::{Batch, Budget, Links};
use crate::memory::{self, OutOfMemory};
use crate::tree::{Found, Tree};
use crate::{DVec2, Error, counting, parallel};

/// The buffers for the queries, which are kept for the next time.
#[derive(Debug, Default)]
pub(crate) struct Runner {
    /// The leaf and the index of each query.
    homes: Vec<(u32, u32)>,
    order: Vec<u32>,
    starts: Vec<u32>,
    ends: Vec<usize>,
    regrouped: Vec<u32>,
    answers: Vec<Found>,
    spares: Vec<Links>,
}

impl Runner {
    /// Sets the queries of the next run, as `(index, place)` by rising index. They are asked leaf by
    /// leaf, since queries in a row then take the same branches through the same memory.
    pub fn plan(
        &mut self,
        tree: &Tree,
        queries: impl Iterator<Item = (u32, DVec2)>,
    ) -> Result<(), OutOfMemory> {
        memory::refill(&mut self.homes, queries.map(|(index, from)| (tree.leaf_of(from), index)))?;
        memory::resize(&mut self.order, self.homes.len(), 0)?;
        // A few queries are sorted by whole subtrees, or they would pay for a counter on every leaf.
        let buckets = tree.leaves().min(self.homes.len().next_power_of_two());
        let levels = (tree.leaves() / buckets).ilog2();
        let homes = self.homes.iter().map(|&(leaf, index)| (leaf >> levels, index));
        counting::sort(homes, buckets, &mut self.starts, &mut self.order)
    }

    /// Replaces `links` with a link from each planned query to each point that `answer` lists for
    /// it, ordered by query and then as listed.
    pub fn run(
        &mut self,
        threads: usize,
        budget: &Budget,
        links: &mut Links,
        answer: impl Fn(usize, &mut Found) -> Result<(), OutOfMemory> + Sync,
    ) -> Result<(), Error> {
        let threads = parallel::thread_count(threads, self.order.len());
        let shares = parallel::share_count(threads, self.order.len());
        let len = parallel::share_len(self.order.len(), shares);
        let buffers = parallel::buffers(&mut self.answers, threads);
        buffers.iter_mut().for_each(Found::forget);
        links.gather(
            &mut self.spares,
            buffers,
            self.order.chunks(len),
            |buffer, share, list| {
                let (mut out, mut found) = (Batch::new(list, budget), std::mem::take(buffer));
                for &query in share {
                    found.indices.clear();
                    answer(query as usize, &mut found)?;
                    found.indices.iter().try_for_each(|&point| out.push(query, point))?;
                }
                *buffer = found;
                out.flush()
            },
        )?;
        self.order_by_query(links)
    }

    /// The links of each query already stand together, so they move as one group.
    fn order_by_query(&mut self, links: &mut Links) -> Result<(), Error> {
        let groups = || links.first.chunk_by(u32::eq).map(|group| (group[0] as usize, group.len()));
        self.ends.clear();
        let count = self.homes.last().map_or(0, |&(_, last)| last as usize + 1);
        memory::resize(&mut self.ends, count, 0)?;
        groups().for_each(|(query, len)| self.ends[query] = len);
        let mut total = 0;
        for end in &mut self.ends {
            total += *end;
            *end = total;
        }

        memory::resize(&mut self.regrouped, total, 0)?;
        let mut rest = links.second.as_slice();
        for (query, len) in groups() {
            let group;
            (group, rest) = rest.split_at(len);
            self.regrouped[..self.ends[query]][self.ends[query] - len..].copy_from_slice(group);
        }
        links.second.copy_from_slice(&self.regrouped);
        links.first.clear();
        self.ends.iter().zip(0..).for_each(|(&end, query)| links.first.resize(end, query));
        Ok(())
    }
}
