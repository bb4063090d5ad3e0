//! How well a target is covered, and why.

use collide_geometry::DVec2;

use crate::{TokenId, WallId};

/// The game whose rule decides cover.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum CoverRule {
    /// D&D 5e: lines from the attacker's best corner to every corner of one of the target's cells.
    #[default]
    Dnd5e,
    /// Pathfinder 2e: one line from centre to centre.
    Pf2e,
}

/// How much cover a target has. Under one rule, a greater level is more cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum CoverLevel {
    /// Nothing is in the way.
    None,
    /// Pathfinder 2e: a token is in the way.
    Lesser,
    /// D&D 5e: walls block up to half of the lines, or a token is in the way.
    Half,
    /// Pathfinder 2e: a wall is in the way.
    Standard,
    /// D&D 5e: walls block more than half of the lines.
    ThreeQuarters,
    /// No part of the target is in line from the attacker.
    Total,
}

/// A level of cover, with the lines that decided it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Cover {
    /// How much cover there is.
    pub level: CoverLevel,
    /// One line for each corner of a cell under D&D 5e, and one in all under Pathfinder 2e.
    pub lines: Vec<CoverLine>,
}

/// A line from an attacker to its target.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CoverLine {
    /// The attacker's end.
    pub start: DVec2,
    /// The target's end.
    pub end: DVec2,
    /// The wall that stops it, or else the first token that it goes through.
    pub blocker: Option<Blocker>,
}

impl CoverLine {
    /// A line of your own, to draw.
    pub fn new(start: impl Into<DVec2>, end: impl Into<DVec2>, blocker: Option<Blocker>) -> Self {
        Self { start: start.into(), end: end.into(), blocker }
    }
}

/// What is in the way of a line of cover.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Blocker {
    /// A wall that blocks effects.
    Wall(WallId),
    /// A token other than the attacker and the target.
    Token(TokenId),
}
