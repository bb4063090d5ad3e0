//! A world as bytes.
