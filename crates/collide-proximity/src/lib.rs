//! Pairs and neighbours among points, on the plane or on a torus.
//!
//! [`pairs_within`], [`touching()`], [`neighbors_within`] and [`nearest`] search your own arrays, and
//! [`Pairs::sum`] adds up over each point's neighbours. A [`Swarm`] keeps atoms that have ids and
//! radii from frame to frame.
//!
//! ```
//! use collide_proximity::{Options, Wrap, pairs_within};
//!
//! let points = [[1.0, 1.0], [50.0, 25.0], [98.0, 47.0]];
//! let pairs = pairs_within(&points, 10.0, Options::new().wrap(Wrap::new(100.0, 50.0)?))?;
//! let found: Vec<_> = pairs.iter().map(|pair| (pair.a, pair.b, pair.distance)).collect();
//! assert_eq!(found, [(0, 2, 5.0)]);
//! # Ok::<(), collide_proximity::Error>(())
//! ```
//!
//! Two points are within `r` when `sqrt(dx * dx + dy * dy) <= r` in `f64`. Results and their order
//! depend on the input alone, never on the CPU or the number of threads.

#![deny(unsafe_code)]

mod cloud;
mod counting;
mod error;
mod index;
mod iter;
mod links;
mod memory;
mod neighbors;
mod options;
mod pairs;
mod parallel;
mod queries;
mod radius;
mod runner;
mod swarm;
mod sweep;
mod touching;
mod tree;
mod wrap;

pub use collide_geometry::{DVec2, InvalidNumber};
pub use collide_saved::LoadError;
pub use error::Error;
pub use iter::Iter;
pub use neighbors::{Neighbor, Neighbors};
pub use options::Options;
pub use pairs::{
    Along, Changes, Column, Pair, Pairs, Terms, pairs_within, pairs_within_into, touching,
    touching_into,
};
pub use queries::{
    nearest, nearest_into, neighbors_within, neighbors_within_each, neighbors_within_each_into,
    neighbors_within_into,
};
pub use radius::Radius;
pub use swarm::Swarm;
pub use wrap::{Wrap, distance};
