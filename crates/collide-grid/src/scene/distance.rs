//! The cells of tokens, and how far apart tokens are.

use collide_areas::ON_BOUNDARY;
use collide_geometry::{DVec2, check};

use super::Scene;
use super::tokens::{PlacedToken, ShapeRule};
use crate::error::Result;
use crate::{Cell, List, Options, TokenId};

/// Each call here refuses a token of more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
impl Scene {
    /// The cells that a token occupies by its [`Footprint`](crate::Footprint), row by row. There are
    /// none without a grid.
    pub fn token_cells(&self, token: TokenId, options: Options) -> Result<List<Cell>> {
        let stance = self.tokens.get(token)?.stance(self.rules(options)?.shapes);
        let mut cells = List::default();
        if let Some(tiling) = self.grid.tiling() {
            stance.cells(tiling)?.cells().try_for_each(|cell| cells.try_push(cell))?;
        }
        cells.0.sort_unstable();
        Ok(cells)
    }

    /// The game's count between the nearest cells of two tokens, in units and through walls.
    /// Neighbours are one cell apart, and a difference in elevation is a third axis. Without a grid
    /// it is the straight distance between their shapes.
    pub fn distance(&self, a: TokenId, b: TokenId, options: Options) -> Result<f64> {
        let shapes = self.rules(options)?.shapes;
        Ok(self.pixels_between(self.tokens.get(a)?, self.tokens.get(b)?, shapes)?
            / self.pixels_per_unit)
    }

    /// The other tokens whose [`distance`](Self::distance) from a token is at most so many units.
    pub fn within(&self, id: TokenId, distance: f64, options: Options) -> Result<List<TokenId>> {
        let (token, rules) = (self.tokens.get(id)?, self.rules(options)?);
        let size = self.grid.size().unwrap_or(0.0);
        let pixels = check::length("distance", distance)? * self.pixels_per_unit;
        let most = pixels + ON_BOUNDARY * pixels.max(size);
        // The cell that stands in for a token without any may have its centre outside the token.
        let near = token.extent(&self.grid).grown(most + 2.0 * size);
        let mut found = List::default();
        for (other_id, other) in self.tokens.meeting(near) {
            if other_id != id
                && rules.heeds_token(other)
                && self.pixels_between(token, other, rules.shapes)? <= most
            {
                found.try_push(other_id)?;
            }
        }
        Ok(found)
    }

    fn pixels_between(&self, a: &PlacedToken, b: &PlacedToken, shapes: ShapeRule) -> Result<f64> {
        let rise = (a.elevation - b.elevation).abs() * self.pixels_per_unit;
        let Some(tiling) = self.grid.tiling() else {
            let [(a, a_radius), (b, b_radius)] = [a, b].map(|token| token.rounded_box(shapes));
            let between_boxes = (a.min - b.max).max(b.min - a.max).max(DVec2::ZERO).length();
            return Ok(DVec2::new((between_boxes - a_radius - b_radius).max(0.0), rise).length());
        };
        let [a, b] = [a, b].map(|token| token.stance(shapes).cells_or_center(tiling));
        Ok(a?.steps_to(&b?, tiling.layers(rise))? * tiling.size)
    }
}
