//! How the questions of an encounter grow with the map, at the same density of walls.

use collide_benches::tabletop::{by_area, dungeon};
use collide_grid::{CoverRule, Options, Scene, Template, TemplateId, TokenId, WallKind};

use crate::growth;

const USUAL: Options = Options::new();
/// In pixels, which are the dungeon's units: 60 feet, with 5 feet in a cell of 100.
const RANGE: f64 = 1200.0;

pub fn run() {
    let mut scenes = [dungeon(8, 8), dungeon(32, 20)];
    growth("cover, ten times the walls", &scenes, foes, |scene, (attacker, target)| {
        scene.cover(attacker, target, CoverRule::Dnd5e, &[], USUAL).unwrap().level as usize
    });
    growth("can_see, ten times the walls", &scenes, foes, |scene, (viewer, target)| {
        usize::from(scene.can_see(viewer, target, WallKind::Sight, USUAL).unwrap())
    });
    let movers = |scene: &Scene| scene.tokens().step_by(4).map(|(id, _)| id).collect();
    growth("reachable, ten times the walls", &scenes, movers, |scene, token| {
        scene.reachable(token, RANGE, &[], USUAL).unwrap().len()
    });

    scenes.iter_mut().for_each(make_blasts);
    let blasts =
        |scene: &Scene| -> Vec<TemplateId> { scene.templates().map(|(id, _)| id).collect() };
    growth("a spreading blast, ten times the walls", &scenes, blasts, |scene, blast| {
        scene.get_tokens(blast, by_area().blocked_by_walls(true)).unwrap().len()
    });
}

/// Each token with one of the others in range.
fn foes(scene: &Scene) -> Vec<(TokenId, TokenId)> {
    let foe = |(place, (id, _)): (usize, _)| {
        let near = scene.within(id, RANGE, USUAL).unwrap();
        (id, near[place % near.len()])
    };
    scene.tokens().enumerate().map(foe).collect()
}

/// Makes each template a fireball of 20 feet that spreads from its origin.
fn make_blasts(scene: &mut Scene) {
    for id in Vec::from_iter(scene.templates().map(|(id, _)| id)) {
        let blast = Template::circle(scene.origin(id).unwrap(), 400.0).spread();
        scene.update_template(id, |template| *template = blast).unwrap();
    }
}
