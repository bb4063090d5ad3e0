//! Which obstacles a move is tested against.

use collide_broadphase::Slot;
use collide_geometry::sweep::Faces;

use super::drops::Drops;
use crate::search::{Among, Candidate};
use crate::{Item, MoveOptions, QueryOptions, Rect, World};

/// What is left of the world after the mask, `ignore` and the drops through one-ways.
#[derive(Clone, Copy)]
pub(crate) struct Selection<'a> {
    /// Where to search. What is found there must still be [admitted](Self::admits).
    pub among: Among,
    mask: u32,
    /// The usual move has none.
    exceptions: Option<Exceptions<'a>>,
}

/// The obstacles that are left out although the mask selects them.
#[derive(Clone, Copy)]
struct Exceptions<'a> {
    ignore: &'a [Item],
    row_ignore: Option<Item>,
    /// The one-ways with this face are dropped through.
    dropped_face: Faces,
    drops: Drops<'a>,
}

impl<'a> Selection<'a> {
    #[inline]
    pub fn new<'o: 'a, T>(
        world: &'a World<T>,
        mover: &Candidate,
        options: &MoveOptions<'o>,
    ) -> Self {
        let mask = options.mask.unwrap_or(mover.traits.mask);
        let MoveOptions { by_layer, ignore, row_ignore, drop_through, .. } = options;
        let has_lists = by_layer.is_some() || !ignore.is_empty() || row_ignore.is_some();
        if has_lists || *drop_through || mover.traits.is_dropping() {
            // Given `mover.rect` itself, the call would make every move keep its mover in memory.
            let rect = Rect::from_pos_size(mover.rect.pos(), mover.rect.size());
            let drops = world.drops_of(mover.slot, rect);
            return Self::with_exceptions(world.sides.floor, drops, mover.slot, options, mask);
        }
        Self { among: among(mover.slot, mask), mask, exceptions: None }
    }

    #[cold]
    fn with_exceptions<'o: 'a>(
        floor: Faces,
        drops: Drops<'a>,
        mover: Slot,
        options: &MoveOptions<'o>,
        mut mask: u32,
    ) -> Self {
        if let Some(table) = options.by_layer {
            mask &= table.iter().fold(0, |listed, (layers, _)| listed | layers);
        }
        let exceptions = Exceptions {
            ignore: options.ignore,
            row_ignore: options.row_ignore,
            dropped_face: if options.drop_through { floor } else { Faces::NONE },
            drops,
        };
        Self { among: among(mover, mask), mask, exceptions: Some(exceptions) }
    }

    /// Admits the one-ways that the mover remembers dropping through. Tells whether there were any.
    #[inline]
    pub fn forget_drops(&mut self) -> bool {
        self.exceptions
            .as_mut()
            .is_some_and(|it| !std::mem::replace(&mut it.drops, Drops::NONE).is_empty())
    }

    #[inline]
    pub fn admits(&self, obstacle: &Candidate) -> bool {
        obstacle.traits.layer & self.mask != 0
            && self.exceptions.as_ref().is_none_or(|exceptions| !exceptions.hold(*obstacle))
    }
}

#[inline]
fn among(mover: Slot, mask: u32) -> Among {
    Among::EVERYTHING.except(mover).on_layers(mask)
}

impl Exceptions<'_> {
    #[cold]
    fn hold(&self, obstacle: Candidate) -> bool {
        let is_in = |items| !QueryOptions::new().ignore(items).admits(&obstacle);
        let is_dropped =
            self.dropped_face.holds(obstacle.traits.one_way_face()) || self.drops.hold(&obstacle);
        (obstacle.traits.one_way && is_dropped)
            || is_in(self.ignore)
            || is_in(self.row_ignore.as_slice())
    }
}
