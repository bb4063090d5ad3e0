//! Finds the tiles of a layer in a box, or along a path.

mod block;
mod dda;
mod ruler;
mod walk;

pub(crate) use self::ruler::Ruler;
