//! The game: a hero, bullets, lifts, crushers and coins. The world does all the colliding.

use collide_world::{
    Body, DVec2, Error, EventKind, Id, MoveOptions, Moved, Rect, Response, WalkOptions, World,
};

use crate::stage::{HERO_SIZE, Machine, PROPS, Stage, WALLS, is_in_a_wall};

const RUN: f64 = 2.0;
const JUMP: f64 = 7.0;
const GRAVITY: f64 = 0.45;
const FASTEST_FALL: f64 = 9.0;
/// The highest stair that the hero walks up, and stays on the ground down.
const STEP: f64 = 5.0;
const BULLET_VELOCITY: DVec2 = DVec2::new(45.0, -11.0);
const BULLET_FRAMES: u32 = 90;
/// The layer of the hero and the bullets.
const CAST: u32 = 4;

/// The keys that are held in one frame.
#[derive(Clone, Copy, Default)]
pub struct Keys {
    /// -1 for left, 1 for right.
    pub run: f64,
    pub jump: bool,
    pub down: bool,
    pub fire: bool,
}

#[derive(Debug, Default)]
pub struct Score {
    pub moves: usize,
    pub floors: usize,
    pub slopes: usize,
    pub ceilings: usize,
    pub walls: usize,
    pub bounces: usize,
    pub coins: usize,
    pub frames_carried: usize,
    pub crushed: usize,
    pub fell_out: usize,
}

struct Bullet {
    id: Id,
    velocity: DVec2,
    last_frame: u32,
}

pub struct Game {
    pub world: World,
    pub score: Score,
    hero: Id,
    start: Rect,
    fall: f64,
    on_floor: bool,
    machines: Vec<Machine>,
    bullets: Vec<Bullet>,
    bottom: f64,
    frame: u32,
}

impl Game {
    pub fn new(stage: Stage) -> Result<Self, Error> {
        let Stage { mut world, machines, start, extent } = stage;
        let start = Rect::from_pos_size(start, HERO_SIZE);
        let hero = world.add(Body::new(start).actor().layer(CAST).mask(WALLS | PROPS), ())?;
        let (score, bullets, bottom) = (Score::default(), Vec::new(), extent.end().y);
        let (fall, on_floor, frame) = (0.0, false, 0);
        Ok(Self { world, score, hero, start, fall, on_floor, machines, bullets, bottom, frame })
    }

    /// Plays one frame, and returns the hero's move.
    pub fn step(&mut self, keys: Keys) -> Result<Moved, Error> {
        self.frame += 1;
        self.run_machines()?;
        let moved = self.run_hero(keys)?;
        self.run_bullets(keys)?;

        let events: Vec<_> = self.world.drain_events()?.collect();
        for event in events.iter().filter(|event| event.kind == EventKind::Enter) {
            match event.sensor.cell {
                Some(cell) => self.world.set_tile(event.sensor.id, cell.row, cell.column, 0)?,
                None if self.world.contains(event.sensor.id) => {
                    self.world.remove(event.sensor.id)?
                }
                None => continue,
            }
            self.score.coins += 1;
        }
        Ok(moved)
    }

    /// The hero or a bullet that overlaps a wall, which should never be.
    pub fn anyone_in_a_wall(&self) -> Result<Option<Rect>, Error> {
        for id in self.bullets.iter().map(|bullet| bullet.id).chain([self.hero]) {
            let rect = self.world.rect(id)?;
            if is_in_a_wall(&self.world, rect)? {
                return Ok(Some(rect));
            }
        }
        Ok(None)
    }

    fn run_machines(&mut self) -> Result<(), Error> {
        for Machine { id, home, swing, period } in &self.machines {
            let phase = f64::from(self.frame % period) / f64::from(*period);
            let moved =
                self.world.move_solid(*id, home + swing * (1.0 - (2.0 * phase - 1.0).abs()))?;
            self.score.moves += 1;
            self.score.frames_carried += moved.carried.len();
            if moved.crushed.contains(&self.hero) {
                self.score.crushed += 1;
                self.world.set_rect(self.hero, self.start)?;
            }
        }
        Ok(())
    }

    fn run_hero(&mut self, keys: Keys) -> Result<Moved, Error> {
        self.fall = if keys.jump && self.on_floor { -JUMP } else { self.fall + GRAVITY };
        self.fall = self.fall.min(FASTEST_FALL);
        let target = self.world.rect(self.hero)?.pos() + DVec2::new(keys.run * RUN, self.fall);
        let options =
            MoveOptions::default().walking(WalkOptions::new().step(STEP)).drop_through(keys.down);
        let moved = self.world.move_to_as(self.hero, target, options, Response::Slide)?;

        self.on_floor = moved.on_floor;
        if (moved.on_floor && self.fall > 0.0) || (moved.on_ceiling && self.fall < 0.0) {
            self.fall = 0.0;
        }
        if moved.position.y > self.bottom {
            self.score.fell_out += 1;
            self.world.set_rect(self.hero, self.start)?;
        }
        self.score.moves += 1;
        self.score.floors += usize::from(moved.on_floor);
        self.score.slopes += usize::from(moved.floor_normal.is_some_and(|normal| normal.x != 0.0));
        self.score.ceilings += usize::from(moved.on_ceiling);
        self.score.walls += usize::from(moved.on_wall);
        Ok(moved)
    }

    fn run_bullets(&mut self, keys: Keys) -> Result<(), Error> {
        if keys.fire {
            let muzzle = Rect::from_pos_size(self.world.rect(self.hero)?.center(), [2.0, 2.0]);
            let id = self.world.add(Body::new(muzzle).layer(CAST).mask(WALLS), ())?;
            let velocity = BULLET_VELOCITY * DVec2::new(keys.run, 1.0);
            self.bullets.push(Bullet { id, velocity, last_frame: self.frame + BULLET_FRAMES });
        }
        for spent in self.bullets.extract_if(.., |bullet| bullet.last_frame < self.frame) {
            self.world.remove(spent.id)?;
        }
        for Bullet { id, velocity, .. } in &mut self.bullets {
            let target = self.world.rect(*id)?.pos() + *velocity;
            let moved =
                self.world.move_to_as(*id, target, MoveOptions::default(), Response::Bounce)?;
            for hit in moved.collisions().iter().filter(|hit| hit.ends_leg) {
                if velocity.dot(hit.normal) < 0.0 {
                    *velocity = velocity.reflect(hit.normal);
                }
                self.score.bounces += 1;
            }
            self.score.moves += 1;
        }
        Ok(())
    }
}
