//! One square layer of plain tiles, in each of the main formats.

use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::ZlibEncoder;

type Writer = fn(&[u32]) -> String;

pub const FORMATS: [(&str, Writer); 3] = [
    ("a Tiled map in CSV", csv),
    ("an infinite Tiled map in zlib", chunks),
    ("an LDtk level", ldtk),
];

const TILES: u32 = 200;
const CHUNK_SIDE: usize = 16;

/// A third of the cells are filled, each with any of the tiles.
pub fn random_cells(side: usize) -> Vec<u32> {
    let mut dice = fastrand::Rng::with_seed(1);
    (0..side * side).map(|_| if dice.u8(..3) == 0 { dice.u32(1..=TILES) } else { 0 }).collect()
}

pub fn csv(cells: &[u32]) -> String {
    tiled(cells, 0, &format!("<data encoding='csv'>{}</data>", with_commas(cells)))
}

fn chunks(cells: &[u32]) -> String {
    let side = cells.len().isqrt();
    let starts = || (0..side).step_by(CHUNK_SIDE);
    let chunk = |x: usize, y: usize| {
        let [width, height] = [x, y].map(|start| CHUNK_SIDE.min(side - start));
        let gids = (y..y + height).flat_map(|row| &cells[row * side + x..][..width]);
        let mut packer = ZlibEncoder::new(Vec::new(), Compression::default());
        packer.write_all(&gids.flat_map(|gid| gid.to_le_bytes()).collect::<Vec<_>>()).unwrap();
        let data = BASE64_STANDARD.encode(packer.finish().unwrap());
        format!("<chunk x='{x}' y='{y}' width='{width}' height='{height}'>{data}</chunk>")
    };
    let chunks: String = starts().flat_map(|y| starts().map(move |x| chunk(x, y))).collect();
    tiled(cells, 1, &format!("<data encoding='base64' compression='zlib'>{chunks}</data>"))
}

fn tiled(cells: &[u32], infinite: u8, data: &str) -> String {
    let (side, tile) = (cells.len().isqrt(), "tilewidth='16' tileheight='16'");
    format!(
        "<map orientation='orthogonal' width='{side}' height='{side}' {tile} infinite='{infinite}'>
        <tileset firstgid='1' {tile} tilecount='{TILES}'><image source='tiles.png'/></tileset>
        <layer name='Walls' width='{side}' height='{side}'>{data}</layer></map>"
    )
}

fn ldtk(cells: &[u32]) -> String {
    let (side, values) = (cells.len().isqrt(), with_commas(cells));
    let pixels = 16 * side;
    format!(
        r#"{{"jsonVersion": "1.5.3", "defs": {{}}, "levels": [{{"identifier": "One",
        "pxWid": {pixels}, "pxHei": {pixels}, "layerInstances": [{{"__identifier": "Walls",
        "__type": "IntGrid", "__cWid": {side}, "__cHei": {side}, "__gridSize": 16,
        "layerDefUid": 1, "intGridCsv": [{values}]}}]}}]}}"#
    )
}

fn with_commas(cells: &[u32]) -> String {
    cells.iter().map(u32::to_string).collect::<Vec<_>>().join(",")
}
