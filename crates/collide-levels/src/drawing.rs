//! A figure as an editor draws it, turned and stretched, and the obstacle that it makes.

use collide_geometry::{Bounds, unit_vector};
use collide_world::{DVec2, Rect, Shape, ShapeError, ShapeKind};
use glam::DAffine2;

use crate::ObjectShape;

/// The sides of each quarter of the polygon that stands in for a curve.
const QUARTER_SIDES: u32 = 16;
/// Lengths that differ by less than this fraction differ only by rounding.
pub(crate) const ROUNDING: f64 = 1e-9;

#[derive(Clone, Debug, Default)]
pub(crate) struct Drawing {
    pub shape: ObjectShape,
    /// Of the box from the origin that it fills, unless it has points.
    pub size: DVec2,
    pub points: Vec<DVec2>,
    pub transform: DAffine2,
}

/// What a world can hold.
#[derive(Clone, Debug)]
pub(crate) enum Outline {
    Box(Rect),
    /// A shape and its position.
    Shape(Shape, DVec2),
}

/// An ellipse or a capsule: the ellipse of `radii`, swept from `center - reach` to `center + reach`.
struct Curve {
    center: DVec2,
    reach: DVec2,
    radii: DVec2,
}

impl Drawing {
    pub fn rectangle(size: DVec2) -> Self {
        Self { size, ..Self::default() }
    }

    /// The same, and then moved by `outer`.
    pub fn transformed(self, outer: DAffine2) -> Self {
        Self { transform: outer * self.transform, ..self }
    }

    pub fn placed_points(&self) -> Vec<DVec2> {
        self.points.iter().map(|&point| self.transform.transform_point2(point)).collect()
    }

    pub fn bounds(&self) -> Rect {
        let matrix = self.transform.matrix2;
        if let Some(Curve { center, reach, radii }) = self.curve() {
            let (across, down) = (matrix.x_axis * radii.x, matrix.y_axis * radii.y);
            let half = (across * across + down * down).map(f64::sqrt) + (matrix * reach).abs();
            return Rect::from_pos_size(self.transform.transform_point2(center) - half, 2.0 * half);
        }
        if let Some(bounds) =
            self.placed_points().into_iter().map(Bounds::from).reduce(Bounds::union)
        {
            return bounds.into();
        }
        let (across, down) = (matrix.x_axis * self.size.x, matrix.y_axis * self.size.y);
        let low = self.transform.translation + across.min(DVec2::ZERO) + down.min(DVec2::ZERO);
        Rect::from_pos_size(low, across.abs() + down.abs())
    }

    /// The obstacle, or why there is none.
    pub fn outline(&self) -> Result<Outline, String> {
        let outline = match self.shape {
            ObjectShape::Point => return Err("a point has no outline".into()),
            ObjectShape::Text => return Err("text has no outline".into()),
            ObjectShape::Polygon => self.polygon(self.points.iter().copied()),
            ObjectShape::Polyline => {
                let points =
                    self.points.iter().map(|&point| self.transform.transform_vector2(point));
                Shape::polyline(points).map(|line| Outline::Shape(line, self.transform.translation))
            }
            _ if self.bounds().size().min_element() == 0.0
                || self.size.cmpeq(DVec2::ZERO).any() =>
            {
                return Err("it has no area".into());
            }
            _ => match self.curve() {
                Some(curve) => self.curved_outline(&curve),
                None if is_along_an_axis(self.transform.matrix2.x_axis)
                    && is_along_an_axis(self.transform.matrix2.y_axis) =>
                {
                    Ok(Outline::Box(self.bounds()))
                }
                None => self.polygon(Bounds::spanning(DVec2::ZERO, self.size).corners()),
            },
        };
        outline.map_err(|cause| cause.to_string())
    }

    /// Whether its `outline` is a polygon that stands in for a curve.
    pub fn is_approximated_by(&self, outline: &Outline) -> bool {
        self.curve().is_some()
            && matches!(outline, Outline::Shape(shape, _) if shape.kind() == ShapeKind::Polygon)
    }

    fn curve(&self) -> Option<Curve> {
        let half = self.size.abs() / 2.0;
        let radii = match self.shape {
            ObjectShape::Ellipse => half,
            ObjectShape::Capsule => DVec2::splat(half.min_element()),
            _ => return None,
        };
        Some(Curve { center: self.size / 2.0, reach: half - radii, radii })
    }

    fn curved_outline(
        &self,
        &Curve { center, reach, radii }: &Curve,
    ) -> Result<Outline, ShapeError> {
        let matrix = self.transform.matrix2;
        let (across, down) = (matrix.x_axis * radii.x, matrix.y_axis * radii.y);
        let unevenness =
            (across.length_squared() - down.length_squared()).abs() + across.dot(down).abs();
        let has_round_ends = unevenness <= ROUNDING * across.length_squared();
        if has_round_ends && reach == DVec2::ZERO {
            let center = self.transform.transform_point2(center);
            return Ok(Outline::Shape(Shape::circle(across.length())?, center));
        }
        if has_round_ends && is_along_an_axis(matrix * reach) {
            let bounds = self.bounds();
            return Ok(Outline::Shape(Shape::capsule(bounds.w, bounds.h)?, bounds.pos()));
        }
        self.polygon([0.0, 90.0, 180.0, 270.0].into_iter().flat_map(|start| {
            let end = center + reach * unit_vector(start + 45.0).signum();
            let angle = move |side| start + 90.0 * f64::from(side) / f64::from(QUARTER_SIDES);
            (0..=QUARTER_SIDES).map(move |side| end + radii * unit_vector(angle(side)))
        }))
    }

    fn polygon(&self, points: impl IntoIterator<Item = DVec2>) -> Result<Outline, ShapeError> {
        let points = points.into_iter().map(|point| self.transform.transform_vector2(point));
        Ok(Outline::Shape(Shape::polygon(points)?, self.transform.translation))
    }
}

impl Outline {
    pub fn moved(&self, by: DVec2) -> Self {
        match self {
            Self::Box(rect) => Self::Box(Rect::from_pos_size(rect.pos() + by, rect.size())),
            Self::Shape(shape, pos) => Self::Shape(shape.clone(), pos + by),
        }
    }

    pub fn bounds(&self) -> Bounds {
        match self {
            Self::Box(rect) => (*rect).into(),
            Self::Shape(shape, pos) => shape.bounds().moved(*pos),
        }
    }
}

/// A turn from x towards y, which is clockwise where y points down. A quarter turn is exact,
/// so that a box stays a box.
pub(crate) fn rotation(degrees: f64) -> DAffine2 {
    let x_axis = unit_vector(degrees);
    DAffine2::from_cols(x_axis, x_axis.perp(), DVec2::ZERO)
}

fn is_along_an_axis(vector: DVec2) -> bool {
    vector.x == 0.0 || vector.y == 0.0
}
