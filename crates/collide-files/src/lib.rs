//! Reads files as people save them, for the loaders of scenes and levels. It is internal, and may
//! change; the loaders re-export its [`Error`].
//!
//! Text is UTF-8, or UTF-16 with a byte-order mark. A `path` that stands beside a reader only names
//! the file in errors.

#![forbid(unsafe_code)]

mod error;
pub mod json;
mod list;
mod screen;
mod text;

pub use error::{Error, at};
pub use list::{List, MAX_ENTRIES};
pub use text::{MAX_FILE_BYTES, open, read_text};
