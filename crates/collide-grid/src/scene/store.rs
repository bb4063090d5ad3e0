//! The items of one kind: found by id, by place, and in the order of adding.

use std::collections::BTreeMap;
use std::marker::PhantomData;
use std::sync::atomic::{AtomicU32, Ordering};

use collide_broadphase::{Index, Slot};
use collide_geometry::Bounds;
use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::id::Id;

/// Where the next store's serial numbers start. The starts lie far apart, so that one store takes
/// no id of another for its own.
static NEXT_START: AtomicU32 = AtomicU32::new(0);

/// An id holds an item's slot plus one, under the low half of its serial number.
#[derive(Clone, Debug)]
pub(super) struct Store<I, T> {
    index: Index<(u64, T)>,
    /// The slot of every item, by its serial number.
    order: BTreeMap<u64, Slot>,
    vacant: Vec<u32>,
    next_serial: u64,
    id: PhantomData<I>,
}

impl<I: Id, T> Store<I, T> {
    pub fn new() -> Self {
        const GOLDEN_RATIO: u32 = 0x9E37_79B9;
        let next_serial = NEXT_START.fetch_add(GOLDEN_RATIO, Ordering::Relaxed).into();
        Self {
            index: Index::default(),
            order: BTreeMap::new(),
            vacant: Vec::new(),
            next_serial,
            id: PhantomData,
        }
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
        self.vacant.pop();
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
        self.vacant.push(slot(id).0);
        self.order.remove(&serial);
        Ok(item)
    }

    /// Visits the items whose boxes meet `bounds`, in the order of adding, until one fails.
    #[inline]
    pub fn for_each_near<E>(
        &self,
        bounds: Bounds,
        mut visit: impl FnMut(I, &T) -> Result<(), E>,
    ) -> Result<(), E> {
        let mut found = SmallVec::<[_; 128]>::new();
        if !bounds.is_empty() {
            self.index.for_each_meeting(bounds, |slot, _, (serial, item)| {
                found.push((*serial, slot, item));
            });
        }
        found.sort_unstable_by_key(|entry| entry.0);
        found.iter().try_for_each(|&(serial, slot, item)| visit(id(serial, slot), item))
    }

    /// Puts the ids of some of its items in the order of adding.
    pub fn sort(&self, ids: &mut [I]) {
        ids.sort_unstable_by_key(|&id| self.index.get(slot(id)).map(|(_, (serial, _))| *serial));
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
        &self.vacant
    }

    pub fn next_serial(&self) -> u64 {
        self.next_serial
    }

    /// The store that gave these, or `None` if no store could have.
    pub fn from_entries(
        entries: Vec<(u64, u32, (Bounds, T))>,
        vacant: Vec<u32>,
        next_serial: u64,
        filler: T,
    ) -> Option<Self>
    where
        T: Clone,
    {
        let mut slots: Vec<_> = entries.iter().map(|entry| entry.1).chain(vacant.clone()).collect();
        slots.sort_unstable();
        // Half of the serial numbers are more than any program can use up.
        let serials = entries.iter().map(|entry| entry.0).chain([next_serial, u64::MAX / 2]);
        if !slots.iter().copied().eq(0..slots.len() as u32) || !serials.is_sorted_by(|a, b| a < b) {
            return None;
        }
        let order = entries.iter().map(|&(serial, slot, _)| (serial, Slot(slot))).collect();
        let mut by_slot: Vec<_> = slots.iter().map(|_| None).collect();
        for (serial, slot, (bounds, item)) in entries {
            by_slot[slot as usize] = Some((bounds.into(), (serial, item)));
        }
        let mut index = Index::default();
        for entry in by_slot {
            let (rect, value) = entry.unwrap_or_else(|| (Default::default(), (0, filler.clone())));
            index.insert(rect, value);
        }
        vacant.iter().for_each(|&slot| drop(index.remove(Slot(slot))));
        Some(Self { index, order, vacant, next_serial, id: PhantomData })
    }
}

#[inline]
fn id<I: Id>(serial: u64, slot: Slot) -> I {
    I::from_bits(serial << 32 | u64::from(slot.0 + 1))
}

#[inline]
fn slot(id: impl Id) -> Slot {
    Slot((id.to_bits() as u32).wrapping_sub(1))
}
