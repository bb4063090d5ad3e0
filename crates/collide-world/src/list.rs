//! The list that results come in, and a way to fill one that survives running out of memory.

use crate::Error;

collide_geometry::define_list!(8);

impl<T> List<T> {
    #[inline]
    pub(crate) fn try_from_exact(items: impl ExactSizeIterator<Item = T>) -> Result<Self, Error> {
        let mut list = Self::default();
        list.0.try_reserve_exact(items.len()).map_err(|_| Error::OutOfMemory)?;
        list.0.extend(items);
        Ok(list)
    }
}

/// A list that a search fills. If memory runs out, it drops the rest and fails at the end.
pub(crate) struct Collector<T> {
    list: List<T>,
    has_overflowed: bool,
}

impl<T> Default for Collector<T> {
    #[inline]
    fn default() -> Self {
        Self { list: List::default(), has_overflowed: false }
    }
}

impl<T> Collector<T> {
    #[inline]
    pub fn push(&mut self, item: T) {
        if self.list.len() < self.list.0.capacity() || self.grow() {
            self.list.0.push(item);
        }
    }

    #[cold]
    fn grow(&mut self) -> bool {
        self.has_overflowed = self.has_overflowed || self.list.0.try_reserve(1).is_err();
        !self.has_overflowed
    }

    #[inline]
    pub fn finish(self) -> Result<List<T>, Error> {
        if self.has_overflowed { Err(Error::OutOfMemory) } else { Ok(self.list) }
    }
}

impl<T> FromIterator<T> for Collector<T> {
    fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
        let mut collector = Self::default();
        items.into_iter().for_each(|item| collector.push(item));
        collector
    }
}

impl<K: Ord + Copy, T> Collector<(K, T)> {
    /// The items in the order of their keys, once for each key.
    pub fn by_key(self) -> Result<List<T>, Error> {
        let List(mut keyed) = self.finish()?;
        keyed.sort_unstable_by_key(|(key, _)| *key);
        keyed.dedup_by_key(|(key, _)| *key);
        List::try_from_exact(keyed.into_iter().map(|(_, item)| item))
    }
}
