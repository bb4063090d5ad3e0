//! The options of a world, a move and a query.

use std::fmt;

use collide_geometry::check;

use crate::{ALL, Collision, DVec2, InvalidNumber, Item, Reply, Response};

/// What is fixed for the life of a world.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WorldOptions {
    /// The axis direction that floors face: `[0, -1]` by default, and `[0, 1]` where y points up.
    pub up: DVec2,
    /// The world is seen from above, and `up` is not used. Every face is then a wall, moving solids
    /// push but never carry, and a one-way needs a direction. Ties go as for an `up` of `[0, -1]`.
    pub top_down: bool,
    /// Whether sensors' events are kept for [`drain_events`](crate::World::drain_events).
    pub events: bool,
    /// The most straight legs in one move: 64 by default, and from 1 to 65,536.
    pub max_legs: u32,
}

impl Default for WorldOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl WorldOptions {
    pub(crate) const MOST_LEGS: u32 = 1 << 16;

    /// The defaults.
    pub const fn new() -> Self {
        Self { up: DVec2::NEG_Y, top_down: false, events: false, max_legs: 64 }
    }

    /// Sets [`up`](#structfield.up).
    #[must_use]
    pub fn up(self, up: impl Into<DVec2>) -> Self {
        Self { up: up.into(), ..self }
    }

    /// Sets [`top_down`](#structfield.top_down).
    #[must_use]
    pub fn top_down(self, top_down: bool) -> Self {
        Self { top_down, ..self }
    }

    /// Sets [`events`](#structfield.events).
    #[must_use]
    pub fn events(self, events: bool) -> Self {
        Self { events, ..self }
    }

    /// Sets [`max_legs`](#structfield.max_legs).
    #[must_use]
    pub fn max_legs(self, max_legs: u32) -> Self {
        Self { max_legs, ..self }
    }
}

pub(crate) type Custom<'a> = &'a mut dyn FnMut(u32, &Collision, DVec2) -> Reply;

/// The options of one move.
#[derive(Default)]
pub struct MoveOptions<'a> {
    pub(crate) mask: Option<u32>,
    pub(crate) ignore: &'a [Item],
    /// What the current row of a batch ignores besides.
    pub(crate) row_ignore: Option<Item>,
    pub(crate) by_layer: Option<&'a [(u32, Response)]>,
    pub(crate) drop_through: bool,
    pub(crate) corner_correction: f64,
    pub(crate) walking: Option<WalkOptions>,
    pub(crate) custom: Option<Custom<'a>>,
}

impl<'a> MoveOptions<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self {
            mask: None,
            ignore: &[],
            row_ignore: None,
            by_layer: None,
            drop_through: false,
            corner_correction: 0.0,
            walking: None,
            custom: None,
        }
    }

    /// Meets only what has a bit of `mask` in its layer. It replaces the mover's own mask.
    #[must_use]
    pub fn mask(self, mask: u32) -> Self {
        Self { mask: Some(mask), ..self }
    }

    /// Leaves out these items. A layer's id with no cell stands for all its tiles.
    #[must_use]
    pub fn ignore(self, ignore: &'a [Item]) -> Self {
        Self { ignore, ..self }
    }

    /// Gives each solid and sensor the response of the first entry that shares a bit with its
    /// layer, and ignores those that have no entry.
    ///
    /// The table takes the place of a call's one response. In a call with a filter, it decides
    /// where the filter answers [`Response::Default`].
    #[must_use]
    pub fn by_layer(self, table: &'a [(u32, Response)]) -> Self {
        Self { by_layer: Some(table), ..self }
    }

    /// Whether to ignore the one-ways that face `up`. One such move is enough to start a fall: a
    /// body goes on ignoring those that it has entered, until it is clear of them or is placed.
    #[must_use]
    pub fn drop_through(self, drop_through: bool) -> Self {
        Self { drop_through, ..self }
    }

    /// Lets a mover that hits a wall or a ceiling near its end slip past, by a sideways shift of at
    /// most `distance`. The shift must be free, and not against the mover's own sideways motion.
    #[must_use]
    pub fn corner_correction(self, distance: f64) -> Self {
        Self { corner_correction: distance, ..self }
    }

    /// Makes the move a [`walk`](crate::World::walk).
    #[must_use]
    pub fn walking(self, walk: WalkOptions) -> Self {
        Self { walking: Some(walk), ..self }
    }

    /// The callback for [`Response::Custom`]. It is given the response's tag, the collision, and
    /// the target that the mover was heading for.
    #[must_use]
    pub fn custom(self, custom: &'a mut impl FnMut(u32, &Collision, DVec2) -> Reply) -> Self {
        Self { custom: Some(custom), ..self }
    }
}

impl fmt::Debug for MoveOptions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MoveOptions")
            .field("mask", &self.mask)
            .field("ignore", &self.ignore)
            .field("by_layer", &self.by_layer)
            .field("drop_through", &self.drop_through)
            .field("corner_correction", &self.corner_correction)
            .field("walking", &self.walking)
            .finish_non_exhaustive()
    }
}

/// How a [`walk`](crate::World::walk) follows the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct WalkOptions {
    /// The steepest floor, in degrees: 45 by default, and from 0 to under 90.
    pub max_slope: f64,
    /// The highest step that the mover climbs: 0 by default.
    pub step: f64,
    /// The deepest drop that it walks down without leaving the ground. `None` means `step`.
    pub snap: Option<f64>,
}

impl Default for WalkOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl WalkOptions {
    /// The defaults.
    pub const fn new() -> Self {
        Self { max_slope: 45.0, step: 0.0, snap: None }
    }

    /// Sets [`max_slope`](#structfield.max_slope).
    #[must_use]
    pub const fn max_slope(self, max_slope: f64) -> Self {
        Self { max_slope, ..self }
    }

    /// Sets [`step`](#structfield.step).
    #[must_use]
    pub const fn step(self, step: f64) -> Self {
        Self { step, ..self }
    }

    /// Sets [`snap`](#structfield.snap).
    #[must_use]
    pub const fn snap(self, snap: f64) -> Self {
        Self { snap: Some(snap), ..self }
    }

    pub(crate) fn check(self) -> Result<(), InvalidNumber> {
        if !(0.0..90.0).contains(&self.max_slope) {
            return Err(check::refuse("max_slope", self.max_slope, "from 0 to under 90 degrees"));
        }
        check::length("step", self.step)?;
        check::length("snap", self.snap.unwrap_or(0.0))?;
        Ok(())
    }
}

/// What a query leaves out. By default, nothing.
#[derive(Clone, Copy, Debug)]
pub struct QueryOptions<'a> {
    pub(crate) mask: u32,
    pub(crate) ignore: &'a [Item],
}

impl Default for QueryOptions<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a> QueryOptions<'a> {
    /// The defaults.
    pub const fn new() -> Self {
        Self { mask: ALL, ignore: &[] }
    }

    /// Finds only what has a bit of `mask` in its layer.
    #[must_use]
    pub fn mask(self, mask: u32) -> Self {
        Self { mask, ..self }
    }

    /// Leaves out these items. A layer's id with no cell stands for all its tiles.
    #[must_use]
    pub fn ignore(self, ignore: &'a [Item]) -> Self {
        Self { ignore, ..self }
    }
}
