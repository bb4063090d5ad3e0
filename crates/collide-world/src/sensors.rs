//! Actors that enter and leave sensors.
//!
//! Who is inside follows from the shapes alone, so no state can fall out of step with them. A call
//! works out its events before it changes anything, since they may not fit in memory.

use collide_broadphase::Slot;

use crate::item::Order;
use crate::list::Collector;
use crate::narrow_phase::Collider;
use crate::search::{Among, Candidate};
use crate::tile_store::Tiles;
use crate::{DVec2, Error, Id, Item, List, World};

/// An actor entered or left a sensor. Either may have been removed since.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Event {
    /// Which of the two happened.
    pub kind: EventKind,
    /// The sensor.
    pub sensor: Item,
    /// The actor.
    pub body: Id,
}

/// What an [`Event`] tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum EventKind {
    /// The two began to overlap.
    Enter,
    /// They ceased to.
    Exit,
}

impl<T> World<T> {
    /// Takes the unread events: by call, then by time, then in the order of adding.
    ///
    /// Events follow the actor's mask and never a filter. A move right through a sensor gives both
    /// kinds, while a placement tests only its end. The world must have been made with
    /// [`events`](crate::WorldOptions::events).
    pub fn drain_events(&mut self) -> Result<std::vec::Drain<'_, Event>, Error> {
        self.options.events.then(|| self.events.drain(..)).ok_or(Error::EventsOff)
    }

    /// What [`drain_events`](Self::drain_events) would take. A world without events has none.
    pub fn unread_events(&self) -> &[Event] {
        &self.events
    }

    /// The actors that overlap a sensor and whose masks select it, in the order of adding.
    pub fn inside(&self, sensor: impl Into<Item>) -> Result<List<Id>, Error> {
        let sensor = self.collider(&self.find_item(sensor.into())?);
        if !sensor.candidate.traits.sensor {
            return Err(Error::NotASensor);
        }
        let mut actors = Collector::default();
        self.for_each_meeting(sensor.bounds(), Among::BODIES, |actor| {
            if holds(&sensor, &self.collider(&actor)) {
                actors.push((actor.order, actor.id()));
            }
        });
        actors.by_key()
    }

    /// Adds one call's events to the unread ones.
    #[inline]
    pub(crate) fn record(&mut self, events: List<Event>) -> Result<(), Error> {
        self.events.try_reserve(events.len())?;
        self.events.extend_from_slice(&events);
        Ok(())
    }

    /// The events of adding, removing or placing an item, or of giving it other options.
    #[inline]
    pub(crate) fn events_of_change(
        &self,
        before: Option<&Collider<'_>>,
        after: Option<&Collider<'_>>,
    ) -> Result<List<Event>, Error> {
        if !self.options.events {
            return Ok(List::default());
        }
        let mut log = Log::default();
        log.note_pairs(self, EventKind::Exit, before, after);
        log.note_pairs(self, EventKind::Enter, after, before);
        log.finish()
    }

    /// The events when all the tiles of a layer come or go.
    pub(crate) fn events_of_layer(
        &self,
        tiles: &Tiles,
        slot: Slot,
        serial: u64,
        kind: EventKind,
    ) -> Result<List<Event>, Error> {
        let mut log = Log::default();
        if self.options.events && tiles.has_sensors() {
            self.for_each_actor_meeting(tiles.bounds, |actor| {
                tiles.for_each_near(slot, serial, actor.bounds(), &mut |tile| {
                    if holds(&tiles.collider(&tile), &actor) {
                        log.note(0.0, kind, &tile, &actor.candidate);
                    }
                });
            });
        }
        log.finish()
    }

    /// Records a body's way through some positions, of which the first is its start. It does not
    /// matter whether the body has been placed at the end yet.
    pub(crate) fn record_path(
        &mut self,
        id: Id,
        path: impl IntoIterator<Item = DVec2>,
    ) -> Result<(), Error> {
        let (body, mut path) = (self.collider(&self.find_body(id)?), path.into_iter());
        let Some(mut from) = path.next() else { return Ok(()) };
        let (mut log, mut time) = (Log::default(), 0.0);
        for to in path {
            if to != from {
                let travel = Travel { body: body.at(from), to, from_time: time, duration: 1.0 };
                log.note_travel(self, &travel, |_| true);
                (from, time) = (to, time + 1.0);
            }
        }
        self.record(log.finish()?)
    }
}

fn senses(sensor: &Candidate, actor: &Candidate) -> bool {
    let (is_sensor, is_actor) = (sensor.traits.sensor, actor.traits.is_actor());
    is_sensor && is_actor && sensor.slot != actor.slot && actor.traits.sees(&sensor.traits)
}

/// Whether `actor` counts as inside `sensor`.
fn holds(sensor: &Collider<'_>, actor: &Collider<'_>) -> bool {
    senses(&sensor.candidate, &actor.candidate) && actor.overlaps(sensor)
}

/// Where to look for what can raise an event with `item`, if anything can.
fn partners(item: &Candidate) -> Option<Among> {
    match (item.traits.is_actor(), item.traits.sensor) {
        (true, true) => Some(Among::EVERYTHING),
        (true, false) => Some(Among::EVERYTHING.on_layers(item.traits.mask)),
        (false, true) => Some(Among::BODIES),
        (false, false) => None,
    }
}

/// A body's or a tile's way along a straight line, in a part of one call's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel<'a> {
    /// The body at the start.
    pub body: Collider<'a>,
    pub to: DVec2,
    pub from_time: f64,
    pub duration: f64,
}

impl Travel<'_> {
    pub fn motion(&self) -> DVec2 {
        self.to - self.body.placed.pos()
    }
}

/// The time's bits, the sensor and the actor. Then the straight line and the kind, which keep one
/// pair's events in turn when their times are equal.
type Sequence = (u64, Order, Order, u32, EventKind);

/// One call's events.
#[derive(Default)]
pub(crate) struct Log {
    events: Collector<(Sequence, Event)>,
    line: u32,
}

impl Log {
    pub fn finish(self) -> Result<List<Event>, Error> {
        self.events.by_key()
    }

    fn note(&mut self, time: f64, kind: EventKind, sensor: &Candidate, actor: &Candidate) {
        let key = (time.abs().to_bits(), sensor.order, actor.order, self.line, kind);
        self.events.push((key, Event { kind, sensor: sensor.item(), body: actor.id() }));
    }

    /// Notes each sensor and actor that are together when an item is `like_this`, but not when it is
    /// `like_that`.
    fn note_pairs<T>(
        &mut self,
        world: &World<T>,
        kind: EventKind,
        like_this: Option<&Collider<'_>>,
        like_that: Option<&Collider<'_>>,
    ) {
        let Some(item) = like_this else { return };
        let Some(among) = partners(&item.candidate) else { return };
        world.for_each_meeting(item.bounds(), among, |other| {
            let other = world.collider(&other);
            if holds(item, &other) && !like_that.is_some_and(|item| holds(item, &other)) {
                self.note(0.0, kind, &item.candidate, &other.candidate);
            }
            if holds(&other, item) && !like_that.is_some_and(|item| holds(&other, item)) {
                self.note(0.0, kind, &other.candidate, &item.candidate);
            }
        });
    }

    /// Notes the events between a body on its way and all that `is_still`.
    pub fn note_travel<T>(
        &mut self,
        world: &World<T>,
        travel: &Travel<'_>,
        is_still: impl Fn(&Candidate) -> bool,
    ) {
        let Some(among) = partners(&travel.body.candidate) else { return };
        let mut sweep = world.sweep(travel.body.bounds(), travel.motion(), among);
        self.line += 1;
        world.for_each_along(&mut sweep, among, |_, other| {
            if (other.traits.sensor || other.traits.is_actor()) && is_still(&other) {
                let body = world.collider(&other);
                let still = Travel { body, to: body.placed.pos(), ..*travel };
                self.note_meeting(&still, travel, travel);
                self.note_meeting(travel, &still, travel);
            }
        });
    }

    /// Notes what happens between two that each go on a straight line, in the time of `clock`.
    pub fn note_meeting(&mut self, sensor: &Travel<'_>, actor: &Travel<'_>, clock: &Travel<'_>) {
        let pair = (&sensor.body.candidate, &actor.body.candidate);
        if !senses(pair.0, pair.1) {
            return;
        }
        let was_inside = actor.body.overlaps(&sensor.body);
        let is_inside = actor.body.at(actor.to).overlaps(&sensor.body.at(sensor.to));
        if was_inside && is_inside {
            return;
        }
        let (goes_in, [enter, exit]) =
            actor.body.passage(actor.motion() - sensor.motion(), &sensor.body);
        let time = |fraction: f64| clock.from_time + clock.duration * fraction.clamp(0.0, 1.0);
        if !was_inside && (is_inside || goes_in) {
            self.note(time(enter), EventKind::Enter, pair.0, pair.1);
        }
        if !is_inside && (was_inside || goes_in) {
            let exit = if was_inside { exit } else { exit.max(enter) };
            self.note(time(exit), EventKind::Exit, pair.0, pair.1);
        }
    }
}
