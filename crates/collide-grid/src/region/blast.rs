//! Where a spreading template starts, and the walls that it must go round.

use collide_broadphase::Index;
use collide_geometry::{Bounds, DVec2};
use smallvec::SmallVec;

use crate::error::{Error, Result};
use crate::lines::{Barrier, Endpoint, Line};
use crate::nearby::for_each_along;

/// The most walls that may lie within the radius of a template that spreads, off the grid.
pub const MAX_SPREAD_WALLS: usize = 2_000;

#[derive(Clone, Debug)]
pub(crate) struct Blast {
    /// It faces the caster.
    pub origin: Endpoint,
    pub radius: f64,
    walls: Index<Barrier>,
}

impl Blast {
    pub fn new(origin: Endpoint, radius: f64, walls: impl Iterator<Item = Barrier>) -> Self {
        let mut index = Index::default();
        for wall in walls {
            index.insert(wall.extent().into(), wall.whole());
        }
        Self { origin, radius, walls: index }
    }

    pub fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    /// The ends of the walls that are within the radius, once each.
    pub(super) fn wall_ends(&self) -> Result<Vec<DVec2>> {
        if self.walls.len() > MAX_SPREAD_WALLS {
            return Err(Error::TooManyWalls);
        }
        let ends = self.walls.iter().flat_map(|(_, _, wall)| wall.ends);
        let mut ends: Vec<_> =
            ends.filter(|end| end.distance(self.origin.point) < self.radius).collect();
        ends.sort_by(|a, b| a.x.total_cmp(&b.x).then(a.y.total_cmp(&b.y)));
        ends.dedup();
        Ok(ends)
    }

    /// The walls whose boxes meet `bounds`, in the order of adding.
    pub(super) fn walls_in(&self, bounds: Bounds) -> Vec<Barrier> {
        let mut found = Vec::new();
        self.walls.for_each_meeting(bounds, |slot, _, wall| found.push((slot, wall)));
        found.sort_unstable_by_key(|&(slot, _)| slot);
        found.into_iter().map(|(_, &wall)| wall).collect()
    }

    /// The walls that a line may touch, in no fixed order.
    pub(super) fn walls_along(&self, line: &Line) -> SmallVec<[Barrier; 16]> {
        let mut walls = SmallVec::new();
        for_each_along(&self.walls, line.start.into(), line.end - line.start, |_, &wall| {
            walls.push(wall)
        });
        walls
    }

    /// Whether the blast can go straight from one point to another, as a line of cover can.
    pub(super) fn is_clear(&self, from: Endpoint, to: Endpoint) -> bool {
        let line = Line::new(from.point, to.point, None);
        line.stop_of_shot([from.facing, to.facing], &self.walls_along(&line)).is_none()
    }
}
