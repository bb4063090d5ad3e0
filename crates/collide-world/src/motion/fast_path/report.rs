//! Writes the collisions and the ground state of a usual move.

use collide_geometry::sweep::{F64x2, Faces, PackedLeg, Stop};

use super::candidate_set::CandidateSet;
use super::nearby::Nearby;
use super::touching::gaps;
use super::{CloseCall, require};
use crate::motion::ground::{Ground, preferred};
use crate::{Collision, Moved, Rect, Response};

/// What the collisions with faces that are flush have in common.
pub(super) struct Contact {
    pub stop: Stop,
    pub time: f64,
    pub response: Response,
}

impl<T> Nearby<'_, T> {
    /// Reports faces that are flush with each other, in the order of adding.
    #[inline(always)]
    pub fn report(
        &self,
        leg: &PackedLeg,
        &Contact { stop, time, response }: &Contact,
        mut tied: CandidateSet,
        ends_leg: bool,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        let normal = stop.axis.select(-leg.motion().signum(), 0.0.into());
        let high = leg.motion().cmplt(0.0);
        let first = tied.take_first_added(&self.candidates).ok_or(CloseCall)?;
        let (mut obstacle, mut ends_leg) = (first, ends_leg);
        loop {
            moved.collisions.push(Collision {
                other: obstacle.item(),
                normal: normal.into(),
                touch: stop.touch.into(),
                point: leg.contact_point(stop.touch, &obstacle.rect, stop.axis, high).into(),
                distance: stop.fraction,
                time,
                response,
                overlaps: false,
                ends_leg,
            });
            let Some(next) = tied.take_first_added(&self.candidates) else { return Ok(()) };
            let is_flush = leg.faces_of(&next.rect).cmpeq(leg.faces_of(&first.rect));
            require((is_flush & stop.axis).any())?;
            (obstacle, ends_leg) = (next, false);
        }
    }

    /// Ends the move at `position`, against the `faces` that the `touched` obstacles show.
    #[inline(always)]
    pub fn finish(
        &self,
        position: F64x2,
        size: F64x2,
        faces: Faces,
        touched: CandidateSet,
        moved: &mut Moved,
    ) -> Result<(), CloseCall> {
        (moved.position, moved.capped, moved.touched) = (position.into(), false, faces);
        let mover = Rect::from_pos_size(position, size);
        if faces.several() {
            self.write_ground_in_corner(mover, touched, moved);
        } else if faces.any() {
            let mut touched = touched.map(|place| &self.candidates[place]);
            let mut best = touched.next().ok_or(CloseCall)?;
            for other in touched {
                best = preferred(&mover, faces.single(), best, other);
            }
            self.world.sides.write(moved, best, faces);
        }
        Ok(())
    }

    #[inline(never)]
    fn write_ground_in_corner(&self, mover: Rect, touched: CandidateSet, moved: &mut Moved) {
        let mut ground = Ground::new(self.world.sides, mover);
        for obstacle in touched.map(|place| &self.candidates[place]) {
            // The mover is squarely against it, so only the axis of its face has no overlap.
            let (low, high) = gaps(&obstacle.rect, mover.pos().into(), mover.end().into());
            ground.note(
                obstacle,
                Faces::on(F64x2::from(0.0).cmple(low.max(high)), low.cmplt(high)).single(),
            );
        }
        ground.write(moved);
    }
}
