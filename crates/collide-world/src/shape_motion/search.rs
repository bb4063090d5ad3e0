//! Finds the pieces near a position or a path.
//!
//! Those near a short leg are kept, and serve every rule. A long leg is searched part by part.

use collide_broadphase::Sweep;
use collide_geometry::narrow::{Convex, Probe};
use collide_geometry::{Bounds, Placed};
use smallvec::SmallVec;

use super::inside::{GROUND_BEHIND_AN_EDGE, ground_behind_nearest_edge};
use super::pieces::{Piece, Surroundings, direction_of};
use crate::DVec2;
use crate::search::{Candidate, Window, rounding_margin};

/// A piece is near a position if it is within this many margins. No rule looks further.
const MARGINS_TO_LOOK: f64 = 4.0;
/// Pieces are kept for a range of positions that is at most this many times the mover's size.
const LONGEST_KEPT_RANGE: f64 = 4.0;

type Obstacles = SmallVec<[Candidate; 16]>;

impl<'w, T> Surroundings<'w, T> {
    fn nearness(&self) -> f64 {
        MARGINS_TO_LOOK * self.mover.margin()
    }

    pub(super) fn is_small(&self, range: Bounds) -> bool {
        range.size().max_element() <= LONGEST_KEPT_RANGE * self.mover.bounds.size().max_element()
    }

    /// Keeps the pieces near a range of positions. They replace those that it had.
    pub(super) fn gather(&mut self, range: Bounds) {
        // With some room to spare, a mover that settles or is lifted does not leave the range.
        self.range = range.grown(self.nearness());
        let Bounds { min, max } = self.mover.bounds.grown(self.nearness());
        let area = Bounds { min: self.range.min + min, max: self.range.max + max };
        let mut obstacles = Obstacles::new();
        self.world.for_each_meeting(area, self.selection.among, |found| {
            self.add_if_admitted(&mut obstacles, found)
        });
        Self::put_in_order(&mut obstacles);
        self.kept.clear();
        let (world, start) = (self.world, self.start);
        for obstacle in &obstacles {
            let shape = world.placed(obstacle);
            for_each_convex(shape, obstacle, start, Probe::around(area), |_, number, convex| {
                // The search by bounds has already told as much about a box.
                let range = self.range.moved(-shape.pos());
                if obstacle.traits.is_box()
                    || !self.mover.keeps_clear_of(convex, range, self.nearness())
                {
                    self.keep(obstacle, shape, number, convex);
                }
            });
        }
    }

    #[inline]
    fn add_if_admitted(&self, obstacles: &mut Obstacles, found: Candidate) {
        if self.selection.admits(&found) {
            obstacles.push(found);
        }
    }

    /// The order of the index must not show in a result.
    fn put_in_order(obstacles: &mut Obstacles) {
        obstacles.sort_unstable_by_key(|obstacle| obstacle.order);
        obstacles.dedup_by_key(|obstacle| obstacle.order);
    }

    /// The kept pieces that are near a position, with their places.
    #[inline]
    pub(super) fn near(&self, at: DVec2) -> impl Iterator<Item = (usize, &Piece<'w>)> {
        let nearby = Bounds::from(at).grown(self.nearness());
        self.kept.iter().enumerate().filter(move |(_, piece)| piece.bounds.meets(nearby))
    }

    /// Whether a solid piece that is near `at` passes a test. It need not be a kept one.
    pub(super) fn any_solid(&self, at: DVec2, mut test: impl FnMut(&Piece<'w>) -> bool) -> bool {
        let mut found = false;
        self.for_each_piece(at, DVec2::ZERO, Window::WHOLE, |piece| {
            found = found || (test(piece) && self.is_solid(piece));
            None
        });
        found
    }

    /// Whether it is known without a search that no piece is near a path.
    #[inline]
    pub(super) fn is_empty_along(&self, at: DVec2, motion: DVec2) -> bool {
        self.kept.is_empty() && self.range.covers(Bounds::spanning(at, at + motion))
    }

    /// The parts of a path in which to search it, one after the other.
    pub(super) fn windows(&self, at: DVec2, motion: DVec2) -> impl Iterator<Item = Window> {
        let window = move |from| match self.range.covers(Bounds::spanning(at, at + motion)) {
            true => Window::WHOLE,
            false => self.world.window(
                from,
                &self.sweep(at, motion),
                self.world.stride_among(self.selection.among),
            ),
        };
        std::iter::successors(Some(window(0.0)), move |last| {
            (last.to < 1.0).then(|| window(last.to))
        })
    }

    fn sweep(&self, at: DVec2, motion: DVec2) -> Sweep {
        let rounding = rounding_margin(Bounds::spanning(at, at + motion).largest_coordinate());
        Sweep::new(self.mover.bounds.moved(at).grown(self.nearness() + rounding), motion)
    }

    /// Visits the pieces near a window of a path. The visitor may give a fraction of the path
    /// beyond which the other pieces of the same obstacle do not matter.
    #[inline]
    pub(super) fn for_each_piece(
        &self,
        at: DVec2,
        motion: DVec2,
        window: Window,
        mut visit: impl FnMut(&Piece<'w>) -> Option<f64>,
    ) {
        let path = Bounds::spanning(at, at + motion);
        if !self.range.covers(path) {
            return self.search(at, motion, window, &mut visit);
        }
        let nearby = path.grown(self.nearness());
        for piece in self.kept.iter().filter(|piece| piece.bounds.meets(nearby)) {
            visit(piece);
        }
    }

    /// As `for_each_piece`, for a path that leaves the range of the kept pieces.
    fn search(
        &self,
        at: DVec2,
        motion: DVec2,
        Window { from, to }: Window,
        visit: &mut dyn FnMut(&Piece<'w>) -> Option<f64>,
    ) {
        let (mut obstacles, mut sweep) =
            (Obstacles::new(), Sweep { from, to, ..self.sweep(at, motion) });
        self.world.for_each_along(&mut sweep, self.selection.among, |_, found| {
            self.add_if_admitted(&mut obstacles, found)
        });
        Self::put_in_order(&mut obstacles);
        let mut probe = self.mover.probe(at, motion, self.nearness());
        probe.end_at(to);
        for obstacle in &obstacles {
            let shape = self.world.placed(obstacle);
            for_each_convex(shape, obstacle, self.start, probe, |probe, number, convex| {
                if let Some(fraction) = visit(&self.piece(obstacle, shape, number, convex)) {
                    probe.end_at(fraction);
                }
            });
        }
    }
}

/// Visits the parts of an obstacle that `probe` may meet, for a mover that began at `start`.
#[inline]
fn for_each_convex<'w>(
    shape: Placed<'w>,
    obstacle: &Candidate,
    start: Placed<'_>,
    mut probe: Probe,
    mut visit: impl FnMut(&mut Probe, usize, &Convex<'w>),
) {
    let one_way = direction_of(obstacle);
    if one_way.is_none()
        && shape.is_hollow()
        && let Some(ground) = ground_behind_nearest_edge(shape, start)
    {
        return visit(&mut probe, GROUND_BEHIND_AN_EDGE, &ground);
    }
    shape.for_each_piece(probe, one_way, visit);
}
