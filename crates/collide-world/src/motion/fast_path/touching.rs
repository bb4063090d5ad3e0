//! The faces that a mover is against.

use collide_geometry::sweep::{Course, F64x2, Faces};

use super::nearby::Nearby;
use super::places::Places;
use super::{CloseCall, LEAST_SKIN, MOST_SKIN, require};
use crate::search::Candidate;

/// What a mover touches at one position on its course.
#[derive(Clone, Copy, Default)]
pub(super) struct Touching {
    pub faces: Faces,
    /// The obstacles that show one of the faces that were asked about.
    pub in_the_way: Places,
    pub floors: Places,
}

impl<T> Nearby<'_, T> {
    /// Every solid must be clearly apart from the mover at `position`, or squarely against it.
    #[inline(always)]
    pub fn touching(
        &self,
        course: &Course,
        position: F64x2,
        facing: Faces,
    ) -> Result<Touching, CloseCall> {
        let (least, most) = (course.size * LEAST_SKIN, course.size * MOST_SKIN);
        let (end, up, mut touching) =
            (position + course.size, self.world.sides.floor, Touching::default());
        for (place, obstacle @ Candidate { rect, traits, .. }) in Places::each(&self.found) {
            // The gaps to its low faces and to its high ones. Overlap is below 0.
            let corner = F64x2::from(rect.pos());
            let (low, high) = (corner - end, position - (corner + rect.size()));
            let gap = low.max(high);
            if !gap.cmplt(most).all() {
                continue;
            }
            let is_apart = F64x2::from(0.0).cmple(gap);
            let is_against = is_apart & gap.cmple(least) & (gap + most).cmplt(0.0).yx();
            let face = Faces::on(is_against, low.cmplt(high));
            let is_usual = face.any() & !traits.sensor & !traits.one_way;
            if is_usual || stops_anyway(obstacle, course, face, up, is_apart.all())? {
                touching.faces = touching.faces | face;
                touching.in_the_way.add_if((face & facing).any(), place);
                touching.floors.add_if(face == up, place);
            }
        }
        Ok(touching)
    }
}

/// For a sensor, a one-way, or a solid that is near but shows no `face`. The top of a one-way is as
/// good as a solid's. The others must be of no account.
#[cold]
#[inline(never)]
fn stops_anyway(
    obstacle: &Candidate,
    course: &Course,
    face: Faces,
    up: Faces,
    is_at_corner: bool,
) -> Result<bool, CloseCall> {
    if face == up && !obstacle.traits.sensor {
        return Ok(true);
    }
    let is_outside = face.any() || is_at_corner || obstacle.traits.sensor;
    require(is_outside && !course.may_meet(&obstacle.rect)).map(|()| false)
}
