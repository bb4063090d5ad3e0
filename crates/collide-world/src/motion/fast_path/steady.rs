//! The move in which nothing new happens: a flight that touches nothing, or a push against the face
//! that the last move ended on. Most moves are one of these, and one look at each obstacle tells.

use collide_geometry::sweep::{Faces, PackedLeg};

use super::candidate_set::CandidateSet;
use super::nearby::Nearby;
use super::report::Contact;
use super::touching::gaps;
use super::{CloseCall, MOST_SKIN};
use crate::{Moved, Rect, Response};

/// The obstacles that show the face that a mover is pressed against.
#[derive(Default)]
struct Supports {
    at_start: CandidateSet,
    at_end: CandidateSet,
}

impl<T> Nearby<'_, T> {
    /// Finishes `moved` if the move is steady, and tells whether it was. The mover is thought to be
    /// `pressed` against some faces, and all that it can reach has been searched.
    #[inline(always)]
    pub fn try_steady(
        &self,
        leg: &PackedLeg,
        pressed: Faces,
        response: Response,
        moved: &mut Moved,
    ) -> Result<bool, CloseCall> {
        if !pressed.any() {
            (moved.position, moved.capped, moved.touched) = (leg.target.into(), false, pressed);
            return Ok(self.candidates.iter().all(|obstacle| is_clear_of(leg, &obstacle.rect)));
        }
        let stop = leg.stop_at_once(pressed.axes());
        let target = match response {
            _ if pressed.several() => return Ok(false),
            Response::Block => stop.touch,
            Response::Slide if self.world.options.max_legs > 1 => {
                stop.axis.select(stop.touch, leg.target)
            }
            _ => return Ok(false),
        };
        let Some(supports) = self.supports(leg, &PackedLeg { target, ..*leg }, pressed) else {
            return Ok(false);
        };
        if !self.holds(leg, supports.at_start) {
            return Ok(false);
        }
        self.report(leg, &Contact { stop, time: 0.0, response }, supports.at_start, true, moved)?;
        let faces = if supports.at_end.is_empty() { Faces::NONE } else { pressed };
        self.finish(target, leg.size, faces, supports.at_end, moved)?;
        Ok(true)
    }

    /// `None` unless all that is near the `slide` shows the `pressed` face with no gap, and is
    /// squarely against the mover or clearly apart from it at both ends.
    #[inline(always)]
    fn supports(&self, leg: &PackedLeg, slide: &PackedLeg, pressed: Faces) -> Option<Supports> {
        let (most, backwards) = (leg.size * MOST_SKIN, leg.motion().cmplt(0.0));
        let mut supports = Supports::default();
        for (place, obstacle) in CandidateSet::each(&self.candidates) {
            if is_clear_of(slide, &obstacle.rect) {
                continue;
            }
            let (low, high) = gaps(&obstacle.rect, leg.start, leg.start + leg.size);
            let is_flush = pressed.axes() & backwards.select(high, low).cmpeq(0.0);
            let at_start = low.max(high);
            let (low, high) = gaps(&obstacle.rect, slide.target, slide.target + leg.size);
            let at_end = low.max(high);
            let is_off_corner = most.cmplt(at_start.abs().min(at_end.abs()));
            if !((is_flush & is_off_corner.yx()).any() & obstacle.traits.is_plain()) {
                return None;
            }
            supports.at_start.add_if(at_start.cmplt(0.0).any(), place);
            supports.at_end.add_if(at_end.cmplt(0.0).any(), place);
        }
        Some(supports)
    }
}

/// Whether `obstacle` is beyond every skin of the bounds of a leg.
#[inline(always)]
fn is_clear_of(leg: &PackedLeg, obstacle: &Rect) -> bool {
    let (least, most) = leg.range();
    let (low, high) = gaps(obstacle, least, most + leg.size);
    !low.max(high).cmplt(leg.size * MOST_SKIN).all()
}
