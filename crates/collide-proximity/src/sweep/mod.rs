//! The search for all pairs within one distance.
//!
//! A counting sort deals the points into [`rows`] as high as that distance. Then each [`row`] in
//! turn is sorted into narrow columns, in buffers small enough to stay in the cache, and every
//! point [`scan`]s two short runs: the rest of its own row, and the part of the next row below it.
//!
//! No step visits empty space. A point is only tested against those a few cells away, and the
//! points of one cell are mostly pairs, so the time is O(n log n + pairs) at worst.

mod kernel;
mod row;
mod rows;
mod ruler;
mod scan;
mod seam;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod x86;

use std::ops::Range;

use crate::cloud::Cloud;
use crate::links::{Batch, Budget, Links};
use crate::{Error, Options, memory, parallel};
use kernel::Kernel;
use row::{Row, Sorter};
use rows::Rows;
use scan::Scan;

/// The distance of a search, in the forms that its steps need.
#[derive(Clone, Copy, Debug)]
struct Reach {
    /// The largest square whose root is within the distance.
    square: f64,
    /// More than any pair is apart on one axis, with room for the rounding of cell numbers.
    row_height: f64,
    column_width: f64,
    /// How far along a row a scan must look, since the points of a column are in no order.
    window: f64,
}

impl Reach {
    fn new(r: f64) -> Self {
        let mut square = r * r;
        while square.sqrt() > r {
            square = square.next_down();
        }
        while square.next_up().sqrt() <= r {
            square = square.next_up();
        }
        // Not `r` itself: tiny differences square to zero, so they are within even `r = 0`.
        let row_height = square.next_up().sqrt() * 1.00001;
        let column_width = row_height / 4.0;
        Self { square, row_height, column_width, window: row_height + column_width }
    }
}

/// The buffers of the search, which are kept for the next one.
#[derive(Debug, Default)]
pub(crate) struct Sweep {
    rows: Rows,
    workers: Vec<Worker>,
    spares: Vec<Links>,
}

impl Sweep {
    /// Replaces `links` with the pairs within `r`, each with its lower index first.
    pub fn find(
        &mut self,
        cloud: &Cloud,
        r: f64,
        options: Options,
        links: &mut Links,
    ) -> Result<(), Error> {
        self.find_with(Kernel::fastest(), cloud, r, options, links)
    }

    fn find_with(
        &mut self,
        kernel: Kernel,
        cloud: &Cloud,
        r: f64,
        options: Options,
        links: &mut Links,
    ) -> Result<(), Error> {
        let reach = Reach::new(r);
        let threads = parallel::thread_count(options.threads, cloud.given().len());
        self.rows.deal(cloud, reach.row_height, threads)?;
        let search = Search { kernel, cloud, rows: &self.rows, reach };
        let budget = Budget::new(options.max_pairs);
        let bands = self.rows.bands(parallel::share_count(threads, cloud.given().len()));
        let workers = parallel::buffers(&mut self.workers, threads);
        links.gather(&mut self.spares, workers, bands, |worker, band, list| {
            worker.sweep(&search, band, &mut Batch::new(list, &budget))
        })
    }
}

/// What the threads of one search share.
struct Search<'a> {
    kernel: Kernel,
    cloud: &'a Cloud,
    rows: &'a Rows,
    reach: Reach,
}

/// One thread's buffers, on cache lines of their own.
#[derive(Debug, Default)]
#[repr(align(128))]
struct Worker {
    sorter: Sorter,
    rows: [Row; 2],
    upcoming: Vec<u32>,
}

impl Worker {
    fn sweep(&mut self, search: &Search, band: Range<usize>, out: &mut Batch) -> Result<(), Error> {
        let Search { kernel, cloud, rows, reach } = *search;
        let Self { sorter, rows: [row, below], upcoming } = self;
        let (mut row, mut below) = (row, below);
        let mut loaded = None;
        for number in band.filter(|&number| !rows.is_empty(number)) {
            if loaded == Some(number) {
                std::mem::swap(&mut row, &mut below);
            } else {
                sorter.load(row, rows.members(Some(number)), cloud.folded(), reach)?;
            }
            loaded = rows.after(number);
            sorter.load(below, rows.members(loaded), cloud.folded(), reach)?;
            upcoming.clear();
            let next = loaded.and_then(|number| rows.after(number));
            for piece in rows.members(next) {
                memory::reserve(upcoming, piece.len())?;
                upcoming.extend_from_slice(piece);
            }
            kernel.run(&Scan { row, below, upcoming, cloud, reach }, out)?;
            seam::scan(row, below, reach, cloud.wrap(), out)?;
        }
        out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Wrap;

    #[test]
    fn every_kernel_and_thread_count_gives_the_same_pairs_in_the_same_order() {
        let mut rng = fastrand::Rng::with_seed(1);
        let points: Vec<_> = (0..30_000).map(|_| [rng.f64() * 90.0, rng.f64() * 90.0]).collect();
        for wrap in [Wrap::NONE, Wrap::new(80.0, 70.0).unwrap(), Wrap::new(900.0, 2.5).unwrap()] {
            let mut cloud = Cloud::default();
            cloud.load("points", &points, wrap, 1).unwrap();
            let find = |kernel, threads| {
                let (mut links, options) = (Links::default(), Options::new().threads(threads));
                Sweep::default().find_with(kernel, &cloud, 1.0, options, &mut links).unwrap();
                links.iter().collect::<Vec<_>>()
            };
            let expected = find(Kernel::Portable, 1);
            assert!(expected.len() > points.len());
            for threads in [1, 2, 7] {
                for kernel in Kernel::accelerated().chain([Kernel::Portable]) {
                    assert!(find(kernel, threads) == expected);
                }
            }
        }
    }

    #[test]
    fn the_square_is_the_largest_whose_root_is_within_the_distance() {
        for r in [0.0, 5e-324, 1e-162, 3e-162, 1e-155, 0.1, 1.0, 13_f64.sqrt(), 2e15] {
            let square = Reach::new(r).square;
            assert!(square.sqrt() <= r && square.next_up().sqrt() > r, "{r}");
        }
    }
}
