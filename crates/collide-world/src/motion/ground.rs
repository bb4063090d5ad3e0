//! The floors, ceilings and walls that a box touches.

use std::hint::select_unpredictable;

use collide_geometry::sweep::{Axis, F64x2, Face, Faces};

use super::scan::has_face;
use super::{Filter, Scan, sidestep};
use crate::search::Candidate;
use crate::{DVec2, Moved, Rect};

/// An obstacle, and the face of it that the mover touches.
type Touched<'a> = (&'a Candidate, Face);

impl<T> Scan<'_, T> {
    /// The face of an obstacle that would stop the mover at `position` at once, if it is solid.
    #[inline]
    pub fn face_touched(&self, obstacle: &Candidate, position: DVec2) -> Option<Face> {
        let minkowski = self.minkowski(obstacle);
        let axis = match Axis::BOTH.map(|axis| minkowski.core_spans(axis, position[axis])) {
            [false, false] => return None,
            [false, true] => Axis::BOTH[0],
            [true, false] => Axis::BOTH[1],
            [true, true] => return (!obstacle.traits.one_way).then(|| minkowski.way_out(position)),
        };
        let face = Face { axis, high: position[axis] >= minkowski.hi[axis] - minkowski.skin[axis] };
        let is_near = -minkowski.depth(face, position) <= self.tolerance(&minkowski)[axis];
        (is_near && has_face(obstacle, face)).then_some(face)
    }
}

/// Fills in the ground state of `moved`, for its end position, around which `scan` has searched.
#[inline]
pub(super) fn find<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, moved: &mut Moved) {
    let position = moved.position;
    let lips =
        if scan.sunk_in.any() { sidestep::lips(scan, filter, position) } else { Faces::NONE };
    let mut ground = Ground::new(scan.world.sides, Rect::from_pos_size(position, scan.size));
    for obstacle in &scan.nearby {
        if let Some(face) = scan.face_touched(obstacle, position)
            && !lips.holds(face)
            && filter.effect(obstacle).is_solid()
        {
            ground.note(obstacle, face);
        }
    }
    ground.write(moved);
}

/// The best floor, ceiling and wall among those noted so far.
pub(super) struct Ground<'a> {
    sides: Sides,
    mover: Rect,
    faces: Faces,
    best: [Option<Touched<'a>>; 3],
}

impl<'a> Ground<'a> {
    #[inline]
    pub fn new(sides: Sides, mover: Rect) -> Self {
        Self { sides, mover, faces: Faces::NONE, best: [None; 3] }
    }

    #[inline]
    pub fn note(&mut self, obstacle: &'a Candidate, face: Face) {
        let (best, new) = (&mut self.best[self.sides.kind_of(face.into())], (obstacle, face));
        *best = Some(best.map_or(new, |best| longer_contact(&self.mover, best, new)));
        self.faces = self.faces | face.into();
    }

    #[inline]
    pub fn write(&self, moved: &mut Moved) {
        let best = |kind: usize| self.best[kind].map(|(it, face)| (it.item(), face.normal()));
        moved.touched = self.faces;
        moved.set_ground(best(FLOOR), best(CEILING), best(WALL));
    }
}

/// The one that shares the longer stretch with the mover, or else the one that was added first.
#[inline(always)]
pub(super) fn longer_contact<'a>(mover: &Rect, a: Touched<'a>, b: Touched<'a>) -> Touched<'a> {
    let length = |(obstacle, face): Touched<'_>| {
        let end = F64x2::from(mover.end()).min(obstacle.rect.end());
        DVec2::from(end - F64x2::from(mover.pos()).max(obstacle.rect.pos()))[face.axis.other()]
    };
    let (of_a, of_b) = (length(a), length(b));
    select_unpredictable(if of_a == of_b { b.0.order < a.0.order } else { of_b > of_a }, b, a)
}

const FLOOR: usize = 0;
const CEILING: usize = 1;
const WALL: usize = 2;

/// The faces that floors, ceilings and walls show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides {
    pub floor: Faces,
    ceiling: Faces,
    walls: Faces,
}

impl Sides {
    /// Those of a world that is seen from above.
    pub const TOP_DOWN: Self = Self { floor: Faces::NONE, ceiling: Faces::NONE, walls: Faces::ALL };

    pub fn new(up: Face) -> Self {
        let (floor, ceiling) = (up.into(), up.opposite().into());
        Self { floor, ceiling, walls: Faces::ALL.without(floor | ceiling) }
    }

    /// `FLOOR`, `CEILING` or `WALL`, for one face.
    #[inline]
    fn kind_of(self, face: Faces) -> usize {
        CEILING * usize::from((face & self.ceiling).any())
            + WALL * usize::from((face & self.walls).any())
    }

    /// Sets the ground state of a mover that touches one face, or none. Which kind of face a bullet
    /// hits is hard to predict, so the kind picks the fields to write and causes no branch.
    #[inline(always)]
    pub(super) fn write_single(self, moved: &mut Moved, faces: Faces, best: Option<Touched<'_>>) {
        moved.touched = faces;
        moved.set_ground(None, None, None);
        if let Some((obstacle, face)) = best {
            let kind = self.kind_of(faces);
            *[&mut moved.on_floor, &mut moved.on_ceiling, &mut moved.on_wall][kind] = true;
            *[&mut moved.floor, &mut moved.ceiling, &mut moved.wall][kind] = Some(obstacle.item());
            *[&mut moved.floor_normal, &mut None, &mut moved.wall_normal][kind] =
                Some(face.normal());
        }
    }
}
