//! M12: the floor, the ceiling and the wall that the mover touches.

use collide_geometry::narrow::PARALLEL;
use smallvec::SmallVec;

use super::{Face, Journey};
use crate::{DVec2, Response};

impl<T> Journey<'_, '_, '_, T> {
    /// Whether a face with this normal is within the steepest slope of a floor.
    #[inline]
    pub fn is_gentle(&self, normal: DVec2) -> bool {
        normal.dot(self.up) >= self.floor_cosine && !self.around.world.options.top_down
    }

    #[inline]
    pub fn is_ceiling(&self, normal: DVec2) -> bool {
        self.is_gentle(-normal)
    }

    /// The face that the mover stands on. `is_floor` tells which faces can be one.
    fn footing(&self, is_floor: impl Fn(Face) -> bool) -> Option<Face> {
        if self.around.world.options.top_down {
            return None;
        }
        let flatness =
            |face: Face| self.holds_up(face, &is_floor).then(|| face.normal.dot(self.up));
        self.best_face(flatness).or_else(|| self.wedged_footing())
    }

    /// Whether the mover stands on a face with this response.
    pub fn stands_on(&self, response: Response, is_floor: impl Fn(Face) -> bool) -> bool {
        // Which floor is the best matters only where the responses differ.
        let are_alike = self.faces.iter().all(|face| face.response == response);
        (are_alike && self.faces.iter().any(|&face| self.holds_up(face, &is_floor)))
            || self.footing(is_floor).is_some_and(|floor| floor.response == response)
    }

    #[inline]
    fn holds_up(&self, face: Face, is_floor: impl Fn(Face) -> bool) -> bool {
        face.normal.dot(self.up) > 0.0 && self.blocks(face.piece, -self.up) && is_floor(face)
    }

    /// A mover that can neither fall nor slide down stands as if on a level floor.
    fn wedged_footing(&self) -> Option<Face> {
        let down = -self.up;
        let &piece = self.touching.iter().find(|&&place| self.blocks(place, down))?;
        let is_stuck = self.slide(down, down, |_| true).motion == DVec2::ZERO;
        let response = self.around.effect(&self.around.kept[piece].obstacle);
        is_stuck.then_some(Face { piece, normal: self.up, response })
    }

    /// Sets the ground state of the result.
    pub(super) fn find_ground(&mut self, is_floor: impl Fn(&Self, Face) -> bool) {
        if self.touching.is_empty() {
            return self.listing.moved.set_ground(None, None, None);
        }
        let floor = self.footing(|face| is_floor(self, face));
        let ceiling = self.best_face(|face| {
            let counts = self.is_ceiling(face.normal) && self.blocks(face.piece, self.up);
            counts.then(|| -face.normal.dot(self.up))
        });
        let wall = self.best_face(|face| {
            let across = self.up.perp();
            let outward = match self.around.world.options.top_down {
                true => face.normal,
                false => across * across.dot(face.normal),
            };
            let is_wall = !self.is_ceiling(face.normal) && !is_floor(self, face);
            (is_wall && self.blocks(face.piece, -outward)).then(|| outward.length())
        });
        let named = |face: Face| (self.piece_of(face).obstacle.item(), face.normal + 0.0);
        let [floor, ceiling, wall] = [floor, ceiling, wall].map(|face| face.map(named));
        self.listing.moved.set_ground(floor, ceiling, wall);
    }

    /// Of the faces that have a `squareness`, one of the squarest: that with the longest contact,
    /// and then the first that was added.
    #[inline]
    fn best_face(&self, squareness: impl Fn(Face) -> Option<f64>) -> Option<Face> {
        let mut faces = SmallVec::<[(f64, Face); 4]>::new();
        faces.extend(self.faces.iter().filter_map(|&face| Some((squareness(face)?, face))));
        if faces.len() < 2 {
            return faces.first().map(|&(_, face)| face);
        }
        let least = faces.iter().map(|it| it.0).fold(0.0, f64::max) - PARALLEL;
        let contact_length = |face: Face| {
            let (piece, mover) = (self.piece_of(face), &self.around.mover);
            piece.patch(&self.around.convex_of(piece), mover, self.at, face.normal).length
        };
        let squarest =
            faces.iter().filter(|it| it.0 >= least).map(|it| (contact_length(it.1), it.1));
        squarest.reduce(|a, b| if b.0 > a.0 { b } else { a }).map(|(_, face)| face)
    }
}
