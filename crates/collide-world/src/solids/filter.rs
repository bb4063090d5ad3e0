//! What stops an actor that a solid moves.

use std::cell::{Cell, RefCell};
use std::fmt;

use crate::motion::look_up;
use crate::search::Candidate;
use crate::{Error, Id, Obstacle, Response, World};

type Function<'a, T> = &'a mut dyn FnMut(&World<T>, Id, &Obstacle<'_, T>) -> Response;

/// The filter for the actors that a moving solid carries and pushes.
///
/// An actor goes through whatever gets `Pass` or `Ignore`, and any other response stops it. The
/// moving solid itself is not asked about. A custom response is an error, which undoes the call.
#[non_exhaustive]
pub enum ActorFilter<'a, T> {
    /// One response for every solid. The default is `Slide`.
    Response(Response),
    /// A table, as for [`MoveOptions::by_layer`](crate::MoveOptions::by_layer).
    ByLayer(&'a [(u32, Response)]),
    /// A function of the world, the actor and the obstacle. It may be asked about a pair more than
    /// once, and the world is then part of the way through the call.
    Function(Function<'a, T>),
}

impl<T> Default for ActorFilter<'_, T> {
    fn default() -> Self {
        Self::Response(Response::Slide)
    }
}

impl<T> fmt::Debug for ActorFilter<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Response(response) => f.debug_tuple("Response").field(response).finish(),
            Self::ByLayer(table) => f.debug_tuple("ByLayer").field(table).finish(),
            Self::Function(_) => f.write_str("Function(..)"),
        }
    }
}

/// A filter during one call.
pub(super) struct Obstacles<'a, T> {
    filter: RefCell<ActorFilter<'a, T>>,
    /// The tag of a custom response that the filter has given. It is asked nothing after that.
    custom: Cell<Option<u32>>,
}

impl<'a, T> Obstacles<'a, T> {
    pub fn new(filter: ActorFilter<'a, T>) -> Result<Self, Error> {
        if let ActorFilter::Response(Response::Custom(tag)) = filter {
            return Err(Error::NotBuiltIn(tag));
        }
        Ok(Self { filter: filter.into(), custom: None.into() })
    }

    /// Whether `other` stops `actor`, whose mask selects it.
    pub fn stops(&self, world: &World<T>, actor: &Candidate, other: &Candidate) -> bool {
        let response = match &mut *self.filter.borrow_mut() {
            _ if self.custom.get().is_some() => Response::Block,
            ActorFilter::Response(_) if other.traits.sensor => Response::Pass,
            ActorFilter::Response(response) => *response,
            ActorFilter::ByLayer(table) => look_up(table, other),
            ActorFilter::Function(ask) => ask(world, actor.id(), &world.obstacle(other)),
        };
        if let Response::Custom(tag) = response {
            self.custom.set(Some(tag));
        }
        response.resolved(other.traits.sensor).is_solid()
    }

    /// Whether every solid stops every actor, and no sensor does.
    pub fn are_the_solids(&self) -> bool {
        matches!(*self.filter.borrow(), ActorFilter::Response(response) if response.is_solid())
    }

    /// Whether the answer for an obstacle is the same for every actor.
    pub fn are_shared(&self) -> bool {
        !matches!(*self.filter.borrow(), ActorFilter::Function(_))
    }

    pub fn finish(&self) -> Result<(), Error> {
        self.custom.get().map_or(Ok(()), |tag| Err(Error::NotBuiltIn(tag)))
    }
}
