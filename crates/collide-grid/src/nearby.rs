//! Searching an index along a path.

use collide_broadphase::{Index, Scope, Slot, Sweep};
use collide_geometry::{Bounds, DVec2};

/// Visits each box that meets `bounds` as they move by `motion`, and some more than once. The cost
/// follows the length of the path, and not the area of the box around it.
pub(crate) fn for_each_along<'a, T>(
    index: &'a Index<T>,
    bounds: Bounds,
    motion: DVec2,
    mut visit: impl FnMut(Slot, &'a T),
) {
    let farthest = (bounds.min.abs().max(bounds.max.abs()) + motion.abs()).max_element();
    let bounds = bounds.grown(8.0 * f64::EPSILON * farthest + 1e-300);
    let mut sweep = Sweep::new(bounds, motion);
    index.for_each_near_path(&mut sweep, Scope::ALL, |sweep, slot, &rect, item| {
        if sweep.meets(&rect.into()) {
            visit(slot, item);
        }
    });
}
