//! The outlines of a world's boxes and shapes, in pixels.

use std::f64::consts::PI;

use collide_world::{DVec2, Placed, ShapeKind};

use crate::error::Result;
use crate::frame::Frame;
use crate::path::Path;

/// The edges that stand for half a circle.
const EDGES_IN_A_HALF_TURN: u32 = 24;

fn kind(placed: Placed<'_>) -> Option<ShapeKind> {
    placed.shape().map(|shape| shape.kind())
}

/// Whether it is a line, which has nothing to fill.
pub(crate) fn is_open(placed: Placed<'_>) -> bool {
    kind(placed) == Some(ShapeKind::Polyline)
}

pub(crate) fn trace(path: &mut Path<'_>, frame: &Frame, placed: Placed<'_>) -> Result {
    if let Some(rect) = placed.rect() {
        return path.rect(frame.rect(rect));
    }
    match kind(placed) {
        Some(ShapeKind::Circle) => {
            path.circle(frame.point(placed.pos()), frame.length(placed.bounds().size().x / 2.0))
        }
        Some(ShapeKind::Polyline) => {
            edges(&outline(frame, placed)).try_for_each(|e| path.segment(e))
        }
        _ => path.polygon(outline(frame, placed)),
    }
}

/// Traces the edges of a one-way that stop movers: those that face along `direction`.
pub(crate) fn trace_ledges(
    path: &mut Path<'_>,
    frame: &Frame,
    placed: Placed<'_>,
    direction: DVec2,
) -> Result {
    let (mut points, direction) = (outline(frame, placed), frame.direction(direction));
    let is_open = is_open(placed);
    if !is_open {
        points.push(points[0]);
    }
    let twice_the_area: f64 = edges(&points).map(|[a, b]| a.perp_dot(b)).sum();
    let stops = |[from, to]: &[DVec2; 2]| {
        let facing = direction.perp_dot(*to - *from);
        if is_open { facing != 0.0 } else { facing * twice_the_area.signum() > 0.0 }
    };
    let from_the_left = |[a, b]: [DVec2; 2]| if (a.x, a.y) <= (b.x, b.y) { [a, b] } else { [b, a] };
    edges(&points).filter(stops).try_for_each(|edge| path.segment(from_the_left(edge)))
}

/// The pixel of the outline that lies furthest along `direction`, or the middle of such a side.
pub(crate) fn support(frame: &Frame, placed: Placed<'_>, direction: DVec2) -> DVec2 {
    let (mut points, direction) = (outline(frame, placed), frame.direction(direction));
    let furthest = points.iter().map(|point| point.dot(direction)).fold(f64::MIN, f64::max);
    points.retain(|point| point.dot(direction) >= furthest - 0.01);
    points.iter().sum::<DVec2>() / points.len() as f64
}

fn edges(points: &[DVec2]) -> impl Iterator<Item = [DVec2; 2]> {
    points.windows(2).map(|ends| [ends[0], ends[1]])
}

/// The points in turn, with curves as short edges.
fn outline(frame: &Frame, placed: Placed<'_>) -> Vec<DVec2> {
    let points = match placed.shape() {
        None => placed.bounds().corners().to_vec(),
        Some(shape) if shape.points().is_empty() => stadium(placed, shape.radius()),
        Some(shape) => shape.points().iter().map(|&point| placed.pos() + point).collect(),
    };
    points.into_iter().map(|point| frame.point(point)).collect()
}

/// A half circle around each end of a capsule's axis. A circle's ends are one point.
fn stadium(placed: Placed<'_>, radius: f64) -> Vec<DVec2> {
    let axis = placed.bounds().grown(-radius);
    let across = if axis.size().x > axis.size().y { DVec2::Y } else { DVec2::NEG_X };
    let half_turn = |(end, start): (DVec2, DVec2)| {
        let angle = |step| PI * f64::from(step) / f64::from(EDGES_IN_A_HALF_TURN);
        let turns = (0..=EDGES_IN_A_HALF_TURN).map(move |step| DVec2::from_angle(angle(step)));
        turns.map(move |turn| end + radius * turn.rotate(start))
    };
    [(axis.min, across), (axis.max, -across)].into_iter().flat_map(half_turn).collect()
}
