//! The spatial index over boxes that the collide crates share. It is internal, and may change.
//!
//! [`Index`] is a spatial hash in tiers. A box is listed in every cell that it covers, in the
//! finest tier where those are few, so one vast box costs no more than a small one. The finest
//! cell size follows the contents. A layer with many boxes has tiers of its own, which a search
//! for other layers skips.

#![forbid(unsafe_code)]

mod bucket;
mod groups;
mod index;
mod lattice;
mod look_ahead;
mod occupancy;
mod prefetch;
mod scope;
mod sizing;
mod strip;
mod sweep;
mod tier;
mod tiers;

pub use index::{Index, Slot};
pub use prefetch::prefetch;
pub use scope::Scope;
pub use sweep::Sweep;
