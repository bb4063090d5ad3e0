//! The counting sort.

use crate::memory::{self, OutOfMemory};

/// Sorts `(bucket, value)` items into `sorted`, keeping the order within each bucket. Afterwards
/// bucket `b` is `sorted[starts[b]..starts[b + 1]]`.
#[inline]
pub(crate) fn sort<T: Copy>(
    items: impl Iterator<Item = (u32, T)> + Clone,
    buckets: usize,
    starts: &mut Vec<u32>,
    sorted: &mut [T],
) -> Result<(), OutOfMemory> {
    starts.clear();
    memory::resize(starts, buckets + 1, 0)?;
    let cursors = &mut starts[1..];
    items.clone().for_each(|(bucket, _)| cursors[bucket as usize] += 1);
    let mut total = 0;
    for cursor in cursors.iter_mut() {
        total += std::mem::replace(cursor, total);
    }
    items.for_each(|(bucket, value)| {
        let cursor = &mut cursors[bucket as usize];
        sorted[*cursor as usize] = value;
        *cursor += 1;
    });
    Ok(())
}
