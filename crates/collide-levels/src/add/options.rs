//! What of a level collides, and how.

use collide_world::DVec2;

/// What a piece is to the world. When several roles' selectors match, the last of these wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    Solid,
    OneWay,
    Sensor,
    Ignored,
}

/// The selectors for [`Level::add_to`](crate::Level::add_to). Each call adds one to its list.
///
/// A *piece* is a filled cell, one of the shapes drawn on its tile, an object or an entity. Its
/// *marks* are:
///
/// - the names and classes of its groups, layer, object, tile and shape;
/// - each of their properties that is true, by name, and each plain one as `name=value`;
/// - the name of an IntGrid value, and enum and entity tags;
/// - `shaped` for a shape drawn on a tile, and a cell's number as in `#12`.
///
/// A *selector* is one or more marks joined by `/`, all of which a piece must have. Case is ignored,
/// `*` stands for any text, and only a part with `=` can match a `name=value`.
///
/// With no selector for solids, one-ways or sensors, the solids are `collision*`, `collid*`,
/// `solid`, `wall` and `walls`, and the one-ways are `oneway`, `one_way` and `one-way`.
#[derive(Clone, Debug)]
#[must_use]
pub struct AddOptions {
    pub(super) selectors: Vec<(Role, String)>,
    pub(super) shapes: Vec<(String, Vec<DVec2>)>,
    pub(super) offset: DVec2,
    pub(super) layer: u32,
}

impl AddOptions {
    /// The usual names for solids and one-ways, on layer 1 and with no offset.
    pub const fn new() -> Self {
        Self { selectors: Vec::new(), shapes: Vec::new(), offset: DVec2::ZERO, layer: 1 }
    }

    /// Makes the pieces that match solid.
    pub fn solid(self, selector: impl Into<String>) -> Self {
        self.with(Role::Solid, selector)
    }

    /// Makes the pieces that match one-way, even if they match as solid.
    pub fn one_way(self, selector: impl Into<String>) -> Self {
        self.with(Role::OneWay, selector)
    }

    /// Makes the pieces that match sensors, even if they match as solid or one-way.
    pub fn sensor(self, selector: impl Into<String>) -> Self {
        self.with(Role::Sensor, selector)
    }

    /// Leaves out the pieces that match, whatever else they match.
    pub fn ignore(self, selector: impl Into<String>) -> Self {
        self.with(Role::Ignored, selector)
    }

    /// Gives the tiles that match a polygon as their outline, in fractions of the tile with y down.
    /// It flips with the tile. Of several that match, the first counts.
    pub fn shape(
        mut self,
        selector: impl Into<String>,
        points: impl IntoIterator<Item: Into<DVec2>>,
    ) -> Self {
        self.shapes.push((selector.into(), points.into_iter().map(Into::into).collect()));
        self
    }

    /// Moves everything that is added.
    pub fn offset(self, offset: impl Into<DVec2>) -> Self {
        Self { offset: offset.into(), ..self }
    }

    /// The bits that masks select everything that is added by.
    pub fn layer(self, layer: u32) -> Self {
        Self { layer, ..self }
    }

    fn with(mut self, role: Role, selector: impl Into<String>) -> Self {
        self.selectors.push((role, selector.into()));
        self
    }
}

impl Default for AddOptions {
    fn default() -> Self {
        Self::new()
    }
}
