//! Shorthands, random maps, and plain geometry that shares nothing with the library's.

use std::collections::BTreeSet;

use collide_grid::{
    CollisionMethod, DVec2, Diagonals, Grid, Options, Rect, Scene, Template, TemplateId, Token,
    TokenId, Wall, WallId, WallKind,
};
use fastrand::Rng;

pub const PLAIN: Options = Options::new();
pub const WALLED: Options = Options::new().blocked_by_walls(true);
pub const BY_AREA: Options = WALLED.collision_method(CollisionMethod::Area);
pub const RULES: [Diagonals; 6] = [
    Diagonals::Equidistant,
    Diagonals::Exact,
    Diagonals::Approximate,
    Diagonals::Rectilinear,
    Diagonals::Alternating,
    Diagonals::AlternatingLong,
];

/// Rows and columns.
pub type Cells = BTreeSet<(i64, i64)>;

/// A scene in which 20 pixels are a foot, and whose calls are expected to succeed.
pub struct Table(pub Scene);

impl std::ops::Deref for Table {
    type Target = Scene;

    fn deref(&self) -> &Scene {
        &self.0
    }
}

impl Table {
    pub fn new(grid: Grid) -> Self {
        let mut scene = Scene::new(grid);
        scene.set_pixels_per_unit(20.0).unwrap();
        Self(scene)
    }

    pub fn counting(rule: Diagonals) -> Self {
        Self::new(Grid::square_with_diagonals(100.0, rule).unwrap())
    }

    /// Squares of 5 feet, with these walls.
    pub fn with(walls: impl IntoIterator<Item = Wall>) -> Self {
        let mut table = Self::counting(Diagonals::Equidistant);
        table.build(walls);
        table
    }

    pub fn build(&mut self, walls: impl IntoIterator<Item = Wall>) -> Vec<WallId> {
        walls.into_iter().map(|wall| self.0.add_wall(wall).unwrap()).collect()
    }

    pub fn put(&mut self, token: Token) -> TokenId {
        self.0.add_token(token).unwrap()
    }

    pub fn cast(&mut self, template: Template) -> TemplateId {
        self.0.add_template(template).unwrap()
    }

    pub fn lit(&self, template: TemplateId, options: Options) -> Cells {
        let cells = self.cells(template, None, options).unwrap();
        cells.iter().map(|cell| (cell.row, cell.column)).collect()
    }

    pub fn occupied(&self, token: TokenId) -> Cells {
        let cells = self.token_cells(token, PLAIN).unwrap();
        assert!(cells.is_sorted());
        cells.iter().map(|cell| (cell.row, cell.column)).collect()
    }

    /// Whether a template hits a token that is centred on a point.
    pub fn reaches(
        &mut self,
        template: TemplateId,
        point: impl Into<DVec2>,
        elevation: f64,
    ) -> bool {
        let probe = self.put(speck(point.into()).with_elevation(elevation));
        let is_hit =
            self.collides(template, probe, WALLED.collision_method(CollisionMethod::Center));
        self.0.remove_token(probe).unwrap();
        is_hit.unwrap()
    }
}

pub fn at(row: i64, column: i64) -> Token {
    large(row, column, 1)
}

pub fn large(row: i64, column: i64, cells: i64) -> Token {
    let [x, y, side] = [column, row, cells].map(|cells| 100.0 * cells as f64);
    Token::new(Rect::new(x, y, side, side))
}

pub fn speck(center: DVec2) -> Token {
    Token::new(Rect::from_pos_size(center, DVec2::ZERO))
}

pub fn upright(x: f64, top: f64, bottom: f64) -> Wall {
    Wall::new([x, top], [x, bottom])
}

pub fn hedge(wall: Wall) -> Wall {
    wall.with_limited([WallKind::Sight, WallKind::Effect])
}

pub fn chain(points: &[[f64; 2]]) -> Vec<Wall> {
    points.windows(2).map(|ends| Wall::new(ends[0], ends[1])).collect()
}

pub fn room(x: f64, y: f64, w: f64, h: f64) -> Vec<Wall> {
    chain(&[[x, y], [x + w, y], [x + w, y + h], [x, y + h], [x, y]])
}

pub fn block(rows: impl Iterator<Item = i64>, columns: impl Iterator<Item = i64> + Clone) -> Cells {
    rows.flat_map(|row| columns.clone().map(move |column| (row, column))).collect()
}

pub fn center((row, column): (i64, i64)) -> DVec2 {
    DVec2::new(column as f64, row as f64) * 100.0 + 50.0
}

pub fn random_point(rng: &mut Rng, low: f64, high: f64) -> DVec2 {
    DVec2::new(rng.f64(), rng.f64()) * (high - low) + low
}

pub fn random_wall(rng: &mut Rng, low: f64, high: f64, reach: f64) -> Wall {
    let start = random_point(rng, low, high);
    Wall::new(start, start + random_point(rng, -reach, reach))
}

/// The fraction at which a line crosses a wall, away from the ends of both.
pub fn crossing(start: DVec2, end: DVec2, wall: &Wall) -> Option<f64> {
    let (line, along, to_wall) = (end - start, wall.end - wall.start, wall.start - start);
    let [on_line, on_wall] =
        [along, line].map(|other| to_wall.perp_dot(other) / line.perp_dot(along));
    let is_inner = |fraction: f64| fraction > 1e-9 && fraction < 1.0 - 1e-9;
    (is_inner(on_line) && is_inner(on_wall)).then_some(on_line)
}

pub fn is_clear(start: DVec2, end: DVec2, walls: &[Wall]) -> bool {
    walls.iter().all(|wall| crossing(start, end, wall).is_none())
}

/// The cost of a walk that steps along every axis on which it still has a way to go.
pub fn counted(rule: Diagonals, offsets: [i64; 3]) -> f64 {
    let costs = match rule {
        Diagonals::Equidistant => [0.0, 1.0, 1.0, 1.0],
        Diagonals::Exact => [0.0, 1.0, 2_f64.sqrt(), 3_f64.sqrt()],
        Diagonals::Rectilinear => [0.0, 1.0, 2.0, 3.0],
        _ => [0.0, 1.0, 1.5, 1.75],
    };
    let axes_left = |step| offsets.iter().filter(|offset| offset.abs() > step).count();
    let total: f64 = (0..100).map(|step| costs[axes_left(step)]).sum();
    match rule {
        Diagonals::Alternating => total.floor(),
        Diagonals::AlternatingLong => total.ceil(),
        _ => total,
    }
}

/// A square of cells with a wall around it, and walls along some of the edges inside.
pub struct Maze {
    pub side: i64,
    /// The middle of each wall, as a row and a column in half cells.
    middles: Cells,
}

impl Maze {
    pub fn new(rng: &mut Rng, side: i64, share: f64) -> Self {
        let is_outer = |half: i64| half == 0 || half == 2 * side;
        let mut middles = block(0..=2 * side, 0..=2 * side);
        middles.retain(|&(y, x)| {
            (x + y) % 2 == 1 && (is_outer(x) || is_outer(y) || rng.f64() < share)
        });
        Self { side, middles }
    }

    pub fn walls(&self) -> Vec<Wall> {
        let end = |y: i64, x: i64| [50.0 * x as f64, 50.0 * y as f64];
        let wall =
            |&(y, x): &(i64, i64)| Wall::new(end(y - y % 2, x - x % 2), end(y + y % 2, x + x % 2));
        self.middles.iter().map(wall).collect()
    }

    pub fn random_cell(&self, rng: &mut Rng) -> (i64, i64) {
        (rng.i64(0..self.side), rng.i64(0..self.side))
    }

    /// Whether a wall touches the edge or the corner that a step from a cell goes through.
    pub fn stops(&self, (row, column): (i64, i64), (down, across): (i64, i64)) -> bool {
        let (y, x) = (2 * row + 1 + down, 2 * column + 1 + across);
        let touching = [(y, x), (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)];
        touching.iter().any(|middle| self.middles.contains(middle))
    }

    /// The cells that water would flood from one.
    pub fn flooded(&self, start: (i64, i64)) -> Cells {
        let (mut wet, mut pending) = (Cells::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            if wet.insert(cell) {
                let open = [(0, 1), (1, 0), (0, -1), (-1, 0)]
                    .into_iter()
                    .filter(|&step| !self.stops(cell, step));
                pending.extend(open.map(|(down, across)| (cell.0 + down, cell.1 + across)));
            }
        }
        wet
    }
}
