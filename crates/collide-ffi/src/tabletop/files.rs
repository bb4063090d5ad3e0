//! Scenes from files.

use std::ffi::c_char;
use std::io::ErrorKind;
use std::mem::MaybeUninit;

use collide_vtt::{Error, FoundryOptions, Loaded};

use super::grid::{COLLIDE_DIAGONALS_EQUIDISTANT, DIAGONALS};
use super::list_texts;
use super::scene::{boxed, collide_scene};
use super::template::{COLLIDE_CONE_ROUND, ENDS};
use crate::arguments::{answer, choice, required, text};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{
    COLLIDE_INVALID, COLLIDE_IO, COLLIDE_NO_MEMORY, Failure, Fallible, collide_status, run,
};
use crate::values::collide_span;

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
pub unsafe extern "C" fn collide_foundry_options_init(
    options: *mut collide_foundry_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Makes a scene from a Foundry VTT scene's JSON, of at most 256 MB. `skipped` gets a sentence, as
/// `const char *`, for each item that was left out or simplified.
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
            hand_over(collide_vtt::from_foundry(text("path", path)?, options)?, result, skipped)
        }
    })
}

/// Makes a scene from a Universal VTT map, as `collide_scene_from_foundry` does.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_from_uvtt(
    path: *const c_char,
    result: *mut collide_result,
    skipped: Option<&mut MaybeUninit<collide_span>>,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || unsafe {
        hand_over(collide_vtt::from_uvtt(text("path", path)?)?, result, skipped)
    })
}

unsafe fn hand_over(
    loaded: Loaded,
    result: *mut collide_result,
    skipped: Option<&mut MaybeUninit<collide_span>>,
) -> Fallible<*mut collide_scene> {
    let mut buffers = unsafe { Buffers::of(result) }?;
    required("skipped", skipped)?.write(list_texts(&loaded.skipped, &mut buffers)?);
    Ok(boxed(loaded.scene))
}
