//! What `load_scene` reads beyond the flat loaders: kinds of wall, footprints, regions and levels.

use std::f64::consts::PI;

use approx::assert_relative_eq;
use collide_grid::WallKind::{Effect, Move, Sight};
use collide_grid::{Cell, Footprint, Options, Template, TokenShape, Wall, WallKinds, WallSide};
use collide_vtt::{Error, LoadOptions, Loaded, OpenPortals, load_scene, load_scene_from_bytes};
use serde_json::{Value, json};

fn load_with(document: &Value, options: LoadOptions) -> Result<Loaded, Error> {
    load_scene_from_bytes(document.to_string().as_bytes(), options)
}

/// A scene of 5 ft cells of 100 px, on a type of grid, with one item.
fn holding(grid: u8, field: &str, item: Value) -> Loaded {
    let grid = json!({"type": grid, "size": 100, "distance": 5});
    load_with(&json!({"grid": grid, field: [item]}), LoadOptions::new()).unwrap()
}

fn wall(mut fields: Value) -> (Option<Wall>, Vec<String>) {
    fields["c"] = json!([0, 0, 100, 0]);
    let Loaded { scene, skipped, .. } = holding(1, "walls", fields);
    (scene.walls().next().map(|(_, wall)| wall.clone()), skipped)
}

fn region(mut fields: Value) -> (Option<Template>, Vec<String>) {
    fields["shapes"] = json!([{"type": "circle", "radius": 100}]);
    let Loaded { scene, skipped, .. } = holding(1, "regions", fields);
    (scene.templates().next().map(|(_, region)| region.clone()), skipped)
}

/// The area of a region, and its lowest x and y.
fn measured(grid: u8, shapes: Value) -> [f64; 3] {
    let Loaded { scene, skipped, .. } = holding(grid, "regions", json!({"shapes": shapes}));
    assert_eq!(skipped, [""; 0]);
    let (id, _) = scene.templates().next().unwrap();
    let corners = scene.outline(id, Options::new()).unwrap().concat();
    let low = corners.into_iter().reduce(|a, b| a.min(b)).unwrap();
    [scene.area(id).unwrap(), low.x, low.y]
}

#[test]
fn walls_keep_what_they_stop_in_the_codes_of_every_version() {
    let (all, none, window) = (WallKinds::ALL, WallKinds::NONE, WallKinds::from([Move, Effect]));
    for (stored, blocks, limited, notes) in [
        (json!({}), all, none, 0),
        (json!({"move": 20, "sight": 0}), window, none, 0),
        (json!({"move": 0, "sight": 10}), Sight.into(), Sight.into(), 0),
        (json!({"move": 1, "sense": 2}), all, Sight.into(), 0),
        (json!({"move": 0, "sense": 0}), none, none, 0),
        (json!({"sight": 30, "threshold": {"sight": null}}), all, none, 0),
        (json!({"sight": 30, "threshold": {"sight": 10}}), window, none, 1),
    ] {
        let (wall, skipped) = wall(stored.clone());
        let Wall { blocks: read, limited: limits, open, .. } = wall.unwrap();
        assert_eq!(
            (read, limits, open, skipped.len()),
            (blocks, limited, false, notes),
            "{stored}"
        );
    }
    assert_eq!(wall(json!({"dir": 1})).0.unwrap().side, WallSide::Left);
}

#[test]
fn heights_are_read_as_the_module_has_written_them() {
    for (flags, elevation) in [
        (json!({"wall-height": {"bottom": 0, "top": 10}}), Some((0.0, 10.0))),
        (json!({"wall-height": {"bottom": "-Infinity", "top": "10"}}), Some((-1e15, 10.0))),
        (json!({"wallHeight": {"wallHeightBottom": 5}}), Some((5.0, 1e15))),
        (json!({"wall-height": {"bottom": null, "top": ""}}), None),
        (json!([]), None),
    ] {
        assert_eq!(wall(json!({"flags": flags})).0.unwrap().elevation, elevation);
    }
    let reversed = wall(json!({"flags": {"wall-height": {"bottom": 9, "top": 0}}}));
    assert!(reversed.0.is_none() && reversed.1[0].contains("bottom above its top"));
}

#[test]
fn tokens_have_foundrys_cells_and_shapes() {
    let token = |grid, stored| {
        let scene = holding(grid, "tokens", stored).scene;
        let (id, token) = scene.tokens().next().unwrap();
        (token.clone(), scene.token_cells(id, Options::new()).unwrap())
    };
    assert_eq!(token(1, json!({"x": 50, "y": 0})).1, [Cell::from((0, 1))]);
    let speck = json!({"x": 80, "y": 0, "width": 0.1, "height": 0.1});
    assert_eq!(token(1, speck).1, [Cell::from((0, 1))]);
    let large = |code| json!({"x": 0, "y": 0, "width": 4, "height": 4, "shape": code});
    assert_eq!([0, 3, 4].map(|code| token(4, large(code)).1.len()), [12, 10, 14]);
    let (trapezoid, _) = token(2, large(3));
    assert_eq!((trapezoid.footprint, trapezoid.flipped), (Footprint::Trapezoid, true));
    assert_eq!([0, 1].map(|grid| token(grid, large(0)).0.shape), [Some(TokenShape::Circle), None]);
}

#[test]
fn each_shape_of_a_region_has_its_area_and_its_place() {
    let token = json!({"type": "token", "width": 2, "height": 1});
    let cone =
        |curvature| json!({"type": "cone", "radius": 200, "angle": 90, "curvature": curvature});
    let turned = json!({"type": "rectangle", "width": 40, "height": 20, "rotation": 90});
    let mut anchored = turned.clone();
    (anchored["anchorX"], anchored["anchorY"]) = (json!(0.5), json!(1));
    for (shape, expected) in [
        (turned, [800.0, 10.0, -10.0]),
        (anchored, [800.0, 0.0, -20.0]),
        (
            json!({"type": "ellipse", "radiusX": 30, "radiusY": 10, "rotation": 90}),
            [300.0 * PI, -10.0, -30.0],
        ),
        (json!({"type": "polygon", "points": [0, 0, 20, 20, 20, 0, 0, 20]}), [200.0, 0.0, 0.0]),
        (cone("round"), [1e4 * PI, 0.0, -141.42]),
        (cone("flat"), [4e4, 0.0, -200.0]),
        (cone("semicircle"), [1e4 + 5e3 * PI, 0.0, -100.0]),
        (
            json!({"type": "ring", "radius": 20, "innerWidth": 30, "outerWidth": 10}),
            [900.0 * PI, -30.0, -30.0],
        ),
        (json!({"type": "line", "length": 50, "width": 10, "rotation": 90}), [500.0, -5.0, 0.0]),
        (
            json!({"type": "emanation", "base": token, "radius": 50}),
            [5e4 + 2500.0 * PI, -50.0, -50.0],
        ),
        (
            json!({"type": "grid", "offsets": [{"i": 1, "j": 2}, {"i": 1, "j": 3}]}),
            [2e4, 200.0, 100.0],
        ),
        (json!({"type": "circle", "radius": 100, "gridBased": true}), [4e4, -100.0, -100.0]),
    ] {
        let found = measured(1, json!([shape]));
        assert_relative_eq!(found[..], expected[..], epsilon = 0.1, max_relative = 1e-3);
    }
    let hexes = measured(2, json!([{"type": "token", "width": 3, "height": 3, "shape": 0}]));
    assert_relative_eq!(hexes[0], 7.0 * 5000.0 * 3.0_f64.sqrt(), max_relative = 1e-6);
}

#[test]
fn a_later_shape_can_fill_a_hole() {
    let square =
        |side, hole| json!({"type": "rectangle", "width": side, "height": side, "hole": hole});
    let shapes = json!([square(90, true), square(30, false), square(20, true), square(10, false)]);
    assert_relative_eq!(measured(1, shapes)[0], 600.0, max_relative = 1e-6);
}

#[test]
fn a_region_has_its_elevation_and_its_cost() {
    let range = |stored| region(json!({"elevation": stored})).0.unwrap().elevation;
    assert_eq!(range(json!({"bottom": null, "top": 10})), Some((-1e15, 10.0)));
    let below = |top| range(json!({"bottom": 5, "top": top, "topInclusive": false}));
    assert_eq!([below(10), below(5)], [Some((5.0, 10.0_f64.next_down())), Some((5.0, 5.0))]);

    let times = |walk: Value, disabled| {
        let system = json!({"difficulties": {"walk": walk}});
        json!({"type": "modifyMovementCost", "system": system, "disabled": disabled})
    };
    let rough = json!({"type": "dnd5e.difficultTerrain", "system": {"difficulties": []}});
    let behaviors = json!([
        rough,
        times(json!(2), false),
        times(json!(5), true),
        times(json!(1.5), false),
        rough
    ]);
    assert_eq!(region(json!({"behaviors": behaviors})).0.unwrap().cost, 4.0);
    assert_eq!(region(json!({"behaviors": [times(Value::Null, false)]})).1.len(), 1);
}

#[test]
fn what_a_region_loses_is_listed() {
    let (known, unknown) = (json!({"type": "circle"}), json!({"type": "spiral"}));
    let cells = Vec::from_iter((0..25_001).map(|j| json!({"i": 0, "j": j})));
    for (stored, kept, words) in [
        (json!({}), 0, "no shape to add"),
        (json!({"shapes": [known, unknown]}), 1, "\"spiral\""),
        (json!({"shapes": [known], "restriction": {"enabled": true}}), 1, "uncut"),
        (json!({"shapes": [{"type": "ring", "gridBased": true}]}), 1, "measured by the grid"),
        (json!({"shapes": [{"type": "grid", "offsets": cells}]}), 0, "vertices"),
    ] {
        let Loaded { scene, skipped, .. } = holding(1, "regions", stored);
        assert_eq!((scene.templates().len(), skipped.len()), (kept, 1));
        assert!(skipped[0].starts_with("region at index 0") && skipped[0].contains(words));
    }
}

#[test]
fn one_level_is_read_by_its_name_or_its_id_or_as_foundry_opens_it() {
    let tower = json!({
        "grid": {"size": 100},
        "levels": [{"_id": "a", "name": "Hall"}, {"_id": "b", "name": "Roof"}],
        "initialLevel": "b",
        "tokens": [{"x": 0, "y": 0, "level": "a"}],
        "walls": [{"c": [0, 0, 1, 1], "levels": []}, {"c": [0, 0, 1, 1], "levels": ["b"]}],
    });
    let counts = |options| {
        let Loaded { scene, levels, .. } = load_with(&tower, options).unwrap();
        assert_eq!(levels, ["Hall", "Roof"]);
        (scene.tokens().len(), scene.walls().len())
    };
    assert_eq!(counts(LoadOptions::new()), (0, 2));
    for level in ["a", "Hall", "HALL"] {
        assert_eq!(counts(LoadOptions::new().level(level)), (1, 1));
    }
    let refusal = load_with(&tower, LoadOptions::new().level("Attic")).unwrap_err().to_string();
    assert!(refusal.ends_with(r#"level is "Attic", but must be one of ["Hall", "Roof"]"#));
}

#[test]
fn the_contents_tell_the_format_and_an_open_portal_is_a_window() {
    let last_wall = |options| {
        let scene = load_scene("tests/files/cellar.dd2vtt", options).unwrap().scene;
        let (_, wall) = scene.walls().last().unwrap();
        (scene.pixels_per_unit(), wall.blocks, wall.open)
    };
    assert_eq!(last_wall(LoadOptions::new()), (50.0, [Move, Effect].into(), false));
    assert_eq!(
        last_wall(LoadOptions::new().open_portals(OpenPortals::Door)),
        (50.0, WallKinds::ALL, true)
    );
    assert_eq!("DOOR".parse(), Ok(OpenPortals::Door));
    let keep = load_scene("tests/files/keep.json", LoadOptions::new()).unwrap();
    assert_eq!(keep.scene.pixels_per_unit(), 20.0);
    let refusal = load_with(&json!({"name": "a journal"}), LoadOptions::new()).unwrap_err();
    assert!(refusal.to_string().contains("neither `grid` nor `resolution`"));
}

#[test]
fn half_an_emoji_and_a_nul_stay_within_their_name() {
    let bytes = br#"{"grid": 100, "tokens": [{"x": 0, "y": 0, "name": "og\u0000re \ud83d"}]}"#;
    let scene = load_scene_from_bytes(bytes, LoadOptions::new()).unwrap().scene;
    assert_eq!(scene.tokens().next().unwrap().1.name, "og\0re \u{fffd}");
}

#[test]
fn a_file_that_asks_for_too_much_is_refused() {
    let vast = json!({"type": "token", "width": 1e6, "height": 1e6});
    let hexes = json!({"grid": {"type": 2, "size": 100}, "regions": [{"shapes": [vast]}]});
    let long = format!(r#"{{"grid": 100, "walls": [{{"c": [{}0]}}]}}"#, "0,".repeat(1_000_000));
    for (text, words) in [(hexes.to_string(), "2000000 vertices"), (long, "1000000 entries")] {
        let refusal = load_scene_from_bytes(text.as_bytes(), LoadOptions::new()).unwrap_err();
        assert!(refusal.to_string().contains(words), "{refusal}");
    }
}
