//! Overlap areas of convex polygons by Sutherland and Hodgman's clip, as one would write it oneself.

use collide_grid::DVec2;

use crate::polygons::{Polygon, area};

/// Keeps its buffers from one pair to the next.
#[derive(Default)]
pub struct ConvexClipper {
    near: Polygon,
    part: Polygon,
    spare: Polygon,
}

impl ConvexClipper {
    /// Both polygons turn from x towards y, and `frame` has the corners of the token's bounds.
    pub fn overlap(&mut self, template: &Polygon, token: &Polygon, frame: &Polygon) -> f64 {
        // Few of the template's edges are left in the frame, and only those need cut a round token.
        clip(template, frame, &mut self.near, &mut self.spare);
        if token.len() == frame.len() || self.near.is_empty() {
            return area(&self.near);
        }
        clip(token, &self.near, &mut self.part, &mut self.spare);
        area(&self.part)
    }
}

/// Leaves in `part` what `subject` has within `window`.
fn clip(subject: &Polygon, window: &Polygon, part: &mut Polygon, spare: &mut Polygon) {
    part.clone_from(subject);
    let mut from = DVec2::from(window[window.len() - 1]);
    for to in window.iter().copied().map(DVec2::from) {
        let Some(&last) = part.last() else { return };
        let with_depth =
            |point| (DVec2::from(point), (to - from).perp_dot(DVec2::from(point) - from));
        let (mut before, mut depth_before) = with_depth(last);
        spare.clear();
        for (point, depth) in part.iter().copied().map(with_depth) {
            if (depth < 0.0) != (depth_before < 0.0) {
                spare.push(before.lerp(point, depth_before / (depth_before - depth)).into());
            }
            if depth >= 0.0 {
                spare.push(point.into());
            }
            (before, depth_before) = (point, depth);
        }
        std::mem::swap(part, spare);
        from = to;
    }
}
