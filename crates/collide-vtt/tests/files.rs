//! Reading scene files. The samples in `files/` were written for these tests.

use std::f64::consts::PI;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use approx::assert_relative_eq;
use collide_grid::{ConeEnd, DVec2, Diagonals, GridKind, HexLayout, Options, Rect, Template};
use collide_vtt::{Error, FoundryOptions, Loaded, MAX_FILE_BYTES, from_foundry, from_uvtt};
use serde_json::{Value, json};

const KEEP: &str = include_str!("files/keep.json");
const CELLAR: &str = include_str!("files/cellar.dd2vtt");

/// A file of this test's own.
fn saved(contents: impl AsRef<[u8]>) -> PathBuf {
    let name = format!("{}.json", std::thread::current().name().unwrap());
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, contents).unwrap();
    path
}

fn foundry(contents: impl AsRef<[u8]>) -> Result<Loaded, Error> {
    from_foundry(saved(contents), FoundryOptions::new())
}

fn keep_with(pointer: &str, value: Value) -> String {
    let mut keep: Value = serde_json::from_str(KEEP).unwrap();
    *keep.pointer_mut(pointer).unwrap() = value;
    keep.to_string()
}

fn areas(Loaded { scene, .. }: &Loaded) -> Vec<f64> {
    scene.templates().map(|(id, _)| scene.area(id).unwrap()).collect()
}

fn summary(loaded: &Loaded) -> String {
    let tokens = Vec::from_iter(loaded.scene.tokens().map(|(_, token)| token));
    let walls = Vec::from_iter(loaded.scene.walls().map(|(_, wall)| wall));
    format!("{tokens:?} {walls:?} {:?} {:?}", areas(loaded), loaded.skipped)
}

#[test]
fn foundry_tokens_are_sized_in_cells_and_templates_in_the_scenes_units() {
    let loaded = foundry(KEEP).unwrap();
    let (_, wyvern) = loaded.scene.tokens().last().unwrap();
    assert_eq!((wyvern.rect, wyvern.elevation), (Rect::new(300.0, 0.0, 200.0, 300.0), 30.0));
    assert_eq!((&*wyvern.name, &*wyvern.id, wyvern.hidden), ("Þórr's wyvern", "t2", true));
    let expected = [PI * 160_000.0, PI * 22_500.0, 120_000.0, 120_000.0];
    assert_relative_eq!(areas(&loaded)[..], expected[..], epsilon = 1e-6);
}

#[test]
fn a_foundry_rect_may_point_left_and_keeps_its_origin() {
    let scene = foundry(KEEP).unwrap().scene;
    let (rect, _) = scene.templates().nth(2).unwrap();
    let cells = scene.cells(rect, None, Options::new()).unwrap();
    assert_eq!((cells[0], cells[11]), ((6, 2).into(), (8, 5).into()));
    assert_eq!(scene.origin(rect), Ok(DVec2::splat(600.0)));
}

#[test]
fn foundry_walls_are_open_if_they_let_movement_through() {
    let Loaded { scene, skipped, .. } = foundry(KEEP).unwrap();
    let states = scene.walls().map(|(_, wall)| [wall.open, wall.door, wall.hidden].map(u8::from));
    assert_eq!(Vec::from_iter(states), [[0, 0, 0], [1, 1, 0], [0, 1, 1], [1, 0, 0], [0, 0, 0]]);
    assert_eq!(skipped[0], "wall w4 lets movement through, and was read as open");
    assert_eq!(skipped[1], "wall w5 is one-sided, and was read as plain");
    assert!(skipped.len() == 3 && skipped[2].starts_with("region r1"));
}

#[test]
fn all_that_is_flattened_is_listed() {
    let c = [0, 0, 1, 1];
    for (fields, words) in [
        (json!({"walls": [{"c": c, "sight": 0}]}), "lets sight through"),
        (json!({"walls": [{"c": c, "sense": 2}]}), "only limits sight"),
        (json!({"walls": [{"c": c, "flags": {"wall-height": {"top": 5}}}]}), "has a height"),
        (json!({"tokens": [{"x": 0, "y": 0}, {"x": 50, "y": 0}]}), "index 1 was read as the cells"),
        (json!({"gridType": 0, "tokens": [{"x": 0, "y": 0, "shape": 0}]}), "is round"),
        (json!({"templates": [{"x": 0, "y": 0, "distance": 5, "elevation": 5}]}), "elevation"),
        (json!({"regions": [{"shapes": "not looked at"}]}), "left out"),
        (json!({"levels": [{}, {}]}), "all 2 were read as one"),
    ] {
        let mut document = fields;
        (document["grid"], document["gridDistance"]) = (json!(100), json!(5));
        let skipped = foundry(document.to_string()).unwrap().skipped;
        assert!(skipped.len() == 1 && skipped[0].contains(words), "{skipped:?}");
    }
}

#[test]
fn cone_ends_and_diagonals_are_options() {
    let options = FoundryOptions::new().cone_end(ConeEnd::Flat).diagonals(Diagonals::Alternating);
    let loaded = from_foundry(saved(KEEP), options).unwrap();
    assert_relative_eq!(areas(&loaded)[1], 90_000.0, epsilon = 1e-6);
    assert_eq!(loaded.scene.grid().kind(), GridKind::Square(Diagonals::Alternating));
    let wide = from_foundry(saved(keep_with("/templates/1/angle", json!(270))), options).unwrap();
    assert!(wide.skipped[0].starts_with("template a2 is too wide"));
}

#[test]
fn what_is_not_understood_is_listed() {
    for (pointer, value, kept, words) in [
        ("/templates/0/t", json!("spiral"), 3, "\"spiral\""),
        ("/templates/0/distance", json!(null), 3, "no distance"),
        ("/templates/1/angle", json!(null), 4, "90 degrees"),
        ("/templates/3/width", json!(null), 4, "no width"),
    ] {
        let Loaded { scene, skipped, .. } = foundry(keep_with(pointer, value)).unwrap();
        assert_eq!((scene.templates().len(), skipped.len()), (kept, 4));
        assert!(skipped[0].starts_with("template") && skipped[0].contains(words), "{skipped:?}");
    }
}

#[test]
fn hexes_before_v10_or_flagged_as_legacy_are_sized_point_to_point() {
    let flagged = json!({"grid": {"type": 5, "size": 120}, "flags": {"core": {"legacyHex": true}}});
    for (document, size) in [
        (json!({"grid": 120, "gridType": 5}), 60.0 * 3.0_f64.sqrt()),
        (flagged, 60.0 * 3.0_f64.sqrt()),
        (json!({"grid": {"type": 5, "size": 120}}), 120.0),
    ] {
        let grid = foundry(document.to_string()).unwrap().scene.grid();
        assert_eq!(grid.kind(), GridKind::Hex(HexLayout::EvenQ));
        assert_relative_eq!(grid.size().unwrap(), size);
    }
}

#[test]
fn hex_tokens_of_sizes_1_to_3_occupy_1_3_and_7_hexes() {
    // Hex (2, 2) is centred at x = 200, and its row starts 3 sides down.
    let side = 100.0 / 3.0_f64.sqrt();
    for (size, x, y, hexes) in [(1, 150, 3.0, 1.0), (2, 100, 3.0, 3.0), (3, 50, 1.5, 7.0)] {
        let token = json!({"x": x, "y": y * side, "width": size, "height": size});
        let document = json!({"grid": {"type": 2, "size": 100}, "tokens": [token]});
        let mut scene = foundry(document.to_string()).unwrap().scene;
        let (token, _) = scene.tokens().next().unwrap();
        let center = scene.grid().center((3, 1)).unwrap();
        let spot = if size == 1 { scene.grid().center((2, 2)).unwrap() } else { center };
        let spot = scene.add_template(Template::circle(spot, 1.0)).unwrap();
        assert_eq!(scene.ratio(spot, token, Options::new()), Ok(1.0 / hexes), "size {size}");
    }
}

#[test]
fn a_universal_map_starts_at_its_own_origin() {
    let Loaded { scene, skipped, .. } = from_uvtt(saved(CELLAR)).unwrap();
    let walls = scene.walls().map(|(_, w)| (w.start.to_array(), w.end.to_array(), w.door, w.open));
    let expected = [
        ([0.0, 0.0], [200.0, 0.0], false, false),
        ([200.0, 0.0], [200.0, 50.0], false, false),
        ([50.0, 100.0], [75.0, 125.0], false, false),
        ([200.0, 50.0], [200.0, 100.0], true, false),
        ([200.0, 100.0], [200.0, 150.0], true, true),
    ];
    assert_eq!(Vec::from_iter(walls), expected);
    assert_eq!(skipped[0], "wall line_of_sight[1] has fewer than two points, and was left out");
    assert!(skipped.len() == 2 && skipped[1].starts_with("wall portals[1] is a window"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let expected = summary(&foundry(KEEP).unwrap());
    let marked = format!("\u{feff}\r\n{}\r\n", KEEP.replace('\n', "\r\n"));
    let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let sorted = keep_with("/flags", json!({"module": {"grid": "[[[\\\"", "tokens": [1]}}));
    for contents in [utf16, marked.into_bytes(), sorted.into_bytes()] {
        assert_eq!(summary(&foundry(contents).unwrap()), expected);
    }
}

#[test]
fn an_error_names_the_file_and_the_place() {
    let nested = format!(r#"{{"grid": 100, "notes": {}{}}}"#, "[".repeat(9999), "]".repeat(9999));
    for (contents, words) in [
        (keep_with("/tokens/1/x", json!("left")), "tokens[1].x: invalid type: string \"left\""),
        (keep_with("/grid/size", json!(true)), "grid.size: invalid type"),
        (keep_with("/grid/type", json!(9)), "grid: type is 9"),
        (keep_with("/grid/distance", json!(0)), "templates[0]: its size is unknown"),
        (keep_with("/tokens/0/width", json!(-1)), "tokens[0]: width is -1"),
        (keep_with("/walls/2/c", json!([1, 2, 3])), "walls[2]: c has 3 numbers"),
        (KEEP[..300].to_owned(), "EOF while parsing"),
        (CELLAR.to_owned(), "not a Foundry scene: missing field `grid`"),
        (format!("{KEEP}{KEEP}"), "trailing characters"),
        ("[100]".to_owned(), "expected a JSON object"),
        (nested, "more than 512 deep"),
    ] {
        let message = foundry(contents).unwrap_err().to_string();
        assert!(
            message.contains("the_file_and_the_place.json") && message.contains(words),
            "{message}"
        );
    }
    assert!(matches!(from_uvtt("absent.uvtt"), Err(Error::Io { .. })));
}

#[test]
fn a_file_over_the_limit_is_refused() {
    let path = saved(CELLAR);
    File::options().write(true).open(&path).unwrap().set_len(MAX_FILE_BYTES + 1).unwrap();
    let refusal = from_uvtt(&path).unwrap_err();
    fs::remove_file(path).unwrap();
    assert!(refusal.to_string().ends_with("over the limit of 256 MB"), "{refusal}");
}
