//! A ray hits at the first place where there is solid on both sides of it (M14).

use smallvec::SmallVec;

use super::overlap::rounding_at;
use super::{Convex, Hit, PARALLEL, Probe, is_inside, length_and_direction, ring};
use crate::{Bounds, DVec2, Placed, ShapeError, check};

/// Where the ray from `start` to `end` first goes into `shape`.
///
/// It misses a face that it runs along, a corner that it grazes and a face that it ends on.
///
/// ```
/// use collide_geometry::{Shape, raycast};
///
/// let hit = raycast([-8.0, 3.0], [8.0, 3.0], Shape::circle(5.0)?.at([0.0, 0.0]))?.unwrap();
/// assert_eq!((hit.point, hit.normal), ([-4.0, 3.0].into(), [-0.8, 0.6].into()));
/// # Ok::<(), collide_geometry::ShapeError>(())
/// ```
pub fn raycast<'a>(
    start: impl Into<DVec2>,
    end: impl Into<DVec2>,
    shape: impl Into<Placed<'a>>,
) -> Result<Option<Hit>, ShapeError> {
    let (start, end) = (check::point("start", start.into())?, check::point("end", end.into())?);
    let shape = shape.into().checked("shape")?;
    if is_inside(shape, start) {
        let normal = length_and_direction(start - end).1;
        return Ok(Some(Hit { fraction: 0.0, normal, point: start, overlaps: true }));
    }
    let mut crossings = SmallVec::<[_; 8]>::new();
    ray_crossings(shape, start, end, None, |crossing| crossings.push((crossing, ())));
    Ok(first_ray_hit(&mut crossings).map(|(RayCrossing { fraction, normal, .. }, ())| Hit {
        fraction,
        normal,
        point: start + (end - start) * fraction,
        overlaps: false,
    }))
}

/// A place where a ray has solid on one side of it, or on both.
#[derive(Clone, Copy, Debug)]
pub struct RayCrossing {
    /// The fraction of the ray at which it begins.
    pub fraction: f64,
    /// Where it ends, which is later only if the ray runs along a face.
    pub until: f64,
    /// The normal of the face, or the way back if the ray runs along it.
    pub normal: DVec2,
    /// There is solid on the side that `-direction.perp()` points to.
    pub left: bool,
    /// There is solid on the other side.
    pub right: bool,
    /// Fractions that differ by no more than this are the same place.
    pub slack: f64,
    /// The cosine of the angle between the face's normal and the way back.
    pub squareness: f64,
}

/// The first place with solid on both sides, and of the crossings there the most head-on.
pub fn first_ray_hit<X: Copy>(crossings: &mut [(RayCrossing, X)]) -> Option<(RayCrossing, X)> {
    crossings.sort_by(|a, b| a.0.fraction.total_cmp(&b.0.fraction));
    let (mut left_until, mut right_until) = (f64::NEG_INFINITY, f64::NEG_INFINITY);
    let &(first, _) = crossings.iter().find(|(crossing, _)| {
        let until = crossing.until + crossing.slack;
        left_until = if crossing.left { left_until.max(until) } else { left_until };
        right_until = if crossing.right { right_until.max(until) } else { right_until };
        left_until.min(right_until) >= crossing.fraction
    })?;
    let tied = crossings.iter().filter(|(crossing, _)| {
        (crossing.fraction - first.fraction).abs() <= crossing.slack.max(first.slack)
    });
    tied.copied().reduce(|a, b| if b.0.squareness > a.0.squareness { b } else { a })
}

/// Visits the crossings of a ray with one shape, at least as far as its first hit, in no fixed
/// order. A shape with a `one_way` direction has only the faces that point that way.
pub fn ray_crossings(
    shape: Placed<'_>,
    start: DVec2,
    end: DVec2,
    one_way: Option<DVec2>,
    mut visit: impl FnMut(RayCrossing),
) {
    let (length, direction) = length_and_direction(end - start);
    if length == 0.0 {
        return;
    }
    let ray =
        Ray { start: start - shape.pos(), direction, length, skin: rounding_at(shape, start) };
    let probe = Probe::new(Bounds::from(start).grown(2.0 * ray.skin), end - start);
    shape.for_each_piece(probe, None, |probe, number, piece| {
        let mut keep = |crossing: Option<RayCrossing>| {
            let Some(crossing) = crossing else { return };
            let faces = |front| crossing.squareness > 0.0 && crossing.normal.dot(front) > PARALLEL;
            if one_way.is_none_or(faces) {
                if crossing.left && crossing.right {
                    probe.end_at(crossing.fraction + crossing.slack);
                }
                visit(crossing);
            }
        };
        if shape.is_open() {
            return keep(ray.cross_polyline(&shape.whole(), number));
        }
        // The back of a polygon's edge is inside the polygon.
        let fronts = if shape.is_hollow() { 1 } else { usize::MAX };
        for (a, b) in ring(piece.vertices()).take(fronts) {
            let out = a.normal * piece.radius;
            keep(ray.cross_edge([a.point + out, b.point + out], a.normal));
        }
        for center in piece.points().filter(|_| piece.radius > 0.0) {
            keep(ray.cross_circle(center, piece.radius));
        }
    });
}

/// A ray, relative to a shape's position.
struct Ray {
    start: DVec2,
    direction: DVec2,
    length: f64,
    /// What is no further than this from the ray is on it.
    skin: f64,
}

impl Ray {
    /// `point`, as x along the ray and y to its right.
    fn view(&self, point: DVec2) -> DVec2 {
        let way = point - self.start;
        DVec2::new(self.direction.dot(way), self.direction.perp_dot(way))
    }

    /// The crossing at `along`, of a face that reaches from `left` to `right` across the ray.
    fn crossing(&self, along: f64, normal: DVec2, [left, right]: [f64; 2]) -> Option<RayCrossing> {
        let fraction = along.max(0.0) / self.length;
        (-self.skin <= along && along < self.length - self.skin).then(|| RayCrossing {
            fraction,
            until: fraction,
            normal: normal + 0.0,
            left: left < -self.skin,
            right: right > self.skin,
            slack: 4.0 * self.skin / self.length,
            squareness: -normal.dot(self.direction),
        })
    }

    fn runs_along(&self, ends: [DVec2; 2]) -> bool {
        ends.iter().all(|end| end.y.abs() <= self.skin)
    }

    /// The stretch along an edge, which has solid on the side of the ray that `side` is on.
    fn graze(&self, [a, b]: [DVec2; 2], side: f64) -> Option<RayCrossing> {
        let (from, to) = (a.x.min(b.x).max(0.0), a.x.max(b.x));
        let crossing =
            self.crossing(from, -self.direction, [side; 2]).filter(|_| to > self.skin)?;
        Some(RayCrossing { until: to / self.length, squareness: 0.0, ..crossing })
    }

    fn cross_edge(&self, ends: [DVec2; 2], normal: DVec2) -> Option<RayCrossing> {
        let [a, b] = ends.map(|end| self.view(end));
        if self.runs_along([a, b]) {
            // An edge that is shorter than the skin is on the ray whichever way it points.
            let has_side = (a.x - b.x).abs() > 4.0 * self.skin;
            let side = f64::INFINITY.copysign(-self.direction.perp_dot(normal));
            return self.graze([a, b], side).filter(|_| has_side);
        }
        if a.y <= b.y || b.y > self.skin || a.y < -self.skin {
            return None;
        }
        let along = match (a.y <= self.skin, b.y >= -self.skin) {
            (true, _) => a.x,
            (_, true) => b.x,
            _ => a.x + (b.x - a.x) * (a.y / (a.y - b.y)),
        };
        self.crossing(along, normal, [b.y, a.y])
    }

    fn cross_circle(&self, center: DVec2, radius: f64) -> Option<RayCrossing> {
        let DVec2 { x: along, y: across } = self.view(center);
        if across.abs() > radius + self.skin {
            return None;
        }
        let half_chord = ((radius - across) * (radius + across)).max(0.0).sqrt();
        let normal = -self.direction.rotate(DVec2::new(half_chord, across)) / radius;
        self.crossing(along - half_chord, normal, [across - radius, across + radius])
    }

    /// A polyline has no solid behind an edge. So along an edge, the ray keeps the side on which
    /// the polyline came up to it, and hits if the polyline leaves on the other.
    fn cross_polyline(&self, line: &Convex<'_>, edge: usize) -> Option<RayCrossing> {
        let vertices = line.vertices();
        let (a, b, normal) =
            (vertices[edge].point, vertices[edge + 1].point, vertices[edge].normal);
        let ends = [a, b].map(|end| self.view(end));
        if !self.runs_along(ends) {
            return self.cross_edge([a, b], normal).or_else(|| self.cross_edge([b, a], -normal));
        }
        let last = vertices.len() - 1;
        let is_loop = vertices[0].point == vertices[last].point;
        let neighbour = match ends[0].x < ends[1].x {
            true => edge.checked_sub(1).or(is_loop.then_some(last - 1)),
            false => Some(edge + 2).filter(|&next| next <= last).or(is_loop.then_some(1)),
        };
        let is_ahead = ends[0].x.min(ends[1].x) >= -self.skin;
        self.graze(ends, self.view(vertices[neighbour?].point).y).filter(|_| is_ahead)
    }
}
