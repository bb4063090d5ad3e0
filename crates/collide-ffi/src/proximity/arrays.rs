//! The caller's arrays: inputs that may lie in what a call changes, and outputs.

use std::borrow::Cow;
use std::ffi::c_void;
use std::ops::Range;
use std::ptr::NonNull;

use collide_proximity::Radius;

use crate::arguments::{array, required};
use crate::status::{Failure, Fallible};

/// The addresses of some memory.
pub(super) type Addresses = Range<usize>;

pub(super) fn addresses<T>(items: &[T]) -> Addresses {
    let Range { start, end } = items.as_ptr_range();
    start.addr()..end.addr()
}

/// An input array. It is copied if it overlaps any of the memory that the call is about to `change`.
pub(super) unsafe fn input<'a, T: Clone>(
    name: &str,
    data: *const T,
    count: usize,
    change: &[Addresses],
) -> Fallible<Cow<'a, [T]>> {
    let items = unsafe { array(name, data, count) }?;
    let own = addresses(items);
    if !change.iter().any(|other| other.start < own.end && own.start < other.end) {
        return Ok(items.into());
    }
    let mut copy = Vec::new();
    copy.try_reserve_exact(count)?;
    copy.extend_from_slice(items);
    Ok(copy.into())
}

/// In C, a list of one radius stands for all.
pub(super) fn radius(radii: &[f64]) -> Radius<'_> {
    if let [all] = *radii { Radius::All(all) } else { Radius::Each(radii) }
}

/// An array of the caller's, of `size` bytes and of any alignment.
pub(super) struct Output {
    pub data: *mut c_void,
    pub size: usize,
}

impl Output {
    pub fn addresses(&self) -> Addresses {
        self.data.addr()..self.data.addr().saturating_add(self.size)
    }

    pub unsafe fn fill<T>(self, items: impl ExactSizeIterator<Item = T>) -> Fallible {
        let data = self.for_items::<T>(items.len())?;
        items
            .enumerate()
            .for_each(|(index, item)| unsafe { data.add(index).write_unaligned(item) });
        Ok(())
    }

    /// Lets `write` fill it as a slice of `count` numbers.
    pub unsafe fn fill_numbers(
        self,
        count: usize,
        write: impl FnOnce(&mut [f64]) -> Result<(), collide_proximity::Error>,
    ) -> Fallible {
        let data = self.for_items::<f64>(count)?;
        if count > 0 && data.is_aligned() {
            return Ok(write(unsafe { std::slice::from_raw_parts_mut(data, count) })?);
        }
        let mut aligned = Vec::new();
        aligned.try_reserve_exact(count)?;
        aligned.resize(count, 0.0);
        write(&mut aligned)?;
        unsafe { self.fill(aligned.into_iter()) }
    }

    /// The first item, if the array fits `count` of them exactly.
    fn for_items<T>(&self, count: usize) -> Fallible<*mut T> {
        let (size, needed) = (self.size, count.saturating_mul(size_of::<T>()));
        if size != needed || size > isize::MAX as usize {
            return Err(Failure::invalid(format_args!("size is {size}, but must be {needed}")));
        }
        if size > 0 {
            required("the output array", NonNull::new(self.data))?;
        }
        Ok(self.data.cast())
    }
}
