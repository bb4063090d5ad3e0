//! Finds the bodies and tiles near a box or a path. From here on, the two are alike.

use collide_broadphase::{Scope, Slot, Sweep};
use collide_geometry::Bounds;
use collide_geometry::sweep::{F64x2, PackedLeg, one_in_two_to_the};

use crate::body::Traits;
use crate::item::Order;
use crate::narrow_phase::Collider;
use crate::world::{Contents, Entry};
use crate::{Cell, DVec2, Id, Item, Rect, World};

/// A stride along a path is at most this many tiles long.
const TILES_IN_A_STRIDE: f64 = 2.0;
pub(crate) const STRIDES_IN_A_WINDOW: f64 = 16.0;
/// A path of up to this many first windows is always searched in parts.
const FEW_WINDOWS: f64 = 256.0;

/// A body or a tile, as the broad phase knows it. The rectangle of a shape is its bounds or its cell.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Candidate {
    pub rect: Rect,
    pub order: Order,
    pub slot: Slot,
    pub traits: Traits,
}

impl Candidate {
    /// A mover that is not in the world, and has yet to be given its rectangle.
    pub const FREE: Self =
        Self::body(Slot::NONE, u64::MAX, Rect::new(0.0, 0.0, 0.0, 0.0), Traits::FREE);

    #[inline]
    pub const fn body(slot: Slot, serial: u64, rect: Rect, traits: Traits) -> Self {
        Self { rect, order: Order { serial, row: 0, column: 0 }, slot, traits }
    }

    #[inline]
    pub fn id(&self) -> Id {
        Id::new(self.slot, self.order.serial)
    }

    #[inline]
    pub fn item(&self) -> Item {
        let (Order { row, column, .. }, value) = (self.order, self.traits.value);
        Item { id: self.id(), cell: (value != 0).then_some(Cell { row, column, value }) }
    }

    /// Whether it is `item`, or a tile of the layer that `item` names.
    #[inline]
    pub fn is_in(&self, item: &Item) -> bool {
        item.id == self.id() && (item.cell.is_none() || *item == self.item())
    }

    /// Its rectangle, if it were at `position`.
    #[inline]
    pub fn rect_at(&self, position: DVec2) -> Rect {
        Rect::from_pos_size(position, self.rect.size())
    }
}

/// What a search looks at.
#[derive(Clone, Copy)]
pub(crate) struct Among {
    tiles: bool,
    scope: Scope,
}

impl Among {
    pub const EVERYTHING: Self = Self { tiles: true, scope: Scope::ALL };
    pub const BODIES: Self = Self { tiles: false, ..Self::EVERYTHING };

    #[inline]
    pub fn except(self, body: Slot) -> Self {
        Self { scope: self.scope.except(body), ..self }
    }

    #[inline]
    pub fn without_tiles(self) -> Self {
        Self { tiles: false, ..self }
    }

    /// Lets the search skip what has no bit of `mask` in its layer. It may still visit some of that.
    #[inline]
    pub fn on_layers(self, mask: u32) -> Self {
        Self { scope: self.scope.on_layers(mask), ..self }
    }
}

/// A part of a path, between two fractions of it. A search can end at the first one with a hit.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    pub from: f64,
    pub to: f64,
}

impl Window {
    pub const WHOLE: Self = Self { from: 0.0, to: 1.0 };

    /// Whether `fraction` falls to this window.
    pub fn holds(&self, fraction: f64) -> bool {
        !self.is_after(fraction) && fraction <= self.to
    }

    /// Whether `fraction` falls to an earlier window.
    #[inline]
    pub fn is_after(&self, fraction: f64) -> bool {
        (fraction <= self.from) & (self.from > 0.0)
    }
}

/// A margin that covers the rounding of positions on a path that stays within `coordinate` of 0.
#[inline]
pub(crate) fn rounding_margin(coordinate: f64) -> f64 {
    one_in_two_to_the(48) * coordinate + 1e-300
}

/// A margin for searches within `coordinate` of 0 that is wider than any skin, and costs next to nothing.
#[inline]
pub(crate) fn flush_margin(stride: f64, coordinate: f64) -> f64 {
    stride / 256.0 + 2.0 * rounding_margin(coordinate)
}

impl<T> World<T> {
    /// The length of a path that is cheap to search by its bounds.
    #[inline]
    pub(crate) fn stride_among(&self, among: Among) -> f64 {
        let half_a_cell = self.index.cell_size(among.scope) / 2.0;
        F64x2::from(half_a_cell).min(TILES_IN_A_STRIDE * self.finest_tile).x()
    }

    /// The window of a sweep that starts at `from`. Later ones are longer, so that any path has few.
    #[inline]
    pub(crate) fn window(&self, from: f64, sweep: &Sweep, stride: f64) -> Window {
        let least = sweep.fraction_for(STRIDES_IN_A_WINDOW * stride).max(f64::EPSILON);
        // Beyond this, a window costs a look at every body, which had better be the only one.
        let far =
            || sweep.fraction_for(self.index.longest_walk(Scope::ALL)).max(FEW_WINDOWS * least);
        let to = if from > 0.0 && from > far() { 1.0 } else { from + least.max(from / 2.0) };
        Window { from, to: to.min(1.0) }
    }

    /// `bounds`, with a margin that takes in all that is flush with it.
    pub(crate) fn with_flush_margin(&self, bounds: Bounds, among: Among) -> Bounds {
        bounds.grown(flush_margin(self.stride_among(among), bounds.largest_coordinate()))
    }

    /// The way of `start` along `motion`, with such a margin.
    #[inline]
    pub(crate) fn sweep(&self, start: Bounds, motion: DVec2, among: Among) -> Sweep {
        let coordinate = start.union(start.moved(motion)).largest_coordinate();
        let margin = flush_margin(self.stride_among(among), coordinate);
        Sweep::new(start.grown(margin), motion)
    }

    /// Visits the actors whose bounds meet `bounds`, once and in no fixed order.
    pub(crate) fn for_each_actor_meeting<'a>(
        &'a self,
        bounds: Bounds,
        mut visit: impl FnMut(Collider<'a>),
    ) {
        self.for_each_meeting(bounds, Among::BODIES, |body| {
            if body.traits.is_actor() {
                visit(self.collider(&body));
            }
        });
    }

    /// Visits the bodies and the whole layers near `bounds`, once and in no fixed order.
    #[inline]
    pub(crate) fn for_each_entry_near(
        &self,
        bounds: Bounds,
        among: Among,
        visit: impl FnMut(Slot, &Rect, &Entry<T>),
    ) {
        self.index.for_each_near(bounds, among.scope, visit);
    }

    /// Visits all that meets `bounds`, once and in no fixed order.
    #[inline(always)]
    pub(crate) fn for_each_meeting(
        &self,
        bounds: Bounds,
        among: Among,
        mut visit: impl FnMut(Candidate),
    ) {
        self.for_each_near(
            bounds,
            among,
            #[inline(always)]
            move |candidate| {
                if bounds.meets(candidate.rect.into()) {
                    visit(candidate);
                }
            },
        );
    }

    /// As `for_each_meeting`, with some more.
    #[inline(always)]
    pub(crate) fn for_each_near(
        &self,
        bounds: Bounds,
        among: Among,
        mut visit: impl FnMut(Candidate),
    ) {
        self.index.for_each_near(
            bounds,
            among.scope,
            #[inline(always)]
            move |slot, rect, entry| match &entry.contents {
                Contents::Body(traits, _) => {
                    visit(Candidate::body(slot, entry.serial, *rect, *traits))
                }
                Contents::Tiles(tiles) if among.tiles => {
                    tiles.for_each_near(slot, entry.serial, bounds, &mut visit);
                }
                Contents::Tiles(_) => {}
            },
        );
    }

    /// Visits all that `sweep` meets, perhaps more than once. The visitor may shorten the sweep.
    #[inline(always)]
    pub(crate) fn for_each_along(
        &self,
        sweep: &mut Sweep,
        among: Among,
        mut visit: impl FnMut(&mut Sweep, Candidate),
    ) {
        self.for_each_near_path(
            sweep,
            None,
            among,
            #[inline(always)]
            move |sweep, candidate| {
                if sweep.meets(&candidate.rect.into()) {
                    visit(sweep, candidate);
                }
            },
        );
    }

    /// As `for_each_along`, with some more. Given a mover's `leg`, it may leave out what lies
    /// wholly behind its start.
    #[inline(always)]
    pub(crate) fn for_each_near_path(
        &self,
        sweep: &mut Sweep,
        leg: Option<&PackedLeg>,
        among: Among,
        mut visit: impl FnMut(&mut Sweep, Candidate),
    ) {
        let mut last_layer = Slot::NONE;
        self.index.for_each_near_path(sweep, among.scope, move |sweep, slot, rect, entry| {
            match &entry.contents {
                Contents::Body(traits, _) => {
                    visit(sweep, Candidate::body(slot, entry.serial, *rect, *traits))
                }
                Contents::Tiles(tiles) if among.tiles && slot != last_layer => {
                    last_layer = slot;
                    tiles.for_each_near_path(slot, entry.serial, sweep, leg, &mut visit);
                }
                Contents::Tiles(_) => {}
            }
        });
    }
}
