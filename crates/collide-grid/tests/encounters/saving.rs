//! Scenes as bytes.

use collide_grid::{
    Caster, ConeEnd, Footprint, Grid, HexLayout, LoadError, Rect, Scene, Template, TokenShape,
    WallKind, WallSide,
};

use crate::support::*;

/// The first format, as [`furnished`] was saved in it. It is never written again.
const VERSION_1: &[u8] = include_bytes!("scene_version_1.bin");

/// A scene in which no field has its default throughout, and whose ids have gaps.
fn furnished() -> Table {
    let mut table = Table::new(Grid::hex(100.0, HexLayout::EvenQ).unwrap());
    let settings = BY_AREA.wall_kind(WallKind::Sight).include_hidden(false).tolerance(0.25);
    let settings = settings.consider_template_ratio(true).token_collision_shape(TokenShape::Circle);
    table.0.update_settings(settings).unwrap();

    let gone = [(); 3].map(|()| table.put(at(9, 9)));
    let mut ghoul = large(0, 2, 2).with_footprint(Footprint::Trapezoid).with_elevation(5.0);
    (ghoul.flipped, ghoul.hidden, ghoul.id, ghoul.user_data) = (true, true, "g".into(), u64::MAX);
    let priest = table.put(at(0, 0).with_name("prêtre").with_shape(TokenShape::Rectangle));
    let ghoul = table.put(ghoul);
    gone.into_iter().for_each(|token| drop(table.0.remove_token(token)));
    let rat = table.put(at(1, 1));
    table.0.set_targets("gm", &[rat, ghoul]).unwrap();

    let mut door =
        hedge(upright(120.0, -300.0, 300.0)).with_side(WallSide::Right).with_elevation(0.0, 10.0);
    (door.door, door.open, door.hidden, door.user_data) = (true, true, true, 7);
    (door.name, door.id) = ("gate".into(), "d".into());
    table.build([door, upright(250.0, -300.0, 100.0).with_blocks(WallKind::Sight)]);

    let aura = Template::emanation(priest, 300.0).on_grid();
    let halo = aura.difference(&Template::emanation(priest, 0.0)).unwrap().with_origin([5.0, 6.0]);
    let hole = [[10.0, 10.0], [90.0, 10.0], [10.0, 90.0]];
    let pond =
        Template::polygon_with_holes([[0.0, 0.0], [400.0, 0.0], [0.0, 400.0]], [hole]).unwrap();
    let cut = pond.intersection(&Template::ring([0.0; 2], 50.0, 350.0)).unwrap();
    let mut blast =
        Template::circle([0.0; 2], 400.0).sphere().spread().with_caster(ghoul).with_height(5.0);
    (blast.hidden, blast.id, blast.user_data) = (true, "b".into(), 9);
    for template in [
        halo.union(&cut).unwrap().with_name("halo"),
        blast,
        Template::cone([1.0, 2.0], 300.0, 10.0, 60.0, ConeEnd::Flat).with_caster([3.0, 4.0]),
        Template::rect(Rect::new(0.0, 1.0, 200.0, 300.0)).with_cost(2.0).with_elevation(-1.0, 1.0),
        Template::ray([0.0, 1.0], 500.0, 30.0, 90.0).with_origin([7.0, 8.0]),
    ] {
        table.cast(template);
    }
    table
}

/// All that can be read from a scene, but for its ids.
fn contents(scene: &Scene) -> Vec<String> {
    let place = |id| scene.tokens().position(|(token, _)| token == id);
    let targets: Vec<_> = scene.targets("gm").iter().map(|&id| place(id)).collect();
    let mut lines =
        vec![format!("{:?}", (scene.grid(), scene.pixels_per_unit(), scene.settings(), targets))];
    lines.extend(scene.tokens().map(|(_, token)| format!("{token:?}")));
    lines.extend(scene.walls().map(|(_, wall)| format!("{wall:?}")));
    lines.extend(scene.templates().map(|(id, template)| {
        let mut fields = template.clone();
        let caster = fields.caster.take().map(|caster| match caster {
            Caster::Token(id) => format!("{:?}", place(id)),
            point => format!("{point:?}"),
        });
        fields.shape = Template::circle([0.0; 2], 0.0).shape;
        format!("{:?}", (fields, caster, scene.origin(id), scene.outline(id, PLAIN)))
    }));
    lines
}

#[test]
fn a_loaded_scene_is_the_same_and_goes_on_the_same() {
    let mut table = furnished();
    let mut loaded = Table(Scene::from_bytes(&table.to_bytes()).unwrap());
    assert_eq!(contents(&loaded), contents(&table));
    assert_eq!(loaded.hits(PLAIN), table.hits(PLAIN));

    let tokens: Vec<_> = table.tokens().map(|(id, _)| id).collect();
    let [added, added_to_loaded] = [&mut table, &mut loaded].map(|table| {
        table.0.update_token(tokens[0], |priest| priest.rect.x = -500.0).unwrap();
        table.0.remove_token(tokens[1]).unwrap();
        [(); 4].map(|()| table.put(at(3, 3)))
    });
    assert_eq!((added, table.to_bytes()), (added_to_loaded, loaded.to_bytes()));
    assert_eq!(contents(&loaded), contents(&table));
}

#[test]
fn the_first_format_still_opens() {
    assert_eq!(contents(&Scene::from_bytes(VERSION_1).unwrap()), contents(&furnished()));
}

#[test]
fn a_deep_combination_is_saved_without_recursion() {
    let dot = |x| Template::circle([f64::from(x), 0.0], 1.0);
    let mut table = Table::with([]);
    table.cast((1..20_000).fold(dot(0), |chain, x| chain.union(&dot(x)).unwrap()));
    let bytes = table.to_bytes();
    assert_eq!(Scene::from_bytes(&bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn changed_contents_under_a_right_checksum_are_refused_or_make_a_sound_scene() {
    assert_eq!(
        Scene::from_bytes(&VERSION_1[..VERSION_1.len() - 1]).unwrap_err(),
        LoadError::Damaged
    );
    let (contents, mut invalid) = (&VERSION_1[..VERSION_1.len() - 4], 0);
    for (place, change) in (0..contents.len()).flat_map(|place| [(place, 0x01), (place, 0x80)]) {
        let mut bytes = contents.to_vec();
        bytes[place] ^= change;
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        match Scene::from_bytes(&bytes) {
            Ok(mut scene) => {
                let tokens: Vec<_> = scene.tokens().map(|(id, _)| id).collect();
                assert!(tokens.into_iter().all(|token| scene.remove_token(token).is_ok()));
                assert_eq!(scene.users().len(), 0);
            }
            Err(error) => invalid += usize::from(matches!(error, LoadError::Invalid(_))),
        }
    }
    assert!(invalid > 500);
}

#[test]
fn loading_counts_no_cells() {
    // Counting these would visit 150 thousand million cells, and the test would never end.
    let mut table = Table::with([]);
    for _ in 0..10_000 {
        table.cast(Template::circle([0.0; 2], 195_000.0).on_grid());
    }
    assert_eq!(Scene::from_bytes(&table.to_bytes()).unwrap().templates().len(), 10_000);
}
