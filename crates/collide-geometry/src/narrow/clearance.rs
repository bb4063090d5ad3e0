//! The nearest position at which a mover overlaps none of many obstacles.
//!
//! That position is on the surface of one piece's difference, or where two surfaces cross. The
//! search tries such places, nearest first, and takes a piece into account only once a place has
//! turned out to be inside it.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Difference, Mover, PARALLEL, Vertex, is_inside, length_and_direction};
use crate::sweep::MinkowskiBox;
use crate::{Bounds, DVec2, Placed};

/// The nearest position to the mover's own, within `reach` on each axis, at which it overlaps none
/// of the obstacles. Of equally near ones it is that with the smaller shift on x, and then the
/// lower. A mover that is not convex has none.
pub fn nearest_clear(mover: Placed<'_>, obstacles: &[Placed<'_>], reach: DVec2) -> Option<DVec2> {
    // Looking nearby first keeps a long reach from costing anything when the way out is short.
    let mut radius = (mover.own_bounds().size().max_element()).max(reach.max_element() * PARALLEL);
    loop {
        let found = Search::new(mover, obstacles, reach.min(DVec2::splat(radius)))?.run();
        let is_nearest = found.is_some_and(|found| found.distance(mover.pos()) <= radius);
        if is_nearest || radius >= reach.max_element() {
            return found;
        }
        radius *= 2.0;
    }
}

struct Piece {
    difference: Difference,
    obstacle: usize,
    is_considered: bool,
}

/// Orders shifts by their length, then by their length on x, and then the lower one first.
type Rank = ([u64; 2], [bool; 2]);

/// Shifts are relative to the mover's position.
struct Search<'a> {
    mover: Placed<'a>,
    obstacles: &'a [Placed<'a>],
    reach: DVec2,
    pieces: Vec<Piece>,
    shifts: Vec<DVec2>,
    /// The shifts that are still to be tried: the rank of each, and its place.
    queue: BinaryHeap<Reverse<(Rank, usize)>>,
}

impl<'a> Search<'a> {
    fn new(mover: Placed<'a>, obstacles: &'a [Placed<'a>], reach: DVec2) -> Option<Self> {
        let (convex, mut pieces) = (Mover::new(mover)?, Vec::new());
        let around = convex.probe(mover.pos(), DVec2::ZERO, reach.max_element() + convex.margin());
        for (obstacle, shape) in obstacles.iter().enumerate() {
            shape.for_each_piece(around, None, |_, _, piece| {
                let difference = Difference::new(piece, shape.pos(), &convex);
                pieces.push(Piece { difference, obstacle, is_considered: false });
            });
        }
        Some(Self { mover, obstacles, reach, pieces, shifts: Vec::new(), queue: BinaryHeap::new() })
    }

    fn run(mut self) -> Option<DVec2> {
        self.propose(DVec2::ZERO);
        while let Some(Reverse((_, place))) = self.queue.pop() {
            let at = self.mover.pos() + self.shifts[place];
            let holds = |piece: &Piece| {
                piece.difference.bounds.meets(at.into()) && piece.difference.core_holds(at)
            };
            let inner_point = self.mover.at(at).inner_point();
            let engulfs = |shape: &Placed<'_>| shape.is_hollow() && is_inside(*shape, inner_point);
            if let Some(piece) = self.pieces.iter().position(holds) {
                self.consider(piece);
            } else if let Some(obstacle) = self.obstacles.iter().position(engulfs) {
                for piece in 0..self.pieces.len() {
                    if self.pieces[piece].obstacle == obstacle {
                        self.consider(piece);
                    }
                }
            } else {
                return Some(self.clear_of_boxes(at));
            }
        }
        None
    }

    fn propose(&mut self, shift: DVec2) {
        if shift.abs().cmple(self.reach).all() {
            // Numbers that are not negative sort as their bits do.
            let lengths = [shift.length().to_bits(), shift.x.abs().to_bits()];
            let rank = (lengths, [shift.x > 0.0, shift.y > 0.0]);
            self.queue.push(Reverse((rank, self.shifts.len())));
            self.shifts.push(shift);
        }
    }

    /// Proposes the places on a piece, and those where it crosses the pieces considered so far.
    fn consider(&mut self, piece: usize) {
        if self.pieces[piece].is_considered {
            return;
        }
        let (start, ours) = (self.mover.pos(), &self.pieces[piece].difference);
        let mut shifts: Vec<_> = curves(ours, start).map(Curve::nearest).collect();
        shifts.extend(ours.outline().points().map(|corner| ours.origin - start + corner));
        for theirs in self.pieces.iter().filter(|other| other.is_considered) {
            let shared = ours.bounds.intersection(theirs.difference.bounds).grown(ours.skin);
            if shared.is_empty() {
                continue;
            }
            let is_shared = |shift: &DVec2| shared.meets(Bounds::from(start + *shift));
            for a in curves(ours, start) {
                let crossings = curves(&theirs.difference, start).filter_map(|b| a.crossings(b));
                shifts.extend(crossings.flatten().filter(is_shared));
            }
        }
        shifts.retain(|&shift| ours.distance(start + shift).abs() <= ours.skin);
        shifts.into_iter().for_each(|shift| self.propose(shift));
        self.pieces[piece].is_considered = true;
    }

    /// Two boxes have no skin, so a box that rounding has left in another is put against it.
    fn clear_of_boxes(&self, mut at: DVec2) -> DVec2 {
        for obstacle in self.obstacles.iter().filter_map(Placed::rect) {
            if let Some(mover) = self.mover.at(at).rect().filter(|mover| mover.overlaps(&obstacle))
            {
                let zone = MinkowskiBox::new(&obstacle, mover.size());
                let face = zone.way_out(at);
                at[face.axis] = zone.at(face);
            }
        }
        at
    }
}

/// A line or a circle on which part of a difference's surface lies.
#[derive(Clone, Copy)]
enum Curve {
    Line { normal: DVec2, height: f64 },
    Circle { center: DVec2, radius: f64 },
}

/// The curves of a difference, relative to `start`.
fn curves(difference: &Difference, start: DVec2) -> impl Iterator<Item = Curve> {
    let (origin, radius) = (difference.origin - start, difference.radius);
    let line = move |side: &Vertex| Curve::Line {
        normal: side.normal,
        height: side.normal.dot(origin + side.point) + radius,
    };
    let corners = difference.corners().iter().filter(move |_| radius > 0.0);
    let circles =
        corners.map(move |corner| Curve::Circle { center: origin + corner.point, radius });
    difference.sides().iter().map(line).chain(circles)
}

impl Curve {
    /// Its point that is nearest to the origin.
    fn nearest(self) -> DVec2 {
        match self {
            Self::Line { normal, height } => normal * height,
            Self::Circle { center: DVec2::ZERO, radius } => DVec2::NEG_Y * radius,
            Self::Circle { center, radius } => center - length_and_direction(center).1 * radius,
        }
    }

    /// Where two curves cross. If they do not quite meet, it is where they come nearest.
    fn crossings(self, other: Self) -> Option<[DVec2; 2]> {
        match (self, other) {
            (Self::Line { normal: a, height: a_height }, Self::Line { normal: b, height }) => {
                super::meeting_of_lines((a, a_height), (b, height)).map(|point| [point; 2])
            }
            (Self::Line { normal, height }, Self::Circle { center, radius }) => {
                let gap = height - normal.dot(center);
                let half_chord = normal.perp() * ((radius - gap) * (radius + gap)).max(0.0).sqrt();
                Some([half_chord, -half_chord].map(|along| center + normal * gap + along))
            }
            (Self::Circle { .. }, Self::Line { .. }) => other.crossings(self),
            (Self::Circle { center, radius: ours }, Self::Circle { center: there, radius }) => {
                let (apart, normal) = length_and_direction(there - center);
                let to_chord = (apart + (ours - radius) * (ours + radius) / apart) / 2.0;
                let chord = Self::Line { normal, height: normal.dot(center) + to_chord };
                chord.crossings(self).filter(|_| apart > 0.0)
            }
        }
    }
}
