//! The ways in which cells and whole files are stored.

use std::io::Write;

use base64::prelude::*;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use crate::support::*;

pub const COMPRESSIONS: [&str; 4] = ["", "zlib", "gzip", "zstd"];

pub fn packed(compression: &str, gids: &[u32]) -> Vec<u8> {
    let bytes: Vec<u8> = gids.iter().flat_map(|gid| gid.to_le_bytes()).collect();
    let mut packed = Vec::new();
    match compression {
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(&bytes).unwrap(),
        "zstd" => return compress_to_vec(&bytes[..], CompressionLevel::Fastest),
        _ => return bytes,
    }
    packed
}

/// A layer of `side` x `side` cells, whose base64 is broken into lines.
pub fn base64_layer(side: u32, compression: &str, packed: &[u8]) -> String {
    let lines: Vec<String> = packed.chunks(12).map(|bytes| BASE64_STANDARD.encode(bytes)).collect();
    let data = format!(
        "<data encoding='base64' compression='{compression}'>\n {}\n</data>",
        lines.join("\n ")
    );
    format!(r#"<layer name="Walls" width="{side}" height="{side}">{data}</layer>"#)
}

#[test]
fn every_encoding_gives_the_same_cells() {
    let gids = [0, 0, 0, BLOCK | FLIP_X];
    let plain = |data| format!(r#"<layer name="Walls" width="2" height="2">{data}</layer>"#);
    let written_out = [
        plain(r#"<data><tile/><tile gid="0"/><tile/><tile gid="1"/></data>"#),
        plain("<data encoding='csv'>\r\n0, 0,<!-- a note -->\r\n0,\t1,\r\n</data>"),
    ];
    let in_base64 = COMPRESSIONS.map(|name| base64_layer(2, name, &packed(name, &gids)));
    for layer in written_out.iter().chain(&in_base64) {
        assert_box(&walls(TILES, layer), [16.0, 16.0, 32.0, 32.0]);
    }
}

#[test]
fn a_layer_may_use_more_tiles_than_two_bytes_can_number() {
    let tileset = r#"<tileset firstgid="1" tilewidth="16" tileheight="16"><image/></tileset>"#;
    let level = load(map(tileset, &layer("Walls", 300, &(1..=66_000).collect::<Vec<_>>())));
    let (world, added) = add(&level, solid("#2").solid("#258").solid("#65794"));
    let cells = &world.tiles(added.tiles[0]).unwrap().cells;
    assert_eq!(
        (0..cells.len()).filter(|&place| cells[place] != 0).collect::<Vec<_>>(),
        [1, 257, 65_793]
    );
}

#[test]
fn a_file_as_people_save_it_reads_like_a_clean_one() {
    let xml = map(TILES, &layer("Mur é", 1, &[BLOCK]))
        .replace("<map", "<!DOCTYPE map SYSTEM 'map.dtd'><map");
    for text in [xml, MEADOW.replace("Walls", "Mur é")] {
        let saved = format!("\u{feff}\r\n{}\r\n", text.replace('\n', "\r\n"));
        let utf16 = |bytes_of: fn(u16) -> [u8; 2]| {
            saved.encode_utf16().flat_map(bytes_of).collect::<Vec<_>>()
        };
        for bytes in [saved.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
        {
            assert_eq!(load(bytes).layers[0].name, "Mur é");
        }
    }
}
