//! Atoms that keep their ids from frame to frame.

use std::mem::MaybeUninit;

use collide_proximity::Swarm;

use super::arrays::{Addresses, Output, addresses, input, radius};
use super::options::collide_wrap;
use crate::arguments::{answer, array, required};
use crate::guard::{self, Guarded, Reader, Writer};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// Atoms with ids, positions and radii. Ids count up from 0 and are never reused, so they can index
/// your own arrays. The atoms stand in rows, in the order of their ids.
pub struct collide_swarm(Guarded<Swarm>);

/// What a swarm holds, in place. The spans last until it is changed or freed.
#[repr(C)]
pub struct collide_swarm_view {
    /// The number of atoms.
    pub count: usize,
    /// The `size_t` id in each row. They rise.
    pub ids: collide_span,
    /// The `collide_vec2` position in each row: from 0 up to, but never at, the far edge of the box.
    pub positions: collide_span,
    /// The `double` radius in each row.
    pub radii: collide_span,
    /// The id that the next atom will get.
    pub next_id: usize,
    /// The wrap that the swarm was made with.
    pub wrap: collide_wrap,
}

pub(crate) fn read(swarm: Option<&collide_swarm>) -> Fallible<Reader<'_, Swarm>> {
    required("swarm", swarm)?.0.read()
}

unsafe fn write<'a>(swarm: *mut collide_swarm) -> Fallible<Writer<'a, Swarm>> {
    required("swarm", unsafe { swarm.as_ref() })?.0.write()
}

/// The memory of the view, which a change may move.
fn viewed(swarm: &Swarm) -> [Addresses; 3] {
    [addresses(swarm.ids()), addresses(swarm.positions()), addresses(swarm.radii())]
}

fn hand_over(swarm: Swarm, out: Option<&mut MaybeUninit<*mut collide_swarm>>) -> Fallible {
    required("out", out)?.write(guard::boxed(collide_swarm, swarm));
    Ok(())
}

/// Makes a swarm with no atoms.
#[unsafe(no_mangle)]
pub extern "C" fn collide_swarm_new(
    wrap: collide_wrap,
    out: Option<&mut MaybeUninit<*mut collide_swarm>>,
) -> collide_status {
    run(|| hand_over(Swarm::new(wrap.checked()?), out))
}

/// Makes an independent copy of a swarm.
#[unsafe(no_mangle)]
pub extern "C" fn collide_swarm_clone(
    swarm: Option<&collide_swarm>,
    out: Option<&mut MaybeUninit<*mut collide_swarm>>,
) -> collide_status {
    run(|| hand_over(read(swarm)?.try_clone()?, out))
}

/// Makes a swarm again from what its view held. Each array has `count` items.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_restore(
    wrap: collide_wrap,
    ids: *const usize,
    positions: *const collide_vec2,
    radii: *const f64,
    count: usize,
    next_id: usize,
    out: Option<&mut MaybeUninit<*mut collide_swarm>>,
) -> collide_status {
    run(|| {
        let (ids, radii) =
            (unsafe { array("ids", ids, count) }?, unsafe { array("radii", radii, count) }?);
        let positions = unsafe { array("positions", positions, count) }?;
        hand_over(Swarm::restore(wrap.checked()?, ids, positions, radii, next_id)?, out)
    })
}

/// Saves a swarm as a list of bytes, which are the same on every platform and in every language.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_to_bytes(
    swarm: Option<&collide_swarm>,
    result: *mut collide_result,
    bytes: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("bytes", bytes, || Ok(unsafe { Buffers::of(result) }?.keep(read(swarm)?.to_bytes())))
}

/// Makes the swarm that was saved. Bytes that are damaged, cut short or from a later release are
/// refused with the reason.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_from_bytes(
    bytes: *const u8,
    size: usize,
    out: Option<&mut MaybeUninit<*mut collide_swarm>>,
) -> collide_status {
    run(|| hand_over(Swarm::from_bytes(unsafe { array("bytes", bytes, size) }?)?, out))
}

/// Frees a swarm. The pairs and neighbours that were found in it stay valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_free(swarm: *mut collide_swarm) -> collide_status {
    run(|| unsafe { guard::free(swarm, |swarm| &swarm.0) })
}

/// Gives the swarm's rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_get_view(
    swarm: Option<&collide_swarm>,
    result: *mut collide_result,
    view: Option<&mut MaybeUninit<*const collide_swarm_view>>,
) -> collide_status {
    run(|| {
        let swarm = read(swarm)?;
        required("view", view)?.write(unsafe { Buffers::of(result) }?.one(collide_swarm_view {
            count: swarm.len(),
            ids: collide_span::of(swarm.ids()),
            positions: collide_span::of(swarm.positions()),
            radii: collide_span::of(swarm.radii()),
            next_id: swarm.next_id(),
            wrap: swarm.wrap().into(),
        }));
        Ok(())
    })
}

/// Whether the swarm has an atom with this id.
#[unsafe(no_mangle)]
pub extern "C" fn collide_swarm_contains(
    swarm: Option<&collide_swarm>,
    id: usize,
    contains: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    run(|| {
        required("contains", contains)?.write(read(swarm)?.contains(id));
        Ok(())
    })
}

/// Writes the row of each of `count` ids to `rows`. An id that is not in the swarm is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_index(
    swarm: Option<&collide_swarm>,
    ids: *const usize,
    count: usize,
    rows: *mut usize,
) -> collide_status {
    run(|| {
        let found = read(swarm)?.indices(unsafe { array("ids", ids, count) }?.iter().copied())?;
        let out = Output { data: rows.cast(), size: size_of_val(found.as_slice()) };
        unsafe { out.fill(found.into_iter()) }
    })
}

/// Adds an atom at each of `points`, with ids that count up from `first_id`, which may be NULL.
/// `radius_count` is 1 for one radius for all of them, or else `count`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_add(
    swarm: *mut collide_swarm,
    points: *const collide_vec2,
    count: usize,
    radii: *const f64,
    radius_count: usize,
    first_id: Option<&mut MaybeUninit<usize>>,
) -> collide_status {
    run(|| {
        let mut swarm = unsafe { write(swarm) }?;
        let points = unsafe { input("points", points, count, &viewed(&swarm)) }?;
        let radii = unsafe { input("radii", radii, radius_count, &viewed(&swarm)) }?;
        let ids = swarm.add(&points, radius(&radii))?;
        if let Some(first_id) = first_id {
            first_id.write(ids.start);
        }
        Ok(())
    })
}

/// Removes atoms, and keeps the order of the other rows. An id may be listed more than once. This
/// takes O(n) time, so remove a frame's atoms in one call.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_remove(
    swarm: *mut collide_swarm,
    ids: *const usize,
    count: usize,
) -> collide_status {
    run(|| {
        let mut swarm = unsafe { write(swarm) }?;
        let ids = unsafe { input("ids", ids, count, &viewed(&swarm)) }?;
        Ok(swarm.remove(ids.iter().copied())?)
    })
}

/// Moves each row by its step, around the box if it wraps. `count` must be the number of atoms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_move_by(
    swarm: *mut collide_swarm,
    steps: *const collide_vec2,
    count: usize,
) -> collide_status {
    run(|| {
        let mut swarm = unsafe { write(swarm) }?;
        let steps = unsafe { input("steps", steps, count, &viewed(&swarm)) }?;
        Ok(swarm.move_by(&steps)?)
    })
}

/// Puts each row at its position, folded into the box. `count` must be the number of atoms.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_set_positions(
    swarm: *mut collide_swarm,
    positions: *const collide_vec2,
    count: usize,
) -> collide_status {
    run(|| {
        let mut swarm = unsafe { write(swarm) }?;
        let positions = unsafe { input("positions", positions, count, &viewed(&swarm)) }?;
        Ok(swarm.set_positions(&positions)?)
    })
}

/// Sets the radii. `count` is 1 for one radius for all atoms, or else their number.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_set_radii(
    swarm: *mut collide_swarm,
    radii: *const f64,
    count: usize,
) -> collide_status {
    run(|| {
        let mut swarm = unsafe { write(swarm) }?;
        let radii = unsafe { input("radii", radii, count, &viewed(&swarm)) }?;
        Ok(swarm.set_radii(radius(&radii))?)
    })
}
