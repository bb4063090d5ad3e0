//! What a picture shows beside its subject.

use std::ffi::c_char;
use std::mem::offset_of;
use std::ptr;

use collide_grid::{CoverLine, Reach};
use collide_svg::{Contact, Move, Rect};
use collide_world::{DVec2, Id};

use crate::arguments::{array, required, text, unused};
use crate::options::{self, defaults};
use crate::status::{Failure, Fallible, collide_status, run};
use crate::tabletop::movement::collide_reach;
use crate::tabletop::sight::collide_cover_line;
use crate::values::{collide_rect, collide_span, collide_vec2};
use crate::world::moves::collide_moved;
use crate::world::response::collide_collision;

/// The name to write beside a body. This struct never changes.
#[repr(C)]
pub struct collide_svg_name {
    pub id: u64,
    pub name: *const c_char,
}

/// The options of a picture. Each kind of picture ignores those of the others.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_svg_options {
    pub struct_size: u32,
    /// Must be 0.
    pub reserved: u32,
    /// The part to show, with sides above 0. NULL, the default, shows everything.
    pub view: *const collide_rect,
    /// For a world: moves to draw. Keep each in a result object of its own.
    pub moves: *const *const collide_moved,
    pub move_count: usize,
    /// For a world: the names of bodies.
    pub names: *const collide_svg_name,
    pub name_count: usize,
    /// For points: a number for each index or, in a swarm, each id, which chooses its colour.
    pub groups: *const u32,
    pub group_count: usize,
    /// For a scene: the lines of cover to draw.
    pub cover_lines: *const collide_cover_line,
    pub cover_line_count: usize,
    /// For a scene: the cells that a token can get to, or NULL.
    pub reach: *const collide_reach,
}

defaults!(collide_svg_options {
    reserved: 0,
    view: ptr::null(),
    moves: ptr::null(),
    move_count: 0,
    names: ptr::null(),
    name_count: 0,
    groups: ptr::null(),
    group_count: 0;
    cover_lines: ptr::null(),
    cover_line_count: 0,
    reach: ptr::null(),
});

/// Fills a `collide_svg_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_svg_options_init(
    options: *mut collide_svg_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

impl collide_svg_options {
    pub(super) unsafe fn read(options: *const Self) -> Fallible<Self> {
        let options = unsafe { options::read(options) }?;
        unused(options.reserved)?;
        Ok(options)
    }

    pub(super) unsafe fn view(&self) -> Option<Rect> {
        unsafe { self.view.as_ref() }.map(|&view| view.into())
    }

    pub(super) unsafe fn moves(&self) -> Fallible<Vec<Move>> {
        let moves = unsafe { array("moves", self.moves, self.move_count) }?;
        // A move has no size of its own, but it got its path when these options got their cover.
        let has_path = self.struct_size as usize > offset_of!(Self, cover_lines);
        moves.iter().map(|&moved| unsafe { copy(moved, has_path) }).collect()
    }

    pub(super) unsafe fn names(&self) -> Fallible<Vec<(Id, &str)>> {
        let names = unsafe { array("names", self.names, self.name_count) }?.iter();
        names
            .map(|named| Ok((Id::from_bits(named.id), unsafe { text("a name", named.name) }?)))
            .collect()
    }

    pub(super) unsafe fn cover_lines(&self) -> Fallible<impl Iterator<Item = CoverLine>> {
        let lines = unsafe { array("cover_lines", self.cover_lines, self.cover_line_count) }?;
        Ok(lines.iter().map(|&line| line.into()))
    }

    pub(super) unsafe fn reach(&self) -> Option<&Reach> {
        unsafe { self.reach.as_ref() }.map(|reach| &reach.0)
    }

    pub(super) unsafe fn groups(&self) -> Fallible<Option<&[u32]>> {
        let groups = unsafe { array("groups", self.groups, self.group_count) }?;
        Ok((!self.groups.is_null()).then_some(groups))
    }
}

/// Reads single fields, because the caller's structs may be those of an older header.
unsafe fn copy(moved: *const collide_moved, has_path: bool) -> Fallible<Move> {
    required("a move", ptr::NonNull::new(moved.cast_mut()))?;
    let collide_span { data, count, stride } = unsafe { (*moved).collisions };
    if count > 0 && (data.is_null() || stride % align_of::<collide_collision>() != 0) {
        return Err(Failure::invalid("a move's collisions are not a list of collide_collision"));
    }
    let (start, end): (Rect, _) = unsafe { ((*moved).start.into(), (*moved).position.into()) };
    let (mut path, mut contacts) = (vec![start.pos()], Vec::new());
    for index in 0..count {
        let (touch, normal, ends_leg) = unsafe {
            let hit = data.byte_add(index * stride).cast::<collide_collision>();
            ((*hit).touch.into(), (*hit).normal.into(), (*hit).ends_leg)
        };
        contacts.push(Contact { touch, normal });
        path.extend(ends_leg.then_some(touch));
    }
    path.push(end);
    if has_path && let collide_span { data, count: count @ 1.., .. } = unsafe { (*moved).path } {
        let given = unsafe { array("a move's path", data.cast::<collide_vec2>(), count) }?;
        path = given.iter().copied().map(DVec2::from).collect();
    }
    Ok(Move { start, path, contacts })
}
