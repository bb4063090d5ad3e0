//! Shares work among scoped threads.

use std::sync::Mutex;
use std::thread;

/// Starting a thread costs about as much as searching a few thousand points.
const LEAST_SHARE: usize = 4096;
const MOST_THREADS: usize = 256;
/// Cores differ in speed, and with several shares for each the quicker ones take more.
const SHARES_PER_THREAD: usize = 8;
/// More shares than this, beyond one for each thread, cost more to keep track of than they save.
const MANY_SHARES: usize = 32;

/// How many threads to put on `items` points, when the user asked for `requested`.
pub(crate) fn thread_count(requested: usize, items: usize) -> usize {
    let useful = (items / LEAST_SHARE).clamp(1, MOST_THREADS);
    match requested {
        0 if useful > 1 => thread::available_parallelism().map_or(1, usize::from).min(useful),
        _ => requested.clamp(1, useful),
    }
}

/// Into how many shares to cut the work on `items` points, for so many threads.
pub(crate) fn share_count(threads: usize, items: usize) -> usize {
    let most_each = if threads == 1 { 1 } else { SHARES_PER_THREAD };
    threads * ((items / LEAST_SHARE).min(MANY_SHARES) / threads).clamp(1, most_each)
}

/// The length that cuts `items` into at most `shares` chunks.
pub(crate) fn share_len(items: usize, shares: usize) -> usize {
    items.div_ceil(shares).max(1)
}

/// Does every job, on at most so many threads, and merges the outcomes in no fixed order.
///
/// The calling thread works too, and takes the jobs of threads that the system cannot start.
pub(crate) fn map_reduce<J: Send, R: Send>(
    threads: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) -> R + Sync,
    merge: impl Fn(R, R) -> R + Sync,
) -> Option<R> {
    let count = threads.min(jobs.len());
    if count <= 1 {
        return jobs.map(work).reduce(merge);
    }
    let jobs = Mutex::new(jobs);
    let drain = || std::iter::from_fn(|| jobs.lock().ok()?.next()).map(&work).reduce(&merge);
    thread::scope(|scope| {
        let others: Vec<_> = (1..count)
            .map_while(|_| thread::Builder::new().spawn_scoped(scope, drain).ok())
            .collect();
        let own = drain();
        let theirs = others.into_iter().filter_map(|other| {
            other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        own.into_iter().chain(theirs).reduce(&merge)
    })
}

/// [`map_reduce`] for jobs that can only succeed or fail.
pub(crate) fn try_each<J: Send, E: Send>(
    threads: usize,
    jobs: impl ExactSizeIterator<Item = J> + Send,
    work: impl Fn(J) -> Result<(), E> + Sync,
) -> Result<(), E> {
    map_reduce(threads, jobs, work, Result::and).unwrap_or(Ok(()))
}

/// The first `count` of a list of per-thread buffers, which is lengthened if need be.
pub(crate) fn buffers<T: Default>(list: &mut Vec<T>, count: usize) -> &mut [T] {
    if list.len() < count {
        list.resize_with(count, T::default);
    }
    &mut list[..count]
}
