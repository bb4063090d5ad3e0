//! Seeded workloads, shared by the criterion benchmarks and by the races in `peers/`.

pub mod circles;
pub mod heap;
pub mod hills;
pub mod proximity;
pub mod race;
pub mod scatter;
pub mod tabletop;
pub mod world;
