//! Corner correction: a mover that only just catches the end of a face is shifted past it.

use smallvec::SmallVec;

use super::{Face, Journey, Piece};
use crate::DVec2;
use crate::search::Window;

impl<'w, T> Journey<'_, 'w, '_, T> {
    /// The shift that takes the mover past the faces that have stopped it, if one is allowed.
    ///
    /// The mover heads against them on the axis that is nearest to the deciding normal. It is
    /// shifted on the other, though never against the leg's `motion` or the move's `heading`.
    #[inline]
    pub(super) fn way_past_corner(
        &self,
        faces: &[Face],
        [motion, heading]: [DVec2; 2],
    ) -> Option<DVec2> {
        if self.options.corner_correction == 0.0 || faces.iter().any(|it| self.is_gentle(it.normal))
        {
            return None;
        }
        let normal = faces[0].normal;
        let (across, ahead) = match normal.y.abs() >= normal.x.abs() {
            true => (DVec2::X, DVec2::Y * -normal.y.signum()),
            false => (DVec2::Y, DVec2::X * -normal.x.signum()),
        };
        let is_allowed =
            |way: &DVec2| ahead.dot(motion) > 0.0 && way.dot(motion).min(way.dot(heading)) >= 0.0;
        let ways = [-across, across].into_iter().filter(is_allowed);
        let shifts = ways.filter_map(|way| self.least_shift(faces, way, ahead));
        shifts.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()))
    }

    /// The least shift in the direction `way` that is free, and after which the way `ahead` is.
    fn least_shift(&self, faces: &[Face], way: DVec2, ahead: DVec2) -> Option<DVec2> {
        let limit = self.options.corner_correction;
        let to_clear = |piece: &Piece<'w>| -piece.gap(way, self.at);
        let hit = faces.iter().map(|&face| self.piece_of(face));
        let least = hit.clone().map(to_clear).fold(0.0, f64::max);
        if least > limit + self.skin() {
            return None;
        }
        // The mover has cleared a piece once it is abreast of the corner that sticks out most.
        let abreast = |piece: &Piece<'w>| {
            let corner = piece.end_of_side(way, -ahead).unwrap_or(piece.outline().support(way));
            ahead.dot(piece.origin + corner - self.at)
        };
        let onward = ahead * (hit.map(abreast).fold(0.0, f64::max) + self.margin());

        // The face may go on in the pieces next to these, so their ends are tried too.
        let mut lengths = SmallVec::<[f64; 8]>::from_slice(&[least]);
        self.around.for_each_piece(self.at, way * limit, Window::WHOLE, |piece| {
            lengths.push(to_clear(piece));
            None
        });
        lengths
            .retain(|&mut length| length > 0.0 && (least..=limit + self.skin()).contains(&length));
        lengths.sort_unstable_by(f64::total_cmp);
        let shifts = lengths.into_iter().map(|length| way * length);
        shifts
            .take_while(|&shift| self.first_stop(self.at, shift).is_none())
            .find(|&shift| self.first_stop(self.at + shift, onward).is_none())
    }
}
