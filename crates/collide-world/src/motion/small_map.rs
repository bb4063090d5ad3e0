//! A map from obstacles to what one move remembers about each.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::item::Order;

const INLINE: usize = 16;

/// A map that allocates nothing while it is small, and stays quick when it is not.
pub(crate) struct SmallMap<V> {
    first: SmallVec<[(Order, V); INLINE]>,
    rest: Option<FxHashMap<Order, V>>,
}

impl<V> Default for SmallMap<V> {
    #[inline]
    fn default() -> Self {
        Self { first: SmallVec::new(), rest: None }
    }
}

impl<V> SmallMap<V> {
    pub fn entry(&mut self, key: Order, new: impl FnOnce() -> V) -> &mut V {
        let place = self.first.iter().position(|entry| entry.0 == key).unwrap_or(self.first.len());
        if place == INLINE {
            return self.rest.get_or_insert_default().entry(key).or_insert_with(new);
        }
        if place == self.first.len() {
            self.first.push((key, new()));
        }
        &mut self.first[place].1
    }
}
