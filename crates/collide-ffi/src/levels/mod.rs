//! Levels from Tiled and LDtk.

#![deny(unsafe_op_in_unsafe_fn)]

mod adding;
mod arena;
mod contents;
mod loading;
mod properties;
