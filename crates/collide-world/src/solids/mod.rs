//! Solids that go their whole way, and carry, push and crush actors.
//!
//! A solid moves along one axis at a time. On each, the pushes are planned first, and then the
//! riders follow what they stand on. Every actor is swept, so none is forced through anything.

mod carry;
mod crowd;
mod events;
mod filter;
mod lane;
mod push;
mod stance;
mod stroke;

use collide_geometry::check;

pub(crate) use self::crowd::Crowd;
use self::crowd::Role;
pub use self::filter::ActorFilter;
use self::filter::Obstacles;
use self::stance::Stance;
use self::stroke::{Riders, Solid, Stroke};
use crate::item::Order;
use crate::list::Collector;
use crate::{DVec2, Error, Id, List, World};

/// The actors that a moving solid acted on, each list in the order of adding.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct MovedSolid {
    /// Those that stood on the solid, or on an actor that it moved.
    pub carried: List<Id>,
    /// Those that were in the way of the solid, or of an actor that it pushed, and are not carried.
    pub pushed: List<Id>,
    /// Those that the solid itself still overlaps, or has passed, because they could not give way.
    pub crushed: List<Id>,
}

impl<T> World<T> {
    /// Moves a body the whole way to `target`, along the axis of `up` first.
    ///
    /// It carries the actors that stand on it and pushes those in its path, if their masks select
    /// it. A stack moves as one, and pushes chain. A rider that a wall scrapes off is not crushed.
    /// A one-way body pushes only in the direction that it faces, and never crushes. A sensor moves
    /// nobody, and in a top-down world nobody is carried.
    ///
    /// Actors go along the solid's own axis, whatever the shapes. One that is not convex stays put.
    pub fn move_solid(&mut self, id: Id, target: impl Into<DVec2>) -> Result<MovedSolid, Error> {
        self.move_solid_with(id, target, ActorFilter::default())
    }

    /// As [`move_solid`](Self::move_solid), with a filter for what stops the actors.
    pub fn move_solid_with(
        &mut self,
        id: Id,
        target: impl Into<DVec2>,
        filter: ActorFilter<'_, T>,
    ) -> Result<MovedSolid, Error> {
        let from = self.placed(&self.find_body(id)?).pos();
        let solid = Solid { id, from, to: check::point("target", target.into())? };
        self.move_as_one(&[solid], Riders::Any, filter)
    }

    /// Moves bodies and tile layers by the same step, as one solid.
    ///
    /// It acts as [`move_solid`](Self::move_solid) does, but carries an actor sideways or down only
    /// if the actor's [`floor`](crate::Moved::floor) is among them. It lifts any that stands on one.
    pub fn move_solids(&mut self, ids: &[Id], by: impl Into<DVec2>) -> Result<MovedSolid, Error> {
        self.move_solids_with(ids, by, ActorFilter::default())
    }

    /// As [`move_solids`](Self::move_solids), with a filter for what stops the actors.
    pub fn move_solids_with(
        &mut self,
        ids: &[Id],
        by: impl Into<DVec2>,
        filter: ActorFilter<'_, T>,
    ) -> Result<MovedSolid, Error> {
        let by = check::point("by", by.into())?;
        let mut solids = Collector::default();
        for &id in ids {
            let from = self.position(id)?;
            let to = check::point("the end position", from + by)?;
            if let Ok(layer) = self.tiles(id) {
                layer.check_origin(to)?;
            }
            solids.push((id.slot(), Solid { id, from, to }));
        }
        self.move_as_one(&solids.by_key()?, Riders::ByFloor, filter)
    }

    /// Moves solids that are sorted by slot, and puts everything back if that fails.
    fn move_as_one(
        &mut self,
        solids: &[Solid],
        riders: Riders,
        filter: ActorFilter<'_, T>,
    ) -> Result<MovedSolid, Error> {
        let obstacles = Obstacles::new(filter)?;
        let (mut crowd, unread) = (std::mem::take(&mut self.crowd), self.events.len());
        crowd.moved_from.clear();
        let outcome = self.make_strokes(solids, riders, &obstacles, &mut crowd);
        if outcome.is_err() {
            crowd.moved_from.iter().rev().for_each(|&(id, from)| self.place(id.slot(), from));
            solids.iter().for_each(|solid| self.place_solid(solid.id, solid.from));
            self.events.truncate(unread);
        } else if !self.dropping.is_empty() {
            solids.iter().for_each(|solid| self.end_drops_clear_of(solid.id));
        }
        self.crowd = crowd;
        outcome
    }

    fn make_strokes(
        &mut self,
        solids: &[Solid],
        riders: Riders,
        obstacles: &Obstacles<'_, T>,
        crowd: &mut Crowd,
    ) -> Result<MovedSolid, Error> {
        let (mut roles, mut crushed) = (Collector::default(), Collector::default());
        let mut stroke = Stroke::new(self, solids, riders, obstacles);
        for (turn, axis) in [self.up.axis, self.up.axis.other()].into_iter().enumerate() {
            if !stroke.turn_to(axis, solids) {
                continue;
            }
            self.make_stroke(&stroke, crowd)?;
            for member in &crowd.members {
                let (order, id) = (member.body.order, member.body.id());
                if let Some(role) = member.role {
                    roles.push(((order, turn), (id, role)));
                }
                if member.is_crushed {
                    crushed.push((order, id));
                }
            }
        }
        self.list_actors_inside(&stroke, &mut crushed);
        obstacles.finish()?;

        // The first role that an actor had is the one that it is listed under.
        let List(mut roles) = roles.by_key()?;
        roles.dedup_by_key(|(id, _)| *id);
        let with = |wanted: Role| {
            let actors = roles.iter().filter(|(_, role)| *role == wanted);
            Collector::from_iter(actors.map(|&(id, _)| id)).finish()
        };
        let (carried, pushed) = (with(Role::Carried)?, with(Role::Pushed)?);
        Ok(MovedSolid { carried, pushed, crushed: crushed.by_key()? })
    }

    fn make_stroke(&mut self, stroke: &Stroke<'_, '_, T>, crowd: &mut Crowd) -> Result<(), Error> {
        crowd.clear();
        push::plan(self, stroke, crowd);
        if !self.options.top_down {
            carry::find_riders(self, stroke, crowd);
        }
        crowd.moved_from.extend(crowd.members.iter().map(|member| (member.body.id(), member.from)));
        push::apply(self, stroke, crowd);
        stroke.solids.iter().for_each(|solid| self.place_solid(solid.id, solid.to));
        carry::apply(self, stroke, crowd);
        if self.options.events {
            self.record(events::of_stroke(self, stroke, crowd)?)?;
        }
        Ok(())
    }

    fn place_solid(&mut self, id: Id, position: DVec2) {
        match self.find_layer(id) {
            Ok(_) => self.place_layer(id, position),
            Err(_) => self.place(id.slot(), position),
        }
    }

    fn list_actors_inside(&self, stroke: &Stroke<'_, '_, T>, crushed: &mut Collector<(Order, Id)>) {
        for solid in &stroke.solids {
            self.for_each_actor_meeting(solid.bounds(self), |actor| {
                let mut stance = None;
                solid.for_each_part_near(self, actor.bounds(), |part| {
                    if !part.candidate.traits.one_way
                        && stroke.acts_on(self, &part.candidate, &actor)
                        && actor.overlaps(&part)
                        && stance
                            .get_or_insert_with(|| Stance::new(self, stroke, actor))
                            .is_in(&part)
                    {
                        crushed.push((actor.candidate.order, actor.candidate.id()));
                    }
                });
            });
        }
    }
}
