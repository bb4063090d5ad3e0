//! Tests of the public API, mostly against brute force.

mod oracle;
mod pairs;
mod queries;
mod saving;
mod spreads;
mod sums;
mod swarm;
