//! Answers that each piece of a tall stack would otherwise work out anew from all the others.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::Journey;
use crate::DVec2;

/// With no more touching pieces than this, an answer is quicker to work out than to look up.
const FEW: usize = 16;

/// What is asked about a point and a direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Question {
    RunsIntoAnother,
    WouldBeFree,
}

/// The answers since the mover's faces were last found.
pub(super) type Memo = RefCell<FxHashMap<(Question, [u64; 4]), bool>>;

impl<T> Journey<'_, '_, '_, T> {
    #[inline]
    pub(super) fn recall_or(
        &self,
        question: Question,
        [at, direction]: [DVec2; 2],
        work_out: impl FnOnce() -> bool,
    ) -> bool {
        if self.touching.len() <= FEW {
            return work_out();
        }
        let key = (question, [at.x, at.y, direction.x, direction.y].map(f64::to_bits));
        let known = self.memo.borrow().get(&key).copied();
        let answer = known.unwrap_or_else(work_out);
        self.memo.borrow_mut().insert(key, answer);
        answer
    }
}
