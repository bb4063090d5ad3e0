//! The shapes that do not fit in a template's own fields.

use std::mem::MaybeUninit;

use collide_grid::{DVec2, Operation, Shape, Template};

use super::template::{self, collide_template};
use super::{COLLIDE_UNSET, constant, free};
use crate::arguments::{answer, array, choice, required};
use crate::result::{Buffers, collide_result, reset};
use crate::status::{Failure, Fallible, collide_status};
use crate::values::{collide_span, collide_vec2};

/// What is in either template.
pub const COLLIDE_UNION: u32 = 0;
/// What is in both templates.
pub const COLLIDE_INTERSECTION: u32 = 1;
/// What is in the left template and not in the right.
pub const COLLIDE_DIFFERENCE: u32 = 2;

const OPERATIONS: &[(u32, Operation)] = &[
    (COLLIDE_UNION, Operation::Union),
    (COLLIDE_INTERSECTION, Operation::Intersection),
    (COLLIDE_DIFFERENCE, Operation::Difference),
];

/// A polygon with holes, for a template. It cannot change.
pub struct collide_polygon(pub(super) Shape);

/// Two templates made one. It cannot change.
pub struct collide_combination(pub(super) Shape);

/// One template within a combination.
#[repr(C)]
pub struct collide_combination_step {
    pub area: *const collide_template,
    /// How it joins its operands if it is a combination, and otherwise `COLLIDE_UNSET`.
    pub operation: u32,
}

/// Makes a polygon from `loop_count` closed loops: the outer one, and then its holes. Each is a span
/// of 3 or more `collide_vec2`, with at most 100,000 in all.
///
/// A loop may turn either way, and where it crosses itself the even-odd rule fills it. The polygon
/// includes its boundaries, and its origin is its first point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_polygon_new(
    loops: *const collide_span,
    loop_count: usize,
    polygon: Option<&mut MaybeUninit<*mut collide_polygon>>,
) -> collide_status {
    answer("polygon", polygon, || {
        let loops = unsafe { array("loops", loops, loop_count) }?.iter();
        let loops = loops.map(|span| unsafe { read_loop(span) });
        let mut loops = loops.collect::<Fallible<Vec<_>>>()?.into_iter();
        let template = Template::polygon_with_holes(loops.next().into_iter().flatten(), loops)?;
        Ok(Box::into_raw(Box::new(collide_polygon(template.shape))))
    })
}

unsafe fn read_loop(span: &collide_span) -> Fallible<impl Iterator<Item = DVec2>> {
    let stride = size_of::<collide_vec2>();
    if span.stride != stride {
        let message = format_args!("a loop's stride is {}, but must be {stride}", span.stride);
        return Err(Failure::invalid(message));
    }
    let points = unsafe { array::<collide_vec2>("a loop's data", span.data.cast(), span.count) }?;
    Ok(points.iter().map(|&point| point.into()))
}

/// Keeps loops for the caller, as a span of spans.
pub(super) fn list_loops(
    loops: &[impl AsRef<[DVec2]>],
    buffers: &mut Buffers,
) -> Fallible<collide_span> {
    let (loops, points) = (loops.iter().map(AsRef::as_ref), buffers.take::<Vec<collide_vec2>>());
    reset(points, loops.clone().map(<[_]>::len).sum())?;
    points.extend(loops.clone().flatten().map(|&point| collide_vec2::from(point)));
    let mut rest = &points[..];
    let next_loop = |ring: &[_]| collide_span::of(rest.split_off(..ring.len()).unwrap_or(&[]));
    let spans = loops.map(next_loop).collect();
    Ok(buffers.keep::<collide_span>(spans))
}

/// The loops that a polygon was made from, as `collide_span`, each of `collide_vec2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_polygon_loops(
    polygon: *const collide_polygon,
    result: *mut collide_result,
    loops: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("loops", loops, || {
        // It is copied, as it may lie in `result`.
        let Shape::Polygon(polygon) = required("polygon", unsafe { polygon.as_ref() })?.0.clone()
        else {
            return Err(Failure::invalid("polygon is not a collide_polygon"));
        };
        let loops = Vec::from_iter([polygon.points()].into_iter().chain(polygon.holes()));
        list_loops(&loops, &mut *unsafe { Buffers::of(result) }?)
    })
}

/// Frees a polygon that `collide_polygon_new` made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_polygon_free(polygon: *mut collide_polygon) -> collide_status {
    unsafe { free(polygon) }
}

/// Combines copies of two templates' shapes by `COLLIDE_UNION`, `COLLIDE_INTERSECTION` or
/// `COLLIDE_DIFFERENCE`. It has the left one's origin, and an emanation in it follows its token.
///
/// It may have at most 100,000 vertices, where any shape but a polygon counts as four.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_combination_new(
    left: *const collide_template,
    operation: u32,
    right: *const collide_template,
    combination: Option<&mut MaybeUninit<*mut collide_combination>>,
) -> collide_status {
    answer("combination", combination, || {
        let (left, right) = unsafe { (template::read(left)?, template::read(right)?) };
        let template = match choice("operation", operation, OPERATIONS)? {
            Operation::Union => left.union(&right),
            Operation::Intersection => left.intersection(&right),
            _ => left.difference(&right),
        }?;
        Ok(Box::into_raw(Box::new(collide_combination(template.shape))))
    })
}

/// What a combination was made from, as `collide_combination_step` in postfix order: each
/// combination follows its left and its right operand, and the last step is the whole.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_combination_steps(
    combination: *const collide_combination,
    result: *mut collide_result,
    steps: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("steps", steps, || {
        let whole = required("combination", unsafe { combination.as_ref() })?.0.clone().into();
        let (mut steps, mut pending, mut own) = (Vec::new(), vec![&whole], Buffers::default());
        while let Some(area) = pending.pop() {
            let mut operation = COLLIDE_UNSET;
            let described = template::describe(area, &mut own);
            if let Shape::Combination(combination) = &area.shape {
                operation = constant(combination.operation(), OPERATIONS);
                pending.extend([combination.left(), combination.right()]);
            }
            steps.push(collide_combination_step { area: own.one(described), operation });
        }
        let mut buffers = unsafe { Buffers::of(result) }?;
        buffers.one(own);
        buffers.try_list(steps.into_iter().rev())
    })
}

/// Frees a combination that `collide_combination_new` made.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_combination_free(
    combination: *mut collide_combination,
) -> collide_status {
    unsafe { free(combination) }
}
