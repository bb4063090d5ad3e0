//! Moves and walks among shapes. Rule numbers refer to `docs/shape-rules.md`.

mod crowds;
mod hand_over;
mod judge;
mod moves;
mod options;
mod promise;
mod support;
mod walks;
