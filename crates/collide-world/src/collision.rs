//! The result of a move.

use collide_geometry::sweep::Faces;

use crate::{DVec2, Item, List, Rect, Response};

/// One contact of a move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Collision {
    /// The obstacle.
    pub other: Item,
    /// The unit vector that points out of the obstacle.
    pub normal: DVec2,
    /// The mover's position at the contact.
    pub touch: DVec2,
    /// From 0 to 1 along the straight leg that the mover was on.
    pub distance: f64,
    /// From 0 to 1 over the whole move, never decreasing.
    pub time: f64,
    /// The filter's answer for this obstacle, even when a tie or a wedge overruled it.
    pub response: Response,
    /// The leg began inside the obstacle. The normal is then that of the shortest way out.
    pub overlaps: bool,
    /// Its response was the one applied, so the path turns or ends at `touch`.
    pub ends_leg: bool,
}

/// Where a move ended, what it met, and what the mover touches there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Moved {
    /// The mover before the move.
    pub start: Rect,
    /// The mover's position after it.
    pub position: DVec2,
    /// The move ran out of legs, and the mover stayed at its last contact.
    pub capped: bool,
    /// A face that points up would stop the mover at `position`.
    pub on_floor: bool,
    /// A face that points down would.
    pub on_ceiling: bool,
    /// A face that points to either side would.
    pub on_wall: bool,
    /// What it stands on: the floor with the longest contact, and of those the first added.
    pub floor: Option<Item>,
    /// The faces that would stop the mover at `position`.
    pub(crate) touched: Faces,
    pub(crate) collisions: List<Collision>,
}

impl Moved {
    /// The contacts, in the order in which they happened.
    #[inline]
    pub fn collisions(&self) -> &[Collision] {
        &self.collisions
    }

    /// The mover's position at the start, at the end of each leg that was cut short, and at the end.
    pub fn path(&self) -> impl Iterator<Item = DVec2> {
        let turns = self.collisions.iter().filter(|hit| hit.ends_leg).map(|hit| hit.touch);
        [self.start.pos()].into_iter().chain(turns).chain([self.position])
    }
}
