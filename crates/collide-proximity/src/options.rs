//! The settings that every search takes.

use crate::Wrap;

/// The settings of a search. The defaults are the open plane, one thread and 100,000,000 pairs.
#[derive(Clone, Copy, Debug, PartialEq)]
#[must_use]
pub struct Options {
    pub(crate) wrap: Wrap,
    pub(crate) threads: usize,
    pub(crate) max_pairs: usize,
    pub(crate) exclude_self: bool,
}

impl Options {
    /// The default of [`Options::max_pairs`].
    pub const DEFAULT_MAX_PAIRS: usize = 100_000_000;

    /// The defaults.
    pub const fn new() -> Self {
        Self {
            wrap: Wrap::NONE,
            threads: 1,
            max_pairs: Self::DEFAULT_MAX_PAIRS,
            exclude_self: false,
        }
    }

    /// Searches a torus, where each pair counts once, by its shortest way. A
    /// [`Swarm`](crate::Swarm) has its own wrap, and refuses any other.
    pub const fn wrap(self, wrap: Wrap) -> Self {
        Self { wrap, ..self }
    }

    /// Uses up to this many threads, or one for each core if 0. The result is the same for any
    /// number. Small searches use fewer, and no thread outlives the call.
    pub const fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Stops with [`Error::TooManyPairs`](crate::Error::TooManyPairs) as soon as the result would
    /// be longer than this. A pair or a neighbour takes 8 bytes.
    pub const fn max_pairs(self, max_pairs: usize) -> Self {
        Self { max_pairs, ..self }
    }

    /// Says that there is one query for each point, and that none is to find its own. Another point
    /// in the same place is still found. Searches for pairs never pair a point with itself anyway.
    pub const fn exclude_self(self, exclude_self: bool) -> Self {
        Self { exclude_self, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}
