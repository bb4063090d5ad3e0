//! Walls and doors.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{Wall, WallId};

use super::scene::{collide_scene, reading, writing};
use super::{label, updated};
use crate::arguments::{answer, flag};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// A segment that stops templates in calls that are `blocked_by_walls`, as an options struct.
/// Every default is 0 or NULL.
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
}

defaults!(collide_wall {
    open: 0,
    door: 0,
    hidden: 0,
    start: collide_vec2 { x: 0.0, y: 0.0 },
    end: collide_vec2 { x: 0.0, y: 0.0 },
    user_data: 0,
    name: ptr::null(),
    id: ptr::null(),
});

unsafe fn read(given: *const collide_wall) -> Fallible<Wall> {
    let given = unsafe { options::read(given) }?;
    let mut wall = Wall::new(given.start, given.end);
    (wall.open, wall.door) = (flag("open", given.open)?, flag("door", given.door)?);
    (wall.name, wall.id) = unsafe { (label("name", given.name)?, label("id", given.id)?) };
    (wall.hidden, wall.user_data) = (flag("hidden", given.hidden)?, given.user_data);
    Ok(wall)
}

fn describe(wall: &Wall, buffers: &mut Buffers) -> collide_wall {
    collide_wall {
        struct_size: size_of::<collide_wall>() as u32,
        open: wall.open.into(),
        door: wall.door.into(),
        hidden: wall.hidden.into(),
        start: wall.start.into(),
        end: wall.end.into(),
        user_data: wall.user_data,
        name: buffers.text(&wall.name),
        id: buffers.text(&wall.id),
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
        let new = unsafe { read(&updated(describe(scene.wall(id)?, &mut buffers), wall)?) }?;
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
