//! Turns C's pointers and numbers into checked Rust values.

use std::ffi::{CStr, c_char};
use std::mem::MaybeUninit;
use std::ptr::NonNull;

use crate::status::{Failure, Fallible, collide_status, run};

/// What a pointer that may not be NULL points to. An out-parameter is an
/// `Option<&mut MaybeUninit<T>>`: check it before changing anything, and `write` it last.
#[inline]
pub(crate) fn required<T>(name: &str, pointer: Option<T>) -> Fallible<T> {
    pointer.ok_or_else(|| Failure::invalid(format_args!("{name} is NULL")))
}

/// Runs an entry whose one answer goes to the out-parameter `name`.
#[inline]
pub(crate) fn answer<T>(
    name: &str,
    out: Option<&mut MaybeUninit<T>>,
    body: impl FnOnce() -> Fallible<T>,
) -> collide_status {
    run(|| {
        let out = required(name, out)?;
        out.write(body()?);
        Ok(())
    })
}

/// An array, which may be NULL when it is empty.
pub(crate) unsafe fn array<'a, T>(name: &str, data: *const T, count: usize) -> Fallible<&'a [T]> {
    if count == 0 {
        return Ok(&[]);
    }
    required(name, NonNull::new(data.cast_mut()))?;
    if count > isize::MAX as usize / size_of::<T>() {
        return Err(Failure::invalid(format_args!("{name} cannot have {count} items")));
    }
    Ok(unsafe { std::slice::from_raw_parts(data, count) })
}

/// Text that ends with a NUL.
pub(crate) unsafe fn text<'a>(name: &str, text: *const c_char) -> Fallible<&'a str> {
    required(name, NonNull::new(text.cast_mut()))?;
    let decoded = unsafe { CStr::from_ptr(text) }.to_str();
    decoded.map_err(|error| Failure::invalid(format_args!("{name} is not UTF-8: {error}")))
}

/// The meaning of an enum's value, from a table of constants and meanings.
#[inline]
pub(crate) fn choice<T: Copy>(name: &str, value: u32, table: &[(u32, T)]) -> Fallible<T> {
    let meaning = table.iter().find(|entry| entry.0 == value).map(|entry| entry.1);
    meaning.ok_or_else(|| {
        let known: Vec<u32> = table.iter().map(|entry| entry.0).collect();
        Failure::invalid(format_args!("{name} is {value}, but must be one of {known:?}"))
    })
}

/// A flag, which is 0 or 1.
#[inline]
pub(crate) fn flag(name: &str, value: u32) -> Fallible<bool> {
    choice(name, value, &[(0, false), (1, true)])
}

/// A `reserved` field, which must be 0 so that it can be given a meaning later.
#[inline]
pub(crate) fn unused(reserved: u32) -> Fallible {
    choice("reserved", reserved, &[(0, ())])
}
