//! The single shapes, and how each is bounded.

use std::f64::consts::PI;

use crate::angle::Wedge;
use crate::edge::{Edge, segments};
use crate::footprint::Form;
use crate::outline::{Outline, Side};
use crate::overlay::{self, Ring, TooManyCrossings};
use crate::rule::Rule;
use crate::{Footprint, ON_BOUNDARY, clamp, lesser, overlap, slack};
use collide_geometry::Bounds;
use collide_geometry::{DVec2, Rect, unit_vector};

/// A shape bounded by segments and arcs.
#[derive(Clone, Debug)]
pub struct Figure {
    pub(crate) anchor: DVec2,
    pub(crate) outline: Outline,
    rule: Rule,
    slack: f64,
    area: f64,
    extent: Bounds,
}

impl Figure {
    fn new(anchor: DVec2, outline: Outline, rule: Rule, size: f64, area: f64) -> Self {
        let slack = slack(anchor, size);
        let tight = outline.extent().union(DVec2::ZERO.into());
        let extent = tight.moved(anchor).grown(2.0 * slack);
        Self { anchor, outline, rule, slack, area, extent }
    }

    /// A circle, with its boundary.
    pub fn circle(center: DVec2, radius: f64) -> Self {
        Self::ring(center, 0.0, radius)
    }

    /// What lies between two circles, with both boundaries.
    pub fn ring(center: DVec2, inner: f64, outer: f64) -> Self {
        let hole = circle(DVec2::ZERO, inner).rev().map(Edge::reversed);
        let outline = circle(DVec2::ZERO, outer).chain(hole).collect();
        let area = PI * (outer - inner) * (outer + inner);
        Self::new(center, outline, Rule::Ring { inner, outer }, outer, area)
    }

    /// A cone with a round end, of up to 360°, with its boundary.
    pub fn sector(apex: DVec2, radius: f64, direction_degrees: f64, angle_degrees: f64) -> Self {
        if angle_degrees == 360.0 {
            return Self::circle(apex, radius);
        }
        let start = direction_degrees % 360.0 - angle_degrees / 2.0;
        let end = start + angle_degrees;
        let quarters = (start / 90.0).floor() as i32..=(end / 90.0).floor() as i32;
        let arcs = quarters.map(|quarter| {
            let limit = |quarter: i32| unit_vector(clamp(90.0 * f64::from(quarter), start, end));
            Edge::arc(DVec2::ZERO, radius, limit(quarter), limit(quarter + 1))
        });
        let side = |degrees| Edge::segment(DVec2::ZERO, unit_vector(degrees) * radius);
        let outline = [side(start)].into_iter().chain(arcs).chain([side(end).reversed()]).collect();
        let rule = Rule::Sector { wedge: Wedge::new(direction_degrees, angle_degrees), radius };
        Self::new(apex, outline, rule, radius, PI * radius * radius * (angle_degrees / 360.0))
    }

    /// A cone with a flat end, of less than 180°, with its boundary.
    pub fn triangle(apex: DVec2, height: f64, direction_degrees: f64, angle_degrees: f64) -> Self {
        let wedge = Wedge::new(direction_degrees, angle_degrees);
        let half_base = height * (wedge.half.y / wedge.half.x);
        let corner = |across| wedge.axis.rotate(DVec2::new(height, across));
        let outline = segments(&[DVec2::ZERO, corner(-half_base), corner(half_base)]).collect();
        Self::new(apex, outline, Rule::Triangle { wedge, height }, height, height * half_base)
    }

    /// A rectangle, with its two low edges.
    pub fn rect(rect: Rect) -> Self {
        Self::strip(rect.pos(), DVec2::X, DVec2::ZERO, rect.size())
    }

    /// A rectangle that starts at `start`, with that edge and the side on its left, y down.
    pub fn ray(start: DVec2, length: f64, direction_degrees: f64, width: f64) -> Self {
        let (low, high) = (DVec2::new(0.0, -width / 2.0), DVec2::new(length, width / 2.0));
        Self::strip(start, unit_vector(direction_degrees), low, high)
    }

    fn strip(anchor: DVec2, axis: DVec2, low: DVec2, high: DVec2) -> Self {
        let corners = Bounds { min: low, max: high }.corners().map(|corner| axis.rotate(corner));
        let sides = high - low;
        // The slack shifts the strip, so on a very long one it must stay well below the width.
        let size = lesser(sides.max_element(), sides.min_element() * 1e-3 / ON_BOUNDARY);
        let rule = Rule::Strip { axis, low, high };
        Self::new(anchor, segments(&corners).collect(), rule, size, sides.x * sides.y)
    }

    /// Everything within `distance` of a rectangle or a circle, with the boundary.
    pub fn around(footprint: &Footprint, distance: f64) -> Self {
        if footprint.form == Form::Disc {
            return Self::circle(footprint.center(), footprint.radius() + distance);
        }
        let size = footprint.rect.size();
        let centers = [size, size.with_x(0.0), DVec2::ZERO, size.with_y(0.0)];
        let corner = |i: usize| Edge::arc(centers[i % 4], distance, AXES[i % 4], AXES[(i + 1) % 4]);
        let edges =
            (0..4).flat_map(|i| [corner(i), Edge::segment(corner(i).to, corner(i + 1).from)]);
        let area = size.x * size.y + distance * (2.0 * size.element_sum() + PI * distance);
        let (rule, reach) = (Rule::Margin { size, distance }, size.max_element() + distance);
        Self::new(footprint.rect.pos(), edges.collect(), rule, reach, area)
    }

    /// A polygon less its holes, with the boundaries. Each is filled by the even-odd rule.
    pub fn polygon(points: &[DVec2], holes: &[Ring]) -> Result<Self, TooManyCrossings> {
        let anchor = points.first().copied().unwrap_or_default();
        let local = |ring: &[DVec2]| ring.iter().map(|&point| point - anchor).collect();
        let holes = holes.iter().map(|hole| local(hole)).collect();
        Ok(Self::from_rings(anchor, &overlay::fill(local(points), holes)?))
    }

    /// A polygon from loops, relative to `anchor`, that do not cross. Outer loops turn from +x
    /// towards +y, and holes the other way.
    pub fn from_rings(anchor: DVec2, rings: &[impl AsRef<[DVec2]>]) -> Self {
        let outline: Outline = rings.iter().flat_map(|ring| segments(ring.as_ref())).collect();
        let (size, area) = (outline.extent().size().max_element().max(0.0), outline.area());
        Self::new(anchor, outline, Rule::Polygon, size, area)
    }

    /// The area.
    #[inline]
    pub fn area(&self) -> f64 {
        self.area
    }

    /// A box around every point that [`contains`](Self::contains) accepts.
    #[inline]
    pub fn extent(&self) -> Bounds {
        self.extent
    }

    /// Whether `point` is inside, under the boundary rule that the constructor states.
    #[inline]
    pub fn contains(&self, point: DVec2) -> bool {
        self.rule.contains(point - self.anchor, self.slack, &self.outline)
    }

    /// Where a footprint lies, by a test that is quick and gives up near the boundary.
    #[inline(always)]
    pub fn glance_at(&self, footprint: &Footprint) -> Side {
        let depth = self.rule.depth(footprint.center() - self.anchor);
        if depth.abs() <= footprint.reach() + self.slack {
            Side::Both
        } else if depth > 0.0 {
            Side::Inside
        } else {
            Side::Outside
        }
    }

    /// The area shared with `footprint`. Rounding errs by about 1e-16 of the smaller one's area,
    /// times the ratio of their sizes.
    #[inline]
    pub fn overlap(&self, footprint: &Footprint) -> f64 {
        let (own, other) = (self.area, footprint.area());
        let most = lesser(own, other);
        if (own > 1e5 * other) | (other > 1e5 * own) | (self.outline.edges().len() > 64)
            && let Some(area) = self.overlap_if_nested(footprint)
        {
            return area;
        }
        clamp(overlap::area(&self.outline, self.anchor, footprint), 0.0, most)
    }

    /// The overlap where the boundaries plainly stay apart, free of the rounding of a long sum.
    #[cold]
    fn overlap_if_nested(&self, footprint: &Footprint) -> Option<f64> {
        let is_token = !matches!(footprint.form, Form::Hexagon { .. });
        match self.side_of(footprint.extent()) {
            Side::Inside => Some(footprint.area()),
            Side::Outside => Some(0.0),
            Side::Both => {
                let corners = self.extent.corners();
                (is_token && corners.iter().all(|&corner| footprint.contains(corner)))
                    .then_some(self.area)
            }
        }
    }

    /// Where a box lies.
    pub fn side_of(&self, extent: Bounds) -> Side {
        if self.extent.meets(extent) {
            self.outline.side_of(extent.moved(-self.anchor))
        } else {
            Side::Outside
        }
    }
}

const AXES: [DVec2; 4] = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];

fn circle(center: DVec2, radius: f64) -> impl DoubleEndedIterator<Item = Edge> {
    (0..4).map(move |i| Edge::arc(center, radius, AXES[i], AXES[(i + 1) % 4]))
}
