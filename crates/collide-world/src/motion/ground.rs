//! The floors, ceilings and walls that a mover touches.

use std::hint::select_unpredictable;

use collide_geometry::sweep::{Axis, F64x2, Face, Faces};

use super::{Filter, Scan};
use crate::search::Candidate;
use crate::{DVec2, Moved, Rect};

impl<T> Scan<'_, T> {
    /// The face of an obstacle that would stop the mover at `position` at once, if it is solid.
    #[inline]
    pub fn face_touched(&self, obstacle: &Candidate, position: DVec2) -> Option<Face> {
        let zone = self.zone(&obstacle.rect);
        let axis = match Axis::BOTH.map(|axis| zone.core_spans(axis, position[axis])) {
            [false, false] => return None,
            [false, true] => Axis::BOTH[0],
            [true, false] => Axis::BOTH[1],
            [true, true] => return (!obstacle.traits.one_way).then(|| zone.way_out(position)),
        };
        let face = Face { axis, high: position[axis] >= zone.hi[axis] - zone.skin[axis] };
        let is_near = -zone.depth(face, position) <= self.tolerance(&zone)[axis];
        (is_near && self.has_face(obstacle, face)).then_some(face)
    }
}

/// Fills in the ground state of `moved`, for its end position, around which `scan` has searched.
#[inline]
pub(super) fn find<T>(scan: &Scan<'_, T>, filter: &mut impl Filter, moved: &mut Moved) {
    let (up, mover) = (scan.world.up, Rect::from_pos_size(moved.position, scan.size));
    let (mut touched, mut floor) = (Faces::NONE, None);
    for obstacle in &scan.nearby {
        if let Some(face) = scan.face_touched(obstacle, moved.position)
            && filter.effect(obstacle).is_solid()
        {
            touched = touched | face.into();
            if face == up {
                floor =
                    Some(floor.map_or(obstacle, |best| better_floor(&mover, up, best, obstacle)));
            }
        }
    }
    scan.world.sides.write(moved, touched, floor);
}

/// The floor with the longer contact, or else the one that was added first.
#[inline(always)]
pub(super) fn better_floor<'a>(
    mover: &Rect,
    up: Face,
    a: &'a Candidate,
    b: &'a Candidate,
) -> &'a Candidate {
    let length = |floor: &Candidate| {
        let end = F64x2::from(mover.end()).min(floor.rect.end());
        DVec2::from(end - F64x2::from(mover.pos()).max(floor.rect.pos()))[up.axis.other()]
    };
    let (of_a, of_b) = (length(a), length(b));
    select_unpredictable(if of_a == of_b { b.order < a.order } else { of_b > of_a }, b, a)
}

/// The faces that floors, ceilings and walls show.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides {
    pub floor: Faces,
    ceiling: Faces,
    walls: Faces,
}

impl Sides {
    pub fn new(up: Face) -> Self {
        let wall = Face { axis: up.axis.other(), ..up };
        let walls = Faces::from(wall) | wall.opposite().into();
        Self { floor: up.into(), ceiling: up.opposite().into(), walls }
    }

    /// Sets the ground state of a mover that ends against the faces `touched`.
    #[inline(always)]
    pub(super) fn write(self, moved: &mut Moved, touched: Faces, floor: Option<&Candidate>) {
        moved.touched = touched;
        moved.on_floor = floor.is_some();
        moved.on_ceiling = (touched & self.ceiling).any();
        moved.on_wall = (touched & self.walls).any();
        moved.floor = floor.map(Candidate::item);
    }
}
