//! Where two convex shapes are nearest, or touch.

use super::{Convex, Difference, Mover, Separation};
use crate::{DVec2, Placed, ShapeError};

/// How two shapes lie to each other. It comes from [`contact`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Contact {
    /// The distance between them. If they overlap, it is negative by the depth.
    pub distance: f64,
    /// The unit vector that points out of the second shape. Moving the first by
    /// `-distance * normal` is the shortest way to make them just touch.
    pub normal: DVec2,
    /// The point of the second shape that it would then touch. Of two flat sides, it is the middle
    /// of what they share.
    pub point: DVec2,
}

/// The distance, the normal and the nearest point of two convex shapes, apart or overlapping.
///
/// ```
/// use collide_geometry::{Rect, Shape, contact};
///
/// let found = contact(Shape::circle(2.0)?.at([13.0, 14.0]), Rect::new(0.0, 0.0, 10.0, 10.0))?;
/// assert_eq!((found.distance, found.normal), (3.0, [0.6, 0.8].into()));
/// # Ok::<(), collide_geometry::ShapeError>(())
/// ```
pub fn contact<'a>(
    a: impl Into<Placed<'a>>,
    b: impl Into<Placed<'a>>,
) -> Result<Contact, ShapeError> {
    let (a, b) = (a.into().checked("a")?, b.into().checked("b")?);
    let (Some(mover), Some(_)) = (Mover::new(a), b.least_width()) else {
        return Err(ShapeError::NotConvex);
    };
    let difference = Difference::new(&b.whole(), b.pos(), &mover);
    let Separation { distance, normal } = difference.outline().separation(a.pos() - b.pos());
    let point = difference.patch(&b.whole(), &mover, a.pos(), normal).middle;
    Ok(Contact { distance: distance - difference.radius, normal: normal + 0.0, point })
}

/// The stretch of a piece's surface that a mover touches.
#[derive(Clone, Copy, Debug)]
pub struct Patch {
    /// Its middle.
    pub middle: DVec2,
    /// Its length, which is 0 unless two flat sides meet.
    pub length: f64,
}

impl Difference {
    /// Where the mover at `at` touches the face with this normal. `piece` and `mover` are those
    /// that the difference was made from.
    pub fn patch(&self, piece: &Convex<'_>, mover: &Mover<'_>, at: DVec2, normal: DVec2) -> Patch {
        let at_tip =
            |tip: DVec2| Patch { middle: self.origin + (tip + normal * piece.radius), length: 0.0 };
        if let [center] = piece.vertices() {
            return at_tip(center.point);
        }
        let along = normal.perp();
        let span_of_face = |shape: &Convex<'_>, direction: DVec2| {
            let tip = shape.support(direction);
            let face = shape.points().filter(|&point| direction.dot(tip - point) <= self.skin);
            let places = face.map(|point| along.dot(point));
            let start = along.dot(tip);
            (tip, places.fold((start, start), |(low, high), at| (at.min(low), at.max(high))))
        };
        let (tip, (first, last)) = span_of_face(piece, normal);
        if first == last {
            return at_tip(tip);
        }
        let (_, (our_first, our_last)) = span_of_face(&mover.convex, -normal);
        let shift = along.dot(at - self.origin);
        let [low, high] = [our_first, our_last].map(|end| (end + shift).max(first).min(last));
        let on_outline = normal * normal.dot(tip) + along * ((low + high) / 2.0);
        Patch { middle: self.origin + (on_outline + normal * piece.radius), length: high - low }
    }
}
