//! How an actor touches what is around it, and what it meets along a stroke.
//!
//! Two boxes go by the contact rules, and give exact coordinates. Any other pair is cast.

use collide_geometry::narrow::{MARGIN, PARALLEL};
use collide_geometry::sweep::{Face, Leg, MinkowskiBox, Touch};

use super::stroke::Stroke;
use crate::motion::{Asking, Scan, Selection};
use crate::narrow_phase::Collider;
use crate::search::{Candidate, rounding_margin};
use crate::{DVec2, Item, MoveOptions, Response, World};

/// A face is a floor if its normal has this much of `up`: that of 45°, less a little.
const FLOOR: f64 = std::f64::consts::FRAC_1_SQRT_2 - PARALLEL;

/// An actor where it stands.
pub(super) struct Stance<'a, T> {
    /// The actor, lifted out of any shape that it is only resting in.
    actor: Collider<'a>,
    /// If the actor is a box, its scan, which knows how deep it rests in other boxes.
    scan: Option<Scan<'a, T>>,
    /// Its floor, if it is a shape or is near one.
    floor: Option<Item>,
}

/// How far a part of the solid pushes an actor.
pub(super) struct Push {
    /// The actor's progress when it is just clear of the part's end.
    pub clear: f64,
    /// An actor that stays further behind than this is crushed.
    pub slack: f64,
}

/// What an actor meets when it is pushed.
pub(super) struct Encounter {
    /// The bits of a fraction of its way, and then whether it is only a corner, to sort by.
    pub order: (u64, bool),
    /// The actor's progress there.
    pub progress: f64,
    pub overlaps: bool,
}

impl<'a, T> Stance<'a, T> {
    pub fn new(world: &'a World<T>, stroke: &Stroke<'_, '_, T>, actor: Collider<'a>) -> Self {
        let (body, position) = (&actor.candidate, actor.placed.pos());
        let scan = actor.placed.rect().map(|rect| {
            let leg = Leg { start: position, target: position, size: rect.size() };
            let mut scan = Scan::of(world, Selection::new(world, body, &MoveOptions::new()), &leg);
            let mut ask = |other: &Candidate| stroke.response(world, body, other, Response::Block);
            scan.begin(&leg, &mut Asking::new(&mut ask));
            scan
        });
        if scan.as_ref().is_some_and(|scan| scan.shapes.is_empty()) {
            return Self { actor, scan, floor: None };
        }
        let still = stroke.check(world, &actor, position, Response::Block);
        Self { actor: actor.at(still.position), scan, floor: still.floor }
    }

    /// The scan, if `other` is a box too.
    fn scan_for(&self, other: &Collider<'_>) -> Option<&Scan<'a, T>> {
        self.scan.as_ref().filter(|_| other.candidate.traits.is_box())
    }

    /// How far from a shape the actor may be, and still count as touching it.
    fn tolerance(&self) -> f64 {
        let width = self.actor.placed.least_width().unwrap_or(0.0);
        PARALLEL * width + 4.0 * rounding_margin(self.actor.bounds().largest_coordinate())
    }

    /// Whether it is deeper in `other` than resting explains.
    pub fn is_in(&self, other: &Collider<'_>) -> bool {
        match self.scan_for(other) {
            Some(scan) => scan.minkowski(&other.candidate).core_holds(self.actor.placed.pos()),
            None => self.actor.overlaps(other),
        }
    }

    pub fn stands_on(&self, other: &Collider<'_>, up: Face) -> bool {
        if let Some(scan) = self.scan_for(other) {
            // An actor that is wholly inside a box is not on it.
            let top = up.of(&other.candidate.rect);
            return self.actor.bounds().padded(scan.reach).meets(top.into())
                && scan.face_touched(&other.candidate, self.actor.placed.pos()) == Some(up);
        }
        let fall = MARGIN * self.actor.placed.least_width().unwrap_or(0.0);
        self.floor == Some(other.candidate.item())
            || self.actor.first_hit(-fall * up.normal(), other).is_some_and(|hit| {
                !hit.overlaps
                    && hit.fraction * fall <= self.tolerance()
                    && hit.normal.dot(up.normal()) >= FLOOR
            })
    }

    /// How far a part pushes it, on the way from where that is to `end`.
    pub fn push_by(
        &self,
        stroke: &Stroke<'_, '_, T>,
        part: &Collider<'_>,
        end: &Collider<'_>,
    ) -> Option<Push> {
        let (heading, position) = (stroke.heading, self.actor.placed.pos());
        let Some(scan) = self.scan_for(part) else {
            let motion = end.placed.pos() - part.placed.pos();
            let (fraction, _) = self.cast(-motion, part)?;
            let clear = stroke.progress_at(position + motion * (1.0 - fraction));
            return Some(Push { clear, slack: self.tolerance() });
        };
        let (axis, across) = (heading.axis, heading.axis.other());
        let (before, after) =
            (scan.minkowski(&part.candidate), MinkowskiBox::new(&end.candidate.rect, scan.size));
        let is_in_front = before.core_spans(across, position[across])
            && before.depth(heading, position) <= before.skin[axis];
        let is_in_the_way =
            is_in_front || scan.face_touched(&part.candidate, position) == Some(heading);
        let faces_it =
            !part.candidate.traits.one_way || part.candidate.traits.one_way_face() == heading;
        (faces_it && is_in_the_way && after.depth(heading, position) > 0.0)
            .then(|| Push { clear: stroke.progress(after.at(heading)), slack: after.skin[axis] })
    }

    /// Where `other` is in its way, when it is pushed as far as `goal`.
    pub fn encounter(
        &self,
        stroke: &Stroke<'_, '_, T>,
        goal: f64,
        other: &Collider<'_>,
    ) -> Option<Encounter> {
        let position = self.actor.placed.pos();
        let Some(scan) = self.scan_for(other) else {
            let motion = stroke.position(position, goal) - position;
            let (fraction, overlaps) = self.cast(motion, other)?;
            let progress = stroke.progress_at(position + motion * fraction);
            return Some(Encounter {
                order: (fraction.abs().to_bits(), false),
                progress,
                overlaps,
            });
        };
        // One that rests in a one-way steps up onto a solid that is flush with that.
        let side = Face { axis: stroke.heading.axis.other(), high: true };
        let start = position + side.normal() * (scan.lift(side) - scan.lift(side.opposite()));
        let leg = Leg { start, target: stroke.position(start, goal), size: scan.size };
        let (minkowski, traits) = (scan.minkowski(&other.candidate), other.candidate.traits);
        let contact = match traits.one_way {
            _ if !leg.may_meet(&other.candidate.rect) => None,
            true => leg.contact_on(&minkowski, traits.one_way_face()),
            false => leg.contact(&minkowski),
        };
        contact.filter(|contact| contact.face.opposes(leg.motion())).map(|contact| Encounter {
            order: (contact.order.to_bits(), contact.touch == Touch::Corner),
            progress: stroke.progress(contact.coordinate),
            overlaps: contact.touch == Touch::Overlap,
        })
    }

    /// The fraction of `motion` at which it heads into `other`, and whether it starts inside.
    fn cast(&self, motion: DVec2, other: &Collider<'_>) -> Option<(f64, bool)> {
        let hit = self.actor.first_hit(motion, other)?;
        (!hit.overlaps || hit.normal.dot(motion) < 0.0).then_some((hit.fraction, hit.overlaps))
    }
}
