//! Why bytes could not be loaded.

use std::fmt::Display;

/// Why saved bytes were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// They do not start as collide's saved bytes do.
    #[error("the data was not saved by collide: pass what to_bytes gave")]
    Foreign,
    /// They are cut short, or their checksum is wrong.
    #[error("the saved data is damaged or cut short: its checksum does not match")]
    Damaged,
    /// They hold a world, a scene or a swarm, and another of these was wanted.
    #[error("the data is a saved {found}, and not a {wanted}")]
    #[non_exhaustive]
    WrongKind {
        /// What they hold.
        found: String,
        /// What was being loaded.
        wanted: &'static str,
    },
    /// A later release wrote them.
    #[error("the data has format version {version}, and this collide reads up to {known}: upgrade")]
    #[non_exhaustive]
    Newer {
        /// Their format version.
        version: u32,
        /// The latest that this release reads.
        known: u32,
    },
    /// Their checksum is right, but they hold what no call could have made.
    #[error("the saved data is not valid: {0}")]
    Invalid(String),
    /// The user data in them is of another type than the one asked for.
    #[error("the saved user data is of another type: {0}")]
    UserData(String),
}

impl LoadError {
    #[doc(hidden)]
    pub fn invalid(cause: impl Display) -> Self {
        Self::Invalid(cause.to_string())
    }
}
