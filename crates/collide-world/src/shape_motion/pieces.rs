//! M1: the obstacles around the mover, as convex pieces.

use std::cell::RefCell;
use std::ops::Deref;

use collide_geometry::narrow::{Convex, Difference, Mover};
use collide_geometry::{Bounds, Placed};
use smallvec::SmallVec;

use super::inside::{GROUND_BEHIND_AN_EDGE, Shrinkage, ground_behind_nearest_edge};
use super::one_way::OneWay;
use crate::motion::{Filter, Selection};
use crate::search::Candidate;
use crate::{DVec2, MoveOptions, Response, World};

/// A convex piece of an obstacle, as the positions at which the mover overlaps it.
pub(crate) struct Piece<'w> {
    pub(super) difference: Difference,
    pub(super) obstacle: Candidate,
    pub(super) shape: Placed<'w>,
    /// Which of the shape's pieces it is.
    pub(super) number: usize,
    pub(super) one_way: Option<OneWay>,
}

impl Deref for Piece<'_> {
    type Target = Difference;

    #[inline]
    fn deref(&self) -> &Difference {
        &self.difference
    }
}

/// The mover's view of the world.
///
/// The filter may be asked only about what the mover meets. So pieces are gathered whatever their
/// response, and each rule asks [`is_solid`](Self::is_solid) last.
pub(crate) struct Surroundings<'w, T> {
    pub(super) world: &'w World<T>,
    pub(super) body: &'w Candidate,
    /// The mover where these rules took over.
    pub(super) start: Placed<'w>,
    pub(super) mover: Mover<'w>,
    pub(super) filter: RefCell<&'w mut dyn Filter>,
    pub(super) shrinkage: Shrinkage,
    pub(super) selection: Selection<'w>,
    /// All the pieces that are near a position in `range`, in the order of adding.
    pub(super) kept: SmallVec<[Piece<'w>; 16]>,
    pub(super) range: Bounds,
    /// Some pieces did not fit in memory, so the move must fail.
    pub(super) has_overflowed: bool,
}

impl<'w, T> Surroundings<'w, T> {
    #[inline]
    pub fn new<'o: 'w>(
        world: &'w World<T>,
        body: &'w Candidate,
        start: Placed<'w>,
        mover: Mover<'w>,
        options: &MoveOptions<'o>,
        filter: &'w mut dyn Filter,
    ) -> Self {
        Self {
            world,
            body,
            start,
            mover,
            filter: RefCell::new(filter),
            shrinkage: Shrinkage::default(),
            selection: Selection::new(world, body, options),
            kept: SmallVec::new(),
            range: Bounds::EMPTY,
            has_overflowed: false,
        }
    }

    /// The response that is in force for an obstacle.
    pub(super) fn effect(&self, obstacle: &Candidate) -> Response {
        self.filter.borrow_mut().effect(obstacle)
    }

    pub(super) fn is_solid(&self, piece: &Piece<'_>) -> bool {
        self.effect(&piece.obstacle).is_solid()
    }

    #[inline(always)]
    pub(super) fn piece(
        &self,
        obstacle: &Candidate,
        shape: Placed<'w>,
        number: usize,
        convex: &Convex<'_>,
    ) -> Piece<'w> {
        let mut piece = self.piece_without_outline(obstacle, shape, number, convex);
        piece.difference.add_outline(convex, &self.mover);
        piece
    }

    /// Adds a piece to the kept ones.
    #[inline(always)]
    pub(super) fn keep(
        &mut self,
        obstacle: &Candidate,
        shape: Placed<'w>,
        number: usize,
        convex: &Convex<'_>,
    ) {
        if self.kept.try_reserve(1).is_err() {
            return self.has_overflowed = true;
        }
        let place = self.kept.len();
        self.kept.push(self.piece_without_outline(obstacle, shape, number, convex));
        self.kept[place].difference.add_outline(convex, &self.mover);
    }

    #[inline(always)]
    fn piece_without_outline(
        &self,
        obstacle: &Candidate,
        shape: Placed<'w>,
        number: usize,
        convex: &Convex<'_>,
    ) -> Piece<'w> {
        let one_way = direction_of(obstacle).map(|direction| OneWay::new(direction, convex));
        let sunk = self.shrinkage.of(obstacle, number);
        let mut difference = Difference::without_outline(convex, shape.pos(), &self.mover);
        difference.sunk = sunk;
        Piece { difference, obstacle: *obstacle, shape, number, one_way }
    }

    /// Makes a piece again that a search has found.
    pub(super) fn piece_by_number(&self, obstacle: &Candidate, number: usize) -> Piece<'w> {
        let shape = self.world.placed(obstacle);
        self.piece(obstacle, shape, number, &self.convex(shape, obstacle, number))
    }

    /// The part of the obstacle that a piece stands for.
    #[inline]
    pub(super) fn convex_of(&self, piece: &Piece<'w>) -> Convex<'w> {
        self.convex(piece.shape, &piece.obstacle, piece.number)
    }

    #[inline]
    fn convex(&self, shape: Placed<'w>, obstacle: &Candidate, number: usize) -> Convex<'w> {
        let convex = match number {
            GROUND_BEHIND_AN_EDGE => ground_behind_nearest_edge(shape, self.start),
            _ => shape.piece(number, direction_of(obstacle)),
        };
        convex.expect("a search has found this piece")
    }
}

pub(super) fn direction_of(obstacle: &Candidate) -> Option<DVec2> {
    obstacle.traits.one_way.then(|| obstacle.traits.one_way_face().normal())
}
