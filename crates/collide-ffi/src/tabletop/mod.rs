//! Templates and tokens: `collide-grid` and `collide-vtt`.

#![deny(unsafe_op_in_unsafe_fn)]

mod files;
mod grid;
pub(crate) mod movement;
mod queries;
pub(crate) mod scene;
pub(crate) mod settings;
mod shapes;
pub(crate) mod sight;
mod targets;
mod template;
mod token;
mod wall;

use std::ffi::c_char;
use std::ptr::NonNull;

use crate::arguments::{choice, text};
use crate::options::{self, Options};
use crate::result::Buffers;
use crate::status::{COLLIDE_NO_MEMORY, Failure, Fallible, collide_status, run};
use crate::values::collide_span;

/// In place of a constant or a flag: leaves the choice to the scene's settings.
pub const COLLIDE_UNSET: u32 = 0xFFFF_FFFF;

impl From<collide_grid::Error> for Failure {
    fn from(error: collide_grid::Error) -> Self {
        match error {
            collide_grid::Error::OutOfMemory => Self::new(COLLIDE_NO_MEMORY, error),
            _ => Self::invalid(error),
        }
    }
}

/// As [`choice`], where [`COLLIDE_UNSET`] is allowed too.
#[inline]
fn optional<T: Copy>(name: &str, value: u32, table: &[(u32, T)]) -> Fallible<Option<T>> {
    (value != COLLIDE_UNSET).then(|| choice(name, value, table)).transpose()
}

/// The constant of a meaning: the reverse of [`choice`].
fn constant<T: PartialEq>(meaning: T, table: &[(u32, T)]) -> u32 {
    table.iter().find(|entry| entry.1 == meaning).expect("every choice has a constant").0
}

/// A name or an id, for which NULL is empty.
unsafe fn label(name: &str, label: *const c_char) -> Fallible<String> {
    Ok(if label.is_null() { String::new() } else { unsafe { text(name, label) }?.to_owned() })
}

/// Keeps texts for the caller, as a span of pointers.
fn list_texts(
    texts: impl IntoIterator<Item = impl AsRef<str>>,
    buffers: &mut Buffers,
) -> Fallible<collide_span> {
    let mut own = Buffers::default();
    let span = buffers.try_list(texts.into_iter().map(|text| own.text(text.as_ref())));
    buffers.one(own);
    span
}

/// The item that an update leaves: the caller's fields, and the `stored` ones that its struct lacks.
unsafe fn updated<T: Options>(stored: T, given: *const T) -> Fallible<T> {
    unsafe { options::read_over(if given.is_null() { T::DEFAULT } else { stored }, given) }
}

/// Frees an object that cannot change, and so has no guard.
unsafe fn free<T>(object: *mut T) -> collide_status {
    run(|| {
        drop(NonNull::new(object).map(|object| unsafe { Box::from_raw(object.as_ptr()) }));
        Ok(())
    })
}
