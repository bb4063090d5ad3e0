//! The exact area that an outline shares with a footprint.
//!
//! Squeeze the outline onto the footprint, by moving each outside point to the footprint's
//! boundary, and what it then encloses is the overlap. Green's theorem turns that into a sum with
//! one term for each edge. The sum changes continuously with the input, so coincident edges and
//! tangents need no cases of their own.

mod convex;
mod disc;
mod rect;

use super::edge::Edge;
use super::footprint::{Footprint, Form};
use super::outline::Outline;
use collide_geometry::{Bounds, DVec2};

/// The area of the part of `outline`, drawn from `anchor`, that lies in `footprint`.
#[inline]
pub(super) fn area(outline: &Outline, anchor: DVec2, footprint: &Footprint) -> f64 {
    let (offset, size) = (anchor - footprint.rect.pos(), footprint.rect.size());
    match footprint.form {
        Form::Rect => in_rect(outline, offset, size),
        Form::Disc => {
            let (offset, radius) = (offset - size / 2.0, footprint.radius());
            disc::area(outline, offset, radius, || {
                let square = in_rect(outline, offset + radius / 2.0, DVec2::splat(radius));
                square > radius * radius / 2.0
            })
        }
        Form::Hexagon { pointy_top } => {
            let corners = footprint.hexagon_corners(pointy_top);
            sum_over_band(outline, offset, size.y, |run| {
                run.iter().map(|edge| convex::term(&edge.moved(offset), &corners)).sum()
            })
        }
    }
}

#[inline(always)]
fn in_rect(outline: &Outline, offset: DVec2, size: DVec2) -> f64 {
    sum_over_band(
        outline,
        offset,
        size.y,
        #[inline(always)]
        |run| rect::sum(run, offset, size),
    )
}

/// Sums terms that are zero for every edge outside the heights from 0 to `height`.
#[inline(always)]
fn sum_over_band(
    outline: &Outline,
    offset: DVec2,
    height: f64,
    terms: impl Fn(&[Edge]) -> f64,
) -> f64 {
    let in_band = |run: Bounds| run.max.y + offset.y > 0.0 && run.min.y + offset.y < height;
    let mut sum = 0.0;
    outline.search(
        in_band,
        #[inline(always)]
        |run| sum += terms(run),
    );
    sum
}
