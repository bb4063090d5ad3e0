//! Where Tiled draws the tile of a cell, and what holds it in the world.

use collide_levels::{AddOptions, LoadOptions, load_level};
use collide_world::{DVec2, QueryOptions, World, WorldOptions};

use crate::support::*;

/// A collection whose gid 4 is an image of 8 x 40, and whose gid 10 has a shape on its top 4 px.
pub fn posts(attributes: &str, children: &str) -> String {
    format!(
        r#"<tileset firstgid="1" tilewidth="99" tileheight="99" tilecount="2" {attributes}>{children}
        <tile id="9"><image width="8" height="40"/><objectgroup><object width="8" height="4"/></objectgroup></tile>
        <tile id="3" width="8" height="40"><image width="64" height="64"/></tile></tileset>"#
    )
}

#[test]
fn a_shape_is_swapped_first_and_then_flipped() {
    let inside = [
        (0, [15.0, 12.0]),
        (FLIP_X, [1.0, 12.0]),
        (FLIP_Y, [15.0, 4.0]),
        (FLIP_X | FLIP_Y, [1.0, 4.0]),
        (DIAGONAL, [12.0, 15.0]),
        (DIAGONAL | FLIP_X, [4.0, 15.0]),
        (DIAGONAL | FLIP_Y, [12.0, 1.0]),
        (DIAGONAL | FLIP_X | FLIP_Y | 1 << 28, [4.0, 1.0]),
    ];
    for (flags, point) in inside {
        let world = walls(TILES, &layer("Walls", 1, &[FIN | flags]));
        let filled: Vec<_> =
            inside.iter().map(|case| case.1).filter(|&at| is_filled(&world, at)).collect();
        assert_eq!(filled, [point]);
        assert!(world.bodies().is_empty());
    }
}

#[test]
fn an_image_of_another_size_stands_on_its_cells_bottom_left_corner() {
    let fit = r#"tilerendersize="grid" fillmode="preserve-aspect-fit""#;
    for (gid, attributes, children, sides) in [
        (4, "", "", [16.0, -24.0, 24.0, 16.0]),
        (10 | FLIP_Y, "", "", [16.0, 12.0, 24.0, 16.0]),
        (4 | DIAGONAL, "", "", [16.0, 8.0, 56.0, 16.0]),
        (10 | DIAGONAL | FLIP_X, "", "", [52.0, 8.0, 56.0, 16.0]),
        (10 | FLIP_X, "", r#"<tileoffset x="2" y="7"/>"#, [18.0, -17.0, 26.0, -13.0]),
        (4, r#"tilerendersize="grid""#, r#"<tileoffset x="1" y="5"/>"#, [18.0, 2.0, 34.0, 18.0]),
        (4, fit, "", [22.4, 0.0, 25.6, 16.0]),
    ] {
        assert_box(&walls(&posts(attributes, children), &layer("Walls", 2, &[0, gid])), sides);
    }
}

#[test]
fn a_gid_that_no_tileset_has_is_an_empty_cell_and_is_reported() {
    let old = r#"<tileset firstgid="20" tilewidth="16" tileheight="16" margin="1" spacing="2">
        <image width="54" height="18"/></tileset>"#;
    let level =
        load(map(&(posts("", "") + old), &layer("Walls", 4, &[2, 22, 23 | FLIP_X, FLIP_Y])));
    assert_eq!(
        level.skipped,
        [r#"cells of layer "Walls" were left empty: no tileset has gid 2, 23"#]
    );
    assert_box(&add(&level, solid("Walls")).0, [16.0, 0.0, 32.0, 16.0]);
}

#[test]
fn the_offsets_of_groups_add_up() {
    let inner =
        layer("Walls", 1, &[BLOCK]).replace("<layer", r#"<layer offsetx="0.25" visible="0""#);
    let groups =
        format!(r#"<group offsetx="30"><group offsety="-7" parallaxy="2">{inner}</group></group>"#);
    let (world, added) = add(&load(map(TILES, &groups)), solid("Walls"));
    assert_box(&world, [30.25, -7.0, 46.25, 9.0]);
    assert_eq!(added.skipped, [r#"layer "Walls" was added without its parallax"#]);
}

#[test]
fn near_chunks_share_a_tile_layer_and_far_ones_do_not() {
    let places = [[-2, 0], [0, 0], [0, -1], [i32::MAX, i32::MIN], [900_000, 5]];
    let chunk =
        |[x, y]: [i32; 2]| format!(r#"<chunk x="{x}" y="{y}" width="2" height="1">0,1</chunk>"#);
    let layers = format!(
        r#"<layer name="Walls"><data encoding="csv">{}</data></layer>
        <layer name="Untouched" width="4" height="4"><data encoding="csv"/></layer>"#,
        places.map(chunk).concat()
    );
    let level = load(map(TILES, &layers).replace("<map", r#"<map infinite="1""#));
    let (world, added) = add(&level, solid("Walls"));
    let mut sizes: Vec<_> =
        added.tiles.iter().map(|&id| world.tiles(id).unwrap().cells.len()).collect();
    sizes.sort();
    assert_eq!(sizes, [2, 2, 8]);
    for [x, y] in places.map(|place| place.map(|cells| 16.0 * f64::from(cells))) {
        assert!(!is_filled(&world, [x + 15.0, y + 8.0]) && is_filled(&world, [x + 17.0, y + 8.0]));
    }
}

#[test]
fn tiles_that_differ_only_in_their_picture_are_one_kind() {
    let gids: Vec<u32> = (PLAIN..=1000).flat_map(|gid| [gid, gid | DIAGONAL | FLIP_Y]).collect();
    let (world, added) = add(&load(map(TILES, &layer("Walls", 8, &gids))), solid("Walls"));
    let [id] = added.tiles[..] else { panic!("{:?}", added.tiles) };
    let tiles = world.tiles(id).unwrap();
    assert!(
        tiles.kinds.len() == 1 && tiles.shapes.is_empty() && tiles.cells == vec![1; gids.len()]
    );
}

#[test]
fn kinds_past_255_go_to_another_layer_unless_they_are_rare() {
    let tile = |id| format!(r#"<tile id="{id}" type="kind {id}"/>"#);
    let tiles: String = (0..512).map(tile).collect();
    let tileset =
        format!(r#"<tileset firstgid="1" tilewidth="16" tileheight="16">{tiles}</tileset>"#);
    let gids: Vec<u32> = (1..=512).chain([0; 512]).collect();
    let (world, added) = add(&load(map(&tileset, &layer("Walls", 1024, &gids))), solid("Walls"));
    assert_eq!((added.tiles.len(), added.bodies.len()), (2, 2));
    for id in 0..512 {
        let found =
            world.query_point([16.0 * f64::from(id) + 8.0, 8.0], QueryOptions::default()).unwrap();
        assert_eq!(added.source(found[0]).unwrap().class, format!("kind {id}"));
    }
}

#[test]
fn each_shape_of_a_tile_has_its_own_role() {
    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><tile id="0"><objectgroup>
        <object y="12" width="16" height="4"/><object type="tip" x="4" y="2" width="8" height="8"><ellipse/></object>
        </objectgroup></tile></tileset>"#;
    let level = load(map(tileset, &layer("Spikes", 2, &[1, 1])));
    let (world, added) = add(&level, solid("shaped").sensor("tip"));
    assert_eq!((added.counts["shaped"], added.counts["tip"], added.bodies.len()), (4, 2, 4));
    assert_ground(&world, &[[24.0, 12.0]]);
    assert!(is_filled(&world, [24.0, 3.0]) && !is_filled(&world, [20.5, 2.5]));
}

#[test]
fn a_given_shape_flips_with_its_tile() {
    let level = load(map(TILES, &layer("Walls", 3, &[PLAIN, PLAIN | FLIP_X, BLOCK])));
    let (world, _) = add(&level, solid("Walls").shape("#5", [[0.0, 1.0], [1.0, 0.5], [1.0, 1.0]]));
    assert_ground(&world, &[[4.0, 14.0], [12.0, 10.0], [20.0, 10.0], [28.0, 14.0], [40.0, 0.0]]);
}

#[test]
fn y_up_and_scale_mirror_every_point_of_the_sample() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/levels/cave.tmx");
    let everything = AddOptions::new().solid("*");
    let (plain, _) = add(&load_level(path, LoadOptions::new()).unwrap(), everything.clone());
    let level = load_level(path, LoadOptions::new().y_up(true).scale(0.1)).unwrap();
    let mut mirrored = World::with_options(WorldOptions::default().up([0.0, 1.0])).unwrap();
    level.add_to(&mut mirrored, &everything.offset([7.0, 9.0]), ()).unwrap();
    assert_eq!((level.size, level.tile_size), (DVec2::new(64.0, 24.0), DVec2::splat(1.6)));

    let (mut dice, mut filled) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..20_000 {
        let [x, y] = [dice.f64() * 660.0 - 10.0, dice.f64() * 260.0 - 10.0];
        let expected = is_filled(&plain, [x, y]);
        assert_eq!(is_filled(&mirrored, [7.0 + x / 10.0, 33.0 - y / 10.0]), expected, "{x}, {y}");
        filled += u32::from(expected);
    }
    assert!((4000..8000).contains(&filled), "{filled}");
}
