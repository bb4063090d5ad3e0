//! One spatial hash, with cells of one size.

use std::hint::select_unpredictable;

use smallvec::SmallVec;

use crate::bucket::{Bucket, BucketLane, CellBox, NONE, SearchRange};
use crate::lattice::{Cell, Span};
use crate::occupancy::Occupancy;
use crate::prefetch::prefetch;

/// A cell is crowded when it needs this many buckets.
const CROWDED: usize = 3;
/// With this many chains for each bucket, the cells of a solid map never share one.
const CHAINS_PER_BUCKET: usize = 3;
/// So many buckets take 8 MiB.
const CACHED_BUCKETS: usize = 65_536;
/// Up to this many cells, or buckets, are quicker to look at one by one than to find in the tree.
const FEW: usize = 64;

/// What a search finds. Finding many slots before any is visited lets their cache misses overlap.
pub(crate) type Slots = SmallVec<[u32; 256]>;

/// The occupied cells. Each has one bucket or more, in the chain that its key leads to.
#[derive(Clone, Debug)]
pub(crate) struct Tier {
    /// The first bucket of each chain. Their number is a power of two.
    chains: Vec<u32>,
    buckets: Vec<Bucket>,
    spare_buckets: Vec<u32>,
    occupancy: Occupancy,
    /// How often a box has entered a crowded cell.
    pub crowded_entries: u64,
}

/// Cells that are 2^32 apart share a key, which only adds boxes for the exact test to turn down.
#[inline]
pub(crate) fn key([column, row]: Cell) -> u64 {
    u64::from(column as u32) | (row as u64) << 32
}

/// One of the cells that have a key.
fn cell(key: u64) -> Cell {
    [key as u32, (key >> 32) as u32].map(i64::from)
}

impl Default for Tier {
    fn default() -> Self {
        let (buckets, spare_buckets) = (Vec::new(), Vec::new());
        Self {
            chains: vec![NONE; 16],
            buckets,
            spare_buckets,
            occupancy: Occupancy::default(),
            crowded_entries: 0,
        }
    }
}

impl Tier {
    /// The buckets in use, which is about the number of occupied cells.
    #[inline]
    pub fn bucket_count(&self) -> usize {
        self.buckets.len() - self.spare_buckets.len()
    }

    /// The strips of a sweep that cost as much to search as a look at every bucket does.
    pub fn most_strips(&self) -> f64 {
        self.bucket_count() as f64 / 8.0
    }

    /// Adds to `found`, once each, the slots `except` one whose spans may meet `search`.
    #[inline(always)]
    pub fn find_near(&self, search: Span, except: u32, found: &mut Slots) {
        if search.is_in_one_cell() {
            let (key, reach) = (key(search.cell_range().0), SearchRange::of(search.edges()));
            self.search_cell(key, reach, except, found);
        } else {
            self.search_cells(&search, except, found);
        }
    }

    #[inline(never)]
    fn search_cells(&self, search: &Span, except: u32, found: &mut Slots) {
        if search.cell_count() > self.chains.len().min(FEW) as u64 {
            return self.search_widely(search, except, found);
        }
        let ((first, last), [across, down]) =
            (search.cell_range(), SearchRange::of(search.edges()));
        down.for_each_cell(first[1], last[1], |row, down| {
            across.for_each_cell(first[0], last[0], |column, across| {
                self.search_cell(key([column, row]), [across, down], except, found);
            });
        });
    }

    /// Looks only at occupied cells.
    #[inline(never)]
    fn search_widely(&self, search: &Span, except: u32, found: &mut Slots) {
        let ((first, last), edges) = (search.cell_range(), search.edges());
        let mut search_cell = |cell: Cell| {
            let is_at = |end: Cell| [cell[0] == end[0], cell[1] == end[1]];
            let reach = SearchRange::of(edges.cut(is_at(first), is_at(last)));
            self.search_cell(key(cell), reach, except, found);
        };
        if self.buckets.len() <= FEW || !self.occupancy.for_each_in(first, last, &mut search_cell) {
            self.for_each(except, |slot| found.push(slot));
        }
    }

    /// Visits every slot `except` one. Each is found once, in its first cell.
    pub fn for_each(&self, except: u32, mut visit: impl FnMut(u32)) {
        for bucket in &self.buckets {
            bucket.for_each_in(bucket.meeting([SearchRange::ACROSS; 2]), except, &mut visit);
        }
    }

    /// Whether any cell in or around `search` is occupied.
    pub fn has_any_near(&self, search: Span) -> bool {
        let (first, last) = search.cell_range();
        self.occupancy.has_any_near(first, last)
    }

    #[inline(always)]
    fn search_cell(&self, key: u64, search: [SearchRange; 2], except: u32, found: &mut Slots) {
        // Whether a cell is occupied is hard to predict. So for an empty chain this tests the first
        // bucket of all, whose key is another or whose lanes are free, rather than branch.
        let first = self.chains[self.chain_of(key)];
        let mut next = select_unpredictable(first == NONE, 0, first);
        while let Some(bucket) = self.buckets.get(next as usize) {
            let lanes = select_unpredictable(bucket.key == key, bucket.meeting(search), 0);
            bucket.for_each_in(
                lanes,
                except,
                #[inline(always)]
                |slot| found.push(slot),
            );
            next = select_unpredictable(first == NONE, NONE, bucket.next);
        }
    }

    pub fn insert(&mut self, slot: u32, span: Span) {
        span.for_each_cell(|cell, part| {
            let at = self.make_room(key(cell));
            self.set(at, slot, part);
        });
    }

    pub fn remove(&mut self, slot: u32, span: Span) {
        span.for_each_cell(|cell, _| self.leave(key(cell), slot));
    }

    /// Moves a box within its only cell. `lanes` may be out of date, and is kept up to date.
    #[inline(always)]
    pub fn nudge(&mut self, slot: u32, span: Span, lanes: &mut [BucketLane; 2]) {
        let (bucket, lane) = (lanes[0].bucket(), lanes[0].lane());
        match self.buckets.get_mut(bucket) {
            Some(bucket) if bucket.holds(lane, slot) => bucket.set(lane, slot, span.edges()),
            _ => *lanes = self.relocate(slot, span, span),
        }
    }

    /// Moves a box within the two cells that it straddles, and tells whether `lanes` were its own.
    #[inline]
    pub fn nudge_across(&mut self, slot: u32, span: Span, lanes: [BucketLane; 2]) -> bool {
        let (first, last) = span.cell_range();
        let is_shared = [first[0] == last[0], first[1] == last[1]];
        let parts =
            [span.edges().cut([true; 2], is_shared), span.edges().cut(is_shared, [true; 2])];
        for ((at, cell), part) in lanes.into_iter().zip([first, last]).zip(parts) {
            match self.buckets.get_mut(at.bucket()) {
                Some(bucket) if bucket.key == key(cell) && bucket.holds(at.lane(), slot) => {
                    bucket.set(at.lane(), slot, part);
                }
                _ => return false,
            }
        }
        true
    }

    #[inline]
    pub fn prefetch(&self, at: BucketLane) {
        self.prefetch_bucket(at.bucket());
    }

    /// Whether the buckets are too many to stay in the processor's caches.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.buckets.len() > CACHED_BUCKETS
    }

    /// Fetches the first bucket for each of two by two cells, from this one on.
    #[inline]
    pub fn prefetch_square(&self, [left, top]: Cell) {
        for cell in [[left, top], [left + 1, top], [left, top + 1], [left + 1, top + 1]] {
            // An empty chain fetches some other bucket, which is quicker than a branch.
            let first = self.chains[self.chain_of(key(cell))];
            self.prefetch_bucket(select_unpredictable(first == NONE, 0, first) as usize);
        }
    }

    #[inline]
    fn prefetch_bucket(&self, place: usize) {
        if let Some(bucket) = self.buckets.get(place) {
            prefetch(bucket);
            prefetch(&bucket.key);
        }
    }

    /// Moves a box, and returns its lanes in its first cell and in its last.
    pub fn relocate(&mut self, slot: u32, old: Span, new: Span) -> [BucketLane; 2] {
        if old.is_in_one_cell() && new.is_in_one_cell() && !old.shares_one_cell_with(&new) {
            self.leave(key(old.cell_range().0), slot);
            let at = self.make_room(key(new.cell_range().0));
            self.set(at, slot, new.edges());
            return [at; 2];
        }
        let (mut first, mut last) = (None, BucketLane::default());
        new.for_each_cell(|cell, part| {
            last = if old.covers(cell) {
                self.find(key(cell), slot)
            } else {
                self.make_room(key(cell))
            };
            self.set(last, slot, part);
            first.get_or_insert(last);
        });
        old.for_each_cell(|cell, _| {
            if !new.covers(cell) {
                self.leave(key(cell), slot);
            }
        });
        [first.unwrap_or(last), last]
    }

    #[inline]
    fn set(&mut self, at: BucketLane, slot: u32, part: CellBox) {
        self.buckets[at.bucket()].set(at.lane(), slot, part);
    }

    /// Cells of a row have chains side by side, which keeps the table in cache. Rows, and runs of
    /// 1,024 columns, are spread evenly by irrational steps.
    #[inline]
    fn chain_of(&self, key: u64) -> usize {
        let (column, row) = (key as u32, (key >> 32) as u32);
        let turn =
            row.wrapping_mul(0x9e37_79b9).wrapping_add((column >> 10).wrapping_mul(0x6a09_e667));
        let start = (u64::from(turn) * self.chains.len() as u64) >> 32;
        (start + u64::from(column % 1024)) as usize & (self.chains.len() - 1)
    }

    /// The buckets of a chain, with their places.
    #[inline]
    fn chain(&self, key: u64) -> impl Iterator<Item = (usize, &Bucket)> {
        let at = |place: u32| Some((place as usize, self.buckets.get(place as usize)?));
        std::iter::successors(at(self.chains[self.chain_of(key)]), move |(_, last)| at(last.next))
    }

    /// The lane of a slot that is in the cell.
    fn find(&self, key: u64, slot: u32) -> BucketLane {
        let mut own = self.chain(key).filter(|(_, bucket)| bucket.key == key);
        let found =
            own.find_map(|(place, bucket)| Some(BucketLane::new(place, bucket.lane_of(slot)?)));
        found.expect("a box is in every cell that it covers")
    }

    /// A free lane in a cell.
    fn make_room(&mut self, key: u64) -> BucketLane {
        let (mut room, mut count) = (None, 0);
        for (place, bucket) in self.chain(key).filter(|(_, bucket)| bucket.key == key) {
            room = room.or(bucket.free_lane().map(|lane| BucketLane::new(place, lane)));
            count += 1;
            if count >= CROWDED && room.is_some() {
                break;
            }
        }
        self.crowded_entries += u64::from(count >= CROWDED);
        if count == 0 {
            self.occupancy.insert(cell(key));
        }
        room.unwrap_or_else(|| BucketLane::new(self.add_bucket(key), 0))
    }

    fn leave(&mut self, key: u64, slot: u32) {
        let at = self.find(key, slot);
        self.buckets[at.bucket()].free(at.lane());
        if self.buckets[at.bucket()].is_empty() {
            self.drop_bucket(at.bucket());
        }
    }

    fn add_bucket(&mut self, key: u64) -> usize {
        if self.chains.len() <= CHAINS_PER_BUCKET * self.bucket_count() {
            self.chains = vec![NONE; 2 * self.chains.len()];
            for place in 0..self.buckets.len() {
                if !self.buckets[place].is_empty() {
                    self.link(place);
                }
            }
        }
        let place = self.spare_buckets.pop().map_or(self.buckets.len(), |spare| spare as usize);
        self.buckets.resize(self.buckets.len().max(place + 1), Bucket::EMPTY);
        self.buckets[place].key = key;
        self.link(place);
        place
    }

    fn link(&mut self, place: usize) {
        let chain = self.chain_of(self.buckets[place].key);
        self.buckets[place].next = std::mem::replace(&mut self.chains[chain], place as u32);
    }

    fn drop_bucket(&mut self, place: usize) {
        let Bucket { key, next, .. } = self.buckets[place];
        let before = self.chain(key).find(|(_, bucket)| bucket.next as usize == place);
        match (before.map(|(before, _)| before), self.chain_of(key)) {
            (Some(before), _) => self.buckets[before].next = next,
            (None, chain) => self.chains[chain] = next,
        }
        self.spare_buckets.push(place as u32);
        if self.chain(key).all(|(_, bucket)| bucket.key != key) {
            self.occupancy.remove(cell(key));
        }
    }
}
