//! The search for atoms that are within the sum of their radii.
//!
//! The sweep is far quicker than the tree, but it has one distance for all, and a few large atoms
//! would make nearly every pair a candidate. So it takes the ordinary atoms, and the tree the rest.

use crate::cloud::Cloud;
use crate::links::{Budget, Links};
use crate::memory::{self, OutOfMemory};
use crate::runner::Runner;
use crate::sweep::Sweep;
use crate::tree::Tree;
use crate::wrap::greater;
use crate::{Error, Options};

/// With more candidates than this for each atom, the tree is quicker than the sweep.
const CANDIDATES_PER_ATOM: usize = 24;
/// One atom in this many may count as large without slowing the search much.
const ATOMS_PER_LARGE_ONE: usize = 32;

/// The buffers that the search needs beside the sweep's.
#[derive(Debug, Default)]
pub(crate) struct Touching {
    by_size: Vec<f64>,
    tree: Tree,
    runner: Runner,
    of_large_atoms: Links,
}

impl Touching {
    /// Replaces `links` with the touching pairs, each with its lower index first.
    pub fn find(
        &mut self,
        sweep: &mut Sweep,
        cloud: &Cloud,
        radii: &[f64],
        options: Options,
        links: &mut Links,
    ) -> Result<(), Error> {
        let largest = radii.iter().copied().fold(0.0, greater);
        if radii.iter().all(|&radius| radius == largest) {
            return sweep.find(cloud, 2.0 * largest, options, links);
        }

        let mut ordinary = self.largest_ordinary(radii, largest)?;
        let candidates = options.max_pairs(radii.len().saturating_mul(CANDIDATES_PER_ATOM));
        match sweep.find(cloud, 2.0 * ordinary, candidates, links) {
            Err(Error::TooManyPairs { .. }) => {
                ordinary = f64::NEG_INFINITY;
                links.clear();
            }
            outcome => outcome?,
        }
        let (points, wrap) = (cloud.folded(), cloud.wrap());
        links.retain(|a, b| {
            let touch = wrap.separation(points[a], points[b]) <= radii[a] + radii[b];
            touch & (greater(radii[a], radii[b]) <= ordinary)
        });
        let budget = Budget::new(options.max_pairs);
        budget.spend(links.len())?;

        if ordinary < largest {
            self.ask_tree(cloud, radii, ordinary, options.threads, &budget)?;
            links.extend(self.of_large_atoms.iter().map(|(a, b)| (a.min(b), a.max(b))))?;
        }
        Ok(())
    }

    /// The radius up to which atoms are left to the sweep. That is all of them, if more than a few
    /// are at least half as large as the largest.
    fn largest_ordinary(&mut self, radii: &[f64], largest: f64) -> Result<f64, OutOfMemory> {
        let few = radii.len() / ATOMS_PER_LARGE_ONE;
        if radii.iter().filter(|&&radius| largest <= 2.0 * radius).count() > few {
            return Ok(largest);
        }
        memory::refill(&mut self.by_size, radii.iter().copied())?;
        Ok(*self.by_size.select_nth_unstable_by(few, |a, b| b.total_cmp(a)).1)
    }

    /// Finds the pairs of the atoms that are larger than `ordinary`. The larger of each pair finds
    /// the smaller, so none looks beyond its own diameter.
    fn ask_tree(
        &mut self,
        cloud: &Cloud,
        radii: &[f64],
        ordinary: f64,
        threads: usize,
        budget: &Budget,
    ) -> Result<(), Error> {
        let (Self { tree, runner, of_large_atoms, .. }, points) = (self, cloud.folded());
        let large = (0..radii.len()).filter(|&atom| radii[atom] > ordinary);
        tree.build(cloud, radii, large.clone().count(), threads)?;
        runner.plan(tree, large.map(|atom| (atom as u32, points[atom])))?;
        runner.run(threads, budget, of_large_atoms, |atom, found| {
            let radius = radii[atom];
            tree.within(points[atom], |largest| radius + largest.min(radius), found)?;
            found.indices.retain(|&other| {
                let other = other as usize;
                (radii[other], other) < (radius, atom)
                    && cloud.wrap().separation(points[atom], points[other]) <= radius + radii[other]
            });
            found.indices.sort_unstable();
            Ok(())
        })
    }
}
