//! The saved form of a template. A combination is a flat list, so it may be of any depth.

use collide_areas::{Operation, Step};
use collide_geometry::{DVec2, Rect};
use serde::{Deserialize, Serialize};

use super::Fault;
use crate::error::Result;
use crate::{Caster, Shape, Template, TokenId};

type Point = [f64; 2];

#[derive(Serialize, Deserialize)]
pub(super) struct StoredTemplate {
    /// Its shape, as an expression in postfix order.
    steps: Vec<StoredStep>,
    /// The origin that was written on a left operand of a combination.
    operand_origin: Option<Point>,
    origin: Option<Point>,
    elevation: Option<(f64, f64)>,
    caster: Option<StoredCaster>,
    height: Option<f64>,
    cost: f64,
    sphere: bool,
    spread: bool,
    name: String,
    id: String,
    hidden: bool,
    user_data: u64,
}

#[derive(Serialize, Deserialize)]
enum StoredStep {
    Operand { shape: StoredShape, on_grid: bool },
    Union,
    Intersection,
    Difference,
}

#[derive(Serialize, Deserialize)]
enum StoredShape {
    Circle { center: Point, radius: f64 },
    Cone { apex: Point, distance: f64, direction: f64, angle: f64, end: String },
    Rect { position: Point, size: Point },
    Ray { start: Point, distance: f64, direction: f64, width: f64 },
    Ring { center: Point, inner: f64, outer: f64 },
    Emanation { token: u64, distance: f64 },
    Polygon { points: Vec<Point>, holes: Vec<Vec<Point>> },
}

#[derive(Serialize, Deserialize)]
enum StoredCaster {
    Token(u64),
    Point(Point),
}

impl From<&Template> for StoredTemplate {
    fn from(template: &Template) -> Self {
        let operand_origin = match &template.shape {
            Shape::Combination(combination) => combination.written_origin(),
            _ => None,
        };
        Self {
            steps: template.steps().into_iter().map(Into::into).collect(),
            operand_origin: operand_origin.map(Into::into),
            origin: template.origin.map(Into::into),
            elevation: template.elevation,
            caster: template.caster.map(|caster| match caster {
                Caster::Token(token) => StoredCaster::Token(token.to_bits()),
                Caster::Point(point) => StoredCaster::Point(point.into()),
            }),
            height: template.height,
            cost: template.cost,
            sphere: template.sphere,
            spread: template.spread,
            name: template.name.clone(),
            id: template.id.clone(),
            hidden: template.hidden,
            user_data: template.user_data,
        }
    }
}

impl TryFrom<StoredTemplate> for Template {
    type Error = Fault;

    fn try_from(stored: StoredTemplate) -> Result<Self, Fault> {
        let Self { shape, on_grid, .. } = evaluate(stored.steps, stored.operand_origin)?;
        Ok(Self {
            shape,
            on_grid,
            origin: stored.origin.map(Into::into),
            elevation: stored.elevation,
            caster: stored.caster.map(|caster| match caster {
                StoredCaster::Token(bits) => TokenId::from_bits(bits).into(),
                StoredCaster::Point(point) => point.into(),
            }),
            height: stored.height,
            cost: stored.cost,
            sphere: stored.sphere,
            spread: stored.spread,
            name: stored.name,
            id: stored.id,
            hidden: stored.hidden,
            user_data: stored.user_data,
        })
    }
}

fn evaluate(steps: Vec<StoredStep>, mut first_origin: Option<Point>) -> Result<Template, Fault> {
    const MALFORMED: Fault = Fault::Malformed("a template's operands and operations do not match");
    let mut stack = Vec::new();
    for step in steps {
        let operation = match step {
            StoredStep::Operand { shape, on_grid } => {
                let origin = first_origin.take().map(Into::into);
                stack.push(Template { on_grid, origin, ..shape.template()? });
                continue;
            }
            StoredStep::Union => Operation::Union,
            StoredStep::Intersection => Operation::Intersection,
            StoredStep::Difference => Operation::Difference,
        };
        let (right, left) = stack.pop().zip(stack.pop()).ok_or(MALFORMED)?;
        stack.push(left.combine(operation, &right)?);
    }
    stack.pop().filter(|_| stack.is_empty()).ok_or(MALFORMED)
}

impl From<Step<&Template>> for StoredStep {
    fn from(step: Step<&Template>) -> Self {
        match step {
            Step::Operand(Template { shape, on_grid, .. }) => {
                Self::Operand { shape: shape.into(), on_grid: *on_grid }
            }
            Step::Apply(Operation::Union) => Self::Union,
            Step::Apply(Operation::Intersection) => Self::Intersection,
            Step::Apply(Operation::Difference) => Self::Difference,
        }
    }
}

impl From<&Shape> for StoredShape {
    fn from(shape: &Shape) -> Self {
        let stored = |points: &[DVec2]| points.iter().map(DVec2::to_array).collect();
        match *shape {
            Shape::Circle { center, radius } => Self::Circle { center: center.into(), radius },
            Shape::Cone { apex, distance, direction_degrees, angle_degrees, end } => Self::Cone {
                apex: apex.into(),
                distance,
                direction: direction_degrees,
                angle: angle_degrees,
                end: end.name().into(),
            },
            Shape::Rect { rect } => {
                Self::Rect { position: rect.pos().into(), size: rect.size().into() }
            }
            Shape::Ray { start, distance, direction_degrees: direction, width } => {
                Self::Ray { start: start.into(), distance, direction, width }
            }
            Shape::Ring { center, inner, outer } => {
                Self::Ring { center: center.into(), inner, outer }
            }
            Shape::Emanation { token, distance } => {
                Self::Emanation { token: token.to_bits(), distance }
            }
            Shape::Polygon(ref polygon) => Self::Polygon {
                points: stored(polygon.points()),
                holes: polygon.holes().map(stored).collect(),
            },
            Shape::Combination(_) => unreachable!("a combination is taken apart first"),
        }
    }
}

impl StoredShape {
    fn template(self) -> Result<Template> {
        Ok(match self {
            Self::Circle { center, radius } => Template::circle(center, radius),
            Self::Cone { apex, distance, direction, angle, end } => {
                Template::cone(apex, distance, direction, angle, end.parse()?)
            }
            Self::Rect { position, size } => Template::rect(Rect::from_pos_size(position, size)),
            Self::Ray { start, distance, direction, width } => {
                Template::ray(start, distance, direction, width)
            }
            Self::Ring { center, inner, outer } => Template::ring(center, inner, outer),
            Self::Emanation { token, distance } => {
                Template::emanation(TokenId::from_bits(token), distance)
            }
            Self::Polygon { points, holes } => Template::polygon_with_holes(points, holes)?,
        })
    }
}
