//! The obstacles around one mover, and its contacts with them.

use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::sweep::{Contact, Face, Faces, Leg, MinkowskiBox, Touch};
use smallvec::SmallVec;

use super::Filter;
use super::selection::Selection;
use crate::search::{Candidate, Window, rounding_margin};
use crate::{DVec2, Rect, World};

/// A mover that starts inside by at most this share of its size is resting (rule 3).
pub(super) const RESTING_DEPTH: f64 = 1.0 / 256.0;
/// How far around the mover is searched, as a multiple of [`Scan::reach`].
const MARGIN: f64 = 3.0;

/// A contact with the obstacle at `place` in [`Scan::nearby`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hit {
    pub contact: Contact,
    pub minkowski: MinkowskiBox,
    pub place: usize,
}

pub(crate) type Hits = SmallVec<[Hit; 16]>;

/// The broad phase of one moving box. The last search is kept, so a short move needs only one.
pub(crate) struct Scan<'a, T> {
    pub world: &'a World<T>,
    pub size: DVec2,
    /// The boxes that the last search found, in no fixed order. One may be there twice.
    pub nearby: SmallVec<[Candidate; 32]>,
    /// The other shapes that it found, likewise.
    pub shapes: SmallVec<[Candidate; 8]>,
    /// The mover's positions that `nearby` is complete for.
    searched: Bounds,
    /// What every obstacle's skin grows by, because the mover is resting in a solid.
    resting: DVec2,
    /// What the skins of one-ways grow by, because it is resting in a solid or in a one-way.
    resting_for_one_ways: DVec2,
    /// The faces of the one-ways that it is resting in.
    pub sunk_in: Faces,
    /// The widest gap that can count as contact. It is more than any usual skin, and keeps the
    /// skin of a vast obstacle from reaching beyond what is searched.
    pub reach: DVec2,
    selection: Selection<'a>,
}

impl<'a, T> Scan<'a, T> {
    /// A scan for a move that starts with `leg`. It has not searched yet.
    #[inline]
    pub fn of(world: &'a World<T>, selection: Selection<'a>, leg: &Leg) -> Self {
        Self {
            world,
            size: leg.size,
            nearby: SmallVec::new(),
            shapes: SmallVec::new(),
            searched: Bounds::EMPTY,
            resting: DVec2::ZERO,
            resting_for_one_ways: DVec2::ZERO,
            sunk_in: Faces::NONE,
            reach: reach(leg),
            selection,
        }
    }

    /// A second scan for the same move, of all that is within `margin` of `position`.
    pub fn second_around(&self, position: DVec2, margin: DVec2) -> Self {
        let mut second = Self { nearby: SmallVec::new(), shapes: SmallVec::new(), ..*self };
        second.search(Bounds::from(position).padded(margin));
        second
    }

    /// Searches the first window of a move, and finds out whether the mover is resting (rule 3).
    #[inline]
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
            let minkowski = MinkowskiBox::new(&obstacle.rect, self.size);
            let face = minkowski.way_out(start.pos());
            let (axis, depth) = (face.axis, minkowski.depth(face, start.pos()));
            if depth <= RESTING_DEPTH * self.size[axis]
                && has_face(obstacle, face)
                && filter.effect(obstacle).is_solid()
            {
                self.resting_for_one_ways[axis] = self.resting_for_one_ways[axis].max(depth);
                if obstacle.traits.one_way {
                    self.sunk_in = self.sunk_in | face.into();
                } else {
                    self.resting[axis] = self.resting[axis].max(depth);
                }
            }
        }
    }

    /// How far the mover may be lifted towards `way`, out of a one-way that it is resting in.
    pub fn lift(&self, way: Face) -> f64 {
        if self.sunk_in.holds(way) { self.resting_for_one_ways[way.axis] } else { 0.0 }
    }

    /// A mover that heads up may get clear of the one-ways that it was dropping through, and land on
    /// them later in the same move (rule 15). Tells whether the last search is out of date for that.
    #[inline]
    pub fn ends_drop(&mut self, leg: &Leg) -> bool {
        let ends = self.world.up.opposite().opposes(leg.motion()) && self.selection.forget_drops();
        if ends {
            self.searched = Bounds::EMPTY;
        }
        ends
    }

    /// Allows for a leg that may lie further out than the first.
    pub fn extend_to(&mut self, leg: &Leg) {
        (self.reach, self.searched) = (self.reach.max(reach(leg)), Bounds::EMPTY);
    }

    /// The Minkowski box of an obstacle, with the skin that it has in this move.
    #[inline]
    pub fn minkowski(&self, obstacle: &Candidate) -> MinkowskiBox {
        let depth = if obstacle.traits.one_way { self.resting_for_one_ways } else { self.resting };
        MinkowskiBox::new(&obstacle.rect, self.size).thickened(depth)
    }

    /// How far apart two coordinates at an obstacle may be and still count as the same.
    #[inline]
    pub fn tolerance(&self, minkowski: &MinkowskiBox) -> DVec2 {
        minkowski.skin.min(self.reach)
    }

    /// Searches a leg from the fraction `from` on, and returns how much of it that covered.
    #[inline(always)]
    pub fn search_from(&mut self, leg: &Leg, from: f64) -> Window {
        let positions = Bounds { min: leg.start.min(leg.target), max: leg.start.max(leg.target) };
        if !self.searched.covers(positions) {
            let stride = self.size.max(DVec2::splat(self.world.stride_among(self.selection.among)));
            if (positions.max - positions.min).cmpgt(stride).any() {
                return self.search_along(leg, from, stride.max_element());
            }
            self.search(positions);
        }
        Window { from, ..Window::WHOLE }
    }

    /// Makes `nearby` hold all that the mover touches within `margin` of `position`.
    #[inline]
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
        for place in 0..nearby.len() {
            if let Some(hit) =
                self.hit(leg, place).filter(|hit| !window.is_after(hit.contact.order))
            {
                hits.push(hit);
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

    /// The first contact of a leg with the obstacle at `place` in `nearby`.
    #[inline(always)]
    pub fn hit(&self, leg: &Leg, place: usize) -> Option<Hit> {
        let obstacle = &self.nearby[place];
        if !leg.may_meet(&obstacle.rect) {
            return None;
        }
        let minkowski = self.minkowski(obstacle);
        let contact = match obstacle.traits.one_way {
            true => leg.contact_on(&minkowski, obstacle.traits.one_way_face()),
            false => leg.contact(&minkowski),
        };
        Some(Hit { contact: contact?, minkowski, place })
    }

    #[inline]
    fn padded(&self, positions: Bounds) -> Bounds {
        Bounds { max: positions.max + self.size, ..positions }.padded(MARGIN * self.reach)
    }

    #[inline(never)]
    fn search(&mut self, positions: Bounds) {
        self.searched = positions;
        self.nearby.clear();
        self.shapes.clear();
        self.world.for_each_meeting(
            self.padded(positions),
            self.selection.among,
            |obstacle| match (self.selection.admits(&obstacle), obstacle.traits.is_box()) {
                (true, true) => self.nearby.push(obstacle),
                (true, false) => self.shapes.push(obstacle),
                (false, _) => {}
            },
        );
    }

    #[inline(never)]
    fn search_along(&mut self, leg: &Leg, from: f64, stride: f64) -> Window {
        self.searched = Bounds::EMPTY;
        self.nearby.clear();
        self.shapes.clear();
        let start = self.padded(Bounds { min: leg.start, max: leg.start });
        let mut sweep = Sweep::new(start, leg.motion());
        Window { from: sweep.from, to: sweep.to } = self.world.window(from, &sweep, stride);
        self.world.for_each_along(&mut sweep, self.selection.among, |sweep, obstacle| {
            if !self.selection.admits(&obstacle) {
                return;
            }
            if !obstacle.traits.is_box() {
                return self.shapes.push(obstacle);
            }
            // The first window ends inside the first solid, which is likely to end the leg.
            let inner = Bounds::from(obstacle.rect).padded(-(MARGIN + 1.0) * self.reach);
            let (enters, leaves) = sweep.fractions_within(&inner);
            if (from == 0.0) & (0.0 < enters) & (enters < leaves) & !obstacle.traits.sensor {
                sweep.to = enters;
            }
            self.nearby.push(obstacle);
        });
        Window { from, to: sweep.to }
    }
}

/// Whether `face` is one that can stop a mover. A one-way has only one.
#[inline]
pub(super) fn has_face(obstacle: &Candidate, face: Face) -> bool {
    !obstacle.traits.one_way || face == obstacle.traits.one_way_face()
}

#[inline]
fn reach(leg: &Leg) -> DVec2 {
    2.0 * RESTING_DEPTH * leg.size + rounding_margin(leg.largest_coordinate())
}
