//! Writes one field of every pair to an array.

use super::Pairs;
use super::couple::{Couple, closeness, directions, distances};
use crate::error::check_len;
use crate::{DVec2, Error};

/// A measurement of a [`Pair`](super::Pair), for [`Pairs::column_into`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Column {
    /// `distance`: one number.
    Distance,
    /// `offset`: x and y.
    Offset,
    /// `start`: x and y.
    Start,
    /// `direction()`: x and y.
    Direction,
    /// `limit`: one number.
    Limit,
    /// `closeness()`: one number.
    Closeness,
}

impl Column {
    /// How many numbers it has for each pair.
    pub fn width(self) -> usize {
        if matches!(self, Self::Offset | Self::Start | Self::Direction) { 2 } else { 1 }
    }
}

impl Pairs {
    /// Writes one measurement of every pair to `out`. It is quicker than reading them one by one.
    ///
    /// # Errors
    /// An `out` that does not have [`Column::width`] numbers for each pair.
    pub fn column_into(&self, column: Column, out: &mut [f64]) -> Result<(), Error> {
        check_len("out", out.len(), self.len() * column.width(), "number of the column")?;
        match column {
            Column::Distance => self.numbers(out, |two| distances(two.offsets()).into()),
            Column::Offset => self.vectors(out, |two| two.offsets()),
            Column::Start => self.vectors(out, |two| two.rows.map(|(a, _)| self.points()[a])),
            Column::Direction => self.vectors(out, |two| {
                let offsets = two.offsets();
                directions(offsets, distances(offsets))
            }),
            Column::Limit => self.numbers(out, |two| two.limits().into()),
            Column::Closeness => {
                self.numbers(out, |two| closeness(distances(two.offsets()), two.limits()).into());
            }
        }
        Ok(())
    }

    fn numbers(&self, out: &mut [f64], measure: impl Fn(Couple) -> [f64; 2]) {
        self.measure_each(measure, |place, _, number| out[place] = number);
    }

    fn vectors(&self, out: &mut [f64], measure: impl Fn(Couple) -> [DVec2; 2]) {
        let (out, _) = out.as_chunks_mut();
        self.measure_each(measure, |place, _, vector| out[place] = vector.to_array());
    }
}
