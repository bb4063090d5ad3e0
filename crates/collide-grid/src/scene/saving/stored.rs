//! The saved form of a scene, its tokens and its walls.
//!
//! A struct is saved as the list of its fields, and a variant of a public enum by its name. So a
//! field is only ever added at the end, with `#[serde(default)]`.

use collide_geometry::Rect;
use serde::{Deserialize, Serialize};

use super::stored_template::StoredTemplate;
use crate::error::{Error, Result};
use crate::{Grid, GridKind, Options, Settings, Token, Wall, WallKinds};

#[derive(Serialize, Deserialize)]
pub(super) struct StoredScene {
    pub grid: StoredGrid,
    pub pixels_per_unit: f64,
    pub settings: StoredSettings,
    pub tokens: Items<StoredToken>,
    pub templates: Items<StoredTemplate>,
    pub walls: Items<StoredWall>,
    /// Each user, with the ids of its targets.
    pub targets: Vec<(String, Vec<u64>)>,
}

/// The items of one kind, with all that decides their ids and those of later ones.
#[derive(Serialize, Deserialize)]
pub(super) struct Items<T> {
    /// Each with its serial number and its slot, in the order of adding.
    pub items: Vec<(u64, u32, T)>,
    pub vacant: Vec<u32>,
    pub next_serial: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) enum StoredGrid {
    Gridless,
    Square { size: f64, diagonals: String },
    Hex { size: f64, layout: String },
}

impl From<Grid> for StoredGrid {
    fn from(grid: Grid) -> Self {
        let size = grid.size().unwrap_or_default();
        match grid.kind() {
            GridKind::Gridless => Self::Gridless,
            GridKind::Square(rule) => Self::Square { size, diagonals: rule.name().into() },
            GridKind::Hex(layout) => Self::Hex { size, layout: layout.name().into() },
        }
    }
}

impl TryFrom<StoredGrid> for Grid {
    type Error = Error;

    fn try_from(stored: StoredGrid) -> Result<Self> {
        match stored {
            StoredGrid::Gridless => Ok(Self::gridless()),
            StoredGrid::Square { size, diagonals } => {
                Self::square_with_diagonals(size, diagonals.parse()?)
            }
            StoredGrid::Hex { size, layout } => Self::hex(size, layout.parse()?),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredSettings {
    collision_method: String,
    tolerance: f64,
    consider_template_ratio: bool,
    token_collision_shape: String,
    blocked_by_walls: bool,
    wall_kind: String,
    include_hidden: bool,
}

impl From<Settings> for StoredSettings {
    fn from(settings: Settings) -> Self {
        Self {
            collision_method: settings.collision_method.name().into(),
            tolerance: settings.tolerance,
            consider_template_ratio: settings.consider_template_ratio,
            token_collision_shape: settings.token_collision_shape.name().into(),
            blocked_by_walls: settings.blocked_by_walls,
            wall_kind: settings.wall_kind.name().into(),
            include_hidden: settings.include_hidden,
        }
    }
}

impl TryFrom<StoredSettings> for Options {
    type Error = Error;

    fn try_from(stored: StoredSettings) -> Result<Self> {
        Ok(Self::new()
            .collision_method(stored.collision_method.parse()?)
            .tolerance(stored.tolerance)
            .consider_template_ratio(stored.consider_template_ratio)
            .token_collision_shape(stored.token_collision_shape.parse()?)
            .blocked_by_walls(stored.blocked_by_walls)
            .wall_kind(stored.wall_kind.parse()?)
            .include_hidden(stored.include_hidden))
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredToken {
    rect: [f64; 4],
    shape: Option<String>,
    elevation: f64,
    footprint: String,
    flipped: bool,
    name: String,
    id: String,
    hidden: bool,
    user_data: u64,
}

impl From<&Token> for StoredToken {
    fn from(token: &Token) -> Self {
        let Rect { x, y, w, h } = token.rect;
        Self {
            rect: [x, y, w, h],
            shape: token.shape.map(|shape| shape.name().into()),
            elevation: token.elevation,
            footprint: token.footprint.name().into(),
            flipped: token.flipped,
            name: token.name.clone(),
            id: token.id.clone(),
            hidden: token.hidden,
            user_data: token.user_data,
        }
    }
}

impl TryFrom<StoredToken> for Token {
    type Error = Error;

    fn try_from(stored: StoredToken) -> Result<Self> {
        let [x, y, w, h] = stored.rect;
        Ok(Self {
            rect: Rect { x, y, w, h },
            shape: stored.shape.map(|shape| shape.parse()).transpose()?,
            elevation: stored.elevation,
            footprint: stored.footprint.parse()?,
            flipped: stored.flipped,
            name: stored.name,
            id: stored.id,
            hidden: stored.hidden,
            user_data: stored.user_data,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct StoredWall {
    start: [f64; 2],
    end: [f64; 2],
    open: bool,
    door: bool,
    blocks: Vec<String>,
    limited: Vec<String>,
    side: String,
    elevation: Option<(f64, f64)>,
    name: String,
    id: String,
    hidden: bool,
    user_data: u64,
}

impl From<&Wall> for StoredWall {
    fn from(wall: &Wall) -> Self {
        let names = |kinds: WallKinds| kinds.iter().map(|kind| kind.name().into()).collect();
        Self {
            start: wall.start.into(),
            end: wall.end.into(),
            open: wall.open,
            door: wall.door,
            blocks: names(wall.blocks),
            limited: names(wall.limited),
            side: wall.side.name().into(),
            elevation: wall.elevation,
            name: wall.name.clone(),
            id: wall.id.clone(),
            hidden: wall.hidden,
            user_data: wall.user_data,
        }
    }
}

impl TryFrom<StoredWall> for Wall {
    type Error = Error;

    fn try_from(stored: StoredWall) -> Result<Self> {
        let kinds = |names: &[String]| names.iter().map(|name| name.parse()).collect::<Result<_>>();
        Ok(Self {
            start: stored.start.into(),
            end: stored.end.into(),
            open: stored.open,
            door: stored.door,
            blocks: kinds(&stored.blocks)?,
            limited: kinds(&stored.limited)?,
            side: stored.side.parse()?,
            elevation: stored.elevation,
            name: stored.name,
            id: stored.id,
            hidden: stored.hidden,
            user_data: stored.user_data,
        })
    }
}
