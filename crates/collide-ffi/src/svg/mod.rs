//! Pictures.

mod options;

use std::ffi::c_char;
use std::mem::MaybeUninit;

use collide_grid::Reach;
use collide_svg::{PointsPicture, ScenePicture, WorldPicture};

use self::options::collide_svg_options;
use crate::arguments::required;
use crate::proximity::pairs::{self, collide_pairs};
use crate::proximity::swarm::{self, collide_swarm};
use crate::result::{Buffers, collide_result};
use crate::status::{Failure, Fallible, collide_status, run};
use crate::tabletop::scene::{self, collide_scene};
use crate::tabletop::settings::{self, collide_scene_options};
use crate::world::{self, collide_world};

impl From<collide_svg::Error> for Failure {
    fn from(error: collide_svg::Error) -> Self {
        Self::invalid(error)
    }
}

/// Runs an entry that answers with a picture. `result` is used last, as it may hold a move to draw.
unsafe fn answer(
    options: *const collide_svg_options,
    result: *mut collide_result,
    svg: Option<&mut MaybeUninit<*const c_char>>,
    draw: impl FnOnce(&collide_svg_options) -> Fallible<String>,
) -> collide_status {
    run(|| {
        let svg = required("svg", svg)?;
        let text = draw(&unsafe { collide_svg_options::read(options) }?)?;
        svg.write(unsafe { Buffers::of(result) }?.text(&text));
        Ok(())
    })
}

unsafe fn draw_points(
    mut picture: PointsPicture<'_>,
    options: &collide_svg_options,
) -> Fallible<String> {
    if let Some(groups) = unsafe { options.groups() }? {
        picture = picture.groups(groups.iter().copied());
    }
    Ok(picture.view(unsafe { options.view() }).to_svg()?)
}

/// Draws a world's tiles and bodies, and the moves and names in `options`, as an SVG document that
/// is kept in `result`. Like every picture, it fails if more than 200,000 shapes are in view.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_world_to_svg(
    world: Option<&collide_world>,
    options: *const collide_svg_options,
    result: *mut collide_result,
    svg: Option<&mut MaybeUninit<*const c_char>>,
) -> collide_status {
    unsafe {
        answer(options, result, svg, |options| {
            let world = world::read(world)?;
            let picture = WorldPicture::new(&world).copied_moves(options.moves()?);
            Ok(picture.names(options.names()?).view(options.view()).to_svg()?)
        })
    }
}

/// Draws a scene's grid, templates, tokens and walls, with the hits under `rules`, which may be NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_to_svg(
    scene: Option<&collide_scene>,
    rules: *const collide_scene_options,
    options: *const collide_svg_options,
    result: *mut collide_result,
    svg: Option<&mut MaybeUninit<*const c_char>>,
) -> collide_status {
    unsafe {
        answer(options, result, svg, |options| {
            let (scene, rules) = (scene::reading(scene)?, settings::read(rules)?);
            let picture = ScenePicture::new(&scene).options(rules).cover(options.cover_lines()?);
            Ok(picture
                .reach(options.reach().into_iter().flat_map(Reach::iter))
                .view(options.view())
                .to_svg()?)
        })
    }
}

/// Draws the points that were searched, with a line for each pair: the closer, the thicker.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_pairs_to_svg(
    pairs: Option<&collide_pairs>,
    options: *const collide_svg_options,
    result: *mut collide_result,
    svg: Option<&mut MaybeUninit<*const c_char>>,
) -> collide_status {
    unsafe {
        answer(options, result, svg, |options| {
            draw_points(PointsPicture::new(&*pairs::read("pairs", pairs)?), options)
        })
    }
}

/// Draws a swarm's atoms at their own sizes, with `pairs` from a search of it unless that is NULL.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_swarm_to_svg(
    swarm: Option<&collide_swarm>,
    pairs: Option<&collide_pairs>,
    options: *const collide_svg_options,
    result: *mut collide_result,
    svg: Option<&mut MaybeUninit<*const c_char>>,
) -> collide_status {
    unsafe {
        answer(options, result, svg, |options| {
            let pairs = pairs.map(|pairs| pairs::read("pairs", Some(pairs))).transpose()?;
            draw_points(PointsPicture::swarm(&*swarm::read(swarm)?, pairs.as_deref()), options)
        })
    }
}
