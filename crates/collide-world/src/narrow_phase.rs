//! The exact tests of a pair that the broad phase has found.
