//! What lies in an area or at a point.

use collide_geometry::{Bounds, check};

use crate::list::Collector;
use crate::search::{Among, Candidate};
use crate::world::Contents;
use crate::{DVec2, Error, Item, List, QueryOptions, SubjectRef, World};

impl QueryOptions<'_> {
    #[inline]
    pub(crate) fn admits(&self, candidate: &Candidate) -> bool {
        self.mask & candidate.traits.layer != 0
            && !self.ignore.iter().any(|item| candidate.is_in(item))
    }

    /// Where to search. What is found there must still be [admitted](Self::admits).
    #[inline]
    pub(crate) fn among(&self) -> Among {
        Among::EVERYTHING.on_layers(self.mask)
    }
}

impl<T> World<T> {
    /// What overlaps a rectangle, a shape or another body, in the order of adding. Touching is not
    /// overlapping. Sensors are included, and only the mask of `options` applies.
    pub fn query_rect<'a>(
        &self,
        area: impl Into<SubjectRef<'a>>,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        let area = self.resolve(area.into())?;
        let Candidate { rect, slot, traits, .. } = area.candidate;
        self.select(rect.into(), options.among().except(slot), |other| {
            let is_admitted = options.admits(other);
            match traits.is_box() & other.traits.is_box() {
                true => is_admitted & rect.overlaps(&other.rect),
                false => is_admitted && area.overlaps(&self.collider(other)),
            }
        })
    }

    /// Another name for [`query_rect`](Self::query_rect).
    pub fn query_shape<'a>(
        &self,
        area: impl Into<SubjectRef<'a>>,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        self.query_rect(area, options)
    }

    /// What holds a point, in the order of adding. A box or a polygon holds its low edges and not
    /// its high ones, and a polyline holds nothing.
    pub fn query_point(
        &self,
        point: impl Into<DVec2>,
        options: QueryOptions<'_>,
    ) -> Result<List<Item>, Error> {
        let point = check::point("point", point.into())?;
        self.select(point.into(), options.among(), |other| {
            options.admits(other) && self.placed(other).contains(point)
        })
    }

    /// What is wanted of all that is near `bounds`, in the order of adding.
    ///
    /// A layer yields its tiles in that order already, so only the ids of bodies and layers are
    /// sorted. That is several times as quick as sorting items.
    #[inline]
    fn select(
        &self,
        bounds: Bounds,
        among: Among,
        is_wanted: impl Fn(&Candidate) -> bool,
    ) -> Result<List<Item>, Error> {
        let (mut ids, mut has_layers) = (Collector::default(), false);
        self.for_each_entry_near(bounds, among, |slot, rect, entry| {
            let is_listed = match entry.contents {
                Contents::Body(traits, _) => {
                    is_wanted(&Candidate::body(slot, entry.serial, *rect, traits))
                }
                Contents::Tiles(_) => {
                    has_layers = true;
                    true
                }
            };
            if is_listed {
                ids.push(entry.id(slot));
            }
        });
        let mut ids = ids.finish()?;
        self.sort_by_age(&mut ids.0);

        let mut items = Collector::with_capacity(ids.len());
        for &id in &ids {
            if has_layers && let Ok((serial, tiles)) = self.find_layer(id) {
                tiles.for_each_near(id.slot(), serial, bounds, &mut |tile| {
                    if is_wanted(&tile) {
                        items.push(tile.item());
                    }
                });
            } else {
                items.push(id.into());
            }
        }
        items.finish()
    }
}
