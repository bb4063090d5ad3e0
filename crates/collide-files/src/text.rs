//! A file's bytes as UTF-8, within the limit on its size.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::Error;

/// The size of the largest file that is read: 256 MB.
pub const MAX_FILE_BYTES: u64 = 256 << 20;

/// Opens a file, unless it is larger than [`MAX_FILE_BYTES`].
pub fn open(path: &Path) -> Result<File, Error> {
    let unreadable = |cause| Error::io(path, cause);
    let file = File::open(path).map_err(unreadable)?;
    if file.metadata().map_err(unreadable)?.len() > MAX_FILE_BYTES {
        return Err(Error::invalid(path, too_large()));
    }
    Ok(file)
}

/// The whole text, without its byte-order mark.
pub fn read_text(bytes: impl Read, path: &Path) -> Result<String, Error> {
    io::read_to_string(decoded(bytes)).map_err(|cause| Error::of_reading(path, cause))
}

pub(crate) fn decoded(bytes: impl Read) -> impl Read {
    DecodeReaderBytesBuilder::new().strip_bom(true).build(Limited { bytes, length: 0 })
}

/// Fails once there are too many bytes, which the size of a pipe does not tell beforehand.
struct Limited<R> {
    bytes: R,
    length: u64,
}

impl<R: Read> Read for Limited<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.bytes.read(buffer)?;
        self.length += count as u64;
        if self.length > MAX_FILE_BYTES { Err(too_large()) } else { Ok(count) }
    }
}

fn too_large() -> io::Error {
    let reason = format!("the file is over the limit of {} MB", MAX_FILE_BYTES >> 20);
    io::Error::new(io::ErrorKind::InvalidData, reason)
}
