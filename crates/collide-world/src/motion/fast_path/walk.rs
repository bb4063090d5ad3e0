//! The walk in which nothing new happens: a flight that meets nothing, or a run on a level floor of
//! boxes. Rule numbers refer to `docs/shape-rules.md`.

use collide_geometry::narrow::MARGIN;
use collide_geometry::sweep::{MinkowskiBox, PackedLeg};

use super::candidate_set::CandidateSet;
use super::nearby::Nearby;
use super::touching::gaps;
use super::{CloseCall, require};
use crate::search::Candidate;
use crate::{Collision, DVec2, Moved, Rect, Response};

/// What is further away than this many margins has no part in such a walk (W2, M5).
const MARGINS_OF_ROOM: f64 = 2.0;

impl<T> Nearby<'_, T> {
    /// Finishes `moved` for a short walk, if it is one of those two.
    #[inline(never)]
    pub fn walk(&mut self, leg: &PackedLeg, moved: &mut Moved) -> Result<(), CloseCall> {
        let room = MARGINS_OF_ROOM * MARGIN * leg.size.min_element();
        let (least, most) = leg.range();
        self.search((least - room, most + room), leg.size)?;
        (moved.position, moved.capped) = (leg.target.into(), false);
        if self.in_the_way(leg, room).is_empty() {
            Ok(())
        } else {
            self.run_level(leg, room, moved)
        }
    }

    /// The floor takes the rise (W2), and one stretch of it takes the whole run (W3).
    fn run_level(&self, leg: &PackedLeg, room: f64, moved: &mut Moved) -> Result<(), CloseCall> {
        let [start, target, size] = [leg.start, leg.target, leg.size].map(DVec2::from);
        let (up, motion) = (self.world.up, target - start);
        let (across, rise) = (up.axis.other(), motion.dot(up.normal()));
        let is_plain = |length: f64| length == 0.0 || length > room;
        require(is_plain(-rise) && is_plain(motion[across].abs()))?;
        require(start[across] + motion[across] == target[across])?;

        let mut end = across.replace(start, target[across]);
        let (mut at_start, mut at_end) = (CandidateSet::default(), CandidateSet::default());
        let mut is_one_stretch = false;
        for place in self.in_the_way(&PackedLeg { target: end.into(), ..*leg }, room) {
            let Candidate { rect, traits, .. } = &self.candidates[place];
            let region = MinkowskiBox::new(rect, size);
            let [from, to] = [start, end].map(|at| (at - region.lo).min(region.hi - at)[across]);
            let is_off_corner = from.abs().min(to.abs()).min(rect.w).min(rect.h) > room;
            require(traits.is_plain() && region.at(up) == start[up.axis] && is_off_corner)?;
            at_start.add_if(from > 0.0, CandidateSet::only(place));
            at_end.add_if(to > 0.0, CandidateSet::only(place));
            is_one_stretch |= from > 0.0 && to > 0.0;
            end[up.axis] = region.at(up);
        }
        require(is_one_stretch)?;
        if rise < 0.0 {
            self.list_floors(at_start, start + up.normal() * rise * 0.0, size, moved);
        }
        moved.position = end;
        moved.set_ground(
            self.longest_floor(at_end, end, size).map(|it| (it.item(), up.normal() + 0.0)),
            None,
            None,
        );
        Ok(())
    }

    fn list_floors(&self, mut floors: CandidateSet, touch: DVec2, size: DVec2, moved: &mut Moved) {
        let (up, across) = (self.world.up, self.world.up.axis.other());
        while let Some(floor) = floors.take_first_added(&self.candidates) {
            let ([low, high], face) =
                (self.shared(&floor.rect, touch, size), up.of(&floor.rect).pos());
            moved.collisions.push(Collision {
                other: floor.item(),
                normal: up.normal() + 0.0,
                touch,
                point: across.replace(face, face[across] + (low + high) / 2.0) + 0.0,
                distance: 0.0,
                time: 0.0,
                response: Response::Slide,
                overlaps: false,
                ends_leg: moved.collisions.is_empty(),
            });
        }
    }

    /// The floor with the longest contact, and of those the first that was added (M12).
    fn longest_floor(
        &self,
        mut floors: CandidateSet,
        at: DVec2,
        size: DVec2,
    ) -> Option<&Candidate> {
        let length = |floor: &Candidate| {
            let [low, high] = self.shared(&floor.rect, at, size);
            high - low
        };
        let in_order = std::iter::from_fn(|| floors.take_first_added(&self.candidates));
        in_order.reduce(|a, b| if length(b) > length(a) { b } else { a })
    }

    /// The part of a floor that a mover is on, measured from the floor's corner.
    fn shared(&self, floor: &Rect, at: DVec2, size: DVec2) -> [f64; 2] {
        let across = self.world.up.axis.other();
        let low = at[across] - floor.pos()[across];
        [low.max(0.0), (size[across] + low).min(floor.size()[across])]
    }

    /// The obstacles within `room` of the bounds of a leg, but for solid boxes that it leaves behind.
    #[inline]
    fn in_the_way(&self, leg: &PackedLeg, room: f64) -> CandidateSet {
        let ((least, most), motion) = (leg.range(), DVec2::from(leg.motion()));
        let is_left_behind = |obstacle: &Candidate| {
            let (start, region) =
                (DVec2::from(leg.start), MinkowskiBox::new(&obstacle.rect, leg.size.into()));
            let forwards = start.cmpge(region.hi) & motion.cmpgt(DVec2::splat(room));
            let backwards = start.cmple(region.lo) & motion.cmplt(DVec2::splat(-room));
            (forwards | backwards).any() && obstacle.traits.is_plain()
        };
        CandidateSet::among(&self.candidates, |obstacle| {
            let (low, high) = gaps(&obstacle.rect, least, most + leg.size);
            low.max(high).cmplt(room).all() && !is_left_behind(obstacle)
        })
    }
}
