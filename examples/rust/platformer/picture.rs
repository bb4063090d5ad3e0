//! The picture that `--svg` writes.

use std::error::Error;

use collide_svg::WorldPicture;
use collide_world::{Body, DVec2, MoveOptions, Moved, Rect, Response};

use crate::stage::{Stage, TILE, WALLS};

const FRAMES: usize = 330;
const SHOT: DVec2 = DVec2::new(700.0, -880.0);

/// The level as it starts, with the hero's first moves, and a shot that is one long move.
pub fn draw(stage: &Stage, hero: &[Moved]) -> Result<String, Box<dyn Error>> {
    let mut world = stage.world.clone();
    world.add(Body::new(hero[0].start).actor().layer(0), ())?;
    let bullet = Rect::from_pos_size(hero[0].start.center(), [4.0, 4.0]);
    let target = bullet.pos() + SHOT;
    let shot = world.check_move_with(bullet, target, MoveOptions::default(), |other| {
        if other.layer == WALLS && !other.sensor { Response::Bounce } else { Response::Ignore }
    })?;

    let view = Rect::from_pos_size(stage.extent.pos() - TILE / 2.0, stage.extent.size() + TILE);
    Ok(WorldPicture::new(&world).moves(&hero[..FRAMES]).moves([&shot]).view(view).to_svg()?)
}
