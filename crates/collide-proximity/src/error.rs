//! Why a call was refused.

use crate::InvalidNumber;

/// Why a call was refused. A [`Swarm`](crate::Swarm) is unchanged after any of these.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A number was NaN, beyond ±1e15, or negative where it is a length.
    #[error(transparent)]
    InvalidNumber(#[from] InvalidNumber),

    /// The search found more than [`Options::max_pairs`](crate::Options::max_pairs).
    #[error("there are more than {max_pairs} pairs: narrow the search, or raise max_pairs")]
    #[non_exhaustive]
    TooManyPairs {
        /// The limit that was passed.
        max_pairs: usize,
    },

    /// The system refused the memory for the points or the pairs.
    #[error("there is not enough memory: narrow the search, or use fewer points")]
    OutOfMemory,

    /// One search was given more than 4,294,967,295 points or queries.
    #[error("{name} has {len} entries, but can have at most {}", u32::MAX)]
    #[non_exhaustive]
    TooManyPoints {
        /// The argument.
        name: &'static str,
        /// Its length.
        len: usize,
    },

    /// A list did not have one entry for each atom, point, query or pair.
    #[error("{name} has length {len}, but must have length {expected}: one entry for each {per}")]
    #[non_exhaustive]
    WrongLength {
        /// The argument.
        name: &'static str,
        /// Its length.
        len: usize,
        /// The length that it must have.
        expected: usize,
        /// What its entries stand for.
        per: &'static str,
    },

    /// No atom in the swarm has this id.
    #[error("ids[{index}] is {id}, but the swarm has no such atom: it was removed or never added")]
    #[non_exhaustive]
    UnknownId {
        /// Its place in the list of ids.
        index: usize,
        /// The id.
        id: usize,
    },

    /// The ids given to [`Swarm::restore`](crate::Swarm::restore) were not those of a swarm.
    #[error("ids must rise, and must all be below next_id")]
    IdsOutOfOrder,

    /// The swarm's ids would pass `isize::MAX`.
    #[error("the swarm has run out of ids: add its atoms to a new one")]
    OutOfIds,

    /// A swarm was searched with options that name another wrap than its own.
    #[error("a swarm is searched with its own wrap: leave wrap out of the options")]
    WrapConflict,

    /// A name was not that of an [`Along`](crate::Along).
    #[error("along is {name:?}, but must be offset or direction")]
    #[non_exhaustive]
    UnknownAlong {
        /// The name.
        name: String,
    },
}

/// Refuses a list that does not have one entry for each of `expected` things, each called a `per`.
pub(crate) fn check_len(
    name: &'static str,
    len: usize,
    expected: usize,
    per: &'static str,
) -> Result<(), Error> {
    if len == expected { Ok(()) } else { Err(Error::WrongLength { name, len, expected, per }) }
}
