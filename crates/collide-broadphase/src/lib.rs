//! The spatial index over boxes that the collide crates share. It is internal, and may change.
//!
//! [`Index`] is a spatial hash in tiers. A box is listed in every cell that it covers, in the
//! finest tier where those are few, so one vast box costs no more than a small one. The finest
//! cell size follows the contents.

#![forbid(unsafe_code)]

mod bucket;
mod index;
mod lattice;
mod prefetch;
mod sizing;
mod strip;
mod sweep;
mod tier;
mod tiers;

pub use index::{Index, Slot};
pub use sweep::Sweep;
