//! Writes one field of every pair to an array.

use super::Pairs;
use super::couple::Couple;
use crate::Error;
use crate::error::check_len;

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
            Column::Distance => self.numbers(
                out,
                #[inline(always)]
                |two| two.offsets().distances().into(),
            ),
            Column::Offset => self.vectors(
                out,
                #[inline(always)]
                |two| two.offsets().vectors.to_arrays(),
            ),
            Column::Start => self.vectors(
                out,
                #[inline(always)]
                |two| two.rows.map(|(a, _)| self.points()[a].into()),
            ),
            Column::Direction => self.vectors(
                out,
                #[inline(always)]
                |two| {
                    let offsets = two.offsets();
                    offsets.directions(offsets.distances()).to_arrays()
                },
            ),
            Column::Limit => self.numbers(
                out,
                #[inline(always)]
                |two| two.limits().into(),
            ),
            Column::Closeness => {
                self.numbers(
                    out,
                    #[inline(always)]
                    |two| two.closeness(two.offsets().distances()).into(),
                );
            }
        }
        Ok(())
    }

    fn numbers(&self, out: &mut [f64], measure: impl Fn(Couple) -> [f64; 2]) {
        self.measure_each(measure, |place, _, number| out[place] = number);
    }

    fn vectors(&self, out: &mut [f64], measure: impl Fn(Couple) -> [[f64; 2]; 2]) {
        let (out, _) = out.as_chunks_mut();
        self.measure_each(measure, |place, _, vector| out[place] = vector);
    }
}
