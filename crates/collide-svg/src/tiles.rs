//! A tile layer, as runs of like tiles. A large one is drawn in blocks, shaded by how full they are.

use std::collections::BTreeMap;
use std::ops::Range;

use collide_world::{DVec2, Id, Item, Rect, TileLayer, World};

use crate::canvas::Canvas;
use crate::error::Result;
use crate::shapes;
use crate::style::{STONE, Style};
use crate::world::{LEDGE, Look, facing};

const MOST_BLOCKS: usize = 40_000;
const SHADES: usize = 4;
const LOOKS: [Look; 3] = [Look::Solid, Look::OneWay, Look::Sensor];

/// A square of tiles that is drawn as one. Unless the layer is large, it is a single tile.
struct Block {
    columns: Range<usize>,
    shade: Option<(Look, usize)>,
    /// The way that a one-way faces.
    ledge: Option<DVec2>,
    is_shaped: bool,
}

impl Block {
    /// Whether this and the next in its row can be drawn as one rectangle.
    fn joins(&self, next: &Self) -> bool {
        let faces_sideways = self.ledge.is_some_and(|direction| direction.x != 0.0);
        (self.shade, self.ledge) == (next.shade, next.ledge)
            && !(faces_sideways || self.is_shaped || next.is_shaped)
    }
}

pub(crate) fn extent(layer: &TileLayer) -> Rect {
    area(layer, 0..layer.rows, 0..layer.columns)
}

fn area(layer: &TileLayer, rows: Range<usize>, columns: Range<usize>) -> Rect {
    let corner = |row, column| DVec2::new(column as f64, row as f64) * layer.tile_size;
    let low = layer.origin + corner(rows.start, columns.start);
    Rect::from_pos_size(low, corner(rows.len(), columns.len()))
}

pub(crate) fn draw<T>(canvas: &Canvas, world: &World<T>, id: Id) -> Result {
    let (layer, frame) = (world.tiles(id)?, &canvas.frame);
    let [columns, rows] = in_view(layer, frame.view());
    let blocks = |side: usize| rows.len().div_ceil(side) * columns.len().div_ceil(side);
    let side = (1..).find(|&side| blocks(side) <= MOST_BLOCKS).unwrap_or(1);
    let (mut looks, mut ledge_of, mut is_shaped) = ([None; 256], [None; 256], [false; 256]);
    for &(value, kind) in &layer.kinds {
        let look = Look::obstacle(kind.sensor, kind.one_way);
        looks[usize::from(value)] = Some(look);
        ledge_of[usize::from(value)] =
            (look == Look::OneWay).then(|| facing(world, kind.one_way_direction));
    }
    layer.shapes.iter().for_each(|&(value, _)| is_shaped[usize::from(value)] = true);

    let (mut paths, mut ledges) = (BTreeMap::new(), canvas.path());
    for band in pieces(rows, side) {
        let block = |columns: Range<usize>| {
            // Shapes and ledges are too small to show in a block of several tiles.
            let value = usize::from(layer.cells[band.start * layer.columns + columns.start]);
            let (ledge, is_shaped) =
                if side == 1 { (ledge_of[value], is_shaped[value]) } else { (None, false) };
            Block { shade: shade(layer, &looks, &band, &columns), columns, ledge, is_shaped }
        };
        let row: Vec<_> = pieces(columns.clone(), side).map(block).collect();
        for run in row.chunk_by(Block::joins) {
            let Block { shade: Some(shade), ledge, is_shaped, .. } = run[0] else { continue };
            let columns = run[0].columns.start..run[run.len() - 1].columns.end;
            let placed = if is_shaped {
                world.shape(Item::tile(id, band.start as u32, columns.start as u32))?
            } else {
                area(layer, band.clone(), columns).into()
            };
            shapes::trace(paths.entry(shade).or_insert_with(|| canvas.path()), frame, placed)?;
            if let Some(direction) = ledge {
                shapes::trace_ledges(&mut ledges, frame, placed, direction)?;
            }
        }
    }
    for ((look, shade), path) in paths {
        // An outline would show the seams between rows.
        let plain = Style::new("solid").fill(STONE, 1.0);
        let style = if look == Look::Solid { plain } else { look.style() };
        canvas.paint(style.opacity(shade as f64 / SHADES as f64), "", &path);
    }
    canvas.paint(LEDGE, "", &ledges);
    Ok(())
}

/// The columns and the rows that `view` meets.
fn in_view(layer: &TileLayer, view: Rect) -> [Range<usize>; 2] {
    let first = (view.pos() - layer.origin) / layer.tile_size;
    let past = ((view.end() - layer.origin) / layer.tile_size).floor() + 1.0;
    [(0, layer.columns), (1, layer.rows)]
        .map(|(axis, count)| first[axis] as usize..count.min(past[axis] as usize))
}

fn pieces(whole: Range<usize>, length: usize) -> impl Iterator<Item = Range<usize>> {
    let end = whole.end;
    whole.step_by(length).map(move |start| start..end.min(start + length))
}

/// A block's commonest look, and how full it is from 1 to [`SHADES`], unless it is empty.
fn shade(
    layer: &TileLayer,
    looks: &[Option<Look>; 256],
    rows: &Range<usize>,
    columns: &Range<usize>,
) -> Option<(Look, usize)> {
    let mut counts = [0; LOOKS.len()];
    for row in rows.clone() {
        let values = &layer.cells[row * layer.columns..][columns.clone()];
        for look in values.iter().filter_map(|&value| looks[usize::from(value)]) {
            counts[look as usize] += 1;
        }
    }
    let shade = (counts.iter().sum::<usize>() * SHADES).div_ceil(rows.len() * columns.len());
    let commonest = LOOKS.into_iter().max_by_key(|&look| counts[look as usize])?;
    (shade > 0).then_some((commonest, shade))
}
