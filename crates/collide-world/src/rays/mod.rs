//! What a line segment hits.

mod first;
mod seams;

use collide_broadphase::Sweep;
use collide_geometry::sweep::{F64x2, Ray as Segment};
use collide_geometry::{Bounds, check};

use self::seams::Seams;
use crate::search::{Candidate, flush_margin};
use crate::{DVec2, Error, Item, List, QueryOptions, World};

/// Where a ray enters a body or a tile.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RayHit {
    /// What was hit.
    pub other: Item,
    /// Where.
    pub point: DVec2,
    /// The unit vector that points out of the face that was hit.
    pub normal: DVec2,
    /// From 0 at the ray's start to 1 at its end.
    pub fraction: f64,
    /// The ray starts inside. The normal is then that of a box's nearest face, and for any other
    /// shape it points back along the ray.
    pub overlaps: bool,
}

/// A row of [`World::raycast_many`]. A start and an end convert to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    start: DVec2,
    end: DVec2,
    ignore: Option<Item>,
}

impl Ray {
    /// The ray from `start` to `end`.
    #[inline]
    pub fn new(start: impl Into<DVec2>, end: impl Into<DVec2>) -> Self {
        Self { start: start.into(), end: end.into(), ignore: None }
    }

    /// What this ray leaves out besides the batch's options, such as whoever casts it.
    #[inline]
    #[must_use]
    pub fn ignore(self, ignore: Option<Item>) -> Self {
        Self { ignore, ..self }
    }
}

impl<Start: Into<DVec2>, End: Into<DVec2>> From<(Start, End)> for Ray {
    #[inline]
    fn from((start, end): (Start, End)) -> Self {
        Self::new(start, end)
    }
}

impl<T> World<T> {
    /// All that a segment hits, sensors included: the nearest first, then in the order of adding.
    ///
    /// It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it
    /// leaves, ends on or runs along, but never leaks between shapes that are flush. Of a one-way it
    /// hits only the stopping face. Each body or tile is listed once.
    pub fn query_segment(
        &self,
        start: impl Into<DVec2>,
        end: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<List<RayHit>, Error> {
        let ray = checked_ray(start.into(), end.into())?;
        let sweep = ray_sweep(&ray, self.stride_among(options.among()));
        self.hits_along(ray, sweep, options, |_| true)
    }

    /// The first hit of [`query_segment`](Self::query_segment) that is not on a sensor.
    #[inline]
    pub fn raycast(
        &self,
        start: impl Into<DVec2>,
        end: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<Option<RayHit>, Error> {
        self.first_hit(checked_ray(start.into(), end.into())?, options, None)
    }

    /// The [`raycast`](Self::raycast) of each ray, into `hits`. That is cleared first,
    /// and is left empty on an error. Reuse it, and the calls stop allocating.
    pub fn raycast_many(
        &self,
        rays: impl IntoIterator<Item = impl Into<Ray>>,
        options: QueryOptions<'_>,
        hits: &mut Vec<Option<RayHit>>,
    ) -> Result<(), Error> {
        hits.clear();
        let cast = |(index, Ray { start, end, ignore })| {
            let start = check::point("starts", start).map_err(check::at(index))?;
            let end = check::point("ends", end).map_err(check::at(index))?;
            hits.try_reserve(1)?;
            hits.push(self.first_hit(Segment { start, end }, options, ignore)?);
            Ok(())
        };
        rays.into_iter()
            .map(Into::into)
            .enumerate()
            .try_for_each(cast)
            .inspect_err(|_| hits.clear())
    }

    /// The hits on all that is wanted of what `sweep` meets.
    #[inline(never)]
    fn hits_along(
        &self,
        ray: Segment,
        mut sweep: Sweep,
        options: QueryOptions<'_>,
        is_wanted: impl Fn(&Candidate) -> bool,
    ) -> Result<List<RayHit>, Error> {
        let mut seams = Seams::new(ray);
        self.for_each_along(&mut sweep, options.among(), |_, other| {
            if is_wanted(&other) && options.admits(&other) {
                seams.add(&self.collider(&other));
            }
        });
        seams.hits()
    }
}

/// The ray meets a corner or runs along an edge, where the neighbours decide what it hits.
pub(crate) struct CloseCall;

/// The region to search for a ray, which takes in all that is flush with it.
#[inline]
fn ray_sweep(ray: &Segment, stride: f64) -> Sweep {
    let coordinate = F64x2::from(ray.start).abs().max(F64x2::from(ray.end).abs()).max_element();
    Sweep::new(Bounds::from(ray.start).grown(flush_margin(stride, coordinate)), ray.motion())
}

#[inline]
fn checked_ray(start: DVec2, end: DVec2) -> Result<Segment, Error> {
    Ok(Segment { start: check::point("start", start)?, end: check::point("end", end)? })
}
