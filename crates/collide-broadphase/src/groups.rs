//! The boxes in groups by their layers, so that a search skips whole groups that it does not want.
//!
//! Each group costs a search one more lookup, so only a crowd gets its own: a layer that has had
//! many boxes at once. All other layers share the mixed group, which is the last.

use std::collections::BTreeMap;

use collide_geometry::check::MAX_MAGNITUDE;
use collide_geometry::{Bounds, Rect};

use crate::Scope;
use crate::lattice::Lattice;
use crate::sizing::{self, Schedule};
use crate::tier::Slots;
use crate::tiers::Tiers;

/// A layer with this many boxes is a crowd.
const CROWD: usize = 64;
/// The crowds after so many share the last of these groups.
const CROWD_GROUPS: usize = 7;
/// Layers after so many stay in the mixed group, however many boxes they have.
const MOST_CROWDS: usize = 64;

/// Some boxes, in cells of a size that suits them.
#[derive(Clone, Debug)]
pub(crate) struct Group {
    pub tiers: Tiers,
    pub schedule: Schedule,
    /// The bits of its boxes' layers, as in a [`Scope`], and perhaps of some that have left.
    layers: u64,
    len: usize,
}

impl Default for Group {
    fn default() -> Self {
        let tiers = Tiers::new(Lattice::new(1.0));
        Self { tiers, schedule: Schedule::default(), layers: 0, len: 0 }
    }
}

impl Group {
    #[inline]
    pub fn is_due(&self) -> bool {
        self.schedule.is_due(&self.tiers.finest)
    }

    /// Fits the cell size to the boxes.
    pub fn review(&mut self, rect_of: impl Fn(u32) -> Rect) {
        let (slots, current) = (self.tiers.slots(), self.tiers.lattice);
        let in_flux = self.schedule.is_strained(&self.tiers.finest);
        let rects = slots.iter().map(|&slot| rect_of(slot));
        let lattice = Lattice::new(sizing::cell_size(rects, self.len, current.cell_size()));
        if lattice != current {
            self.tiers = Tiers::new(lattice);
            slots.iter().for_each(|&slot| self.tiers.insert(slot, rect_of(slot).into()));
        }
        self.schedule = Schedule::new(self.len, &self.tiers.finest, in_flux);
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Groups {
    list: Vec<Group>,
    /// The group of each slot. Slots beyond its end are in the first, so one layer needs none of it.
    by_slot: Vec<u8>,
    /// The layers that are crowds, in the order in which they became so.
    crowds: Vec<u32>,
    /// How many boxes each layer of the mixed group has.
    census: BTreeMap<u32, usize>,
}

impl Groups {
    /// The groups that may hold a box that `scope` wants.
    #[inline]
    pub fn within(&self, scope: Scope) -> impl Iterator<Item = &Group> {
        self.list.iter().filter(move |group| group.layers & scope.layers != 0)
    }

    /// Adds to `found`, once each, the slots in those groups whose boxes may meet `bounds`.
    #[inline(never)]
    pub fn find_near(&self, bounds: &Bounds, scope: Scope, found: &mut Slots) {
        for group in self.within(scope) {
            group.tiers.find_near(bounds, scope.except, found);
        }
    }

    /// The width of the finest cells of those groups.
    #[inline]
    pub fn cell_size(&self, scope: Scope) -> f64 {
        match &self.list[..] {
            [only] if only.layers & scope.layers != 0 => only.tiers.lattice.cell_size(),
            _ => self.least_cell_size(scope),
        }
    }

    #[inline(never)]
    fn least_cell_size(&self, scope: Scope) -> f64 {
        self.within(scope)
            .map(|group| group.tiers.lattice.cell_size())
            .fold(MAX_MAGNITUDE, f64::min)
    }

    #[inline]
    pub fn of(&self, slot: u32) -> &Group {
        &self.list[self.place_of(slot)]
    }

    #[inline]
    pub fn of_mut(&mut self, slot: u32) -> &mut Group {
        let place = self.place_of(slot);
        &mut self.list[place]
    }

    #[inline]
    fn place_of(&self, slot: u32) -> usize {
        self.by_slot.get(slot as usize).map_or(0, |&place| place.into())
    }

    pub fn insert(&mut self, slot: u32, bounds: Bounds, layer: u32) {
        let place = match self.crowds.iter().position(|&crowd| crowd == layer) {
            Some(crowd) => crowd.min(CROWD_GROUPS - 1),
            None => {
                *self.census.entry(layer).or_default() += 1;
                self.mixed()
            }
        };
        if place != self.place_of(slot) {
            self.by_slot.resize(self.by_slot.len().max(slot as usize + 1), 0);
            self.by_slot[slot as usize] = place as u8;
        }
        self.list.resize_with(self.list.len().max(place + 1), Group::default);
        let group = &mut self.list[place];
        group.tiers.insert(slot, bounds);
        group.schedule.count_change();
        group.layers |= u64::from(layer) | Scope::ANY_LAYER;
        group.len += 1;
    }

    pub fn remove(&mut self, slot: u32, bounds: Bounds, layer: u32) {
        match self.census.get_mut(&layer) {
            Some(1) => _ = self.census.remove(&layer),
            Some(count) => *count -= 1,
            None => {}
        }
        let group = self.of_mut(slot);
        group.tiers.remove(slot, bounds);
        group.schedule.count_change();
        group.len -= 1;
        if group.len == 0 {
            group.layers = 0;
        }
    }

    /// Makes `layer` a crowd, if it has just grown into one. That empties the mixed group, and the
    /// caller must insert its slots again.
    #[must_use]
    pub fn split_off(&mut self, layer: u32) -> Vec<u32> {
        if self.census.get(&layer) != Some(&CROWD) || self.crowds.len() == MOST_CROWDS {
            return Vec::new();
        }
        self.crowds.push(layer);
        self.census.clear();
        self.list.pop().expect("the mixed group holds the crowd").tiers.slots()
    }

    fn mixed(&self) -> usize {
        self.crowds.len().min(CROWD_GROUPS)
    }
}
