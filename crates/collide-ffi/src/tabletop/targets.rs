//! The tokens that each user has targeted.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use collide_grid::TemplateId;

use super::scene::{collide_scene, reading, writing};
use super::settings::{self, collide_scene_options};
use super::{list_texts, token};
use crate::arguments::{answer, text};
use crate::result::{Buffers, collide_result};
use crate::status::{collide_status, run};
use crate::values::collide_span;

/// Replaces a user's targets with the tokens that a template hits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_target_tokens(
    scene: *mut collide_scene,
    template_id: u64,
    user: *const c_char,
    options: *const collide_scene_options,
) -> collide_status {
    let template = TemplateId::from_bits(template_id);
    run(|| {
        let (user, options) = unsafe { (text("user", user)?, settings::read(options)?) };
        Ok(unsafe { writing(scene) }?.target_tokens(template, user, options)?)
    })
}

/// Replaces a user's targets with tokens of your choice.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_set_targets(
    scene: *mut collide_scene,
    user: *const c_char,
    token_ids: *const u64,
    count: usize,
) -> collide_status {
    run(|| {
        let (user, tokens) =
            unsafe { (text("user", user)?, token::ids("token_ids", token_ids, count)?) };
        Ok(unsafe { writing(scene) }?.set_targets(user, &tokens)?)
    })
}

/// The ids of a user's targets, as `uint64_t`. An unknown user has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_targets(
    scene: Option<&collide_scene>,
    user: *const c_char,
    result: *mut collide_result,
    tokens: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("tokens", tokens, || {
        let scene = reading(scene)?;
        let tokens = scene.targets(unsafe { text("user", user) }?);
        unsafe { Buffers::of(result) }?.try_list(tokens.iter().map(|id| id.to_bits()))
    })
}

/// The users who have targets, as `const char *`, sorted by name.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_users(
    scene: Option<&collide_scene>,
    result: *mut collide_result,
    users: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("users", users, || {
        list_texts(reading(scene)?.users(), &mut *unsafe { Buffers::of(result) }?)
    })
}
