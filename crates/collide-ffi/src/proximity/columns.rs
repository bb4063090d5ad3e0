//! Writes one field of every pair or neighbour to the caller's array.

use std::ffi::c_void;

use collide_proximity::Column;

use super::arrays::Output;
use super::neighbors::{self, collide_neighbors};
use super::pairs::{self, collide_pairs};
use crate::status::{Failure, Fallible, collide_status, run};

/// `a` of a pair or `query` of a neighbour, as `uint64_t`.
pub const COLLIDE_COLUMN_FROM: u32 = 0;
/// `b` of a pair or `point` of a neighbour, as `uint64_t`.
pub const COLLIDE_COLUMN_TO: u32 = 1;
/// `distance`, as `double`.
pub const COLLIDE_COLUMN_DISTANCE: u32 = 2;
/// `offset`, as `collide_vec2`.
pub const COLLIDE_COLUMN_OFFSET: u32 = 3;
/// `start` of a pair, as `collide_vec2`.
pub const COLLIDE_COLUMN_START: u32 = 4;
/// `direction` of a pair, as `collide_vec2`.
pub const COLLIDE_COLUMN_DIRECTION: u32 = 5;
/// `limit` of a pair, as `double`.
pub const COLLIDE_COLUMN_LIMIT: u32 = 6;
/// `closeness` of a pair, as `double`.
pub const COLLIDE_COLUMN_CLOSENESS: u32 = 7;

/// Writes a `COLLIDE_COLUMN_` of every pair to `out`, whose `size` in bytes must fit it exactly.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_column(
    pairs: Option<&collide_pairs>,
    column: u32,
    out: *mut c_void,
    size: usize,
) -> collide_status {
    run(|| {
        let (pairs, out) = (pairs::read("pairs", pairs)?, Output { data: out, size });
        let column = match column {
            COLLIDE_COLUMN_FROM => return unsafe { names(out, pairs.indices().0, pairs.ids()) },
            COLLIDE_COLUMN_TO => return unsafe { names(out, pairs.indices().1, pairs.ids()) },
            COLLIDE_COLUMN_DISTANCE => Column::Distance,
            COLLIDE_COLUMN_OFFSET => Column::Offset,
            COLLIDE_COLUMN_START => Column::Start,
            COLLIDE_COLUMN_DIRECTION => Column::Direction,
            COLLIDE_COLUMN_LIMIT => Column::Limit,
            COLLIDE_COLUMN_CLOSENESS => Column::Closeness,
            _ => return Err(no_such(column, "pairs")),
        };
        let count = pairs.len() * column.width();
        unsafe { out.fill_numbers(count, |out| pairs.column_into(column, out)) }
    })
}

/// As `collide_pairs_column`, for every neighbour.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_neighbors_column(
    found: Option<&collide_neighbors>,
    column: u32,
    out: *mut c_void,
    size: usize,
) -> collide_status {
    run(|| {
        let (found, out) = (neighbors::read(found)?, Output { data: out, size });
        let (all, (queries, points)) = (found.iter(), found.indices());
        match column {
            COLLIDE_COLUMN_FROM => unsafe { names(out, queries, found.query_ids()) },
            COLLIDE_COLUMN_TO => unsafe { names(out, points, found.ids()) },
            COLLIDE_COLUMN_DISTANCE => unsafe { out.fill(all.map(|one| one.distance)) },
            COLLIDE_COLUMN_OFFSET => unsafe { out.fill(all.map(|one| one.offset.to_array())) },
            _ => Err(no_such(column, "neighbours")),
        }
    })
}

fn no_such(column: u32, owners: &str) -> Failure {
    Failure::invalid(format_args!("column is {column}, but {owners} have no such COLLIDE_COLUMN_"))
}

/// Writes each row's id if there are ids, or else the row.
unsafe fn names(out: Output, rows: &[u32], ids: Option<&[usize]>) -> Fallible {
    match ids {
        None => unsafe { out.fill(rows.iter().map(|&row| u64::from(row))) },
        Some(ids) => unsafe { out.fill(rows.iter().map(|&row| ids[row as usize] as u64)) },
    }
}
