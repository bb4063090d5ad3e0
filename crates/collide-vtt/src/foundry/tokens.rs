//! Foundry's tokens.

use collide_geometry::check;
use collide_grid::{DVec2, Footprint, Rect, Token, TokenShape};
use serde::Deserialize;

use super::document::Code;
use super::scale::Scale;
use super::{Fallible, Notes, Stored};

/// The cells of a token are compared under both footprints up to this width and height.
const LARGEST_COMPARED: f64 = 16.0;

#[derive(Deserialize)]
#[serde(expecting = "a token")]
pub(super) struct StoredToken {
    #[serde(rename = "_id")]
    id: Option<String>,
    name: Option<String>,
    x: f64,
    y: f64,
    width: Option<f64>,
    height: Option<f64>,
    elevation: Option<f64>,
    hidden: Option<bool>,
    /// From v13: 0 or 1 is an ellipse, 2 or 3 a trapezoid, and 4 or 5 a rectangle.
    shape: Option<Code>,
    /// The same, in v12 and only on hexes.
    #[serde(rename = "hexagonalShape")]
    hexagonal_shape: Option<Code>,
    level: Option<String>,
}

impl Stored for StoredToken {
    const KIND: &str = "token";

    fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    fn levels(&self) -> &[String] {
        self.level.as_slice()
    }
}

impl StoredToken {
    pub fn read(&self, scale: &Scale, notes: &mut Notes) -> Fallible<Option<Token>> {
        let (cells, position) = (self.cells()?, DVec2::new(self.x, self.y));
        let mut token = standing(position, cells, self.code(scale), scale);
        if is_ellipse(self.shape, scale) && cells.x != cells.y {
            notes.push("is an ellipse, and was read as a circle".into());
        }
        token.elevation = self.elevation.unwrap_or(0.0);
        token.name = self.name.clone().unwrap_or_default();
        token.id = self.id.clone().unwrap_or_default();
        token.hidden = self.hidden.unwrap_or(false);
        Ok(Some(token))
    }

    pub fn read_flat(&self, scale: &Scale, notes: &mut Notes) -> Fallible<Option<Token>> {
        let Some(whole) = self.read(scale, &mut Notes::new())? else { return Ok(None) };
        let (cells, mut flat) = (self.cells()?, whole.clone());
        flat.rect = Rect::from_pos_size(whole.rect.pos(), scale.token_size(cells));
        flat.shape = whole.shape.filter(|_| scale.is_hex());
        (flat.footprint, flat.flipped) = (Footprint::Centers, false);

        let note = if is_ellipse(self.shape, scale) {
            "is round, and was read as a box"
        } else if whole.footprint != Footprint::Snap && cells.min_element() > 1.0 {
            "is a trapezoid or a rectangle of hexes, and was read by its size alone"
        } else if cells.max_element() <= LARGEST_COMPARED
            && scale.cells_of(whole).ok() != scale.cells_of(flat.clone()).ok()
        {
            "was read as the cells whose centres it covers, which are not those that Foundry gives it"
        } else {
            return Ok(Some(flat));
        };
        notes.push(note.into());
        Ok(Some(flat))
    }

    /// Its width and height, in cells.
    fn cells(&self) -> Fallible<DVec2> {
        let width = check::length("width", self.width.unwrap_or(1.0))?;
        Ok(DVec2::new(width, check::length("height", self.height.unwrap_or(1.0))?))
    }

    fn code(&self, scale: &Scale) -> Option<Code> {
        self.shape.or(self.hexagonal_shape.filter(|_| scale.is_hex()))
    }
}

/// A token of a width and height in `cells`, with the shape and the footprint that Foundry gives it.
pub(super) fn standing(position: DVec2, cells: DVec2, code: Option<Code>, scale: &Scale) -> Token {
    // Foundry counts cells by halves, of which a token has at least one. A pattern of hexes is
    // centred on the box, which must then have that size.
    let halves = ((2.0 * cells + 0.5).floor() / 2.0).max(DVec2::splat(0.5));
    let counted = match scale.grid.size() {
        _ if scale.is_hex() => halves,
        Some(_) => DVec2::select(cells.cmplt(DVec2::splat(0.25)), halves, cells),
        None => cells,
    };
    let mut token = Token::new(Rect::from_pos_size(position, scale.token_size(counted)));
    let is_round = is_ellipse(code, scale) || (scale.is_hex() && cells.x == cells.y);
    token.shape = is_round.then_some(TokenShape::Circle);
    let code = code.filter(|_| scale.is_hex()).unwrap_or(0.0);
    token.flipped = code % 2.0 == 1.0;
    token.with_footprint(match code {
        ..2.0 => Footprint::Snap,
        ..4.0 => Footprint::Trapezoid,
        _ => Footprint::Rectangle,
    })
}

/// Foundry draws an ellipse only without a grid.
pub(super) fn is_ellipse(code: Option<Code>, scale: &Scale) -> bool {
    scale.grid.size().is_none() && code.is_some_and(|code| code < 2.0)
}
