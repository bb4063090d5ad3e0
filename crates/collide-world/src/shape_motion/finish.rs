//! M13: a move ends exactly on its target, and a box exactly against the boxes that it touches.

use collide_geometry::narrow::{ROUNDING, SKIN};
use collide_geometry::sweep::{self, MinkowskiBox};
use collide_geometry::{Rect, check};

use super::{Face, Journey};
use crate::motion::settle_box;
use crate::{DVec2, Error};

impl<T> Journey<'_, '_, '_, T> {
    /// The skin of a piece that is no larger than the mover's coordinates (M2).
    pub fn skin(&self) -> f64 {
        SKIN * self.around.mover.size + ROUNDING * self.at.length()
    }

    /// Writes the position and the ground state. `is_floor` tells which faces can be stood on.
    pub fn finish(&mut self, is_floor: impl Fn(&Self, Face) -> bool) -> Result<(), Error> {
        let mut noise = ROUNDING / 4.0 * (self.at.length() + self.around.start.pos().length());
        if self.listing.moved.collisions.iter().any(|hit| hit.response.is_solid()) {
            noise = noise.min(self.skin() / 4.0);
        }
        let has_arrived = (self.target - self.at).abs().cmple(DVec2::splat(noise));
        self.at = DVec2::select(has_arrived, self.target, self.at);
        self.arrive();
        self.find_ground(is_floor);
        if self.around.has_overflowed {
            return Err(Error::OutOfMemory);
        }
        let end = match self.around.start.at(self.at).rect() {
            Some(mover) if !self.touching.is_empty() => self.rest_against_boxes(mover),
            _ => self.at,
        };

        // A rebound can end further out than it began.
        self.listing.moved.position = check::point("the end position", end)?;

        Ok(())
    }

    /// Two boxes have no skin, so a box takes the contact coordinates of the box rules.
    fn rest_against_boxes(&mut self, mover: Rect) -> DVec2 {
        let mut end = self.at;
        for side in sweep::Face::ALL {
            let pieces = self.faces.iter().filter(|face| face.normal == side.normal());
            let whole = pieces.map(|&face| self.piece_of(face)).filter(|piece| piece.sunk == 0.0);
            let boxes = whole.filter_map(|piece| piece.shape.rect());
            let rests = boxes.map(|rect| MinkowskiBox::new(&rect, mover.size()).at(side));
            let outermost = rests.reduce(if side.high { f64::max } else { f64::min });
            end[side.axis] = outermost.unwrap_or(end[side.axis]);
        }
        let (around, mover) = (&mut *self.around, Rect::from_pos_size(end, mover.size()));
        let is_in_a_box = around.near(end).any(|(_, piece)| {
            let overlaps = piece.shape.rect().is_some_and(|rect| rect.overlaps(&mover));
            overlaps && piece.one_way.is_none() && around.is_solid(piece)
        });
        match is_in_a_box {
            true => {
                settle_box(around.world, around.body, self.options, *around.filter.get_mut(), end)
            }
            false => end,
        }
    }
}
