//! What a search may leave out.

use crate::Slot;

/// The boxes that a search is for.
#[derive(Clone, Copy, Debug)]
pub struct Scope {
    pub(crate) except: u32,
    /// A mask, with [`ANY_LAYER`](Self::ANY_LAYER) above its 32 bits.
    pub(crate) layers: u64,
}

impl Scope {
    /// Every box has this bit, even one that no mask selects.
    pub(crate) const ANY_LAYER: u64 = 1 << 32;

    /// Every box.
    pub const ALL: Self = Self { except: Slot::NONE.0, layers: u64::MAX };

    /// Leaves out one box.
    #[inline]
    #[must_use]
    pub fn except(self, Slot(slot): Slot) -> Self {
        Self { except: slot, ..self }
    }

    /// Lets the search skip boxes with no bit of `mask` in their layers. It may still visit some.
    #[inline]
    #[must_use]
    pub fn on_layers(self, mask: u32) -> Self {
        Self { layers: mask.into(), ..self }
    }
}
