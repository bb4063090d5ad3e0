//! A result's own copy of the points that were searched.

use collide_geometry::check::{self, MAX_MAGNITUDE};

use crate::wrap::{greater, lesser};
use crate::{DVec2, Error, Wrap, parallel};

/// Checked points. There are few enough that a `u32` indexes them.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cloud {
    given: Vec<DVec2>,
    /// Empty if every point was given inside the box.
    folded: Vec<DVec2>,
    extent: Extent,
    wrap: Wrap,
}

impl Cloud {
    /// Replaces the contents with a copy of the argument called `name`.
    pub fn load<P: Copy + Into<DVec2> + Sync>(
        &mut self,
        name: &'static str,
        points: &[P],
        wrap: Wrap,
        threads: usize,
    ) -> Result<(), Error> {
        if u32::try_from(points.len()).is_err() {
            return Err(Error::TooManyPoints { name, len: points.len() });
        }
        self.wrap = wrap;
        self.folded.clear();
        self.extent = copy(points, &mut self.given, threads, Into::into);
        if !self.extent.is_valid() {
            check_points(name, &self.given)?;
        }
        let inside = |corner: DVec2| wrap.x.contains(corner.x) && wrap.y.contains(corner.y);
        if !(inside(self.extent.min) && inside(self.extent.max)) {
            self.extent = copy(&self.given, &mut self.folded, threads, |point| wrap.fold(point));
        }
        Ok(())
    }

    /// The points as the user gave them.
    #[inline]
    pub fn given(&self) -> &[DVec2] {
        &self.given
    }

    /// The points inside the box, which is what the searches work on.
    #[inline]
    pub fn folded(&self) -> &[DVec2] {
        if self.folded.is_empty() { &self.given } else { &self.folded }
    }

    /// The extent of the folded points.
    pub fn extent(&self) -> Extent {
        self.extent
    }

    #[inline]
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }
}

/// Refuses the first bad point of the argument called `name`.
pub(crate) fn check_points<P: Copy + Into<DVec2>>(
    name: &'static str,
    points: &[P],
) -> Result<(), Error> {
    for (index, &point) in points.iter().enumerate() {
        check::point(name, point.into()).map_err(check::at(index))?;
    }
    Ok(())
}

/// Converts `from` into `to`, and measures it on the way. A NaN makes the extent infinite.
fn copy<P: Copy + Sync>(
    from: &[P],
    to: &mut Vec<DVec2>,
    threads: usize,
    convert: impl Fn(P) -> DVec2 + Sync,
) -> Extent {
    to.resize(from.len(), DVec2::ZERO);
    let threads = parallel::thread_count(threads, from.len());
    let share = parallel::share_len(from.len(), parallel::share_count(threads, from.len()));
    let copy_share = |(from, to): (&[P], &mut [DVec2])| {
        let (mut extent, mut sum) = (Extent::EMPTY, DVec2::ZERO);
        for (&from, to) in from.iter().zip(to) {
            *to = convert(from);
            extent = extent.including(*to);
            sum += *to;
        }
        if sum.is_finite() {
            extent
        } else {
            Extent { min: Extent::EMPTY.max, max: Extent::EMPTY.min }
        }
    };
    let shares = from.chunks(share).zip(to.chunks_mut(share));
    parallel::map_reduce(threads, shares, copy_share, Extent::union).unwrap_or_default()
}

/// The box around some points.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extent {
    pub min: DVec2,
    pub max: DVec2,
}

impl Extent {
    pub const EMPTY: Self = Self { min: DVec2::INFINITY, max: DVec2::NEG_INFINITY };

    #[inline]
    pub fn including(self, point: DVec2) -> Self {
        self.union(Self { min: point, max: point })
    }

    #[inline]
    fn union(self, other: Self) -> Self {
        Self {
            min: DVec2::new(lesser(self.min.x, other.min.x), lesser(self.min.y, other.min.y)),
            max: DVec2::new(greater(self.max.x, other.max.x), greater(self.max.y, other.max.y)),
        }
    }

    fn is_valid(self) -> bool {
        self.min.min_element() >= -MAX_MAGNITUDE && self.max.max_element() <= MAX_MAGNITUDE
    }
}
