//! The obstacles around one mover, and its contacts with them.

use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::sweep::{Contact, Face, Leg, MinkowskiBox, Touch};
use smallvec::SmallVec;

use super::Filter;
use super::sight::Sight;
use crate::search::{Candidate, Window, rounding_margin};
use crate::{DVec2, Rect, World};

/// A mover that starts inside by at most this share of its size is resting (rule 3).
const RESTING_DEPTH: f64 = 1.0 / 256.0;
/// How far around the mover is searched, in reaches.
const MARGIN: f64 = 3.0;

/// A contact with the obstacle at `place` in [`Scan::nearby`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub contact: Contact,
    pub zone: MinkowskiBox,
    pub place: usize,
}

pub(crate) type Hits = SmallVec<[Hit; 16]>;

/// Searches for one mover. The last search is kept, so a short move needs only one.
pub(crate) struct Scan<'a, T> {
    pub world: &'a World<T>,
    pub size: DVec2,
    /// The result of the last search, in no fixed order. An obstacle may be there twice.
    pub nearby: SmallVec<[Candidate; 32]>,
    /// The mover's positions that `nearby` is complete for.
    searched: Bounds,
    /// What every obstacle's skin grows by, because the mover is resting.
    resting: DVec2,
    /// The widest gap that can count as contact. It is more than any usual skin, and keeps the
    /// skin of a vast obstacle from reaching beyond what is searched.
    pub reach: DVec2,
    sight: Sight,
}

impl<'a, T> Scan<'a, T> {
    #[inline(always)]
    pub fn new(world: &'a World<T>, mover: &Candidate, leg: &Leg, drop_through: bool) -> Self {
        Self {
            world,
            size: leg.size,
            nearby: SmallVec::new(),
            searched: Bounds::EMPTY,
            resting: DVec2::ZERO,
            reach: reach(leg),
            sight: Sight::new(mover, drop_through),
        }
    }

    /// Searches the first window of a move, and finds out whether the mover is resting (rule 3).
    #[inline(always)]
    pub fn begin(&mut self, leg: &Leg, filter: &mut impl Filter) -> Window {
        let (window, start) =
            (self.search_from(leg, 0.0), Rect::from_pos_size(leg.start, leg.size));
        if self.nearby.iter().any(|obstacle| obstacle.rect.overlaps(&start)) {
            self.find_resting_depth(&start, filter);
        }
        window
    }

    #[cold]
    fn find_resting_depth(&mut self, start: &Rect, filter: &mut impl Filter) {
        for obstacle in self.nearby.iter().filter(|obstacle| obstacle.rect.overlaps(start)) {
            let zone = MinkowskiBox::new(&obstacle.rect, self.size);
            let face = zone.way_out(start.pos());
            let (axis, depth) = (face.axis, zone.depth(face, start.pos()));
            if depth <= RESTING_DEPTH * self.size[axis]
                && self.has_face(obstacle, face)
                && filter.effect(obstacle).is_solid()
            {
                self.resting[axis] = self.resting[axis].max(depth);
            }
        }
    }

    /// Allows for a leg that may lie further out than the first.
    pub fn extend_to(&mut self, leg: &Leg) {
        (self.reach, self.searched) = (self.reach.max(reach(leg)), Bounds::EMPTY);
    }

    #[inline]
    pub fn zone(&self, obstacle: &Rect) -> MinkowskiBox {
        MinkowskiBox::new(obstacle, self.size).thickened(self.resting)
    }

    /// How far apart two coordinates at an obstacle may be and still count as the same.
    #[inline]
    pub fn tolerance(&self, zone: &MinkowskiBox) -> DVec2 {
        zone.skin.min(self.reach)
    }

    #[inline]
    pub fn has_face(&self, obstacle: &Candidate, face: Face) -> bool {
        !obstacle.traits.one_way || face == self.world.up
    }

    /// Searches a leg from the fraction `from` on, and returns how much of it that covered.
    #[inline(always)]
    pub fn search_from(&mut self, leg: &Leg, from: f64) -> Window {
        let positions = Bounds { min: leg.start.min(leg.target), max: leg.start.max(leg.target) };
        if !self.searched.covers(positions) {
            let stride = self.size.max(DVec2::splat(self.world.stride()));
            if (positions.max - positions.min).cmpgt(stride).any() {
                return self.search_along(leg, from, stride.max_element());
            }
            self.search(positions);
        }
        Window { from, ..Window::WHOLE }
    }

    /// Makes `nearby` hold all that the mover touches within `margin` of `position`.
    #[inline(always)]
    pub fn search_around(&mut self, position: DVec2, margin: DVec2) {
        let positions = Bounds { min: position, max: position }.padded(margin);
        if !self.searched.covers(positions) {
            self.search(positions);
        }
    }

    /// Notes that the mover has stopped within the window that was searched last.
    #[inline]
    pub fn stop_at(&mut self, position: DVec2) {
        self.searched = self.searched.union(Bounds { min: position, max: position });
    }

    /// The contacts of a leg that fall in a window, and some later ones, with the earliest first.
    #[inline(always)]
    pub fn find_hits(&self, leg: &Leg, window: Window, hits: &mut Hits) {
        hits.clear();
        let nearby = self.nearby.as_slice();
        for (place, obstacle) in nearby.iter().enumerate() {
            if !leg.may_meet(&obstacle.rect) {
                continue;
            }
            let zone = self.zone(&obstacle.rect);
            let contact = match obstacle.traits.one_way {
                true => leg.contact_on(&zone, self.world.up),
                false => leg.contact(&zone),
            };
            if let Some(contact) = contact.filter(|contact| !window.is_after(contact.order)) {
                hits.push(Hit { contact, zone, place });
            }
        }
        let key = |Hit { contact, place, .. }: &Hit| {
            (contact.order.to_bits(), contact.touch == Touch::Corner, nearby[*place].order)
        };
        if !hits.is_sorted_by(|a, b| key(a) < key(b)) {
            hits.sort_unstable_by_key(key);
            hits.dedup_by_key(|hit| key(hit));
        }
    }

    #[inline]
    fn padded(&self, positions: Bounds) -> Bounds {
        Bounds { max: positions.max + self.size, ..positions }.padded(MARGIN * self.reach)
    }

    #[inline(never)]
    fn search(&mut self, positions: Bounds) {
        self.searched = positions;
        self.nearby.clear();
        self.world.for_each_meeting(self.padded(positions), self.sight.others, |found| {
            if self.sight.minds(&found) {
                self.nearby.push(found);
            }
        });
    }

    #[inline(never)]
    fn search_along(&mut self, leg: &Leg, from: f64, stride: f64) -> Window {
        self.searched = Bounds::EMPTY;
        self.nearby.clear();
        let start = self.padded(Bounds { min: leg.start, max: leg.start });
        let mut sweep = Sweep::new(start, leg.motion());
        Window { from: sweep.from, to: sweep.to } = self.world.window(from, &sweep, stride);
        self.world.for_each_along(&mut sweep, self.sight.others, |sweep, found| {
            if !self.sight.minds(&found) {
                return;
            }
            // The first window ends inside the first solid, which is likely to end the leg.
            let inner = Bounds::from(found.rect).padded(-(MARGIN + 1.0) * self.reach);
            let (enters, leaves) = sweep.fractions_within(&inner);
            if (from == 0.0) & (0.0 < enters) & (enters < leaves) & !found.traits.sensor {
                sweep.to = enters;
            }
            self.nearby.push(found);
        });
        Window { from, to: sweep.to }
    }
}

#[inline]
fn reach(leg: &Leg) -> DVec2 {
    2.0 * RESTING_DEPTH * leg.size + rounding_margin(leg.largest_coordinate())
}
