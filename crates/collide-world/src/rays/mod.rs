//! What a line segment hits.

mod seams;

use collide_broadphase::Sweep;
use collide_geometry::sweep::{F64x2, Ray as Segment};
use collide_geometry::{Bounds, check};

use self::seams::Seams;
use crate::item::Order;
use crate::search::{Candidate, Window, flush_margin};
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

    /// The first solid that a ray hits, `except` one.
    ///
    /// Mostly a ray goes through the middle of a face, and nothing else comes into it. Only where it
    /// meets a corner or an edge is its window searched again, for the neighbours that decide there.
    pub(crate) fn first_hit(
        &self,
        ray: Segment,
        options: QueryOptions<'_>,
        except: Option<Item>,
    ) -> Result<Option<RayHit>, Error> {
        let among = options.among();
        let is_solid = |other: &Candidate| {
            !other.traits.sensor && !except.is_some_and(|item| other.is_in(&item))
        };
        let stride = self.stride_among(among);
        let mut sweep = Sweep { to: 0.0, ..ray_sweep(&ray, stride) };
        while sweep.to < 1.0 {
            Window { from: sweep.from, to: sweep.to } = self.window(sweep.to, &sweep, stride);
            let (mut first, mut is_close_call) = (None::<(RayHit, Order)>, false);
            self.for_each_along(
                &mut sweep,
                among,
                #[inline(always)]
                |sweep, other| {
                    if !(is_solid(&other) && options.admits(&other)) {
                        return;
                    }
                    let is_plain = other.traits.is_box() & !other.traits.one_way;
                    let hit = match ray.clean_entry(&other.rect).filter(|_| is_plain) {
                        Some(crossing) => seams::hit_at(&other, &crossing),
                        None => match self.lone_hit(&ray, other) {
                            Ok(Some(hit)) => hit,
                            Ok(None) => return,
                            Err(CloseCall) => return is_close_call = true,
                        },
                    };
                    let rank = (hit.fraction, other.order);
                    if first.as_ref().is_none_or(|(first, order)| rank < (first.fraction, *order)) {
                        first = Some((hit, other.order));
                        sweep.to = F64x2::from(hit.fraction).min(sweep.to).x();
                    }
                },
            );
            let first = match is_close_call {
                true => self.hits_along(ray, sweep, options, is_solid)?.first().copied(),
                false => first.map(|(hit, _)| hit),
            };
            if first.is_some_and(|hit| hit.fraction <= sweep.to) {
                return Ok(first);
            }
        }
        Ok(None)
    }

    /// The hit on a body or a tile, unless its neighbours have a say in it.
    #[inline(never)]
    fn lone_hit(&self, ray: &Segment, other: Candidate) -> Result<Option<RayHit>, CloseCall> {
        seams::lone_hit(ray, &self.collider(&other))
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
struct CloseCall;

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
