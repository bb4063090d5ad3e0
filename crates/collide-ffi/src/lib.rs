//! `libcollide`, the C interface. It translates, and holds no geometry.
//!
//! The conventions stand at the top of `include/collide.h`, which `cargo xtask header` generates
//! from this crate. An out-parameter, or a pointer to an object that is only read, is an `Option` of
//! a reference here. An object to change is a `*mut`, since other calls may hold it at the time. An
//! entry with a raw pointer is `unsafe`, on the one condition that the caller kept the conventions.

#![allow(non_camel_case_types)]
#![deny(unsafe_op_in_unsafe_fn)]
#![allow(
    clippy::undocumented_unsafe_blocks,
    reason = "a block with no comment rests on that one condition"
)]

mod arguments;
mod guard;
mod levels;
mod options;
mod proximity;
mod result;
mod status;
mod svg;
mod tabletop;
mod values;
mod world;

#[cfg(target_family = "wasm")]
use collide_wasm as _;

/// The library's version, such as "0.1.0". The text is static.
#[unsafe(no_mangle)]
pub extern "C" fn collide_version() -> *const std::ffi::c_char {
    concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast()
}
