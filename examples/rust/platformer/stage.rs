//! A level that is ready to be played, whichever kind of file it came from.

use collide_world::{DVec2, Error, Id, QueryOptions, Rect, World, WorldOptions};

pub const TILE: f64 = 16.0;
pub const HERO_SIZE: DVec2 = DVec2::new(12.0, 14.0);

/// The layer that bullets meet.
pub const WALLS: u32 = 1;
/// The layer that only the hero meets.
pub const PROPS: u32 = 2;

#[derive(Clone)]
pub struct Stage {
    pub world: World,
    pub machines: Vec<Machine>,
    /// Where the hero starts.
    pub start: DVec2,
    /// The box around the level. A hero who falls below it starts again.
    pub extent: Rect,
}

/// A solid that swings between two places.
#[derive(Clone)]
pub struct Machine {
    pub id: Id,
    pub home: DVec2,
    pub swing: DVec2,
    pub period: u32,
}

pub fn empty_world() -> Result<World, Error> {
    World::with_options(WorldOptions::default().events(true))
}

pub fn is_in_a_wall(world: &World, rect: Rect) -> Result<bool, Error> {
    for &item in &world.query_rect(rect, QueryOptions::default().mask(WALLS))? {
        let options = world.options_of(item)?;
        if !options.one_way && !options.sensor {
            return Ok(true);
        }
    }
    Ok(false)
}
