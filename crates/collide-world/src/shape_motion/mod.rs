//! Moves among shapes.
