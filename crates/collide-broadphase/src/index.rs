//! The boxes, their values, and the tiers that find them.

use collide_geometry::{Bounds, Rect};

use crate::groups::Groups;
use crate::look_ahead::Hint;
use crate::prefetch::prefetch;
use crate::tier::Slots;
use crate::{Scope, Sweep};

/// Where an [`Index`] keeps a box. It is given to another box after this one is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    /// No box has this slot.
    pub const NONE: Self = Self(u32::MAX);
}

/// Boxes with a value each, found by where they are.
///
/// Rectangles must have passed [`collide_geometry::check::rect`], or at least be finite. The
/// methods that change a slot panic if it is empty.
#[derive(Clone, Debug)]
pub struct Index<T> {
    entries: Vec<Option<(Rect, T)>>,
    pub(crate) hints: Vec<Hint>,
    /// The slots of the last two moves.
    pub(crate) last_moved: [u32; 2],
    vacant: Vec<u32>,
    pub(crate) groups: Groups,
    layer_of: fn(&T) -> u32,
    largest_coordinate: f64,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self::with_layers(|_| 1)
    }
}

impl<T> Index<T> {
    /// An empty index, which reads the layer bits of each box from its value.
    pub fn with_layers(layer_of: fn(&T) -> u32) -> Self {
        let (entries, hints, vacant) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            entries,
            hints,
            last_moved: [0; 2],
            vacant,
            groups: Groups::default(),
            layer_of,
            largest_coordinate: 0.0,
        }
    }

    /// An index with these boxes in these slots. `None` unless `vacant` lists each empty slot once.
    pub fn from_slots(
        entries: Vec<Option<(Rect, T)>>,
        vacant: Vec<u32>,
        layer_of: fn(&T) -> u32,
    ) -> Option<Self> {
        let (empty, taken): (Vec<u32>, Vec<u32>) =
            (0..entries.len() as u32).partition(|&slot| entries[slot as usize].is_none());
        let mut sorted = vacant.clone();
        sorted.sort_unstable();
        (sorted == empty).then(|| {
            let hints = vec![Hint::default(); entries.len()];
            let mut index = Self { entries, hints, vacant, ..Self::with_layers(layer_of) };
            taken.into_iter().for_each(|slot| index.enter(slot));
            index
        })
    }

    /// The empty slots. The last is the next to be taken.
    pub fn vacant(&self) -> &[u32] {
        &self.vacant
    }

    /// The slot that the next box will get.
    pub fn next_slot(&self) -> Slot {
        Slot(self.vacant.last().copied().unwrap_or(self.entries.len() as u32))
    }

    /// The number of boxes.
    pub fn len(&self) -> usize {
        self.entries.len() - self.vacant.len()
    }

    /// Whether there are no boxes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The width of the finest cells in `scope`: a search this wide is cheap.
    #[inline]
    pub fn cell_size(&self, scope: Scope) -> f64 {
        self.groups.cell_size(scope)
    }

    /// A longer sweep than this is quicker to test against every box than to follow cell by cell.
    pub fn longest_walk(&self, scope: Scope) -> f64 {
        let tiers = self.groups.within(scope).map(|group| &group.tiers);
        tiers
            .map(|tiers| tiers.lattice.cell_size() * tiers.finest.most_strips())
            .fold(0.0, f64::max)
    }

    /// The box in a slot, and its value.
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<(&Rect, &T)> {
        self.entries.get(slot.0 as usize)?.as_ref().map(|(rect, value)| (rect, value))
    }

    /// The value in a slot, to change in any way but its layer.
    #[inline]
    pub fn value_mut(&mut self, slot: Slot) -> Option<&mut T> {
        self.entries.get_mut(slot.0 as usize)?.as_mut().map(|(_, value)| value)
    }

    /// Every box, by slot.
    pub fn iter(&self) -> impl Iterator<Item = (Slot, &Rect, &T)> {
        let entries = (0..).zip(&self.entries);
        entries.filter_map(|(slot, entry)| entry.as_ref().map(|e| (Slot(slot), &e.0, &e.1)))
    }

    /// Adds a box.
    pub fn insert(&mut self, rect: Rect, value: T) -> Slot {
        let slot = self.vacant.pop().unwrap_or_else(|| {
            self.entries.push(None);
            self.hints.push(Hint::default());
            u32::try_from(self.entries.len()).expect("fewer than 2^32 boxes") - 1
        });
        self.entries[slot as usize] = Some((rect, value));
        self.enter(slot);
        Slot(slot)
    }

    /// Removes a box, and returns its value.
    pub fn remove(&mut self, Slot(slot): Slot) -> T {
        self.leave(slot);
        self.vacant.push(slot);
        self.entries[slot as usize].take().expect("the slot is taken").1
    }

    /// Changes the value in a slot, and perhaps its layer.
    pub fn update(&mut self, Slot(slot): Slot, change: impl FnOnce(&mut T)) {
        let (rect, value) = self.entries[slot as usize].as_mut().expect("the slot is taken");
        let before = (self.layer_of)(value);
        change(value);
        if (self.layer_of)(value) != before {
            self.groups.remove(slot, (*rect).into(), before);
            self.enter(slot);
        }
    }

    /// Moves or resizes a box.
    #[inline(always)]
    pub fn set_rect(&mut self, Slot(slot): Slot, rect: Rect) {
        let entry = self.entries[slot as usize].as_mut().expect("the slot is taken");
        let (before, now) = (std::mem::replace(&mut entry.0, rect).into(), rect.into());
        let (group, lanes) = (self.groups.of_mut(slot), &mut self.hints[slot as usize].lanes);
        if !group.tiers.extent.covers(now) {
            group.tiers.extend_to(now);
            self.largest_coordinate = self.largest_coordinate.max(largest_coordinate(now));
        }
        let has_changed_cells = group.tiers.shift(slot, before, now, lanes);
        if group.schedule.count_move() || (has_changed_cells && group.is_due()) {
            self.review(slot);
        }
    }

    #[inline]
    pub(crate) fn prefetch_entries(&self, first: u32, count: usize) {
        if let Some(entries) = self.entries.get(first as usize..first as usize + count) {
            entries.iter().for_each(prefetch);
        }
    }

    /// No box has a coordinate of greater magnitude than this.
    #[inline]
    pub fn largest_coordinate(&self) -> f64 {
        self.largest_coordinate
    }

    /// Visits each box that meets `bounds`, if only at an edge, once and in no fixed order.
    #[inline(always)]
    pub fn for_each_meeting<'a>(
        &'a self,
        bounds: Bounds,
        mut visit: impl FnMut(Slot, &'a Rect, &'a T),
    ) {
        self.for_each_near(bounds, Scope::ALL, move |slot, rect, value| {
            if bounds.meets((*rect).into()) {
                visit(slot, rect, value);
            }
        });
    }

    /// As [`for_each_meeting`](Self::for_each_meeting), within `scope`, and with some that do
    /// not meet `bounds`. A visitor with a test of its own is quicker without a second one.
    #[inline(always)]
    pub fn for_each_near<'a>(
        &'a self,
        bounds: Bounds,
        scope: Scope,
        mut visit: impl FnMut(Slot, &'a Rect, &'a T),
    ) {
        let mut found = Slots::new();
        self.groups.find_near(&bounds, scope, &mut found);
        for &slot in &found {
            if let Some((rect, value)) = self.get(Slot(slot)) {
                visit(Slot(slot), rect, value);
            }
        }
    }

    /// Visits each box in `scope` that `sweep` meets, and some others, perhaps more than once. The
    /// cost follows the length of the path, not the area of its bounds. The visitor may shorten it.
    #[inline(always)]
    pub fn for_each_near_path<'a>(
        &'a self,
        sweep: &mut Sweep,
        scope: Scope,
        mut visit: impl FnMut(&mut Sweep, Slot, &'a Rect, &'a T),
    ) {
        for group in self.groups.within(scope) {
            group.tiers.for_each_near_path(
                sweep,
                scope.except,
                #[inline(always)]
                |sweep, slots| {
                    // Two, since an entry may end in the next one's cache line.
                    slots.iter().for_each(|&slot| self.prefetch_entries(slot, 2));
                    for &slot in slots {
                        if let Some((rect, value)) = self.get(Slot(slot)) {
                            visit(sweep, Slot(slot), rect, value);
                        }
                    }
                },
            );
        }
    }

    /// The bounds and the layer of the box in a slot.
    fn key_of(&self, slot: u32) -> (Bounds, u32) {
        let (&rect, value) = self.get(Slot(slot)).expect("the slot is taken");
        (rect.into(), (self.layer_of)(value))
    }

    /// Puts the box in a slot where searches find it.
    fn enter(&mut self, slot: u32) {
        let (bounds, layer) = self.key_of(slot);
        self.groups.insert(slot, bounds, layer);
        self.largest_coordinate = self.largest_coordinate.max(largest_coordinate(bounds));
        self.review_if_due(slot);
        self.groups.split_off(layer).into_iter().for_each(|slot| self.enter(slot));
    }

    fn leave(&mut self, slot: u32) {
        let (bounds, layer) = self.key_of(slot);
        self.groups.remove(slot, bounds, layer);
        self.review_if_due(slot);
    }

    fn review_if_due(&mut self, slot: u32) {
        if self.groups.of(slot).is_due() {
            self.review(slot);
        }
    }

    /// Fits the cell size of a slot's group to its boxes.
    #[cold]
    fn review(&mut self, slot: u32) {
        let rect_of = |slot: u32| self.entries[slot as usize].as_ref().expect("it is taken").0;
        self.groups.of_mut(slot).review(rect_of);
        let extents = self.groups.within(Scope::ALL).map(|group| group.tiers.extent);
        self.largest_coordinate = extents.map(largest_coordinate).fold(0.0, f64::max);
    }
}

fn largest_coordinate(bounds: Bounds) -> f64 {
    (-bounds.min).max(bounds.max).max_element()
}
