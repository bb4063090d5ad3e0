//! The simulation: atoms wander, pass on their colours and eat each other.

use collide_proximity::{DVec2, Error, Options, Pairs, Swarm, Wrap};
use fastrand::Rng;

pub const COLORS: [&str; 5] = ["red", "orange", "green", "blue", "purple"];

/// The canvas for [`USUAL_COUNT`] atoms, in pixels.
const USUAL_CANVAS: DVec2 = DVec2::new(1280.0, 720.0);
pub const USUAL_COUNT: u32 = 80;

const RADIUS: f64 = 5.0;
const DETECTION_DISTANCE: f64 = 100.0;
/// The chance in a frame that an atom passes its colour to another in the same place.
const CONTAGION: f64 = 0.02;

pub struct Dish {
    pub canvas: DVec2,
    pub swarm: Swarm,
    /// The pairs within the detection distance.
    pub near: Pairs,
    /// Each atom's place in [`COLORS`], by id.
    pub colors: Vec<u8>,
    /// Each atom's step for one frame, by id.
    velocities: Vec<DVec2>,
    options: Options,
    rng: Rng,
}

impl Dish {
    /// Scatters atoms over a canvas that is sized to keep their density.
    pub fn new(count: u32, threads: usize, seed: u64) -> Result<Self, Error> {
        let mut rng = Rng::with_seed(seed);
        let canvas = USUAL_CANVAS * (f64::from(count) / f64::from(USUAL_COUNT)).sqrt();
        let points: Vec<_> =
            (0..count).map(|_| DVec2::new(rng.f64(), rng.f64()) * canvas).collect();
        let mut swarm = Swarm::new(Wrap::new(canvas.x, canvas.y)?);
        let ids = swarm.add(&points, RADIUS)?;
        Ok(Self {
            canvas,
            swarm,
            near: Pairs::new(),
            colors: ids.clone().map(|id| (id % COLORS.len()) as u8).collect(),
            velocities: ids.map(|_| jitter(&mut rng)).collect(),
            options: Options::new().threads(threads),
            rng,
        })
    }

    pub fn step(&mut self) -> Result<(), Error> {
        self.wander()?;
        self.eat()?;
        self.pass_colors_on()
    }

    /// The number of atoms of each of [`COLORS`].
    pub fn census(&self) -> [usize; COLORS.len()] {
        let mut counts = [0; _];
        self.swarm.ids().iter().for_each(|&id| counts[usize::from(self.colors[id])] += 1);
        counts
    }

    fn wander(&mut self) -> Result<(), Error> {
        let steer = |&id: &usize| {
            self.velocities[id] = self.velocities[id] * 0.98 + jitter(&mut self.rng) * 0.2;
            self.velocities[id]
        };
        let steps: Vec<_> = self.swarm.ids().iter().map(steer).collect();
        self.swarm.move_by(&steps)
    }

    /// All are of one size, so the older, `a`, eats `b`. With sizes, compare [`Swarm::radii`].
    ///
    /// No atom is in two of the exclusive pairs, so none eats after it has been eaten.
    fn eat(&mut self) -> Result<(), Error> {
        let meals = self.swarm.touching(self.options)?.exclusive();
        self.swarm.remove(meals.iter().map(|meal| meal.b))
    }

    fn pass_colors_on(&mut self) -> Result<(), Error> {
        self.swarm.pairs_within_into(DETECTION_DISTANCE, self.options, &mut self.near)?;
        for pair in &self.near {
            if self.rng.f64() < CONTAGION * pair.closeness() {
                let (from, to) = if self.rng.bool() { (pair.a, pair.b) } else { (pair.b, pair.a) };
                self.colors[to] = self.colors[from];
            }
        }
        Ok(())
    }
}

fn jitter(rng: &mut Rng) -> DVec2 {
    DVec2::new(rng.f64(), rng.f64()) * 2.0 - 1.0
}

#[cfg(test)]
mod tests {
    use super::*;

    fn census_after_a_while(count: u32, threads: usize) -> [usize; COLORS.len()] {
        let mut dish = Dish::new(count, threads, 1).unwrap();
        (0..20).for_each(|_| dish.step().unwrap());
        dish.census()
    }

    #[test]
    fn some_atoms_are_eaten_but_never_the_last() {
        assert!((1..1000).contains(&census_after_a_while(1000, 1).iter().sum::<usize>()));
        assert_eq!(census_after_a_while(1, 1), [1, 0, 0, 0, 0]);
    }

    #[test]
    fn threads_do_not_change_the_story() {
        assert_eq!(census_after_a_while(10_000, 1), census_after_a_while(10_000, 2));
    }
}
