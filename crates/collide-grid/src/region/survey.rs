//! Lays a template out on a map.

use std::sync::Arc;

use collide_areas::{Combination, Figure, ON_BOUNDARY, Step, Wedge};
use collide_geometry::{Bounds, DVec2};

use super::on_grid::Counter;
use super::{EXACT, Region, THROUGH_POLYGONS};
use crate::error::Result;
use crate::grid::{Budget, Pattern, Stance, Tiling};
use crate::{ConeEnd, Grid, Shape, Template, TokenId};

/// What a template's place can depend on.
pub(crate) struct Survey<'a, F> {
    grid: &'a Grid,
    stance: F,
    /// How many pixels above or below a sphere's height it is laid out.
    rise: f64,
    is_sketch: bool,
}

impl<'a, F: Fn(TokenId) -> Result<Stance>> Survey<'a, F> {
    pub fn new(grid: &'a Grid, stance: F) -> Self {
        Self { grid, stance, rise: 0.0, is_sketch: false }
    }

    pub fn at_rise(self, rise: f64) -> Self {
        Self { rise, ..self }
    }

    /// A box around a template's region. It refuses what [`region`](Self::region) would, but counts
    /// no cells.
    pub fn extent(self, template: &Template) -> Result<Bounds> {
        Ok(Self { is_sketch: true, ..self }.region(template)?.extent())
    }

    pub fn region(&self, template: &Template) -> Result<Region> {
        let mut budget = Budget::new();
        let Shape::Combination(combination) = &template.shape else {
            let figure = self.figure(template, &mut budget)?;
            let is_polygon =
                matches!(template.shape, Shape::Polygon(_)) || self.tiling(template).is_some();
            let precision = if is_polygon { THROUGH_POLYGONS } else { EXACT };
            return Ok(Region::Single { figure: Arc::unwrap_or_clone(figure), precision });
        };
        let steps = combination.steps().into_iter().map(|step| match step {
            Step::Operand(operand) => self.figure(operand, &mut budget).map(Step::Operand),
            Step::Apply(operation) => Ok(Step::Apply(operation)),
        });
        Ok(Region::Combination(Combination::new(steps.collect::<Result<_>>()?).into()))
    }

    /// Where a line of effect starts, unless the template says otherwise.
    pub fn origin(&self, shape: &Shape) -> Result<DVec2> {
        Ok(match shape {
            Shape::Circle { center, .. } | Shape::Ring { center, .. } => *center,
            Shape::Cone { apex, .. } => *apex,
            Shape::Rect { rect } => rect.pos(),
            Shape::Ray { start, .. } => *start,
            Shape::Emanation { token, .. } => (self.stance)(*token)?.shape.center(),
            Shape::Polygon(polygon) => polygon.points()[0],
            Shape::Combination(combination) => match combination.written_origin() {
                Some(origin) => origin,
                None => self.origin(combination.first_shape())?,
            },
        })
    }

    /// The cells in which a template is counted, if it is. On hexes a ray is not.
    fn tiling(&self, template: &Template) -> Option<&Tiling> {
        let is_ray = matches!(template.shape, Shape::Ray { .. });
        let counts = |tiling: &&Tiling| !is_ray || matches!(tiling.pattern, Pattern::Square(_));
        self.grid.tiling().filter(|_| template.on_grid).filter(counts)
    }

    fn figure(&self, template: &Template, budget: &mut Budget) -> Result<Arc<Figure>> {
        let counter = self.tiling(template).map(|tiling| Counter {
            tiling,
            layers: tiling.layers(self.rise),
            budget,
            is_sketch: self.is_sketch,
        });
        let narrowed = |radius, at: DVec2, figure: &dyn Fn(f64) -> Figure| {
            section_radius(radius, self.rise)
                .map_or_else(|| Figure::from_rings(at, &[[]; 0]), figure)
        };
        Ok(Arc::new(match (&template.shape, counter) {
            (&Shape::Circle { center, radius }, Some(counter)) => {
                counter.burst(center, radius, None)?
            }
            (&Shape::Circle { center, radius }, None) => {
                narrowed(radius, center, &|radius| Figure::circle(center, radius))
            }
            (&Shape::Cone { apex, distance, direction_degrees, angle_degrees, end }, counter) => {
                let (direction, angle) = (direction_degrees, angle_degrees);
                match (counter, end) {
                    (Some(counter), _) => {
                        counter.burst(apex, distance, Some(Wedge::new(direction, angle)))?
                    }
                    (None, ConeEnd::Round) => Figure::sector(apex, distance, direction, angle),
                    (None, ConeEnd::Flat) => Figure::triangle(apex, distance, direction, angle),
                }
            }
            (&Shape::Rect { rect }, _) => Figure::rect(rect),
            (&Shape::Ray { start, distance, direction_degrees, .. }, Some(counter)) => {
                counter.line(start, distance, direction_degrees)?
            }
            (&Shape::Ray { start, distance, direction_degrees, width }, None) => {
                Figure::ray(start, distance, direction_degrees, width)
            }
            (&Shape::Ring { center, inner, outer }, _) => Figure::ring(center, inner, outer),
            (&Shape::Emanation { token, distance }, Some(counter)) => {
                counter.emanation(&(self.stance)(token)?, distance)?
            }
            (&Shape::Emanation { token, distance }, None) => {
                let shape = (self.stance)(token)?.shape;
                narrowed(distance, shape.center(), &|distance| Figure::around(&shape, distance))
            }
            (Shape::Polygon(polygon), _) => return Ok(polygon.figure.clone()),
            (Shape::Combination(_), _) => unreachable!("a combination is taken apart first"),
        }))
    }
}

/// The radius of a sphere's section at `rise` from its centre, or `None` beyond the sphere.
pub(crate) fn section_radius(radius: f64, rise: f64) -> Option<f64> {
    if rise == 0.0 {
        return Some(radius);
    }
    (rise <= radius * (1.0 + ON_BOUNDARY))
        .then(|| ((radius - rise) * (radius + rise)).max(0.0).sqrt())
}
