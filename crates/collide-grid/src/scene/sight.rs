//! Lines of sight: where one stops, and who can see whom.

use collide_areas::Footprint;
use collide_areas::sight::{Occluder, is_partly_lit};
use collide_geometry::{DVec2, check};

use super::Scene;
use crate::error::Result;
use crate::lines::{Barrier, Endpoint, Line, Stop};
use crate::region::THROUGH_POLYGONS;
use crate::{Options, TokenId, WallId, WallKind};

/// Where a wall stops a line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WallHit {
    /// The wall. At a joint it is the one that was added first.
    pub wall: WallId,
    /// Where the line meets it.
    pub point: DVec2,
    /// How far along the line that is, from 0 to 1.
    pub fraction: f64,
}

impl Scene {
    /// Where the walls that block `kind` stop a line, if they do. `heights` are those of its start
    /// and its end, and without them it meets walls of every elevation.
    ///
    /// A line through a wall's end is stopped. One that starts on a wall, ends on it or runs along it
    /// is not.
    pub fn raycast(
        &self,
        start: impl Into<DVec2>,
        end: impl Into<DVec2>,
        kind: WallKind,
        heights: Option<(f64, f64)>,
    ) -> Result<Option<WallHit>> {
        let (start, end) = (check::point("start", start.into())?, check::point("end", end.into())?);
        if let Some((at_start, at_end)) = heights {
            check::number("start.height", at_start)?;
            check::number("end.height", at_end)?;
        }
        let line = Line::new(start, end, heights);
        Ok(self.stop_of_ray(&line, kind).map(|Stop { wall, distance }| WallHit {
            wall,
            point: line.point_at(distance),
            fraction: distance / line.length,
        }))
    }

    /// Whether over 1e-4 of the target's area is in line from the viewer's centre, past the walls
    /// that block `kind`. A target with no area is its centre. Tokens hide nothing.
    pub fn can_see(
        &self,
        viewer: TokenId,
        target: TokenId,
        kind: WallKind,
        options: Options,
    ) -> Result<bool> {
        let shapes = self.rules(options)?.shapes;
        let (viewer, target) = (self.tokens.get(viewer)?, self.tokens.get(target)?);
        let (eye, shape) = (viewer.center(), target.footprint(shapes));
        let walls: Vec<_> = self.barriers_between(eye.into(), shape.extent(), kind).collect();
        Ok(is_in_line(eye.into(), &shape, (viewer.elevation, target.elevation), &walls))
    }

    pub(super) fn stop_of_ray(&self, line: &Line, kind: WallKind) -> Option<Stop> {
        line.stop_of_ray(&self.barriers_along(line, kind))
    }
}

/// Whether enough of `target` shows from `eye`, along lines that run between these `heights`.
pub(super) fn is_in_line(
    eye: Endpoint,
    target: &Footprint,
    heights: (f64, f64),
    walls: &[Barrier],
) -> bool {
    if walls.is_empty() {
        return true;
    }
    let to_center = Line::new(eye.point, target.center(), Some(heights));
    let sector = Barrier::sector(walls, eye, Some(heights.0));
    if target.area() == 0.0 {
        let is_faced = sector.is_none_or(|sector| sector.contains(to_center.end - eye.point, 0.0));
        return is_faced && to_center.stop_of_ray(walls).is_none();
    }
    let facing = walls.iter().filter(|wall| wall.faces(eye.point) && !wall.holds(eye.point));
    let occluders = facing.filter_map(|&Barrier { ends, is_limited, elevation, .. }| {
        let fractions =
            elevation.map_or(Some((0.0, 1.0)), |range| to_center.fractions_between(range))?;
        Some(Occluder { ends, is_limited, fractions })
    });
    is_partly_lit(eye.point, sector, occluders, target, THROUGH_POLYGONS)
}
