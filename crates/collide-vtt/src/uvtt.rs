//! Universal VTT maps: walls and portals, measured in cells.

use collide_files::{List, MAX_ENTRIES, at};
use collide_grid::{DVec2, Grid, Scene, Wall, WallKind};
use serde::Deserialize;

use crate::{LoadOptions, Loaded, OpenPortals};

#[derive(Deserialize)]
pub(crate) struct Map {
    pub resolution: Resolution,
    pub line_of_sight: List<List<Point>>,
    pub objects_line_of_sight: List<List<Point>>,
    pub portals: List<Portal>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
pub(crate) struct Resolution {
    map_origin: Option<Point>,
    pixels_per_grid: f64,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(expecting = "a point")]
pub(crate) struct Point {
    x: f64,
    y: f64,
}

#[derive(Deserialize)]
#[serde(expecting = "a portal")]
pub(crate) struct Portal {
    bounds: List<Point>,
    closed: Option<bool>,
}

/// The map's top left corner becomes (0, 0), and its unit is one cell. The walls come first, then
/// the outlines of objects, then the portals.
pub(crate) fn read(map: &Map, options: &LoadOptions) -> Result<Loaded, String> {
    let Resolution { map_origin, pixels_per_grid: size } = map.resolution;
    let origin = map_origin.unwrap_or_default();
    let in_pixels = |point: Point| DVec2::new(point.x - origin.x, point.y - origin.y) * size;
    let in_resolution = at("resolution.pixels_per_grid");
    let grid = Grid::square_with_diagonals(size, options.diagonals).map_err(&in_resolution)?;
    let (mut scene, mut skipped) = (Scene::new(grid), Vec::new());
    scene.set_pixels_per_unit(size).map_err(in_resolution)?;

    let mut add_line = |place: String, points: &[Point], kind: &Wall| {
        if points.len() < 2 {
            skipped.push(format!("wall {place} has fewer than two points, and was left out"));
        } else if scene.walls().len() + points.len() - 1 > MAX_ENTRIES {
            return Err(format!("{place}: the map is over the limit of {MAX_ENTRIES} walls"));
        }
        points.windows(2).try_for_each(|ends| {
            let mut wall = kind.clone();
            (wall.start, wall.end) = (in_pixels(ends[0]), in_pixels(ends[1]));
            scene.add_wall(wall).map(drop).map_err(at(&place))
        })
    };
    for (field, lines) in [
        ("line_of_sight", &map.line_of_sight),
        ("objects_line_of_sight", &map.objects_line_of_sight),
    ] {
        for (index, line) in lines.iter().enumerate() {
            add_line(format!("{field}[{index}]"), line, &Wall::default())?;
        }
    }
    for (index, portal) in map.portals.iter().enumerate() {
        add_line(format!("portals[{index}]"), &portal.bounds, &portal.kind(options.open_portals))?;
    }
    Ok(Loaded { scene, skipped, levels: Vec::new() })
}

/// As [`read`], where every portal is a door.
pub(crate) fn read_flat(map: &Map) -> Result<Loaded, String> {
    let mut loaded = read(map, &LoadOptions::new().open_portals(OpenPortals::Door))?;
    let windows = map.portals.iter().enumerate().filter(|(_, portal)| portal.is_open());
    loaded.skipped.extend(windows.map(|(index, _)| {
        format!("wall portals[{index}] is a window to Dungeondraft, and was read as an open door")
    }));
    Ok(loaded)
}

impl Portal {
    fn is_open(&self) -> bool {
        self.closed == Some(false)
    }

    fn kind(&self, open_portals: OpenPortals) -> Wall {
        let mut wall = Wall::default();
        if self.is_open() && open_portals == OpenPortals::Window {
            return wall.with_blocks([WallKind::Move, WallKind::Effect]);
        }
        (wall.door, wall.open) = (true, self.is_open());
        wall
    }
}
