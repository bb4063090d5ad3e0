//! Walls and doors.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{Wall, WallId, WallKind, WallKinds, WallSide};

use super::scene::{collide_scene, reading, writing};
use super::{constant, label, updated};
use crate::arguments::{answer, choice, flag};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Failure, Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// A wall stops tokens that move.
pub const COLLIDE_BLOCKS_MOVE: u32 = 1;
/// A wall stops lines of sight.
pub const COLLIDE_BLOCKS_SIGHT: u32 = 2;
/// A wall stops templates and gives cover.
pub const COLLIDE_BLOCKS_EFFECT: u32 = 4;

/// A wall blocks lines from both sides.
pub const COLLIDE_SIDE_BOTH: u32 = 0;
/// A wall blocks only lines that start on its left, seen from its start with y down.
pub const COLLIDE_SIDE_LEFT: u32 = 1;
/// A wall blocks only lines that start on its right.
pub const COLLIDE_SIDE_RIGHT: u32 = 2;

pub(super) const KINDS: &[(u32, WallKind)] = &[
    (COLLIDE_BLOCKS_MOVE, WallKind::Move),
    (COLLIDE_BLOCKS_SIGHT, WallKind::Sight),
    (COLLIDE_BLOCKS_EFFECT, WallKind::Effect),
];

const EVERY_KIND: u32 = COLLIDE_BLOCKS_MOVE | COLLIDE_BLOCKS_SIGHT | COLLIDE_BLOCKS_EFFECT;

const SIDES: &[(u32, WallSide)] = &[
    (COLLIDE_SIDE_BOTH, WallSide::Both),
    (COLLIDE_SIDE_LEFT, WallSide::Left),
    (COLLIDE_SIDE_RIGHT, WallSide::Right),
];

/// A segment that stops movement, sight and templates, as an options struct. By default it blocks
/// all three, and all else is 0 or NULL.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_wall {
    pub struct_size: u32,
    /// 1 lets everything through, as an open door does.
    pub open: u32,
    /// 1 if it is shown as a door. Only carried: any wall can be opened.
    pub door: u32,
    /// 1 for a secret door. Only carried.
    pub hidden: u32,
    /// One end.
    pub start: collide_vec2,
    /// The other end.
    pub end: collide_vec2,
    /// Only carried.
    pub user_data: u64,
    /// Only carried. NULL is empty.
    pub name: *const c_char,
    /// Your own id, or a scene file's. Only carried. NULL is empty.
    pub id: *const c_char,
    /// What it stops: `COLLIDE_BLOCKS_` constants, joined by `|`.
    pub blocks: u32,
    /// The kinds for which a line passes it, if it is the first wall in the way. Movement is refused.
    pub limited: u32,
    /// A `COLLIDE_SIDE_` constant.
    pub side: u32,
    /// 1 if `bottom` and `top` count.
    pub has_elevation: u32,
    /// With `top`: it blocks the heights from this up to, but not including, that.
    pub bottom: f64,
    pub top: f64,
}

defaults!(collide_wall {
    open: 0,
    door: 0,
    hidden: 0,
    start: collide_vec2 { x: 0.0, y: 0.0 },
    end: collide_vec2 { x: 0.0, y: 0.0 },
    user_data: 0,
    name: ptr::null(),
    id: ptr::null();
    blocks: EVERY_KIND,
    limited: 0,
    side: COLLIDE_SIDE_BOTH,
    has_elevation: 0,
    bottom: 0.0,
    top: 0.0,
});

unsafe fn read(given: *const collide_wall) -> Fallible<Wall> {
    unsafe { translate(options::read(given)?) }
}

unsafe fn translate(given: collide_wall) -> Fallible<Wall> {
    let mut wall = Wall::new(given.start, given.end);
    (wall.open, wall.door) = (flag("open", given.open)?, flag("door", given.door)?);
    (wall.name, wall.id) = unsafe { (label("name", given.name)?, label("id", given.id)?) };
    (wall.hidden, wall.user_data) = (flag("hidden", given.hidden)?, given.user_data);
    (wall.blocks, wall.limited) =
        (kinds("blocks", given.blocks)?, kinds("limited", given.limited)?);
    wall.side = choice("side", given.side, SIDES)?;
    wall.elevation =
        flag("has_elevation", given.has_elevation)?.then_some((given.bottom, given.top));
    Ok(wall)
}

fn kinds(name: &str, bits: u32) -> Fallible<WallKinds> {
    if bits & !EVERY_KIND != 0 {
        let message = format_args!("{name} is {bits}, but must be COLLIDE_BLOCKS_ constants");
        return Err(Failure::invalid(message));
    }
    Ok(KINDS.iter().filter(|(bit, _)| bits & bit != 0).map(|&(_, kind)| kind).collect())
}

fn describe(wall: &Wall, buffers: &mut Buffers) -> collide_wall {
    let bits = |kinds: WallKinds| kinds.iter().map(|kind| constant(kind, KINDS)).sum();
    let (bottom, top) = wall.elevation.unwrap_or_default();
    collide_wall {
        struct_size: 0,
        open: wall.open.into(),
        door: wall.door.into(),
        hidden: wall.hidden.into(),
        start: wall.start.into(),
        end: wall.end.into(),
        user_data: wall.user_data,
        name: buffers.text(&wall.name),
        id: buffers.text(&wall.id),
        blocks: bits(wall.blocks),
        limited: bits(wall.limited),
        side: constant(wall.side, SIDES),
        has_elevation: wall.elevation.is_some().into(),
        bottom,
        top,
    }
}

/// Fills a wall with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_wall_init(wall: *mut collide_wall, size: usize) -> collide_status {
    run(|| unsafe { options::init(wall, size) })
}

/// Fails if no scene would take the wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_wall_check(wall: *const collide_wall) -> collide_status {
    run(|| Ok(unsafe { read(wall) }?.check()?))
}

/// Adds a copy of a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_add_wall(
    scene: *mut collide_scene,
    wall: *const collide_wall,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    answer("id", id, || Ok(unsafe { writing(scene) }?.add_wall(unsafe { read(wall) }?)?.to_bits()))
}

/// Fills `wall`, whose sizeof is `size`, with a wall of the scene. What it points to is in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_wall(
    scene: Option<&collide_scene>,
    id: u64,
    result: *mut collide_result,
    wall: *mut collide_wall,
    size: usize,
) -> collide_status {
    run(|| {
        let (scene, mut buffers) = (reading(scene)?, unsafe { Buffers::of(result) }?);
        let described = describe(scene.wall(WallId::from_bits(id))?, &mut buffers);
        unsafe { options::write(described, wall, size) }
    })
}

/// The id of every wall, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_walls(
    scene: Option<&collide_scene>,
    result: *mut collide_result,
    ids: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("ids", ids, || {
        unsafe { Buffers::of(result) }?
            .try_list(reading(scene)?.walls().map(|(id, _)| id.to_bits()))
    })
}

/// Replaces a wall, which keeps its id, its place in the order, and any fields beyond
/// `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_update_wall(
    scene: *mut collide_scene,
    id: u64,
    wall: *const collide_wall,
) -> collide_status {
    run(|| {
        let (mut scene, id) = (unsafe { writing(scene) }?, WallId::from_bits(id));
        let mut buffers = Buffers::default();
        let new = unsafe { translate(updated(describe(scene.wall(id)?, &mut buffers), wall)?) }?;
        Ok(scene.update_wall(id, |old| *old = new)?)
    })
}

/// Removes a wall.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_remove_wall(
    scene: *mut collide_scene,
    id: u64,
) -> collide_status {
    run(|| Ok(unsafe { writing(scene) }?.remove_wall(WallId::from_bits(id)).map(drop)?))
}
