//! Reads levels from files, or from a callback.

use std::cell::Cell;
use std::ffi::{CString, c_char, c_void};
use std::io;
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};

use collide_levels::{Error, Level, LoadOptions, load_level, load_levels};

use crate::arguments::{answer, array, flag, required, text};
use crate::guard::{self, Guarded, Reader};
use crate::options::{self, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{COLLIDE_CANCELLED, Failure, Fallible, collide_status, run};
use crate::values::collide_span;

/// A Tiled map, or one level of an LDtk project. It never changes.
pub struct collide_level(Guarded<Level>);

pub(super) fn read(level: Option<&collide_level>) -> Fallible<Reader<'_, Level>> {
    required("level", level)?.0.read()
}

/// Stands in for the file system. `path` has `/` between its parts, and `..` resolved. Write the
/// file's bytes, which must last until this is called again or the load ends. If there is no such
/// file, write nothing and return 0.
pub type collide_read_file = Option<
    unsafe extern "C-unwind" fn(
        context: *mut c_void,
        path: *const c_char,
        bytes: *mut *const u8,
        size: *mut usize,
    ) -> u32,
>;

const UNANSWERED: usize = usize::MAX;

/// How to read a level. Its coordinates are pixels from its top left corner, unless this changes them.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_load_options {
    pub struct_size: u32,
    /// 1 to make every y `height - y`, for a world whose `up` is {0, 1}. 0 by default.
    pub y_up: u32,
    /// Multiplies every coordinate and size, but no property. 1 by default.
    pub scale: f64,
    /// NULL, the default, reads the file system.
    pub read: collide_read_file,
    /// Passed to `read`.
    pub context: *mut c_void,
}

defaults!(collide_load_options { y_up: 0, scale: 1.0, read: None, context: null_mut() });

/// Fills a `collide_load_options` of `size` bytes with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_load_options_init(
    options: *mut collide_load_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}

/// Reads a Tiled map, in XML or JSON, or one level of an LDtk project. `name` is that level's
/// identifier, its iid or "World/Level", and may be NULL if the file has only one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_load_level(
    path: *const c_char,
    name: *const c_char,
    options: *const collide_load_options,
    level: Option<&mut MaybeUninit<*mut collide_level>>,
) -> collide_status {
    answer("level", level, || unsafe {
        let path = text("path", path)?;
        let name = (!name.is_null()).then(|| text("name", name)).transpose()?;
        let level = load(options, name, |options| load_level(path, options))?;
        Ok(guard::boxed(collide_level, level))
    })
}

/// Reads every level of a file, in its order. `levels.data` is an array of `collide_level *`, each of
/// which you must free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_load_levels(
    path: *const c_char,
    options: *const collide_load_options,
    result: *mut collide_result,
    levels: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("levels", levels, || unsafe {
        let (path, mut buffers) = (text("path", path)?, Buffers::of(result)?);
        let levels = load(options, None, |options| load_levels(path, options))?;
        buffers.try_list(levels.into_iter().map(|level| guard::boxed(collide_level, level)))
    })
}

/// Frees a level. What it added to worlds stays there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_level_free(level: *mut collide_level) -> collide_status {
    run(|| unsafe { guard::free(level, |level| &level.0) })
}

unsafe fn load<T>(
    options: *const collide_load_options,
    name: Option<&str>,
    loader: impl FnOnce(LoadOptions<'_>) -> Result<T, Error>,
) -> Fallible<T> {
    let given = unsafe { options::read(options) }?;
    let is_cancelled = &Cell::new(false);
    let mut options =
        LoadOptions::new().name(name).y_up(flag("y_up", given.y_up)?).scale(given.scale);
    if let Some(read) = given.read {
        options = options.read(move |path| {
            let (path, mut bytes, mut size) = (CString::new(path)?, null(), UNANSWERED);
            is_cancelled
                .set(unsafe { read(given.context, path.as_ptr(), &mut bytes, &mut size) } != 0);
            if is_cancelled.get() || size == UNANSWERED {
                return Err(io::ErrorKind::NotFound.into());
            }
            let bytes =
                unsafe { array("bytes", bytes, size) }.map_err(|_| io::ErrorKind::InvalidInput)?;
            let mut copy = Vec::new();
            copy.try_reserve_exact(bytes.len())?;
            copy.extend(bytes);
            Ok(copy)
        });
    }
    let loaded = loader(options);
    if is_cancelled.get() {
        return Err(Failure::new(COLLIDE_CANCELLED, "the read callback cancelled the load"));
    }
    Ok(loaded?)
}
