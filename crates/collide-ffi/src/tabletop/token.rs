//! Tokens.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{Footprint, Token, TokenId, TokenShape};

use super::scene::{collide_scene, reading, writing};
use super::{COLLIDE_UNSET, constant, label, optional, updated};
use crate::arguments::{answer, array, choice, flag, unused};
use crate::options::{self, Options, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_rect, collide_span};

/// A token covers its whole box.
pub const COLLIDE_TOKEN_RECTANGLE: u32 = 0;
/// A token covers the circle about its centre that is as wide as its longer side.
pub const COLLIDE_TOKEN_CIRCLE: u32 = 1;

pub(super) const SHAPES: &[(u32, TokenShape)] =
    &[(COLLIDE_TOKEN_RECTANGLE, TokenShape::Rectangle), (COLLIDE_TOKEN_CIRCLE, TokenShape::Circle)];

/// A token occupies the cells whose centres lie in its shape.
pub const COLLIDE_FOOTPRINT_CENTERS: u32 = 0;
/// Foundry's rule: it has as many cells wherever it stands. On hexes they form an ellipse.
pub const COLLIDE_FOOTPRINT_SNAP: u32 = 1;
/// As snap, but on hexes each row has one cell fewer than the one above.
pub const COLLIDE_FOOTPRINT_TRAPEZOID: u32 = 2;
/// As snap, but on hexes long and short rows take turns.
pub const COLLIDE_FOOTPRINT_RECTANGLE: u32 = 3;

const FOOTPRINTS: &[(u32, Footprint)] = &[
    (COLLIDE_FOOTPRINT_CENTERS, Footprint::Centers),
    (COLLIDE_FOOTPRINT_SNAP, Footprint::Snap),
    (COLLIDE_FOOTPRINT_TRAPEZOID, Footprint::Trapezoid),
    (COLLIDE_FOOTPRINT_RECTANGLE, Footprint::Rectangle),
];

/// A creature, as an options struct. Its shape is unset by default, and all else is 0 or NULL.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_token {
    pub struct_size: u32,
    /// A `COLLIDE_TOKEN_` constant, or `COLLIDE_UNSET` for the scene's.
    pub shape: u32,
    /// 1 leaves it out of calls whose `include_hidden` is 0.
    pub hidden: u32,
    /// Must be 0.
    pub reserved: u32,
    /// Its top left corner and its size.
    pub rect: collide_rect,
    /// Its height above the ground, in the scene's units.
    pub elevation: f64,
    /// Only carried.
    pub user_data: u64,
    /// Only carried. NULL is empty.
    pub name: *const c_char,
    /// Your own id, or a scene file's. Only carried. NULL is empty.
    pub id: *const c_char,
    /// A `COLLIDE_FOOTPRINT_` constant, which says what cells it occupies.
    pub footprint: u32,
    /// 1 turns a pattern of hexes over.
    pub flipped: u32,
}

defaults!(collide_token {
    shape: COLLIDE_UNSET,
    hidden: 0,
    reserved: 0,
    rect: collide_rect { x: 0.0, y: 0.0, w: 0.0, h: 0.0 },
    elevation: 0.0,
    user_data: 0,
    name: ptr::null(),
    id: ptr::null();
    footprint: COLLIDE_FOOTPRINT_CENTERS,
    flipped: 0,
});

unsafe fn read(given: *const collide_token) -> Fallible<Token> {
    unsafe { translate(options::read(given)?) }
}

unsafe fn translate(given: collide_token) -> Fallible<Token> {
    unused(given.reserved)?;
    let mut token = Token::new(given.rect.into());
    token.shape = optional("shape", given.shape, SHAPES)?;
    token.elevation = given.elevation;
    token.footprint = choice("footprint", given.footprint, FOOTPRINTS)?;
    token.flipped = flag("flipped", given.flipped)?;
    (token.name, token.id) = unsafe { (label("name", given.name)?, label("id", given.id)?) };
    (token.hidden, token.user_data) = (flag("hidden", given.hidden)?, given.user_data);
    Ok(token)
}

/// A copy of the caller's list of tokens, which may lie in the result that the call will write.
pub(super) unsafe fn ids(name: &str, ids: *const u64, count: usize) -> Fallible<Vec<TokenId>> {
    Ok(unsafe { array(name, ids, count) }?.iter().copied().map(TokenId::from_bits).collect())
}

fn describe(token: &Token, buffers: &mut Buffers) -> collide_token {
    collide_token {
        shape: token.shape.map_or(COLLIDE_UNSET, |shape| constant(shape, SHAPES)),
        hidden: token.hidden.into(),
        rect: token.rect.into(),
        elevation: token.elevation,
        user_data: token.user_data,
        name: buffers.text(&token.name),
        id: buffers.text(&token.id),
        footprint: constant(token.footprint, FOOTPRINTS),
        flipped: token.flipped.into(),
        ..collide_token::DEFAULT
    }
}

/// Fills a token with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_token_init(
    token: *mut collide_token,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(token, size) })
}

/// Fails if no scene would take the token.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_token_check(token: *const collide_token) -> collide_status {
    run(|| Ok(unsafe { read(token) }?.check()?))
}

/// Adds a copy of a token.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_add_token(
    scene: *mut collide_scene,
    token: *const collide_token,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    answer("id", id, || {
        Ok(unsafe { writing(scene) }?.add_token(unsafe { read(token) }?)?.to_bits())
    })
}

/// Fills `token`, whose sizeof is `size`, with a token of the scene. What it points to is in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_token(
    scene: Option<&collide_scene>,
    id: u64,
    result: *mut collide_result,
    token: *mut collide_token,
    size: usize,
) -> collide_status {
    run(|| {
        let (scene, mut buffers) = (reading(scene)?, unsafe { Buffers::of(result) }?);
        let described = describe(scene.token(TokenId::from_bits(id))?, &mut buffers);
        unsafe { options::write(described, token, size) }
    })
}

/// The id of every token, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_tokens(
    scene: Option<&collide_scene>,
    result: *mut collide_result,
    ids: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("ids", ids, || {
        unsafe { Buffers::of(result) }?
            .try_list(reading(scene)?.tokens().map(|(id, _)| id.to_bits()))
    })
}

/// Replaces a token, which keeps its id, its place in the order, and any fields beyond
/// `struct_size`. Its emanations follow it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_update_token(
    scene: *mut collide_scene,
    id: u64,
    token: *const collide_token,
) -> collide_status {
    run(|| {
        let (mut scene, id) = (unsafe { writing(scene) }?, TokenId::from_bits(id));
        let mut buffers = Buffers::default();
        let new = unsafe { translate(updated(describe(scene.token(id)?, &mut buffers), token)?) }?;
        Ok(scene.update_token(id, |old| *old = new)?)
    })
}

/// Removes a token. Its emanations go with it, and it leaves every target list.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_remove_token(
    scene: *mut collide_scene,
    id: u64,
) -> collide_status {
    run(|| Ok(unsafe { writing(scene) }?.remove_token(TokenId::from_bits(id)).map(drop)?))
}

/// The ids of the templates that follow a token, as `uint64_t`: its emanations, and the
/// combinations that hold one.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_emanations(
    scene: Option<&collide_scene>,
    token: u64,
    result: *mut collide_result,
    templates: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("templates", templates, || {
        let templates = reading(scene)?.emanations(TokenId::from_bits(token))?;
        unsafe { Buffers::of(result) }?.try_list(templates.iter().map(|id| id.to_bits()))
    })
}
