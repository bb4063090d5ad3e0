//! A wall as one kind of line meets it.

use collide_areas::ON_BOUNDARY;
use collide_areas::sight::Sector;
use collide_geometry::{Bounds, DVec2};

use super::{Endpoint, is_between};
use crate::{Wall, WallId, WallKind, WallSide};

/// However long a wall is, a point this many pixels away is off it, rounding aside.
const MOST_SLACK: f64 = 1e-3;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Barrier {
    pub id: WallId,
    pub ends: [DVec2; 2],
    pub is_limited: bool,
    pub side: WallSide,
    pub elevation: Option<(f64, f64)>,
    /// A point this near is on it. It depends on the wall alone, so all lines agree on that.
    pub slack: f64,
}

impl Barrier {
    /// `None` if the wall does not block `kind`.
    #[inline]
    pub fn new(id: WallId, wall: &Wall, kind: WallKind) -> Option<Self> {
        let Wall { start, end, side, elevation, .. } = *wall;
        (!wall.open && wall.blocks.contains(kind) && start != end).then(|| Self {
            id,
            ends: [start, end],
            is_limited: wall.limited.contains(kind),
            side,
            elevation,
            slack: slack_of([start, end]),
        })
    }

    /// The same wall, blocking every line from both sides.
    pub fn whole(self) -> Self {
        Self { is_limited: false, side: WallSide::Both, ..self }
    }

    /// Whether it blocks the lines that start at `point`: all but those from its open side.
    #[inline]
    pub fn faces(&self, point: DVec2) -> bool {
        match self.side {
            WallSide::Both => true,
            WallSide::Left => self.signed_distance(point) <= self.slack,
            WallSide::Right => self.signed_distance(point) >= -self.slack,
        }
    }

    #[inline]
    pub fn stands_at(&self, height: Option<f64>) -> bool {
        self.elevation.zip(height).is_none_or(|(range, height)| is_between(height, range))
    }

    /// How far a point is from the wall's line. It is negative on the left, with y down.
    pub fn signed_distance(&self, point: DVec2) -> f64 {
        let [start, end] = self.ends;
        (end - start).normalize_or_zero().perp_dot(point - start)
    }

    pub fn is_within(&self, distance: f64, point: DVec2) -> bool {
        let (along, offset) = (self.ends[1] - self.ends[0], point - self.ends[0]);
        let nearest = along * (offset.dot(along) / along.length_squared()).clamp(0.0, 1.0);
        offset.distance_squared(nearest) <= distance * distance
    }

    pub fn holds(&self, point: DVec2) -> bool {
        self.is_within(self.slack, point)
    }

    /// The directions in which it leaves a point: two from its middle, one from an end, or none.
    pub fn spokes(&self, point: DVec2) -> impl Iterator<Item = DVec2> + use<> {
        let Self { ends: [start, end], slack, .. } = *self;
        let along = self.holds(point).then(|| (end - start).normalize_or_zero());
        let both = along.into_iter().flat_map(move |along| [(start, -along), (end, along)]);
        both.filter(move |(end, _)| end.distance(point) > slack).map(|(_, spoke)| spoke)
    }

    /// The sector that `origin` faces, of those into which the walls through it part the ground.
    pub fn sector(walls: &[Self], origin: Endpoint, height: Option<f64>) -> Option<Sector> {
        let Endpoint { point, facing } = origin;
        let parts =
            |wall: &&Self| !wall.is_limited && wall.faces(point + facing) && wall.stands_at(height);
        Sector::around(facing, walls.iter().filter(parts).flat_map(|wall| wall.spokes(point)))
    }

    pub fn extent(&self) -> Bounds {
        extent_of(self.ends)
    }
}

/// A box around every point that lies on a wall with these ends.
pub(crate) fn extent_of([start, end]: [DVec2; 2]) -> Bounds {
    Bounds::spanning(start, end).grown(slack_of([start, end]))
}

/// How near to a wall a point must be to lie on it.
#[inline]
fn slack_of([start, end]: [DVec2; 2]) -> f64 {
    let rounding = 4.0 * f64::EPSILON * start.abs().max(end.abs()).max_element();
    (ON_BOUNDARY * (end - start).abs().max_element()).min(MOST_SLACK) + rounding
}
