//! Fetches what the coming moves will need. In a large world, much of a move is waiting for memory.
//!
//! A program mostly moves its boxes in the same order in each frame. So each box remembers its
//! follower, the box that moved two moves after it, and following those looks into the future.

use collide_geometry::Rect;

use crate::bucket::BucketLane;
use crate::prefetch::prefetch;
use crate::tiers::Tiers;
use crate::{Index, Slot};

/// So many boxes stay in a core's own cache.
const CACHED_BOXES: usize = 2048;

/// What was true of a box when it last moved. It only saves time, and may be out of date.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Hint {
    /// In its first cell and its last, in the finest tier.
    pub lanes: [BucketLane; 2],
    neighbour: u32,
    follower: u32,
}

impl<T> Index<T> {
    /// Notes that a box has moved and ended beside `neighbour`. Returns the box that is expected to
    /// move soon, for the caller to fetch what it keeps near that one.
    #[inline(always)]
    pub fn look_ahead(&mut self, Slot(slot): Slot, neighbour: Option<Slot>) -> Option<&Rect> {
        if self.hints.len() <= CACHED_BOXES {
            return None;
        }
        let [before_last, last] = self.last_moved;
        self.last_moved = [last, slot];
        self.hints.get_mut(before_last as usize)?.follower = slot;
        let own = self.hints.get_mut(slot as usize)?;
        own.neighbour = neighbour.map_or(own.neighbour, |Slot(neighbour)| neighbour);

        // The follower's own hint and entry were fetched two moves ago, as its follower's are now.
        let coming = own.follower;
        let &Hint { lanes, neighbour, follower } = self.hints.get(coming as usize)?;
        prefetch(self.hints.get(follower as usize)?);
        self.prefetch_entries(follower, 2);

        let Tiers { finest, lattice, .. } = &self.groups.of(coming).tiers;
        lanes.into_iter().for_each(|at| finest.prefetch(at));
        // A map is mostly added row by row, so the slots on either side are beside it too.
        self.prefetch_entries(neighbour.saturating_sub(1), 4);
        let (rect, _) = self.get(Slot(coming))?;
        if finest.is_large() {
            finest.prefetch_square(lattice.cell_at(rect.pos() - lattice.cell_size() / 2.0));
        }
        Some(rect)
    }
}
