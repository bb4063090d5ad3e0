//! Overlap areas by i_overlay, on polygons that are made before the clock starts.

use collide_grid::{DVec2, Shape, Token, TokenShape};
use i_overlay::core::fill_rule::FillRule;
use i_overlay::core::overlay_rule::OverlayRule;
use i_overlay::float::overlay::FloatOverlay;
use i_overlay::i_shape::flat::float::FloatFlatContoursBuffer;

const SEGMENTS_A_CIRCLE: f64 = 64.0;

pub type Polygon = Vec<[f64; 2]>;

/// Keeps its buffers from one pair to the next, and takes its output flat.
pub struct Clipper {
    overlay: FloatOverlay<[f64; 2]>,
    output: FloatFlatContoursBuffer<[f64; 2]>,
}

impl Clipper {
    pub fn new() -> Self {
        let overlay = FloatOverlay::new_empty(Default::default(), Default::default(), 128);
        Self { overlay, output: FloatFlatContoursBuffer::with_capacity(128, 4) }
    }

    pub fn overlap(&mut self, a: &Polygon, b: &Polygon) -> f64 {
        self.overlay.reinit_with_subj_and_clip(a, b);
        self.overlay.overlay_into(OverlayRule::Intersect, FillRule::NonZero, &mut self.output);
        self.output.ranges.iter().map(|range| area(&self.output.points[range.clone()])).sum()
    }
}

pub fn area(points: &[[f64; 2]]) -> f64 {
    let cross = |(a, b): (&[f64; 2], &[f64; 2])| a[0] * b[1] - a[1] * b[0];
    points.iter().zip(points.iter().cycle().skip(1)).map(cross).sum::<f64>().abs() / 2.0
}

pub fn of_template(shape: &Shape) -> Polygon {
    match *shape {
        Shape::Circle { center, radius, .. } => circle(center, radius),
        Shape::Cone { apex, distance, direction_degrees, angle_degrees, .. } => {
            let start = direction_degrees - angle_degrees / 2.0;
            arc(apex, distance, start, angle_degrees).chain([apex.into()]).collect()
        }
        Shape::Ray { start, distance, direction_degrees, width, .. } => {
            let axis = DVec2::from_angle(direction_degrees.to_radians());
            let corners = [[0.0, -0.5], [distance, -0.5], [distance, 0.5], [0.0, 0.5]];
            corners.map(|[x, y]| (start + axis.rotate(DVec2::new(x, y * width))).into()).into()
        }
        _ => unreachable!("the workload has circles, cones and rays"),
    }
}

pub fn of_token(token: &Token) -> Polygon {
    match token.shape {
        Some(TokenShape::Circle) => circle(token.rect.center(), token.rect.w / 2.0),
        _ => around_token(token),
    }
}

pub fn around_token(token: &Token) -> Polygon {
    let (low, high) = (token.rect.pos(), token.rect.end());
    vec![[low.x, low.y], [high.x, low.y], [high.x, high.y], [low.x, high.y]]
}

fn circle(center: DVec2, radius: f64) -> Polygon {
    arc(center, radius, 0.0, 360.0).skip(1).collect()
}

fn arc(center: DVec2, radius: f64, start: f64, degrees: f64) -> impl Iterator<Item = [f64; 2]> {
    let segments = (SEGMENTS_A_CIRCLE * degrees / 360.0).ceil();
    (0..=segments as u32).map(move |step| {
        let angle = start + degrees * f64::from(step) / segments;
        (center + radius * DVec2::from_angle(angle.to_radians())).into()
    })
}
