//! A swarm as bytes.

use std::borrow::Cow;

use collide_saved::{Format, LoadError};
use serde::{Deserialize, Serialize};

use super::Swarm;
use crate::Wrap;

const FORMAT: Format = Format { kind: "swarm", version: 1 };

#[derive(Serialize, Deserialize)]
struct Stored<'a> {
    width: Option<f64>,
    height: Option<f64>,
    next_id: usize,
    ids: Cow<'a, [usize]>,
    positions: Vec<[f64; 2]>,
    radii: Cow<'a, [f64]>,
}

impl Swarm {
    /// The swarm as bytes, which are the same on every platform and in every language.
    pub fn to_bytes(&self) -> Vec<u8> {
        FORMAT.save(&Stored {
            width: self.wrap.width(),
            height: self.wrap.height(),
            next_id: self.next_id,
            ids: Cow::Borrowed(&self.ids),
            positions: self.positions.iter().map(|position| position.to_array()).collect(),
            radii: Cow::Borrowed(&self.radii),
        })
    }

    /// The swarm that [`Swarm::to_bytes`] saved, with the same wrap, rows and ids to come.
    ///
    /// # Errors
    /// Bytes that are damaged or cut short, that hold something else, or that a later release wrote.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        let Stored { width, height, next_id, ids, positions, radii } = FORMAT.load(bytes)?;
        Wrap::new(width, height)
            .and_then(|wrap| Self::restore(wrap, &ids, &positions, &radii, next_id))
            .map_err(LoadError::invalid)
    }
}
