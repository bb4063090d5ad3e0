//! Circles, capsules, polygons and polylines.

use std::mem::MaybeUninit;
use std::ptr;

use ::collide_world::{Placed, Rect, Shape, ShapeError, ShapeKind, contact};
use collide_geometry::check;

use super::item::collide_item;
use super::{collide_world, read};
use crate::arguments::{answer, array, required};
use crate::result::{Buffers, collide_result};
use crate::status::{COLLIDE_NO_MEMORY, Failure, Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span, collide_vec2};

/// An axis-aligned box, which needs no `collide_shape`.
pub const COLLIDE_SHAPE_BOX: u32 = 0;
/// A circle, whose origin is its centre.
pub const COLLIDE_SHAPE_CIRCLE: u32 = 1;
/// A box that is rounded on its shorter side, whose origin is the box's low corner.
pub const COLLIDE_SHAPE_CAPSULE: u32 = 2;
/// A simple polygon, convex or not.
pub const COLLIDE_SHAPE_POLYGON: u32 = 3;
/// An open line with no thickness.
pub const COLLIDE_SHAPE_POLYLINE: u32 = 4;

/// An outline with no position. It never changes, so any number of bodies and threads may share it.
/// A call copies it cheaply, so it may be freed after the call.
pub struct collide_shape(Shape);

/// A shape at a position, or a box. This struct never changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_placed {
    /// NULL for a box.
    pub shape: *const collide_shape,
    /// The box. With a shape, `x` and `y` are where its origin lies, and `w` and `h` are not read.
    pub rect: collide_rect,
}

impl collide_placed {
    /// A copy of a box that may be NULL.
    #[inline]
    pub(super) unsafe fn of_rect(rect: *const collide_rect) -> Option<Self> {
        unsafe { rect.as_ref() }.map(|&rect| Self { shape: ptr::null(), rect })
    }

    #[inline]
    pub(super) fn pointer(placed: &Option<Self>) -> *const Self {
        placed.as_ref().map_or(ptr::null(), ptr::from_ref)
    }

    #[inline]
    pub(super) unsafe fn borrow(&self) -> Placed<'_> {
        place(unsafe { self.shape.as_ref() }.map(|shape| &shape.0), self.rect.into())
    }
}

#[inline]
fn place(shape: Option<&Shape>, rect: Rect) -> Placed<'_> {
    shape.map_or(rect.into(), |shape| shape.at(rect.pos()))
}

/// A copy of a `collide_placed`, which stays whole if a callback frees the shape.
pub(crate) struct Figure(Option<Shape>, Rect);

impl Figure {
    #[inline]
    pub(crate) unsafe fn read(placed: *const collide_placed) -> Option<Self> {
        let placed = unsafe { placed.as_ref() }?;
        Some(Self(unsafe { placed.borrow() }.shape().cloned(), placed.rect.into()))
    }

    #[inline]
    pub(super) unsafe fn required(name: &str, placed: *const collide_placed) -> Fallible<Self> {
        required(name, unsafe { Self::read(placed) })
    }

    #[inline]
    pub(crate) fn placed(&self) -> Placed<'_> {
        place(self.0.as_ref(), self.1)
    }
}

pub(super) fn kind_of(shape: Option<&Shape>) -> u32 {
    match shape.map(Shape::kind) {
        None => COLLIDE_SHAPE_BOX,
        Some(ShapeKind::Circle) => COLLIDE_SHAPE_CIRCLE,
        Some(ShapeKind::Capsule) => COLLIDE_SHAPE_CAPSULE,
        Some(ShapeKind::Polyline) => COLLIDE_SHAPE_POLYLINE,
        Some(_) => COLLIDE_SHAPE_POLYGON,
    }
}

impl From<ShapeError> for Failure {
    fn from(error: ShapeError) -> Self {
        match error {
            ShapeError::OutOfMemory => Self::new(COLLIDE_NO_MEMORY, error),
            _ => Self::invalid(error),
        }
    }
}

fn boxed(shape: Shape) -> *mut collide_shape {
    Box::into_raw(Box::new(collide_shape(shape)))
}

/// Makes a circle.
#[unsafe(no_mangle)]
pub extern "C" fn collide_shape_new_circle(
    radius: f64,
    shape: Option<&mut MaybeUninit<*mut collide_shape>>,
) -> collide_status {
    answer("shape", shape, || Ok(boxed(Shape::circle(radius)?)))
}

/// Makes a capsule that fills a box of `w` by `h`.
#[unsafe(no_mangle)]
pub extern "C" fn collide_shape_new_capsule(
    w: f64,
    h: f64,
    shape: Option<&mut MaybeUninit<*mut collide_shape>>,
) -> collide_status {
    answer("shape", shape, || Ok(boxed(Shape::capsule(w, h)?)))
}

/// Makes a polygon from its corners, in either winding. One that crosses itself is refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_shape_new_polygon(
    points: *const collide_vec2,
    count: usize,
    shape: Option<&mut MaybeUninit<*mut collide_shape>>,
) -> collide_status {
    answer("shape", shape, || {
        Ok(boxed(Shape::polygon(unsafe { array("points", points, count) }?.iter().copied())?))
    })
}

/// Makes a polyline through at least two points.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_shape_new_polyline(
    points: *const collide_vec2,
    count: usize,
    shape: Option<&mut MaybeUninit<*mut collide_shape>>,
) -> collide_status {
    answer("shape", shape, || {
        Ok(boxed(Shape::polyline(unsafe { array("points", points, count) }?.iter().copied())?))
    })
}

/// Frees a shape. The bodies that were given it keep theirs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_shape_free(shape: *mut collide_shape) -> collide_status {
    run(|| {
        drop((!shape.is_null()).then(|| unsafe { Box::from_raw(shape) }));
        Ok(())
    })
}

/// What a shape was made from.
#[repr(C)]
pub struct collide_shape_view {
    /// A `COLLIDE_SHAPE_` constant.
    pub kind: u32,
    /// It can be a mover.
    pub is_convex: bool,
    /// That of a circle or of a capsule's ends, and otherwise 0.
    pub radius: f64,
    /// The size of its bounds.
    pub size: collide_vec2,
    /// A list of `collide_vec2`: the points of a polygon or a polyline, as they were given.
    pub points: collide_span,
}

/// Describes a shape, in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_shape_get_view(
    shape: Option<&collide_shape>,
    result: *mut collide_result,
    view: Option<&mut MaybeUninit<*const collide_shape_view>>,
) -> collide_status {
    answer("view", view, || {
        let (shape, mut buffers) = (&required("shape", shape)?.0, unsafe { Buffers::of(result) }?);
        let points = buffers.try_list(shape.points().iter().copied())?;
        let (kind, is_convex) = (kind_of(Some(shape)), shape.is_convex());
        let (radius, size) = (shape.radius(), shape.size().into());
        Ok(buffers.one(collide_shape_view { kind, is_convex, radius, size, points }))
    })
}

/// The bounds of a shape at its position, unless no world would take it there. `bounds` may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_placed_bounds(
    placed: *const collide_placed,
    bounds: Option<&mut MaybeUninit<collide_rect>>,
) -> collide_status {
    run(|| {
        let figure = unsafe { Figure::required("placed", placed) }?;
        let rect = match &figure.0 {
            None => figure.1,
            Some(shape) => {
                let low = check::point("pos", figure.1.pos())? + shape.bounds().min;
                Rect::new(low.x, low.y, shape.size().x, shape.size().y)
            }
        };
        let rect = check::rect("rect", rect)?;
        bounds.map(|bounds| bounds.write(rect.into()));
        Ok(())
    })
}

/// The shape of a body or a tile, which you must free, or NULL for a box. `position` is where its
/// origin lies.
#[unsafe(no_mangle)]
pub extern "C" fn collide_world_shape(
    world: Option<&collide_world>,
    item: collide_item,
    position: Option<&mut MaybeUninit<collide_vec2>>,
    shape: Option<&mut MaybeUninit<*mut collide_shape>>,
) -> collide_status {
    answer("shape", shape, || {
        let (world, position) = (read(world)?, required("position", position)?);
        let placed = world.shape(item.read()?)?;
        position.write(placed.pos().into());
        Ok(placed.shape().cloned().map_or(ptr::null_mut(), boxed))
    })
}

/// How two shapes lie to each other. This struct never changes.
#[repr(C)]
pub struct collide_contact {
    /// The gap between them, or minus the depth of their overlap.
    pub distance: f64,
    /// The unit vector that points out of `b`.
    pub normal: collide_vec2,
    /// The point on `b` that is nearest to `a`.
    pub point: collide_vec2,
}

/// The contact of two convex shapes, which needs no world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_placed_contact(
    a: *const collide_placed,
    b: *const collide_placed,
    found: Option<&mut MaybeUninit<collide_contact>>,
) -> collide_status {
    answer("found", found, || {
        let (a, b) = unsafe { (Figure::required("a", a)?, Figure::required("b", b)?) };
        let found = contact(a.placed(), b.placed())?;
        let (normal, point) = (found.normal.into(), found.point.into());
        Ok(collide_contact { distance: found.distance, normal, point })
    })
}
