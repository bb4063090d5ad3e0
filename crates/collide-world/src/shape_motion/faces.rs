//! M4 and M5: the faces that the mover touches, without the buried sides at seams.

use smallvec::SmallVec;

use super::memo::Question;
use super::{Journey, Piece};
use crate::{DVec2, Response};

/// A face that the mover touches.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Face {
    /// The place of its piece among the kept ones, which holds until the mover next moves.
    pub piece: usize,
    pub normal: DVec2,
    /// The response that is in force.
    pub response: Response,
}

impl<'w, T> Journey<'_, 'w, '_, T> {
    /// The faces that were found when the mover last arrived somewhere.
    pub fn faces(&self) -> &[Face] {
        &self.faces
    }

    /// The pieces that it touches there.
    pub fn touched_pieces(&self) -> impl Iterator<Item = &Piece<'w>> {
        self.touching.iter().map(|&place| &self.around.kept[place])
    }

    pub fn piece_of(&self, face: Face) -> &Piece<'w> {
        &self.around.kept[face.piece]
    }

    /// M4: finds the solid pieces that the mover touches, and their faces.
    pub fn find_faces(&mut self) {
        self.cover(self.at.into());
        if self.touched_from.replace(self.at) == Some(self.at) {
            return;
        }
        let at = self.at;
        self.touching.clear();
        self.faces.clear();
        self.memo.get_mut().clear();
        for (place, piece) in self.around.near(at) {
            let is_touching = (-piece.skin..=piece.skin / 2.0).contains(&piece.distance(at));
            if is_touching && self.around.is_solid(piece) {
                self.touching.push(place);
            }
        }
        let mut open_sides = SmallVec::<[(usize, DVec2); 8]>::new();
        for &place in &self.touching {
            let piece = &self.around.kept[place];
            let normals = piece.sides_at(at, 0.0).filter(|&normal| !self.is_buried(piece, normal));
            open_sides.extend(normals.map(|normal| (place, normal)));
        }
        let mut rest = &open_sides[..];
        for &place in &self.touching {
            let (piece, own);
            piece = &self.around.kept[place];
            (own, rest) = rest.split_at(rest.partition_point(|side| side.0 == place));
            let response = self.around.effect(&piece.obstacle);
            for normal in normals_of_faces(piece, at, own, &open_sides) {
                if self.holds(piece, normal, at, 0.0) {
                    self.faces.push(Face { piece: place, normal, response });
                }
            }
        }
    }

    /// M5: whether a side ends close to the mover, on another piece, and runs from there into it.
    fn is_buried(&self, piece: &Piece<'w>, normal: DVec2) -> bool {
        let is_close =
            |point: DVec2| point.distance_squared(self.at) <= self.margin() * self.margin();
        let runs_into_another = |along: DVec2| {
            let Some(start) = piece.end_of_side(normal, -along) else { return false };
            let start = piece.origin + start;
            let stops = |other: &Piece<'w>| {
                !std::ptr::eq(other, piece)
                    && other.distance(start).abs() <= other.skin
                    && self.is_in_the_way(other, start, along)
            };
            is_close(start)
                && self.recall_or(Question::RunsIntoAnother, [start, along], || {
                    self.around.any_solid(self.at, stops)
                })
        };
        !piece.is_rounded()
            && piece.may_have_corner_near(self.at, self.margin())
            && piece.corners().iter().any(|corner| is_close(piece.origin + corner.point))
            && [normal.perp(), -normal.perp()].into_iter().any(runs_into_another)
    }

    /// M5: the shortest way up to an open side, for a sharp point that has slipped into a seam.
    pub(super) fn lift_out_of_seam(&self, struck: &[usize]) -> Option<DVec2> {
        let lifts = struck.iter().map(|&place| &self.around.kept[place]).flat_map(|piece| {
            let sides = piece.sides_at(self.at, self.margin());
            let open = sides.filter(|&normal| !self.is_buried(piece, normal));
            open.map(|normal| normal * -piece.gap(normal, self.at))
        });
        let shortest = lifts.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared()));
        shortest.filter(|&lift| lift != DVec2::ZERO)
    }
}

/// The normals of a touching piece, given its own open sides and those of all touching pieces.
fn normals_of_faces(
    piece: &Piece<'_>,
    at: DVec2,
    own: &[(usize, DVec2)],
    all: &[(usize, DVec2)],
) -> SmallVec<[DVec2; 2]> {
    if own.len() == 1 || (!own.is_empty() && !piece.is_rounded()) {
        return own.iter().map(|side| side.1).collect();
    }
    // A rounded piece is smooth, so it has one face. A piece with no open side of its own is
    // flush with the surface, and borrows the normal of that.
    let sides = if own.is_empty() { all } else { own };
    let gaps = sides.iter().map(|&(_, normal)| (piece.gap(normal, at), normal));
    let flush = gaps.filter(|&(gap, _)| !own.is_empty() || gap >= -piece.skin);
    let widest = flush.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, normal)| normal);
    widest.or_else(|| piece.is_rounded().then(|| piece.separation(at).normal)).into_iter().collect()
}
