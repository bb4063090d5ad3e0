//! The memory for a tree of lists and texts that one call gives back.

use std::any::Any;
use std::ffi::c_char;

use crate::result::{Buffers, collide_result, nul_terminated};
use crate::status::Fallible;
use crate::values::collide_span;

/// A level has many small lists, which are not worth keeping from one call to the next.
#[derive(Default)]
pub(super) struct Arena(Vec<Box<dyn Any>>);

impl Arena {
    /// Runs `build`, and keeps all that it made in `result`.
    pub unsafe fn fill<T>(
        result: *mut collide_result,
        build: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        let mut buffers = unsafe { Buffers::of(result) }?;
        let arena = buffers.take::<Self>();
        arena.0.clear();
        build(arena)
    }

    pub fn list<T, U: 'static>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut translate: impl FnMut(&mut Self, T) -> Fallible<U>,
    ) -> Fallible<collide_span> {
        let (items, mut list) = (items.into_iter(), Vec::new());
        list.try_reserve_exact(items.len())?;
        for item in items {
            list.push(translate(self, item)?);
        }
        self.keep(list)
    }

    pub fn one<T: 'static>(&mut self, item: T) -> Fallible<*const T> {
        Ok(self.keep(vec![item])?.data.cast())
    }

    pub fn text(&mut self, text: &str) -> Fallible<*const c_char> {
        Ok(self.keep(nul_terminated(text))?.data.cast())
    }

    pub fn texts(&mut self, texts: &[String]) -> Fallible<collide_span> {
        self.list(texts, |arena, text| arena.text(text))
    }

    fn keep<T: 'static>(&mut self, list: Vec<T>) -> Fallible<collide_span> {
        let span = collide_span::of(&list);
        self.0.try_reserve(1)?;
        self.0.push(Box::new(list));
        Ok(span)
    }
}
