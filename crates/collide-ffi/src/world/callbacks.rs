//! The filter and the custom response of a move.

use std::cell::OnceCell;
use std::ffi::c_void;

use ::collide_world::{Collision, DVec2, Error, Obstacle, Reply, Response, World};

use super::item::collide_item;
use super::move_options::{MoveRequest, collide_move_options};
use super::response::{COLLIDE_RESPONSE_RETARGET, collide_collision, collide_response, decode};
use crate::status::{COLLIDE_CANCELLED, Failure, Fallible};
use crate::values::{collide_rect, collide_vec2};

/// What a filter is asked about.
#[repr(C)]
pub struct collide_obstacle {
    pub item: collide_item,
    /// The box, or another shape's bounds.
    pub rect: collide_rect,
    pub layer: u32,
    pub sensor: bool,
    pub one_way: bool,
    /// The id of the body that meets it: the mover, or an actor that a solid moves. 0 for a free shape.
    pub mover: u64,
}

/// Writes the response for one obstacle, solid or sensor. It is asked at most once about each, and
/// only about those that the mover meets on its way or touches at the end.
pub type collide_filter = Option<
    unsafe extern "C-unwind" fn(
        context: *mut c_void,
        other: *const collide_obstacle,
        response: *mut collide_response,
    ) -> u32,
>;

/// Decides a collision whose response is `COLLIDE_RESPONSE_CUSTOM` plus a tag. It writes a built-in response,
/// or changes `target` and writes `COLLIDE_RESPONSE_RETARGET`. What still heads into the face then slides.
pub type collide_custom = Option<
    unsafe extern "C-unwind" fn(
        context: *mut c_void,
        collision: *const collide_collision,
        target: *mut collide_vec2,
        response: *mut collide_response,
    ) -> u32,
>;

const UNANSWERED: collide_response = u32::MAX;

/// One call's callbacks. After one has failed none is called again, and the call ends at once.
pub(super) struct Callbacks<'a> {
    options: &'a collide_move_options,
    failure: OnceCell<Failure>,
}

impl<'a> Callbacks<'a> {
    pub fn of(request: &'a MoveRequest) -> Self {
        Self { options: &request.given, failure: OnceCell::new() }
    }

    /// The filter's answer, or `None` after a failure.
    pub fn filter(
        &self,
        world: &World<u64>,
        mover: u64,
        other: &Obstacle<'_, u64>,
    ) -> Option<Response> {
        let other = collide_obstacle {
            item: collide_item::of(world, other.item()),
            rect: other.rect.into(),
            layer: other.layer,
            sensor: other.sensor,
            one_way: other.one_way,
            mover,
        };
        self.attempt(self.options.filter, |filter| {
            let mut response = UNANSWERED;
            go_on(unsafe { filter(self.options.context, &other, &mut response) })?;
            decode("the filter's answer", response)
        })
    }

    pub fn custom(&self, world: &World<u64>, collision: &Collision, target: DVec2) -> Reply {
        let collision = collide_collision::of(world, 0, collision);
        let answer = self.attempt(self.options.custom, |custom| {
            let (mut target, mut response) = (target.into(), UNANSWERED);
            go_on(unsafe { custom(self.options.context, &collision, &mut target, &mut response) })?;
            Ok(match response {
                COLLIDE_RESPONSE_RETARGET => Reply::Target(target.into()),
                _ => Reply::Respond(decode("the custom callback's answer", response)?),
            })
        });
        answer.unwrap_or(Reply::Respond(Response::Block))
    }

    /// The call's outcome, unless a callback failed.
    pub fn finish<A>(self, outcome: Result<A, Error>) -> Fallible<A> {
        self.failure.into_inner().map_or_else(|| Ok(outcome?), Err)
    }

    fn attempt<F, A>(&self, callback: Option<F>, call: impl FnOnce(F) -> Fallible<A>) -> Option<A> {
        let callback = callback.filter(|_| self.failure.get().is_none())?;
        call(callback).map_err(|failure| self.failure.set(failure)).ok()
    }
}

fn go_on(returned: u32) -> Fallible {
    if returned == 0 {
        return Ok(());
    }
    Err(Failure::new(COLLIDE_CANCELLED, "a callback cancelled the move"))
}
