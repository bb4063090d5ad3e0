//! What a sum over each point's neighbours adds up.

use std::str::FromStr;

use collide_geometry::check::{self, MAX_MAGNITUDE};

use super::Pairs;
use crate::Error;
use crate::error::check_len;

/// The factors of the terms of [`Pairs::sum`]. The term that a point `i` gets from its neighbour
/// `j` is `values[j] * weights[pair] * closeness^power * vector(i to j)`. A factor that is not
/// given is 1, so the default counts the neighbours.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Terms<'a> {
    pub(super) values: Option<&'a [f64]>,
    pub(super) width: usize,
    pub(super) weights: Option<&'a [f64]>,
    pub(super) power: u32,
    pub(super) along: Option<Along>,
}

/// The vector of a term, from a point towards its neighbour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Along {
    /// The pair's `offset` for `a`, and its opposite for `b`.
    Offset,
    /// The pair's `direction` for `a`, and its opposite for `b`.
    Direction,
}

impl<'a> Terms<'a> {
    /// The greatest [`Terms::power`].
    pub const MAX_POWER: u32 = 64;

    /// Every term is 1.
    pub const fn new() -> Self {
        Self { values: None, width: 1, weights: None, power: 0, along: None }
    }

    /// Gives each of [`Pairs::points`] a row of `width` numbers, which its neighbours add up. A
    /// swarm's values go by rows, and not by ids.
    pub const fn values(self, values: &'a [f64], width: usize) -> Self {
        Self { values: Some(values), width, ..self }
    }

    /// Multiplies by one number for each pair.
    pub const fn weights(self, weights: &'a [f64]) -> Self {
        Self { weights: Some(weights), ..self }
    }

    /// Multiplies by the pair's closeness to this power. A power of 0 always gives 1.
    pub const fn power(self, power: u32) -> Self {
        Self { power, ..self }
    }

    /// Multiplies by a vector, so that each number of the sum becomes an x and a y.
    pub const fn along(self, along: Along) -> Self {
        Self { along: Some(along), ..self }
    }

    /// Checks the factors against `pairs`, and gives the length of the sum.
    pub(super) fn checked_len(self, pairs: &Pairs) -> Result<usize, Error> {
        let len = pairs.points().len().saturating_mul(self.width);
        if let Some(values) = self.values {
            check_len("values", values.len(), len, "point and column")?;
            check_numbers("values", values, self.width)?;
        }
        if let Some(weights) = self.weights {
            check_len("weights", weights.len(), pairs.len(), "pair")?;
            check_numbers("weights", weights, 1)?;
        }
        if self.power > Self::MAX_POWER {
            return Err(check::refuse("power", self.power.into(), "from 0 to 64").into());
        }
        Ok(if self.along.is_some() { 2 * len } else { len })
    }
}

impl Default for Terms<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl FromStr for Along {
    type Err = Error;

    /// Reads `"offset"` or `"direction"`, in any letter case.
    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "offset" => Ok(Self::Offset),
            "direction" => Ok(Self::Direction),
            _ => Err(Error::UnknownAlong { name: name.into() }),
        }
    }
}

/// Refuses the first bad number, and names the row that it is in.
fn check_numbers(name: &'static str, numbers: &[f64], width: usize) -> Result<(), Error> {
    // A loop that never stops early is vectorised, so the bad number is only looked for afterwards.
    if !numbers.iter().fold(true, |good, number| good & (number.abs() <= MAX_MAGNITUDE)) {
        for (index, &number) in numbers.iter().enumerate() {
            check::number(name, number).map_err(check::at(index / width))?;
        }
    }
    Ok(())
}
