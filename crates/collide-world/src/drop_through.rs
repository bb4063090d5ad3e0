//! Each body's memory of the one-ways that it is dropping through.

use collide_broadphase::Slot;

use crate::World;
use crate::item::Order;
use crate::world::Contents;

impl<T> World<T> {
    /// The one-ways that the body in `slot` is dropping through, sorted. Some may be gone by now.
    pub(crate) fn dropping(&self, slot: Slot) -> &[Order] {
        self.dropping.get(&slot).map_or(&[], Vec::as_slice)
    }

    /// Replaces what the body in `slot` remembers.
    pub(crate) fn set_dropping(&mut self, slot: Slot, one_ways: &[Order]) {
        if let Some(entry) = self.index.value_mut(slot)
            && let Contents::Body(traits, _) = &mut entry.contents
        {
            *traits = traits.dropping(!one_ways.is_empty());
        }
        if one_ways.is_empty() {
            self.dropping.remove(&slot);
        } else {
            one_ways.clone_into(self.dropping.entry(slot).or_default());
        }
    }
}
