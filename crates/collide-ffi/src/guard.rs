//! The reader/writer guard around each container, which refuses rather than waits.

use std::cell::{Cell, UnsafeCell};
use std::ops::{Deref, DerefMut};
use std::ptr;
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

pub(crate) struct Reader<'a, T> {
    guarded: &'a Guarded<T>,
    /// The value, if it is on loan from this thread's writer. Such a reader is not counted.
    loan: Option<&'a T>,
}

pub(crate) struct Writer<'a, T>(&'a Guarded<T>);

/// Lets the callbacks of a change query the object that is being changed.
pub(crate) struct Lender<'a, T>(&'a Guarded<T>);

/// A value that this thread's writer has lent, and the loans that were made before it.
struct Loan {
    guarded: *const (),
    value: *const (),
    earlier: *const Loan,
}

thread_local! {
    static LATEST_LOAN: Cell<*const Loan> = const { Cell::new(ptr::null()) };
}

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
        let loan = match self.state.fetch_update(Acquire, Relaxed, one_more) {
            Ok(_) => None,
            Err(state) => Some(self.on_loan().ok_or_else(|| refusal(state))?),
        };
        Ok(Reader { guarded: self, loan })
    }

    #[cold]
    fn on_loan(&self) -> Option<&T> {
        // SAFETY: a loan is listed only while `lend` runs, which outlasts a call from its callback.
        let mut loans =
            std::iter::successors(unsafe { LATEST_LOAN.get().as_ref() }, |loan| unsafe {
                loan.earlier.as_ref()
            });
        let loan = loans.find(|loan| ptr::eq(loan.guarded.cast(), self))?;
        // SAFETY: as above, and the loan of a `Guarded<T>` is a `T`.
        Some(unsafe { &*loan.value.cast() })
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
        let writer = self.guarded.write_after(1)?;
        std::mem::forget(self);
        Ok(writer)
    }
}

impl<'a, T> Writer<'a, T> {
    pub(crate) fn lender(&self) -> Lender<'a, T> {
        Lender(self.0)
    }
}

impl<T> Lender<'_, T> {
    /// While `callback` runs, this thread's readers get `value`, which the writer holds still.
    pub(crate) fn lend<A>(&self, value: &T, callback: impl FnOnce() -> A) -> A {
        let (guarded, value) = (ptr::from_ref(self.0).cast(), ptr::from_ref(value).cast());
        let loan = Loan { guarded, value, earlier: LATEST_LOAN.get() };
        LATEST_LOAN.set(&loan);
        callback()
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        LATEST_LOAN.set(self.earlier);
    }
}

impl<T> Deref for Reader<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: there is no writer while this reader is counted.
        self.loan.unwrap_or_else(|| unsafe { &*self.guarded.value.get() })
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
        if self.loan.is_none() {
            self.guarded.state.fetch_sub(1, Release);
        }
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
    fn a_lent_value_can_be_read_only_on_this_thread_and_only_while_it_is_lent() {
        let guarded = Guarded::new(1);
        let (writer, try_read) = (guarded.write().unwrap(), || run(|| guarded.read().map(drop)));
        writer.lender().lend(&writer, || {
            assert_eq!(*guarded.read().unwrap(), 1);
            assert_eq!(run(|| guarded.read()?.upgrade().map(drop)), COLLIDE_BUSY);
            assert_eq!(std::thread::scope(|s| s.spawn(try_read).join().unwrap()), COLLIDE_BUSY);
        });
        assert_eq!(try_read(), COLLIDE_BUSY);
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
