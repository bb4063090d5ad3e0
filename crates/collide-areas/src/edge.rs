//! One piece of a boundary: a segment, or an arc within one quadrant of its circle.

use crate::{clamp, lesser, other_leg};
use collide_geometry::Bounds;
use collide_geometry::DVec2;
use collide_geometry::sweep::F64x2;

/// A directed edge with the shape on the side that `perp` points to.
///
/// Both coordinates change monotonically along it, so its ends span its bounding box.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Edge {
    pub from: DVec2,
    pub to: DVec2,
    /// The centre of an arc.
    pub center: DVec2,
    /// 0 for a segment. It is negative for an arc that bounds a hole.
    pub radius: f64,
}

impl Edge {
    #[inline]
    pub fn segment(from: DVec2, to: DVec2) -> Self {
        Self { from, to, center: DVec2::ZERO, radius: 0.0 }
    }

    /// The arc between two directions, which must be in one quadrant and turn from +x towards +y.
    pub fn arc(center: DVec2, radius: f64, from: DVec2, to: DVec2) -> Self {
        Self { from: center + from * radius, to: center + to * radius, center, radius }
    }

    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, radius: -self.radius, ..self }
    }

    #[inline(always)]
    pub fn is_arc(&self) -> bool {
        self.radius != 0.0
    }

    #[inline(always)]
    pub fn moved(&self, offset: DVec2) -> Self {
        Self {
            from: self.from + offset,
            to: self.to + offset,
            center: self.center + offset,
            ..*self
        }
    }

    #[inline(always)]
    pub fn extent(&self) -> Bounds {
        Bounds::spanning(self.from, self.to)
    }

    /// Whether its extent meets `bounds`.
    #[inline(always)]
    pub fn is_near(&self, bounds: Bounds) -> bool {
        let (from, to) = (F64x2::from(self.from), self.to);
        Bounds { min: from.min(to).into(), max: from.max(to).into() }.meets(bounds)
    }

    /// The piece of this edge between two of its points.
    #[inline(always)]
    pub fn between(&self, from: DVec2, to: DVec2) -> Self {
        Self { from, to, ..*self }
    }

    /// The signs of an arc's points, seen from its centre.
    #[inline(always)]
    pub fn quadrant(&self) -> DVec2 {
        let outward = (self.from - self.to).perp() * self.radius;
        DVec2::ONE.copysign(outward)
    }

    /// Where the edge is at a height within its range.
    #[inline(always)]
    pub fn x_at(&self, y: f64) -> f64 {
        if y == self.from.y {
            self.from.x
        } else if y == self.to.y {
            self.to.x
        } else if self.is_arc() {
            self.center.x + self.quadrant().x * other_leg(self.radius, y - self.center.y)
        } else {
            let step = self.to - self.from;
            self.from.x + step.x * ((y - self.from.y) / step.y)
        }
    }

    /// From the middle of an arc's chord to the middle of the arc.
    #[inline]
    pub fn rise(&self) -> DVec2 {
        let half = (self.from - self.to) / 2.0;
        let length = half.length();
        let tangent = length / (self.radius.abs() + other_leg(self.radius, length));
        half.perp() * tangent.copysign(self.radius)
    }

    /// The area between an arc and its chord, with the sign of the radius.
    #[inline(always)]
    pub fn bulge(&self) -> f64 {
        let radius = self.radius.abs();
        let sine = lesser((self.to - self.from).length() / (2.0 * radius), 1.0);
        let square = sine * sine;
        // The closed form cancels to nothing on a short arc.
        let unit = if sine < 1.0 / 64.0 {
            sine * square
                * (2.0 / 3.0 + square * (0.2 + square * (3.0 / 28.0 + square * 5.0 / 72.0)))
        } else {
            libm::asin(sine) - sine * (1.0 - square).sqrt()
        };
        unit * radius * self.radius
    }

    /// False only if the edge stays clear of the box.
    #[inline]
    pub fn may_meet(&self, extent: Bounds) -> bool {
        if !self.is_near(extent) {
            return false;
        }
        if self.is_arc() {
            let (low, high) = (extent.min - self.center, extent.max - self.center);
            let nearest = DVec2::ZERO.max(low).min(high).length_squared();
            let farthest = low.abs().max(high.abs()).length_squared();
            (nearest..=farthest).contains(&(self.radius * self.radius))
        } else {
            let normal = (self.to - self.from).perp();
            normal.dot(extent.center() - self.from).abs() <= normal.abs().dot(extent.size() / 2.0)
        }
    }

    /// Whether a segment passes within `slack` of `point`.
    pub fn passes(&self, point: DVec2, slack: f64) -> bool {
        let (step, offset) = (self.to - self.from, point - self.from);
        let along = clamp(offset.dot(step) / step.length_squared(), 0.0, 1.0);
        (offset - step * along).length_squared() <= slack * slack
    }
}

/// The segments of a closed polygon.
pub(crate) fn segments(ring: &[DVec2]) -> impl Iterator<Item = Edge> + '_ {
    let following = ring.iter().skip(1).chain(ring.first());
    ring.iter().zip(following).map(|(&from, &to)| Edge::segment(from, to))
}
