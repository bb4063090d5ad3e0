//! Adding, changing and removing walls, and finding those near a question.

use collide_geometry::Bounds;
use smallvec::SmallVec;

use super::Scene;
use crate::error::Result;
use crate::lines::{Barrier, Line, extent_of};
use crate::{Wall, WallId, WallKind};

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

    /// The walls that block `kind` and whose boxes meet `bounds`, in the order of adding.
    #[inline]
    pub(super) fn barriers_in(
        &self,
        bounds: Bounds,
        kind: WallKind,
    ) -> impl Iterator<Item = Barrier> {
        self.walls.meeting(bounds).filter_map(move |(id, wall)| Barrier::new(id, wall, kind))
    }

    /// The same for those that a line from any point of one box to any of another may touch.
    pub(super) fn barriers_between(
        &self,
        from: Bounds,
        to: Bounds,
        kind: WallKind,
    ) -> impl Iterator<Item = Barrier> {
        self.walls.between(from, to).filter_map(move |(id, wall)| Barrier::new(id, wall, kind))
    }

    /// The same for those that one line may touch.
    pub(super) fn barriers_along(&self, line: &Line, kind: WallKind) -> SmallVec<[Barrier; 16]> {
        self.barriers_between(line.start.into(), line.end.into(), kind).collect()
    }
}

pub(super) fn extent(wall: &Wall) -> Bounds {
    extent_of([wall.start, wall.end])
}

#[cfg(test)]
mod tests {
    use collide_geometry::DVec2;

    use super::*;
    use crate::Grid;

    #[test]
    fn a_long_slanted_line_is_tested_only_against_the_walls_beside_it() {
        let mut scene = Scene::new(Grid::gridless());
        for post in 0..10_000 {
            let start = DVec2::new(f64::from(post % 100), f64::from(post / 100)) * 100.0;
            scene.add_wall(Wall::new(start, start + DVec2::new(10.0, -10.0))).unwrap();
        }
        let diagonal = Line::new(DVec2::ZERO, DVec2::splat(1e4), None);
        assert_eq!(scene.barriers_along(&diagonal, WallKind::Sight).len(), 100);
    }
}
