//! The tabletop workloads: single overlaps, a crowded field and a dungeon.

use collide_areas::unit_vector;
use collide_grid::{
    CollisionMethod, ConeEnd, DVec2, Grid, Options, Rect, Scene, Template, TemplateId, Token,
    TokenId, TokenShape, Wall,
};
use fastrand::Rng;

const ROOM: f64 = 800.0;

/// The options of every workload.
pub fn by_area() -> Options {
    Options::new().collision_method(CollisionMethod::Area)
}

/// Pairs of a template and a token of which it covers 1 to 99%, with the six kinds mixed.
pub fn overlaps(count: usize) -> (Scene, Vec<(TemplateId, TokenId)>) {
    let (mut rng, mut scene, mut pairs) = (Rng::with_seed(1), empty_scene(), Vec::new());
    while pairs.len() < count {
        let origin = point(&mut rng, 20_000.0);
        let area = scene.add_template(template(&mut rng, origin)).unwrap();
        let id = scene.add_token(token(&mut rng, origin)).unwrap();
        while !(0.01..=0.99).contains(&scene.ratio(area, id, by_area()).unwrap()) {
            let corner = origin + point(&mut rng, 3000.0) - 1500.0;
            scene.update_token(id, |token| (token.rect.x, token.rect.y) = corner.into()).unwrap();
        }
        pairs.push((area, id));
    }
    (scene, pairs)
}

/// Tokens and a tenth as many templates, as dense as 10,000 tokens in a 20,000 px square.
pub fn field(tokens: usize) -> Scene {
    let (mut rng, mut scene) = (Rng::with_seed(2), empty_scene());
    let side = 200.0 * (tokens as f64).sqrt();
    for index in 0..tokens {
        let [corner, origin] = [(); 2].map(|()| point(&mut rng, side));
        scene.add_token(token(&mut rng, corner)).unwrap();
        if index % 10 == 0 {
            scene.add_template(template(&mut rng, origin)).unwrap();
        }
    }
    scene
}

/// Rooms that each have 8 walls, 8 tokens and 4 templates. 8 by 8 of them have 512 walls.
///
/// A room's left and top sides have a door in the middle, which is open half of the time. Its other
/// two walls are screens, at any angle.
pub fn dungeon(columns: u32, rows: u32) -> Scene {
    let (mut rng, mut scene) = (Rng::with_seed(3), empty_scene());
    for room in 0..columns * rows {
        let corner = DVec2::new(f64::from(room % columns), f64::from(room / columns)) * ROOM;
        for along in [DVec2::X, DVec2::Y] {
            for (from, to, is_door) in
                [(0.0, 300.0, false), (300.0, 500.0, true), (500.0, ROOM, false)]
            {
                let mut wall = Wall::new(corner + along * from, corner + along * to);
                wall.open = is_door && rng.bool();
                scene.add_wall(wall).unwrap();
            }
            let start = corner + point(&mut rng, ROOM);
            scene
                .add_wall(Wall::new(start, start + 150.0 * unit_vector(360.0 * rng.f64())))
                .unwrap();
        }
        for index in 0..8 {
            let [place, origin] = [(); 2].map(|()| corner + point(&mut rng, ROOM));
            scene.add_token(token(&mut rng, (place / 100.0).floor() * 100.0)).unwrap();
            if index % 2 == 0 {
                scene.add_template(template(&mut rng, origin)).unwrap();
            }
        }
    }
    scene
}

/// Asks for the tokens of every template, and counts them.
pub fn count_tokens_hit(scene: &Scene, options: Options) -> usize {
    scene.templates().map(|(id, _)| scene.get_tokens(id, options).unwrap().len()).sum()
}

fn empty_scene() -> Scene {
    Scene::new(Grid::square(100.0).unwrap())
}

fn point(rng: &mut Rng, side: f64) -> DVec2 {
    DVec2::new(rng.f64(), rng.f64()) * side
}

fn template(rng: &mut Rng, origin: DVec2) -> Template {
    let (length, direction) = (200.0 + 1000.0 * rng.f64(), 360.0 * rng.f64());
    match rng.u8(..3) {
        0 => Template::circle(origin, length / 2.0),
        1 => {
            Template::cone(origin, length, direction, Template::CONE_ANGLE_DEGREES, ConeEnd::Round)
        }
        _ => Template::ray(origin, length, direction, 100.0),
    }
}

fn token(rng: &mut Rng, corner: DVec2) -> Token {
    let size = match rng.u8(..100) {
        ..80 => 100.0,
        80..95 => 200.0,
        _ => 300.0,
    };
    let shape = if rng.bool() { TokenShape::Rectangle } else { TokenShape::Circle };
    Token::new(Rect::from_pos_size(corner, [size; 2])).with_shape(shape)
}
