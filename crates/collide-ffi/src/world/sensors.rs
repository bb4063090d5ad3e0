//! Actors that enter and leave sensors.

use std::mem::MaybeUninit;

use ::collide_world::{Event, EventKind, World};

use super::item::collide_item;
use super::{collide_world, read, write};
use crate::arguments::answer;
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status};
use crate::values::collide_span;

/// A sensor and an actor began to overlap.
pub const COLLIDE_EVENT_ENTER: u32 = 0;
/// They ceased to.
pub const COLLIDE_EVENT_EXIT: u32 = 1;

/// An actor entered or left a sensor. Either may have been removed since.
#[repr(C)]
pub struct collide_event {
    pub sensor: collide_item,
    /// The actor.
    pub body: collide_item,
    /// `COLLIDE_EVENT_ENTER` or `COLLIDE_EVENT_EXIT`.
    pub kind: u32,
}

fn list(world: &World<u64>, buffers: &mut Buffers, events: &[Event]) -> Fallible<collide_span> {
    buffers.try_list(events.iter().map(|event| collide_event {
        sensor: collide_item::of(world, event.sensor),
        body: collide_item::of(world, event.body.into()),
        kind: if event.kind == EventKind::Enter { COLLIDE_EVENT_ENTER } else { COLLIDE_EVENT_EXIT },
    }))
}

/// Takes the unread events, as a list of `collide_event`: by call, then by time, then in the order
/// of adding. Returns `COLLIDE_DISABLED` unless the world was made with `events`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_drain_events(
    world: *mut collide_world,
    result: *mut collide_result,
    events: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("events", events, || {
        let (mut world, mut buffers) = unsafe { (write(world)?, Buffers::of(result)?) };
        let events = list(&world, &mut buffers, world.unread_events())?;
        drop(world.drain_events()?);
        Ok(events)
    })
}

/// The unread events after the first `skip`, as a list of `collide_event`. They stay unread.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_unread_events(
    world: Option<&collide_world>,
    skip: usize,
    result: *mut collide_result,
    events: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("events", events, || {
        let (world, mut buffers) = (read(world)?, unsafe { Buffers::of(result) }?);
        list(&world, &mut buffers, world.unread_events().get(skip..).unwrap_or_default())
    })
}

/// The actors that overlap a sensor and whose masks select it, as a list of `collide_item` in the
/// order of adding.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_inside(
    world: Option<&collide_world>,
    sensor: collide_item,
    result: *mut collide_result,
    actors: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("actors", actors, || {
        let (world, mut buffers) = (read(world)?, unsafe { Buffers::of(result) }?);
        collide_item::list(&world, &mut buffers, world.inside(sensor.read()?)?)
    })
}
