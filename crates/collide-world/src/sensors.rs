//! Actors that enter and leave sensors.
//!
//! Who is inside follows from the rectangles alone, so no state can fall out of step with them.

use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::sweep::MinkowskiBox;

use crate::item::Order;
use crate::search::{Among, Candidate};
use crate::{DVec2, Error, Id, Item, List, Moved, World};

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

    /// The actors that overlap a sensor and whose masks select it, in the order of adding.
    pub fn inside(&self, sensor: impl Into<Item>) -> Result<List<Id>, Error> {
        let sensor = self.find_item(sensor.into())?;
        if !sensor.traits.sensor {
            return Err(Error::NotASensor);
        }
        let mut actors = List::default();
        self.for_each_meeting(sensor.rect.into(), Among::BODIES, |actor| {
            if senses(&sensor, &actor) && sensor.rect.overlaps(&actor.rect) {
                actors.0.push((actor.order, actor.id()));
            }
        });
        Ok(List::by_key(actors))
    }

    /// Records that an item was added, removed, placed or given other options.
    pub(crate) fn record_placement(&mut self, before: Option<Candidate>, after: Option<Candidate>) {
        if !self.options.events {
            return;
        }
        let mut log = Log::default();
        for (now, otherwise, kind) in
            [(before, after, EventKind::Exit), (after, before, EventKind::Enter)]
        {
            let Some(now) = now else { continue };
            let Some(among) = partners(&now) else { continue };
            self.for_each_meeting(now.rect.into(), among, |other| {
                let holds = |sensor: &Candidate, actor: &Candidate| {
                    senses(sensor, actor) && sensor.rect.overlaps(&actor.rect)
                };
                if holds(&now, &other) && !otherwise.is_some_and(|then| holds(&then, &other)) {
                    log.note(0.0, kind, &now, &other);
                }
                if holds(&other, &now) && !otherwise.is_some_and(|then| holds(&other, &then)) {
                    log.note(0.0, kind, &other, &now);
                }
            });
        }
        log.append_to(&mut self.events);
    }

    /// Records that all the tiles of a layer came or went.
    pub(crate) fn record_layer(&mut self, layer: Id, kind: EventKind) {
        let (true, Ok((serial, tiles))) = (self.options.events, self.find_layer(layer)) else {
            return;
        };
        let mut log = Log::default();
        self.for_each_meeting(tiles.bounds, Among::BODIES, |actor| {
            if actor.traits.is_actor() {
                tiles.for_each_near(layer.slot(), serial, actor.rect.into(), &mut |tile| {
                    if senses(&tile, &actor) && tile.rect.overlaps(&actor.rect) {
                        log.note(0.0, kind, &tile, &actor);
                    }
                });
            }
        });
        log.append_to(&mut self.events);
    }

    /// Records a body's way along the legs of a move.
    pub(crate) fn record_move(&mut self, id: Id, moved: &Moved) {
        let mut body =
            Candidate { rect: moved.start, ..self.find_body(id).expect("it has just moved") };
        let (mut log, mut time) = (Log::default(), 0.0);
        for to in moved.path().skip(1) {
            if to != body.rect.pos() {
                log.travel(self, &Travel { body, to, from_time: time, duration: 1.0 }, |_| true);
                (body.rect, time) = (body.rect_at(to), time + 1.0);
            }
        }
        log.append_to(&mut self.events);
    }

    /// Records the ways of bodies that moved at once. `has_moved` tells those from the rest.
    pub(crate) fn record_travels(
        &mut self,
        travels: &[Travel],
        has_moved: impl Fn(&Candidate) -> bool,
    ) {
        let mut log = Log::default();
        for travel in travels {
            log.travel(self, travel, |other| !has_moved(other));
        }
        for sensor in travels.iter().filter(|travel| travel.body.traits.sensor) {
            for actor in travels {
                log.meeting(sensor, actor, actor);
            }
        }
        log.append_to(&mut self.events);
    }
}

fn senses(sensor: &Candidate, actor: &Candidate) -> bool {
    let (is_sensor, is_actor) = (sensor.traits.sensor, actor.traits.is_actor());
    is_sensor && is_actor && sensor.slot != actor.slot && actor.traits.sees(&sensor.traits)
}

/// Where to look for what can raise an event with `item`, if anything can.
fn partners(item: &Candidate) -> Option<Among> {
    let (actor, sensor) = (item.traits.is_actor(), item.traits.sensor);
    (actor || sensor).then_some(if actor { Among::EVERYTHING } else { Among::BODIES })
}

/// A body's way along a straight line, in a part of one call's time.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Travel {
    /// The body at the start.
    pub body: Candidate,
    pub to: DVec2,
    pub from_time: f64,
    pub duration: f64,
}

impl Travel {
    fn motion(&self) -> DVec2 {
        self.to - self.body.rect.pos()
    }
}

/// The time's bits, the sensor and the actor. Then the straight line and the kind, which keep one
/// pair's events in turn when their times are equal.
type Sequence = (u64, Order, Order, u32, EventKind);

/// One call's events.
#[derive(Default)]
struct Log {
    events: List<(Sequence, Event)>,
    line: u32,
}

impl Log {
    fn note(&mut self, time: f64, kind: EventKind, sensor: &Candidate, actor: &Candidate) {
        let key = (time.abs().to_bits(), sensor.order, actor.order, self.line, kind);
        self.events.0.push((key, Event { kind, sensor: sensor.item(), body: actor.id() }));
    }

    /// Notes the events between a body on its way and all that `is_still`.
    fn travel<T>(
        &mut self,
        world: &World<T>,
        travel: &Travel,
        is_still: impl Fn(&Candidate) -> bool,
    ) {
        let Some(among) = partners(&travel.body) else { return };
        let margin = world.flush_margin(travel.body.rect.pos(), travel.to);
        let start = Bounds::from(travel.body.rect).padded(margin);
        self.line += 1;
        world.for_each_along(&mut Sweep::new(start, travel.motion()), among, |_, other| {
            if is_still(&other) {
                let still = Travel { body: other, to: other.rect.pos(), ..*travel };
                self.meeting(&still, travel, travel);
                self.meeting(travel, &still, travel);
            }
        });
    }

    /// Notes what happens between two that each go on a straight line, in the time of `clock`.
    fn meeting(&mut self, sensor: &Travel, actor: &Travel, clock: &Travel) {
        if !senses(&sensor.body, &actor.body) {
            return;
        }
        let was_inside = sensor.body.rect.overlaps(&actor.body.rect);
        let is_inside = sensor.body.rect_at(sensor.to).overlaps(&actor.body.rect_at(actor.to));
        let zone = MinkowskiBox::new(&sensor.body.rect, actor.body.rect.size());
        let (start, motion) = (actor.body.rect.pos(), actor.motion() - sensor.motion());
        let goes_through = !was_inside && !is_inside && zone.core_entry(start, motion).is_some();

        let (enter, exit) = zone.fractions_inside(start, motion).unwrap_or((1.0, 0.0));
        let time = |fraction: f64| clock.from_time + clock.duration * fraction.clamp(0.0, 1.0);
        if goes_through || (is_inside && !was_inside) {
            self.note(time(enter), EventKind::Enter, &sensor.body, &actor.body);
        }
        if goes_through || (was_inside && !is_inside) {
            self.note(time(exit), EventKind::Exit, &sensor.body, &actor.body);
        }
    }

    fn append_to(self, events: &mut Vec<Event>) {
        events.extend(List::by_key(self.events));
    }
}
