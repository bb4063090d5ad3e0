//! What the C interface needs besides, to run as WebAssembly under JavaScript.
//!
//! The npm package calls the same functions as a C program does. Unlike one, it has no memory of
//! its own that the library could read, no function pointers, and no stderr. This crate is linked
//! into `collide-ffi` on wasm, and supplies the three. `bindings/js/src/native` is its other half.

#![cfg(target_family = "wasm")]

use std::alloc::{Layout, alloc, dealloc};
use std::ptr::null_mut;

#[link(wasm_import_module = "host")]
unsafe extern "C" {
    /// Runs the running call's callback of this kind. The C callback's arguments follow.
    safe fn callback(kind: u32, first: usize, second: usize, third: usize) -> u32;
    /// Throws an error that has this message.
    safe fn panicked(message: *const u8, size: usize);
}

/// No type of the C interface is aligned more strictly than a double.
fn layout(size: usize) -> Option<Layout> {
    Layout::from_size_align(size.max(1), align_of::<f64>()).ok()
}

/// Memory for JavaScript to write arguments into, or null if there is not that much.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_allocate(size: usize) -> *mut u8 {
    // SAFETY: the layout is not empty.
    layout(size).map_or(null_mut(), |layout| unsafe { alloc(layout) })
}

/// Gives memory back.
///
/// # Safety
///
/// [`wasm_allocate`] gave `block` for this `size`, and it has not been given back yet.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn wasm_free(block: *mut u8, size: usize) {
    if let Some(layout) = layout(size) {
        // SAFETY: the caller says so.
        unsafe { dealloc(block, layout) }
    }
}

extern "C" fn filter(_context: usize, other: usize, response: usize) -> u32 {
    callback(0, other, response, 0)
}

extern "C" fn custom(_context: usize, collision: usize, target: usize, response: usize) -> u32 {
    callback(1, collision, target, response)
}

extern "C" fn read_file(_context: usize, path: usize, bytes: usize, size: usize) -> u32 {
    callback(2, path, bytes, size)
}

/// A `collide_filter` (kind 0), `collide_custom` (1) or `collide_read_file` (2) that calls JavaScript.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_callback(kind: usize) -> *const () {
    [filter as *const (), custom as *const (), read_file as *const ()][kind]
}

/// Makes a panic, which cannot be caught on wasm, end in an error that has its message.
#[unsafe(no_mangle)]
pub extern "C" fn wasm_start() {
    std::panic::set_hook(Box::new(|panic| {
        let message = panic.to_string();
        panicked(message.as_ptr(), message.len());
    }));
}
