//! The items of one kind: found by id, by place, and in the order of adding.

use std::collections::{BTreeMap, BTreeSet};
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, Ordering};

use collide_broadphase::{Index, Slot};
use collide_geometry::Bounds;
use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::id::Id;
use crate::nearby::for_each_along;

/// Where the next store's serial numbers start. The starts lie far apart, so that one store takes
/// no id of another for its own.
static NEXT_START: AtomicU32 = AtomicU32::new(0);

/// An id holds an item's slot plus one, under the low half of its serial number.
#[derive(Clone, Debug)]
pub(super) struct Store<I, T> {
    index: Index<(u64, T)>,
    /// The slot of every item, by its serial number.
    order: BTreeMap<u64, Slot>,
    next_serial: u64,
    id: PhantomData<I>,
}

impl<I: Id, T> Store<I, T> {
    pub fn new() -> Self {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let next_serial = NEXT_START.fetch_add(GOLDEN_RATIO, Ordering::Relaxed).into();
        Self { index: Index::default(), order: BTreeMap::new(), next_serial, id: PhantomData }
    }

    #[inline]
    pub fn get(&self, id: I) -> Result<&T> {
        match self.index.get(slot(id)) {
            Some((_, (serial, item))) if *serial as u32 == (id.to_bits() >> 32) as u32 => Ok(item),
            _ => Err(Error::NotInScene { kind: I::KIND }),
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (I, &T)> + DoubleEndedIterator {
        self.entries().map(|(serial, slot, item)| (id(serial, Slot(slot)), item))
    }

    pub fn insert(&mut self, bounds: Bounds, item: T) -> I {
        let serial = self.next_serial;
        self.next_serial += 1;
        let slot = self.index.insert(bounds.into(), (serial, item));
        self.order.insert(serial, slot);
        id(serial, slot)
    }

    /// Replaces an item that [`get`](Self::get) has found.
    pub fn replace(&mut self, id: I, bounds: Bounds, item: T) {
        self.index.set_rect(slot(id), bounds.into());
        *self.found_mut(id) = item;
    }

    /// An item that [`get`](Self::get) has found, for a change that keeps its bounds.
    pub fn found_mut(&mut self, id: I) -> &mut T {
        &mut self.index.value_mut(slot(id)).expect("the item was found").1
    }

    pub fn remove(&mut self, id: I) -> Result<T> {
        self.get(id)?;
        let (serial, item) = self.index.remove(slot(id));
        self.order.remove(&serial);
        Ok(item)
    }

    /// The items whose boxes meet `bounds`, in the order of adding.
    #[inline]
    pub fn meeting(&self, bounds: Bounds) -> impl Iterator<Item = (I, &T)> {
        let mut found = Found::new();
        if !bounds.is_empty() {
            self.index.for_each_meeting(bounds, |slot, _, (serial, item)| {
                found.push((*serial, slot, item));
            });
        }
        in_order(found)
    }

    /// The items that a line from any point of one box to any of another may touch, and some others,
    /// in the order of adding.
    pub fn between(&self, from: Bounds, to: Bounds) -> impl Iterator<Item = (I, &T)> {
        let mut found = Found::new();
        let either = Bounds::from(from.center()).padded(from.size().max(to.size()) / 2.0);
        for_each_along(&self.index, either, to.center() - from.center(), |slot, (serial, item)| {
            found.push((*serial, slot, item));
        });
        found.sort_unstable_by_key(|entry| entry.0);
        found.dedup_by_key(|entry| entry.0);
        in_order(found)
    }

    /// Some ids as a set, unless one is not in the store.
    pub fn set_of(&self, ids: impl Iterator<Item = I>) -> Result<BTreeSet<I>> {
        ids.map(|id| self.get(id).map(|_| id)).collect()
    }

    /// A number that sorts items in the order of adding.
    pub fn serial(&self, id: I) -> Option<u64> {
        self.index.get(slot(id)).map(|(_, (serial, _))| *serial)
    }

    /// Puts the ids of some of its items in the order of adding.
    pub fn sort(&self, ids: &mut [I]) {
        ids.sort_unstable_by_key(|&id| self.serial(id));
    }

    /// Gives the place of any item in the order of adding.
    pub fn places(&self) -> impl Fn(I) -> usize + use<I, T> {
        let mut places = vec![0; self.order.len()];
        for (place, &Slot(slot)) in (0_u32..).zip(self.order.values()) {
            if places.len() <= slot as usize {
                places.resize(slot as usize + 1, 0);
            }
            places[slot as usize] = place;
        }
        move |id| places[slot(id).0 as usize] as usize
    }
}

/// What is saved of a store, so that a loaded one gives out the same ids.
impl<I: Id, T> Store<I, T> {
    /// Each item with its serial number and its slot, in the order of adding.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (u64, u32, &T)> + DoubleEndedIterator {
        self.order.iter().map(|(&serial, &slot)| {
            let (_, (_, item)) = self.index.get(slot).expect("the order lists taken slots");
            (serial, slot.0, item)
        })
    }

    pub fn vacant(&self) -> &[u32] {
        self.index.vacant()
    }

    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// The store that gave these, or `None` if no store could have.
    pub fn from_entries(
        entries: Vec<(u64, u32, (Bounds, T))>,
        vacant: Vec<u32>,
        next_serial: u64,
    ) -> Option<Self> {
        // Half of the serial numbers are more than any program can use up.
        let serials = entries.iter().map(|entry| entry.0).chain([next_serial, u64::MAX / 2]);
        if !serials.is_sorted_by(|a, b| a < b) {
            return None;
        }
        let order = entries.iter().map(|&(serial, slot, _)| (serial, Slot(slot))).collect();
        let mut by_slot: Vec<_> = (0..entries.len() + vacant.len()).map(|_| None).collect();
        for (serial, slot, (bounds, item)) in entries {
            *by_slot.get_mut(slot as usize)? = Some((bounds.into(), (serial, item)));
        }
        let index = Index::from_slots(by_slot, vacant, |_| 1)?;
        Some(Self { index, order, next_serial, id: PhantomData })
    }
}

/// Items from a search, each with its serial number and its slot.
type Found<'a, T> = SmallVec<[(u64, Slot, &'a T); 128]>;

#[inline]
fn in_order<I: Id, T>(mut found: Found<'_, T>) -> impl Iterator<Item = (I, &T)> {
    found.sort_unstable_by_key(|entry| entry.0);
    found.into_iter().map(|(serial, slot, item)| (id(serial, slot), item))
}

#[inline]
fn id<I: Id>(serial: u64, slot: Slot) -> I {
    I::from_bits(serial << 32 | u64::from(slot.0 + 1))
}

#[inline]
fn slot(id: impl Id) -> Slot {
    Slot((id.to_bits() as u32).wrapping_sub(1))
}
