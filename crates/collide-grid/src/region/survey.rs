//! Lays a template out on a map.

use std::sync::Arc;

use collide_areas::{Combination, Figure, Footprint, Step, Wedge};
use collide_geometry::DVec2;

use super::{EXACT, Region, THROUGH_POLYGONS, on_grid};
use crate::error::Result;
use crate::grid::Budget;
use crate::{ConeEnd, Grid, Shape, Template, TokenId};

/// What a template's place can depend on.
pub(crate) struct Survey<'a, F> {
    grid: &'a Grid,
    footprint: F,
}

impl<'a, F: Fn(TokenId) -> Result<Footprint>> Survey<'a, F> {
    pub fn new(grid: &'a Grid, footprint: F) -> Self {
        Self { grid, footprint }
    }

    pub fn region(&self, template: &Template) -> Result<Region> {
        let mut budget = Budget::new();
        let Shape::Combination(combination) = &template.shape else {
            let figure = self.figure(template, &mut budget)?;
            let is_polygon = matches!(template.shape, Shape::Polygon(_))
                || (template.on_grid && self.grid.tiling().is_some());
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
            Shape::Emanation { token, .. } => (self.footprint)(*token)?.center(),
            Shape::Polygon(polygon) => polygon.points()[0],
            Shape::Combination(combination) => match combination.written_origin() {
                Some(origin) => origin,
                None => self.origin(combination.first_shape())?,
            },
        })
    }

    fn figure(&self, template: &Template, budget: &mut Budget) -> Result<Arc<Figure>> {
        let tiling = self.grid.tiling().filter(|_| template.on_grid);
        Ok(Arc::new(match template.shape {
            Shape::Circle { center, radius } => match tiling {
                Some(tiling) => on_grid::burst(tiling, center, radius, None, budget)?,
                None => Figure::circle(center, radius),
            },
            Shape::Cone { apex, distance, direction_degrees, angle_degrees, end } => {
                let (direction, angle) = (direction_degrees, angle_degrees);
                match (tiling, end) {
                    (Some(tiling), _) => {
                        let wedge = Wedge::new(direction, angle);
                        on_grid::burst(tiling, apex, distance, Some(wedge), budget)?
                    }
                    (None, ConeEnd::Round) => Figure::sector(apex, distance, direction, angle),
                    (None, ConeEnd::Flat) => Figure::triangle(apex, distance, direction, angle),
                }
            }
            Shape::Rect { rect } => Figure::rect(rect),
            Shape::Ray { start, distance, direction_degrees, width } => {
                Figure::ray(start, distance, direction_degrees, width)
            }
            Shape::Ring { center, inner, outer } => Figure::ring(center, inner, outer),
            Shape::Emanation { token, distance } => {
                let footprint = (self.footprint)(token)?;
                match tiling {
                    Some(tiling) => on_grid::emanation(tiling, &footprint, distance, budget)?,
                    None => Figure::around(&footprint, distance),
                }
            }
            Shape::Polygon(ref polygon) => return Ok(polygon.figure.clone()),
            Shape::Combination(_) => unreachable!("a combination is taken apart first"),
        }))
    }
}
