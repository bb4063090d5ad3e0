//! The reusable object that holds a call's lists.

use std::any::Any;
use std::ffi::c_char;
use std::mem::MaybeUninit;

use crate::arguments::{answer, required};
use crate::guard::{self, Guarded, Writer};
use crate::status::{Fallible, collide_status, run};
use crate::values::collide_span;

/// The memory for the lists and text that a call gives back. They last until this object is passed
/// to another call or freed. Reuse it, and calls stop allocating. Give each thread its own, and
/// another to calls that are made inside a callback.
pub struct collide_result(Guarded<Buffers>);

/// Buffers of any types. Those before `taken` belong to the current call.
#[derive(Default)]
pub(crate) struct Buffers {
    all: Vec<Box<dyn Any>>,
    taken: usize,
}

impl Buffers {
    /// Starts a call's use of `result`, which ends the life of the previous call's lists.
    #[inline]
    pub(crate) unsafe fn of<'a>(result: *mut collide_result) -> Fallible<Writer<'a, Self>> {
        let mut buffers = required("result", unsafe { result.as_ref() })?.0.write()?;
        buffers.taken = 0;
        Ok(buffers)
    }

    /// A `B` as an earlier call left it, or a new one. It stays where it is until the next call.
    #[inline]
    pub(crate) fn take<B: Default + 'static>(&mut self) -> &mut B {
        let found = (self.taken..self.all.len()).find(|&place| self.all[place].is::<B>());
        let place = found.unwrap_or_else(|| {
            self.all.push(Box::new(B::default()));
            self.all.len() - 1
        });
        self.all.swap(self.taken, place);
        self.taken += 1;
        self.all[self.taken - 1].downcast_mut().expect("it was chosen by its type")
    }

    /// Keeps a list for the caller, if there is memory for it.
    #[inline]
    pub(crate) fn try_list<T: 'static>(
        &mut self,
        items: impl IntoIterator<Item = T>,
    ) -> Fallible<collide_span> {
        refill(self.take(), items.into_iter())
    }

    /// Keeps a list that is already made, such as saved bytes, without a copy.
    pub(crate) fn keep<T: 'static>(&mut self, items: Vec<T>) -> collide_span {
        let list = self.take::<Vec<T>>();
        *list = items;
        collide_span::of(list)
    }

    /// Keeps one struct for the caller.
    #[inline]
    pub(crate) fn one<T: 'static>(&mut self, item: T) -> *const T {
        self.take::<Option<T>>().insert(item)
    }

    /// Keeps text for the caller, with a NUL after it.
    pub(crate) fn text(&mut self, text: &str) -> *const c_char {
        self.keep(nul_terminated(text)).data.cast()
    }
}

/// Empties `list`, with room for `count` items.
#[inline]
pub(crate) fn reset<T>(list: &mut Vec<T>, count: usize) -> Fallible<&mut Vec<T>> {
    list.clear();
    list.try_reserve(count)?;
    Ok(list)
}

/// Replaces what a buffer holds, if there is memory for that.
#[inline]
pub(crate) fn refill<T>(
    list: &mut Vec<T>,
    items: impl Iterator<Item = T>,
) -> Fallible<collide_span> {
    reset(list, items.size_hint().0)?;
    items.for_each(|item| list.push(item));
    Ok(collide_span::of(list))
}

/// Text as C reads it. A NUL inside it would cut it short, and so becomes U+FFFD.
pub(crate) fn nul_terminated(text: &str) -> Vec<u8> {
    let mut bytes = text.replace('\0', "\u{FFFD}").into_bytes();
    bytes.push(0);
    bytes
}

/// Makes an empty result object.
#[unsafe(no_mangle)]
pub extern "C" fn collide_result_new(
    result: Option<&mut MaybeUninit<*mut collide_result>>,
) -> collide_status {
    answer("result", result, || Ok(guard::boxed(collide_result, Buffers::default())))
}

/// Frees a result object, and with it the lists that it holds.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_result_free(result: *mut collide_result) -> collide_status {
    run(|| unsafe { guard::free(result, |result| &result.0) })
}
