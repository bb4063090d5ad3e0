//! The map that is used when no file is given.

use collide_grid::{DVec2, Error, Grid, Rect, Scene, Template, Token, TokenShape, Wall, WallKind};

/// Where the wizard aims: a point on the wall of the kitchen.
pub const TARGET: DVec2 = DVec2::new(800.0, 400.0);

/// A hall with a pillar, a curtain and some rubble, and a kitchen with a window and an open door.
pub fn guard_hall() -> Result<Scene, Error> {
    let mut scene = Scene::new(Grid::square(100.0)?);
    scene.set_pixels_per_unit(20.0)?;
    for (name, x, y, size) in [
        ("wizard", 0.0, 400.0, 100.0),
        ("goblin", 600.0, 400.0, 100.0),
        ("ogre", 400.0, 0.0, 200.0),
        ("archer", 400.0, 600.0, 100.0),
        ("guard", 800.0, 600.0, 100.0),
        ("cook", 800.0, 100.0, 100.0),
    ] {
        scene.add_token(Token::new(Rect::new(x, y, size, size)).with_name(name))?;
    }
    let ooze = Token::new(Rect::new(600.0, 700.0, 200.0, 200.0)).with_shape(TokenShape::Circle);
    scene.add_token(ooze.with_name("ooze"))?;
    let rubble = Template::rect(Rect::new(100.0, 200.0, 200.0, 200.0));
    scene.add_template(rubble.with_cost(2.0).with_name("rubble"))?;

    let hall = [[0.0, 0.0], [1100.0, 0.0], [1100.0, 900.0], [0.0, 900.0], [0.0, 0.0]];
    let pillar = [[200.0, 600.0], [300.0, 600.0], [300.0, 700.0], [200.0, 700.0], [200.0, 600.0]];
    for ends in hall.windows(2).chain(pillar.windows(2)) {
        scene.add_wall(Wall::new(ends[0], ends[1]))?;
    }
    let mut door = Wall::door([800.0, 500.0], [800.0, 600.0]);
    door.open = true;
    for wall in [
        Wall::new([800.0, 0.0], [800.0, 100.0]),
        Wall::new([800.0, 100.0], [800.0, 300.0]).with_blocks([WallKind::Move, WallKind::Effect]),
        Wall::new([800.0, 300.0], [800.0, 500.0]),
        door,
        Wall::new([800.0, 600.0], [800.0, 900.0]),
        Wall::new([400.0, 0.0], [400.0, 200.0]).with_blocks(WallKind::Sight),
    ] {
        scene.add_wall(wall)?;
    }
    Ok(scene)
}
