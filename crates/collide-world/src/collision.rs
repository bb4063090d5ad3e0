//! The result of a move.

use collide_geometry::sweep::Faces;
use smallvec::SmallVec;

use crate::{DVec2, Error, Item, Rect, Response};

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
    /// Where the two touch, on the obstacle. Of two flat sides, it is the middle of what they share.
    pub point: DVec2,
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
    /// The mover before the move: the box, or a shape's bounds.
    pub start: Rect,
    /// The mover's position after it.
    pub position: DVec2,
    /// The move ran out of legs, and the mover stayed at its last contact.
    pub capped: bool,
    /// A face that points up would stop the mover at `position`.
    pub on_floor: bool,
    /// A face that points down would.
    pub on_ceiling: bool,
    /// A face that points to either side would, or in a top-down world any face.
    pub on_wall: bool,
    /// What it stands on: the flattest floor, then that with the longest contact, then the first added.
    pub floor: Option<Item>,
    /// The ceiling that it touches, chosen as `floor` is.
    pub ceiling: Option<Item>,
    /// The wall that it touches, chosen as `floor` is.
    pub wall: Option<Item>,
    /// The unit vector that points out of `floor`.
    pub floor_normal: Option<DVec2>,
    /// The unit vector that points out of `wall`.
    pub wall_normal: Option<DVec2>,
    /// The mover's position before the move, which for a shape is not the corner of `start`.
    pub(crate) from: DVec2,
    /// The mover is a box, so `start` is all there is to it.
    pub(crate) is_box: bool,
    /// The move was made with `drop_through`.
    pub(crate) drops_through: bool,
    /// The faces of boxes that would stop the mover at `position`.
    pub(crate) touched: Faces,
    /// Every call that returns a `Moved` copies all of these places, so they are few.
    pub(crate) collisions: SmallVec<[Collision; 6]>,
    /// Where the path turns with no collision, each with the number of collisions before it.
    turns: SmallVec<[(usize, DVec2); 4]>,
}

impl Moved {
    /// The contacts, in the order in which they happened.
    #[inline]
    pub fn collisions(&self) -> &[Collision] {
        &self.collisions
    }

    /// The mover's position at the start, at each turn of its path, and at the end.
    pub fn path(&self) -> impl Iterator<Item = DVec2> {
        let (mut turns, mut hits) = (self.turns.iter().peekable(), self.collisions.iter());
        let corners = std::iter::from_fn(move || {
            loop {
                let listed = self.collisions.len() - hits.len();
                if let Some(&(_, position)) = turns.next_if(|turn| turn.0 <= listed) {
                    return Some(position);
                }
                let hit = hits.next()?;
                if hit.ends_leg {
                    return Some(hit.touch);
                }
            }
        });
        [self.from].into_iter().chain(corners).chain([self.position])
    }

    /// Forgets the path and the ground state of an earlier move, and keeps their memory.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.collisions.clear();
        self.turns.clear();
        self.set_ground(None, None, None);
    }

    /// Lists a collision. Tied faces round differently, so its time is kept from running backwards.
    pub(crate) fn list(&mut self, collision: Collision) -> Result<(), Error> {
        let latest = self.collisions.last().map_or(0.0, |last| last.time);
        self.collisions.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
        self.collisions.push(Collision { time: collision.time.max(latest), ..collision });
        Ok(())
    }

    /// Notes a turn of the path at which no collision ends a leg.
    pub(crate) fn turn_at(&mut self, position: DVec2) {
        self.turns.push((self.collisions.len(), position));
    }

    /// Sets the ground state from what the mover touches, each given with its normal.
    #[inline]
    pub(crate) fn set_ground(
        &mut self,
        floor: Option<(Item, DVec2)>,
        ceiling: Option<(Item, DVec2)>,
        wall: Option<(Item, DVec2)>,
    ) {
        (self.on_floor, self.on_ceiling, self.on_wall) =
            (floor.is_some(), ceiling.is_some(), wall.is_some());
        (self.floor, self.floor_normal) = floor.unzip();
        (self.wall, self.wall_normal) = wall.unzip();
        self.ceiling = ceiling.map(|(item, _)| item);
    }
}
