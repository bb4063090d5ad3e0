//! Asks for memory ahead of its use. In a large world, much of a move's time is waiting for it.

/// Starts to fetch the cache line that `value` begins in. It has no other effect.
#[inline]
pub(crate) fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(_value);
}
