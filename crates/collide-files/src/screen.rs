//! Screens JSON text on its way to the parser, for two things that serde_json gets wrong here.
//!
//! It does not limit the nesting of the fields that it passes over. And it refuses an escape such as
//! `\ud83d`, half of an emoji, which JavaScript writes after cutting a name short.

use std::io::{self, Read};

const MAX_DEPTH: usize = 512;
const CHUNK_BYTES: u64 = 1 << 16;
/// The length of an escape such as `\u00e9`.
const ESCAPE: usize = 6;

/// Fails at nesting that is too deep, and replaces each lone surrogate with U+FFFD.
pub(crate) struct Screened<R> {
    text: R,
    chunk: Vec<u8>,
    /// How much of the chunk has been screened, and how much of that has been read.
    screened: usize,
    read: usize,
    depth: usize,
    in_string: bool,
}

impl<R: Read> Screened<R> {
    pub fn new(text: R) -> Self {
        Self { text, chunk: Vec::new(), screened: 0, read: 0, depth: 0, in_string: false }
    }

    fn screen_next_chunk(&mut self) -> io::Result<()> {
        self.chunk.drain(..self.screened);
        (self.screened, self.read) = (0, 0);
        let count = self.text.by_ref().take(CHUNK_BYTES).read_to_end(&mut self.chunk)?;
        // A surrogate pair may run on into the next chunk, so the last few bytes wait for that.
        let waiting = if (count as u64) < CHUNK_BYTES { 0 } else { 2 * ESCAPE };
        let mut place = 0;
        while place < self.chunk.len() - waiting {
            match (self.in_string, self.chunk[place]) {
                (true, b'\\') => place += mend_escape(&mut self.chunk[place..]) - 1,
                (_, b'"') => self.in_string = !self.in_string,
                (false, b'[' | b'{') if self.depth == MAX_DEPTH => {
                    let reason = format!("its nesting is more than {MAX_DEPTH} deep");
                    return Err(io::Error::new(io::ErrorKind::InvalidData, reason));
                }
                (false, b'[' | b'{') => self.depth += 1,
                (false, b']' | b'}') => self.depth = self.depth.saturating_sub(1),
                _ => {}
            }
            place += 1;
        }
        self.screened = place;
        Ok(())
    }
}

impl<R: Read> Read for Screened<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.read == self.screened {
            self.screen_next_chunk()?;
        }
        let count = (&self.chunk[self.read..self.screened]).read(buffer)?;
        self.read += count;
        Ok(count)
    }
}

/// Mends the escape that `text` starts with, and gives how many bytes to pass over.
fn mend_escape(text: &mut [u8]) -> usize {
    let unit_at = |start: usize| {
        let digits = text.get(start..start + ESCAPE)?.strip_prefix(b"\\u")?;
        u16::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()
    };
    match (unit_at(0), unit_at(ESCAPE)) {
        (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 2 * ESCAPE,
        (Some(0xD800..=0xDFFF), _) => {
            text[..ESCAPE].copy_from_slice(b"\\ufffd");
            ESCAPE
        }
        _ => text.len().min(2),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_lone_surrogates_are_replaced_wherever_a_chunk_ends() {
        let given = r#"\ud83d\ude00 \ud83d \\ud83d \uDE00\ud83d\ud83d\ude00 \ud83d""#;
        let mended = r#"\ud83d\ude00 \ufffd \\ud83d \ufffd\ufffd\ud83d\ude00 \ufffd""#;
        for shift in 0..given.len() + 2 * ESCAPE {
            let start = format!("\"{}", " ".repeat(CHUNK_BYTES as usize - shift));
            let text = io::read_to_string(Screened::new(format!("{start}{given}").as_bytes()));
            assert_eq!(text.unwrap().strip_prefix(&start), Some(mended));
        }
    }
}
