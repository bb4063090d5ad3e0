//! Reads a result from start to end.

use std::iter::{FusedIterator, Zip};
use std::slice;

/// A result that stores only indices, and works out the rest when it is read.
pub trait Measure {
    type Item;

    fn measure(&self, link: (u32, u32)) -> Self::Item;
}

/// What a result calls the point in a row: its id if there are ids, or else the row.
#[inline]
pub(crate) fn name(ids: Option<&[usize]>, row: u32) -> usize {
    ids.map_or(row as usize, |ids| ids[row as usize])
}

/// Yields each [`Pair`](crate::Pair) of some [`Pairs`](crate::Pairs), or each
/// [`Neighbor`](crate::Neighbor) of some [`Neighbors`](crate::Neighbors).
#[derive(Clone, Debug)]
#[must_use]
pub struct Iter<'a, R> {
    result: &'a R,
    links: Zip<slice::Iter<'a, u32>, slice::Iter<'a, u32>>,
}

impl<'a, R> Iter<'a, R> {
    pub(crate) fn new(result: &'a R, (first, second): (&'a [u32], &'a [u32])) -> Self {
        Self { result, links: first.iter().zip(second) }
    }
}

impl<R: Measure> Iterator for Iter<'_, R> {
    type Item = R::Item;

    #[inline]
    fn next(&mut self) -> Option<R::Item> {
        self.links.next().map(|(&first, &second)| self.result.measure((first, second)))
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<R::Item> {
        self.links.nth(skipped).map(|(&first, &second)| self.result.measure((first, second)))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.links.size_hint()
    }
}

impl<R: Measure> ExactSizeIterator for Iter<'_, R> {}

impl<R: Measure> FusedIterator for Iter<'_, R> {}
