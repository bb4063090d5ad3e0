//! Pairs, neighbours and swarms.

#![deny(unsafe_op_in_unsafe_fn)]

mod arrays;
mod columns;
mod neighbors;
mod options;
pub(crate) mod pairs;
mod queries;
mod selection;
mod sum;
pub(crate) mod swarm;
mod swarm_searches;

use crate::status::Failure;

impl From<collide_proximity::Error> for Failure {
    fn from(error: collide_proximity::Error) -> Self {
        Self::invalid(error)
    }
}
