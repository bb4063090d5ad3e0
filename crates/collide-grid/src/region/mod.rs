//! The ground that a template covers, once its grid and its tokens are known.

mod blast;
mod cell_set;
mod on_grid;
mod spread;
mod survey;

use std::sync::Arc;

use collide_areas::{Combination, Figure, Footprint, Ring, Side};
use collide_geometry::{Bounds, DVec2};

pub(crate) use self::blast::Blast;
pub use self::blast::MAX_SPREAD_WALLS;
use self::spread::Spread;
pub(crate) use self::survey::{Survey, section_radius};
use crate::error::Result;
use crate::grid::Tiling;

/// How near to 0 or 1 a ratio must be to count as exactly that, when it has a closed form.
pub(crate) const EXACT: f64 = 1e-9;
/// The same for a ratio that goes through polygons.
pub(crate) const THROUGH_POLYGONS: f64 = 1e-4;

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the usual one is read without a cache miss")]
pub(crate) enum Region {
    Single { figure: Figure, precision: f64 },
    Combination(Arc<Combination>),
    Spread(Arc<Spread>),
}

impl Region {
    /// What is left of a circle that goes round the walls of a blast.
    pub fn spread(self, blast: Blast) -> Result<Self> {
        let Self::Single { figure, .. } = self else { return Ok(self) };
        Ok(Self::Spread(Spread::new(figure, blast)?.into()))
    }

    /// The same for the cells of a burst about `center`.
    pub fn spread_on_grid(self, tiling: &Tiling, center: DVec2, blast: &Blast) -> Result<Self> {
        match self {
            Self::Single { figure, precision } if blast.has_walls() => Ok(Self::Single {
                figure: on_grid::spread(tiling, &figure, center, blast)?,
                precision,
            }),
            _ => Ok(self),
        }
    }

    /// The figures whose boundaries include all of its own.
    pub fn figures(&self) -> Result<impl Iterator<Item = &Figure>> {
        let (single, combination) = match self {
            Self::Single { figure, .. } => (Some(figure), None),
            Self::Combination(combination) => (None, Some(&**combination)),
            Self::Spread(spread) => (None, Some(spread.combination()?)),
        };
        Ok(single.into_iter().chain(combination.into_iter().flat_map(Combination::figures)))
    }

    #[inline]
    pub fn precision(&self) -> f64 {
        if let Self::Single { precision, .. } = *self { precision } else { THROUGH_POLYGONS }
    }

    /// A box around it, which may be empty.
    #[inline]
    pub fn extent(&self) -> Bounds {
        match self {
            Self::Single { figure, .. } => figure.extent(),
            Self::Combination(combination) => combination.extent(),
            Self::Spread(spread) => spread.circle.extent(),
        }
    }

    #[inline]
    pub fn contains(&self, point: DVec2) -> bool {
        match self {
            Self::Single { figure, .. } => figure.contains(point),
            Self::Combination(combination) => combination.contains(point),
            Self::Spread(spread) => spread.contains(point),
        }
    }

    /// Where a footprint lies, if that is plain at once.
    #[inline(always)]
    pub fn glance_at(&self, footprint: &Footprint) -> Side {
        if let Self::Single { figure, .. } = self {
            figure.glance_at(footprint)
        } else {
            Side::Both
        }
    }

    pub fn side_of(&self, extent: Bounds) -> Side {
        match self {
            Self::Single { figure, .. } => figure.side_of(extent),
            Self::Combination(combination) => combination.side_of(extent),
            Self::Spread(spread) if spread.circle.side_of(extent) == Side::Outside => Side::Outside,
            Self::Spread(_) => Side::Both,
        }
    }

    #[inline]
    pub fn area(&self) -> Result<f64> {
        Ok(match self {
            Self::Single { figure, .. } => figure.area(),
            Self::Combination(combination) => combination.area()?,
            Self::Spread(spread) => spread.combination()?.area()?,
        })
    }

    #[inline]
    pub fn overlap(&self, footprint: &Footprint) -> Result<f64> {
        Ok(match self {
            Self::Single { figure, .. } => figure.overlap(footprint),
            Self::Combination(combination) => combination.overlap(footprint, None)?,
            Self::Spread(spread) => spread.combination()?.overlap(footprint, None)?,
        })
    }

    /// The area shared with both `footprint` and `mask`.
    pub fn masked_overlap(&self, footprint: &Footprint, mask: &Figure) -> Result<f64> {
        Ok(match self {
            Self::Single { figure, .. } => figure.masked_overlap(footprint, mask)?,
            Self::Combination(combination) => combination.overlap(footprint, Some(mask))?,
            Self::Spread(spread) => spread.combination()?.overlap(footprint, Some(mask))?,
        })
    }

    /// Polygons to draw for the part within `window` and `mask`.
    pub fn rings(&self, window: Bounds, mask: Option<&Figure>) -> Result<Vec<Ring>> {
        Ok(match self {
            Self::Single { figure, .. } => figure.rings_within(window, mask)?,
            Self::Combination(combination) => combination.rings_within(window, mask)?,
            Self::Spread(spread) => spread.combination()?.rings_within(window, mask)?,
        })
    }
}
