//! A level in text: lines of marks, one for each tile.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use collide_world::{BodyOptions, DVec2, Rect, Shape, TileKind, TileLayer};

use crate::stage::{Machine, PROPS, Stage, TILE, WALLS, empty_world};

pub const EMPTY: u8 = b'.';
const WALL: u8 = b'#';
const LEDGE: u8 = b'=';
const COIN: u8 = b'$';
const LIFT: u8 = b'^';
const SLOPED_LIFT: u8 = b'~';
const CRUSHER: u8 = b'v';
const MARKS: &str = r".#=$^v~/\<>[]";
const MOST_BYTES: u64 = 32 << 20;

/// The marks of a tile that rises to the right and of its mirror image, and its outline in quarters
/// of the tile: a hill, a face that is too steep to walk up, and stairs.
const SLOPES: [([u8; 2], &[[u8; 2]]); 3] = [
    (*b"/\\", &[[0, 4], [4, 0], [4, 4]]),
    (*b"<>", &[[2, 4], [4, 0], [4, 4]]),
    (*b"[]", &[[0, 4], [0, 3], [1, 3], [1, 2], [2, 2], [2, 1], [3, 1], [3, 0], [4, 0], [4, 4]]),
];

#[derive(Debug, PartialEq)]
pub struct Level {
    pub columns: usize,
    /// Row by row.
    pub marks: Vec<u8>,
}

impl Level {
    pub fn built_in() -> Self {
        Self::parse(include_str!("level.txt")).expect("the built-in level is valid")
    }

    pub fn load(path: &Path) -> Result<Self, Box<dyn Error>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MOST_BYTES {
            return Err("a level may be at most 32 MB".into());
        }
        Ok(Self::parse(&String::from_utf8_lossy(&bytes))?)
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut level = Self { columns: 0, marks: Vec::new() };
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim_end);
        for (line, number) in lines.zip(1..).filter(|(line, _)| !line.is_empty()) {
            if let Some((mark, column)) = line.chars().zip(1..).find(|c| !MARKS.contains(c.0)) {
                return Err(format!(
                    "line {number}, column {column}: {mark:?} is not one of {MARKS}"
                ));
            }
            if level.marks.is_empty() {
                level.columns = line.len();
            } else if line.len() != level.columns {
                let (own, first) = (line.len(), level.columns);
                return Err(format!(
                    "line {number}: it has {own} tiles, but the first has {first}"
                ));
            }
            level.marks.extend(line.bytes());
        }
        if !level.marks.contains(&EMPTY) {
            return Err("the level has no empty tile ('.') for the hero to start in".into());
        }
        Ok(level)
    }

    pub fn rows(&self) -> usize {
        self.marks.len() / self.columns
    }

    pub fn stage(&self) -> Result<Stage, Box<dyn Error>> {
        let mut world = empty_world()?;
        world.add_tiles(self.tiles(), ())?;

        let slab = |size: DVec2| Rect::from_pos_size(DVec2::ZERO, size);
        let ramp = Shape::polygon([[0.0, 4.0], [3.0 * TILE, -12.0], [3.0 * TILE, 4.0]])?;
        let prop = BodyOptions::new().layer(PROPS);
        let mut machines = Vec::new();
        for (mark, outline, options, drop, period) in [
            (LIFT, slab(DVec2::new(3.0 * TILE, 4.0)).into(), prop.one_way(), 5.5, 260),
            (SLOPED_LIFT, ramp.at(DVec2::ZERO), prop.one_way(), 5.75, 260),
            (CRUSHER, slab(DVec2::splat(2.0 * TILE)).into(), prop, 4.0, 110),
        ] {
            for home in self.places(mark).map(corner) {
                let id = world.add_shape(outline.at(home), options, ())?;
                machines.push(Machine { id, home, swing: DVec2::new(0.0, drop * TILE), period });
            }
        }
        let extent = slab(corner((self.columns, self.rows())));
        Ok(Stage { world, machines, start: corner(self.start()) + 2.0, extent })
    }

    fn tiles(&self) -> TileLayer {
        let wall = TileKind::SOLID.layer(WALLS);
        let mut kinds = vec![
            (WALL, wall),
            (LEDGE, TileKind::ONE_WAY.layer(PROPS)),
            (COIN, TileKind::SENSOR.layer(PROPS)),
        ];
        let mut shapes = Vec::new();
        for ([rising, falling], quarters) in SLOPES {
            let points = quarters.iter().map(|point| DVec2::from(point.map(f64::from)) / 4.0);
            shapes.push((rising, points.clone().collect::<Vec<_>>()));
            shapes.push((falling, points.map(|point| point.with_x(1.0 - point.x)).collect()));
            kinds.extend([(rising, wall), (falling, wall)]);
        }
        let is_tile = |mark: u8| kinds.iter().any(|kind| kind.0 == mark);
        let cells: Vec<u8> = self.marks.iter().map(|&m| if is_tile(m) { m } else { 0 }).collect();
        TileLayer::new(self.rows(), self.columns, cells, [TILE, TILE]).kinds(kinds).shapes(shapes)
    }

    /// The column and the row of each tile with this mark.
    fn places(&self, mark: u8) -> impl Iterator<Item = (usize, usize)> {
        let places = (0..self.marks.len()).filter(move |&place| self.marks[place] == mark);
        places.map(|place| (place % self.columns, place / self.columns))
    }

    /// An empty tile: on a wall if there is one, and then the lowest and leftmost.
    fn start(&self) -> (usize, usize) {
        let below = |(column, row)| self.marks.get((row + 1) * self.columns + column);
        let merit = |&place: &(usize, usize)| (below(place) == Some(&WALL), place.1, !place.0);
        self.places(EMPTY).max_by_key(merit).expect("a level has an empty tile")
    }
}

fn corner((column, row): (usize, usize)) -> DVec2 {
    TILE * DVec2::new(column as f64, row as f64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_as_people_save_it_reads_like_a_clean_one() {
        let clean = Level { columns: 2, marks: b"#.##".to_vec() };
        assert_eq!(Level::parse("\u{feff}\r\n#. \r\n\r\n##"), Ok(clean));
    }

    #[test]
    fn a_bad_file_gets_its_line_and_the_cause() {
        let cause = |text| Level::parse(text).unwrap_err();
        assert_eq!(cause("#.\n\n#é"), r"line 3, column 2: 'é' is not one of .#=$^v~/\<>[]");
        assert_eq!(cause("#.\n###"), "line 2: it has 3 tiles, but the first has 2");
        assert!(cause("").contains("no empty tile") && cause("##").contains("no empty tile"));
    }
}
