//! What the fuzz targets share.

/// Saved bytes with their checksum put right, so that a mutation gets past it to the contents.
pub fn resealed(bytes: &[u8]) -> Vec<u8> {
    let covered = &bytes[..bytes.len().saturating_sub(4)];
    [covered, &crc32fast::hash(covered).to_le_bytes()].concat()
}
