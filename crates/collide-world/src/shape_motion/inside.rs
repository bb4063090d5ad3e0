//! M10: a mover that starts inside a piece may go out or along, but no deeper.

use collide_geometry::Placed;
use collide_geometry::narrow::{Convex, Separation};

use super::Journey;
use super::listing::Moment;
use crate::item::Order;
use crate::search::Candidate;
use crate::{Error, Response};

/// The number of the one piece of a polygon that holds the mover, in place of its edges.
pub(super) const GROUND_BEHIND_AN_EDGE: usize = usize::MAX;

/// What a polygon that is made of edges counts as, if it holds the middle of the mover.
pub(super) fn ground_behind_nearest_edge<'w>(
    shape: Placed<'w>,
    mover: Placed<'_>,
) -> Option<Convex<'w>> {
    if !shape.contains(mover.inner_point()) {
        return None;
    }
    let edge = shape.piece(shape.nearest_piece(mover.inner_point()).0, None)?;
    let sizes = shape.own_bounds().size() + mover.own_bounds().size();
    Some(edge.ground_behind(4.0 * sizes.element_sum()))
}

/// By how much pieces are shrunk for the rest of the move.
#[derive(Default)]
pub(super) struct Shrinkage {
    /// The pieces that the mover started in, sorted, and its depth in each.
    started_in: Vec<((Order, usize), f64)>,
    /// What every piece loses besides, where settling found no room (M9).
    of_all: f64,
}

impl Shrinkage {
    /// How deep the mover started in a piece, if it was inside.
    #[inline]
    pub fn start_depth(&self, obstacle: &Candidate, number: usize) -> Option<f64> {
        let place = self.started_in.binary_search_by_key(&(obstacle.order, number), |it| it.0);
        place.ok().map(|place| self.started_in[place].1)
    }

    #[inline]
    pub fn of(&self, obstacle: &Candidate, number: usize) -> f64 {
        self.start_depth(obstacle, number).unwrap_or(0.0) + self.of_all
    }
}

impl<T> Journey<'_, '_, '_, T> {
    /// Lists each piece that the mover starts in, and shrinks it until the mover is on its surface.
    pub(super) fn shrink_what_holds_the_mover(&mut self) -> Result<(), Error> {
        let (around, now) = (&*self.around, Moment::start(self.at, self.clock));
        let mut started_in = Vec::new();
        for (_, piece) in around.near(self.at).filter(|(_, piece)| piece.one_way.is_none()) {
            let Separation { distance, normal } = piece.separation(self.at);
            if distance >= -piece.skin {
                continue;
            }
            match around.effect(&piece.obstacle) {
                Response::Pass => self.listing.add_pass(around, piece, normal, now)?,
                response if response.is_solid() && distance < -around.mover.margin() => {
                    self.listing.add_soft(around, piece, normal, now)?;
                    started_in.push(((piece.obstacle.order, piece.number), -distance));
                }
                _ => {}
            }
        }
        if !started_in.is_empty() {
            started_in.sort_unstable_by_key(|it| it.0);
            self.around.shrinkage.started_in = started_in;
            self.shrink_all_by(0.0);
        }
        Ok(())
    }

    pub(super) fn shrink_all_by(&mut self, depth: f64) {
        let around = &mut *self.around;
        around.shrinkage.of_all += depth;
        for piece in &mut around.kept {
            piece.difference.sunk = around.shrinkage.of(&piece.obstacle, piece.number);
        }
        self.touched_from = None;
    }
}
