//! Adding, changing and removing walls, and what they hide.

use std::convert::Infallible;

use collide_areas::Sight;
use collide_geometry::{Bounds, DVec2};
use smallvec::SmallVec;

use super::Scene;
use crate::error::Result;
use crate::{Wall, WallId};

impl Scene {
    /// Adds a wall, unless [`Wall::check`] refuses it. Walls may cross, repeat and have no length.
    pub fn add_wall(&mut self, wall: Wall) -> Result<WallId> {
        wall.check()?;
        Ok(self.walls.insert(extent(&wall), wall))
    }

    /// A wall.
    pub fn wall(&self, id: WallId) -> Result<&Wall> {
        self.walls.get(id)
    }

    /// Every wall, open or not.
    pub fn walls(&self) -> impl ExactSizeIterator<Item = (WallId, &Wall)> + DoubleEndedIterator {
        self.walls.iter()
    }

    /// Changes a wall, unless [`Wall::check`] refuses the outcome.
    pub fn update_wall(&mut self, id: WallId, change: impl FnOnce(&mut Wall)) -> Result {
        let mut wall = self.wall(id)?.clone();
        change(&mut wall);
        wall.check()?;
        self.walls.replace(id, extent(&wall), wall);
        Ok(())
    }

    /// Removes a wall.
    pub fn remove_wall(&mut self, id: WallId) -> Result<Wall> {
        self.walls.remove(id)
    }

    /// What can be reached of `area` from `origin`, or `None` if no wall casts a shadow.
    pub(super) fn sight(&self, origin: DVec2, area: Bounds) -> Option<Sight> {
        let reach = area.union(origin.into());
        let mut ends = SmallVec::<[_; 64]>::new();
        let Ok(()) = self.walls.for_each_near::<Infallible>(reach, |_, wall| {
            ends.extend((!wall.open).then_some([wall.start, wall.end]));
            Ok(())
        });
        Sight::new(origin, area.size().max_element().max(0.0), reach, &ends)
    }
}

pub(super) fn extent(wall: &Wall) -> Bounds {
    // The index keeps a corner and a size, whose sum can fall just short of the far end.
    let extent = Bounds::spanning(wall.start, wall.end);
    extent.grown(2.0 * f64::EPSILON * extent.size().max_element())
}
