//! The first solid that a ray hits.
//!
//! Mostly a ray goes through the middle of a face, and nothing else comes into it. Only where it
//! meets a corner or an edge is its window searched again, for the neighbours that decide there.

use collide_broadphase::Sweep;
use collide_geometry::sweep::{F64x2, Ray};

use super::seams::{self, Seams};
use super::{CloseCall, RayHit, ray_sweep};
use crate::item::Order;
use crate::search::{Among, Candidate, Window};
use crate::{Error, Item, QueryOptions, World};

/// A ray keeps nothing of a window but its first hit, so its windows can grow faster than a move's.
const WINDOW_GROWTH: f64 = 16.0;

/// A hit, and the place of what was hit in the order of adding.
type Ranked = (RayHit, Order);

/// What can stop a ray.
#[derive(Clone, Copy)]
struct Solids<'a> {
    options: QueryOptions<'a>,
    except: Option<Item>,
}

impl Solids<'_> {
    #[inline]
    fn hold(&self, other: &Candidate) -> bool {
        !other.traits.sensor
            && self.options.admits(other)
            && !self.except.is_some_and(|item| other.is_in(&item))
    }
}

impl<T> World<T> {
    /// The first solid that a ray hits, `except` one.
    #[inline]
    pub(crate) fn first_hit(
        &self,
        ray: Ray,
        options: QueryOptions<'_>,
        except: Option<Item>,
    ) -> Result<Option<RayHit>, Error> {
        let solids = Solids { options, except };
        match self.first_tile(&ray, &solids) {
            Ok(tile) if self.is_empty() => Ok(tile.map(|(hit, _)| hit)),
            Ok(tile) => self.first_among(ray, &solids, options.among().without_tiles(), tile),
            Err(CloseCall) => self.first_among(ray, &solids, options.among(), None),
        }
    }

    /// The hit on a world's only tile layer, if that is a clean one.
    #[inline]
    fn first_tile(&self, ray: &Ray, solids: &Solids<'_>) -> Result<Option<Ranked>, CloseCall> {
        let (slot, serial, tiles) = self.only_layer().ok_or(CloseCall)?;
        let tile = |row, column, value| tiles.tile(slot, Order { serial, row, column }, value);
        let first =
            tiles.first_under(ray, |row, column, value| solids.hold(&tile(row, column, value)))?;
        let Some((row, column, value)) = first else { return Ok(None) };
        let tile = tile(row, column, value);
        Ok(Some((clean_hit(ray, &tile).ok_or(CloseCall)?, tile.order)))
    }

    /// The first hit `among` some of the world, given that on the rest.
    #[inline(never)]
    fn first_among(
        &self,
        ray: Ray,
        solids: &Solids<'_>,
        among: Among,
        mut first: Option<Ranked>,
    ) -> Result<Option<RayHit>, Error> {
        let stride = self.stride_among(among);
        let mut sweep = Sweep { to: 0.0, ..ray_sweep(&ray, stride) };
        while sweep.to < 1.0 {
            let Window { from, to } = self.window(sweep.to, &sweep, stride);
            let to = to.max(WINDOW_GROWTH * from).min(1.0);
            (sweep.from, sweep.to) = (from, first.map_or(to, |(hit, _)| hit.fraction.min(to)));
            let mut is_close_call = false;
            self.for_each_along(
                &mut sweep,
                among,
                #[inline(always)]
                |sweep, other| {
                    if !solids.hold(&other) {
                        return;
                    }
                    let hit = match clean_hit(&ray, &other) {
                        Some(hit) => hit,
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
            let hit = match is_close_call {
                true => self
                    .hits_along(ray, sweep, solids.options, |other| solids.hold(other))?
                    .first()
                    .copied(),
                false => first.map(|(hit, _)| hit),
            };
            if hit.is_some_and(|hit| hit.fraction <= sweep.to) {
                return Ok(hit);
            }
        }
        Ok(None)
    }

    /// Whether a ray would hit a body or a tile that had no neighbours. Those only add hits.
    pub(crate) fn hits_alone(&self, ray: &Ray, other: Candidate) -> bool {
        self.lone_hit(ray, other).map(|hit| hit.is_some()).unwrap_or_else(|CloseCall| {
            let mut seams = Seams::new(*ray);
            seams.add(&self.collider(&other));
            seams.hits().is_ok_and(|hits| !hits.is_empty())
        })
    }

    /// The hit on a body or a tile, unless its neighbours have a say in it.
    #[inline(never)]
    fn lone_hit(&self, ray: &Ray, other: Candidate) -> Result<Option<RayHit>, CloseCall> {
        seams::lone_hit(ray, &self.collider(&other))
    }
}

/// The hit on a plain box, if that is well within a face.
#[inline]
fn clean_hit(ray: &Ray, other: &Candidate) -> Option<RayHit> {
    let crossing = ray.clean_entry(&other.rect)?;
    (other.traits.is_box() & !other.traits.one_way).then(|| seams::hit_at(other, &crossing))
}
