//! Universal VTT maps: walls and doors, measured in cells.

use std::path::Path;

use collide_grid::{DVec2, Grid, Scene, Wall};
use serde::Deserialize;

use crate::{Error, Loaded};
use collide_files::at;
use collide_files::{json, open};

#[derive(Deserialize)]
struct Map {
    resolution: Resolution,
    line_of_sight: Option<Vec<Vec<Point>>>,
    objects_line_of_sight: Option<Vec<Vec<Point>>>,
    portals: Option<Vec<Portal>>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Resolution {
    map_origin: Option<Point>,
    pixels_per_grid: f64,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(expecting = "a point")]
struct Point {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
#[serde(expecting = "a portal")]
struct Portal {
    bounds: Option<Vec<Point>>,
    closed: Option<bool>,
}

/// Reads a `.dd2vtt`, `.df2vtt` or `.uvtt` file as a square grid with walls and doors.
///
/// The map's top left corner becomes (0, 0). The walls come first, then the outlines of objects,
/// then the portals. The image is passed over.
pub fn from_uvtt(path: impl AsRef<Path>) -> Result<Loaded, Error> {
    let path = path.as_ref();
    convert(json::from_reader(open(path)?, path, "a Universal VTT map")?)
        .map_err(|why| Error::invalid(path, why))
}

fn convert(map: Map) -> Result<Loaded, String> {
    let Resolution { map_origin, pixels_per_grid: size } = map.resolution;
    let origin = map_origin.unwrap_or_default();
    let in_pixels = |point: Point| DVec2::new(point.x - origin.x, point.y - origin.y) * size;
    let mut scene = Scene::new(Grid::square(size).map_err(at("resolution.pixels_per_grid"))?);
    let mut skipped = Vec::new();

    let mut add_line = |place: String, points: &[Point], kind: &Wall| {
        if points.len() < 2 {
            skipped.push(format!("wall {place} has fewer than two points, and was left out"));
        }
        points.windows(2).try_for_each(|ends| {
            let mut wall = kind.clone();
            (wall.start, wall.end) = (in_pixels(ends[0]), in_pixels(ends[1]));
            scene.add_wall(wall).map(drop).map_err(at(&place))
        })
    };
    for (field, lines) in
        [("line_of_sight", map.line_of_sight), ("objects_line_of_sight", map.objects_line_of_sight)]
    {
        for (index, line) in lines.iter().flatten().enumerate() {
            add_line(format!("{field}[{index}]"), line, &Wall::default())?;
        }
    }
    for (index, portal) in map.portals.into_iter().flatten().enumerate() {
        let mut door = Wall::default();
        (door.door, door.open) = (true, portal.closed == Some(false));
        add_line(format!("portals[{index}]"), &portal.bounds.unwrap_or_default(), &door)?;
    }
    Ok(Loaded { scene, skipped })
}
