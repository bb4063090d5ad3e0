//! What lies ahead of an actor that is pushed.
//!
//! Whatever is hidden behind an actor that it meets is for that one to meet. So its lane narrows as
//! it goes, and a long chain does not link each actor to every other.

use collide_geometry::Bounds;
use collide_geometry::sweep::{Axis, Face};
use smallvec::{SmallVec, smallvec};

use super::crowd::{Crowd, Link};
use super::stance::Stance;
use super::stroke::Stroke;
use crate::motion::Selection;
use crate::narrow_phase::Collider;
use crate::{MoveOptions, World};

/// Links a pusher to the actors ahead of it, as far as the first thing that does not give way. That
/// sets its limit.
pub(super) fn find_ahead<T>(
    world: &World<T>,
    stroke: &Stroke<'_, '_, T>,
    crowd: &mut Crowd,
    pusher: usize,
) {
    let (body, goal, first_link) =
        (crowd.members[pusher].body, crowd.members[pusher].goal, crowd.ahead.len());
    let actor = world.collider(&body);
    let (stance, selection) =
        (Stance::new(world, stroke, actor), Selection::new(world, &body, &MoveOptions::new()));
    let (start, among) = (actor.placed.pos(), selection.among);
    let stride = world.stride_among(among).max(body.rect.size()[stroke.heading.axis]);
    let (mut searched, mut lane) = (0.0, Lane::new(actor, stroke.heading));
    let mut ahead = SmallVec::<[_; 8]>::new();

    'lane: while searched < 1.0 {
        let mut sweep = world.sweep(lane.bounds(), stroke.position(start, goal) - start, among);
        let window = world.window(searched, &sweep, stride);
        (sweep.from, sweep.to, searched) = (window.from, window.to, window.to);
        world.for_each_along(&mut sweep, among, |_, other| {
            if !lane.hides(other.rect.into())
                && selection.admits(&other)
                && !stroke.moves(other.slot)
                && let Some(encounter) = stance.encounter(stroke, goal, &world.collider(&other))
                && window.holds(f64::from_bits(encounter.order.0))
            {
                ahead.push((encounter, other));
            }
        });
        ahead.sort_unstable_by_key(|(encounter, other)| (encounter.order, other.order));
        ahead.dedup_by_key(|(_, other)| other.order);

        for (encounter, other) in ahead.drain(..) {
            let gap = encounter.progress - stroke.progress_at(start);
            lane.advance_by(gap);
            if lane.open.is_empty() {
                break 'lane;
            }
            if lane.hides(other.rect.into()) || !stroke.obstacles.stops(world, &body, &other) {
                continue;
            }
            let is_planned =
                crowd.place_of(other.slot).is_some_and(|place| crowd.members[place].is_planned);
            let other = world.collider(&other);
            if encounter.overlaps || is_planned || !stroke.can_move(&other) {
                crowd.members[pusher].limit = encounter.progress;
                break 'lane;
            }
            let link = Link {
                member: crowd.join(stroke, &other),
                gap: actor.boxes(&other).is_none().then_some(gap),
            };
            crowd.ahead.push(link);
            if stroke.obstacles.are_shared() {
                lane.narrow(&other);
            }
            if lane.open.is_empty() {
                break 'lane;
            }
        }
    }
    crowd.members[pusher].ahead = first_link..crowd.ahead.len();
}

/// The parts of a pusher's width in which it has yet to meet an actor.
struct Lane<'a> {
    pusher: Collider<'a>,
    heading: Face,
    across: Axis,
    /// In order, each from one coordinate to another.
    open: SmallVec<[[f64; 2]; 4]>,
    /// The parts that close once the pusher has gone so far, with the soonest last.
    closing: SmallVec<[(f64, [f64; 2]); 4]>,
}

impl<'a> Lane<'a> {
    fn new(pusher: Collider<'a>, heading: Face) -> Self {
        let (Bounds { min, max }, across) = (pusher.bounds(), heading.axis.other());
        let open = smallvec![[min[across], max[across]]];
        Self { pusher, heading, across, open, closing: SmallVec::new() }
    }

    /// The pusher's bounds, cut down to what is open.
    fn bounds(&self) -> Bounds {
        let Bounds { mut min, mut max } = self.pusher.bounds();
        (min[self.across], max[self.across]) = (self.open[0][0], self.open[self.open.len() - 1][1]);
        Bounds { min, max }
    }

    fn hides(&self, Bounds { min, max }: Bounds) -> bool {
        let first_not_before = self.open.partition_point(|&[_, high]| high < min[self.across]);
        self.open.get(first_not_before).is_none_or(|&[low, _]| max[self.across] < low)
    }

    /// Closes what is behind an actor that has been met.
    fn narrow(&mut self, actor: &Collider<'_>) {
        if self.pusher.candidate.traits.mask & !actor.candidate.traits.mask != 0 {
            return;
        }
        let part = [actor.bounds().min[self.across], actor.bounds().max[self.across]];
        if self.pusher.boxes(actor).is_some() {
            return self.close(part);
        }
        // Something can lie in the wedge between two shapes, and be met after the one ahead of it.
        // So a shape hides only what the pusher would meet when it had wholly passed that shape.
        let edge = |face: Face, of: &Collider<'_>| face.of(&of.candidate.rect).pos()[face.axis];
        let way = edge(self.heading, actor) - edge(self.heading.opposite(), &self.pusher);
        let due = self.heading.sign() * way;
        self.closing.insert(self.closing.partition_point(|&(other, _)| other >= due), (due, part));
    }

    /// Notes that all has been met that is less than `way` ahead of the pusher.
    fn advance_by(&mut self, way: f64) {
        while let Some(&(_, part)) = self.closing.last().filter(|&&(due, _)| due <= way) {
            self.closing.pop();
            self.close(part);
        }
    }

    fn close(&mut self, [from, to]: [f64; 2]) {
        let first = self.open.partition_point(|&[_, high]| high < from);
        let end = self.open.partition_point(|&[low, _]| low <= to);
        if first < end {
            let sides = [[self.open[first][0], from], [to, self.open[end - 1][1]]];
            self.open.drain(first..end);
            self.open.insert_many(first, sides.into_iter().filter(|[low, high]| low < high));
        }
    }
}
