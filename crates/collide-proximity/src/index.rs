//! The points that queries search, and what each query asks of them.

use std::sync::Arc;

use collide_geometry::check;

use crate::cloud::Cloud;
use crate::error::check_len;
use crate::links::{Budget, Links};
use crate::runner::Runner;
use crate::tree::Tree;
use crate::{DVec2, Error, Options, Radius, memory};

/// Points with their tree. A swarm shares its own with its results, so a query copies no atoms.
#[derive(Clone, Default)]
pub(crate) struct Index {
    pub cloud: Cloud,
    /// The rising id of each point, or nothing if the indices stand for themselves.
    pub ids: Vec<usize>,
    pub tree: Tree,
}

/// What each query is to find.
#[derive(Clone, Copy)]
pub(crate) enum Question<'a> {
    Within(Radius<'a>),
    Nearest { k: usize, within: Option<f64> },
}

impl Index {
    /// Replaces `shared` with an index for about `queries` searches.
    pub fn rebuild(
        shared: &mut Arc<Self>,
        points: &[impl Copy + Into<DVec2> + Sync],
        ids: &[usize],
        queries: usize,
        options: Options,
    ) -> Result<(), Error> {
        let index = memory::unshared(shared);
        index.cloud.load("points", points, options.wrap, options.threads)?;
        memory::refill(&mut index.ids, ids.iter().copied())?;
        Ok(index.tree.build(&index.cloud, &[], queries, options.threads)?)
    }

    /// Replaces `links` with the answers for the folded `queries`.
    pub fn ask(
        &self,
        queries: &[DVec2],
        question: Question,
        Options { threads, max_pairs, exclude_self, .. }: Options,
        runner: &mut Runner,
        links: &mut Links,
    ) -> Result<(), Error> {
        let (tree, count, budget) = (&self.tree, self.cloud.given().len(), Budget::new(max_pairs));
        if exclude_self {
            check_len("queries", queries.len(), count, "point, under exclude_self")?;
        }
        let is_other = |query: usize, point: u32| !exclude_self || query != point as usize;
        runner.plan(tree, (0..u32::MAX).zip(queries.iter().copied()))?;
        match question {
            Question::Within(r) => {
                r.check("r", queries.len(), "query")?;
                runner.run(threads, &budget, links, |query, found| {
                    let (from, r) = (queries[query], r.at(query));
                    found.recall_or(from, r, |found| tree.within(from, |_| r, found))?;
                    found.indices.retain(|&point| is_other(query, point));
                    found.indices.sort_unstable();
                    Ok(())
                })
            }
            Question::Nearest { k, within } => {
                // A query that leaves itself out asks for one more, and drops itself or the last.
                let spare = usize::from(exclude_self);
                let k = k.min(count.saturating_sub(spare));
                let within = match within {
                    Some(within) => check::length("within", within)?,
                    None => {
                        // The length of the result is known, so a refusal need not wait for it.
                        Budget::new(max_pairs).spend(k.saturating_mul(queries.len()))?;
                        f64::INFINITY
                    }
                };
                runner.run(threads, &budget, links, |query, found| {
                    let from = queries[query];
                    let search = |found: &mut _| tree.nearest(from, k + spare, within, found);
                    found.recall_or(from, within, search)?;
                    found.indices.retain(|&point| is_other(query, point));
                    found.indices.truncate(k);
                    Ok(())
                })
            }
        }
    }
}
