//! The obstacles around a mover, and which of them it reaches first.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use collide_broadphase::Sweep;
use collide_geometry::Bounds;
use collide_geometry::sweep::{Course, F64x2, Mask2, SlabTest};

use super::places::Places;
use super::{CloseCall, MOST_SKIN, require};
use crate::motion::sight::Sight;
use crate::search::{Candidate, STRIDES_IN_A_WINDOW};
use crate::{Rect, World};

/// How far around the mover is searched, as a share of its size.
pub(super) const MARGIN: f64 = 2.0 * MOST_SKIN;

pub(super) struct Nearby<'a, T> {
    pub world: &'a World<T>,
    sight: Sight,
    /// The result of the last search, in no fixed order. An obstacle may be there twice. A list
    /// that is full may have lost some.
    pub found: ArrayVec<Candidate, { Places::MOST }>,
}

/// The obstacle that a course reaches first.
#[derive(Clone, Copy)]
pub(super) struct First {
    /// In the list of those nearby, or beyond it if there is none.
    pub place: usize,
    /// About when, and below 0 if the mover starts inside.
    pub fraction: f64,
    /// That of the face that it reaches.
    pub axis: Mask2,
}

impl First {
    const NONE: Self = Self { place: usize::MAX, fraction: f64::INFINITY, axis: Mask2::NEITHER };

    #[inline(always)]
    fn consider(&mut self, timetable: &SlabTest, obstacle: &Rect, place: usize) {
        let (fraction, axis) = timetable.arrival(obstacle);
        let is_earlier = fraction.cmplt(self.fraction);
        self.place = select_unpredictable(fraction.x() < self.fraction, place, self.place);
        self.axis = is_earlier.choose(axis, self.axis);
        self.fraction = fraction.min(self.fraction).x();
    }
}

impl<'a, T> Nearby<'a, T> {
    #[inline(always)]
    pub fn new(world: &'a World<T>, sight: Sight) -> Self {
        Self { world, sight, found: ArrayVec::new() }
    }

    /// Finds all that a mover of `size` can touch between two positions.
    #[inline(never)]
    pub fn search(&mut self, positions: (F64x2, F64x2), size: F64x2) -> Result<(), CloseCall> {
        let bounds = around(positions, size);
        self.found.clear();
        self.world.for_each_near(
            bounds,
            self.sight.others,
            #[inline(always)]
            |obstacle| _ = self.keep(obstacle),
        );
        require(!self.found.is_full())
    }

    /// For a course within the last [`search`](Self::search).
    #[inline(always)]
    pub fn first_on(&self, course: &Course) -> First {
        let in_the_way = Places::among(&self.found, |obstacle| course.may_meet(&obstacle.rect));
        if in_the_way.is_empty() {
            return First::NONE;
        }
        let (mut first, timetable) = (First::NONE, SlabTest::new(course, course.size * MOST_SKIN));
        for place in in_the_way {
            first.consider(&timetable, &self.found[place].rect, place);
        }
        first
    }

    /// Searches a long course as far as the first obstacle, which must be within one window. What
    /// lies behind its start may be left out.
    #[inline(always)]
    pub fn search_along(&mut self, course: &Course, stride: f64) -> Result<First, CloseCall> {
        let (Course { start, size, .. }, window) = (*course, STRIDES_IN_A_WINDOW * stride);
        let mut sweep = Sweep::new(around((start, start), size), course.motion().into());
        let mut latest = f64::INFINITY;
        if !course.motion().abs().cmple(window).all() {
            latest = sweep.fraction_for(window);
            sweep.to = latest;
        }
        let (mut first, timetable) = (First::NONE, SlabTest::new(course, size * MOST_SKIN));
        self.found.clear();
        self.world.for_each_near_path(
            &mut sweep,
            Some(course),
            self.sight.others,
            #[inline(always)]
            |sweep, obstacle| {
                let place = self.found.len();
                if self.keep(obstacle) {
                    first.consider(&timetable, &obstacle.rect, place);
                    sweep.to = F64x2::from(first.fraction).min(sweep.to).x();
                }
            },
        );
        require(!self.found.is_full() & (first.fraction <= latest))?;
        Ok(first)
    }

    #[inline(always)]
    fn keep(&mut self, obstacle: Candidate) -> bool {
        self.sight.minds(&obstacle) && self.found.try_push(obstacle).is_ok()
    }
}

/// What a mover of `size` covers between two positions, with the margin.
#[inline(always)]
fn around((least, most): (F64x2, F64x2), size: F64x2) -> Bounds {
    Bounds { min: (least - size * MARGIN).into(), max: (most + size * (1.0 + MARGIN)).into() }
}
