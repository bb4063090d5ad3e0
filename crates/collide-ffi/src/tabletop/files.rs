//! Scenes from files.

use std::ffi::c_char;
use std::io::ErrorKind;
use std::mem::MaybeUninit;
use std::ptr;

use collide_vtt::{Error, FoundryOptions, LoadOptions, Loaded, OpenPortals};

use super::grid::{COLLIDE_DIAGONALS_EQUIDISTANT, DIAGONALS};
use super::list_texts;
use super::scene::{boxed, collide_scene};
use super::template::{COLLIDE_CONE_ROUND, ENDS};
use crate::arguments::{answer, array, choice, required, text};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{
    COLLIDE_INVALID, COLLIDE_IO, COLLIDE_NO_MEMORY, Failure, Fallible, collide_status, run,
};
use crate::values::collide_span;

/// In a Universal VTT map, a portal that is not closed is a window, as Dungeondraft means it.
pub const COLLIDE_PORTALS_WINDOW: u32 = 0;
/// It is an open door, as some other editors mean it.
pub const COLLIDE_PORTALS_DOOR: u32 = 1;

const PORTALS: &[(u32, OpenPortals)] =
    &[(COLLIDE_PORTALS_WINDOW, OpenPortals::Window), (COLLIDE_PORTALS_DOOR, OpenPortals::Door)];

/// What a scene's file leaves open.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_scene_file_options {
    pub struct_size: u32,
    /// A `COLLIDE_CONE_` constant, for Foundry's templates. The default is round.
    pub cone_end: u32,
    /// A `COLLIDE_DIAGONALS_` constant. The default is equidistant.
    pub diagonals: u32,
    /// A `COLLIDE_PORTALS_` constant. The default is windows.
    pub open_portals: u32,
    /// The name or the id of a level. NULL, the default, is the one that Foundry opens.
    pub level: *const c_char,
}

defaults!(collide_scene_file_options {
    cone_end: COLLIDE_CONE_ROUND,
    diagonals: COLLIDE_DIAGONALS_EQUIDISTANT,
    open_portals: COLLIDE_PORTALS_WINDOW,
    level: ptr::null(),
});

/// What a file held beside its scene. Both lists are of `const char *`.
#[repr(C)]
pub struct collide_scene_notes {
    /// A sentence for each item that was left out or simplified.
    pub skipped: collide_span,
    /// The names of its levels, if it has any.
    pub levels: collide_span,
}

/// The rules that Foundry keeps in a world's settings, and not in its scenes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_foundry_options {
    pub struct_size: u32,
    /// A `COLLIDE_CONE_` constant. The default is round.
    pub cone_end: u32,
    /// A `COLLIDE_DIAGONALS_` constant. The default is equidistant.
    pub diagonals: u32,
}

defaults!(collide_foundry_options {
    cone_end: COLLIDE_CONE_ROUND,
    diagonals: COLLIDE_DIAGONALS_EQUIDISTANT,
});

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match &error {
            Error::Io { cause, .. } if cause.kind() == ErrorKind::OutOfMemory => COLLIDE_NO_MEMORY,
            Error::Io { .. } => COLLIDE_IO,
            _ => COLLIDE_INVALID,
        };
        Self::new(status, error)
    }
}

/// Fills the options with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_file_options_init(
    options: *mut collide_scene_file_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Makes a scene from a Foundry VTT scene or a Universal VTT map, of at most 256 MB. The contents
/// tell which it is. `notes` may be NULL, and then so may `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_load_scene(
    path: *const c_char,
    options: *const collide_scene_file_options,
    result: *mut collide_result,
    notes: Option<&mut MaybeUninit<*const collide_scene_notes>>,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || unsafe {
        with_notes(collide_vtt::load_scene(text("path", path)?, read(options)?)?, result, notes)
    })
}

/// As `collide_load_scene`, from the bytes of such a file.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_load_scene_from_bytes(
    bytes: *const u8,
    size: usize,
    options: *const collide_scene_file_options,
    result: *mut collide_result,
    notes: Option<&mut MaybeUninit<*const collide_scene_notes>>,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || unsafe {
        let bytes = array("bytes", bytes, size)?;
        with_notes(collide_vtt::load_scene_from_bytes(bytes, read(options)?)?, result, notes)
    })
}

unsafe fn read(options: *const collide_scene_file_options) -> Fallible<LoadOptions> {
    let given = unsafe { options::read(options) }?;
    let options = LoadOptions::new()
        .cone_end(choice("cone_end", given.cone_end, ENDS)?)
        .diagonals(choice("diagonals", given.diagonals, DIAGONALS)?)
        .open_portals(choice("open_portals", given.open_portals, PORTALS)?);
    Ok(if given.level.is_null() {
        options
    } else {
        options.level(unsafe { text("level", given.level) }?)
    })
}

unsafe fn with_notes(
    loaded: Loaded,
    result: *mut collide_result,
    notes: Option<&mut MaybeUninit<*const collide_scene_notes>>,
) -> Fallible<*mut collide_scene> {
    if let Some(notes) = notes {
        let mut buffers = unsafe { Buffers::of(result) }?;
        let skipped = list_texts(&loaded.skipped, &mut buffers)?;
        let levels = list_texts(&loaded.levels, &mut buffers)?;
        notes.write(buffers.one(collide_scene_notes { skipped, levels }));
    }
    Ok(boxed(loaded.scene))
}

/// Fills the options with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_foundry_options_init(
    options: *mut collide_foundry_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// As `collide_load_scene` for a Foundry VTT scene, with plain walls and tokens and no regions.
/// `skipped` gets a sentence, as `const char *`, for each item that was left out or simplified.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_from_foundry(
    path: *const c_char,
    options: *const collide_foundry_options,
    result: *mut collide_result,
    skipped: Option<&mut MaybeUninit<collide_span>>,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || {
        let given = unsafe { options::read(options) }?;
        let options = FoundryOptions::new()
            .cone_end(choice("cone_end", given.cone_end, ENDS)?)
            .diagonals(choice("diagonals", given.diagonals, DIAGONALS)?);
        unsafe {
            with_skipped(collide_vtt::from_foundry(text("path", path)?, options)?, result, skipped)
        }
    })
}

/// Makes a scene from a Universal VTT map, as `collide_scene_from_foundry` does. Every portal is a door.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_from_uvtt(
    path: *const c_char,
    result: *mut collide_result,
    skipped: Option<&mut MaybeUninit<collide_span>>,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || unsafe {
        with_skipped(collide_vtt::from_uvtt(text("path", path)?)?, result, skipped)
    })
}

unsafe fn with_skipped(
    loaded: Loaded,
    result: *mut collide_result,
    skipped: Option<&mut MaybeUninit<collide_span>>,
) -> Fallible<*mut collide_scene> {
    let mut buffers = unsafe { Buffers::of(result) }?;
    required("skipped", skipped)?.write(list_texts(&loaded.skipped, &mut buffers)?);
    Ok(boxed(loaded.scene))
}
