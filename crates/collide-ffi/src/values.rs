//! The value structs, which never change.

use std::ffi::c_void;

use collide_geometry::{DVec2, Rect};

/// A point or a vector.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct collide_vec2 {
    pub x: f64,
    pub y: f64,
}

/// An axis-aligned rectangle: its low corner and its size.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default)]
pub struct collide_rect {
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
}

/// A list that is read in place, with `COLLIDE_AT`.
#[repr(C)]
#[derive(Clone, Copy, Debug)]
pub struct collide_span {
    /// The first item.
    pub data: *const c_void,
    /// The number of items.
    pub count: usize,
    /// The bytes from one item to the next.
    pub stride: usize,
}

impl collide_vec2 {
    pub(crate) const ZERO: Self = Self { x: 0.0, y: 0.0 };
}

impl collide_span {
    pub(crate) fn of<T>(items: &[T]) -> Self {
        Self { data: items.as_ptr().cast(), count: items.len(), stride: size_of::<T>() }
    }
}

impl From<collide_vec2> for DVec2 {
    fn from(collide_vec2 { x, y }: collide_vec2) -> Self {
        Self { x, y }
    }
}

impl From<DVec2> for collide_vec2 {
    fn from(DVec2 { x, y }: DVec2) -> Self {
        Self { x, y }
    }
}

impl From<collide_rect> for Rect {
    fn from(collide_rect { x, y, w, h }: collide_rect) -> Self {
        Self { x, y, w, h }
    }
}

impl From<Rect> for collide_rect {
    fn from(Rect { x, y, w, h }: Rect) -> Self {
        Self { x, y, w, h }
    }
}
