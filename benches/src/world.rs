//! The walk and bullets workloads: movers on a tile map, recorded once and replayed by everyone.

use collide_world::{DVec2, Error, Id, MoveOptions, Moved, Rect, Response, TileLayer, World};
use fastrand::Rng;

/// The side of a tile.
pub const TILE: f64 = 16.0;
/// The frames that are recorded, after as many of warm-up.
pub const FRAMES: usize = 60;

/// A square map with a border, floors with gaps, and platforms and walls up to 20% solid.
#[derive(Clone)]
pub struct Map {
    /// The tiles along one side.
    pub side: usize,
    /// Row by row, 1 for solid.
    pub cells: Vec<u8>,
}

impl Map {
    pub(crate) fn new(side: usize, rng: &mut Rng) -> Self {
        let mut cells = vec![0; side * side];
        for floor in cells.chunks_mut(side).step_by(12).skip(1) {
            floor.fill(1);
            for _ in 0..side / 32 {
                floor[rng.usize(1..side - 7)..][..rng.usize(2..=6)].fill(0);
            }
        }
        for along in 0..side {
            for place in [along, along * side, along * side + side - 1, side * (side - 1) + along] {
                cells[place] = 1;
            }
        }
        let mut solid = cells.iter().filter(|&&cell| cell == 1).count();
        while solid < side * side / 5 {
            let is_platform = rng.f64() < 0.7;
            let (length, step) = if is_platform { (3..=12, 1) } else { (2..=8, side) };
            let first = rng.usize(1..side - 8) * side + rng.usize(1..side - 12);
            for cell in cells[first..].iter_mut().step_by(step).take(rng.usize(length)) {
                solid += usize::from(std::mem::replace(cell, 1) == 0);
            }
        }
        Self { side, cells }
    }

    /// The tiles that hold `value`, in row order.
    pub fn tiles(&self, value: u8) -> impl Iterator<Item = Rect> {
        let places = (0..self.cells.len()).filter(move |&place| self.cells[place] == value);
        let at = |index: usize| index as f64 * TILE;
        places.map(move |place| Rect::new(at(place % self.side), at(place / self.side), TILE, TILE))
    }

    /// The solid tiles, with each run along a row as one rectangle.
    pub fn merged_rows(&self) -> Vec<Rect> {
        let mut rows: Vec<Rect> = Vec::new();
        for tile in self.tiles(1) {
            match rows.last_mut() {
                Some(row) if row.y == tile.y && row.end().x == tile.x => row.w += TILE,
                _ => rows.push(tile),
            }
        }
        rows
    }

    /// Whether there is a tile at a point of the map.
    pub fn is_solid_at(&self, point: DVec2) -> bool {
        self.cells[(point.y / TILE) as usize * self.side + (point.x / TILE) as usize] != 0
    }

    /// A world with only this map in it.
    pub fn world(&self, tiles: Tiles) -> World {
        let (mut world, Self { side, cells }) = (World::new(), self);
        if tiles == Tiles::Layer {
            world.add_tiles(TileLayer::new(*side, *side, cells.clone(), [TILE; 2]), ()).unwrap();
        } else {
            self.tiles(1).for_each(|tile| _ = world.add(tile, ()).unwrap());
        }
        world
    }

    /// The starts and ends of rays that leave free cells in any direction.
    pub fn rays(&self, count: usize, length: f64) -> Vec<[DVec2; 2]> {
        let (rng, extent) = (&mut Rng::with_seed(3), self.side as f64 * TILE);
        let rays = std::iter::repeat_with(|| {
            let start = extent * DVec2::new(rng.f64(), rng.f64());
            let (sin, cos) = libm::sincos(std::f64::consts::TAU * rng.f64());
            [start, start + length * DVec2::new(cos, sin)]
        });
        rays.filter(|&[start, _]| !self.is_solid_at(start)).take(count).collect()
    }
}

/// How a map is given to a world.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tiles {
    /// One body for each solid tile.
    Bodies,
    /// One tile layer.
    Layer,
}

/// What the movers do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Workload {
    /// 12 × 14 px walkers that fall, jump and turn at walls.
    Walk,
    /// 4 × 4 px bullets at 200 px a frame, which take a new direction after a hit.
    Bullets,
}

/// One recorded move.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Step {
    /// Where the mover headed.
    pub target: DVec2,
    /// Where it ended.
    pub end: DVec2,
}

/// A map, its movers, and their moves.
#[derive(Clone)]
pub struct Trace {
    /// The map.
    pub map: Map,
    /// The response for every obstacle.
    pub response: Response,
    /// The movers when the recording began, in the order in which they move.
    pub movers: Vec<Rect>,
    /// Each mover's place in the order of adding. That is shuffled, as it is in a game whose bodies
    /// have come and gone.
    pub ranks: Vec<u32>,
    /// Frame by frame, one for each mover.
    pub steps: Vec<Step>,
}

impl Trace {
    /// Records the usual case: 10,000 movers on 512 × 512 tiles.
    pub fn new(workload: Workload) -> Self {
        Self::record(workload, 512, 10_000)
    }

    /// Records `count` movers that start in distinct free tiles of a map.
    pub fn record(workload: Workload, side: usize, count: usize) -> Self {
        let rng = &mut Rng::with_seed(1);
        let map = Map::new(side, rng);
        let (size, response) = match workload {
            Workload::Walk => (DVec2::new(12.0, 14.0), Response::Slide),
            Workload::Bullets => (DVec2::splat(4.0), Response::Block),
        };
        let mut free: Vec<Rect> = map.tiles(0).collect();
        rng.shuffle(&mut free);
        let movers = free[..count].iter().map(|tile| Rect::from_pos_size(tile.pos() + 1.0, size));
        let mut ranks: Vec<u32> = (0..count as u32).collect();
        Rng::with_seed(2).shuffle(&mut ranks);
        let mut trace = Self { map, response, movers: movers.collect(), ranks, steps: Vec::new() };

        let (mut world, ids) = trace.world(Tiles::Layer);
        let mut velocities: Vec<DVec2> = ids.iter().map(|_| workload.launch(rng)).collect();
        for frame in 0..2 * FRAMES {
            if frame == FRAMES {
                trace.movers = ids.iter().map(|&id| world.rect(id).unwrap()).collect();
                trace.steps.clear();
            }
            for (&id, velocity) in ids.iter().zip(&mut velocities) {
                let target = world.rect(id).unwrap().pos() + *velocity;
                let moved = world.move_to_as(id, target, MoveOptions::default(), response).unwrap();
                let normals = moved.collisions().iter().map(|hit| hit.normal);
                *velocity = workload.steer(*velocity, normals.sum(), rng);
                trace.steps.push(Step { target, end: moved.position });
            }
        }
        trace
    }

    /// A world as it was when the recording began, and its movers.
    pub fn world(&self, tiles: Tiles) -> (World, Vec<Id>) {
        let mut world = self.map.world(tiles);
        let ids = self.add_movers(|mover| world.add(mover, ()).unwrap());
        (world, ids)
    }

    /// Adds the movers by their ranks, and returns their ids in the order in which they move.
    pub fn add_movers<I: Copy>(&self, add: impl FnMut(Rect) -> I) -> Vec<I> {
        let mut by_rank = self.movers.clone();
        for (&rank, &mover) in self.ranks.iter().zip(&self.movers) {
            by_rank[rank as usize] = mover;
        }
        let ids: Vec<I> = by_rank.into_iter().map(add).collect();
        self.ranks.iter().map(|&rank| ids[rank as usize]).collect()
    }

    /// Makes every move, and returns how many ended where they did in the recording.
    pub fn replay(&self, world: &mut World, ids: &[Id]) -> usize {
        count_matches(ids, &self.steps, |id, target| {
            world.move_to_as(id, target, MoveOptions::default(), self.response)
        })
    }
}

/// Gives the steps to the movers in turn, and counts those that end as recorded.
pub(crate) fn count_matches(
    ids: &[Id],
    steps: &[Step],
    mut make_move: impl FnMut(Id, DVec2) -> Result<Moved, Error>,
) -> usize {
    let mut matches = 0;
    for (&id, step) in ids.iter().cycle().zip(steps) {
        let moved = make_move(id, step.target);
        matches += usize::from(std::hint::black_box(&moved).as_ref().unwrap().position == step.end);
    }
    matches
}

impl Workload {
    pub(crate) fn launch(self, rng: &mut Rng) -> DVec2 {
        let (speed, (sin, cos)) =
            (1.0 + 7.0 * rng.f64(), libm::sincos(std::f64::consts::TAU * rng.f64()));
        match self {
            Self::Walk => DVec2::new(speed.copysign(cos), 0.5),
            Self::Bullets => 200.0 * DVec2::new(cos, sin),
        }
    }

    /// The next frame's velocity, given the sum of the normals that this frame met.
    pub(crate) fn steer(self, velocity: DVec2, normals: DVec2, rng: &mut Rng) -> DVec2 {
        if self == Self::Bullets {
            return if normals == DVec2::ZERO { velocity } else { self.launch(rng) };
        }
        let run = if normals.x == 0.0 { velocity.x } else { -velocity.x };
        let fall = if normals.y == 0.0 { velocity.y } else { 0.0 };
        let jumps = normals.y < 0.0 && rng.u8(..16) == 0;
        DVec2::new(run, if jumps { -8.0 } else { (fall + 0.5).min(8.0) })
    }
}
