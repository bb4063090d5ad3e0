//! A ray hits where there is solid on both of its sides, even if that takes two neighbours (M14).

use collide_geometry::narrow::{self, RayCrossing};
use collide_geometry::sweep::{Crossing, Graze, Passage, Ray};

use super::{CloseCall, RayHit};
use crate::item::Order;
use crate::list::Collector;
use crate::narrow_phase::Collider;
use crate::search::Candidate;
use crate::{DVec2, Error, List, Rect};

/// Solid on one side of the ray. Only what is alike, as sensors or as solids, makes a seam.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Side {
    sensor: bool,
    on_left: bool,
    /// The ray starts part of the way along it.
    overlaps: bool,
}

/// A stretch of the ray, in fractions, with solid on one side.
#[derive(Clone, Copy)]
struct Flank {
    side: Side,
    from: f64,
    to: f64,
}

/// A place where the ray meets a body or a tile.
#[derive(Clone, Copy)]
struct Meeting {
    order: Order,
    /// The hit if the ray has solid on the `needed` side there.
    flanked: RayHit,
    needed: Side,
    /// The hit otherwise.
    alone: Option<RayHit>,
}

/// An edge of a shape that ends on the ray, or runs along it.
#[derive(Clone, Copy)]
struct Tip {
    meeting: Meeting,
    slack: f64,
    /// From -1 for an edge that leads back along the ray, to 1 for one that leads ahead.
    lean: f64,
}

/// All that one ray meets.
pub(super) struct Seams {
    ray: Ray,
    meetings: Collector<Meeting>,
    tips: Collector<Tip>,
    flanks: Collector<Flank>,
}

impl Seams {
    pub fn new(ray: Ray) -> Self {
        let (meetings, tips, flanks) = Default::default();
        Self { ray, meetings, tips, flanks }
    }

    pub fn add(&mut self, other: &Collider<'_>) {
        if other.candidate.traits.is_box() {
            self.add_box(&other.candidate);
        } else if let Some(hit) = hit_from_inside(&self.ray, other) {
            self.meetings.push(Meeting::sure(&other.candidate, hit));
        } else {
            let Ray { start, end } = self.ray;
            narrow::ray_crossings(other.placed, start, end, other.one_way(), |crossing| {
                self.add_crossing(&other.candidate, crossing);
            });
        }
    }

    fn add_box(&mut self, other: &Candidate) {
        let Some((rect, crossing)) = box_crossing(&self.ray, other) else { return };
        let hit = hit_at(other, &crossing);
        let side = |on_left, overlaps| Side { sensor: other.traits.sensor, on_left, overlaps };
        let mut meeting = Meeting::sure(other, hit);
        match crossing.passage {
            Passage::Face => {}
            // A neighbour may hide the one face, and then the ray came in through the other.
            Passage::Corner => {
                meeting.flanked = hit_at(other, &self.ray.by_other_face(&rect, &crossing));
                let on_left = self.ray.has_face_on_left(crossing.face.axis);
                meeting.needed = side(on_left, hit.overlaps);
            }
            Passage::Graze(graze) => {
                (meeting.needed, meeting.alone) = (side(!graze.on_left, hit.overlaps), None);
            }
        }
        self.meetings.push(meeting);
        let is_corner = matches!(crossing.passage, Passage::Corner);
        if let Some(Graze { on_left, from, to }) = self.ray.flank(&rect, &crossing)
            // A box must not hide its own face.
            && !(is_corner && on_left == meeting.needed.on_left)
        {
            self.flanks.push(Flank { side: side(on_left, false), from, to });
            if hit.overlaps {
                self.flanks.push(Flank { side: side(on_left, true), from, to });
            }
        }
    }

    fn add_crossing(&mut self, other: &Candidate, crossing: RayCrossing) {
        let meeting = Meeting::sure(other, hit_on_shape(&self.ray, other, &crossing));
        let RayCrossing { fraction, until, normal, left, right, slack, squareness } = crossing;
        if left && right {
            self.meetings.push(meeting);
        } else if left || right {
            // The two modules name the sides with y pointing opposite ways.
            let side = Side { on_left: right, ..meeting.needed };
            self.flanks.push(Flank { side, from: fraction - slack, to: until + slack });
            let outwards = self.ray.motion().perp() * if right { 1.0 } else { -1.0 };
            let lean = match squareness > 0.0 {
                true => normal.dot(narrow::length_and_direction(outwards).1),
                false => 1.0,
            };
            let needed = Side { on_left: left, ..side };
            self.tips.push(Tip {
                meeting: Meeting { needed, alone: None, ..meeting },
                slack,
                lean,
            });
        }
    }

    /// The first hit on each body or tile, the nearest first.
    pub fn hits(mut self) -> Result<List<RayHit>, Error> {
        for_each_visible(&mut self.tips.finish()?.0, |meeting| self.meetings.push(meeting));
        let flanks = Flanks::new(self.flanks.finish()?);
        let meetings = self.meetings.finish()?;
        let hits = meetings.iter().filter_map(|meeting| {
            let is_flanked = flanks.cover(meeting.needed, meeting.flanked.fraction);
            Some((meeting.order, if is_flanked { meeting.flanked } else { meeting.alone? }))
        });
        let List(mut hits) = Collector::from_iter(hits).finish()?;
        // At a shape's own corner, the face that the ray meets more squarely comes first.
        let along = |hit: &RayHit| hit.normal.dot(self.ray.motion());
        hits.sort_unstable_by(|(a_order, a), (b_order, b)| {
            let by_place = a_order.cmp(b_order).then(a.fraction.total_cmp(&b.fraction));
            by_place
                .then(along(a).total_cmp(&along(b)))
                .then(a.normal.x.total_cmp(&b.normal.x))
                .then(a.normal.y.total_cmp(&b.normal.y))
        });
        hits.dedup_by_key(|(order, _)| *order);
        let keyed = hits.into_iter().map(|(order, hit)| ((hit.fraction.to_bits(), order), hit));
        Collector::from_iter(keyed).by_key()
    }
}

impl Meeting {
    /// One that is a hit whatever is beside it.
    fn sure(other: &Candidate, hit: RayHit) -> Self {
        let needed = Side { sensor: other.traits.sensor, on_left: false, overlaps: false };
        Self { order: other.order, flanked: hit, needed, alone: Some(hit) }
    }
}

/// Of the edges that end at one place and on one side of the ray, the one that leans furthest back
/// hides the others, which are inside a seam.
fn for_each_visible(tips: &mut [Tip], mut visit: impl FnMut(Meeting)) {
    let place = |tip: &Tip| (tip.meeting.needed, tip.meeting.flanked.fraction);
    tips.sort_unstable_by_key(|tip| (place(tip).0, place(tip).1.to_bits(), tip.meeting.order));
    let are_tied = |a: &Tip, b: &Tip| {
        place(a).0 == place(b).0 && place(b).1 - place(a).1 <= a.slack.max(b.slack)
    };
    for tied in tips.chunk_by(are_tied) {
        let least = tied.iter().map(|tip| tip.lean).fold(1.0, f64::min) + narrow::PARALLEL;
        tied.iter().filter(|tip| tip.lean <= least).for_each(|tip| visit(tip.meeting));
    }
}

/// Flanks by side and then by start. Each ends where the furthest of its side so far does.
struct Flanks(List<Flank>);

impl Flanks {
    fn new(List(mut flanks): List<Flank>) -> Self {
        flanks.sort_unstable_by(|a, b| a.side.cmp(&b.side).then(a.from.total_cmp(&b.from)));
        for place in 1..flanks.len() {
            if flanks[place].side == flanks[place - 1].side {
                flanks[place].to = flanks[place].to.max(flanks[place - 1].to);
            }
        }
        Self(List(flanks))
    }

    fn cover(&self, side: Side, fraction: f64) -> bool {
        let begun = self.0.partition_point(|flank| (flank.side, flank.from) <= (side, fraction));
        self.0[..begun].last().is_some_and(|flank| flank.side == side && fraction <= flank.to)
    }
}

/// The hit on one body or tile, unless its neighbours have a say in it.
pub(super) fn lone_hit(ray: &Ray, other: &Collider<'_>) -> Result<Option<RayHit>, CloseCall> {
    let candidate = &other.candidate;
    if candidate.traits.is_box() {
        return match box_crossing(ray, candidate) {
            Some((_, crossing)) if !matches!(crossing.passage, Passage::Face) => Err(CloseCall),
            entry => Ok(entry.map(|(_, crossing)| hit_at(candidate, &crossing))),
        };
    }
    if let Some(hit) = hit_from_inside(ray, other) {
        return Ok(Some(hit));
    }
    let (mut first, mut is_close_call) = (None::<RayCrossing>, false);
    narrow::ray_crossings(other.placed, ray.start, ray.end, other.one_way(), |crossing| {
        let is_tied = first.is_some_and(|first| first.fraction == crossing.fraction);
        is_close_call |= is_tied || !(crossing.left && crossing.right);
        first = first.filter(|first| first.fraction < crossing.fraction).or(Some(crossing));
    });
    if is_close_call {
        Err(CloseCall)
    } else {
        Ok(first.map(|first| hit_on_shape(ray, candidate, &first)))
    }
}

/// What a ray can hit of a box, and where it meets that.
fn box_crossing(ray: &Ray, other: &Candidate) -> Option<(Rect, Crossing)> {
    let face = other.traits.one_way_face();
    let rect = match other.traits.one_way {
        true => face.opposes(ray.motion()).then(|| face.of(&other.rect))?,
        false => other.rect,
    };
    Some((rect, ray.crossing(&rect)?))
}

#[inline]
pub(super) fn hit_at(other: &Candidate, crossing: &Crossing) -> RayHit {
    let Crossing { fraction, point, face, overlaps, .. } = *crossing;
    let face = if other.traits.one_way { other.traits.one_way_face() } else { face };
    RayHit { other: other.item(), point, normal: face.normal(), fraction, overlaps }
}

fn hit_on_shape(ray: &Ray, other: &Candidate, crossing: &RayCrossing) -> RayHit {
    let (fraction, normal) = (crossing.fraction.abs(), crossing.normal);
    let point = ray.start + ray.motion() * fraction;
    RayHit { other: other.item(), point, normal, fraction, overlaps: false }
}

fn hit_from_inside(ray: &Ray, other: &Collider<'_>) -> Option<RayHit> {
    (!other.candidate.traits.one_way && narrow::is_inside(other.placed, ray.start)).then(|| {
        let (length, back) = narrow::length_and_direction(ray.start - ray.end);
        let normal = if length > 0.0 { back } else { DVec2::NEG_Y };
        RayHit {
            other: other.candidate.item(),
            point: ray.start,
            normal,
            fraction: 0.0,
            overlaps: true,
        }
    })
}
