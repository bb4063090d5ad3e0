//! Sets of nearby obstacles.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use crate::search::Candidate;

/// Some of the nearby obstacles, as a bit for each place in their list.
#[derive(Clone, Copy, Default)]
pub(super) struct CandidateSet(u32);

impl CandidateSet {
    /// The longest list.
    pub const MOST: usize = u32::BITS as usize;

    #[inline]
    pub fn only(place: usize) -> Self {
        Self(1 << place)
    }

    /// Choosing first and looking closer afterwards saves a branch that is hard to predict.
    #[inline]
    pub fn among(nearby: &[Candidate], wanted: impl Fn(&Candidate) -> bool) -> Self {
        let mut bits = 0;
        for obstacle in nearby.iter().rev() {
            bits = 2 * bits + u32::from(wanted(obstacle));
        }
        Self(bits)
    }

    /// Each obstacle, with its own place.
    #[inline]
    pub fn each(nearby: &[Candidate]) -> impl Iterator<Item = (Self, &Candidate)> {
        let mut next = 1_u32;
        nearby.iter().map(move |obstacle| {
            let place = Self(next);
            next <<= 1;
            (place, obstacle)
        })
    }

    #[inline]
    pub fn add_if(&mut self, is_chosen: bool, others: Self) {
        self.0 |= select_unpredictable(is_chosen, others.0, 0);
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn holds(self, place: usize) -> bool {
        self.0 >> place & 1 != 0
    }

    /// Takes out the obstacle that was added first, however often it is there.
    #[inline(always)]
    pub fn take_first_added<'a>(&mut self, nearby: &'a [Candidate]) -> Option<&'a Candidate> {
        let mut places = *self;
        let mut first = places.next()?;
        for other in places {
            match nearby[other].order.cmp(&nearby[first].order) {
                Ordering::Less => first = other,
                Ordering::Equal => self.0 &= !(1 << other),
                Ordering::Greater => {}
            }
        }
        self.0 &= !(1 << first);
        Some(&nearby[first])
    }
}

impl Iterator for CandidateSet {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let place = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(place)
    }
}
