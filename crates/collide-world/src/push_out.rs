//! The nearest place where a box is clear.

use collide_geometry::Bounds;
use collide_geometry::check::MAX_MAGNITUDE;
use collide_geometry::sweep::MinkowskiBox;
use smallvec::SmallVec;

use crate::search::Among;
use crate::{DVec2, Error, Rect, Subject, World};

type Solids = SmallVec<[Rect; 32]>;

impl<T> World<T> {
    /// The nearest position at which a body or a rectangle overlaps no solid: its own, if that is
    /// clear. `None` if there is none within its own size on each axis.
    ///
    /// Nothing moves. Sensors, one-ways and what its mask leaves out do not count. Of equally near
    /// positions, that with the smaller shift on x is chosen, and then the lower one.
    pub fn push_out(&self, subject: impl Into<Subject>) -> Result<Option<DVec2>, Error> {
        let subject = self.find_subject(subject.into())?;
        let (rect, size) = (subject.rect, subject.rect.size());
        let mut by_top = Solids::new();
        let reach = size + self.flush_margin(rect.pos(), rect.end());
        self.for_each_meeting(Bounds::from(rect).padded(reach), Among::EVERYTHING, |other| {
            let is_solid = !other.traits.sensor && !other.traits.one_way;
            if is_solid && other.slot != subject.slot && subject.traits.sees(&other.traits) {
                by_top.push(other.rect);
            }
        });
        by_top.sort_unstable_by(|a, b| a.y.total_cmp(&b.y));
        let mut by_bottom = by_top.clone();
        by_bottom.sort_unstable_by(|a, b| b.end().y.total_cmp(&a.end().y));

        // The nearest clear position keeps its x, or rests against something on x.
        let zones = by_top.iter().map(|solid| MinkowskiBox::new(solid, size));
        let mut columns: SmallVec<[f64; 65]> = zones.flat_map(|z| [z.lo.x, z.hi.x]).collect();
        columns.push(rect.x);
        let shift = |x: f64| (x - rect.x).abs();
        columns.sort_unstable_by(|&a, &b| shift(a).total_cmp(&shift(b)).then(a.total_cmp(&b)));
        columns.dedup();

        let (mut nearest, mut least) = (None, f64::INFINITY);
        for x in columns {
            if shift(x) >= least || shift(x) > size.x {
                break;
            }
            let lower = first_clear(Rect { x, ..rect }, &by_bottom, |zone| zone.lo.y);
            let higher = first_clear(Rect { x, ..rect }, &by_top, |zone| zone.hi.y);
            for position in [lower, higher] {
                let way = (position - rect.pos()).abs();
                let allowed = way.y <= size.y && position.abs().max_element() <= MAX_MAGNITUDE;
                if allowed && way.length() < least {
                    (nearest, least) = (Some(position), way.length());
                }
            }
        }
        Ok(nearest)
    }
}

/// Steps `rect` along y past each solid that it overlaps. They come in the order that it meets them.
fn first_clear(mut rect: Rect, solids: &[Rect], past: impl Fn(MinkowskiBox) -> f64) -> DVec2 {
    for solid in solids {
        if rect.overlaps(solid) {
            rect.y = past(MinkowskiBox::new(solid, rect.size()));
        }
    }
    rect.pos()
}
