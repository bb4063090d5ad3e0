//! Circles, capsules, polygons and polylines.

mod edge_tree;
mod error;
mod outline;
mod pieces;
mod placed;

use std::fmt;
use std::sync::Arc;

use self::edge_tree::EdgeTree;
pub use self::error::ShapeError;
use self::outline::Vertices;
pub use self::placed::Placed;
use crate::narrow::Convex;
use crate::{Bounds, DVec2, check};

/// A convex polygon with more edges than this is indexed, as a concave one always is.
const MOST_EDGES_IN_A_PIECE: usize = 32;

/// Which constructor made a [`Shape`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ShapeKind {
    /// [`Shape::circle`].
    Circle,
    /// [`Shape::capsule`].
    Capsule,
    /// [`Shape::polygon`].
    Polygon,
    /// [`Shape::polyline`].
    Polyline,
}

/// A circle, a capsule, a polygon or a polyline, about an origin of its own.
///
/// It never changes or rotates, and clones share their points. [`at`](Self::at) gives it a position.
#[derive(Clone)]
pub struct Shape(Arc<Parts>);

/// The fields that every move reads come first, so that they share cache lines.
#[repr(C)]
struct Parts {
    /// The index of a shape whose pieces are its edges.
    edges: Option<EdgeTree>,
    bounds: Bounds,
    /// The least width, if the shape is convex.
    width: Option<f64>,
    radius: f64,
    /// The outline, which `radius` rounds.
    vertices: Vertices,
    kind: ShapeKind,
    /// A point that is well inside the shape, or on a polyline.
    inner_point: DVec2,
    /// The points as they were given.
    points: Vec<DVec2>,
}

impl Shape {
    /// A circle, whose origin is its centre.
    pub fn circle(radius: f64) -> Result<Self, ShapeError> {
        let radius = check::length("radius", radius)?;
        let bounds = Bounds::from(DVec2::ZERO).grown(radius);
        Ok(Self::rounded(ShapeKind::Circle, [DVec2::ZERO; 2], radius, bounds))
    }

    /// A box that is fully rounded on its shorter side. Its origin is the box's low corner.
    pub fn capsule(w: f64, h: f64) -> Result<Self, ShapeError> {
        let size = DVec2::new(check::length("w", w)?, check::length("h", h)?);
        let radius = size.min_element() / 2.0;
        let bounds = Bounds { min: DVec2::ZERO, max: size };
        Ok(Self::rounded(ShapeKind::Capsule, [DVec2::splat(radius), size - radius], radius, bounds))
    }

    /// A solid polygon, convex or not and in either winding, which does not cross or touch itself.
    ///
    /// A point may repeat the one before it, and the last may repeat the first.
    pub fn polygon(points: impl IntoIterator<Item: Into<DVec2>>) -> Result<Self, ShapeError> {
        let points = outline::checked(points)?;
        let vertices = outline::closed(&points)?;
        let width = outline::is_convex(&vertices).then(|| outline::least_width(&vertices));
        let is_one_piece = width.is_some() && vertices.len() <= MOST_EDGES_IN_A_PIECE;
        Ok(Self(Arc::new(Parts {
            kind: ShapeKind::Polygon,
            radius: 0.0,
            bounds: Bounds::around(points.iter().copied()),
            width,
            inner_point: match width {
                Some(_) => Convex::new(&vertices, 0.0).middle(),
                None => outline::inner_point(&vertices),
            },
            edges: (!is_one_piece).then(|| EdgeTree::new(&vertices, vertices.len())).transpose()?,
            vertices,
            points,
        })))
    }

    /// An open chain of edges with no thickness, which stops movers on both sides.
    ///
    /// It may cross itself. To close it, repeat the first point.
    pub fn polyline(points: impl IntoIterator<Item: Into<DVec2>>) -> Result<Self, ShapeError> {
        let points = outline::checked(points)?;
        let vertices = outline::open(&points)?;
        Ok(Self(Arc::new(Parts {
            kind: ShapeKind::Polyline,
            radius: 0.0,
            bounds: Bounds::around(points.iter().copied()),
            width: None,
            inner_point: vertices[0].point.midpoint(vertices[1].point),
            edges: Some(EdgeTree::new(&vertices, vertices.len() - 1)?),
            vertices,
            points,
        })))
    }

    fn rounded(kind: ShapeKind, [a, b]: [DVec2; 2], radius: f64, bounds: Bounds) -> Self {
        Self(Arc::new(Parts {
            kind,
            vertices: Vertices::from_slice(Convex::segment(a, b).vertices()),
            radius,
            bounds,
            width: Some(2.0 * radius),
            inner_point: bounds.center(),
            edges: None,
            points: Vec::new(),
        }))
    }

    /// The shape with its origin at `pos`.
    #[inline]
    pub fn at(&self, pos: impl Into<DVec2>) -> Placed<'_> {
        Placed::new(self, pos.into())
    }

    /// Which constructor made it.
    #[inline]
    pub fn kind(&self) -> ShapeKind {
        self.0.kind
    }

    /// The radius of a circle or of a capsule's ends, and otherwise 0.
    #[inline]
    pub fn radius(&self) -> f64 {
        self.0.radius
    }

    /// The points of a polygon or a polyline, as they were given. A round shape has none.
    #[inline]
    pub fn points(&self) -> &[DVec2] {
        &self.0.points
    }

    /// The box around it, relative to its origin.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.0.bounds
    }

    /// The width and the height of its bounds.
    #[inline]
    pub fn size(&self) -> DVec2 {
        self.0.bounds.size()
    }

    /// Whether it is a circle, a capsule or a convex polygon. Only those can move.
    #[inline]
    pub fn is_convex(&self) -> bool {
        self.0.width.is_some()
    }
}

/// Shapes are equal when they were made from equal arguments.
impl PartialEq for Shape {
    fn eq(&self, other: &Self) -> bool {
        let (a, b) = (&self.0, &other.0);
        Arc::ptr_eq(a, b) || (a.kind, a.bounds, &a.points) == (b.kind, b.bounds, &b.points)
    }
}

/// A shape holds no NaN.
impl Eq for Shape {}

impl fmt::Debug for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            ShapeKind::Circle => write!(f, "Circle({:?})", self.radius()),
            ShapeKind::Capsule => write!(f, "Capsule({:?})", self.size()),
            kind => write!(f, "{kind:?}({:?})", self.points()),
        }
    }
}
