//! The name, version and checksum around the stored contents.

use serde::{Deserialize, Serialize};

use crate::LoadError;

const MAGIC: &[u8] = b"collide ";
/// The stored types nest only a few levels deep, so more than this could only exhaust the stack.
const MAX_DEPTH: usize = 32;

/// One kind of saved bytes: `collide KIND\0`, the version, the contents, and a CRC-32 of all that.
/// The version and the checksum are 32 bits each, and little-endian.
#[derive(Clone, Copy, Debug)]
pub struct Format {
    /// `"world"`, `"scene"` or `"swarm"`.
    pub kind: &'static str,
    /// The version that is written. Raise it whenever the stored types change.
    pub version: u32,
}

impl Format {
    /// The bytes for `stored`.
    pub fn save(self, stored: &impl Serialize) -> Vec<u8> {
        let mut bytes = [MAGIC, self.kind.as_bytes(), &[0], &self.version.to_le_bytes()].concat();
        rmp_serde::encode::write(&mut bytes, stored).expect("stored types are plain data");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        bytes
    }

    /// What [`save`](Self::save) was given. Anyone can compute a checksum, so the caller must still
    /// check the contents as it would a user's arguments.
    pub fn load<'a, T: Deserialize<'a>>(self, bytes: &'a [u8]) -> Result<T, LoadError> {
        let mut reader = rmp_serde::Deserializer::from_read_ref(self.contents(bytes)?);
        reader.set_max_depth(MAX_DEPTH);
        T::deserialize(&mut reader).map_err(LoadError::invalid)
    }

    fn contents(self, bytes: &[u8]) -> Result<&[u8], LoadError> {
        if !bytes.starts_with(MAGIC) {
            return Err(LoadError::Foreign);
        }
        let (kind, version, contents) = split(bytes).ok_or(LoadError::Damaged)?;
        if kind != self.kind {
            return Err(LoadError::WrongKind { found: kind.into(), wanted: self.kind });
        }
        if version > self.version {
            return Err(LoadError::Newer { version, known: self.version });
        }
        Ok(contents)
    }
}

/// The kind, the version and the contents of bytes that are whole.
fn split(bytes: &[u8]) -> Option<(&str, u32, &[u8])> {
    let (covered, checksum) = bytes.split_last_chunk()?;
    if crc32fast::hash(covered) != u32::from_le_bytes(*checksum) {
        return None;
    }
    let named = covered.strip_prefix(MAGIC)?;
    let kind = std::ffi::CStr::from_bytes_until_nul(named).ok()?.to_str().ok()?;
    let (version, contents) = named[kind.len() + 1..].split_first_chunk()?;
    Some((kind, u32::from_le_bytes(*version), contents))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SWARM: Format = Format { kind: "swarm", version: 1 };

    #[test]
    fn the_bytes_are_a_name_a_version_messagepack_and_a_checksum() {
        // The checksum is that of Python's zlib.crc32.
        let expected = b"collide swarm\0\x01\0\0\0\x92\x07\xc3\x67\x65\xcb\xb5";
        assert_eq!(SWARM.save(&(7, true)), expected);
        assert_eq!(SWARM.load(expected), Ok((7, true)));
    }

    #[test]
    fn every_cut_and_every_flipped_bit_is_refused() {
        let bytes = SWARM.save(&[1.5, -2.0]);
        for place in 0..bytes.len() {
            let cause = if place < MAGIC.len() { LoadError::Foreign } else { LoadError::Damaged };
            assert_eq!(SWARM.load::<Vec<f64>>(&bytes[..place]), Err(cause.clone()));
            for bit in 0..8 {
                let mut damaged = bytes.clone();
                damaged[place] ^= 1 << bit;
                assert_eq!(SWARM.load::<Vec<f64>>(&damaged), Err(cause.clone()));
            }
        }
    }

    #[test]
    fn another_kind_and_a_later_version_are_named() {
        let refusal = |format: Format| SWARM.load::<u8>(&format.save(&0)).unwrap_err().to_string();
        assert!(refusal(Format { kind: "scene", ..SWARM }).contains("a saved scene"));
        assert!(refusal(Format { version: 2, ..SWARM }).contains("version 2"));
    }

    #[test]
    fn a_struct_that_has_gained_a_field_opens_older_bytes() {
        #[derive(Debug, PartialEq, Deserialize)]
        struct Grown {
            old: u8,
            #[serde(default)]
            new: bool,
        }
        let later = Format { version: 2, ..SWARM };
        assert_eq!(later.load(&SWARM.save(&(5,))), Ok(Grown { old: 5, new: false }));
    }
}
