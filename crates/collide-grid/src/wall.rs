//! Walls and doors.

use std::fmt;

use collide_geometry::{DVec2, check};

use crate::error::{Error, Result};
use crate::template::check_elevation;

/// Something that a wall can block.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallKind {
    /// The movement of tokens.
    Move,
    /// Lines of sight.
    Sight,
    /// Templates and attacks.
    Effect,
}

/// A set of [`WallKind`]s. It can be made from one kind, an array or an iterator.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct WallKinds(u8);

impl WallKinds {
    /// The empty set.
    pub const NONE: Self = Self(0);
    /// Movement, sight and effects.
    pub const ALL: Self = Self(0b111);

    /// Whether `kind` is in the set.
    pub const fn contains(self, kind: WallKind) -> bool {
        self.0 & (1 << kind as u8) != 0
    }

    /// The kinds in the set.
    pub fn iter(self) -> impl Iterator<Item = WallKind> {
        let all = [WallKind::Move, WallKind::Sight, WallKind::Effect];
        all.into_iter().filter(move |&kind| self.contains(kind))
    }
}

impl FromIterator<WallKind> for WallKinds {
    fn from_iter<I: IntoIterator<Item = WallKind>>(kinds: I) -> Self {
        Self(kinds.into_iter().fold(0, |bits, kind| bits | (1 << kind as u8)))
    }
}

impl<const N: usize> From<[WallKind; N]> for WallKinds {
    fn from(kinds: [WallKind; N]) -> Self {
        Self::from_iter(kinds)
    }
}

impl From<WallKind> for WallKinds {
    fn from(kind: WallKind) -> Self {
        [kind].into()
    }
}

impl fmt::Debug for WallKinds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Where a line must start for a wall to block it, as seen from the wall's start towards its end,
/// with y down. The left of a wall that is drawn towards +x is above it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum WallSide {
    /// On either side.
    #[default]
    Both,
    /// On its left.
    Left,
    /// On its right.
    Right,
}

/// A segment that blocks movement, sight and effects, or some of these.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Wall {
    /// One end, `(x0, y0)`.
    pub start: DVec2,
    /// The other end, `(x1, y1)`.
    pub end: DVec2,
    /// Whether it lets everything through, as an open door does.
    pub open: bool,
    /// Whether it is shown as a door. Only carried: any wall can be opened.
    pub door: bool,
    /// What it blocks. At first everything.
    pub blocks: WallKinds,
    /// The kinds for which a line passes it, as it does a hedge, if it is the first wall in the
    /// way. Movement cannot be limited.
    pub limited: WallKinds,
    /// The side from which it blocks.
    pub side: WallSide,
    /// It blocks lines from this bottom to below this top, in units. `None` is no limit.
    pub elevation: Option<(f64, f64)>,
    /// Only carried.
    pub name: String,
    /// Your own id, or a scene file's. Only carried.
    pub id: String,
    /// Whether it is a secret door, or otherwise kept from players. Only carried.
    pub hidden: bool,
    /// Only carried.
    pub user_data: u64,
}

impl Default for Wall {
    fn default() -> Self {
        Self::new(DVec2::ZERO, DVec2::ZERO)
    }
}

impl Wall {
    /// A plain wall. One of no length stops nothing.
    pub fn new(start: impl Into<DVec2>, end: impl Into<DVec2>) -> Self {
        Self {
            start: start.into(),
            end: end.into(),
            open: false,
            door: false,
            blocks: WallKinds::ALL,
            limited: WallKinds::NONE,
            side: WallSide::Both,
            elevation: None,
            name: String::new(),
            id: String::new(),
            hidden: false,
            user_data: 0,
        }
    }

    /// A closed door.
    pub fn door(start: impl Into<DVec2>, end: impl Into<DVec2>) -> Self {
        Self { door: true, ..Self::new(start, end) }
    }

    /// The wall blocking only these kinds. A window blocks movement and effects.
    #[must_use]
    pub fn with_blocks(self, kinds: impl Into<WallKinds>) -> Self {
        Self { blocks: kinds.into(), ..self }
    }

    /// The wall [`limited`](#structfield.limited) for these kinds.
    #[must_use]
    pub fn with_limited(self, kinds: impl Into<WallKinds>) -> Self {
        Self { limited: kinds.into(), ..self }
    }

    /// The wall blocking only the lines that start on one side.
    #[must_use]
    pub fn with_side(self, side: WallSide) -> Self {
        Self { side, ..self }
    }

    /// The wall standing from `bottom` to below `top`.
    #[must_use]
    pub fn with_elevation(self, bottom: f64, top: f64) -> Self {
        Self { elevation: Some((bottom, top)), ..self }
    }

    /// Refuses what no scene would take: a number that is not finite or is beyond ±1e15, an
    /// elevation that is inside out, and limited movement.
    pub fn check(&self) -> Result {
        check::number("x0", self.start.x)?;
        check::number("y0", self.start.y)?;
        check::number("x1", self.end.x)?;
        check::number("y1", self.end.y)?;
        if self.limited.contains(WallKind::Move) {
            return Err(Error::LimitedMove);
        }
        check_elevation(self.elevation)
    }
}
