//! M3: when a piece stops a leg, and which directions are free.

use collide_geometry::narrow::Separation;
use smallvec::SmallVec;

use super::memo::Question;
use super::{Journey, Piece};
use crate::search::Candidate;
use crate::{DVec2, Response};

/// A piece that would stop a leg, if it were solid.
#[derive(Clone, Copy)]
pub(super) struct Meeting {
    pub fraction: f64,
    pub obstacle: Candidate,
    pub number: usize,
}

pub(super) type Meetings = SmallVec<[Meeting; 8]>;

impl<'w, T> Journey<'_, 'w, '_, T> {
    /// The fraction of `motion` at which a piece stops a leg from `at`.
    fn stop_of(&self, piece: &Piece<'w>, at: DVec2, motion: DVec2) -> Option<f64> {
        let Separation { distance, normal } = piece.separation(at);
        // The usual leg stays in front of the line that touches the piece where it is nearest.
        if distance.min(distance + normal.dot(motion)) >= -piece.skin / 8.0 {
            return None;
        }
        let core = piece.entry(at, motion, piece.skin)?;
        // A leg that ends in the skin is stopped too, or else depth would build up move by move.
        let goes_in = core <= 1.0 || piece.distance(at + motion) < -piece.skin / 4.0;
        goes_in.then(|| self.surface_of(piece, at, motion)).flatten()
    }

    /// Where a ray that goes on into the core crosses the surface. A mover that touches is there.
    fn surface_of(&self, piece: &Piece<'w>, at: DVec2, motion: DVec2) -> Option<f64> {
        let distance = piece.distance(at);
        let is_touching = distance <= piece.skin / 2.0;
        let fraction = if is_touching { 0.0 } else { piece.entry(at, motion, 0.0)? };
        let stops = piece.one_way.is_none()
            || (distance >= -piece.skin
                && self.is_held_back(piece, at + motion * fraction, motion));
        stops.then_some(fraction)
    }

    /// Whether a piece would stop an endless leg from `at`.
    #[inline]
    pub(super) fn is_in_the_way(&self, piece: &Piece<'w>, at: DVec2, direction: DVec2) -> bool {
        piece.core_is_ahead(at, direction)
            && (piece.one_way.is_none() || self.surface_of(piece, at, direction).is_some())
    }

    /// Whether the kept piece at `place` keeps the mover from going in a direction.
    #[inline]
    pub fn blocks(&self, place: usize, direction: DVec2) -> bool {
        self.is_in_the_way(&self.around.kept[place], self.at, direction)
    }

    /// Whether nothing that the mover touches blocks a direction.
    pub fn is_free(&self, direction: DVec2) -> bool {
        !self.touching.iter().any(|&place| self.blocks(place, direction))
    }

    /// Whether a mover at `at` could set out in a direction, if one-ways let it.
    pub fn would_be_free(&self, at: DVec2, direction: DVec2) -> bool {
        let stops = |piece: &Piece<'w>| {
            piece.one_way.is_none()
                && piece.distance(at) <= piece.skin / 2.0
                && self.is_in_the_way(piece, at, direction)
        };
        self.recall_or(Question::WouldBeFree, [at, direction], || !self.around.any_solid(at, stops))
    }

    /// The fraction of `motion` at which a solid stops a leg from `at`.
    pub fn first_stop(&self, at: DVec2, motion: DVec2) -> Option<f64> {
        self.cast(at, motion, &mut Meetings::new())
    }

    /// As `first_stop`, and adds to `passes` what lets the mover pass before that, in order.
    pub(super) fn cast(&self, at: DVec2, motion: DVec2, passes: &mut Meetings) -> Option<f64> {
        if motion == DVec2::ZERO || self.around.is_empty_along(at, motion) {
            return None;
        }
        for window in self.around.windows(at, motion) {
            let mut met = Meetings::new();
            self.around.for_each_piece(at, motion, window, |piece| {
                let fraction = self.stop_of(piece, at, motion)?.min(1.0);
                if fraction <= window.to {
                    met.push(Meeting { fraction, obstacle: piece.obstacle, number: piece.number });
                }
                Some(fraction)
            });
            let key = |it: &Meeting| (it.obstacle.order, it.number);
            met.sort_unstable_by(|a, b| {
                a.fraction.total_cmp(&b.fraction).then(key(a).cmp(&key(b)))
            });
            for meeting in &met {
                match self.around.effect(&meeting.obstacle) {
                    Response::Ignore => {}
                    Response::Pass => passes.push(*meeting),
                    _ => return Some(meeting.fraction),
                }
            }
        }
        None
    }
}
