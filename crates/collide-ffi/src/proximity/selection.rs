//! Makes new pairs out of a search's.

use collide_proximity::{Error, Pairs};

use super::pairs::{collide_pairs, read, write};
use crate::arguments::array;
use crate::status::{Failure, Fallible, collide_status, run};

unsafe fn select(
    pairs: Option<&collide_pairs>,
    (name, into): (&str, *mut collide_pairs),
    selection: impl FnOnce(&Pairs) -> Result<Pairs, Error>,
) -> Fallible {
    let selected = selection(&*read("pairs", pairs)?)?;
    *unsafe { write(name, into) }? = selected;
    Ok(())
}

/// Fills `copy` with the same pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_copy(
    pairs: Option<&collide_pairs>,
    copy: *mut collide_pairs,
) -> collide_status {
    let all = |pairs: &Pairs| pairs.masked(std::iter::repeat_n(true, pairs.len()));
    run(|| unsafe { select(pairs, ("copy", copy), all) })
}

/// Fills `chosen`, which may be `pairs`, with the pairs whose byte in `mask` is not 0, in the same
/// order. `count` must be the number of pairs.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_masked(
    pairs: Option<&collide_pairs>,
    mask: *const u8,
    count: usize,
    chosen: *mut collide_pairs,
) -> collide_status {
    run(|| {
        let mask = unsafe { array("mask", mask, count) }?.iter().map(|&byte| byte != 0);
        unsafe { select(pairs, ("chosen", chosen), |pairs| pairs.masked(mask)) }
    })
}

/// Fills `sorted`, which may be `pairs`, with the same pairs ordered by (a, b).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_sorted(
    pairs: Option<&collide_pairs>,
    sorted: *mut collide_pairs,
) -> collide_status {
    run(|| unsafe { select(pairs, ("sorted", sorted), Pairs::try_sorted) })
}

/// Fills `chosen`, which may be `pairs`, so that each point has at most one partner. It goes
/// through the pairs by (distance, a, b), and keeps each whose points are both still free.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_exclusive(
    pairs: Option<&collide_pairs>,
    chosen: *mut collide_pairs,
) -> collide_status {
    run(|| unsafe { select(pairs, ("chosen", chosen), Pairs::try_exclusive) })
}

/// Fills `began` with the pairs that are not in `previous`, and `ended` with the pairs that are
/// only there, as they were last measured. Pairs are matched and ordered by (a, b).
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_changes_since(
    pairs: Option<&collide_pairs>,
    previous: Option<&collide_pairs>,
    began: *mut collide_pairs,
    ended: *mut collide_pairs,
) -> collide_status {
    run(|| {
        if began == ended && !began.is_null() {
            return Err(Failure::invalid("began and ended are one object, but must be two"));
        }
        let changes = read("pairs", pairs)?.try_changes_since(&*read("previous", previous)?)?;
        let (mut began, mut ended) =
            (unsafe { write("began", began) }?, unsafe { write("ended", ended) }?);
        (*began, *ended) = (changes.began, changes.ended);
        Ok(())
    })
}
