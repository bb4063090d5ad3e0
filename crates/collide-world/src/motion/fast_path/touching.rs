//! The faces that a mover is against.

use collide_geometry::sweep::{F64x2, Faces, PackedLeg};

use super::candidate_set::CandidateSet;
use super::nearby::Nearby;
use super::{CloseCall, LEAST_SKIN, MOST_SKIN, require};
use crate::Rect;
use crate::search::Candidate;

/// What a mover touches at one position on its leg.
#[derive(Clone, Copy, Default)]
pub(super) struct Touching {
    pub faces: Faces,
    /// The obstacles that show one of the faces that were asked about.
    pub in_the_way: CandidateSet,
    /// The obstacles that show any face.
    pub all: CandidateSet,
}

impl<T> Nearby<'_, T> {
    /// Every solid must be clearly apart from the mover at `position`, or squarely against it.
    #[inline(always)]
    pub fn touching(
        &self,
        leg: &PackedLeg,
        position: F64x2,
        facing: Faces,
    ) -> Result<Touching, CloseCall> {
        let (least, most) = (leg.size * LEAST_SKIN, leg.size * MOST_SKIN);
        let (end, mut touching) = (position + leg.size, Touching::default());
        for (place, obstacle @ Candidate { rect, traits, .. }) in
            CandidateSet::each(&self.candidates)
        {
            let (low, high) = gaps(rect, position, end);
            let gap = low.max(high);
            if !gap.cmplt(most).all() {
                continue;
            }
            let is_apart = F64x2::from(0.0).cmple(gap);
            let is_against = is_apart & gap.cmple(least) & (gap + most).cmplt(0.0).yx();
            let face = Faces::on(is_against, low.cmplt(high));
            let is_usual = face.any() & traits.is_plain();
            if is_usual || stops_anyway(obstacle, leg, face, is_apart.all())? {
                touching.faces = touching.faces | face;
                touching.in_the_way.add_if((face & facing).any(), place);
                touching.all.add_if(true, place);
            }
        }
        Ok(touching)
    }

    /// Whether faces that the mover starts against stop it at once. One stands for all that are flush.
    #[inline(always)]
    pub fn holds(&self, leg: &PackedLeg, mut in_the_way: CandidateSet) -> bool {
        in_the_way.next().is_some_and(|place| leg.is_held_by(&self.candidates[place].rect))
    }
}

/// The gaps from a mover between `start` and `end` to the low faces of `obstacle`, and to its high
/// ones. An overlap is below 0.
#[inline]
pub(super) fn gaps(obstacle: &Rect, start: F64x2, end: F64x2) -> (F64x2, F64x2) {
    let corner = F64x2::from(obstacle.pos());
    (corner - end, start - (corner + obstacle.size()))
}

/// Decides for a shape, a sensor, a one-way, or a solid that is near but shows no `face`. A one-way's
/// own face is as good as a solid's. Other boxes must be out of the leg's way.
#[cold]
#[inline(never)]
fn stops_anyway(
    obstacle: &Candidate,
    leg: &PackedLeg,
    face: Faces,
    is_at_corner: bool,
) -> Result<bool, CloseCall> {
    let traits = obstacle.traits;
    require(traits.is_box())?;
    if traits.one_way && face == traits.one_way_face().into() && !traits.sensor {
        return Ok(true);
    }
    let is_outside = face.any() || is_at_corner || traits.sensor;
    require(is_outside && !leg.may_meet(&obstacle.rect)).map(|()| false)
}
