//! The list in which a query answers.

collide_geometry::define_list!(64);

impl<T> List<T> {
    /// Adds an item, unless there is no memory for it.
    #[inline]
    pub(crate) fn try_push(&mut self, item: T) -> crate::error::Result {
        self.0.try_reserve(1).map_err(|_| crate::Error::OutOfMemory)?;
        self.0.push(item);
        Ok(())
    }
}
