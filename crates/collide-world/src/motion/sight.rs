//! Which obstacles a mover takes notice of.

use crate::search::{Among, Candidate};

#[derive(Clone, Copy)]
pub(super) struct Sight {
    pub others: Among,
    mask: u32,
    drop_through: bool,
}

impl Sight {
    #[inline(always)]
    pub fn new(mover: &Candidate, drop_through: bool) -> Self {
        Self { others: Among::EVERYTHING.except(mover.slot), mask: mover.traits.mask, drop_through }
    }

    #[inline(always)]
    pub fn minds(&self, found: &Candidate) -> bool {
        let is_dropped = found.traits.one_way & self.drop_through;
        (found.traits.layer & self.mask != 0) & !is_dropped
    }
}
