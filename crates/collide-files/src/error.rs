//! Why a file could not be loaded.

use std::fmt::Display;
use std::io;
use std::path::{Path, PathBuf};

/// Why a file could not be loaded. The message names the file.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file could not be opened or read.
    #[error("cannot read {}: {cause}", path.display())]
    #[non_exhaustive]
    Io {
        /// The file.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// The file is not of the expected format, holds a bad value, or is past a limit.
    #[error("{}: {reason}", path.display())]
    #[non_exhaustive]
    Invalid {
        /// The file.
        path: PathBuf,
        /// The place in it, and what is wrong there.
        reason: String,
    },
}

impl Error {
    /// The system could not read `path`.
    #[doc(hidden)]
    pub fn io(path: &Path, cause: io::Error) -> Self {
        Self::Io { path: path.to_owned(), cause }
    }

    /// The contents of `path` are refused.
    #[doc(hidden)]
    pub fn invalid(path: &Path, reason: impl Display) -> Self {
        Self::Invalid { path: path.to_owned(), reason: reason.to_string() }
    }

    /// Reading stopped: at bad contents or a limit, which are `InvalidData`, or for the system's reason.
    pub(crate) fn of_reading(path: &Path, cause: io::Error) -> Self {
        match cause.kind() {
            io::ErrorKind::InvalidData => Self::invalid(path, cause),
            _ => Self::io(path, cause),
        }
    }
}

/// Puts a place in the file before what is wrong there.
pub fn at<E: Display>(place: impl Display) -> impl Fn(E) -> String {
    move |cause| format!("{place}: {cause}")
}
