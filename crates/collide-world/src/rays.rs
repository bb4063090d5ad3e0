//! What a line segment hits.

use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::check;
use collide_geometry::sweep::{Crossing, Face, Graze, Passage, Ray};

use crate::item::Order;
use crate::search::{Among, Candidate, Window};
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
    /// The ray starts inside. The normal is then that of the nearest face.
    pub overlaps: bool,
}

impl<T> World<T> {
    /// All that a segment hits, sensors included: the nearest first, then in the order of adding.
    ///
    /// It hits at 0 when it starts inside, or on a face that it enters. It misses a face that it
    /// leaves, ends on or runs along, but never leaks between boxes that are flush. Of a one-way it
    /// hits only the up face.
    pub fn query_segment(
        &self,
        start: impl Into<DVec2>,
        end: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<List<RayHit>, Error> {
        let cast = Cast::new(self, start.into(), end.into(), options)?;
        let mut hits = List::default();
        self.for_each_along(&mut { cast.sweep }, Among::EVERYTHING, |_, found| {
            hits.0.extend(cast.hit(&found));
        });
        Ok(List::by_key(hits))
    }

    /// The first hit of [`query_segment`](Self::query_segment) that is not on a sensor.
    pub fn raycast(
        &self,
        start: impl Into<DVec2>,
        end: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<Option<RayHit>, Error> {
        let cast = Cast::new(self, start.into(), end.into(), options)?;
        let mut first: Option<(Nearness, RayHit)> = None;
        let mut sweep = cast.sweep;
        sweep.to = 0.0;
        while first.is_none_or(|(_, hit)| hit.fraction > sweep.to) && sweep.to < 1.0 {
            Window { from: sweep.from, to: sweep.to } =
                self.window(sweep.to, &sweep, self.stride());
            self.for_each_along(&mut sweep, Among::EVERYTHING, |sweep, found| {
                if !found.traits.sensor
                    && let Some(hit) = cast.hit(&found)
                    && first.is_none_or(|first| hit.0 < first.0)
                {
                    (first, sweep.to) = (Some(hit), sweep.to.min(hit.1.fraction));
                }
            });
        }
        Ok(first.map(|(_, hit)| hit))
    }
}

/// The bits of a fraction, which sort as it does, and then the order of adding.
type Nearness = (u64, Order);

struct Cast<'a, T> {
    world: &'a World<T>,
    options: QueryOptions<'a>,
    ray: Ray,
    margin: DVec2,
    sweep: Sweep,
}

impl<'a, T> Cast<'a, T> {
    fn new(
        world: &'a World<T>,
        start: DVec2,
        end: DVec2,
        options: QueryOptions<'a>,
    ) -> Result<Self, Error> {
        let ray = Ray { start: check::point("start", start)?, end: check::point("end", end)? };
        let margin = world.flush_margin(start, end);
        let start = Bounds { min: start, max: start }.padded(margin);
        Ok(Self { world, options, ray, margin, sweep: Sweep::new(start, ray.motion()) })
    }

    fn hit(&self, found: &Candidate) -> Option<(Nearness, RayHit)> {
        let crossing @ Crossing { fraction, point, mut face, overlaps, .. } =
            self.crossing(found)?;
        let is_flanked = |on_left| self.is_flanked(found, &crossing, on_left);
        match crossing.passage {
            // Only a seam makes a graze a hit.
            Passage::Graze(graze) if !is_flanked(!graze.on_left) => return None,
            // A neighbour hides the one face, so the ray came in through the other.
            Passage::Corner if is_flanked(self.ray.has_face_on_left(face.axis)) => {
                face = Face::facing(self.ray.motion(), face.axis.other());
            }
            _ => {}
        }
        let normal = if found.traits.one_way { self.world.up } else { face }.normal();
        let hit = RayHit { other: found.item(), point, normal, fraction, overlaps };
        Some(((fraction.to_bits(), found.order), hit))
    }

    fn crossing(&self, found: &Candidate) -> Option<Crossing> {
        let up = self.world.up;
        let crossing = if found.traits.one_way {
            up.opposes(self.ray.motion()).then(|| self.ray.crossing(&up.of(&found.rect)))?
        } else {
            self.ray.crossing(&found.rect)
        };
        crossing.filter(|_| self.options.admits(found))
    }

    /// Whether, at `crossing`, the ray grazes another box of the same sort on the given side.
    fn is_flanked(&self, found: &Candidate, crossing: &Crossing, side_is_left: bool) -> bool {
        let bounds = Bounds { min: crossing.point, max: crossing.point }.padded(self.margin);
        let mut flanked = false;
        self.world.for_each_meeting(bounds, Among::EVERYTHING, |other| {
            if other.traits.sensor == found.traits.sensor
                && let Some(Crossing { passage, overlaps, .. }) = self.crossing(&other)
                && let Passage::Graze(Graze { on_left, from, to }) = passage
            {
                flanked |= on_left == side_is_left
                    && (from..=to).contains(&crossing.fraction)
                    && (overlaps || !crossing.overlaps);
            }
        });
        flanked
    }
}
