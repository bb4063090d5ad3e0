//! The nearest place where a shape is clear.

mod boxes;
mod coverage;

use collide_geometry::check::{self, MAX_MAGNITUDE};
use collide_geometry::narrow;

use crate::list::Collector;
use crate::narrow_phase::Collider;
use crate::{DVec2, Error, Item, QueryOptions, ShapeError, SubjectRef, World};

/// The options of [`World::push_out_with`].
#[derive(Clone, Copy, Debug, Default)]
pub struct PushOutOptions<'a> {
    mask: Option<u32>,
    ignore: &'a [Item],
    max_distance: Option<f64>,
}

impl<'a> PushOutOptions<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self { mask: None, ignore: &[], max_distance: None }
    }

    /// The layers to get clear of, in place of the body's own mask.
    #[must_use]
    pub fn mask(self, mask: u32) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Leaves out these items. A layer's id with no cell stands for all its tiles.
    #[must_use]
    pub fn ignore(self, ignore: &'a [Item]) -> Self {
        Self { ignore, ..self }
    }

    /// How far to look in any direction, in place of the subject's own size on each axis.
    #[must_use]
    pub fn max_distance(self, max_distance: f64) -> Self {
        Self { max_distance: Some(max_distance), ..self }
    }
}

impl<T> World<T> {
    /// The nearest position at which a body, a rectangle or a convex shape overlaps no solid: its
    /// own, if that is clear. `None` if there is none within its own size on each axis.
    ///
    /// Nothing moves. Sensors, one-ways and what its mask leaves out do not count. Of equally near
    /// positions, that with the smaller shift on x is chosen, and then the lower one.
    pub fn push_out<'a>(&self, subject: impl Into<SubjectRef<'a>>) -> Result<Option<DVec2>, Error> {
        self.push_out_with(subject, PushOutOptions::new())
    }

    /// As [`push_out`](Self::push_out), among other obstacles or further away.
    pub fn push_out_with<'a>(
        &self,
        subject: impl Into<SubjectRef<'a>>,
        options: PushOutOptions<'_>,
    ) -> Result<Option<DVec2>, Error> {
        let subject = self.resolve(subject.into())?;
        subject.placed.least_width().ok_or(ShapeError::NotConvex)?;
        let mask = options.mask.unwrap_or(subject.candidate.traits.mask);
        let solids = QueryOptions::new().mask(mask).ignore(options.ignore);
        let (start, size) = (subject.placed.pos(), subject.candidate.rect.size());
        let Some(most) = options.max_distance else {
            return self.nearest_clear(&subject, size, solids);
        };

        // Looking nearby first keeps a long reach from costing anything when the way out is short.
        let most = check::length("max_distance", most)?;
        let mut reach = size.max_element().max(most * f64::EPSILON).min(most);
        loop {
            let nearest = self.nearest_clear(&subject, DVec2::splat(reach), solids)?;
            let nearest = nearest.filter(|position| position.distance(start) <= reach);
            if nearest.is_some() || reach == most {
                return Ok(nearest);
            }
            reach = (2.0 * reach).max(f64::MIN_POSITIVE).min(most);
        }
    }

    /// The nearest clear position within `reach` on each axis.
    fn nearest_clear(
        &self,
        subject: &Collider<'_>,
        reach: DVec2,
        options: QueryOptions<'_>,
    ) -> Result<Option<DVec2>, Error> {
        let among = options.among().except(subject.candidate.slot);
        let area = self.with_flush_margin(subject.bounds().padded(reach), among);
        let (mut solids, mut is_clear, mut are_boxes) = (Collector::default(), true, true);
        self.for_each_meeting(area, among, |other| {
            if !other.traits.sensor && !other.traits.one_way && options.admits(&other) {
                let other = self.collider(&other);
                is_clear = is_clear && !subject.overlaps(&other);
                are_boxes &= other.candidate.traits.is_box();
                solids.push((other.candidate.order, other.placed));
            }
        });
        if is_clear {
            return Ok(Some(subject.placed.pos()));
        }
        // Rounding among shapes depends on their order, so that must not be the index's.
        let solids = solids.by_key()?;
        let nearest = match subject.placed.rect() {
            Some(rect) if are_boxes => boxes::nearest_clear(rect, &solids, reach)?,
            _ => narrow::nearest_clear(subject.placed, &solids, reach),
        };
        Ok(nearest.filter(|position| position.abs().max_element() <= MAX_MAGNITUDE))
    }
}
