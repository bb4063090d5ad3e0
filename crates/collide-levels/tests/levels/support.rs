//! Writes small Tiled maps on a grid of 16 px, and probes worlds.

use std::io;

use approx::assert_abs_diff_eq;
use collide_levels::{AddOptions, Added, Error, Level, LoadOptions, load_level};
use collide_world::{DVec2, QueryOptions, World};

pub const FLIP_X: u32 = 1 << 31;
pub const FLIP_Y: u32 = 1 << 30;
pub const DIAGONAL: u32 = 1 << 29;

pub const BLOCK: u32 = 1;
/// A triangle in the bottom right corner, 4 px wide and 8 high, which no flip maps onto itself.
pub const FIN: u32 = 2;
pub const LEDGE: u32 = 3;
pub const COIN: u32 = 4;
/// Ids from this one to 1,000 are tiles of which nothing is said.
pub const PLAIN: u32 = 5;

pub const TILES: &str = r#"
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16" tilecount="1000">
 <image source="tiles.png"/>
 <tile id="0"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="1"><objectgroup><object x="16" y="8"><polygon points="0,0 0,8 -4,8"/></object></objectgroup></tile>
 <tile id="2"><properties><property name="OneWay" value="True"/></properties></tile>
 <tile id="3" class="coin"><properties>
  <property name="collides" type="bool" value="false"/><property name="points" type="float" value="5"/>
 </properties></tile>
</tileset>"#;

pub const KEEP: &str = include_str!("../../../../examples/levels/keep.ldtk");
pub const MEADOW: &str = include_str!("../../../../examples/levels/meadow.tmj");

/// A map that states 4 x 4 cells.
pub fn map(tilesets: &str, layers: &str) -> String {
    let grid = r#"orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16""#;
    format!("<?xml version=\"1.0\"?>\n<map {grid}>{tilesets}\n{layers}\n</map>")
}

pub fn csv(gids: &[u32]) -> String {
    gids.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}

pub fn layer(name: &str, columns: usize, gids: &[u32]) -> String {
    let size = format!(r#"width="{columns}" height="{}""#, gids.len() / columns);
    format!(r#"<layer name="{name}" {size}><data encoding="csv">{}</data></layer>"#, csv(gids))
}

pub fn objects(contents: &str) -> String {
    format!(r#"<objectgroup name="Walls">{contents}</objectgroup>"#)
}

/// Options that read these paths and contents in place of the file system.
pub fn reading<'a>(files: &'a [(&str, impl AsRef<[u8]>)]) -> LoadOptions<'a> {
    LoadOptions::new().read(|path| {
        let found = files.iter().find(|(name, _)| *name == path);
        found.map(|(_, bytes)| bytes.as_ref().to_vec()).ok_or(io::ErrorKind::NotFound.into())
    })
}

pub fn try_load(contents: impl AsRef<[u8]>) -> Result<Level, Error> {
    load_level("level.any", reading(&[("level.any", contents)]))
}

pub fn load(contents: impl AsRef<[u8]>) -> Level {
    try_load(contents).unwrap()
}

pub fn add(level: &Level, options: AddOptions) -> (World, Added) {
    let mut world = World::new();
    let added = level.add_to(&mut world, &options, ()).unwrap();
    (world, added)
}

pub fn solid(selector: &str) -> AddOptions {
    AddOptions::new().solid(selector)
}

/// A world in which the layer `Walls` of a map is solid.
pub fn walls(tilesets: &str, layers: &str) -> World {
    add(&load(map(tilesets, layers)), solid("Walls")).0
}

pub fn is_filled(world: &World, point: [f64; 2]) -> bool {
    !world.query_point(point, QueryOptions::default()).unwrap().is_empty()
}

pub fn ray(world: &World, start: [f64; 2], end: [f64; 2]) -> Option<DVec2> {
    world.raycast(start, end, QueryOptions::default()).unwrap().map(|hit| hit.point)
}

/// Rays that go down at each x land at these heights.
#[track_caller]
pub fn assert_ground(world: &World, expected: &[[f64; 2]]) {
    for &[x, y] in expected {
        assert_abs_diff_eq!(ray(world, [x, -500.0], [x, 500.0]).unwrap().y, y, epsilon = 1e-6);
    }
}

/// Rays from outside meet the left, top, right and bottom of one box.
#[track_caller]
pub fn assert_box(world: &World, sides: [f64; 4]) {
    let [x, y] = [0, 1].map(|axis| (sides[axis] + sides[axis + 2]) / 2.0 + 0.01);
    let starts = [[-500.0, y], [x, -500.0], [500.0, y], [x, 500.0]];
    let found = [0, 1, 2, 3].map(|side| ray(world, starts[side], [x, y]).unwrap()[side % 2]);
    assert_abs_diff_eq!(found[..], sides[..], epsilon = 1e-6);
}

#[track_caller]
pub fn assert_says(message: impl ToString, words: &[&str]) {
    let message = message.to_string();
    assert!(words.iter().all(|word| message.contains(word)), "{message}");
}
