//! The reader/writer guard around each container, which refuses rather than waits.

use std::cell::UnsafeCell;
use std::ops::{Deref, DerefMut};
use std::sync::atomic::AtomicIsize;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use crate::status::{COLLIDE_BUSY, COLLIDE_PANIC, Failure, Fallible};

const WRITING: isize = -1;
const POISONED: isize = -2;

/// Like `RwLock` with only its `try_` methods, except that a sole reader can become the writer: a
/// move reads while its callbacks run, and nobody may come between that and its change.
pub(crate) struct Guarded<T> {
    /// The number of readers, [`WRITING`] or [`POISONED`].
    state: AtomicIsize,
    value: UnsafeCell<T>,
}

// SAFETY: `state` admits either readers or one writer.
unsafe impl<T: Send + Sync> Sync for Guarded<T> {}

pub(crate) struct Reader<'a, T>(&'a Guarded<T>);
pub(crate) struct Writer<'a, T>(&'a Guarded<T>);

#[cold]
fn refusal(state: isize) -> Failure {
    if state == POISONED {
        return Failure::new(COLLIDE_PANIC, "an earlier bug in collide left this object unusable");
    }
    Failure::new(COLLIDE_BUSY, "the object is in use, by another thread or by a callback's caller")
}

impl<T> Guarded<T> {
    pub(crate) fn new(value: T) -> Self {
        Self { state: AtomicIsize::new(0), value: UnsafeCell::new(value) }
    }

    #[inline]
    pub(crate) fn read(&self) -> Fallible<Reader<'_, T>> {
        let one_more = |readers| (readers >= 0).then_some(readers + 1);
        self.state.fetch_update(Acquire, Relaxed, one_more).map_err(refusal)?;
        Ok(Reader(self))
    }

    #[inline]
    pub(crate) fn write(&self) -> Fallible<Writer<'_, T>> {
        self.write_after(0)
    }

    #[inline]
    fn write_after(&self, readers: isize) -> Fallible<Writer<'_, T>> {
        self.state.compare_exchange(readers, WRITING, Acquire, Relaxed).map_err(refusal)?;
        Ok(Writer(self))
    }
}

/// A new object for C, which [`free`] ends. `wrap` is its struct's constructor.
pub(crate) fn boxed<C, T>(wrap: fn(Guarded<T>) -> C, value: T) -> *mut C {
    Box::into_raw(Box::new(wrap(Guarded::new(value))))
}

/// Frees a boxed object unless it is in use. NULL is fine, and so is a poisoned object.
pub(crate) unsafe fn free<C, T>(object: *mut C, guard: fn(&C) -> &Guarded<T>) -> Fallible {
    let Some(shared) = (unsafe { object.as_ref() }) else { return Ok(()) };
    match guard(shared).write().map(std::mem::forget) {
        Err(failure) if failure.status == COLLIDE_BUSY => return Err(failure),
        _ => drop(unsafe { Box::from_raw(object) }),
    }
    Ok(())
}

impl<'a, T> Reader<'a, T> {
    /// Becomes the writer, unless there is another reader.
    #[inline]
    pub(crate) fn upgrade(self) -> Fallible<Writer<'a, T>> {
        let writer = self.0.write_after(1)?;
        std::mem::forget(self);
        Ok(writer)
    }
}

impl<T> Deref for Reader<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: there is no writer while this reader is counted.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> Deref for Writer<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: this is the only writer, and there is no reader.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Writer<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: this is the only writer, and there is no reader.
        unsafe { &mut *self.0.value.get() }
    }
}

impl<T> Drop for Reader<'_, T> {
    fn drop(&mut self) {
        self.0.state.fetch_sub(1, Release);
    }
}

impl<T> Drop for Writer<'_, T> {
    fn drop(&mut self) {
        self.0.state.store(if std::thread::panicking() { POISONED } else { 0 }, Release);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::status::{COLLIDE_OK, run};

    #[test]
    fn readers_share_and_only_a_sole_one_may_become_the_writer() {
        let guarded = Guarded::new(1);
        let (first, second) = (guarded.read().unwrap(), guarded.read().unwrap());
        assert_eq!(run(|| guarded.write().map(drop)), COLLIDE_BUSY);
        assert_eq!(run(|| second.upgrade().map(drop)), COLLIDE_BUSY);
        let mut writer = first.upgrade().unwrap();
        assert_eq!(run(|| guarded.read().map(drop)), COLLIDE_BUSY);
        *writer = 2;
        drop(writer);
        assert_eq!(*guarded.read().unwrap(), 2);
    }

    #[test]
    fn a_panic_poisons_only_in_the_middle_of_a_change() {
        let guarded = Guarded::new(());
        assert_eq!(run(|| guarded.read().map(|_reader| panic!("reading"))), COLLIDE_PANIC);
        assert_eq!(run(|| guarded.write().map(drop)), COLLIDE_OK);
        assert_eq!(run(|| guarded.write().map(|_writer| panic!("writing"))), COLLIDE_PANIC);
        assert_eq!(run(|| guarded.read().map(drop)), COLLIDE_PANIC);
    }
}
