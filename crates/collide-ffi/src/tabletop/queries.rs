//! Questions about a scene.

use std::ffi::c_void;
use std::mem::MaybeUninit;

use collide_grid::{Hit, TemplateId, TokenId};

use super::grid::collide_cell;
use super::optional;
use super::scene::{collide_scene, reading};
use super::settings::{self, collide_scene_options};
use super::shapes::list_loops;
use super::token::SHAPES;
use crate::arguments::{answer, required};
use crate::result::{Buffers, collide_result, refill};
use crate::status::{COLLIDE_CANCELLED, Failure, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// A token that a template hits.
#[repr(C)]
pub struct collide_scene_hit {
    pub template_id: u64,
    pub token_id: u64,
    /// The template's place in `collide_scene_templates`.
    pub template_index: usize,
    /// The token's place in `collide_scene_tokens`.
    pub token_index: usize,
    /// How much of the token is covered: above 0, and at most 1.
    pub ratio: f64,
}

/// Is given each token that was hit. It returns 0 to go on, and anything else to stop.
pub type collide_token_visitor =
    Option<unsafe extern "C-unwind" fn(context: *mut c_void, token_id: u64) -> u32>;

/// Whether a template hits a token: the ratio is above 0, and no more than 1e-9 below the tolerance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_collides(
    scene: Option<&collide_scene>,
    template_id: u64,
    token_id: u64,
    options: *const collide_scene_options,
    collides: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    let (template, token) = (TemplateId::from_bits(template_id), TokenId::from_bits(token_id));
    answer("collides", collides, || {
        Ok(reading(scene)?.collides(template, token, unsafe { settings::read(options) }?)?)
    })
}

/// How much of a token a template covers, from 0 to 1, whatever the tolerance.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_ratio(
    scene: Option<&collide_scene>,
    template_id: u64,
    token_id: u64,
    options: *const collide_scene_options,
    ratio: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    let (template, token) = (TemplateId::from_bits(template_id), TokenId::from_bits(token_id));
    answer("ratio", ratio, || {
        Ok(reading(scene)?.ratio(template, token, unsafe { settings::read(options) }?)?)
    })
}

/// The ids of the tokens that a template hits, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_get_tokens(
    scene: Option<&collide_scene>,
    template_id: u64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    tokens: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("tokens", tokens, || {
        let template = TemplateId::from_bits(template_id);
        let tokens = reading(scene)?.get_tokens(template, unsafe { settings::read(options) }?)?;
        unsafe { Buffers::of(result) }?.try_list(tokens.iter().map(|id| id.to_bits()))
    })
}

/// Calls `visit` for each token that a template hits. The list is finished first, so unlike other
/// callbacks this one may change the scene. Stopping gives `COLLIDE_CANCELLED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_for_each_token(
    scene: Option<&collide_scene>,
    template_id: u64,
    options: *const collide_scene_options,
    visit: collide_token_visitor,
    context: *mut c_void,
) -> collide_status {
    run(|| {
        let (template, visit) = (TemplateId::from_bits(template_id), required("visit", visit)?);
        let tokens = reading(scene)?.get_tokens(template, unsafe { settings::read(options) }?)?;
        if tokens.iter().any(|token| unsafe { visit(context, token.to_bits()) } != 0) {
            return Err(Failure::new(COLLIDE_CANCELLED, "the visitor stopped the call"));
        }
        Ok(())
    })
}

/// The ids of the templates that hit a token, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_get_templates(
    scene: Option<&collide_scene>,
    token_id: u64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    templates: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("templates", templates, || {
        let token = TokenId::from_bits(token_id);
        let templates =
            reading(scene)?.get_templates(token, unsafe { settings::read(options) }?)?;
        unsafe { Buffers::of(result) }?.try_list(templates.iter().map(|id| id.to_bits()))
    })
}

/// Every hit in the scene, as `collide_scene_hit`, by template and then by token.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_hits(
    scene: Option<&collide_scene>,
    options: *const collide_scene_options,
    result: *mut collide_result,
    hits: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("hits", hits, || {
        let options = unsafe { settings::read(options) }?;
        let mut buffers = unsafe { Buffers::of(result) }?;
        let (hits, listed) = buffers.take::<(Vec<Hit>, Vec<collide_scene_hit>)>();
        reading(scene)?.hits_into(options, hits)?;
        refill(
            listed,
            hits.iter().map(|hit| collide_scene_hit {
                template_id: hit.template.to_bits(),
                token_id: hit.token.to_bits(),
                template_index: hit.template_index,
                token_index: hit.token_index,
                ratio: hit.ratio,
            }),
        )
    })
}

/// The cells to highlight, as `collide_cell`, row by row. With a NULL `min_cover` they are those
/// whose centre is in the template, and otherwise those of which it covers at least that fraction.
/// There are none without a grid, and more than 16 million are refused.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_cells(
    scene: Option<&collide_scene>,
    template_id: u64,
    min_cover: *const f64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    cells: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("cells", cells, || {
        let template = TemplateId::from_bits(template_id);
        let (min_cover, options) =
            unsafe { (min_cover.as_ref().copied(), settings::read(options)?) };
        let cells = reading(scene)?.cells(template, min_cover, options)?;
        unsafe { Buffers::of(result) }?.try_list(cells.into_iter().map(collide_cell::from))
    })
}

/// Closed loops that draw a template, or its part in line of effect, by the even-odd rule. They are
/// `collide_span`, each of `collide_vec2`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_outline(
    scene: Option<&collide_scene>,
    template_id: u64,
    options: *const collide_scene_options,
    result: *mut collide_result,
    loops: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("loops", loops, || {
        let template = TemplateId::from_bits(template_id);
        let loops = reading(scene)?.outline(template, unsafe { settings::read(options) }?)?;
        list_loops(&loops, &mut *unsafe { Buffers::of(result) }?)
    })
}

/// The area of a template, without regard to walls.
#[unsafe(no_mangle)]
pub extern "C" fn collide_scene_area(
    scene: Option<&collide_scene>,
    template_id: u64,
    area: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    answer("area", area, || Ok(reading(scene)?.area(TemplateId::from_bits(template_id))?))
}

/// The area that a template shares with a token, without regard to walls or elevation. The shape is
/// a `COLLIDE_TOKEN_` constant, or `COLLIDE_UNSET` for the token's own or else the scene's.
#[unsafe(no_mangle)]
pub extern "C" fn collide_scene_overlap_area(
    scene: Option<&collide_scene>,
    template_id: u64,
    token_id: u64,
    token_collision_shape: u32,
    area: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    let (template, token) = (TemplateId::from_bits(template_id), TokenId::from_bits(token_id));
    answer("area", area, || {
        let shape = optional("token_collision_shape", token_collision_shape, SHAPES)?;
        Ok(reading(scene)?.overlap_area(template, token, shape)?)
    })
}

/// Where a template's line of effect starts.
#[unsafe(no_mangle)]
pub extern "C" fn collide_scene_origin(
    scene: Option<&collide_scene>,
    template_id: u64,
    origin: Option<&mut MaybeUninit<collide_vec2>>,
) -> collide_status {
    answer("origin", origin, || {
        Ok(reading(scene)?.origin(TemplateId::from_bits(template_id))?.into())
    })
}
