//! The convex shapes whose cover is measured: tokens and cells.

use std::f64::consts::{PI, SQRT_2};

use crate::{greater, slack};
use collide_geometry::Bounds;
use collide_geometry::{DVec2, Rect};

/// A rectangle, a circle or a hexagon, placed by a box.
#[derive(Clone, Copy, Debug)]
pub struct Footprint {
    pub(crate) rect: Rect,
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Form {
    Rect,
    Disc,
    Hexagon { pointy_top: bool },
}

impl Footprint {
    /// The whole box.
    #[inline]
    pub fn rect(rect: Rect) -> Self {
        Self { rect, form: Form::Rect }
    }

    /// The circle with the box's centre, as wide as its longer side.
    #[inline]
    pub fn disc(rect: Rect) -> Self {
        Self { rect, form: Form::Disc }
    }

    /// The hexagon that fills the box. It is regular if the box has the right proportions.
    #[inline]
    pub fn hexagon(rect: Rect, pointy_top: bool) -> Self {
        Self { rect, form: Form::Hexagon { pointy_top } }
    }

    /// The middle.
    #[inline]
    pub fn center(&self) -> DVec2 {
        self.rect.center()
    }

    /// The area.
    #[inline]
    pub fn area(&self) -> f64 {
        match self.form {
            Form::Rect => self.rect.w * self.rect.h,
            Form::Disc => PI * self.radius() * self.radius(),
            Form::Hexagon { .. } => 0.75 * self.rect.w * self.rect.h,
        }
    }

    /// A box around every point that [`contains`](Self::contains) accepts.
    #[inline]
    pub fn extent(&self) -> Bounds {
        let tight = match self.form {
            Form::Disc => Bounds::from(self.center()).grown(self.radius()),
            _ => Bounds::from(self.rect),
        };
        tight.grown(self.slack())
    }

    /// Whether `point` is inside or on the boundary. A hexagon answers for its box.
    #[inline]
    pub fn contains(&self, point: DVec2) -> bool {
        let half = self.rect.size() / 2.0;
        let offset = point - self.rect.pos() - half;
        match self.form {
            Form::Disc => offset.length_squared() <= (self.radius() + self.slack()).powi(2),
            _ => offset.abs().cmple(half + self.slack()).all(),
        }
    }

    #[inline]
    pub(crate) fn radius(&self) -> f64 {
        greater(self.rect.w, self.rect.h) / 2.0
    }

    /// The radius of a circle about its centre that holds all of [`contains`](Self::contains).
    #[inline]
    pub(crate) fn reach(&self) -> f64 {
        let to_corner = if self.form == Form::Disc { 1.0 } else { SQRT_2 };
        to_corner * (self.radius() + 2.0 * self.slack())
    }

    #[inline]
    fn slack(&self) -> f64 {
        slack(self.rect.pos(), 2.0 * self.radius())
    }

    /// The corners of a hexagon relative to the low corner of its box, turning from +x to +y.
    pub(crate) fn hexagon_corners(&self, pointy_top: bool) -> [DVec2; 6] {
        let pointy = [[0.5, 0.0], [1.0, 0.25], [1.0, 0.75], [0.5, 1.0], [0.0, 0.75], [0.0, 0.25]];
        pointy.map(|[x, y]| {
            let unit = if pointy_top { DVec2::new(x, y) } else { DVec2::new(1.0 - y, x) };
            unit * self.rect.size()
        })
    }
}
