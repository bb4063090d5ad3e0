//! A result's own copy of the points that were searched.

use collide_geometry::Bounds;
use collide_geometry::check::{self, MAX_MAGNITUDE};

use crate::memory::{self, OutOfMemory};
use crate::{DVec2, Error, Wrap, parallel};

/// The bounds of a cloud with no points.
const ORIGIN: Bounds = Bounds { min: DVec2::ZERO, max: DVec2::ZERO };

/// Checked points. There are few enough that a `u32` indexes them.
#[derive(Clone, Debug)]
pub(crate) struct Cloud {
    given: Vec<DVec2>,
    /// Empty if every point was given inside the box.
    folded: Vec<DVec2>,
    bounds: Bounds,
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
        self.bounds = copy(points, &mut self.given, threads, Into::into)?;
        if !is_valid(self.bounds) {
            check_points(name, &self.given)?;
        }
        let inside = |corner: DVec2| wrap.x.contains(corner.x) && wrap.y.contains(corner.y);
        if !(inside(self.bounds.min) && inside(self.bounds.max)) {
            self.bounds = copy(&self.given, &mut self.folded, threads, |point| wrap.fold(point))?;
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

    /// The bounds of the folded points.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    #[inline]
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }
}

impl Default for Cloud {
    fn default() -> Self {
        Self { given: Vec::new(), folded: Vec::new(), bounds: ORIGIN, wrap: Wrap::NONE }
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

/// Converts `from` into `to`, and measures it on the way. A NaN makes the bounds infinite.
fn copy<P: Copy + Sync>(
    from: &[P],
    to: &mut Vec<DVec2>,
    threads: usize,
    convert: impl Fn(P) -> DVec2 + Sync,
) -> Result<Bounds, OutOfMemory> {
    memory::resize(to, from.len(), DVec2::ZERO)?;
    let threads = parallel::thread_count(threads, from.len());
    let share = parallel::share_len(from.len(), parallel::share_count(threads, from.len()));
    let copy_share = |(from, to): (&[P], &mut [DVec2])| {
        let (mut bounds, mut sum) = (Bounds::EMPTY, DVec2::ZERO);
        for (&from, to) in from.iter().zip(to) {
            *to = convert(from);
            bounds = bounds.union(Bounds::from(*to));
            sum += *to;
        }
        if sum.is_finite() {
            bounds
        } else {
            Bounds { min: Bounds::EMPTY.max, max: Bounds::EMPTY.min }
        }
    };
    let shares = from.chunks(share).zip(to.chunks_mut(share));
    Ok(parallel::map_reduce(threads, shares, copy_share, Bounds::union).unwrap_or(ORIGIN))
}

fn is_valid(bounds: Bounds) -> bool {
    bounds.min.min_element() >= -MAX_MAGNITUDE && bounds.max.max_element() <= MAX_MAGNITUDE
}
