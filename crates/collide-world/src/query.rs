//! What lies in a box or at a point.

use collide_geometry::Bounds;
use collide_geometry::check;

use crate::search::{Among, Candidate};
use crate::{DVec2, Error, Item, List, QueryOptions, Subject, World};

impl QueryOptions<'_> {
    pub(crate) fn admits(&self, found: &Candidate) -> bool {
        let is_ignored = |ignored: &Item| {
            ignored.id == found.id() && (ignored.cell.is_none() || *ignored == found.item())
        };
        self.mask & found.traits.layer != 0 && !self.ignore.iter().any(is_ignored)
    }
}

impl<T> World<T> {
    /// What overlaps a rectangle or another body, in the order of adding. Touching is not
    /// overlapping. Sensors are included, and only the mask of `options` applies.
    pub fn query_rect(
        &self,
        area: impl Into<Subject>,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        let area = self.find_subject(area.into())?;
        Ok(self.select(area.rect.into(), |found| {
            found.slot != area.slot && found.rect.overlaps(&area.rect) && options.admits(found)
        }))
    }

    /// What holds a point, in the order of adding. A box holds its low edges and not its high ones.
    pub fn query_point(
        &self,
        point: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        let point = check::point("point", point.into())?;
        let bounds = Bounds { min: point, max: point };
        Ok(self.select(bounds, |found| found.rect.contains(point) && options.admits(found)))
    }

    fn select(&self, bounds: Bounds, wanted: impl Fn(&Candidate) -> bool) -> List<Item> {
        let mut items = List::default();
        self.for_each_meeting(bounds, Among::EVERYTHING, |found| {
            if wanted(&found) {
                items.0.push((found.order, found.item()));
            }
        });
        List::by_key(items)
    }
}
