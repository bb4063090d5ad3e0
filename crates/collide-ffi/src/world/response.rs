//! Responses as numbers, and the collisions that carry them.

use ::collide_world::{Collision, Moved, Response, World};

use super::item::collide_item;
use crate::status::{Failure, Fallible};
use crate::values::collide_vec2;

/// What an obstacle does to a mover: one of the values below.
pub type collide_response = u32;

/// The mover is not tested against it.
pub const COLLIDE_RESPONSE_IGNORE: collide_response = 0;
/// The mover goes through, and the collision is recorded.
pub const COLLIDE_RESPONSE_PASS: collide_response = 1;
/// The mover stops at the contact.
pub const COLLIDE_RESPONSE_BLOCK: collide_response = 2;
/// The mover loses its motion along the normal, and keeps the rest.
pub const COLLIDE_RESPONSE_SLIDE: collide_response = 3;
/// The rest of the motion is mirrored on the face.
pub const COLLIDE_RESPONSE_BOUNCE: collide_response = 4;
/// The rest of the motion is reversed.
pub const COLLIDE_RESPONSE_RETURN: collide_response = 5;
// The first release refused 6, and its programs rely on that.
/// Slide for a solid, and pass for a sensor. A collision has the one that this stood for.
pub const COLLIDE_RESPONSE_DEFAULT: collide_response = 254;
/// Only as a custom callback's answer: the mover heads for the target that the callback wrote.
pub const COLLIDE_RESPONSE_RETARGET: collide_response = 255;
/// The move's custom callback decides. Add a tag of your own to this, from 0 to 2^24 - 1.
pub const COLLIDE_RESPONSE_CUSTOM: collide_response = 0x100_0000;

#[inline]
pub(super) fn decode(name: &str, code: collide_response) -> Fallible<Response> {
    Ok(match code {
        COLLIDE_RESPONSE_IGNORE => Response::Ignore,
        COLLIDE_RESPONSE_PASS => Response::Pass,
        COLLIDE_RESPONSE_BLOCK => Response::Block,
        COLLIDE_RESPONSE_SLIDE => Response::Slide,
        COLLIDE_RESPONSE_BOUNCE => Response::Bounce,
        COLLIDE_RESPONSE_RETURN => Response::Return,
        COLLIDE_RESPONSE_DEFAULT => Response::Default,
        _ if (COLLIDE_RESPONSE_CUSTOM..2 * COLLIDE_RESPONSE_CUSTOM).contains(&code) => {
            Response::Custom(code - COLLIDE_RESPONSE_CUSTOM)
        }
        _ => return Err(Failure::invalid(format_args!("{name} is {code}, which is no response"))),
    })
}

#[inline]
fn encode(response: Response) -> collide_response {
    match response {
        Response::Custom(tag) => COLLIDE_RESPONSE_CUSTOM + tag,
        Response::Pass => COLLIDE_RESPONSE_PASS,
        Response::Block => COLLIDE_RESPONSE_BLOCK,
        Response::Slide => COLLIDE_RESPONSE_SLIDE,
        Response::Bounce => COLLIDE_RESPONSE_BOUNCE,
        Response::Return => COLLIDE_RESPONSE_RETURN,
        Response::Default => COLLIDE_RESPONSE_DEFAULT,
        _ => COLLIDE_RESPONSE_IGNORE,
    }
}

/// One contact of a move.
#[repr(C)]
pub struct collide_collision {
    /// The obstacle.
    pub other: collide_item,
    /// The unit vector that points out of the obstacle.
    pub normal: collide_vec2,
    /// The mover's position at the contact.
    pub touch: collide_vec2,
    /// From 0 to 1 along the straight leg that the mover was on.
    pub distance: f64,
    /// From 0 to 1 over the whole move, never decreasing.
    pub time: f64,
    /// In a batch, the index of the move. Otherwise 0.
    pub mover: usize,
    /// The filter's answer for this obstacle, even when a tie or a wedge overruled it.
    pub response: collide_response,
    /// The leg began inside the obstacle. The normal is then that of the shortest way out.
    pub overlaps: bool,
    /// Its response was the one applied, so the path turns or ends at `touch`.
    pub ends_leg: bool,
    /// Where the two touch, on the obstacle. Of two flat sides, it is the middle of what they share.
    pub point: collide_vec2,
}

impl collide_collision {
    #[inline]
    pub(super) fn all_of(
        world: &World<u64>,
        mover: usize,
        moved: &Moved,
    ) -> impl Iterator<Item = Self> {
        moved.collisions().iter().map(move |hit| Self::of(world, mover, hit))
    }

    #[inline]
    pub(super) fn of(world: &World<u64>, mover: usize, hit: &Collision) -> Self {
        Self {
            other: collide_item::of(world, hit.other),
            normal: hit.normal.into(),
            touch: hit.touch.into(),
            distance: hit.distance,
            time: hit.time,
            mover,
            response: encode(hit.response),
            overlaps: hit.overlaps,
            ends_leg: hit.ends_leg,
            point: hit.point.into(),
        }
    }
}
