//! The options of one call, which also serve as a scene's settings.

use collide_grid::{CollisionMethod, Options, Settings};

use super::token::SHAPES;
use super::wall::KINDS;
use super::{COLLIDE_UNSET, constant, optional};
use crate::arguments::flag;
use crate::options::{self, defaults};
use crate::status::{Fallible, collide_status, run};

/// The ratio is 1 if the token's centre is in the template, else 0.
pub const COLLIDE_METHOD_CENTER: u32 = 0;
/// The ratio is the share of the token's cells whose centre is in the template.
pub const COLLIDE_METHOD_GRID_SPACES: u32 = 1;
/// The ratio is the share of the token's area that is in the template.
pub const COLLIDE_METHOD_AREA: u32 = 2;

const METHODS: &[(u32, CollisionMethod)] = &[
    (COLLIDE_METHOD_CENTER, CollisionMethod::Center),
    (COLLIDE_METHOD_GRID_SPACES, CollisionMethod::GridSpaces),
    (COLLIDE_METHOD_AREA, CollisionMethod::Area),
];

const FLAGS: &[(u32, bool)] = &[(0, false), (1, true)];

/// How a hit is decided. By default every field is unset, and comes from the scene's settings.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_scene_options {
    pub struct_size: u32,
    /// A `COLLIDE_METHOD_` constant. A new scene has grid spaces, or area without a grid.
    pub collision_method: u32,
    /// 1 makes the area method divide by the smaller of the two areas. A new scene has 0.
    pub consider_template_ratio: u32,
    /// A `COLLIDE_TOKEN_` constant. A call's wins over a token's own, and that over the scene's.
    /// A new scene has rectangles.
    pub token_collision_shape: u32,
    /// 1 counts only the part of a template in line of effect. A new scene has 0.
    pub blocked_by_walls: u32,
    /// 1 sets the tolerance even if it is 0, which otherwise leaves it unset.
    pub has_tolerance: u32,
    /// The least ratio that hits, from 0 to 1. A new scene has 0: any ratio above 0 hits.
    pub tolerance: f64,
    /// A `COLLIDE_BLOCKS_` constant: the walls that `blocked_by_walls` heeds. Where that is 1 and
    /// this is unset, they are those that block effects.
    pub wall_kind: u32,
    /// 0 leaves hidden tokens and templates out of answers, unless the call names them. A new scene
    /// has 1.
    pub include_hidden: u32,
}

defaults!(collide_scene_options {
    collision_method: COLLIDE_UNSET,
    consider_template_ratio: COLLIDE_UNSET,
    token_collision_shape: COLLIDE_UNSET,
    blocked_by_walls: COLLIDE_UNSET,
    has_tolerance: 0,
    tolerance: 0.0;
    wall_kind: COLLIDE_UNSET,
    include_hidden: COLLIDE_UNSET,
});

impl From<Settings> for collide_scene_options {
    fn from(settings: Settings) -> Self {
        Self {
            struct_size: 0,
            collision_method: constant(settings.collision_method, METHODS),
            consider_template_ratio: settings.consider_template_ratio.into(),
            token_collision_shape: constant(settings.token_collision_shape, SHAPES),
            blocked_by_walls: settings.blocked_by_walls.into(),
            has_tolerance: 1,
            tolerance: settings.tolerance,
            wall_kind: constant(settings.wall_kind, KINDS),
            include_hidden: settings.include_hidden.into(),
        }
    }
}

pub(crate) unsafe fn read(options: *const collide_scene_options) -> Fallible<Options> {
    let given = unsafe { options::read(options) }?;
    let mut options = Options::new();
    options.collision_method = optional("collision_method", given.collision_method, METHODS)?;
    options.consider_template_ratio =
        optional("consider_template_ratio", given.consider_template_ratio, FLAGS)?;
    options.token_collision_shape =
        optional("token_collision_shape", given.token_collision_shape, SHAPES)?;
    options.blocked_by_walls = optional("blocked_by_walls", given.blocked_by_walls, FLAGS)?;
    options.wall_kind = optional("wall_kind", given.wall_kind, KINDS)?;
    options.include_hidden = optional("include_hidden", given.include_hidden, FLAGS)?;
    let has_tolerance = flag("has_tolerance", given.has_tolerance)? || given.tolerance != 0.0;
    options.tolerance = has_tolerance.then_some(given.tolerance);
    Ok(options)
}

/// Fills the options so that every one is unset.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_options_init(
    options: *mut collide_scene_options,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(options, size) })
}
