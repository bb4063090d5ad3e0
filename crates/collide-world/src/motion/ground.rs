//! The floors, ceilings and walls that a box touches.

use std::cmp::Reverse;
use std::hint::select_unpredictable;

use collide_geometry::sweep::{Axis, F64x2, Face, Faces};

use super::scan::has_face;
use super::{Filter, Scan, sidestep};
use crate::item::Order;
use crate::search::Candidate;
use crate::{DVec2, Moved, Rect};

/// An obstacle, and the face of it that the mover touches.
type Touched<'a> = (&'a Candidate, Face);

impl<T> Scan<'_, T> {
    /// The face of an obstacle that would stop the mover at `position` at once, if it is solid.
    #[inline(always)]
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
    floor: Option<Touched<'a>>,
    ceiling: Option<Touched<'a>>,
    wall: Option<Touched<'a>>,
}

impl<'a> Ground<'a> {
    #[inline]
    pub fn new(sides: Sides, mover: Rect) -> Self {
        Self { sides, mover, faces: Faces::NONE, floor: None, ceiling: None, wall: None }
    }

    #[inline]
    pub fn note(&mut self, obstacle: &'a Candidate, face: Face) {
        let best = match face {
            _ if self.sides.floor.holds(face) => &mut self.floor,
            _ if self.sides.walls.holds(face) => &mut self.wall,
            _ => &mut self.ceiling,
        };
        let new = (obstacle, face);
        if best.is_none_or(|best| preference(&self.mover, new) > preference(&self.mover, best)) {
            *best = Some(new);
        }
        self.faces = self.faces | face.into();
    }

    #[inline]
    pub fn write(&self, moved: &mut Moved) {
        moved.touched = self.faces;
        let named = |best: Option<Touched<'_>>| best.map(|(it, face)| (it.item(), face.normal()));
        moved.set_ground(named(self.floor), named(self.ceiling), named(self.wall));
    }
}

/// Of several floors, ceilings or walls, the result names the one that shares the longest stretch
/// with the mover, and then the one that was added first. That one has the greatest of these keys.
#[inline]
fn preference(mover: &Rect, (obstacle, face): Touched<'_>) -> (f64, Reverse<Order>) {
    let end = F64x2::from(mover.end()).min(obstacle.rect.end());
    let shared = DVec2::from(end - F64x2::from(mover.pos()).max(obstacle.rect.pos()));
    (shared[face.axis.other()], Reverse(obstacle.order))
}

/// The preferred one of two obstacles that show the same face.
#[inline(always)]
pub(super) fn preferred<'a>(
    mover: &Rect,
    face: Face,
    a: &'a Candidate,
    b: &'a Candidate,
) -> &'a Candidate {
    let ((of_a, a_order), (of_b, b_order)) =
        (preference(mover, (a, face)), preference(mover, (b, face)));
    select_unpredictable(if of_a == of_b { b_order > a_order } else { of_b > of_a }, b, a)
}

/// The faces that floors and walls show. Any other is that of ceilings.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sides {
    pub floor: Faces,
    walls: Faces,
}

impl Sides {
    /// Those of a world that is seen from above.
    pub const TOP_DOWN: Self = Self { floor: Faces::NONE, walls: Faces::ALL };

    pub fn new(up: Face) -> Self {
        Self { floor: up.into(), walls: Faces::ALL.on_axis(up.axis.other()) }
    }

    /// Names the one obstacle that a mover touches as its floor, ceiling or wall, by its `face`.
    #[inline(always)]
    pub(super) fn write(self, moved: &mut Moved, obstacle: &Candidate, face: Faces) {
        let (item, normal) = (Some(obstacle.item()), Some(face.single().normal()));
        // Which of the three a bullet hits is hard to predict, so this does not branch.
        let (is_floor, is_wall) = ((self.floor & face).any(), (self.walls & face).any());
        (moved.on_floor, moved.on_wall, moved.on_ceiling) =
            (is_floor, is_wall, is_floor == is_wall);
        let not_floor = select_unpredictable(is_wall, &mut moved.wall, &mut moved.ceiling);
        *select_unpredictable(is_floor, &mut moved.floor, not_floor) = item;
        let ceiling_normal = &mut None;
        let not_floor = select_unpredictable(is_wall, &mut moved.wall_normal, ceiling_normal);
        *select_unpredictable(is_floor, &mut moved.floor_normal, not_floor) = normal;
    }
}
