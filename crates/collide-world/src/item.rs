//! The names of bodies, tile layers and tiles.

use std::hash::{Hash, Hasher};

use collide_broadphase::Slot;

/// Names a body or a tile layer in one world. It stays invalid once that is removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Id(u64);

impl Id {
    #[inline]
    pub(crate) fn new(slot: Slot, serial: u64) -> Self {
        Self(serial << 32 | (u64::from(slot.0) + 1))
    }

    #[inline]
    pub(crate) fn slot(self) -> Slot {
        Slot((self.0 as u32).wrapping_sub(1))
    }

    /// The id as a number. A world never issues 0.
    #[inline]
    pub const fn to_bits(self) -> u64 {
        self.0
    }

    /// The id that [`to_bits`](Self::to_bits) gave. Calls refuse any that their world does not know.
    #[inline]
    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }
}

/// A body, or one tile of a layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Item {
    /// The body, or the tile's layer.
    pub id: Id,
    /// Which tile of the layer, or `None` for a body.
    pub cell: Option<Cell>,
}

impl Item {
    /// The tile in a cell of a layer. Its [`Cell::value`] is left at 0.
    pub fn tile(layer: Id, row: u32, column: u32) -> Self {
        Self { id: layer, cell: Some(Cell { row, column, value: 0 }) }
    }

    /// The same tile, with another [`Cell::value`].
    #[must_use]
    pub fn with_value(self, value: u8) -> Self {
        Self { cell: self.cell.map(|cell| Cell { value, ..cell }), ..self }
    }
}

impl From<Id> for Item {
    fn from(id: Id) -> Self {
        Self { id, cell: None }
    }
}

/// A place in a tile layer. Cells are equal when their rows and columns are.
#[derive(Clone, Copy, Debug, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// Counted along y from 0.
    pub row: u32,
    /// Counted along x from 0.
    pub column: u32,
    /// What the cell held when it was reported.
    pub value: u8,
}

impl PartialEq for Cell {
    fn eq(&self, other: &Self) -> bool {
        (self.row, self.column) == (other.row, other.column)
    }
}

impl Hash for Cell {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.row, self.column).hash(state);
    }
}

/// An item's place in the order of adding, which also tells it from every other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) struct Order {
    pub serial: u64,
    pub row: u32,
    pub column: u32,
}
