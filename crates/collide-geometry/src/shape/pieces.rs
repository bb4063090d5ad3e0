//! A shape as convex pieces (M1), of which a one-way keeps those that face its direction (M11).

use super::placed::Form;
use super::{Placed, Shape, ShapeKind};
use crate::narrow::{Convex, PARALLEL, Probe};
use crate::{Bounds, DVec2};

/// These serve the narrow phase, and may change. Pieces are relative to the shape's position.
#[doc(hidden)]
impl<'a> Placed<'a> {
    /// Its bounds, relative to its position.
    #[inline]
    pub fn own_bounds(&self) -> Bounds {
        match self.form {
            Form::Box { size } => Bounds { min: DVec2::ZERO, max: size },
            Form::Shape(shape) => shape.bounds(),
        }
    }

    /// A point that is well inside it, or on it if it has no area.
    #[inline]
    pub fn inner_point(&self) -> DVec2 {
        match self.form {
            Form::Box { .. } => self.center(),
            Form::Shape(shape) => self.pos() + shape.0.inner_point,
        }
    }

    /// Whether its pieces are its edges.
    #[inline]
    pub fn is_indexed(&self) -> bool {
        self.shape().is_some_and(|shape| shape.0.edges.is_some())
    }

    /// Whether it is a polyline, which has no inside.
    #[inline]
    pub fn is_open(&self) -> bool {
        self.shape().is_some_and(|shape| shape.kind() == ShapeKind::Polyline)
    }

    /// Whether it is a polygon whose pieces are its edges, and so leave out its inside.
    #[inline]
    pub fn is_hollow(&self) -> bool {
        self.is_indexed() && !self.is_open()
    }

    /// All its vertices. They make one piece only if it is convex.
    #[inline]
    pub fn whole(&self) -> Convex<'a> {
        match self.form {
            Form::Box { size } => Convex::rectangle(size),
            Form::Shape(Shape(parts)) => Convex::new(&parts.vertices, parts.radius),
        }
    }

    /// The piece with a number that [`for_each_piece`](Self::for_each_piece) has given, or `None`
    /// if a one-way with this direction does without it.
    #[inline(always)]
    pub fn piece(&self, number: usize, one_way: Option<DVec2>) -> Option<Convex<'a>> {
        if self.is_one_piece(one_way) {
            return Some(self.whole());
        }
        let edge = match self.form {
            Form::Box { size } => Convex::side_of_box(size, number),
            Form::Shape(_) => self.whole().edge(number),
        };
        let Some(direction) = one_way else { return Some(edge) };
        let facing = edge.vertices()[0].normal.dot(direction);
        if facing > PARALLEL {
            return Some(edge);
        }
        (self.is_open() && facing < -PARALLEL).then(|| edge.edge(1))
    }

    #[inline]
    fn is_one_piece(&self, one_way: Option<DVec2>) -> bool {
        let is_round = || self.shape().is_some_and(|shape| shape.points().is_empty());
        !self.is_indexed() && (one_way.is_none() || is_round())
    }

    /// Visits each piece that `probe` may meet, with its number. The visitor may cut the probe
    /// short, and sees it relative to the shape's position.
    #[inline]
    pub fn for_each_piece(
        &self,
        probe: Probe,
        one_way: Option<DVec2>,
        mut visit: impl FnMut(&mut Probe, usize, &Convex<'a>),
    ) {
        let mut probe = probe.relative_to(self.pos());
        if self.is_one_piece(one_way) {
            if probe.meets(self.own_bounds()) {
                visit(&mut probe, 0, &self.whole());
            }
            return;
        }
        let mut visit_edge = |probe: &mut Probe, number: usize| {
            if let Some(edge) = self.piece(number, one_way).filter(|edge| probe.meets_edge(edge)) {
                visit(probe, number, &edge);
            }
        };
        let edge_count = match self.shape() {
            Some(Shape(parts)) => match &parts.edges {
                Some(edges) => return edges.search(&mut probe, &mut visit_edge),
                None => parts.vertices.len(),
            },
            None => 4,
        };
        (0..edge_count).for_each(|number| visit_edge(&mut probe, number));
    }

    /// The number of the piece that is nearest to `point`, and the signed distance from it.
    pub fn nearest_piece(&self, point: DVec2) -> (usize, f64) {
        let own_point = point - self.pos();
        let farthest = self.own_bounds().moved(-own_point).largest_coordinate();
        let mut nearest = (0, f64::INFINITY);
        let everything = Probe::around(Bounds::from(point).grown(farthest));
        self.for_each_piece(everything, None, |probe, number, piece| {
            let distance = piece.separation(own_point).distance;
            if distance < nearest.1 {
                nearest = (number, distance);
                probe.shrink_to(distance);
            }
        });
        nearest
    }
}
