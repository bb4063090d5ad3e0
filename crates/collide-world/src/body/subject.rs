//! The mover of a move, or the area of a query.

use crate::{Id, Placed, Rect};

/// The box that a question is about. It converts from:
///
/// - an [`Id`]: that body, which has its own mask and is never its own obstacle;
/// - a [`Rect`] that is not in the world, and meets everything;
/// - `(Id, Rect)`: that body as if it had that rectangle.
#[derive(Clone, Copy, Debug)]
pub struct Subject(pub(crate) Who<'static>);

/// A [`Subject`] that may borrow a shape. It converts from all that one does, from a [`Placed`]
/// shape that is not in the world, and from `(Id, Placed)`.
#[derive(Clone, Copy, Debug)]
pub struct SubjectRef<'a>(pub(crate) Who<'a>);

#[derive(Clone, Copy, Debug)]
pub(crate) enum Who<'a> {
    Body(Id),
    Free(Placed<'a>),
    /// A body, as if it had this shape and position.
    AsIf(Id, Placed<'a>),
}

impl From<Id> for Subject {
    #[inline]
    fn from(id: Id) -> Self {
        Self(Who::Body(id))
    }
}

impl From<Rect> for Subject {
    #[inline]
    fn from(rect: Rect) -> Self {
        Self(Who::Free(rect.into()))
    }
}

impl From<(Id, Rect)> for Subject {
    #[inline]
    fn from((id, rect): (Id, Rect)) -> Self {
        Self(Who::AsIf(id, rect.into()))
    }
}

impl<S: Into<Subject>> From<S> for SubjectRef<'_> {
    #[inline]
    fn from(subject: S) -> Self {
        Self(subject.into().0)
    }
}

impl<'a> From<Placed<'a>> for SubjectRef<'a> {
    #[inline]
    fn from(shape: Placed<'a>) -> Self {
        Self(Who::Free(shape))
    }
}

impl<'a> From<(Id, Placed<'a>)> for SubjectRef<'a> {
    #[inline]
    fn from((id, shape): (Id, Placed<'a>)) -> Self {
        Self(Who::AsIf(id, shape))
    }
}
