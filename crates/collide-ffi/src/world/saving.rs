//! Saving a world: as a snapshot to go back to, and as bytes.

use std::mem::MaybeUninit;

use ::collide_world::{Snapshot, World};

use super::{collide_world, read, write};
use crate::arguments::{answer, array, required};
use crate::guard::{self, Guarded};
use crate::result::{Buffers, collide_result};
use crate::status::{collide_status, run};
use crate::values::collide_span;

/// A world as it once was. It may outlive its world.
pub struct collide_snapshot(Guarded<Snapshot<u64>>);

/// Saves the bodies, their order, the tiles and the unread events. A tile layer is shared until one
/// of its cells is written. Free the snapshot with `collide_snapshot_free`.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_snapshot(
    world: Option<&collide_world>,
    snapshot: Option<&mut MaybeUninit<*mut collide_snapshot>>,
) -> collide_status {
    answer("snapshot", snapshot, || Ok(guard::boxed(collide_snapshot, read(world)?.snapshot())))
}

/// Goes back to a snapshot of this world, so that the same calls give the same bits again. It raises
/// no events. Ids that were issued since the snapshot will be issued again, so drop them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_restore(
    world: *mut collide_world,
    snapshot: Option<&collide_snapshot>,
) -> collide_status {
    run(|| Ok(unsafe { write(world) }?.restore(&*required("snapshot", snapshot)?.0.read()?)?))
}

/// Frees a snapshot.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_snapshot_free(snapshot: *mut collide_snapshot) -> collide_status {
    run(|| unsafe { guard::free(snapshot, |snapshot| &snapshot.0) })
}

/// The whole world as a list of `uint8_t`, which are the same on every platform.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_to_bytes(
    world: Option<&collide_world>,
    result: *mut collide_result,
    bytes: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("bytes", bytes, || {
        let saved = read(world)?.to_bytes()?;
        Ok(unsafe { Buffers::of(result) }?.keep(saved))
    })
}

/// Makes a world from saved bytes. It has the same ids, order, options, user data and unread
/// events, and replays bit for bit. Damaged, cut or newer data is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_from_bytes(
    bytes: *const u8,
    size: usize,
    world: Option<&mut MaybeUninit<*mut collide_world>>,
) -> collide_status {
    answer("world", world, || {
        let bytes = unsafe { array("bytes", bytes, size) }?;
        Ok(guard::boxed(collide_world, World::from_bytes_or_default(bytes)?))
    })
}
