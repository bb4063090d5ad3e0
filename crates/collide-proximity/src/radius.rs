//! One radius for many atoms or queries, or one for each.

use collide_geometry::check;

use crate::Error;
use crate::error::check_len;

/// The radius of some atoms, or the reach of some queries. Numbers, slices, arrays and vectors convert to it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Radius<'a> {
    /// The same for all.
    All(f64),
    /// One for each.
    Each(&'a [f64]),
}

impl Radius<'_> {
    /// Checks the argument called `name`, which is for `count` things, each called a `per`.
    pub(crate) fn check(
        self,
        name: &'static str,
        count: usize,
        per: &'static str,
    ) -> Result<(), Error> {
        match self {
            Self::All(radius) => _ = check::length(name, radius)?,
            Self::Each(radii) => {
                check_len(name, radii.len(), count, per)?;
                for (index, &radius) in radii.iter().enumerate() {
                    check::length(name, radius).map_err(check::at(index))?;
                }
            }
        }
        Ok(())
    }

    /// The `count` radii, if they pass [`Self::check`].
    pub(crate) fn checked(
        self,
        name: &'static str,
        count: usize,
        per: &'static str,
    ) -> Result<impl Iterator<Item = f64>, Error> {
        self.check(name, count, per)?;
        Ok((0..count).map(move |index| self.at(index)))
    }

    #[inline]
    pub(crate) fn at(self, index: usize) -> f64 {
        match self {
            Self::All(radius) => radius,
            Self::Each(radii) => radii[index],
        }
    }
}

impl From<f64> for Radius<'_> {
    fn from(radius: f64) -> Self {
        Self::All(radius)
    }
}

impl<'a, T: AsRef<[f64]> + ?Sized> From<&'a T> for Radius<'a> {
    fn from(radii: &'a T) -> Self {
        Self::Each(radii.as_ref())
    }
}
