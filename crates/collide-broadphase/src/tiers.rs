//! All the tiers, which find slots by where their boxes are.

use collide_geometry::Bounds;

use crate::bucket::BucketLane;
use crate::lattice::{Lattice, Span, TIER_BITS};
use crate::strip::Strip;
use crate::tier::{Slots, Tier};
use crate::{Slot, Sweep};

/// Testing this many boxes costs about what one more tier does.
const MOST_OVERSIZED: usize = 4;
/// Before a path of more cells than this is walked, it pays to ask whether anything is near it.
const LONG_PATH: f64 = 32.0;

#[derive(Clone, Debug)]
pub(crate) struct Tiers {
    pub lattice: Lattice,
    pub finest: Tier,
    /// Covers every box, and perhaps where boxes once were.
    pub extent: Bounds,
    coarser: Vec<Tier>,
    /// The first few boxes that are too large for the finest tier. Every search tests them all.
    oversized: Vec<u32>,
}

impl Tiers {
    pub fn new(lattice: Lattice) -> Self {
        let (finest, coarser, oversized) = (Tier::default(), Vec::new(), Vec::new());
        Self { lattice, finest, extent: Bounds::EMPTY, coarser, oversized }
    }

    pub fn insert(&mut self, slot: u32, bounds: Bounds) {
        self.extend_to(bounds);
        self.put_in(slot, self.lattice.span(&bounds));
    }

    fn put_in(&mut self, slot: u32, span: Span) {
        match span.place() {
            (0, span) => self.finest.insert(slot, span),
            _ if self.oversized.len() < MOST_OVERSIZED => self.oversized.push(slot),
            (tier, span) => {
                self.coarser.resize_with(self.coarser.len().max(tier), Tier::default);
                self.coarser[tier - 1].insert(slot, span);
            }
        }
    }

    #[cold]
    pub fn extend_to(&mut self, bounds: Bounds) {
        self.extent = self.extent.union(bounds);
    }

    /// The slots of all the boxes, in order.
    pub fn slots(&self) -> Vec<u32> {
        let mut slots = self.oversized.clone();
        for tier in [&self.finest].into_iter().chain(&self.coarser) {
            tier.for_each(Slot::NONE.0, |slot| slots.push(slot));
        }
        slots.sort_unstable();
        slots
    }

    pub fn remove(&mut self, slot: u32, bounds: Bounds) {
        self.take_out(slot, self.lattice.span(&bounds));
    }

    fn take_out(&mut self, slot: u32, span: Span) {
        let place = self.oversized.iter().position(|&other| other == slot);
        match (place, span.place()) {
            (Some(place), _) => _ = self.oversized.remove(place),
            (None, (0, span)) => self.finest.remove(slot, span),
            (None, (tier, span)) => self.coarser[tier - 1].remove(slot, span),
        }
    }

    /// Moves a box within the extent, and returns whether it may have changed cells.
    #[inline(always)]
    pub fn shift(
        &mut self,
        slot: u32,
        before: Bounds,
        now: Bounds,
        lanes: &mut [BucketLane; 2],
    ) -> bool {
        let (old, new) = (self.lattice.span(&before), self.lattice.span(&now));
        let stays = old.shares_one_cell_with(&new);
        if stays {
            self.finest.nudge(slot, new, lanes);
        } else {
            self.relocate(slot, old, new, lanes);
        }
        !stays
    }

    fn relocate(&mut self, slot: u32, old: Span, new: Span, lanes: &mut [BucketLane; 2]) {
        let is_in_same_two_cells = old.cell_range() == new.cell_range() && new.cell_count() == 2;
        if is_in_same_two_cells && self.finest.nudge_across(slot, new, *lanes) {
            return;
        }
        if old.is_small() && new.is_small() {
            *lanes = self.finest.relocate(slot, old, new);
        } else {
            self.take_out(slot, old);
            self.put_in(slot, new);
        }
    }

    /// Adds to `found`, once each, the slots `except` one whose boxes may meet `bounds`.
    #[inline(always)]
    pub fn find_near(&self, bounds: &Bounds, except: u32, found: &mut Slots) {
        self.oversized_except(except).for_each(|slot| found.push(slot));
        self.finest.find_near(self.lattice.search(bounds), except, found);
        if !self.coarser.is_empty() {
            self.find_in_coarser(bounds, except, found);
        }
    }

    #[inline(never)]
    fn find_in_coarser(&self, bounds: &Bounds, except: u32, found: &mut Slots) {
        for (level, tier) in (1..).zip(&self.coarser) {
            tier.find_near(self.lattice.search(bounds).coarser(level), except, found);
        }
    }

    /// Visits the slots `except` one whose boxes may meet `sweep`, a few at a time.
    #[inline(always)]
    pub fn for_each_near_path(
        &self,
        sweep: &mut Sweep,
        except: u32,
        mut visit: impl FnMut(&mut Sweep, &[u32]),
    ) {
        for slot in self.oversized_except(except) {
            visit(sweep, &[slot]);
        }
        let (mut tier, mut cell) = (&self.finest, sweep.fraction_for(self.lattice.cell_size()));
        let mut found = Slots::new();
        for level in 0.. {
            let search = |sweep: &Sweep, from, to| {
                self.lattice.search(&sweep.bounds_between(from, to)).coarser(level)
            };
            let is_short = sweep.to - sweep.from <= LONG_PATH * cell;
            if is_short || tier.has_any_near(search(sweep, sweep.from, sweep.to)) {
                let mut strip = Strip::first(sweep, cell);
                loop {
                    let span = search(sweep, strip.from, strip.to);
                    tier.find_near(span, except, &mut found);
                    if !found.is_empty() {
                        visit(sweep, &found);
                        found.clear();
                    }
                    if strip.to >= sweep.to {
                        break;
                    }
                    strip = strip.next(sweep, cell, tier, &self.extent);
                }
            }
            let Some(next) = self.coarser.get(level) else { break };
            (tier, cell) = (next, cell * f64::from(1 << TIER_BITS));
        }
    }

    #[inline]
    fn oversized_except(&self, except: u32) -> impl Iterator<Item = u32> {
        self.oversized.iter().copied().filter(move |&slot| slot != except)
    }
}
