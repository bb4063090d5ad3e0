//! The cells that a token occupies.

use collide_areas::ON_BOUNDARY;
use collide_geometry::{Bounds, DVec2, Rect};
use smallvec::SmallVec;

use super::tiling::SQRT_3;
use super::{Budget, Cell, Node, Pattern, Tiling};
use crate::Footprint;
use crate::error::Result;

/// A token as it stands on the map, with the shape that a call gives it.
#[derive(Clone, Copy)]
pub(crate) struct Stance {
    pub shape: collide_areas::Footprint,
    pub rect: Rect,
    pub footprint: Footprint,
    pub flipped: bool,
}

/// Cells, as runs of neighbours along the lines of the grid, with the lines in order.
#[derive(Clone, Debug)]
pub(crate) struct Occupied {
    tiling: Tiling,
    runs: SmallVec<[Run; 4]>,
}

/// The nodes at the centres of some cells in one line. Every second node along it is a centre.
#[derive(Clone, Copy, Debug)]
struct Run {
    across: i64,
    first: i64,
    last: i64,
}

impl Stance {
    /// A box around its shape and the centres of its cells.
    #[inline]
    pub fn extent(&self, tiling: Option<&Tiling>) -> Bounds {
        match tiling {
            Some(tiling) if self.footprint != Footprint::Centers => {
                self.shape.extent().grown(1.5 * tiling.size)
            }
            _ => self.shape.extent(),
        }
    }

    /// Its cells, which may be none.
    pub fn cells(&self, tiling: &Tiling) -> Result<Occupied> {
        Budget::new().spend(tiling.block(self.extent(Some(tiling)))?.count())?;
        let runs = match (self.footprint, tiling.pattern) {
            (Footprint::Centers, _) => self.centers_in_shape(tiling)?,
            (_, Pattern::Square(_)) => self.snapped_to_squares(tiling)?,
            (_, Pattern::Hex(_)) => self.snapped_to_hexes(tiling)?,
        };
        Ok(Occupied { tiling: *tiling, runs })
    }

    /// Visits the centre of each of its [`cells`](Self::cells). Every test of a hit does this, so the
    /// usual footprint makes no list.
    #[inline]
    pub fn for_each_center(&self, tiling: &Tiling, visit: impl FnMut(DVec2)) -> Result {
        if self.footprint == Footprint::Centers {
            let block = tiling.block(self.shape.extent())?;
            Budget::new().spend(block.count())?;
            let centers = block.cells().map(|cell| tiling.center(cell));
            centers.filter(|&center| self.shape.contains(center)).for_each(visit);
        } else {
            self.cells(tiling)?.nodes().map(|node| tiling.point(node)).for_each(visit);
        }
        Ok(())
    }

    /// Its cells or, if it has none, the cell of its centre.
    pub fn cells_or_center(&self, tiling: &Tiling) -> Result<Occupied> {
        let mut cells = self.cells(tiling)?;
        if cells.runs.is_empty() {
            cells.runs.push(Run::single(tiling, tiling.cell_at(self.rect.center())?));
        }
        Ok(cells)
    }

    fn centers_in_shape(&self, tiling: &Tiling) -> Result<SmallVec<[Run; 4]>> {
        let block = tiling.block(self.shape.extent())?;
        let (first, last) = (block.first, block.last);
        let [places, lines] = tiling.aligned([first.column..=last.column, first.row..=last.row]);
        let run = |line| {
            let cells = places.clone().map(|place| tiling.cell(place, line));
            let mut inside = cells.filter(|&cell| self.shape.contains(tiling.center(cell)));
            let first = Run::single(tiling, inside.next()?);
            Some(
                inside
                    .next_back()
                    .map_or(first, |cell| Run { last: Run::single(tiling, cell).last, ..first }),
            )
        };
        Ok(lines.filter(|_| !places.is_empty()).filter_map(run).collect())
    }

    fn snapped_to_squares(&self, tiling: &Tiling) -> Result<SmallVec<[Run; 4]>> {
        let [(x, columns), (y, rows)] = [0, 1].map(|axis| {
            let halves = rounded(2.0 * self.rect.size()[axis] / tiling.size);
            let inset = match halves {
                0 => self.rect.size()[axis] / 2.0,
                _ if halves % 2 == 0 => tiling.size / 2.0,
                _ => tiling.size / 4.0,
            };
            (self.rect.pos()[axis] + inset + ON_BOUNDARY * tiling.size, whole_cells(halves))
        });
        let [first, top] = tiling.node(tiling.cell_at(DVec2::new(x, y))?);
        Ok((0..rows).map(|row| Run::new(top + 2 * row, first, columns)).collect())
    }

    /// The cells of the Foundry token that is nearest in size and has the same centre. The comments
    /// speak of rows of hexes. For columns the axes are swapped.
    fn snapped_to_hexes(&self, tiling: &Tiling) -> Result<SmallVec<[Run; 4]>> {
        let [wide, tall] =
            size_in_half_hexes(tiling.aligned((self.rect.size() / tiling.size).into()));
        let rows = whole_cells(tall);
        // A row's indent and its length, in half cells.
        let row = |footprint, flipped: bool, wide: i64, row: i64| {
            let indent = match (footprint, flipped && rows > 1) {
                (Footprint::Rectangle, flipped) => (row + i64::from(flipped)) % 2,
                (Footprint::Trapezoid, false) => row,
                (Footprint::Trapezoid, true) => rows - 1 - row,
                (_, flipped) => (row - (rows - i64::from(!flipped)) / 2).abs(),
            };
            (indent, wide - if footprint == Footprint::Rectangle { indent } else { 2 * indent })
        };
        let has_pattern = tall % 2 == 0
            && (wide % 2 == 0 || (self.footprint == Footprint::Rectangle && rows > 1))
            && (0..rows).all(|k| row(self.footprint, self.flipped, wide, k).1 >= 2);
        // Without one it is a rectangle that is half a cell wider, moved back by a quarter of a hex.
        let (footprint, flipped, width, moved) = match rows {
            _ if has_pattern => (self.footprint, self.flipped, wide, 0.0),
            1 => (Footprint::Rectangle, false, wide + 1, 1.0),
            _ => (Footprint::Rectangle, false, (wide + 1).max(3), 1.0),
        };
        let row = |k| row(footprint, flipped, width, k);

        // In nodes, from the middle of the box to the centre of the first cell.
        let half_box = [wide as f64 / 2.0, (3 * (tall / 2) + tall % 2 + 1) as f64 / 2.0];
        let to_first =
            [1.0 + row(0).0 as f64 - moved / 2.0 - half_box[0], 2.0 - moved - half_box[1]];
        let offset = tiling.point([1, 1]) * DVec2::from(tiling.aligned(to_first));
        let first = Run::single(tiling, tiling.cell_at(self.rect.center() + offset)?);
        let left = first.first - row(0).0;
        Ok((0..rows)
            .map(|k| Run::new(first.across + 3 * k, left + row(k).0, row(k).1 / 2))
            .collect())
    }
}

/// The width and the height, in half cells, of the Foundry token whose box is nearest to this one.
fn size_in_half_hexes([wide, tall]: [f64; 2]) -> [i64; 2] {
    let (halves, rows) = (rounded(2.0 * wide).max(1), (2.0 * SQRT_3 * tall - 1.0) / 3.0);
    // Half a row adds a third as much as a whole one. A square box of whole cells can come close to
    // that too, so with a whole width only Foundry's own height counts.
    let leeway = if halves % 2 == 0 { 1e-3 } else { 0.25 };
    let is_half = (rows.fract() - 1.0 / 3.0).abs() < leeway || (halves == 1 && rows < 0.5);
    [halves, if is_half { 2 * rows as i64 + 1 } else { 2 * rounded(rows).max(1) }]
}

impl Run {
    fn new(across: i64, first: i64, cells: i64) -> Self {
        Self { across, first, last: first + 2 * (cells - 1) }
    }

    fn single(tiling: &Tiling, cell: Cell) -> Self {
        let [along, across] = tiling.aligned(tiling.node(cell));
        Self::new(across, along, 1)
    }

    /// The nodes between the nearest centres of the two, along the lines and across them.
    fn gap(self, other: Self) -> [u64; 2] {
        let along = (other.first - self.last).max(self.first - other.last).max(0);
        [along as u64, self.across.abs_diff(other.across)]
    }
}

impl Occupied {
    /// The nodes at the centres of the cells.
    pub fn nodes(&self) -> impl Iterator<Item = Node> {
        self.runs.iter().flat_map(move |&Run { across, first, last }| {
            (first..=last).step_by(2).map(move |along| self.tiling.aligned([along, across]))
        })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.nodes().map(|node| self.tiling.cell_of(node))
    }

    pub fn len(&self) -> u64 {
        self.runs.iter().map(|run| (run.last - run.first) as u64 / 2 + 1).sum()
    }

    /// How many lines of the grid it has cells in, which is what measuring from it costs.
    pub fn lines(&self) -> u64 {
        self.runs.len() as u64
    }

    pub fn contains(&self, node: Node) -> bool {
        let [along, across] = self.tiling.aligned(node);
        let run = self.runs.binary_search_by_key(&across, |run| run.across);
        run.is_ok_and(|run| (self.runs[run].first..=self.runs[run].last).contains(&along))
    }

    /// A box around the centres of the cells.
    pub fn extent(&self) -> Bounds {
        let ends =
            self.runs.iter().flat_map(|run| [[run.first, run.across], [run.last, run.across]]);
        let points = ends.map(|node| self.tiling.point(self.tiling.aligned(node)).into());
        points.fold(Bounds::EMPTY, Bounds::union)
    }

    /// The least count from any of the cells to one that is `layers` above or below.
    pub fn steps_to_cell(&self, cell: Cell, layers: f64) -> f64 {
        self.steps_to_run(Run::single(&self.tiling, cell), layers)
    }

    /// The least count between any two cells of the two.
    pub fn steps_to(&self, other: &Self, layers: f64) -> Result<f64> {
        Budget::new().spend(self.lines().saturating_mul(other.lines()))?;
        let counts = other.runs.iter().map(|&run| self.steps_to_run(run, layers));
        Ok(counts.fold(f64::INFINITY, f64::min))
    }

    fn steps_to_run(&self, other: Run, layers: f64) -> f64 {
        let counts = self.runs.iter().map(|run| self.tiling.count(run.gap(other), layers));
        counts.fold(f64::INFINITY, f64::min)
    }
}

/// The nearest whole number, with halves up.
fn rounded(number: f64) -> i64 {
    (number + 0.5 + ON_BOUNDARY).floor() as i64
}

/// The cells that a side of so many half cells takes.
fn whole_cells(halves: i64) -> i64 {
    ((halves + 1) / 2).max(1)
}
