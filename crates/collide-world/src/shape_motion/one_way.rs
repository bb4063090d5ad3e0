//! M11: which faces of a one-way stop a mover.

use collide_geometry::narrow::{Convex, PARALLEL, is_same_normal};

use super::{Journey, Piece};
use crate::DVec2;

/// The side from which a piece stops movers.
#[derive(Clone, Copy)]
pub(super) struct OneWay {
    direction: DVec2,
    /// The normal of the edge that the piece is. For a round shape it is `direction`.
    normal: DVec2,
}

impl OneWay {
    pub fn new(direction: DVec2, piece: &Convex<'_>) -> Self {
        match piece.vertices() {
            [edge, _] if piece.radius == 0.0 => Self { direction, normal: edge.normal },
            _ => Self { direction, normal: direction },
        }
    }
}

impl<'w, T> Journey<'_, 'w, '_, T> {
    /// Whether the face with this normal stops a mover at `at`. Every face of a plain solid does.
    #[inline]
    pub(super) fn holds(&self, piece: &Piece<'w>, normal: DVec2, at: DVec2, slack: f64) -> bool {
        let Some(OneWay { direction, normal: own }) = piece.one_way else { return true };
        let steepest = own.dot(direction).min(self.floor_cosine) - PARALLEL;
        normal.dot(direction) >= steepest
            && (is_same_normal(normal, own) || !self.is_passing_a_joint(piece, normal, at, slack))
    }

    /// Whether the mover is going through another one-way edge that shares this end of the piece.
    fn is_passing_a_joint(&self, piece: &Piece<'w>, normal: DVec2, at: DVec2, slack: f64) -> bool {
        let end = piece.origin + self.around.convex_of(piece).support(normal);
        self.around.any_solid(at, |other| {
            let is_itself =
                (other.obstacle.order, other.number) == (piece.obstacle.order, piece.number);
            let is_at_end = |point: DVec2| (other.origin + point).distance(end) <= other.skin;
            other.one_way.is_some()
                && !is_itself
                && other.distance(at) < -other.skin - slack
                && self.around.convex_of(other).points().any(is_at_end)
        })
    }

    /// Whether a mover that has reached a one-way at `at` heads into a face that stops it.
    pub(super) fn is_held_back(&self, piece: &Piece<'w>, at: DVec2, motion: DVec2) -> bool {
        let stops = |normal: DVec2| normal.dot(motion) < 0.0 && self.holds(piece, normal, at, 0.0);
        let mut sides = piece.sides_at(at, 0.0).peekable();
        if sides.peek().is_some() { sides.any(stops) } else { stops(piece.separation(at).normal) }
    }

    /// Whether settling lifts the mover out of a piece. A one-way must be holding it up, with the
    /// mover no deeper than the skin and `slack`.
    pub(super) fn can_rest_on(&self, piece: &Piece<'w>, slack: f64) -> bool {
        piece.one_way.is_none() || {
            let nearest = piece.separation(self.at);
            let mut normals = [nearest.normal].into_iter().chain(piece.sides_at(self.at, slack));
            nearest.distance >= -piece.skin - slack
                && normals.any(|normal| self.holds(piece, normal, self.at, slack))
        }
    }
}

impl Piece<'_> {
    pub fn is_one_way(&self) -> bool {
        self.one_way.is_some()
    }
}
