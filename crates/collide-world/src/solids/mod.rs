//! Solids that go their whole way, and carry, push and crush actors.
//!
//! A solid moves along one axis at a time. On each, the pushes are planned first, and then the
//! riders follow what they stand on. Every actor is swept, so none is forced through anything.

mod carry;
mod crowd;
mod push;

use collide_geometry::check;
use collide_geometry::sweep::{Face, Leg};

pub(crate) use self::crowd::Crowd;
use self::crowd::Role;
use crate::item::Order;
use crate::motion::{self, Scan};
use crate::search::{Among, Candidate};
use crate::{DVec2, Error, Id, List, MoveOptions, Moved, Response, World};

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

/// A solid's motion along one axis.
#[derive(Clone, Copy)]
struct Stroke {
    /// The solid at the start.
    solid: Candidate,
    /// The face that leads.
    heading: Face,
    /// Its coordinate at the end.
    to: f64,
}

impl Stroke {
    /// A coordinate, as a number that grows along the stroke. It is its own inverse.
    fn progress(&self, coordinate: f64) -> f64 {
        self.heading.sign() * coordinate
    }

    /// How far along the stroke a body is.
    fn progress_of(&self, body: &Candidate) -> f64 {
        self.progress(body.rect.pos()[self.heading.axis])
    }

    /// A body's position when it has got as far as `progress`.
    fn position(&self, body: &Candidate, progress: f64) -> DVec2 {
        self.heading.axis.replace(body.rect.pos(), self.progress(progress))
    }
}

impl<T> World<T> {
    /// Moves a body the whole way to `target`, along the axis of `up` first.
    ///
    /// It carries the actors that stand on it and pushes those in its path, if their masks select
    /// it. A stack moves as one, and pushes chain. A rider that a wall scrapes off is not crushed.
    /// A one-way body lifts, but never pushes sideways or down, or crushes. A sensor moves nobody.
    pub fn move_solid(&mut self, id: Id, target: impl Into<DVec2>) -> Result<MovedSolid, Error> {
        self.find_body(id)?;
        let target = check::point("target", target.into())?;
        let mut crowd = std::mem::take(&mut self.crowd);
        let (mut roles, mut crushed) = (List::default(), List::default());
        for axis in [self.up.axis, self.up.axis.other()] {
            let solid = self.find_body(id)?;
            let (from, to) = (solid.rect.pos()[axis], target[axis]);
            if from != to {
                let stroke = Stroke { solid, heading: Face { axis, high: to > from }, to };
                self.make_stroke(&stroke, &mut crowd);
                crowd.list(&mut roles, &mut crushed);
            }
        }
        self.crowd = crowd;
        self.list_actors_inside(&self.find_body(id)?, &mut crushed);

        // The first role that an actor had is the one that it is listed under.
        roles.0.sort_by_key(|(order, _)| *order);
        roles.0.dedup_by_key(|(order, _)| *order);
        let with = |wanted: Role| {
            let actors = roles.iter().filter(|(_, (_, role))| *role == wanted);
            List(actors.map(|&(_, (id, _))| id).collect())
        };
        let crushed = List::by_key(crushed);
        Ok(MovedSolid { carried: with(Role::Carried), pushed: with(Role::Pushed), crushed })
    }

    fn make_stroke(&mut self, stroke: &Stroke, crowd: &mut Crowd) {
        crowd.begin(stroke);
        if !stroke.solid.traits.sensor {
            push::plan(self, stroke, crowd);
            carry::find_riders(self, stroke, crowd);
            push::apply(self, stroke, crowd);
        }
        let end = crowd.members[Crowd::SOLID].goal;
        let solid = &stroke.solid;
        self.index.set_rect(solid.slot, solid.rect_at(stroke.position(solid, end)));
        crowd.members[Crowd::SOLID].reached = end;
        carry::apply(self, stroke, crowd);
        if self.options.events {
            crowd.record_events(self, stroke);
        }
    }

    /// Sweeps an actor to `progress` along a stroke, or as far as it can go.
    fn shift(&mut self, stroke: &Stroke, id: Id, progress: f64) -> Moved {
        let actor = self.find_body(id).expect("nobody is removed during a stroke");
        let target = stroke.position(&actor, progress.min(check::MAX_MAGNITUDE));
        let (mut options, mut moved) = (MoveOptions::default(), Moved::default());
        if motion::fast_path::run(self, &actor, target, &options, Response::Block, &mut moved)
            .is_err()
        {
            motion::run(self, &actor, target, &mut options, Response::Block, &mut moved)
                .expect("only a custom response can fail");
        }
        self.index.set_rect(actor.slot, actor.rect_at(moved.position));
        moved
    }

    /// The scan of an actor where it stands, which knows if it is resting.
    fn scan_for(&self, actor: &Candidate) -> Scan<'_, T> {
        let leg =
            Leg { start: actor.rect.pos(), target: actor.rect.pos(), size: actor.rect.size() };
        let mut scan = Scan::new(self, actor, &leg, false);
        scan.begin(&leg, &mut Response::Block);
        scan
    }

    fn list_actors_inside(&self, solid: &Candidate, crushed: &mut List<(Order, Id)>) {
        if solid.traits.sensor || solid.traits.one_way {
            return;
        }
        self.for_each_meeting(solid.rect.into(), Among::BODIES, |actor| {
            if feels(&actor, solid) && actor.rect.overlaps(&solid.rect) {
                let position = actor.rect.pos();
                if self.scan_for(&actor).zone(&solid.rect).core_holds(position) {
                    crushed.0.push((actor.order, actor.id()));
                }
            }
        });
    }
}

/// Whether `body` is an actor that `solid` can carry or push.
fn feels(body: &Candidate, solid: &Candidate) -> bool {
    body.traits.is_actor() && body.slot != solid.slot && body.traits.sees(&solid.traits)
}
