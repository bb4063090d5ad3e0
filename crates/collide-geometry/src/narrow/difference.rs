//! A piece as one mover sees it: their Minkowski difference (M1), with its skin (M2).

use std::cell::Cell;

use smallvec::SmallVec;

use super::convex::{BOX_NORMALS, Lead};
use super::{Convex, Mover, ROUNDING, SKIN, Separation, Vertex, is_same_normal, ring};
use crate::{Bounds, DVec2};

/// The positions at which a mover overlaps a piece. Its edges are called *sides*.
///
/// A position is in the *core* if it is deeper than the skin.
#[derive(Clone, Debug)]
pub struct Difference {
    /// The corners and sides, relative to `origin`, so that they keep their precision far from 0.
    vertices: SmallVec<[Vertex; 16]>,
    /// The position of the piece's shape.
    pub origin: DVec2,
    /// The sum of the two radii.
    pub radius: f64,
    /// How deep the mover may be and still count as outside.
    pub skin: f64,
    /// By how much the piece is shrunk, because the mover started inside it (M10).
    pub sunk: f64,
    /// The box around it, not relative to `origin`.
    pub bounds: Bounds,
    /// The last position that was measured, and its separation from the outline. The rules ask
    /// about one position many times over.
    measured: Cell<(DVec2, Separation)>,
    /// The leading side at that position.
    lead: Cell<Lead>,
}

impl Difference {
    /// The difference of `mover` and a piece of a shape that is at `origin`.
    #[inline(always)]
    pub fn new(piece: &Convex<'_>, origin: DVec2, mover: &Mover<'_>) -> Self {
        let mut difference = Self::without_outline(piece, origin, mover);
        difference.add_outline(piece, mover);
        difference
    }

    /// The first half of [`new`](Self::new). The outline is most of a difference's size, so one that
    /// is to be kept in a list is cheaper to finish there than to copy.
    #[inline(always)]
    pub fn without_outline(piece: &Convex<'_>, origin: DVec2, mover: &Mover<'_>) -> Self {
        let around = Bounds::around(piece.points()).grown(piece.radius);
        let bounds =
            Bounds { min: around.min - mover.bounds.max, max: around.max - mover.bounds.min };
        let bounds = bounds.moved(origin);
        let largest = bounds.union(origin.into()).union(mover.bounds).largest_coordinate();
        let mut skin = SKIN * mover.size + ROUNDING * largest;
        if mover.size > 0.0 {
            // Otherwise a floor that reaches to 1e15 would be all skin.
            skin = skin.min(mover.margin() / 2.0);
        }
        let radius = piece.radius + mover.convex.radius;
        let measured = Cell::new((DVec2::NAN, Separation { distance: 0.0, normal: DVec2::ZERO }));
        Self {
            vertices: SmallVec::new(),
            origin,
            radius,
            skin,
            sunk: 0.0,
            bounds,
            measured,
            lead: Lead::NONE.into(),
        }
    }

    /// Lays the edges of the piece and of the mirrored mover end to end, in order of angle. The
    /// normals are the shapes' own, because the sums are rounded.
    pub fn add_outline(&mut self, piece: &Convex<'_>, mover: &Mover<'_>) {
        let (piece, mover) = (piece.vertices(), mover.convex.vertices());
        let mirrored = |edge: &Vertex| DVec2::ZERO - edge.normal;
        if let [center] = mover {
            let shifted = |edge: &Vertex| Vertex { point: edge.point - center.point, ..*edge };
            return self.vertices.extend(piece.iter().map(shifted));
        }
        if let [center] = piece {
            let flipped =
                |edge| Vertex { normal: mirrored(edge), point: center.point - edge.point };
            return self.vertices.extend(mover.iter().map(flipped));
        }
        if let (Some(ours), Some(theirs)) = (as_box(piece), as_box(mover)) {
            let corner =
                |at: usize| Vertex { point: ours[at].point - theirs[at ^ 2].point, ..ours[at] };
            return self.vertices.extend_from_slice(&[0, 1, 2, 3].map(corner));
        }
        let (mut ours, mut our_rest) = (first_by_angle(piece, |edge| edge.normal), piece.len());
        let (mut theirs, mut their_rest) = (first_by_angle(mover, mirrored), mover.len());
        while our_rest + their_rest > 0 {
            let (a, b) = (piece[ours].normal, mirrored(&mover[theirs]));
            let takes_ours = their_rest == 0 || (our_rest > 0 && !comes_before(b, a));
            let takes_theirs = !takes_ours || (their_rest > 0 && a == b);
            let point = piece[ours].point - mover[theirs].point;
            self.vertices.push(Vertex { point, normal: if takes_ours { a } else { b } });
            if takes_ours {
                (ours, our_rest) = (after(ours, piece.len()), our_rest - 1);
            }
            if takes_theirs {
                (theirs, their_rest) = (after(theirs, mover.len()), their_rest - 1);
            }
        }
    }

    /// Its corners and sides, relative to its origin, without the radius.
    #[inline]
    pub fn outline(&self) -> Convex<'_> {
        Convex::new(&self.vertices, 0.0)
    }

    /// Its corners, relative to its origin.
    #[inline]
    pub fn corners(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Its sides. The difference of two circles has none.
    #[inline]
    pub fn sides(&self) -> &[Vertex] {
        if self.vertices.len() > 1 { &self.vertices } else { &[] }
    }

    /// Whether its corners are arcs.
    #[inline]
    pub fn is_rounded(&self) -> bool {
        self.radius > 0.0
    }

    /// How far its surface is beyond its outline.
    #[inline]
    pub fn offset(&self) -> f64 {
        self.radius - self.sunk
    }

    /// How far the mover is from the surface, and the normal of the shortest way out. Off a sharp
    /// corner it is measured to the line of a side, just as the skin is.
    #[inline]
    pub fn separation(&self, at: DVec2) -> Separation {
        let (last, known) = self.measured.get();
        let nearest = if last == at { known } else { self.measure(at) };
        Separation { distance: nearest.distance - self.offset(), ..nearest }
    }

    fn measure(&self, at: DVec2) -> Separation {
        let (outline, own) = (self.outline(), at - self.origin);
        let nearest = match self.vertices[..] {
            _ if !self.is_rounded() => {
                let (nearest, lead) = outline.widest_gap(own);
                self.lead.set(lead);
                nearest
            }
            [center] => Separation::of_points(center.point, own),
            _ => outline.separation(own),
        };
        self.measured.set((at, nearest));
        nearest
    }

    /// The leading side at `at`, unless the piece is rounded.
    #[inline]
    pub(super) fn lead(&self, at: DVec2) -> Lead {
        self.separation(at);
        self.lead.get()
    }

    /// Whether a corner may be within `distance` of the mover. Two sides would then be that near.
    #[inline]
    pub fn may_have_corner_near(&self, at: DVec2, distance: f64) -> bool {
        self.lead(at).next_gap >= -2.0 * distance
    }

    /// The distance of [`separation`](Self::separation).
    #[inline]
    pub fn distance(&self, at: DVec2) -> f64 {
        self.separation(at).distance
    }

    /// Whether the mover overlaps the piece.
    #[inline]
    pub fn core_holds(&self, at: DVec2) -> bool {
        self.distance(at) < -self.skin
    }

    /// How far the mover is beyond the line with this normal that touches the surface.
    #[inline]
    pub fn gap(&self, normal: DVec2, at: DVec2) -> f64 {
        normal.dot(at - self.origin - self.outline().support(normal)) - self.offset()
    }

    /// The normals of the straight sides that the mover is on, within half the skin and `slack`.
    #[inline]
    pub fn sides_at(&self, at: DVec2, slack: f64) -> impl Iterator<Item = DVec2> {
        let least = self.offset() + self.distance(at).min(0.0) - self.skin / 2.0 - slack;
        let is_on = move |side: &&Vertex| side.height_of(at - self.origin) >= least;
        let Lead { side, next_gap } = self.lead(at);
        let sides = if next_gap < least { &self.vertices[side..=side] } else { self.sides() };
        sides.iter().filter(is_on).map(|side| side.normal)
    }

    /// The corner, relative to the origin, at which the sides with this normal end in a direction.
    pub fn end_of_side(&self, normal: DVec2, direction: DVec2) -> Option<DVec2> {
        let sides = ring(&self.vertices).filter(|(side, _)| is_same_normal(side.normal, normal));
        let ends = sides.flat_map(|(start, end)| [start.point, end.point]);
        ends.reduce(|a, b| if direction.dot(b) > direction.dot(a) { b } else { a })
    }
}

/// The vertices of a box, which are in order of angle already. Opposite corners are two apart.
#[inline]
fn as_box(vertices: &[Vertex]) -> Option<&[Vertex; 4]> {
    let corners: &[Vertex; 4] = vertices.try_into().ok()?;
    (corners.map(|corner| corner.normal) == BOX_NORMALS).then_some(corners)
}

#[inline]
fn after(place: usize, count: usize) -> usize {
    if place + 1 < count { place + 1 } else { 0 }
}

/// Whether the angle of a normal is above 0 and at most half a turn.
#[inline]
fn is_in_second_half(normal: DVec2) -> bool {
    normal.y > 0.0 || (normal.y == 0.0 && normal.x < 0.0)
}

/// Orders normals by their angles, from just above minus half a turn.
#[inline]
fn comes_before(a: DVec2, b: DVec2) -> bool {
    match (is_in_second_half(a), is_in_second_half(b)) {
        (first, second) if first == second => a.perp_dot(b) > 0.0,
        (_, second) => second,
    }
}

/// The place of the edge that [`comes_before`] all the others of a convex outline.
#[inline]
fn first_by_angle(edges: &[Vertex], normal: impl Fn(&Vertex) -> DVec2) -> usize {
    let wraps = |(a, b)| is_in_second_half(normal(a)) && !is_in_second_half(normal(b));
    ring(edges).position(wraps).map_or(0, |last| after(last, edges.len()))
}
