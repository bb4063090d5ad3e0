//! Which tile a gid names, and where Tiled draws that tile's image.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::Arc;

use collide_geometry::check;
use collide_world::DVec2;
use glam::DAffine2;

use super::document::{self, ListOrMap, class_of};
use crate::fault::Fault;
use crate::grid::Stamp;
use crate::tile::{Flips, Piece, Tile};

/// A tile's number in its map, below four flags. The fourth turns hexagons, and means nothing here.
#[derive(Clone, Copy)]
pub(super) struct Gid(pub u32);

impl Gid {
    pub fn number(self) -> u32 {
        self.0 & 0x0FFF_FFFF
    }

    fn flips(self) -> Flips {
        let has = |bit: u32| self.0 >> bit & 1 == 1;
        Flips { x: has(31), y: has(30), diagonal: has(29) }
    }
}

pub(super) struct Tileset {
    /// The tiles that the file says something about, by id.
    described: BTreeMap<u32, Arc<Tile>>,
    /// What any other id below `count` is.
    plain: Arc<Tile>,
    count: u32,
    style: Style,
}

/// How a tileset's images are drawn.
#[derive(Clone, Copy)]
struct Style {
    offset: DVec2,
    /// The place of an object's anchor, in fractions of its size.
    alignment: DVec2,
    fits_grid: bool,
    keeps_aspect: bool,
}

impl Tileset {
    /// `shapes` reads a tile's collision shapes, and `skipped` gets what had to be assumed.
    pub fn new(
        stored: document::Tileset,
        skipped: &mut Vec<String>,
        mut shapes: impl FnMut(Vec<document::Object>) -> Result<Vec<Piece>, Fault>,
    ) -> Result<Self, Fault> {
        let (Some(width), Some(height)) = (stored.tilewidth, stored.tileheight) else {
            return Err(Fault::new("not a Tiled tileset: it has no tilewidth and tileheight"));
        };
        let size =
            DVec2::new(check::length("tilewidth", width)?, check::length("tileheight", height)?);
        let (style, count) = (Style::of(&stored)?, tile_count(&stored, size));
        let mut tiles = match stored.tiles {
            Some(ListOrMap::List(tiles)) => tiles.into_iter().map(|tile| (tile.id, tile)).collect(),
            Some(ListOrMap::Map(tiles)) => tiles,
            None => BTreeMap::new(),
        };
        for (id, properties) in stored.tileproperties.into_iter().flatten() {
            tiles.entry(id).or_default().properties = properties;
        }

        let is_collection =
            stored.image.is_none() && tiles.values().any(|tile| tile.image.is_some());
        if is_collection && tiles.values().any(|tile| own_size(tile).is_none()) {
            let name = stored.name.unwrap_or_default();
            skipped.push(format!(
                "tileset {name:?} has images of no stated size, which were taken as {width} x {height}"
            ));
        }
        let mut described = BTreeMap::new();
        for (id, tile) in tiles {
            let size = own_size(&tile).filter(|_| is_collection).unwrap_or(size);
            let objects = tile.objectgroup.and_then(|group| group.objects).unwrap_or_default();
            let pieces = shapes(objects).map_err(|fault| fault.at(format_args!("tile {id}")))?;
            let class = class_of(tile.r#type, tile.class);
            described.insert(id, Arc::new(Tile::new(class, tile.properties.0, size, pieces)));
        }
        let count = if is_collection { 0 } else { count };
        Ok(Self { described, plain: Arc::new(Tile::plain(size)), count, style })
    }
}

/// The size of a tile in a collection of images.
fn own_size(tile: &document::Tile) -> Option<DVec2> {
    let size = |width: Option<f64>, height| Some(DVec2::new(width?, height?));
    let sizes = [size(tile.width, tile.height), size(tile.imagewidth, tile.imageheight)];
    sizes.into_iter().flatten().find(|size| size.min_element() > 0.0)
}

/// Old files state only the size of the image, and some not even that.
fn tile_count(stored: &document::Tileset, tile: DVec2) -> u32 {
    let (margin, spacing) = (stored.margin.unwrap_or(0.0), stored.spacing.unwrap_or(0.0));
    let image = DVec2::new(stored.imagewidth.unwrap_or(0.0), stored.imageheight.unwrap_or(0.0));
    let fitting = ((image - margin + spacing) / (tile + spacing)).floor().max(DVec2::ZERO);
    match stored.tilecount.unwrap_or(0).max(fitting.element_product() as u32) {
        0 if stored.image.is_some() => u32::MAX,
        count => count,
    }
}

impl Style {
    const DEFAULT: Self =
        Self { offset: DVec2::ZERO, alignment: DVec2::Y, fits_grid: false, keeps_aspect: false };

    fn of(stored: &document::Tileset) -> Result<Self, Fault> {
        let alignment = match stored.objectalignment.as_deref().unwrap_or_default() {
            "topleft" => [0.0, 0.0],
            "top" => [0.5, 0.0],
            "topright" => [1.0, 0.0],
            "left" => [0.0, 0.5],
            "center" => [0.5, 0.5],
            "right" => [1.0, 0.5],
            "bottomleft" | "unspecified" | "" => [0.0, 1.0],
            "bottom" => [0.5, 1.0],
            "bottomright" => [1.0, 1.0],
            other => {
                return Err(Fault::new(format_args!("the objectalignment {other:?} is unknown")));
            }
        };
        let offset = stored.tileoffset.unwrap_or_default();
        Ok(Self {
            offset: check::point("tileoffset", DVec2::new(offset.x, offset.y))?,
            alignment: alignment.into(),
            fits_grid: stored.tilerendersize.as_deref() == Some("grid"),
            keeps_aspect: stored.fillmode.as_deref() == Some("preserve-aspect-fit"),
        })
    }
}

/// The tilesets of a map or a template, by their first gids.
#[derive(Default)]
pub(super) struct Tilesets(pub BTreeMap<u32, Rc<Tileset>>);

impl Tilesets {
    pub fn find(&self, gid: Gid) -> Option<Image> {
        let (first, tileset) = self.0.range(..=gid.number()).next_back()?;
        let id = gid.number() - first;
        let tile = tileset.described.get(&id).or((id < tileset.count).then_some(&tileset.plain))?;
        Some(Image { tile: tile.clone(), gid, style: tileset.style })
    }
}

/// A tile, with the flips and the style that it is drawn in.
#[derive(Clone)]
pub(super) struct Image {
    pub tile: Arc<Tile>,
    gid: Gid,
    style: Style,
}

impl Image {
    /// Stands in for a tile that no tileset has.
    pub fn missing(gid: Gid, size: DVec2) -> Self {
        Self { tile: Arc::new(Tile::plain(size)), gid, style: Style::DEFAULT }
    }

    pub fn in_cell(self, cell: DVec2) -> Stamp {
        let size = if self.style.fits_grid { cell } else { self.tile.size };
        let transform = self.standing_on(DVec2::new(0.0, cell.y), size);
        Stamp { tile: self.tile, number: self.gid.number(), transform }
    }

    /// From the image's pixels to coordinates from the anchor of an object of this size.
    pub fn on_object(&self, size: DVec2) -> DAffine2 {
        self.standing_on((DVec2::Y - self.style.alignment) * size, size)
    }

    /// Draws it in a box of `size`, whose bottom left corner stays put when its sides are swapped.
    fn standing_on(&self, bottom_left: DVec2, size: DVec2) -> DAffine2 {
        let (image, flips) = (self.tile.size, self.gid.flips());
        let stretch = DVec2::select(image.cmpeq(DVec2::ZERO), DVec2::ONE, size / image);
        let scale =
            if self.style.keeps_aspect { DVec2::splat(stretch.min_element()) } else { stretch };
        let [across, up] = if flips.diagonal { [size.y, size.x] } else { [size.x, size.y] };
        let center = bottom_left + DVec2::new(across, -up) / 2.0 + self.style.offset * scale;
        flips.place(image, scale, center)
    }
}
