//! The motion of one or more solids along one axis, and an actor's sweep along it.

use collide_broadphase::Slot;
use collide_geometry::sweep::{Axis, Face};
use collide_geometry::{Bounds, check};
use smallvec::SmallVec;

use super::filter::Obstacles;
use crate::motion::{self, Asking, fast_path};
use crate::narrow_phase::Collider;
use crate::search::Candidate;
use crate::{DVec2, Id, MoveOptions, Moved, Response, World};

/// A body or a tile layer on its way. Its parts are the body itself, or the tiles.
#[derive(Clone, Copy)]
pub(super) struct Solid {
    pub id: Id,
    pub from: DVec2,
    pub to: DVec2,
}

impl Solid {
    /// Around all its parts, where they are now.
    pub fn bounds<T>(&self, world: &World<T>) -> Bounds {
        (*world.entry(self.id).expect("nothing is removed during a stroke").0).into()
    }

    /// Visits the parts that meet `bounds` now, and perhaps some others.
    pub fn for_each_part_near<'a, T>(
        &self,
        world: &'a World<T>,
        bounds: Bounds,
        mut visit: impl FnMut(Collider<'a>),
    ) {
        if let Ok(body) = world.find_body(self.id) {
            visit(world.collider(&body));
        } else if let Ok((serial, tiles)) = world.find_layer(self.id) {
            tiles.for_each_near(self.id.slot(), serial, bounds, &mut |tile| {
                visit(tiles.collider(&tile))
            });
        }
    }

    /// One of its parts, as it is when the solid is at `position`.
    pub fn part_at<'a, T>(
        &self,
        world: &World<T>,
        part: &Collider<'a>,
        position: DVec2,
    ) -> Collider<'a> {
        match part.candidate.traits.value {
            0 => part.at(position),
            _ => {
                let (_, tiles) = world.find_layer(self.id).expect("a tile belongs to a layer");
                part.at(tiles.position_of(part.candidate.order, position))
            }
        }
    }
}

/// Which of the actors that stand on a solid are carried sideways and down.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Riders {
    Any,
    /// Those whose floor it is.
    ByFloor,
}

pub(super) struct Stroke<'a, 'f, T> {
    /// Sorted by slot, each with its way on this axis.
    pub solids: SmallVec<[Solid; 4]>,
    /// The face that leads.
    pub heading: Face,
    pub riders: Riders,
    pub obstacles: &'a Obstacles<'f, T>,
    /// No part of the solid can be ahead of an actor that it moves.
    is_one_box: bool,
}

impl<'a, 'f, T> Stroke<'a, 'f, T> {
    /// The solids at rest, where they start.
    pub fn new(
        world: &World<T>,
        solids: &[Solid],
        riders: Riders,
        obstacles: &'a Obstacles<'f, T>,
    ) -> Self {
        let is_box =
            |solid: &Solid| world.find_body(solid.id).is_ok_and(|body| body.traits.is_box());
        let is_one_box = matches!(solids, [solid] if is_box(solid));
        let solids = solids.iter().map(|&solid| Solid { to: solid.from, ..solid }).collect();
        Self { solids, heading: world.up, riders, obstacles, is_one_box }
    }

    /// Becomes the next stroke, which takes the solids to their `ends` on one axis. Returns whether
    /// any of them has a way to go there.
    pub fn turn_to(&mut self, axis: Axis, ends: &[Solid]) -> bool {
        let mut has_a_way = false;
        for (solid, end) in self.solids.iter_mut().zip(ends) {
            solid.from = solid.to;
            if end.to[axis] != solid.from[axis] {
                (solid.to[axis], has_a_way) = (end.to[axis], true);
                self.heading = Face { axis, high: solid.to[axis] > solid.from[axis] };
            }
        }
        has_a_way
    }

    /// A coordinate, as a number that grows along the stroke. It is its own inverse.
    pub fn progress(&self, coordinate: f64) -> f64 {
        self.heading.sign() * coordinate
    }

    /// How far along the stroke a position is.
    pub fn progress_at(&self, position: DVec2) -> f64 {
        self.progress(position[self.heading.axis])
    }

    /// Where something that was at `from` is when it has got as far as `progress`.
    pub fn position(&self, from: DVec2, progress: f64) -> DVec2 {
        self.heading.axis.replace(from, self.progress(progress))
    }

    /// Whether the body or the layer in a slot is one of the solids.
    pub fn moves(&self, slot: Slot) -> bool {
        self.solids.binary_search_by_key(&slot, |solid| solid.id.slot()).is_ok()
    }

    /// Whether a body is one that the stroke could carry or push.
    pub fn can_move(&self, body: &Collider<'_>) -> bool {
        let Candidate { traits, slot, .. } = body.candidate;
        traits.is_actor() && body.placed.least_width().is_some() && !self.moves(slot)
    }

    /// Whether `mover`, a part of the solid or an actor, can carry or push `body`.
    pub fn acts_on(&self, world: &World<T>, mover: &Candidate, body: &Collider<'_>) -> bool {
        let Candidate { traits, slot, .. } = body.candidate;
        let is_dropped_through =
            mover.traits.one_way && world.dropping(slot).binary_search(&mover.order).is_ok();
        let is_felt = traits.sees(&mover.traits) && !mover.traits.sensor && !is_dropped_through;
        is_felt && slot != mover.slot && self.can_move(body)
    }

    /// What an obstacle does to an actor, given what the parts of the solid do.
    pub fn response(
        &self,
        world: &World<T>,
        actor: &Candidate,
        other: &Candidate,
        of_parts: Response,
    ) -> Response {
        match self.moves(other.slot) {
            true if !other.traits.sensor => of_parts,
            false if self.obstacles.stops(world, actor, other) => Response::Block,
            _ => Response::Ignore,
        }
    }

    /// An actor's move to `target`. One that is too small for such a move stays where it is.
    pub fn check(
        &self,
        world: &World<T>,
        actor: &Collider<'_>,
        target: DVec2,
        of_parts: Response,
    ) -> Moved {
        let (body, mut options, mut moved) =
            (&actor.candidate, MoveOptions::new(), Moved::default());
        if of_parts == Response::Block
            && self.obstacles.are_the_solids()
            && fast_path::run(world, body, target, &options, Response::Block, &mut moved).is_ok()
        {
            return moved;
        }
        let mut ask = |other: &Candidate| self.response(world, body, other, of_parts);
        if motion::solve(world, actor, target, &mut options, Asking::new(&mut ask), &mut moved)
            .is_err()
        {
            moved.position = actor.placed.pos();
        }
        moved
    }

    /// Sweeps an actor as far as `progress`, or as far as it can go.
    pub fn shift(&self, world: &mut World<T>, id: Id, progress: f64) -> Moved {
        let actor =
            world.collider(&world.find_body(id).expect("nothing is removed during a stroke"));
        let target = self.position(actor.placed.pos(), progress.min(check::MAX_MAGNITUDE));
        // The solid is at one end of its way or the other, so a part may seem to block an actor that
        // in truth moves along with it.
        let of_parts = if self.is_one_box { Response::Block } else { Response::Ignore };
        let moved = self.check(world, &actor, target, of_parts);
        world.place(id.slot(), moved.position);
        moved
    }
}
