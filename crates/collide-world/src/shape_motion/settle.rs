//! M9: puts a mover back on the surface that rounding has left it under.

use collide_geometry::narrow::meeting_of_lines;
use smallvec::SmallVec;

use super::{Journey, Piece};
use crate::DVec2;

/// The longest shift, as a multiple of the depth and the skin. It bounds the way out of a wedge.
const LONGEST_SHIFT: f64 = 64.0;

/// How much deeper than a quarter of the skin the mover is in a piece.
fn excess(piece: &Piece<'_>, at: DVec2) -> f64 {
    -piece.distance(at) - piece.skin / 4.0
}

impl<'w, T> Journey<'_, 'w, '_, T> {
    /// Settles the mover. A one-way counts if the mover is no deeper than its skin and `slack`.
    pub(super) fn settle(&mut self, slack: f64) {
        self.cover(self.at.into());
        let (mut depth, mut skin) = (0.0_f64, 0.0_f64);
        for (_, piece) in self.around.near(self.at) {
            let excess = excess(piece, self.at);
            if excess > 0.0 && self.bears(piece, slack) {
                (depth, skin) = (depth.max(excess), skin.max(piece.skin));
            }
        }
        if depth > 0.0 {
            self.shift_out(slack, (LONGEST_SHIFT * (depth + skin)).min(2.0 * self.margin()));
        }
    }

    fn bears(&self, piece: &Piece<'w>, slack: f64) -> bool {
        self.can_rest_on(piece, slack) && self.around.is_solid(piece)
    }

    /// Takes the shift within `reach` that leaves the least excess, and of those the shortest.
    #[cold]
    fn shift_out(&mut self, slack: f64, reach: f64) {
        let near = self.around.near(self.at).map(|(_, piece)| piece);
        let pieces: SmallVec<[&Piece<'w>; 16]> = near
            .filter(|piece| piece.distance(self.at) <= reach && self.bears(piece, slack))
            .collect();
        let (mut best, mut least_excess) = (self.at, f64::INFINITY);
        for shift in self.shifts_to_surfaces(&pieces, reach) {
            let at = self.at + shift;
            let left = pieces
                .iter()
                .map(|piece| excess(piece, at))
                .try_fold(0.0, |most, excess| (excess < least_excess).then(|| excess.max(most)));
            (best, least_excess) = left.map_or((best, least_excess), |left| (at, left));
            if least_excess == 0.0 {
                break;
            }
        }
        let has_no_room = pieces.iter().any(|piece| piece.distance(best) < -piece.skin / 2.0);
        drop(pieces);
        self.at = best;
        if has_no_room {
            self.shrink_all_by(least_excess);
        }
    }

    /// No shift, those to the line of each side, and those to where two meet, shortest first.
    fn shifts_to_surfaces(&self, pieces: &[&Piece<'w>], reach: f64) -> SmallVec<[DVec2; 32]> {
        let mut lines = SmallVec::<[(DVec2, f64); 16]>::new();
        for piece in pieces {
            let nearest = piece.separation(self.at).normal;
            for normal in [nearest].into_iter().chain(piece.sides_at(self.at, self.margin())) {
                let line = (normal, -piece.gap(normal, self.at));
                if (-reach.min(self.margin())..=reach).contains(&line.1) && !lines.contains(&line) {
                    lines.push(line);
                }
            }
        }
        let mut shifts = SmallVec::from_slice(&[DVec2::ZERO]);
        for (place, &(normal, height)) in lines.iter().enumerate() {
            shifts.push(normal * height);
            let meetings =
                lines[..place].iter().filter_map(|&it| meeting_of_lines(it, (normal, height)));
            shifts.extend(meetings.filter(|shift| shift.length() <= reach));
        }
        shifts.sort_by(|a: &DVec2, b| a.length_squared().total_cmp(&b.length_squared()));
        shifts
    }
}
