//! What lies in an area or at a point.

use collide_geometry::{Bounds, check};
use smallvec::SmallVec;

use crate::list::Collector;
use crate::narrow_phase::Collider;
use crate::search::{Among, Candidate};
use crate::world::Contents;
use crate::{DVec2, Error, Id, Item, List, QueryOptions, SubjectRef, World};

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
        self.select(
            rect.into(),
            options.among().except(slot),
            #[inline(always)]
            |other| match traits.is_box() & other.traits.is_box() {
                true => rect.overlaps(&other.rect) && options.admits(&other),
                false => options.admits(&other) && self.overlaps_shape(&area, other),
            },
        )
    }

    /// Kept out of line, so that the test of two boxes has everything in registers.
    #[inline(never)]
    fn overlaps_shape(&self, area: &Collider<'_>, other: Candidate) -> bool {
        area.overlaps(&self.collider(&other))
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
            options.admits(&other) && self.placed(&other).contains(point)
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
        is_wanted: impl Fn(Candidate) -> bool,
    ) -> Result<List<Item>, Error> {
        let (mut ids, mut has_layers) = (SmallVec::<[Id; 128]>::new(), false);
        self.for_each_entry_near(
            bounds,
            among,
            #[inline(always)]
            |slot, rect, entry| {
                let is_listed = match entry.contents {
                    Contents::Body(traits, _) => {
                        is_wanted(Candidate::body(slot, entry.serial, *rect, traits))
                    }
                    Contents::Tiles(_) => {
                        has_layers = true;
                        true
                    }
                };
                if is_listed {
                    ids.push(entry.id(slot));
                }
            },
        );
        self.sort_by_age(&mut ids);
        if !has_layers {
            return List::try_from_exact(ids.iter().map(|&id| id.into()));
        }

        let mut items = Collector::default();
        for &id in &ids {
            if let Ok((serial, tiles)) = self.find_layer(id) {
                tiles.for_each_near(id.slot(), serial, bounds, &mut |tile| {
                    if is_wanted(tile) {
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
