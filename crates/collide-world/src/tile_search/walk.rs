//! The tiles along a path, row by row, with a run of cells in each.
//!
//! An axis on which the path goes backwards is mirrored, so that the walk always heads for larger
//! columns and rows. There, cell `n` becomes `-1 - n`, which is `n` with its bits flipped.

use collide_broadphase::{Slot, Sweep};
use collide_geometry::sweep::{F64x2, Mask2, PackedLeg};

use super::ruler::{ROUNDER, floor};
use crate::DVec2;
use crate::item::Order;
use crate::search::Candidate;
use crate::tile_store::Tiles;

/// The slope of a level path. It is finite, so that multiplying it by 0 gives no NaN, and so steep
/// that the least margin of a search still reaches across the whole layer.
const STEEPEST: f64 = 1e270;
/// The bits of one cell in a word, of two, and so on.
const CELLS_IN_A_WORD: [u64; 8] =
    [0xff, 0xffff, 0xff_ffff, 0xffff_ffff, u64::MAX >> 24, u64::MAX >> 16, u64::MAX >> 8, u64::MAX];

impl Tiles {
    /// Walks the rows, and in each the cells on the path, in the order that the sweep meets them.
    /// It may leave out the tiles that lie wholly behind the start of a mover's `leg`.
    #[inline(never)]
    pub fn for_each_near_path(
        &self,
        slot: Slot,
        serial: u64,
        sweep: &mut Sweep,
        leg: Option<&PackedLeg>,
        visit: &mut impl FnMut(&mut Sweep, Candidate),
    ) {
        let mut walk = Walk::new(self, sweep, leg);
        while let Some([mut column, last]) = walk.next_run() {
            while column <= last.min(walk.last[0]) {
                let order =
                    Order { serial, row: walk.real_row(), column: walk.real_column(column) };
                let value = self.layer.cells
                    [order.row as usize * self.layer.columns + order.column as usize];
                if value != 0 {
                    visit(sweep, self.tile(slot, order, value));
                    walk.end_at(sweep.to);
                }
                column += 1;
            }
        }
    }

    /// The first column and row that are not wholly behind a mover, unless rounding is in the way.
    /// One that flies off a wall is then spared that wall.
    #[inline(always)]
    fn first_ahead_of(
        &self,
        leg: &PackedLeg,
        mirror: Mirror,
        first_middle: F64x2,
    ) -> Option<F64x2> {
        let (low, high) = (leg.start, leg.start + leg.size);
        let back = mirror.lesser(self.ruler.over(low), self.ruler.under(high));
        let first = round_down(back.max(first_middle));
        let size = self.layer.tile_size;
        let before = mirror.lesser(first - 1.0, first) * size + self.layer.origin;
        let is_behind = mirror.greater(before, before + size).cmple(mirror.lesser(low, high));
        (is_behind & F64x2::from(0.0).cmplt(leg.motion().abs())).all().then_some(first)
    }
}

/// The axes that are mirrored.
#[derive(Clone, Copy)]
struct Mirror(Mask2);

impl Mirror {
    /// The lesser end of a range, once it is mirrored.
    #[inline]
    fn lesser(self, low: F64x2, high: F64x2) -> F64x2 {
        self.0.select(-high, low)
    }

    #[inline]
    fn greater(self, low: F64x2, high: F64x2) -> F64x2 {
        self.0.select(-low, high)
    }
}

/// A whole number may give the one below it, which the margin around a search allows for.
#[inline]
fn round_down(numbers: F64x2) -> F64x2 {
    const NO_FRACTION: f64 = (3_u64 << 51) as f64;
    numbers - 0.5 + NO_FRACTION - NO_FRACTION
}

/// Not inlined, so that a walk which has its first cell from elsewhere does not wait for this.
#[cold]
#[inline(never)]
fn first_reached(back: F64x2, first_middle: F64x2) -> F64x2 {
    round_down(back.max(first_middle))
}

/// A box on its way through a layer, all in mirrored tiles.
struct Walk<'a> {
    tiles: &'a Tiles,
    /// All bits set on a mirrored axis.
    flip: [i64; 2],
    first_column: i64,
    row: i64,
    /// The last column and row that the box reaches.
    last: [i64; 2],
    /// The box's leading corner at the start.
    front: F64x2,
    motion: F64x2,
    last_middle: F64x2,
    /// How many rows the box travels until it enters `row`, and until it leaves it.
    rows_to_go: F64x2,
    /// How many columns the box travels for each row.
    slope: F64x2,
    /// The box's trailing side and its leading one at the start, with [`ROUNDER`] added.
    sides: F64x2,
}

impl<'a> Walk<'a> {
    #[inline(always)]
    fn new(tiles: &'a Tiles, sweep: &Sweep, leg: Option<&PackedLeg>) -> Self {
        let (ruler, mirror) = (&tiles.ruler, Mirror(sweep.motion.cmplt(0.0)));
        let (min, max) = (ruler.under(sweep.min), ruler.over(sweep.max));
        let (back, front) = (mirror.lesser(min, max), mirror.greater(min, max));
        let motion = sweep.motion.abs() * ruler.tiles_per_unit;
        let first_middle = mirror.lesser(0.5.into(), ruler.last_middle);
        let ahead = leg.and_then(|leg| tiles.first_ahead_of(leg, mirror, first_middle));
        let first =
            ahead.unwrap_or_else(|| first_reached(back + motion * sweep.from, first_middle));
        let [first_column, first_row] = floor(first + ROUNDER);
        let mut walk = Self {
            tiles,
            flip: mirror.0.to_array().map(|is_mirrored| -i64::from(is_mirrored)),
            first_column,
            row: first_row - 1,
            last: [0; 2],
            front,
            motion,
            last_middle: mirror.greater(0.5.into(), ruler.last_middle),
            rows_to_go: F64x2::from(first.y()) - DVec2::new(front.y() + 1.0, back.y()),
            slope: F64x2::from(motion.x() * motion.recip().y()).min(STEEPEST),
            sides: F64x2::from(DVec2::new(back.x(), front.x())) + ROUNDER,
        };
        walk.end_at(sweep.to);
        walk
    }

    #[inline]
    fn end_at(&mut self, fraction: f64) {
        self.last = floor((self.front + self.motion * fraction).min(self.last_middle) + ROUNDER);
    }

    /// Goes on to the next row that may have a tile in the way, and gives the box's columns there.
    #[inline(always)]
    fn next_run(&mut self) -> Option<[i64; 2]> {
        while self.row < self.last[1] {
            (self.row, self.rows_to_go) = (self.row + 1, self.rows_to_go + 1.0);
            let [from, to] = floor(self.rows_to_go * self.slope + self.sides);
            let run = [from.max(self.first_column), to.min(self.last[0])];
            if !self.is_short_and_empty(run) {
                return Some(run);
            }
        }
        None
    }

    /// Whether a run of up to eight cells holds no tile, which one read of a word tells.
    #[inline(always)]
    fn is_short_and_empty(&self, [from, to]: [i64; 2]) -> bool {
        let left = self.real_column(from + ((to - from) & self.flip[0]));
        let first = (self.real_row() * self.tiles.layer.columns as u32).wrapping_add(left) as usize;
        let word = self.tiles.layer.cells.get(first..first + 8).and_then(<[u8]>::first_chunk);
        match (CELLS_IN_A_WORD.get((to - from) as usize), word) {
            (Some(cells), Some(&word)) => u64::from_le_bytes(word) & cells == 0,
            _ => false,
        }
    }

    #[inline]
    fn real_row(&self) -> u32 {
        (self.row ^ self.flip[1]) as u32
    }

    #[inline]
    fn real_column(&self, column: i64) -> u32 {
        (column ^ self.flip[0]) as u32
    }
}
