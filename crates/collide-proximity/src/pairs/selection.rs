//! Makes new pairs out of a search's: sorted, masked, exclusive, or those that changed.

use std::borrow::Borrow;
use std::sync::Arc;

use super::{Buffers, Pairs};
use crate::error::check_len;
use crate::iter::Measure;
use crate::links::Links;
use crate::{Error, memory};

/// The difference between two results. See [`Pairs::changes_since`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Changes {
    /// The pairs that are new, ordered by `(a, b)`.
    pub began: Pairs,
    /// The pairs that are gone, as they were last measured, ordered by `(a, b)`.
    pub ended: Pairs,
}

const NO_MEMORY: &str = "there is not enough memory for the selected pairs";

impl Pairs {
    /// The pairs whose entry in `mask` is true, in the same order.
    ///
    /// ```
    /// # use collide_proximity::{Options, pairs_within};
    /// let (points, kinds) = ([[0.0, 0.0], [1.0, 0.0], [2.0, 0.0]], ["fox", "hen", "hen"]);
    /// let pairs = pairs_within(&points, 1.0, Options::new())?;
    /// let mixed = pairs.masked(pairs.iter().map(|pair| kinds[pair.a] != kinds[pair.b]))?;
    /// assert_eq!((pairs.len(), mixed.len()), (2, 1));
    /// # Ok::<(), collide_proximity::Error>(())
    /// ```
    ///
    /// # Errors
    /// A mask that does not have one entry for each pair.
    pub fn masked(
        &self,
        mask: impl IntoIterator<Item: Borrow<bool>, IntoIter: ExactSizeIterator>,
    ) -> Result<Self, Error> {
        let mut mask = mask.into_iter();
        check_len("mask", mask.len(), self.len(), "pair")?;
        let mut links = Links::default();
        links.extend(self.links.iter())?;
        links.retain(|_, _| mask.next().is_some_and(|keep| *keep.borrow()));
        links.shrink_to_fit();
        Ok(self.with_links(links))
    }

    /// The same pairs, ordered by `(a, b)`.
    #[must_use]
    pub fn sorted(&self) -> Self {
        self.try_sorted().expect(NO_MEMORY)
    }

    /// [`Pairs::sorted`], with an error in place of a panic if the memory runs out.
    pub fn try_sorted(&self) -> Result<Self, Error> {
        // Ids rise with the rows, so the order of the rows is also that of `(a, b)`.
        let mut packed = memory::collect(self.links.iter().map(pack))?;
        packed.sort_unstable();
        self.unpacked(packed.into_iter())
    }

    /// A selection in which each point has at most one partner. It goes through the pairs by
    /// `(distance, a, b)`, and keeps each whose points are both still free.
    #[must_use]
    pub fn exclusive(&self) -> Self {
        self.try_exclusive().expect(NO_MEMORY)
    }

    /// [`Pairs::exclusive`], with an error in place of a panic if the memory runs out.
    pub fn try_exclusive(&self) -> Result<Self, Error> {
        let key = |link| (self.measure(link).distance.to_bits(), pack(link));
        let mut order = memory::collect(self.links.iter().map(key))?;
        order.sort_unstable();
        let mut taken = memory::collect(self.points().iter().map(|_| false))?;
        order.retain(|&(_, link)| {
            let (a, b) = unpack(link);
            let (a, b) = (a as usize, b as usize);
            let free = !taken[a] && !taken[b];
            if free {
                (taken[a], taken[b]) = (true, true);
            }
            free
        });
        self.unpacked(order.into_iter().map(|(_, link)| link))
    }

    /// The pairs that began and ended since `previous`, an earlier result for the same swarm or
    /// array. Pairs are matched by `(a, b)`, so removing an atom ends its pairs.
    pub fn changes_since(&self, previous: &Self) -> Changes {
        self.try_changes_since(previous).expect(NO_MEMORY)
    }

    /// [`Pairs::changes_since`], with an error in place of a panic if the memory runs out.
    pub fn try_changes_since(&self, previous: &Self) -> Result<Changes, Error> {
        let (now, before) = (self.try_sorted()?, previous.try_sorted()?);
        Ok(Changes { began: now.without(&before)?, ended: before.without(&now)? })
    }

    /// The pairs that are not among `others`. Both lists must be sorted.
    fn without(&self, others: &Self) -> Result<Self, Error> {
        let mut others = others.links.iter().map(|link| others.names(link)).peekable();
        self.masked(self.links.iter().map(|link| {
            let names = self.names(link);
            while others.next_if(|&other| other < names).is_some() {}
            others.peek() != Some(&names)
        }))
    }

    fn unpacked(&self, packed: impl ExactSizeIterator<Item = u64>) -> Result<Self, Error> {
        let mut links = Links::default();
        links.extend(packed.map(unpack))?;
        Ok(self.with_links(links))
    }

    pub(super) fn with_links(&self, links: Links) -> Self {
        Self { subject: Arc::clone(&self.subject), links, buffers: Buffers::default() }
    }
}

fn pack((a, b): (u32, u32)) -> u64 {
    u64::from(a) << 32 | u64::from(b)
}

fn unpack(link: u64) -> (u32, u32) {
    ((link >> 32) as u32, link as u32)
}
