//! A Foundry scene's grid, and how its cells and units become pixels.

use collide_geometry::check;
use collide_grid::{
    Cell, DVec2, Diagonals, Error, Grid, GridKind, HexLayout, List, Options, Scene, Token,
};

use super::document::Document;
use super::loose::Loose;
use collide_files::at;

pub(super) struct Scale {
    pub grid: Grid,
    /// The pixels from one cell to the next, which even a gridless scene has.
    pub size: f64,
    /// The scene's units from one cell to the next.
    distance: Option<f64>,
}

/// A hexagon's width from flat to flat, over its width from point to point.
const FLATS_OVER_POINTS: f64 = 0.866_025_403_784_438_6;

impl Scale {
    pub fn of<R>(document: &Document<R>, diagonals: Diagonals) -> Result<Self, String> {
        let core = document.flags.as_ref().and_then(|flags| flags.core.as_ref());
        let is_flagged = core.is_some_and(|core| core.legacy_hex == Some(true));
        let (kind, size, distance, is_legacy) = match &document.grid {
            Some(Loose::Number(size)) => (document.grid_type, *size, document.grid_distance, true),
            Some(Loose::Object(grid)) => (grid.kind, grid.size, grid.distance, is_flagged),
            Some(Loose::Other) => return Err("grid: must be an object, or a size in pixels".into()),
            None => return Err("not a Foundry scene: missing field `grid`".into()),
        };
        let size = check::positive("size", size).map_err(at("grid"))?;
        let hex =
            |layout| Grid::hex(if is_legacy { size * FLATS_OVER_POINTS } else { size }, layout);
        let grid = match kind.unwrap_or(1.0) {
            0.0 => Ok(Grid::gridless()),
            1.0 => Grid::square_with_diagonals(size, diagonals),
            2.0 => hex(HexLayout::OddR),
            3.0 => hex(HexLayout::EvenR),
            4.0 => hex(HexLayout::OddQ),
            5.0 => hex(HexLayout::EvenQ),
            other => return Err(format!("grid: type is {other}, but must be from 0 to 5")),
        };
        let grid = grid.map_err(at("grid"))?;
        Ok(Self { grid, size: grid.size().unwrap_or(size), distance })
    }

    pub fn is_hex(&self) -> bool {
        matches!(self.grid.kind(), GridKind::Hex(_))
    }

    /// With no distance above 0, the unit is one cell.
    pub fn pixels_per_unit(&self) -> f64 {
        let per_unit = self.pixels(1.0).unwrap_or(self.size);
        per_unit.clamp(f64::MIN_POSITIVE, check::MAX_MAGNITUDE)
    }

    /// The cells that a token occupies.
    pub fn cells_of(&self, token: Token) -> Result<List<Cell>, Error> {
        let mut scene = Scene::new(self.grid);
        let token = scene.add_token(token)?;
        scene.token_cells(token, Options::new())
    }

    /// The pixels in a length that is in the scene's units.
    pub fn pixels(&self, length: f64) -> Result<f64, String> {
        match self.distance {
            Some(distance) if distance > 0.0 => Ok(length * self.size / distance),
            _ => Err("its size is unknown, as the grid has no distance above 0".into()),
        }
    }

    /// The box of a token whose width and height are in cells.
    pub fn token_size(&self, cells: DVec2) -> DVec2 {
        // Lines of hexes interlock, so each after the first adds three quarters of a hex.
        let across = |n: f64| (0.75 * n.floor() + 0.5 * n.fract() + 0.25) / FLATS_OVER_POINTS;
        self.size
            * match self.grid.kind() {
                GridKind::Hex(HexLayout::OddR | HexLayout::EvenR) => cells.with_y(across(cells.y)),
                GridKind::Hex(_) => cells.with_x(across(cells.x)),
                _ => cells,
            }
    }
}
