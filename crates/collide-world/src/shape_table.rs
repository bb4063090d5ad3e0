//! The shapes of the bodies that are not boxes, kept apart so that boxes pay nothing for them.

use collide_broadphase::Slot;

use crate::{DVec2, Placed, Shape};

/// Each shaped body's shape and exact position, by slot. The index has only its bounds.
#[derive(Clone, Debug, Default)]
pub(crate) struct ShapeTable(Vec<Option<(Shape, DVec2)>>);

impl ShapeTable {
    #[inline]
    pub fn get(&self, Slot(slot): Slot) -> Option<&(Shape, DVec2)> {
        self.0.get(slot as usize)?.as_ref()
    }

    #[inline]
    pub fn get_mut(&mut self, Slot(slot): Slot) -> Option<&mut (Shape, DVec2)> {
        self.0.get_mut(slot as usize)?.as_mut()
    }

    /// Notes what is in a slot now.
    pub fn set(&mut self, slot: Slot, placed: Placed<'_>) {
        let Some(shape) = placed.shape() else { return self.remove(slot) };
        let place = slot.0 as usize;
        self.0.resize(self.0.len().max(place + 1), None);
        self.0[place] = Some((shape.clone(), placed.pos()));
    }

    pub fn remove(&mut self, Slot(slot): Slot) {
        if let Some(entry) = self.0.get_mut(slot as usize) {
            *entry = None;
        }
    }
}
