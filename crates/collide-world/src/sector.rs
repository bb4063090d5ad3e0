//! What lies in a circle, or in a sector of one.

use collide_geometry::narrow::overlaps_sector;
use collide_geometry::sweep::Ray;
use collide_geometry::{Bounds, check, unit_vector};

use crate::list::Collector;
use crate::search::Candidate;
use crate::{DVec2, Error, Item, List, QueryOptions, World};

/// The area of [`World::query_circle`]: a whole circle, unless it is given an angle.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sector {
    center: DVec2,
    radius: f64,
    direction: f64,
    angle: f64,
    blocked_by: u32,
}

impl Sector {
    /// A whole circle. Its numbers are checked by the call that takes it.
    pub fn new(center: impl Into<DVec2>, radius: f64) -> Self {
        Self { center: center.into(), radius, direction: 0.0, angle: 360.0, blocked_by: 0 }
    }

    /// Where its middle points, in degrees from the x axis towards the y axis. By default 0.
    #[must_use]
    pub fn direction(self, direction: f64) -> Self {
        Self { direction, ..self }
    }

    /// Its whole opening, in degrees from 0 to 360.
    #[must_use]
    pub fn angle(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    /// Leaves out whatever is hidden: a ray from the centre to the middle of its bounds hits
    /// another solid with a bit of `mask` in its layer. What the query ignores hides nothing.
    #[must_use]
    pub fn blocked_by(self, mask: u32) -> Self {
        Self { blocked_by: mask, ..self }
    }

    /// The directions of its two straight edges, or `None` for a whole circle.
    fn edges(&self) -> Result<Option<[DVec2; 2]>, Error> {
        let direction = check::number("direction", self.direction)? % 360.0;
        if !(0.0..=360.0).contains(&self.angle) {
            return Err(check::refuse("angle", self.angle, "from 0 to 360 degrees").into());
        }
        let edge = |side: f64| unit_vector(direction + side * self.angle / 2.0);
        Ok((self.angle < 360.0).then(|| [edge(-1.0), edge(1.0)]))
    }
}

impl<T> World<T> {
    /// What overlaps a circle or a sector, sensors included. What comes nearest to the centre is
    /// first, and ties go by the order of adding.
    ///
    /// ```
    /// use collide_world::{QueryOptions, Rect, Sector, World};
    ///
    /// let mut world = World::new();
    /// let ahead = world.add(Rect::new(10.0, -2.0, 4.0, 4.0), "ahead")?;
    /// world.add(Rect::new(-14.0, -2.0, 4.0, 4.0), "behind")?;
    /// let swing = Sector::new([0.0, 0.0], 20.0).angle(90.0);
    /// assert_eq!(world.query_circle(swing, QueryOptions::new())?, [ahead.into()]);
    /// # Ok::<(), collide_world::Error>(())
    /// ```
    pub fn query_circle(
        &self,
        sector: Sector,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        let center = check::point("center", sector.center)?;
        let (radius, edges) = (check::length("radius", sector.radius)?, sector.edges()?);
        let mut within = Collector::default();
        self.for_each_meeting(Bounds::from(center).grown(radius), options.among(), |other| {
            let placed = self.placed(&other);
            if options.admits(&other) && overlaps_sector(placed, center, radius, edges) {
                // Distances sort as their bits do, once a zero has lost its sign.
                within.push(((placed.distance_to(center).abs().to_bits(), other.order), other));
            }
        });
        let (mut items, mut last_blocker) = (Collector::default(), None);
        for other in &within.by_key()? {
            if !self.is_hidden(other, center, options.mask(sector.blocked_by), &mut last_blocker)? {
                items.push(other.item());
            }
        }
        items.finish()
    }

    /// What hid the last target is tried first, so that a pile is not searched for each of its bodies.
    fn is_hidden(
        &self,
        target: &Candidate,
        eye: DVec2,
        blockers: QueryOptions<'_>,
        last_blocker: &mut Option<Candidate>,
    ) -> Result<bool, Error> {
        if blockers.mask == 0 {
            return Ok(false);
        }
        let sight = Ray { start: eye, end: self.placed(target).center() };
        if last_blocker.is_some_and(|it| it.order != target.order && self.hits_alone(&sight, it)) {
            return Ok(true);
        }
        let hit = self.first_hit(sight, blockers, Some(target.item()))?;
        *last_blocker = hit.map(|hit| self.find_item(hit.other)).transpose()?;
        Ok(hit.is_some())
    }
}
