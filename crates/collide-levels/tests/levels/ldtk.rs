//! LDtk's levels, worlds, layers and entities.

use collide_levels::{AddOptions, Error, LayerKind, Level, Value, load_level, load_levels};
use collide_world::{DVec2, Rect};
use serde_json::{Value as Json, json};

use crate::support::*;

/// The sample after a change.
fn keep(change: impl FnOnce(&mut Json)) -> [(&'static str, String); 1] {
    let mut project = serde_json::from_str(KEEP).unwrap();
    change(&mut project);
    [("keep.ldtk", project.to_string())]
}

fn gate(change: impl FnOnce(&mut Json)) -> Result<Level, Error> {
    load_level("keep.ldtk", reading(&keep(change)).name("Gate"))
}

#[test]
fn an_entity_is_placed_by_its_pivot_and_has_its_fields_and_tags() {
    let level = gate(|_| ()).unwrap();
    let kinds: Vec<_> = level.layers.iter().map(|layer| layer.kind).collect();
    assert_eq!(kinds, [LayerKind::Objects, LayerKind::Tiles, LayerKind::IntGrid]);
    let chest = &level.objects[0];
    assert_eq!(
        (chest.pos, chest.bounds),
        (DVec2::new(35.0, 20.0), Rect::new(31.0, 14.0, 8.0, 6.0))
    );
    assert_eq!(
        (chest.id.as_str(), &*chest.name, &*chest.class),
        (Some("chest-iid"), "Chest", "Chest")
    );
    assert_eq!(chest.properties["items"], Value::List(vec![Value::Int(3), Value::Int(4)]));
    assert_eq!(
        (&chest.properties["owner"], level.properties["music"].as_str()),
        (&Value::Null, Some("gate.ogg"))
    );
    assert_box(
        &add(&level, solid("things/chest/loot/locked/weight=2.5")).0,
        [31.0, 14.0, 39.0, 20.0],
    );
}

#[test]
fn intgrid_values_go_by_name_or_number_and_their_auto_tiles_are_art() {
    let level = gate(|_| ()).unwrap();
    assert_box(&add(&level, AddOptions::new()).0, [0.0, 20.0, 40.0, 30.0]);
    assert_box(&add(&level, solid("#3")).0, [30.0, 0.0, 40.0, 10.0]);
    let (world, added) =
        add(&level, solid("Ground").shape("#400", [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]));
    assert_ground(&world, &[[5.0, 20.0], [13.0, 17.0]]);
    assert_eq!(added.counts["Ground"], 6);
}

#[test]
fn tiles_flip_stack_and_lie_off_the_grid() {
    let level = gate(|project| {
        let layer = &mut project["levels"][0]["layerInstances"][1];
        layer["__type"] = json!("AutoLayer");
        layer["autoLayerTiles"] = json!([
            {"px": [0, 10], "f": 0, "t": 4}, {"px": [0, 10], "f": 1, "t": 4},
            {"px": [-13, 2], "f": 2, "t": 4}, {"px": [20, 0], "f": 0, "t": 5},
        ]);
    });
    let (world, added) =
        add(&level.unwrap(), solid("Spikes").shape("Spikes", [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]]));
    assert_ground(&world, &[[2.0, 12.0], [7.0, 13.0], [-12.0, 2.0]]);
    assert!(!is_filled(&world, [-12.0, 4.0]) && !is_filled(&world, [25.0, 5.0]));
    assert_eq!((added.tiles.len(), added.bodies.len()), (1, 2));
}

#[test]
fn a_large_tile_is_placed_by_its_layers_pivot() {
    let level = gate(|project| {
        project["defs"]["tilesets"][0]["tileGridSize"] = json!(30);
        project["defs"]["layers"][1] = json!({"uid": 2, "tilePivotX": 0.5, "tilePivotY": 1});
    });
    assert_box(&add(&level.unwrap(), solid("Props")).0, [-10.0, -10.0, 20.0, 20.0]);
}

#[test]
fn neighbours_meet_at_their_world_positions_whichever_way_is_up() {
    let files = keep(|_| ());
    let positions = |options| {
        let levels = load_levels("keep.ldtk", options).unwrap();
        levels.iter().map(|level| level.world_position.map(<[f64; 2]>::from)).collect::<Vec<_>>()
    };
    assert_eq!(positions(reading(&files)), [Some([0.0, 20.0]), Some([40.0, 20.0])]);
    assert_eq!(
        positions(reading(&files).y_up(true).scale(2.0)),
        [Some([0.0, -100.0]), Some([80.0, -100.0])]
    );
    let in_a_row = keep(|project| project["worldLayout"] = json!("LinearHorizontal"));
    assert_eq!(positions(reading(&in_a_row)), [None, None]);
}

#[test]
fn a_name_must_pick_exactly_one_level() {
    let files = keep(|project| {
        let levels = project["levels"].take();
        project["worlds"] = json!([
            {"identifier": "Day", "worldLayout": "GridVania", "levels": levels},
            {"identifier": "Night", "worldLayout": "LinearVertical", "levels": [levels[0]]},
        ]);
    });
    let named = |name| load_level("keep.ldtk", reading(&files).name(name));
    for name in [None, Some("Gate"), Some("Moat")] {
        assert_says(named(name).unwrap_err(), &["keep.ldtk", "Day/Gate, Day/Yard, Night/Gate"]);
    }
    assert_eq!(named(Some("yard-iid")).unwrap().name, "Yard");
    assert_eq!(named(Some("Night/Gate")).unwrap().world_position, None);
}

#[test]
fn only_the_named_external_level_is_read() {
    let mut gate = Json::Null;
    let [project] = keep(|project| {
        gate = project["levels"][0].clone();
        for (index, name) in ["Gate", "Yard"].into_iter().enumerate() {
            project["levels"][index]["layerInstances"] = Json::Null;
            project["levels"][index]["externalRelPath"] = json!(format!("keep/{name}.ldtkl"));
        }
    });
    let files = [project, ("keep/Gate.ldtkl", gate.to_string())];
    assert_eq!(load_level("keep.ldtk", reading(&files).name("Gate")).unwrap().objects.len(), 1);
    let missing = load_level("keep.ldtk", reading(&files).name("Yard")).unwrap_err();
    assert!(matches!(missing, Error::Io { path, .. } if path.ends_with("keep/Yard.ldtkl")));
    assert_says(load_level("keep/Gate.ldtkl", reading(&files)).unwrap_err(), &["load the project"]);
}

#[test]
fn version_0_8_is_the_oldest_that_is_read() {
    let level = gate(|project| {
        project["jsonVersion"] = json!("0.8.1");
        project["defs"]["layers"][2]["intGridValues"] = json!([{"identifier": "rock"}]);
        project["levels"][0]["layerInstances"][0]["entityInstances"][0]["__tags"].take();
    });
    let (_, added) = add(&level.unwrap(), solid("rock").sensor("loot"));
    assert_eq!((added.counts["rock"], added.counts["loot"]), (4, 1));

    assert_says(
        gate(|project| project["jsonVersion"] = json!("0.7.2")).unwrap_err(),
        &["save it again"],
    );
    let no_values =
        gate(|project| drop(project["levels"][0]["layerInstances"][2]["intGridCsv"].take()));
    assert_says(no_values.unwrap_err(), &["Gate", "Ground", "save it again"]);
}
