//! Sight, cover, distance, movement and spreading, among walls of every kind on every kind of grid.

use collide_grid::{
    Cell, CollisionMethod, CoverRule, DVec2, Diagonals, Error, Footprint, Grid, HexLayout, Options,
    Scene, Template, Token, TokenId, TokenShape, Wall, WallKind, WallKinds, WallSide,
};

use crate::{Dice, Hash};

const FIELD: f64 = 600.0;
const WALLED: Options = Options::new().blocked_by_walls(true);

pub fn run(dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    for grid in [
        Grid::gridless(),
        Grid::square_with_diagonals(50.0, Diagonals::Exact)?,
        Grid::square_with_diagonals(50.0, Diagonals::Alternating)?,
        Grid::hex(47.3, HexLayout::OddR)?,
        Grid::hex(47.3, HexLayout::EvenQ)?,
    ] {
        let scene = populate(Scene::new(grid), dice)?;
        let scene = Scene::from_bytes(&scene.to_bytes()).expect("what was saved loads");
        for hit in scene.hits(WALLED.collision_method(CollisionMethod::Area))? {
            hash.counts([hit.template_index, hit.token_index]);
            hash.numbers([hit.ratio]);
        }
        for (id, _) in scene.templates() {
            hash.points(scene.outline(id, WALLED)?.concat());
            hash.numbers(scene.cells(id, None, WALLED)?.into_iter().flat_map(numbers));
        }
        for (id, _) in scene.tokens() {
            scene.tokens().try_for_each(|(other, _)| face(&scene, id, other, hash))?;
            travel(&scene, id, dice, hash)?;
        }
    }
    Ok(())
}

fn populate(mut scene: Scene, dice: &mut Dice) -> Result<Scene, Error> {
    scene.set_pixels_per_unit(9.7)?;
    let mut end = DVec2::ZERO;
    for _ in 0..30 {
        let start = if dice.one_in(2) { end } else { dice.point(0.0, FIELD) };
        end = start + dice.point(-120.0, 120.0);
        let mut wall = Wall::new(start, end);
        wall.blocks = WallKinds::ALL.iter().filter(|_| !dice.one_in(5)).collect();
        wall.limited = WallKinds::ALL.iter().skip(1).filter(|_| dice.one_in(3)).collect();
        wall.side = dice.pick(&[WallSide::Both, WallSide::Both, WallSide::Left, WallSide::Right]);
        wall.elevation = dice.pick(&[None, None, Some((0.0, 7.0)), Some((7.0, 20.0))]);
        scene.add_wall(wall)?;
    }
    let joints: Vec<_> = scene.walls().map(|(_, wall)| wall.start).collect();
    for kind in 0..10 {
        let token = Token::new(dice.rect(FIELD, 130.0))
            .with_shape(dice.pick(&[TokenShape::Rectangle, TokenShape::Circle]))
            .with_footprint(dice.pick(&[Footprint::Centers, Footprint::Snap, Footprint::Rectangle]))
            .with_elevation(dice.pick(&[0.0, 0.0, 5.0, 12.5]));
        let token = scene.add_token(token)?;
        let (at, length) = (dice.pick(&joints), dice.number(80.0, 220.0));
        let template = match kind % 5 {
            0 => Template::circle(at, length).sphere(),
            1 => Template::circle(at, length).spread(),
            2 => Template::circle(at, length).spread().on_grid(),
            3 => Template::ray(at, 2.0 * length, dice.number(0.0, 360.0), 40.0).on_grid(),
            _ => Template::emanation(token, length).sphere().on_grid(),
        };
        scene.add_template(template.with_caster(token).with_cost(dice.pick(&[1.0, 1.5, 2.0])))?;
    }
    Ok(scene)
}

fn face(scene: &Scene, id: TokenId, other: TokenId, hash: &mut Hash) -> Result<(), Error> {
    hash.numbers([scene.distance(id, other, WALLED)?]);
    hash.flags([scene.can_see(id, other, WallKind::Sight, WALLED)?]);
    for rule in [CoverRule::Dnd5e, CoverRule::Pf2e] {
        let cover = scene.cover(id, other, rule, &[], WALLED)?;
        hash.counts([cover.level as usize]);
        hash.points(cover.lines.iter().flat_map(|line| [line.start, line.end]));
        hash.flags(cover.lines.iter().map(|line| line.blocker.is_some()));
    }
    Ok(())
}

fn travel(scene: &Scene, id: TokenId, dice: &mut Dice, hash: &mut Hash) -> Result<(), Error> {
    let waypoints = [(); 3].map(|()| dice.point(0.0, FIELD));
    let hit = scene.raycast(waypoints[0], waypoints[1], WallKind::Effect, Some((0.0, 15.0)))?;
    hash.points(hit.map(|hit| hit.point));
    let moved = scene.check_move(id, &waypoints, WALLED)?;
    hash.points([moved.end]);
    let place = |met| scene.templates().position(|(template, _)| template == met);
    hash.counts([moved.entered, moved.exited].concat().into_iter().filter_map(place));
    if scene.grid().size().is_some() {
        let reach = scene.reachable(id, 25.0, &scene.within(id, 15.0, WALLED)?, WALLED)?;
        for (cell, cost) in reach.iter() {
            hash.numbers(numbers(cell).into_iter().chain([cost]));
            hash.points(reach.path_to(cell).into_iter().flatten());
        }
    }
    Ok(())
}

fn numbers(cell: Cell) -> [f64; 2] {
    [cell.row as f64, cell.column as f64]
}
