//! The options of a body or a tile, packed for the searches.

use collide_geometry::sweep::{Axis, Face};

use crate::{ALL, BodyOptions, Direction, Error, WorldOptions};

/// The options of a body or a tile. They take 12 bytes, so that a body with 64 bits of user data
/// fills one cache line, and so does a [`Candidate`](crate::search::Candidate).
#[derive(Clone, Copy, Debug)]
pub(crate) struct Traits {
    pub layer: u32,
    pub mask: u32,
    pub sensor: bool,
    pub one_way: bool,
    /// A tile's value, and 0 for a body.
    pub value: u8,
    flags: u8,
}

const ACTOR: u8 = 1;
const SHAPED: u8 = 1 << 1;
/// The one-way face was chosen by the user, and is not just the world's `up`.
const FACE_GIVEN: u8 = 1 << 2;
const FACE_ON_X: u8 = 1 << 3;
const FACE_HIGH: u8 = 1 << 4;
const DROPPING: u8 = 1 << 5;

impl Traits {
    /// Those of an empty cell, which no mask selects.
    pub const NONE: Self =
        Self { layer: 0, mask: 0, sensor: false, one_way: false, value: 0, flags: 0 };

    /// Those of a mover that is not in the world.
    pub const FREE: Self = Self { layer: 1, mask: ALL, ..Self::NONE };

    /// Those of a box in a world with valid options.
    pub fn new(options: BodyOptions, world: &WorldOptions) -> Result<Self, Error> {
        let BodyOptions { layer, mask, sensor, one_way, one_way_direction, actor } = options;
        let face = match one_way_direction {
            Some(direction) => direction.face(),
            None if one_way && world.top_down => {
                return Err(Error::NeedsUp("a one-way without a direction"));
            }
            None if one_way => Direction::try_from(world.up)?.face(),
            None => Face::ALL[0],
        };
        Ok(Self { layer, mask, sensor, one_way, ..Self::NONE }
            .with(ACTOR, actor)
            .with(FACE_GIVEN, one_way_direction.is_some())
            .with(FACE_ON_X, face.axis == Axis::X)
            .with(FACE_HIGH, face.high))
    }

    pub fn options(&self) -> BodyOptions {
        let Self { layer, mask, sensor, one_way, .. } = *self;
        let direction = Direction::try_from(self.one_way_face().normal()).ok();
        let one_way_direction = direction.filter(|_| self.has(FACE_GIVEN));
        BodyOptions { layer, mask, sensor, one_way, one_way_direction, actor: self.is_actor() }
    }

    /// Whether the mask of these selects `other`.
    #[inline]
    pub fn sees(&self, other: &Self) -> bool {
        self.mask & other.layer != 0
    }

    #[inline]
    pub fn is_actor(&self) -> bool {
        self.has(ACTOR)
    }

    /// Whether its rectangle is its shape, and not only the bounds of one.
    #[inline]
    pub fn is_box(&self) -> bool {
        !self.has(SHAPED)
    }

    /// Whether it is a box that is solid from every side.
    #[inline]
    pub fn is_plain(&self) -> bool {
        self.is_box() & !self.sensor & !self.one_way
    }

    /// Whether it remembers any one-ways that it is dropping through.
    #[inline]
    pub fn is_dropping(&self) -> bool {
        self.has(DROPPING)
    }

    /// The face that stops movers, if it is a one-way.
    #[inline]
    pub fn one_way_face(&self) -> Face {
        let axis = if self.has(FACE_ON_X) { Axis::X } else { Axis::Y };
        Face { axis, high: self.has(FACE_HIGH) }
    }

    pub fn with_value(self, value: u8) -> Self {
        Self { value, ..self }
    }

    pub fn shaped(self, is_shaped: bool) -> Self {
        self.with(SHAPED, is_shaped)
    }

    pub fn dropping(self, is_dropping: bool) -> Self {
        self.with(DROPPING, is_dropping)
    }

    #[inline]
    fn has(&self, flag: u8) -> bool {
        self.flags & flag != 0
    }

    fn with(self, flag: u8, is_set: bool) -> Self {
        Self { flags: if is_set { self.flags | flag } else { self.flags & !flag }, ..self }
    }
}
