//! Grows lists that may be too long for the machine, so that it is an error and not an abort.

use std::sync::Arc;

use crate::Error;

/// The system refused some memory. Unlike an [`Error`], it costs an inner loop nothing to return.
#[derive(Debug)]
pub(crate) struct OutOfMemory;

impl From<OutOfMemory> for Error {
    fn from(_: OutOfMemory) -> Self {
        Self::OutOfMemory
    }
}

#[inline]
pub(crate) fn reserve<T>(list: &mut Vec<T>, more: usize) -> Result<(), OutOfMemory> {
    list.try_reserve(more).map_err(|_| OutOfMemory)
}

#[inline]
pub(crate) fn resize<T: Clone>(list: &mut Vec<T>, len: usize, fill: T) -> Result<(), OutOfMemory> {
    reserve(list, len.saturating_sub(list.len()))?;
    list.resize(len, fill);
    Ok(())
}

/// Replaces the contents of `list` with `items`, which must know how many they are at most.
#[inline]
pub(crate) fn refill<T>(
    list: &mut Vec<T>,
    items: impl Iterator<Item = T>,
) -> Result<(), OutOfMemory> {
    list.clear();
    reserve(list, items.size_hint().1.ok_or(OutOfMemory)?)?;
    list.extend(items);
    Ok(())
}

/// [`refill`] for a new list.
pub(crate) fn collect<T>(items: impl Iterator<Item = T>) -> Result<Vec<T>, OutOfMemory> {
    let mut list = Vec::new();
    refill(&mut list, items)?;
    Ok(list)
}

/// The memory behind `shared` for reuse, or a new value in its place if others still read it.
pub(crate) fn unshared<T: Clone + Default>(shared: &mut Arc<T>) -> &mut T {
    if Arc::strong_count(shared) > 1 {
        *shared = Arc::default();
    }
    Arc::make_mut(shared)
}
