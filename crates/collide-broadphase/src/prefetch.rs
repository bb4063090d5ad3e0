//! Asks for memory ahead of its use.

/// Starts to fetch the cache line that `value` begins in. It has no other effect.
#[inline]
pub fn prefetch<T>(_value: &T) {
    #[cfg(target_arch = "x86_64")]
    safe_arch::prefetch_t0(_value);
}
