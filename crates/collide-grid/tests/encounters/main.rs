//! Sight, cover, distance, movement and saving, through the public interface.

mod cover;
mod distance;
mod lines;
mod moves;
mod refusals;
mod saving;
mod spread;
mod support;
