//! Levels are read from text that the tests write, and their geometry is seen through a world's
//! rays. Expected values follow from the formats' references.

mod adding;
mod encodings;
mod ldtk;
mod objects;
mod refusals;
mod selectors;
mod support;
mod tiles;
