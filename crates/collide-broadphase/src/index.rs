//! The boxes, their values, and the tiers that find them.

use collide_geometry::{Bounds, Rect};

use crate::Sweep;
use crate::bucket::Seat;
use crate::lattice::Lattice;
use crate::prefetch::prefetch;
use crate::sizing::{self, Schedule};
use crate::tiers::Tiers;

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
    hints: Vec<Hint>,
    vacant: Vec<u32>,
    tiers: Tiers,
    schedule: Schedule,
}

/// What was true of a box when it last moved. It only saves time, and may be out of date.
#[derive(Clone, Copy, Debug, Default)]
struct Hint {
    /// In its first cell and its last, in the finest tier.
    seats: [Seat; 2],
    neighbour: u32,
}

impl<T> Default for Index<T> {
    fn default() -> Self {
        Self {
            entries: Vec::new(),
            hints: Vec::new(),
            vacant: Vec::new(),
            tiers: Tiers::new(Lattice::new(1.0)),
            schedule: Schedule::default(),
        }
    }
}

impl<T> Index<T> {
    /// The number of boxes.
    pub fn len(&self) -> usize {
        self.entries.len() - self.vacant.len()
    }

    /// Whether there are no boxes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The width of the finest cells: a search this wide is cheap.
    #[inline]
    pub fn cell_size(&self) -> f64 {
        self.tiers.lattice.cell_size()
    }

    /// A longer sweep than this is quicker to test against every box than to follow cell by cell.
    pub fn longest_walk(&self) -> f64 {
        self.cell_size() * self.tiers.finest.most_strips()
    }

    /// The box in a slot, and its value.
    #[inline]
    pub fn get(&self, slot: Slot) -> Option<(&Rect, &T)> {
        self.entries.get(slot.0 as usize)?.as_ref().map(|(rect, value)| (rect, value))
    }

    /// The value in a slot, to change.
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
        self.tiers.insert(slot, rect.into());
        self.schedule.count_change();
        self.review_if_due();
        Slot(slot)
    }

    /// Removes a box, and returns its value.
    pub fn remove(&mut self, Slot(slot): Slot) -> T {
        let (rect, value) = self.entries[slot as usize].take().expect("the slot is taken");
        self.tiers.remove(slot, rect.into());
        self.vacant.push(slot);
        self.schedule.count_change();
        self.review_if_due();
        value
    }

    /// Moves or resizes a box.
    #[inline(always)]
    pub fn set_rect(&mut self, Slot(slot): Slot, rect: Rect) {
        let entry = self.entries[slot as usize].as_mut().expect("the slot is taken");
        let (before, now) = (std::mem::replace(&mut entry.0, rect).into(), rect.into());
        let seats = &mut self.hints[slot as usize].seats;
        if self.tiers.shift(slot, before, now, seats) {
            self.review_if_due();
        }
        if self.schedule.count_move() {
            self.review();
        }
    }

    /// Notes that a box has moved and ended beside `neighbour`, and fetches what a coming move will
    /// need: programs mostly move their boxes in the order in which they added them.
    #[inline(always)]
    pub fn look_ahead(&mut self, Slot(slot): Slot, neighbour: Option<Slot>) {
        if let Some(Slot(neighbour)) = neighbour {
            self.hints[slot as usize].neighbour = neighbour;
        }
        let coming = slot.saturating_add(2);
        let Some(&Hint { seats, neighbour }) = self.hints.get(coming as usize) else { return };
        seats.into_iter().for_each(|seat| self.tiers.finest.prefetch(seat));
        // A map is mostly added row by row, so the slots on either side are beside it too.
        self.prefetch_entries(neighbour.saturating_sub(1), 4);
        if self.tiers.finest.is_large()
            && let Some((rect, _)) = self.get(Slot(coming))
        {
            let nearest_four = self.tiers.lattice.cell_at(rect.pos() - self.cell_size() / 2.0);
            self.tiers.finest.prefetch_square(nearest_four);
        }
    }

    #[inline(always)]
    fn prefetch_entries(&self, first: u32, count: usize) {
        if let Some(entries) = self.entries.get(first as usize..first as usize + count) {
            entries.iter().for_each(prefetch);
        }
    }

    /// No box has a coordinate of greater magnitude than this.
    #[inline]
    pub fn largest_coordinate(&self) -> f64 {
        self.tiers.largest_coordinate
    }

    /// Visits each box that meets `bounds`, if only at an edge, once and in no fixed order.
    #[inline(always)]
    pub fn for_each_meeting<'a>(
        &'a self,
        bounds: Bounds,
        mut visit: impl FnMut(Slot, &'a Rect, &'a T),
    ) {
        self.for_each_near(bounds, Slot::NONE, move |slot, rect, value| {
            if bounds.meets((*rect).into()) {
                visit(slot, rect, value);
            }
        });
    }

    /// As [`for_each_meeting`](Self::for_each_meeting), `except` for one box, and with some that do
    /// not meet `bounds`. A visitor with a test of its own is quicker without a second one.
    #[inline(always)]
    pub fn for_each_near<'a>(
        &'a self,
        bounds: Bounds,
        except: Slot,
        mut visit: impl FnMut(Slot, &'a Rect, &'a T),
    ) {
        self.tiers.for_each_near(
            &bounds,
            except.0,
            #[inline(always)]
            move |slot| {
                if let Some((rect, value)) = self.get(Slot(slot)) {
                    visit(Slot(slot), rect, value);
                }
            },
        );
    }

    /// Visits each box `except` one that `sweep` meets, and some others, perhaps more than once. The
    /// cost follows the length of the path, not the area of its bounds. The visitor may shorten it.
    #[inline(always)]
    pub fn for_each_near_path<'a>(
        &'a self,
        sweep: &mut Sweep,
        except: Slot,
        mut visit: impl FnMut(&mut Sweep, Slot, &'a Rect, &'a T),
    ) {
        self.tiers.for_each_near_path(
            sweep,
            except.0,
            #[inline(always)]
            move |sweep, slots| {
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

    #[inline]
    fn review_if_due(&mut self) {
        if self.schedule.is_due(&self.tiers.finest) {
            self.review();
        }
    }

    /// Fits the cell size to the boxes.
    #[cold]
    fn review(&mut self) {
        let in_flux = self.schedule.is_strained(&self.tiers.finest);
        let rects = self.iter().map(|(_, rect, _)| *rect);
        let lattice = Lattice::new(sizing::cell_size(rects, self.len(), self.cell_size()));
        if lattice != self.tiers.lattice {
            let mut tiers = Tiers::new(lattice);
            self.iter().for_each(|(slot, &rect, _)| tiers.insert(slot.0, rect.into()));
            self.tiers = tiers;
        }
        self.schedule = Schedule::new(self.entries.len(), &self.tiers.finest, in_flux);
    }
}
