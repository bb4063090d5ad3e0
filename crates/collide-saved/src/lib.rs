//! The container that worlds, scenes and swarms are saved in. It is internal, and may change; the
//! bytes that it writes keep opening. `docs/saving.md` describes them.
//!
//! Each job has stored types of its own, apart from its live ones, and a version for them. They are
//! written as [MessagePack](https://msgpack.org), in which a struct is a list of its fields. So a
//! stored struct gains a field at its end, with `#[serde(default)]`, and older bytes still open.

#![forbid(unsafe_code)]

mod error;
mod format;
mod user_data;

pub use error::LoadError;
pub use format::Format;
pub use user_data::{SaveError, UserData};
