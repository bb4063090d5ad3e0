//! A box or a shape, at a position.

use super::edge_tree::passes_beyond;
use super::{Shape, ShapeKind};
use crate::narrow::ring;
use crate::{Bounds, DVec2, InvalidNumber, Rect, check};

/// A box or a [`Shape`] at a position. It comes from [`Shape::at`], or converts from a [`Rect`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed<'a> {
    pos: DVec2,
    pub(super) form: Form<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Form<'a> {
    Box { size: DVec2 },
    Shape(&'a Shape),
}

impl From<Rect> for Placed<'_> {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self { pos: rect.pos(), form: Form::Box { size: rect.size() } }
    }
}

impl<'a> Placed<'a> {
    #[inline]
    pub(super) fn new(shape: &'a Shape, pos: DVec2) -> Self {
        Self { pos, form: Form::Shape(shape) }
    }

    /// Where the shape's origin, or the box's low corner, is.
    #[inline]
    pub fn pos(&self) -> DVec2 {
        self.pos
    }

    /// The same box or shape at another position.
    #[inline]
    #[must_use]
    pub fn at(self, pos: impl Into<DVec2>) -> Self {
        Self { pos: pos.into(), ..self }
    }

    /// The shape, or `None` for a box.
    #[inline]
    pub fn shape(&self) -> Option<&'a Shape> {
        match self.form {
            Form::Box { .. } => None,
            Form::Shape(shape) => Some(shape),
        }
    }

    /// The box, or `None` for a shape.
    #[inline]
    pub fn rect(&self) -> Option<Rect> {
        match self.form {
            Form::Box { size } => Some(Rect::from_pos_size(self.pos, size)),
            Form::Shape(_) => None,
        }
    }

    /// The box around it.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.own_bounds().moved(self.pos)
    }

    /// The middle of its bounds.
    #[inline]
    pub fn center(&self) -> DVec2 {
        self.pos + self.own_bounds().center()
    }

    /// The least distance between two parallel lines that hold it, or `None` if it is not convex.
    #[inline]
    pub fn least_width(&self) -> Option<f64> {
        match self.form {
            Form::Box { size } => Some(size.min_element()),
            Form::Shape(shape) => shape.0.width,
        }
    }

    /// Whether `point` is inside. A box or a polygon also holds its low edges, so that of two
    /// neighbours only one holds a point between them. A polyline holds nothing.
    pub fn contains(&self, point: impl Into<DVec2>) -> bool {
        let point = point.into();
        let Form::Shape(Shape(parts)) = self.form else {
            return self.rect().is_some_and(|rect| rect.contains(point));
        };
        let own_point = point - self.pos;
        match (parts.kind, &parts.edges) {
            (ShapeKind::Polyline, _) => false,
            (ShapeKind::Polygon, Some(edges)) => edges.encloses(&parts.vertices, own_point),
            (ShapeKind::Polygon, None) => {
                let edges = ring(&parts.vertices).map(|(a, b)| [a.point, b.point]);
                edges.filter(|&edge| passes_beyond(edge, own_point)).count() % 2 == 1
            }
            _ => self.whole().separation(own_point).distance < 0.0,
        }
    }

    /// The distance from `point` to the nearest point of the shape, which is 0 inside it.
    pub fn distance_to(&self, point: impl Into<DVec2>) -> f64 {
        let point = point.into();
        if self.is_hollow() && self.contains(point) {
            return 0.0;
        }
        self.nearest_piece(point).1.max(0.0)
    }

    pub(crate) fn checked(self, name: &'static str) -> Result<Self, InvalidNumber> {
        match self.rect() {
            Some(rect) => check::rect(name, rect).map(|_| self),
            None => check::point(name, self.pos).map(|_| self),
        }
    }
}
