//! A tile of a tileset, and how its image is flipped.

use collide_world::DVec2;
use glam::{DAffine2, DMat2};

use crate::drawing::Drawing;
use crate::marks::Marks;
use crate::{Properties, value};

/// A tile, or a value of an IntGrid.
#[derive(Debug)]
pub(crate) struct Tile {
    pub class: String,
    pub properties: Properties,
    /// The size of its image.
    pub size: DVec2,
    /// The shapes that were drawn on it, or else its whole image.
    pub pieces: Vec<Piece>,
    /// Roughly how much memory a copy takes.
    pub bytes: usize,
}

/// One part of a tile, in pixels from its image's top left corner.
#[derive(Debug)]
pub(crate) struct Piece {
    /// The marks that it has beyond its tile's class and properties.
    pub marks: Marks,
    pub drawing: Drawing,
}

impl Tile {
    pub fn new(class: String, properties: Properties, size: DVec2, mut pieces: Vec<Piece>) -> Self {
        if pieces.is_empty() {
            pieces.push(Piece { marks: Marks::default(), drawing: Drawing::rectangle(size) });
        }
        // Each piece is matched against its tile's marks as well as its own.
        let shared = size_of::<String>() + class.len() + value::bytes_of(&properties);
        let bytes = pieces
            .iter()
            .map(|piece| shared + piece.marks.bytes() + size_of_val(&piece.drawing.points[..]))
            .fold(0, usize::saturating_add);
        Self { class, properties, size, pieces, bytes }
    }

    /// A tile of which only the size is known.
    pub fn plain(size: DVec2) -> Self {
        Self::new(String::new(), Properties::new(), size, Vec::new())
    }
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Flips {
    pub diagonal: bool,
    pub x: bool,
    pub y: bool,
}

impl Flips {
    /// Flips an image of this size, scales it, and puts its middle at `center`.
    pub fn place(self, image: DVec2, scale: DVec2, center: DVec2) -> DAffine2 {
        let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
        let swap =
            if self.diagonal { DMat2::from_cols(DVec2::Y, DVec2::X) } else { DMat2::IDENTITY };
        let mirror = DMat2::from_diagonal(DVec2::new(sign(self.x), sign(self.y)));
        let matrix = mirror * swap * DMat2::from_diagonal(scale);
        DAffine2::from_mat2_translation(matrix, center - matrix * image / 2.0)
    }
}
