//! The walk's map with slope tiles and polylines, and walkers that use `walk`.

use collide_world::{
    Body, BodyOptions, DVec2, Id, Rect, Shape, TileKind, TileLayer, WalkOptions, World,
};
use fastrand::Rng;

use crate::world::{Map, Step, TILE, Workload, count_matches};

/// The size of a walker.
pub const WALKER: DVec2 = DVec2::new(12.0, 14.0);
/// The steepest floor, in degrees.
pub const MAX_SLOPE: f64 = 46.0;
const WALKERS: usize = 10_000;
/// The frames that are recorded, after twice as many of warm-up.
const FRAMES: usize = 30;
/// A hill is this many tiles wide.
const HILL: usize = 6;

/// The values of the tiles that rise and fall towards +x, and their corners in units of a tile.
const SLOPES: [(u8, [[f64; 2]; 3]); 2] =
    [(2, [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]), (3, [[0.0, 0.0], [1.0, 1.0], [0.0, 1.0]])];

/// A map with hills, its walkers, and their moves. The walkers do not meet each other.
pub struct Hills {
    /// The tiles, slopes included.
    pub map: Map,
    /// The hills that are not made of tiles.
    pub polylines: Vec<Vec<DVec2>>,
    /// The walkers when the recording began, in random order.
    pub positions: Vec<DVec2>,
    /// Frame by frame, one for each walker.
    pub steps: Vec<Step>,
}

impl Hills {
    /// Records walkers that fall, jump and turn at walls, as those of [`Workload::Walk`] do.
    pub fn record() -> Self {
        let rng = &mut Rng::with_seed(1);
        let mut map = Map::new(512, rng);
        let polylines = raise_hills(&mut map, rng);
        let is_clear = |tile: &Rect| !map.is_solid_at(tile.center() + DVec2::Y * TILE);
        let mut positions: Vec<_> = map.tiles(0).filter(is_clear).map(|t| t.pos() + 1.0).collect();
        rng.shuffle(&mut positions);
        positions.truncate(WALKERS);
        let mut trace = Self { map, polylines, positions, steps: Vec::new() };

        let (mut world, ids) = trace.world();
        let mut velocities: Vec<DVec2> = ids.iter().map(|_| Workload::Walk.launch(rng)).collect();
        for frame in 0..3 * FRAMES {
            if frame == 2 * FRAMES {
                trace.positions = world.positions(ids.iter().copied()).unwrap();
                trace.steps.clear();
            }
            for (&id, velocity) in ids.iter().zip(&mut velocities) {
                let target = world.position(id).unwrap() + *velocity;
                let moved = world.walk(id, target, options()).unwrap();
                let wall = moved.wall_normal.filter(|normal| normal.x * velocity.x < 0.0);
                let fall = f64::from(moved.on_ceiling) - f64::from(moved.on_floor);
                let met = DVec2::new(wall.map_or(0.0, |normal| normal.x), fall);
                *velocity = Workload::Walk.steer(*velocity, met, rng);
                trace.steps.push(Step { target, end: moved.position });
            }
        }
        trace
    }

    /// The corners of each slope tile.
    pub fn slopes(&self) -> impl Iterator<Item = [DVec2; 3]> {
        SLOPES.into_iter().flat_map(|(value, corners)| {
            let place = move |tile: Rect| corners.map(|at| tile.pos() + TILE * DVec2::from(at));
            self.map.tiles(value).map(place)
        })
    }

    /// A world as it was when the recording began, and its walkers.
    pub fn world(&self) -> (World, Vec<Id>) {
        let (mut world, Map { side, cells }) = (World::new(), &self.map);
        let layer = TileLayer::new(*side, *side, cells.clone(), [TILE; 2])
            .kinds([1, 2, 3].map(|value| (value, TileKind::SOLID)))
            .shapes(SLOPES);
        world.add_tiles(layer, ()).unwrap();
        for points in &self.polylines {
            let line = Shape::polyline(points.iter().copied()).unwrap();
            world.add_shape(line.at(DVec2::ZERO), BodyOptions::new(), ()).unwrap();
        }
        let walker = |&position| Body::new(Rect::from_pos_size(position, WALKER)).layer(2).mask(1);
        let ids = self.positions.iter().map(|at| world.add(walker(at), ()).unwrap()).collect();
        (world, ids)
    }

    /// Makes every walk, and returns how many ended where they did in the recording.
    pub fn replay(&self, world: &mut World, ids: &[Id]) -> usize {
        count_matches(ids, &self.steps, |id, target| world.walk(id, target, options()))
    }
}

fn options() -> WalkOptions {
    WalkOptions::new().max_slope(MAX_SLOPE)
}

/// Puts a hill on every stretch of floor that has room for one: of tiles, or else as a polyline.
fn raise_hills(map: &mut Map, rng: &mut Rng) -> Vec<Vec<DVec2>> {
    let (side, mut polylines) = (map.side, Vec::new());
    for row in 2..side - 1 {
        for column in (1..side - HILL).step_by(HILL + 2) {
            let all_are = |row, value| map.cells[row * side + column..][..HILL] == [value; HILL];
            if !(all_are(row + 1, 1) && all_are(row, 0) && all_are(row - 1, 0)) {
                continue;
            }
            if rng.bool() {
                map.cells[row * side + column..][..HILL].copy_from_slice(&[2, 1, 1, 1, 1, 3]);
            } else {
                polylines.push(arch(TILE * DVec2::new(column as f64, (row + 1) as f64)));
            }
        }
    }
    polylines
}

/// One wave of a cosine in twelve edges, almost a tile high.
fn arch(foot: DVec2) -> Vec<DVec2> {
    let point = |along: f64| {
        let height = 0.45 * (1.0 - libm::cos(along * std::f64::consts::TAU));
        foot + TILE * DVec2::new(along * HILL as f64, -height)
    };
    (0..=12).map(|edge| point(f64::from(edge) / 12.0)).collect()
}
