//! Decodes the gids of a layer or a chunk, one at a time, so that reading can stop at any point.

use std::io::{self, BufRead, BufReader, Read};

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use collide_world::DVec2;
use flate2::bufread::{GzDecoder, ZlibDecoder};
use ruzstd::decoding::StreamingDecoder;

use super::document::Data;
use super::element::Number;
use crate::fault::Fault;
use crate::grid::Cells;

/// The window that zstd asks every decoder to allow. A decoder fills its window before it gives a
/// byte, so a larger one is allowed only for as many cells as need it.
const USUAL_ZSTD_WINDOW: u64 = 8 << 20;

pub(super) fn add_chunk(
    cells: &mut Cells<u32>,
    first: DVec2,
    size: [u32; 2],
    data: &Data,
    compression: &str,
) -> Result<(), Fault> {
    match data {
        Data::Gids(gids) => cells.add_chunk(first, size, gids.iter().copied().map(Ok)),
        Data::Csv(text) => {
            cells.add_chunk(first, size, text.trim().split_terminator(',').map(csv_gid))
        }
        Data::Base64(text) => {
            let packed = from_base64(text)?;
            let stated_bytes = 4 * u64::from(size[0]) * u64::from(size[1]);
            let mut bytes = BufReader::new(unpacker(&packed, compression, stated_bytes)?);
            let gids = std::iter::from_fn(|| next_gid(&mut bytes).map_err(damaged).transpose());
            cells.add_chunk(first, size, gids)
        }
    }
}

fn csv_gid(text: &str) -> Result<u32, Fault> {
    u32::read(text).ok_or_else(|| {
        let start: String = text.trim().chars().take(24).collect();
        Fault::new(format_args!("a cell is {start:?}, but must be {}", u32::NEEDS))
    })
}

fn from_base64(text: &str) -> Result<Vec<u8>, Fault> {
    let digits: String = text.split_whitespace().collect();
    STANDARD_NO_PAD.decode(digits.trim_end_matches('=')).map_err(damaged)
}

fn unpacker<'a>(
    packed: &'a [u8],
    compression: &str,
    stated_bytes: u64,
) -> Result<Box<dyn Read + 'a>, Fault> {
    Ok(match compression {
        "" => Box::new(packed),
        "zlib" => Box::new(ZlibDecoder::new(packed)),
        "gzip" => Box::new(GzDecoder::new(packed)),
        "zstd" => {
            let window = stated_bytes.next_power_of_two().max(USUAL_ZSTD_WINDOW);
            Box::new(StreamingDecoder::new_with_max_window_size(packed, window).map_err(damaged)?)
        }
        other => {
            let known = "zlib, gzip or zstd";
            return Err(Fault::new(format_args!(
                "its compression is {other:?}, but must be {known}"
            )));
        }
    })
}

fn next_gid(bytes: &mut impl BufRead) -> io::Result<Option<u32>> {
    if bytes.fill_buf()?.is_empty() {
        return Ok(None);
    }
    let mut gid = [0; 4];
    bytes.read_exact(&mut gid)?;
    Ok(Some(u32::from_le_bytes(gid)))
}

fn damaged(cause: impl std::error::Error) -> Fault {
    Fault::new(cause).at("its data is damaged")
}
