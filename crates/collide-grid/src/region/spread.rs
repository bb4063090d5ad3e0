//! A circle that goes round corners.
//!
//! A shortest way bends only at the ends of walls. Dijkstra's algorithm over the visibility graph of
//! those finds the way to each, and from there the blast goes on by what is left of its radius.

use std::sync::{Arc, OnceLock};

use collide_areas::sight::{Sector, Sight, Walls, turn};
use collide_areas::{Combination, Figure, Operation, Step, slack};
use collide_geometry::{Bounds, DVec2};
use smallvec::SmallVec;

use super::Blast;
use crate::error::{Error, Result};
use crate::lines::{Barrier, Endpoint};

/// A turn of about half a degree. What lies behind a corner is widened by this, so that it overlaps
/// what is seen past the corner, and rounding leaves no crack between the two.
const OVERLAP: DVec2 = DVec2::new(0.999_95, 0.01);

/// The most vertices that the views from all corners may have. Among scattered walls each corner
/// sees most of the others, and uniting the views costs the square of their number.
const MAX_VIEW_VERTICES: usize = 200_000;

#[derive(Debug)]
pub(crate) struct Spread {
    /// What it would cover on open ground.
    pub circle: Figure,
    blast: Blast,
    sources: Vec<Source>,
    /// Only areas and outlines need this.
    combination: OnceLock<Result<Combination>>,
}

/// The origin, or a corner that the blast has reached.
#[derive(Clone, Copy, Debug)]
struct Source {
    at: Endpoint,
    /// The length of the way to it.
    way: f64,
    /// The directions in which a shortest way can go on, unless that is all of them.
    sector: Option<Sector>,
}

/// The end of a wall, which the search has yet to settle.
struct Corner {
    point: DVec2,
    /// The directions in which walls leave it.
    spokes: SmallVec<[DVec2; 2]>,
    best: Option<Source>,
}

impl Spread {
    pub fn new(circle: Figure, blast: Blast) -> Result<Self> {
        let corner = |point: DVec2| {
            let walls = blast.walls_in(point.into());
            let spokes = walls.iter().flat_map(|wall| wall.spokes(point)).collect();
            Corner { point, spokes, best: None }
        };
        let mut corners: Vec<_> = blast.wall_ends()?.into_iter().map(corner).collect();
        let at = blast.origin;
        let sector = Barrier::sector(&blast.walls_in(at.point.into()), at, None);
        let (mut sources, mut next) = (Vec::new(), Some(Source { at, way: 0.0, sector }));
        while let Some(source) = next {
            sources.push(source);
            corners.iter_mut().for_each(|corner| corner.relax(&source, &blast));
            let ways =
                corners.iter().enumerate().filter_map(|(i, corner)| Some((i, corner.best?.way)));
            let nearest = ways.min_by(|a, b| a.1.total_cmp(&b.1));
            next = nearest.and_then(|(index, _)| corners.swap_remove(index).best);
        }
        Ok(Self { circle, blast, sources, combination: OnceLock::new() })
    }

    pub fn contains(&self, point: DVec2) -> bool {
        let slack = slack(point, self.blast.radius);
        let reaches = |source: &Source| {
            source.way + source.at.point.distance(point) <= self.blast.radius + slack
                && source.faces(point, slack)
                && self.blast.is_clear(source.at, point.into())
        };
        self.circle.contains(point) && self.sources.iter().any(reaches)
    }

    /// The union of what each source sees within what is left of the radius.
    pub fn combination(&self) -> Result<&Combination> {
        self.combination.get_or_init(|| self.unite()).as_ref().map_err(Error::clone)
    }

    fn unite(&self) -> Result<Combination> {
        let Blast { origin, radius, .. } = self.blast;
        let operand = |figure| Step::Operand(Arc::new(figure));
        let within = |figure| [operand(figure), Step::Apply(Operation::Intersection)];
        let (mut steps, mut vertices) = (Vec::new(), 0);
        for (index, &Source { at, way, sector }) in self.sources.iter().enumerate() {
            let reach = Bounds::from(at.point).grown(radius - way);
            let whole = self.blast.walls_in(reach).iter().map(|wall| wall.ends).collect();
            let walls = Walls { whole, sector, ..Walls::default() };
            steps.push(operand(Figure::circle(at.point, radius - way)));
            if let Some(sight) = Sight::new(at.point, radius, reach, &walls) {
                vertices += sight.vertices();
                steps.extend(within(sight.figure()));
            }
            steps.extend((index > 0).then_some(Step::Apply(Operation::Union)));
            if vertices > MAX_VIEW_VERTICES {
                return Err(Error::TooManyWalls);
            }
        }
        if Figure::circle(origin.point, radius).extent() != self.circle.extent() {
            steps.extend(within(self.circle.clone()));
        }
        Ok(Combination::new(steps))
    }
}

impl Source {
    fn faces(&self, point: DVec2, slack: f64) -> bool {
        self.sector.is_none_or(|sector| sector.contains(point - self.at.point, slack))
    }
}

impl Corner {
    /// Keeps the straight way from `source`, if that is the best so far.
    fn relax(&mut self, source: &Source, blast: &Blast) {
        let slack = slack(self.point, blast.radius);
        if !source.faces(self.point, slack) {
            return;
        }
        let (heading, length) = (self.point - source.at.point).normalize_and_length();
        let way = source.way + length;
        if length > slack
            && way < self.best.map_or(blast.radius, |best| best.way)
            && let Some(bend) = self.bend(heading, way)
            && blast.is_clear(source.at, bend.at)
        {
            self.best = Some(bend);
        }
    }

    /// How a way that arrives with this heading can bend round the walls here. It can only if they
    /// are all on one side of it.
    fn bend(&self, heading: DVec2, way: f64) -> Option<Source> {
        let spokes = self.spokes.iter().copied().filter(|&spoke| turn(-heading, spoke) != 0.0);
        let (mut has_left, mut has_right) = (false, false);
        let mut nearest: Option<DVec2> = None;
        for spoke in spokes {
            let turn = turn(heading, spoke);
            has_left |= turn == 0.0 || turn > 2.0;
            has_right |= turn <= 2.0;
            nearest =
                nearest.filter(|other| other.dot(heading) > spoke.dot(heading)).or(Some(spoke));
        }
        let (facing, sector) = match nearest {
            _ if has_left && has_right => return None,
            // It has come along a wall to its free end.
            None => (heading, None),
            Some(to) if has_right => {
                let from = OVERLAP.with_y(-OVERLAP.y).rotate(heading);
                (-heading.perp(), Some(Sector { from, to }))
            }
            Some(from) => (heading.perp(), Some(Sector { from, to: OVERLAP.rotate(heading) })),
        };
        Some(Source { at: Endpoint { point: self.point, facing }, way, sector })
    }
}
