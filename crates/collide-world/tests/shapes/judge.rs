//! A judge that knows nothing of the library's geometry: separating axes, by brute force.

use collide_geometry::{Placed, Shape};
use collide_world::{BodyOptions, DVec2, Rect, World};
use fastrand::Rng;

/// A convex set of points with a radius, about a position.
#[derive(Clone, Debug)]
pub struct Solid {
    pub pos: DVec2,
    points: Vec<DVec2>,
    radius: f64,
}

impl Solid {
    fn reach(&self, axis: DVec2) -> f64 {
        self.points.iter().map(|point| axis.dot(*point)).fold(f64::MIN, f64::max) + self.radius
    }

    fn edges(&self) -> impl Iterator<Item = DVec2> {
        self.points.iter().zip(self.points.iter().cycle().skip(1)).map(|(a, b)| b - a)
    }

    /// How far the two must part, with this one drawn out from `from` to `to`.
    fn depth_in(&self, other: &Self, from: DVec2, to: DVec2) -> f64 {
        let ends = [from - other.pos, to - other.pos];
        let sides = self.edges().chain(other.edges()).chain([to - from]).map(DVec2::perp);
        let ours = ends.iter().flat_map(|end| self.points.iter().map(move |point| end + point));
        let corners = ours.flat_map(|a| other.points.iter().map(move |b| a - b));
        let axes = sides.chain(corners.filter(|_| self.radius + other.radius > 0.0));
        let depth = |axis: DVec2| {
            other.reach(axis) + self.reach(-axis) - axis.dot(ends[0]).min(axis.dot(ends[1]))
        };
        let depths =
            axes.filter_map(DVec2::try_normalize).map(|axis| depth(axis).min(depth(-axis)));
        depths.reduce(f64::min).unwrap_or(self.radius + other.radius)
    }
}

/// A box or a shape, and the judge's own copy of it.
pub struct Figure {
    shape: Option<Shape>,
    pub solid: Solid,
}

impl Figure {
    /// A convex figure about `unit` across. Its sizes are often round numbers, which makes ties.
    pub fn any(rng: &mut Rng, pos: DVec2, unit: f64) -> Self {
        let size = DVec2::from(
            [(); 2].map(|()| unit * [0.5, 0.75, 1.0, 0.5 + rng.f64() / 2.0][rng.usize(..4)]),
        );
        let half = size.min_element() / 2.0;
        let corners = vec![DVec2::ZERO, size.with_y(0.0), size, size.with_x(0.0)];
        let (shape, points, radius) = match rng.u8(..5) {
            0 => (Shape::circle(half).ok(), vec![DVec2::ZERO], half),
            1 => (Shape::capsule(size.x, size.y).ok(), vec![DVec2::splat(half), size - half], half),
            2 => {
                let left_out = corners[rng.usize(..4)];
                let triangle: Vec<_> = corners.into_iter().filter(|&it| it != left_out).collect();
                (Shape::polygon(triangle.clone()).ok(), triangle, 0.0)
            }
            _ => (None, corners, 0.0),
        };
        Self { shape, solid: Solid { pos, points, radius } }
    }

    pub fn placed(&self) -> Placed<'_> {
        match &self.shape {
            Some(shape) => shape.at(self.solid.pos),
            None => Rect::from_pos_size(self.solid.pos, self.solid.points[2]).into(),
        }
    }
}

/// A world, and the judge's own copy of its solids.
pub struct Scene {
    pub world: World,
    solids: Vec<Solid>,
    pub origin: DVec2,
    /// The size of a cell, and roughly that of a figure.
    pub unit: f64,
    /// The most that the rules let a mover be inside a solid, or off one that it touches.
    pub skin: f64,
}

impl Scene {
    /// An empty scene in whole pixels, in fractions, or in fractions far from the origin.
    pub fn new(rng: &mut Rng) -> Self {
        let (unit, offset) =
            rng.choice([(16.0, 32.0), (0.1, 1.0 / 3.0), (0.7, 1e6), (1.1, 1e9)]).unwrap();
        let skin = unit / f64::from(1 << 30) + (offset + 50.0 * unit) / (1_u64 << 48) as f64;
        Self { world: World::new(), solids: Vec::new(), origin: DVec2::splat(offset), unit, skin }
    }

    pub fn add(&mut self, figure: Figure) {
        self.world.add_shape(figure.placed(), BodyOptions::new(), ()).unwrap();
        self.solids.push(figure.solid);
    }

    /// Adds a surface through `points`, in cells: as a polyline, as one polygon, or as strips with
    /// seams between them. The last two are solid down to y = 30.
    pub fn add_ground(&mut self, rng: &mut Rng, points: &[DVec2]) {
        let points: Vec<_> = points.iter().map(|point| point * self.unit).collect();
        let filled = |top: &[DVec2]| {
            let feet = [top[top.len() - 1], top[0]].map(|end| end.with_y(30.0 * self.unit));
            Shape::polygon([top, &feet].concat()).unwrap()
        };
        let shapes = match rng.u8(..3) {
            0 => vec![Shape::polyline(points.clone()).unwrap()],
            1 => vec![filled(&points)],
            _ => points.windows(2).map(filled).collect(),
        };
        for shape in shapes {
            self.world.add_shape(shape.at(self.origin), BodyOptions::new(), ()).unwrap();
        }
        let edge = |ends: &[DVec2]| Solid { pos: self.origin, points: ends.to_vec(), radius: 0.0 };
        self.solids.extend(points.windows(2).map(edge));
    }

    /// How deep a mover gets in the solids on a straight path. It is negative if it touches none.
    pub fn depth(&self, mover: &Solid, from: DVec2, to: DVec2) -> f64 {
        self.solids.iter().map(|solid| mover.depth_in(solid, from, to)).fold(f64::MIN, f64::max)
    }
}
