//! Bad, cut and oversized files.

use collide_levels::{Error, load_level, load_levels};

use crate::encodings::{COMPRESSIONS, base64_layer, packed};
use crate::support::*;

#[track_caller]
fn assert_refused(contents: impl AsRef<[u8]>, words: &[&str]) {
    let error = try_load(contents).unwrap_err();
    assert!(
        matches!(error, Error::Invalid { .. }) && error.to_string().starts_with("level.any: "),
        "{error}"
    );
    assert_says(error, words);
}

#[test]
fn a_file_that_is_cut_anywhere_is_refused() {
    for whole in [&map(TILES, &layer("Walls", 1, &[BLOCK])), MEADOW.trim_end(), KEEP.trim_end()] {
        assert!(load_levels("whole", reading(&[("whole", whole)])).is_ok());
        for length in (0..whole.len()).rev().step_by(7) {
            let cut = load_levels("cut", reading(&[("cut", &whole[..length])]));
            assert!(matches!(cut, Err(Error::Invalid { .. })), "{length}");
        }
    }
}

#[test]
fn a_bad_value_is_named_with_its_place() {
    let good = map(TILES, &(layer("Walls", 1, &[BLOCK]) + &objects(r#"<object id="8" x="1"/>"#)));
    assert_refused(good.replace(r#"x="1""#, r#"x="NaN""#), &["line 12", "<object>", "x=\"NaN\""]);
    assert_refused(good.replace(r#"x="1""#, r#"x="1e300""#), &["\"Walls\"", "object 8", "1e300"]);
    assert_refused(good.replace(">1<", ">-1<"), &["\"Walls\"", "\"-1\""]);
    assert_refused(good.replace("csv", "hex"), &["<data>", "\"hex\""]);
    assert_refused(good.replacen(r#"tilewidth="16""#, r#"tilewidth="0""#, 1), &["tilewidth is 0"]);
    assert_refused(good.replace("orthogonal", "hexagonal"), &["hexagonal"]);
    assert_refused(
        MEADOW.replace(r#""y": -16"#, r#""y": []"#),
        &["tiles[0].objectgroup.objects[0].polygon[1].y"],
    );
    assert_refused(
        MEADOW.replace("zlib", "lzma"),
        &["\"Near\"", "\"Walls\"", "chunk at -2, 1", "\"lzma\""],
    );
}

#[test]
fn a_file_of_another_kind_is_refused() {
    assert_refused(TILES, &["not a Tiled map", "<tileset>"]);
    assert_refused(r#"{"name": "game"}"#, &["not a Tiled map or an LDtk project"]);
    assert_refused(b"\x89PNG\r\n", &[]);
}

#[test]
fn a_layer_must_hold_exactly_its_cells() {
    for compression in COMPRESSIONS {
        let layer = |gids| map(TILES, &base64_layer(2, compression, &packed(compression, gids)));
        assert_refused(layer(&[1; 3]), &["\"Walls\"", "2 x 2", "holds 3"]);
        assert_refused(layer(&[1; 5]), &["\"Walls\"", "holds more"]);
        let whole = packed(compression, &[1, 2, 3, 4]);
        assert_refused(
            map(TILES, &base64_layer(2, compression, &whole[..whole.len() - 5])),
            &["damaged"],
        );
    }
}

#[test]
fn unpacking_stops_soon_after_the_stated_cells() {
    // Only a reader that went on to the end would meet the damage there.
    for compression in ["zlib", "gzip"] {
        let bomb = packed(compression, &vec![0; 1 << 18]);
        assert_refused(
            map(TILES, &base64_layer(2, compression, &bomb[..bomb.len() - 9])),
            &["holds more"],
        );
    }
    let frame_with_a_window_of_64_mb = [0x28, 0xB5, 0x2F, 0xFD, 0, 16 << 3];
    assert_refused(
        map(TILES, &base64_layer(2, "zstd", &frame_with_a_window_of_64_mb)),
        &["window"],
    );
}

#[test]
fn the_cells_of_all_layers_are_counted_before_any_is_read() {
    let half = r#"<layer width="16384" height="8192"><data encoding="csv">x</data></layer>"#;
    assert_refused(map("", &format!("{half}<group>{half}</group>")), &["\"x\""]);
    assert_refused(
        map("", &format!("{half}<group>{half}</group>{}", layer("", 1, &[0]))),
        &["268435457 cells"],
    );
}

#[test]
fn deep_nesting_and_entities_are_refused() {
    assert_refused(
        map("", &("<group>".repeat(100_000) + &"</group>".repeat(100_000))),
        &["nesting"],
    );
    assert_refused(format!(r#"{{"layers": {}"#, r#"[{"layers": "#.repeat(100_000)), &["nesting"]);
    assert_refused(
        map("", "").replace("<map", r#"<!DOCTYPE map [<!ENTITY a "b">]><map"#),
        &["entity"],
    );
}

#[test]
fn a_large_template_cannot_be_handed_to_very_many_objects() {
    let template = format!(r#"<template><object name="{}"/></template>"#, "n".repeat(1 << 20));
    let files = [
        ("a.tmx", map("", &objects(&r#"<object template="b.tx"/>"#.repeat(100_000)))),
        ("b.tx", template),
    ];
    assert_says(load_level("a.tmx", reading(&files)).unwrap_err(), &["a.tmx", "256 MB"]);
}

#[test]
fn files_that_refer_to_each_other_in_a_ring_are_refused() {
    let shaped = r#"<tileset tilewidth="1" tileheight="1">
        <tile id="0"><objectgroup><object template="b.tx"/></objectgroup></tile></tileset>"#;
    for (template, tileset, ring) in [
        (r#"<object template="x/../b.tx"/>"#, "", "b.tx -> b.tx"),
        (r#"<tileset source="c.tsx"/><object/>"#, r#"{"source": "c.tsx"}"#, "c.tsx -> c.tsx"),
        (r#"<tileset source="c.tsx"/><object/>"#, shaped, "b.tx -> c.tsx -> b.tx"),
    ] {
        let text = map("", &objects(r#"<object template="b.tx"/>"#));
        let template = format!("<template>{template}</template>");
        let files = [("a.tmx", &*text), ("b.tx", &*template), ("c.tsx", tileset)];
        assert_says(load_level("a.tmx", reading(&files)).unwrap_err(), &["ring", ring]);
    }
}

#[test]
fn an_error_in_another_file_names_that_file() {
    let text = map(r#"<tileset firstgid="1" source="art/c.tsx"/>"#, "");
    let missing = load_level("a.tmx", reading(&[("a.tmx", &text)])).unwrap_err();
    assert!(matches!(missing, Error::Io { path, .. } if path.ends_with("art/c.tsx")));
    let bad = load_level("a.tmx", reading(&[("a.tmx", &*text), ("art/c.tsx", "{}")])).unwrap_err();
    assert!(matches!(bad, Error::Invalid { path, .. } if path.ends_with("art/c.tsx")));
}
