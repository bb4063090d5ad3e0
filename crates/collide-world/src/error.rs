//! Why a call was refused.

use std::collections::TryReserveError;

use crate::{DVec2, Id, InvalidNumber, ShapeError, TileLayer, WorldOptions};

/// Why a call was refused. The world is as it was before the call.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant means")]
pub enum Error {
    #[error(transparent)]
    Number(#[from] InvalidNumber),

    #[error(transparent)]
    Shape(#[from] ShapeError),

    #[error("id {:#x} is not in this world: it was removed, or is another world's", .0.to_bits())]
    UnknownId(Id),

    #[error("id {:#x} is a tile layer, but this call needs a body", .0.to_bits())]
    NotABody(Id),

    #[error("id {:#x} is a body, but this call needs a tile layer", .0.to_bits())]
    NotATileLayer(Id),

    #[error("only a sensor has actors inside it, and this is not one")]
    NotASensor,

    #[error("up is {0}, but must be an axis direction, such as [0, -1]")]
    Up(DVec2),

    #[error("max_legs is {0}, but must be from 1 to {most}", most = WorldOptions::MOST_LEGS)]
    MaxLegs(u32),

    #[error(
        "the mover's size is {size}, but on a path that reaches {reach} each side must be above 0 \
         and at least 2^-44 of that: use raycast for a point"
    )]
    #[non_exhaustive]
    MoverTooSmall { size: DVec2, reach: f64 },

    #[error(
        "the mover is {width} wide, but on a path that reaches {reach} a mover among shapes must be \
         wider than 0 and at least 2^-37 of that: use raycast for a point"
    )]
    #[non_exhaustive]
    MoverTooThin { width: f64, reach: f64 },

    #[error("the response is custom (tag {0}), but the move was given no callback for that")]
    NoCustomCallback(u32),

    #[error("the response is custom (tag {0}), but only a built-in one is allowed here")]
    NotBuiltIn(u32),

    #[error("move {index} of the batch: {cause}")]
    #[non_exhaustive]
    InBatch { index: usize, cause: Box<Error> },

    #[error(
        "the layer has {rows} rows and {columns} columns, but may have at most {most} cells",
        most = TileLayer::MAX_CELLS
    )]
    #[non_exhaustive]
    TooManyCells { rows: usize, columns: usize },

    #[error("the layer has {rows} rows and {columns} columns, but {count} cells were given")]
    #[non_exhaustive]
    CellCount { rows: usize, columns: usize, count: usize },

    #[error("the block has {rows} rows and {columns} columns, but {count} values were given")]
    #[non_exhaustive]
    BlockCount { rows: usize, columns: usize, count: usize },

    #[error("the shape for the tile value {value} is not valid: {cause}")]
    #[non_exhaustive]
    TileShape { value: u8, cause: String },

    #[error("the cell at row {row}, column {column} is {value}, which kinds does not list")]
    #[non_exhaustive]
    UnlistedValue { row: u32, column: u32, value: u8 },

    #[error("kinds lists the value 0, which is the empty cell and has no kind")]
    KindOfEmptyCell,

    #[error("row {row}, column {column} is outside the layer's {rows} rows and {columns} columns")]
    #[non_exhaustive]
    CellOutside { row: u32, column: u32, rows: u32, columns: u32 },

    #[error("this world records no events: make it with events turned on")]
    EventsOff,

    #[error("the snapshot is of another world")]
    ForeignSnapshot,

    #[error("id {:#x} is not a box, so it has no rectangle to set: use set_position or set_shape", .0.to_bits())]
    NotABox(Id),

    #[error("the direction is {0}, but must be along an axis, such as [-1, 0]")]
    NotAnAxis(DVec2),

    #[error("{0} needs a world with an up direction, but this one is top-down")]
    NeedsUp(&'static str),

    #[error("{what} is {name:?}, but must be one of {known}")]
    #[non_exhaustive]
    UnknownName { what: &'static str, name: String, known: &'static str },

    #[error("id {:#x} is no longer where the checked move began: check the move again", .0.to_bits())]
    StaleMove(Id),

    #[error("there is not enough memory for the result")]
    OutOfMemory,
}

impl From<TryReserveError> for Error {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}
