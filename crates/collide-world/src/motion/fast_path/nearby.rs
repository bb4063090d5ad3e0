//! The obstacles around a mover, and which of them it reaches first.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::sweep::{F64x2, Mask2, PackedLeg, SlabTest};

use super::candidate_set::CandidateSet;
use super::{CloseCall, MOST_SKIN, require};
use crate::motion::selection::Selection;
use crate::search::{Candidate, STRIDES_IN_A_WINDOW};
use crate::{Rect, World};

/// How far around the mover is searched, as a share of its size.
pub(super) const MARGIN: f64 = 2.0 * MOST_SKIN;

pub(super) struct Nearby<'a, T> {
    pub world: &'a World<T>,
    selection: &'a Selection<'a>,
    /// The length of a leg that is cheap to search by its bounds.
    pub stride: f64,
    /// The result of the last search, in no fixed order. An obstacle may be there twice. A list
    /// that is full may have lost some.
    pub candidates: ArrayVec<Candidate, { CandidateSet::MOST }>,
}

/// The obstacle that a leg reaches first.
#[derive(Clone, Copy)]
pub(super) struct FirstHit {
    /// Its place in the list of candidates, which is beyond the list if the leg reaches none.
    pub place: usize,
    /// The approximate time of impact, which is below 0 if the mover starts inside.
    pub fraction: f64,
    /// The axis of the face that is hit.
    pub axis: Mask2,
}

impl FirstHit {
    const NONE: Self = Self { place: usize::MAX, fraction: f64::INFINITY, axis: Mask2::NEITHER };

    #[inline]
    fn consider(&mut self, slabs: &SlabTest, obstacle: &Rect, place: usize) {
        let (fraction, axis) = slabs.arrival(obstacle);
        let is_earlier = fraction.cmplt(self.fraction);
        self.place = select_unpredictable(fraction.x() < self.fraction, place, self.place);
        self.axis = is_earlier.choose(axis, self.axis);
        self.fraction = fraction.min(self.fraction).x();
    }
}

impl<'a, T> Nearby<'a, T> {
    #[inline]
    pub fn new(world: &'a World<T>, selection: &'a Selection<'a>) -> Self {
        let stride = world.stride_among(selection.among);
        Self { world, selection, stride, candidates: ArrayVec::new() }
    }

    /// Finds all that a mover of `size` can touch between two positions.
    #[inline(never)]
    pub fn search(&mut self, positions: (F64x2, F64x2), size: F64x2) -> Result<(), CloseCall> {
        let bounds = around(positions, size);
        self.candidates.clear();
        self.world.for_each_near(
            bounds,
            self.selection.among,
            #[inline(always)]
            |obstacle| _ = self.keep(obstacle),
        );
        require(!self.candidates.is_full())
    }

    /// The first hit of a leg that lies within the last [`search`](Self::search).
    #[inline]
    pub fn first_on(&self, leg: &PackedLeg) -> FirstHit {
        let in_the_way =
            CandidateSet::among(&self.candidates, |obstacle| leg.may_meet(&obstacle.rect));
        if in_the_way.is_empty() {
            return FirstHit::NONE;
        }
        let (mut first, slabs) = (FirstHit::NONE, SlabTest::new(leg, leg.size * MOST_SKIN));
        for place in in_the_way {
            first.consider(&slabs, &self.candidates[place].rect, place);
        }
        first
    }

    /// Searches a long leg as far as the first obstacle, which must be within one window. What
    /// lies behind its start may be left out.
    #[inline(always)]
    pub fn search_along(&mut self, leg: &PackedLeg, stride: f64) -> Result<FirstHit, CloseCall> {
        let (PackedLeg { start, size, .. }, window) = (*leg, STRIDES_IN_A_WINDOW * stride);
        let mut sweep = Sweep::new(around((start, start), size), leg.motion().into());
        let mut latest = f64::INFINITY;
        if !leg.motion().abs().cmple(window).all() {
            latest = sweep.fraction_for(window);
            sweep.to = latest;
        }
        let (mut first, slabs) = (FirstHit::NONE, SlabTest::new(leg, size * MOST_SKIN));
        self.candidates.clear();
        self.world.for_each_near_path(
            &mut sweep,
            Some(leg),
            self.selection.among,
            #[inline(always)]
            |sweep, obstacle| {
                let place = self.candidates.len();
                if self.keep(obstacle) {
                    first.consider(&slabs, &obstacle.rect, place);
                    sweep.to = F64x2::from(first.fraction).min(sweep.to).x();
                }
            },
        );
        require(!self.candidates.is_full() & (first.fraction <= latest))?;
        Ok(first)
    }

    #[inline(always)]
    fn keep(&mut self, obstacle: Candidate) -> bool {
        self.selection.admits(&obstacle) && self.candidates.try_push(obstacle).is_ok()
    }
}

/// What a mover of `size` covers between two positions, with the margin.
#[inline]
fn around((least, most): (F64x2, F64x2), size: F64x2) -> Bounds {
    Bounds { min: (least - size * MARGIN).into(), max: (most + size * (1.0 + MARGIN)).into() }
}
