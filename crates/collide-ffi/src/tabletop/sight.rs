//! Lines between points and tokens: where one stops, who is seen, and what cover there is.

use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{Blocker, CoverLevel, CoverLine, CoverRule, TokenId, WallId};

use super::scene::{collide_scene, reading};
use super::settings::{self, collide_scene_options};
use super::wall::KINDS;
use super::{constant, token};
use crate::arguments::{answer, choice};
use crate::result::{Buffers, collide_result};
use crate::status::collide_status;
use crate::values::{collide_span, collide_vec2};

/// D&D 5e: lines from one corner of the attacker's to every corner of one of the target's cells.
pub const COLLIDE_RULE_DND5E: u32 = 0;
/// Pathfinder 2e: one line from centre to centre.
pub const COLLIDE_RULE_PF2E: u32 = 1;

/// Nothing is in the way.
pub const COLLIDE_COVER_NONE: u32 = 0;
/// Pathfinder 2e: a token is in the way.
pub const COLLIDE_COVER_LESSER: u32 = 1;
/// D&D 5e: a token is in the way, or walls block up to half of the lines.
pub const COLLIDE_COVER_HALF: u32 = 2;
/// Pathfinder 2e: a wall is in the way.
pub const COLLIDE_COVER_STANDARD: u32 = 3;
/// D&D 5e: walls block more than half of the lines.
pub const COLLIDE_COVER_THREE_QUARTERS: u32 = 4;
/// No part of the target is in line.
pub const COLLIDE_COVER_TOTAL: u32 = 5;

const RULES: &[(u32, CoverRule)] =
    &[(COLLIDE_RULE_DND5E, CoverRule::Dnd5e), (COLLIDE_RULE_PF2E, CoverRule::Pf2e)];

const LEVELS: &[(u32, CoverLevel)] = &[
    (COLLIDE_COVER_NONE, CoverLevel::None),
    (COLLIDE_COVER_LESSER, CoverLevel::Lesser),
    (COLLIDE_COVER_HALF, CoverLevel::Half),
    (COLLIDE_COVER_STANDARD, CoverLevel::Standard),
    (COLLIDE_COVER_THREE_QUARTERS, CoverLevel::ThreeQuarters),
    (COLLIDE_COVER_TOTAL, CoverLevel::Total),
];

/// Where a line stops at a wall.
#[repr(C)]
pub struct collide_wall_hit {
    /// At a joint, the wall that was added first.
    pub wall_id: u64,
    pub point: collide_vec2,
    /// How far along the line the point is, from 0 to 1.
    pub fraction: f64,
}

/// One of the lines that decided a cover. This struct never changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_cover_line {
    pub start: collide_vec2,
    pub end: collide_vec2,
    /// The wall that blocks it, or 0.
    pub wall_id: u64,
    /// If no wall does, the first token that it goes through, or 0.
    pub token_id: u64,
}

/// The cover that a target has from an attacker.
#[repr(C)]
pub struct collide_cover {
    /// A `COLLIDE_COVER_` constant.
    pub level: u32,
    /// The lines that decided it, as `collide_cover_line`.
    pub lines: collide_span,
}

impl From<CoverLine> for collide_cover_line {
    fn from(line: CoverLine) -> Self {
        let (wall_id, token_id) = match line.blocker {
            Some(Blocker::Wall(wall)) => (wall.to_bits(), 0),
            Some(Blocker::Token(token)) => (0, token.to_bits()),
            _ => (0, 0),
        };
        Self { start: line.start.into(), end: line.end.into(), wall_id, token_id }
    }
}

impl From<collide_cover_line> for CoverLine {
    fn from(line: collide_cover_line) -> Self {
        let blocker = match (line.wall_id, line.token_id) {
            (0, 0) => None,
            (0, token) => Some(Blocker::Token(TokenId::from_bits(token))),
            (wall, _) => Some(Blocker::Wall(WallId::from_bits(wall))),
        };
        Self::new(line.start, line.end, blocker)
    }
}

/// Where a line is stopped by the walls that block `kind`, a `COLLIDE_BLOCKS_` constant. `hit` is
/// NULL if it is not. `heights` holds the line's heights at its start and at its end, or is NULL for
/// a line that meets walls of every elevation.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_raycast(
    scene: Option<&collide_scene>,
    start: collide_vec2,
    end: collide_vec2,
    kind: u32,
    heights: *const f64,
    result: *mut collide_result,
    hit: Option<&mut MaybeUninit<*const collide_wall_hit>>,
) -> collide_status {
    answer("hit", hit, || {
        let heights = unsafe { heights.cast::<[f64; 2]>().as_ref() }.map(|&both| both.into());
        let hit = reading(scene)?.raycast(start, end, choice("kind", kind, KINDS)?, heights)?;
        let mut buffers = unsafe { Buffers::of(result) }?;
        Ok(hit.map_or(ptr::null(), |hit| {
            let (wall_id, point) = (hit.wall.to_bits(), hit.point.into());
            buffers.one(collide_wall_hit { wall_id, point, fraction: hit.fraction })
        }))
    })
}

/// Whether some of the target is in line from the viewer's centre, past the walls that block `kind`,
/// a `COLLIDE_BLOCKS_` constant. Tokens hide nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_can_see(
    scene: Option<&collide_scene>,
    viewer_id: u64,
    target_id: u64,
    kind: u32,
    options: *const collide_scene_options,
    can_see: Option<&mut MaybeUninit<bool>>,
) -> collide_status {
    let [viewer, target] = [viewer_id, target_id].map(TokenId::from_bits);
    answer("can_see", can_see, || {
        let (kind, options) = (choice("kind", kind, KINDS)?, unsafe { settings::read(options) }?);
        Ok(reading(scene)?.can_see(viewer, target, kind, options)?)
    })
}

/// The cover that a target has, by a `COLLIDE_RULE_` constant. The tokens in `ignore` give none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_cover(
    scene: Option<&collide_scene>,
    attacker_id: u64,
    target_id: u64,
    rule: u32,
    ignore: *const u64,
    ignore_count: usize,
    options: *const collide_scene_options,
    result: *mut collide_result,
    cover: Option<&mut MaybeUninit<*const collide_cover>>,
) -> collide_status {
    let [attacker, target] = [attacker_id, target_id].map(TokenId::from_bits);
    answer("cover", cover, || {
        let ignore = unsafe { token::ids("ignore", ignore, ignore_count) }?;
        let (rule, options) = (choice("rule", rule, RULES)?, unsafe { settings::read(options) }?);
        let cover = reading(scene)?.cover(attacker, target, rule, &ignore, options)?;
        let mut buffers = unsafe { Buffers::of(result) }?;
        let lines = buffers.try_list(cover.lines.into_iter().map(collide_cover_line::from))?;
        Ok(buffers.one(collide_cover { level: constant(cover.level, LEVELS), lines }))
    })
}
