//! The cheapest ways from cell to cell, by Dijkstra's algorithm.
//!
//! Where diagonals alternate, the cost of the next depends on the way so far. So a cell keeps two
//! ways: the best with an even number of diagonals, and the best with an odd one.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{Budget, Node, Tiling, shifted};
use crate::error::Result;

/// What a search moves over. A place is the node at the centre of a cell.
pub(crate) trait Terrain {
    /// What a step that ends at a place is multiplied by. It is infinite where none may end.
    fn factor(&mut self, place: Node) -> Result<f64>;
    /// Whether no wall stops a step.
    fn is_open(&mut self, from: Node, to: Node) -> Result<bool>;
}

/// A search, and then the best ways that it found.
#[derive(Clone)]
pub(crate) struct Ways {
    tiling: Tiling,
    places: FxHashMap<Node, Place>,
    queue: BinaryHeap<Reverse<(Rank, Node)>>,
}

#[derive(Clone, Copy)]
struct Place {
    factor: f64,
    /// By [`Tiling::parity`].
    ways: [Way; 2],
}

#[derive(Clone, Copy)]
struct Way {
    cost: f64,
    diagonals: u32,
    /// Its last step, among [`Tiling::steps`], unless it starts here.
    step: Option<u8>,
}

/// The bits of a cost, which sort as it does, and the diagonals: of equal ways, the straighter wins.
type Rank = (u64, u32);

impl Way {
    const NONE: Self = Self { cost: f64::INFINITY, diagonals: 0, step: None };

    fn rank(self) -> Rank {
        (self.cost.to_bits(), self.diagonals)
    }
}

impl Place {
    fn best(&self) -> Option<Way> {
        self.ways.into_iter().filter(|way| way.cost.is_finite()).min_by_key(|way| way.rank())
    }
}

impl Ways {
    pub fn new(tiling: &Tiling) -> Self {
        Self { tiling: *tiling, places: FxHashMap::default(), queue: BinaryHeap::new() }
    }

    /// Starts a way at a place, as if it had come so far already.
    pub fn start(
        &mut self,
        terrain: &mut impl Terrain,
        at: Node,
        cost: f64,
        diagonals: u32,
    ) -> Result {
        self.place(terrain, at)?;
        self.record(at, Way { cost, diagonals, step: None })
    }

    /// Follows every way up to a cost of `most`, in cells.
    pub fn search(&mut self, terrain: &mut impl Terrain, most: f64) -> Result {
        let (tiling, mut budget) = (self.tiling, Budget::new());
        while let Some(Reverse((rank @ (_, diagonals), from))) = self.queue.pop() {
            let place = self.places[&from];
            let way = place.ways[tiling.parity(diagonals)];
            if way.rank() != rank {
                continue;
            }
            budget.spend(u64::from(place.best().is_some_and(|best| best.rank() == rank)))?;
            for (index, &step) in (0..).zip(tiling.steps()) {
                let (to, is_diagonal) = (shifted(from, step), tiling.is_diagonal(step));
                let length = if is_diagonal { tiling.next_diagonal(diagonals) } else { 1.0 };
                let Place { factor, ways } = self.place(terrain, to)?;
                let diagonals = diagonals + u32::from(is_diagonal);
                let next = Way { cost: way.cost + length * factor, diagonals, step: Some(index) };
                let is_better = next.rank() < ways[tiling.parity(diagonals)].rank();
                if next.cost <= most && is_better && terrain.is_open(from, to)? {
                    self.record(to, next)?;
                }
            }
        }
        Ok(())
    }

    /// The least cost of getting to a place.
    pub fn cost(&self, place: Node) -> Option<f64> {
        Some(self.places.get(&place)?.best()?.cost)
    }

    /// Each place that was reached, with its least cost, in no fixed order.
    pub fn costs(&self) -> impl Iterator<Item = (Node, f64)> {
        self.places.iter().filter_map(|(&node, place)| Some((node, place.best()?.cost)))
    }

    /// The places at which the steps of the best way to `goal` end.
    pub fn path_to(&self, goal: Node) -> Option<Vec<Node>> {
        let (mut path, mut at, mut way) = (Vec::new(), goal, self.places.get(&goal)?.best()?);
        while let Some(index) = way.step {
            path.push(at);
            let step = self.tiling.steps()[usize::from(index)];
            let diagonals = way.diagonals - u32::from(self.tiling.is_diagonal(step));
            at = shifted(at, step.map(|nodes| -nodes));
            way = self.places[&at].ways[self.tiling.parity(diagonals)];
        }
        path.reverse();
        Some(path)
    }

    /// What is known of a place. The terrain is asked about each only once.
    fn place(&mut self, terrain: &mut impl Terrain, at: Node) -> Result<Place> {
        self.places.try_reserve(1)?;
        Ok(*match self.places.entry(at) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => {
                new.insert(Place { factor: terrain.factor(at)?, ways: [Way::NONE; 2] })
            }
        })
    }

    fn record(&mut self, at: Node, way: Way) -> Result {
        let parity = self.tiling.parity(way.diagonals);
        self.places.entry(at).and_modify(|place| place.ways[parity] = way);
        self.queue.try_reserve(1)?;
        self.queue.push(Reverse((way.rank(), at)));
        Ok(())
    }
}
