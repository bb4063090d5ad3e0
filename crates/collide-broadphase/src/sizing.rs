//! Chooses the finest cell size from the boxes themselves.
//!
//! Larger cells mean fewer lookups and less memory, until too many boxes share one. So the size is
//! the largest power of two at which a box has only a few neighbours in its cell.

use collide_geometry::Rect;

use crate::lattice::Lattice;
use crate::tier::{Tier, key};

/// The neighbours that a box should have in its cell, on average.
const NEIGHBOURS: f64 = 10.0;
/// A size is kept while it is right for a target this many times higher or lower.
const LEEWAY: f64 = 1.4;

/// When to look at the cell size again. The allowances grow with the work that this takes, so it
/// costs a constant for each change, and nothing while boxes only mill about.
#[derive(Clone, Debug, Default)]
pub(crate) struct Schedule {
    changes_left: usize,
    most_buckets: usize,
    most_crowded_entries: u64,
    /// The boxes were gathering or scattering at the last look, so their moves count as changes.
    in_flux: bool,
}

impl Schedule {
    pub fn new(boxes: usize, finest: &Tier, in_flux: bool) -> Self {
        Self {
            changes_left: if in_flux { boxes } else { boxes / 2 } + 16,
            most_buckets: 2 * finest.bucket_count() + boxes / 16 + 64,
            most_crowded_entries: finest.crowded_entries + boxes as u64 / 2 + 16,
            in_flux,
        }
    }

    pub fn count_change(&mut self) {
        self.changes_left = self.changes_left.saturating_sub(1);
    }

    /// Counts a move, and returns whether that makes a look due.
    #[inline]
    pub fn count_move(&mut self) -> bool {
        self.in_flux && {
            self.count_change();
            self.changes_left == 0
        }
    }

    /// Whether the boxes have scattered or gathered.
    #[inline]
    pub fn is_strained(&self, finest: &Tier) -> bool {
        finest.bucket_count() > self.most_buckets
            || finest.crowded_entries > self.most_crowded_entries
    }

    #[inline]
    pub fn is_due(&self, finest: &Tier) -> bool {
        self.changes_left == 0 || self.is_strained(finest)
    }
}

/// The cell size for `count` boxes, which is `current` if that is still good.
pub(crate) fn cell_size(rects: impl Iterator<Item = Rect>, count: usize, current: f64) -> f64 {
    let sample = Sample::new(rects, count);
    let Some((smallest, largest)) = sample.useful_sizes() else { return current };

    // Boxes that lie on top of each other share a cell of any size, so they do not count.
    let stacked = sample.neighbours(smallest);
    let sizes = std::iter::successors(Some(smallest), |size| Some(2.0 * size));
    let crowding: Vec<(f64, f64)> = sizes
        .take_while(|&size| size <= largest)
        .map(|size| (size, sample.neighbours(size) - stacked))
        .take_while(|&(_, neighbours)| neighbours <= NEIGHBOURS * LEEWAY)
        .collect();
    let best_for = |most: f64| {
        crowding.iter().rfind(|entry| entry.1 <= most).map_or(smallest, |&(size, _)| size)
    };
    let good = best_for(NEIGHBOURS / LEEWAY)..=best_for(NEIGHBOURS * LEEWAY);
    if good.contains(&current) { current } else { best_for(NEIGHBOURS) }
}

/// Mixes every bit of `value` into every bit of the result.
fn scramble(value: u64) -> u64 {
    let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

fn power_of_two_above(value: f64) -> f64 {
    2.0 * f64::from_bits(value.to_bits() & f64::INFINITY.to_bits())
}

/// About `24·√count` of the boxes. The pairs among them grow with `count`, as those among all do.
struct Sample {
    rects: Vec<Rect>,
    count: usize,
}

impl Sample {
    fn new(rects: impl Iterator<Item = Rect>, count: usize) -> Self {
        let share = 24.0 / (count as f64).sqrt();
        let threshold = (share * u64::MAX as f64) as u64;
        // Every n-th box would miss all the neighbours in a map that was added row by row.
        let chosen = rects.zip(1..).filter(|&(_, place)| scramble(scramble(place)) <= threshold);
        Self { rects: chosen.map(|(rect, _)| rect).collect(), count }
    }

    /// From cells as large as the smaller boxes, to cells that hold everything.
    fn useful_sizes(&self) -> Option<(f64, f64)> {
        let reaches = self.rects.iter().map(|rect| rect.pos().abs().max(rect.end().abs()));
        let reach = reaches.map(|corner| corner.max_element()).reduce(f64::max)?;
        let mut sides: Vec<f64> = self.rects.iter().map(|rect| rect.w.max(rect.h)).collect();
        sides.retain(|&side| side > 0.0);
        sides.sort_unstable_by(f64::total_cmp);
        let small = sides.get(sides.len() / 10).copied().unwrap_or(reach * 1e-9);
        // The lower limit keeps the lattice's scale finite.
        let smallest = power_of_two_above(small.max(1e-100));
        Some((smallest, 4.0 * smallest.max(reach)))
    }

    /// How many other boxes have their middles in the same cell as a box's own, on average.
    fn neighbours(&self, cell_size: f64) -> f64 {
        let lattice = Lattice::new(cell_size);
        let middles = self.rects.iter().map(Rect::center);
        let mut keys: Vec<u64> = middles.map(|at| key(lattice.cell_at(at))).collect();
        keys.sort_unstable();
        let sharing = keys.chunk_by(u64::eq).map(|cell| cell.len() as f64);
        let ordered_pairs: f64 = sharing.map(|boxes| boxes * (boxes - 1.0)).sum();
        let sampled = keys.len() as f64;
        ordered_pairs / sampled * (self.count as f64 / sampled)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size_for_lattice(spacing: f64, side: f64) -> f64 {
        let at = |place: u32| f64::from(place) * spacing;
        let rects = (0..40_000).map(|n| Rect::new(at(n % 200), at(n / 200), side, side));
        cell_size(rects, 40_000, 1.0)
    }

    #[test]
    fn a_cell_holds_a_few_boxes_in_any_unit() {
        // Cells of two spacings give a box 3 neighbours, and cells of four give it 15.
        assert_eq!(size_for_lattice(16.0, 15.0), 32.0);
        assert_eq!(size_for_lattice(1.0 / 16.0, 0.01), 1.0 / 8.0);
        assert_eq!(size_for_lattice(4096.0, 0.0), 8192.0);
    }
}
