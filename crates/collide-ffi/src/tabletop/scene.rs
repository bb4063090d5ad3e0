//! Making, copying, saving and freeing scenes, and their settings.

use std::mem::MaybeUninit;

use ::collide_grid::Scene;

use super::grid::{self, collide_grid};
use super::settings::{self, collide_scene_options};
use crate::arguments::{answer, array, required};
use crate::guard::{self, Guarded, Reader, Writer};
use crate::options;
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::collide_span;

/// Tokens, templates and walls on a grid. Lengths are pixels with y down, and angles are degrees
/// from +x towards +y. Every list is in the order in which its items were added.
pub struct collide_scene(Guarded<Scene>);

pub(super) fn boxed(scene: Scene) -> *mut collide_scene {
    guard::boxed(collide_scene, scene)
}

#[inline]
pub(crate) fn reading(scene: Option<&collide_scene>) -> Fallible<Reader<'_, Scene>> {
    required("scene", scene)?.0.read()
}

#[inline]
pub(super) unsafe fn writing<'a>(scene: *mut collide_scene) -> Fallible<Writer<'a, Scene>> {
    required("scene", unsafe { scene.as_ref() })?.0.write()
}

/// Makes an empty scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_new(
    grid: *const collide_grid,
    settings: *const collide_scene_options,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || {
        let mut scene = Scene::new(unsafe { grid::read(grid) }?);
        scene.update_settings(unsafe { settings::read(settings) }?)?;
        Ok(boxed(scene))
    })
}

/// Makes an independent copy of a scene, in which the same ids are valid.
#[unsafe(no_mangle)]
pub extern "C" fn collide_scene_clone(
    scene: Option<&collide_scene>,
    clone: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("clone", clone, || Ok(boxed(reading(scene)?.clone())))
}

/// Saves a scene, as `uint8_t`. The bytes are the same on every platform, and every language loads them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_to_bytes(
    scene: Option<&collide_scene>,
    result: *mut collide_result,
    bytes: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("bytes", bytes, || Ok(unsafe { Buffers::of(result) }?.keep(reading(scene)?.to_bytes())))
}

/// Loads a saved scene, with the same ids, order, settings, targets and user data. Bytes that are
/// damaged, cut short or of a later version are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_from_bytes(
    bytes: *const u8,
    size: usize,
    scene: Option<&mut MaybeUninit<*mut collide_scene>>,
) -> collide_status {
    answer("scene", scene, || {
        Ok(boxed(Scene::from_bytes(unsafe { array("bytes", bytes, size) }?)?))
    })
}

/// Frees a scene.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_free(scene: *mut collide_scene) -> collide_status {
    run(|| unsafe { guard::free(scene, |scene| &scene.0) })
}

/// Fills `grid`, whose sizeof is `size`, with the scene's grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_grid(
    scene: Option<&collide_scene>,
    grid: *mut collide_grid,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::write(reading(scene)?.grid().into(), grid, size) })
}

/// Fills `settings`, whose sizeof is `size`, with what the scene uses for unset options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_settings(
    scene: Option<&collide_scene>,
    settings: *mut collide_scene_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::write(reading(scene)?.settings().into(), settings, size) })
}

/// Changes the settings that are set in `settings`, and keeps the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_update_settings(
    scene: *mut collide_scene,
    settings: *const collide_scene_options,
) -> collide_status {
    run(|| Ok(unsafe { writing(scene) }?.update_settings(unsafe { settings::read(settings) }?)?))
}

/// The pixels in one of the scene's units, such as a foot. A new scene has 1.
#[unsafe(no_mangle)]
pub extern "C" fn collide_scene_pixels_per_unit(
    scene: Option<&collide_scene>,
    pixels_per_unit: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    answer("pixels_per_unit", pixels_per_unit, || Ok(reading(scene)?.pixels_per_unit()))
}

/// Sets the unit of elevations, distances between tokens and costs. It must be above 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_set_pixels_per_unit(
    scene: *mut collide_scene,
    pixels_per_unit: f64,
) -> collide_status {
    run(|| Ok(unsafe { writing(scene) }?.set_pixels_per_unit(pixels_per_unit)?))
}
