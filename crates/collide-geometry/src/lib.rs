//! The values that the collide crates share, and pure functions over them.
//!
//! Programs seldom depend on this crate: `collide-world`, `collide-grid` and `collide-proximity`
//! re-export what their signatures need. Its hidden modules serve those crates and may change.

#![forbid(unsafe_code)]

mod bounds;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod crossing;
mod list;
mod rect;
#[doc(hidden)]
pub mod sweep;

pub use bounds::Bounds;
pub use check::InvalidNumber;
pub use glam::DVec2;
pub use rect::Rect;
