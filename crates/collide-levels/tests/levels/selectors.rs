//! Which pieces a selector picks, and what is said about that.

use collide_levels::{AddError, AddOptions, Level};
use collide_world::{QueryOptions, World};

use crate::support::*;

/// A block, a ledge and a coin in the layer Front, and then a block in the layer Back.
pub fn shelf() -> Level {
    let front = layer("Front", 4, &[BLOCK, LEDGE, COIN, 0]);
    let back = layer("Back", 4, &[0, 0, 0, BLOCK | FLIP_X]);
    load(map(TILES, &format!(r#"<group name="Near" class="zone">{front}</group>{back}"#)))
}

/// `#` for a solid, `=` for a one-way and `o` for a sensor.
fn roles(options: AddOptions) -> String {
    let (world, _) = add(&shelf(), options);
    let role = |x| {
        let found = world.query_point([x, 8.0], QueryOptions::default()).unwrap();
        match found.first().map(|&item| world.options_of(item).unwrap()) {
            None => '.',
            Some(options) if options.sensor => 'o',
            Some(options) if options.one_way => '=',
            Some(_) => '#',
        }
    };
    [8.0, 24.0, 40.0, 56.0].map(role).iter().collect()
}

#[test]
fn a_piece_must_have_every_mark_of_a_selector() {
    for (selector, expected) in [
        ("FRONT", "###."),
        ("zone", "###."),
        ("collides", "#..#"),
        ("collides / near", "#..."),
        ("oneway", ".#.."),
        ("#1", "#..#"),
        ("*a*k", "...#"),
        ("points=5", "..#."),
        ("points=5.0", "..#."),
        ("collides=*", "#.##"),
        ("coll*", "#..#"),
    ] {
        assert_eq!(roles(solid(selector)), expected, "{selector}");
    }
}

#[test]
fn ignore_beats_sensor_which_beats_one_way_which_beats_solid() {
    assert_eq!(
        roles(AddOptions::new().ignore("#3").sensor("#3").sensor("#4").one_way("Front").solid("*")),
        "=.o#"
    );
}

#[test]
fn the_usual_names_apply_only_when_no_role_is_given() {
    assert_eq!(roles(AddOptions::new()), "#=.#");
    assert_eq!(roles(AddOptions::new().ignore("Back")), "#=..");
    assert_eq!(roles(AddOptions::new().sensor("coin")), "..o.");
    let (_, added) = add(&shelf(), AddOptions::new());
    assert_eq!(added.counts, [("collid*".into(), 2), ("oneway".into(), 1)].into());
    assert!(added.skipped.is_empty());
}

#[test]
fn a_selector_that_matches_nothing_is_reported() {
    let square = [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]];
    let (_, added) = add(&shelf(), solid("Front").solid("crate").shape("ramp", square));
    assert_eq!(
        added.skipped,
        [r#"selector "crate" matches no piece"#, r#"selector "ramp" matches no tile"#]
    );
}

#[test]
fn finding_nothing_solid_is_an_error_that_lists_the_marks() {
    let error = shelf().add_to(&mut World::new(), &solid("Fornt").sensor("coin"), ()).unwrap_err();
    assert!(matches!(error, AddError::NothingSolid { .. }));
    assert_says(
        error,
        &["\"Fornt\"", "Back, Front, Near, OneWay, coin, collides, zone,", "points=5", "#4"],
    );
}
