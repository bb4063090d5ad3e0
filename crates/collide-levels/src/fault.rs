//! What went wrong in a file, on its way to becoming an [`Error`] that names the file.

use std::collections::TryReserveError;
use std::fmt::Display;
use std::io;
use std::path::Path;

use collide_geometry::InvalidNumber;

use crate::Error;

#[derive(Debug)]
pub(crate) enum Fault {
    /// The place in the file, and what is wrong there.
    Invalid(String),
    OutOfMemory,
    /// A file that this one refers to is at fault.
    Elsewhere(Error),
}

impl Fault {
    pub fn new(reason: impl Display) -> Self {
        Self::Invalid(reason.to_string())
    }

    /// Puts a wider place, such as a layer, before the reason.
    pub fn at(self, place: impl Display) -> Self {
        match self {
            Self::Invalid(reason) => Self::Invalid(format!("{place}: {reason}")),
            other => other,
        }
    }

    pub fn in_file(self, path: &Path) -> Error {
        match self {
            Self::Invalid(reason) => Error::invalid(path, reason),
            Self::OutOfMemory => Error::io(path, io::ErrorKind::OutOfMemory.into()),
            Self::Elsewhere(error) => error,
        }
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        Self::Elsewhere(error)
    }
}

impl From<InvalidNumber> for Fault {
    fn from(error: InvalidNumber) -> Self {
        Self::new(error)
    }
}

impl From<TryReserveError> for Fault {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

/// The first `most` of the items with commas between them, for a message.
pub(crate) fn listed(items: impl ExactSizeIterator<Item: Display>, most: usize) -> String {
    let left_out = items.len().saturating_sub(most);
    let list = items.take(most).map(|item| item.to_string()).collect::<Vec<_>>().join(", ");
    if left_out == 0 { list } else { format!("{list} and {left_out} more") }
}
