//! Inputs that are awkward for grids and trees.

use collide_proximity::{Options, Pairs, Wrap, pairs_within, touching};
use fastrand::Rng;

use crate::oracle::Point;

pub struct Spread {
    pub name: &'static str,
    pub points: Vec<Point>,
    /// A distance at which each point has a few neighbours.
    pub r: f64,
}

impl Spread {
    /// Pairs that have one limit, or each their own.
    pub fn pairs_or_touching(&self, wrap: Wrap, rng: &mut Rng) -> Pairs {
        let (points, options) = (&self.points, Options::new().wrap(wrap));
        let radii: Vec<_> = points.iter().map(|_| self.r * f64::from(rng.u8(..3)) / 3.0).collect();
        if rng.bool() {
            pairs_within(points, self.r, options)
        } else {
            touching(points, &radii, options)
        }
        .unwrap()
    }
}

/// About ten neighbours for each point at a distance of 1.
pub fn uniform(count: usize, rng: &mut Rng) -> Vec<Point> {
    let side = (count as f64 * std::f64::consts::PI / 10.0).sqrt();
    (0..count).map(|_| [rng.f64() * side, rng.f64() * side]).collect()
}

pub fn all(count: usize, rng: &mut Rng) -> Vec<Spread> {
    let plain = uniform(count, rng);
    let side = count.isqrt().max(1);
    let mut spread = |name, r, place: &dyn Fn(usize, Point) -> Point| {
        let mut points: Vec<_> = plain.iter().enumerate().map(|(i, &p)| place(i, p)).collect();
        rng.shuffle(&mut points);
        Spread { name, points, r }
    };
    let geometric = |i: usize| (0..i % 1000).fold(1e14 + i as f64 * 1e8, |x, _| x * 0.75);
    vec![
        spread("uniform", 1.0, &|_, p| p),
        spread("around the origin", 1.0, &|_, [x, y]| [x - 4.0, y - 4.0]),
        spread("horizontal line", 1.0, &|i, _| [i as f64 * 0.5, 0.0]),
        spread("vertical line", 0.3, &|i, _| [-0.0, i as f64 * 0.1]),
        spread("diagonal line", 1.0, &|i, _| [i as f64 * 0.5, i as f64 * -0.5]),
        spread("slanted line", 1.0, &|i, _| [i as f64 * 0.1, i as f64 * 0.37 - 3.0]),
        spread("wavering line", 1.0, &|i, [_, y]| [i as f64 * 0.3, y * 0.01 - i as f64 * 0.2]),
        spread("parabola", 1.0, &|i, _| [i as f64 * 0.2, (i * i) as f64 * 0.001]),
        spread("lattice", 0.1, &|i, _| [(i % side) as f64 * 0.1, (i / side) as f64 * 0.1]),
        spread("far clusters", 1.0, &|i, p| p.map(|c| c / 2.0 + 1e9 * (i % 4) as f64)),
        spread("clusters side by side", 1.0, &|i, [x, y]| [x + 900.0 * (i % 3) as f64, y / 3.0]),
        spread("one outlier", 1.0, &|i, p| if i == 0 { [1e14, -1e14] } else { p }),
        spread("tiny r in a huge extent", 1e-6, &|i, _| plain[i / 2].map(|c| c * 1e6)),
        spread("twins at r = 0", 0.0, &|i, _| plain[i / 3]),
        spread("at the largest magnitude", 1.0, &|_, [x, y]| [1e15 - x, y - 1e15]),
        spread("squares that underflow", 0.0, &|_, p| p.map(|c| c * 1e-162)),
        spread("subnormal squares", 1e-160, &|_, p| p.map(|c| c * 1e-160)),
        spread("geometric spacing", 1e-120, &|i, _| [geometric(i), geometric(i)]),
    ]
}

/// The open plane, and boxes from far smaller than `r` to far larger.
pub fn wraps(r: f64, rng: &mut Rng) -> [Wrap; 5] {
    let unit = r.max(1e-162);
    let mut length = || match rng.usize(..8) {
        0 => 1e15,
        1 => unit * rng.usize(1..6) as f64,
        2 => unit * (0.1 + rng.f64() * 4.0),
        _ => unit * (2.0 + rng.f64() * 20.0),
    };
    [
        Wrap::NONE,
        Wrap::new(length(), None).unwrap(),
        Wrap::new(None, length()).unwrap(),
        Wrap::new(length(), length()).unwrap(),
        Wrap::new(length(), length()).unwrap(),
    ]
}

/// Calls `check` on small spreads of every kind, wrapped and not.
pub fn for_each_case(seeds: u64, mut check: impl FnMut(&Spread, Wrap, &mut Rng)) {
    for seed in 0..seeds {
        let mut rng = Rng::with_seed(seed);
        let count = if seed % 2 == 0 { rng.usize(100..300) } else { rng.usize(..40) };
        for spread in all(count, &mut rng) {
            for wrap in wraps(spread.r, &mut rng) {
                println!("seed {seed}, {}, {wrap:?}", spread.name);
                check(&spread, wrap, &mut rng);
            }
        }
    }
}
