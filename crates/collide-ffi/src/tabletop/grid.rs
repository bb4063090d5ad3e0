//! Grids and their cells.

use std::mem::MaybeUninit;

use ::collide_grid::{Cell, Diagonals, Grid, GridKind, HexLayout};

use super::constant;
use crate::arguments::{answer, choice};
use crate::options::{self, Options, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// A map without cells.
pub const COLLIDE_GRID_GRIDLESS: u32 = 0;
/// Squares. Cell (0, 0) starts at the origin.
pub const COLLIDE_GRID_SQUARE: u32 = 1;
/// Regular hexagons.
pub const COLLIDE_GRID_HEX: u32 = 2;

/// A diagonal step costs one.
pub const COLLIDE_DIAGONALS_EQUIDISTANT: u32 = 0;
/// A diagonal step costs its true length.
pub const COLLIDE_DIAGONALS_EXACT: u32 = 1;
/// A diagonal step costs one and a half.
pub const COLLIDE_DIAGONALS_APPROXIMATE: u32 = 2;
/// A diagonal step costs two.
pub const COLLIDE_DIAGONALS_RECTILINEAR: u32 = 3;
/// Diagonal steps cost one, two, one and so on.
pub const COLLIDE_DIAGONALS_ALTERNATING: u32 = 4;
/// Diagonal steps cost two, one, two and so on.
pub const COLLIDE_DIAGONALS_ALTERNATING_LONG: u32 = 5;

/// Pointy tops, with the odd rows shifted right.
pub const COLLIDE_HEX_ODD_R: u32 = 0;
/// Pointy tops, with the even rows shifted right.
pub const COLLIDE_HEX_EVEN_R: u32 = 1;
/// Flat tops, with the odd columns shifted down.
pub const COLLIDE_HEX_ODD_Q: u32 = 2;
/// Flat tops, with the even columns shifted down.
pub const COLLIDE_HEX_EVEN_Q: u32 = 3;

pub(super) const DIAGONALS: &[(u32, Diagonals)] = &[
    (COLLIDE_DIAGONALS_EQUIDISTANT, Diagonals::Equidistant),
    (COLLIDE_DIAGONALS_EXACT, Diagonals::Exact),
    (COLLIDE_DIAGONALS_APPROXIMATE, Diagonals::Approximate),
    (COLLIDE_DIAGONALS_RECTILINEAR, Diagonals::Rectilinear),
    (COLLIDE_DIAGONALS_ALTERNATING, Diagonals::Alternating),
    (COLLIDE_DIAGONALS_ALTERNATING_LONG, Diagonals::AlternatingLong),
];

const LAYOUTS: &[(u32, HexLayout)] = &[
    (COLLIDE_HEX_ODD_R, HexLayout::OddR),
    (COLLIDE_HEX_EVEN_R, HexLayout::EvenR),
    (COLLIDE_HEX_ODD_Q, HexLayout::OddQ),
    (COLLIDE_HEX_EVEN_Q, HexLayout::EvenQ),
];

/// The cells of an endless map, as an options struct. The default is 100 px squares.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_grid {
    pub struct_size: u32,
    /// A `COLLIDE_GRID_` constant.
    pub kind: u32,
    /// For squares, a `COLLIDE_DIAGONALS_` constant. The default is equidistant.
    pub diagonals: u32,
    /// For hexes, a `COLLIDE_HEX_` constant. The default is odd rows.
    pub layout: u32,
    /// The side of a square, or a hex's width from flat to flat. It must be above 0.
    pub size: f64,
}

defaults!(collide_grid {
    kind: COLLIDE_GRID_SQUARE,
    diagonals: COLLIDE_DIAGONALS_EQUIDISTANT,
    layout: COLLIDE_HEX_ODD_R,
    size: 100.0,
});

/// A cell of a grid. Rows grow with y and columns with x, from -1e15 to 1e15. It never changes.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_cell {
    pub row: i64,
    pub column: i64,
}

impl From<collide_cell> for Cell {
    fn from(collide_cell { row, column }: collide_cell) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for collide_cell {
    fn from(Cell { row, column }: Cell) -> Self {
        Self { row, column }
    }
}

impl From<Grid> for collide_grid {
    fn from(grid: Grid) -> Self {
        let sized = Self { size: grid.size().unwrap_or(0.0), ..Self::DEFAULT };
        match grid.kind() {
            GridKind::Square(rule) => Self { diagonals: constant(rule, DIAGONALS), ..sized },
            GridKind::Hex(layout) => {
                Self { kind: COLLIDE_GRID_HEX, layout: constant(layout, LAYOUTS), ..sized }
            }
            _ => Self { kind: COLLIDE_GRID_GRIDLESS, ..sized },
        }
    }
}

pub(super) unsafe fn read(grid: *const collide_grid) -> Fallible<Grid> {
    let collide_grid { kind, diagonals, layout, size, .. } = unsafe { options::read(grid) }?;
    let (diagonals, layout) =
        (choice("diagonals", diagonals, DIAGONALS)?, choice("layout", layout, LAYOUTS)?);
    let kinds = [
        (COLLIDE_GRID_GRIDLESS, GridKind::Gridless),
        (COLLIDE_GRID_SQUARE, GridKind::Square(diagonals)),
        (COLLIDE_GRID_HEX, GridKind::Hex(layout)),
    ];
    Ok(match choice("kind", kind, &kinds)? {
        GridKind::Square(diagonals) => Grid::square_with_diagonals(size, diagonals)?,
        GridKind::Hex(layout) => Grid::hex(size, layout)?,
        _ => Grid::gridless(),
    })
}

/// Fills a grid with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_init(grid: *mut collide_grid, size: usize) -> collide_status {
    run(|| unsafe { options::init(grid, size) })
}

/// Fails if a scene would refuse the grid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_check(grid: *const collide_grid) -> collide_status {
    run(|| unsafe { read(grid) }.map(drop))
}

/// The middle of a cell. This and the other questions about cells fail on a gridless map.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_center(
    grid: *const collide_grid,
    cell: collide_cell,
    center: Option<&mut MaybeUninit<collide_vec2>>,
) -> collide_status {
    answer("center", center, || Ok(unsafe { read(grid) }?.center(cell)?.into()))
}

/// The cell that holds a point. A square holds its left and top sides.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_cell_at(
    grid: *const collide_grid,
    point: collide_vec2,
    cell: Option<&mut MaybeUninit<collide_cell>>,
) -> collide_status {
    answer("cell", cell, || Ok(unsafe { read(grid) }?.cell_at(point)?.into()))
}

/// The four or six corners of a cell, as `collide_vec2`, clockwise where y points down.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_corners(
    grid: *const collide_grid,
    cell: collide_cell,
    result: *mut collide_result,
    corners: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("corners", corners, || {
        let corners = unsafe { read(grid) }?.corners(cell)?;
        unsafe { Buffers::of(result) }?.try_list(corners.into_iter().map(collide_vec2::from))
    })
}

/// The game's count of the steps between two cells.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_grid_distance(
    grid: *const collide_grid,
    a: collide_cell,
    b: collide_cell,
    distance: Option<&mut MaybeUninit<f64>>,
) -> collide_status {
    answer("distance", distance, || Ok(unsafe { read(grid) }?.distance(a, b)?))
}
