//! Why a level was not added.

use std::collections::TryReserveError;

use collide_world::{InvalidNumber, ShapeError};

use super::plan::MAX_BODIES;

/// Why a level was not added. The world is as it was before the call.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum AddError {
    #[error("the selector {0:?} has an empty part, but must be marks joined by /")]
    EmptySelector(String),

    #[error("the shape for {selector:?}: {cause}")]
    #[non_exhaustive]
    Shape { selector: String, cause: ShapeError },

    #[error(
        "nothing in {level:?} is solid, as no piece matches {selectors}. Its marks are: {marks}"
    )]
    #[non_exhaustive]
    NothingSolid { level: String, selectors: String, marks: String },

    #[error("more than {MAX_BODIES} pieces would be bodies, as they do not fit a tile layer")]
    TooManyBodies,

    #[error(transparent)]
    World(#[from] collide_world::Error),
}

impl From<InvalidNumber> for AddError {
    fn from(error: InvalidNumber) -> Self {
        Self::World(error.into())
    }
}

impl From<TryReserveError> for AddError {
    fn from(_: TryReserveError) -> Self {
        Self::World(collide_world::Error::OutOfMemory)
    }
}
