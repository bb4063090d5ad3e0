//! The part of a figure within a window, as polygons.

use crate::Figure;
use crate::edge::Edge;
use crate::overlay::Ring;
use collide_geometry::Bounds;
use collide_geometry::DVec2;

/// A box in which figures are turned into polygons, relative to its low corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Window {
    pub corner: DVec2,
    size: DVec2,
    /// How far a chord may fall short of its arc, as a fraction of the window or of the radius.
    coarseness: f64,
}

impl Window {
    pub fn new(extent: Bounds, coarseness: f64) -> Self {
        Self { corner: extent.min, size: extent.size(), coarseness }
    }

    pub fn whole(&self) -> Vec<Ring> {
        vec![self.local().corners().to_vec()]
    }

    /// Only arcs that pass through the window are divided, so a small window on a vast circle gets
    /// a fine polygon with few vertices.
    pub fn flatten(&self, figure: &Figure) -> Vec<Ring> {
        let offset = figure.anchor - self.corner;
        let mut rings = Vec::new();
        let (mut ring, mut start) = (Ring::new(), None);
        for edge in figure.outline.edges() {
            let first = *start.get_or_insert(edge.from);
            self.trace(&edge.moved(offset), &mut ring);
            if edge.to == first {
                rings.push(self.clip(std::mem::take(&mut ring)));
                start = None;
            }
        }
        rings.retain(|ring| ring.len() >= 3);
        rings
    }

    fn local(&self) -> Bounds {
        Bounds { min: DVec2::ZERO, max: self.size }
    }

    /// Appends the points of an edge, without its end.
    fn trace(&self, edge: &Edge, ring: &mut Ring) {
        if !edge.is_arc() || !edge.extent().meets(self.local()) {
            return ring.push(edge.from);
        }
        let radius = edge.radius.abs();
        let span = self.size.min_element().max(self.size.max_element() / 100.0);
        let rounding = 4.0 * f64::EPSILON * (radius + edge.from.abs().max_element());
        let allowed = (self.coarseness * span.min(radius)).max(rounding);
        let (middle, rise) = ((edge.from + edge.to) / 2.0, edge.rise());
        if rise.length_squared() > allowed * allowed {
            self.trace(&edge.between(edge.from, middle + rise), ring);
            self.trace(&edge.between(middle + rise, edge.to), ring);
        } else {
            // A triangle a third taller than the arc has its area, so the errors cancel.
            ring.extend([edge.from, middle + rise * (4.0 / 3.0)]);
        }
    }

    /// Cuts a loop to the window, one side after the other (Sutherland and Hodgman).
    fn clip(&self, mut ring: Ring) -> Ring {
        for axis in 0..2 {
            for (limit, outward) in [(0.0, -1.0), (self.size[axis], 1.0)] {
                let is_out = |point: &DVec2| (point[axis] - limit) * outward > 0.0;
                if !ring.iter().any(is_out) {
                    continue;
                }
                let mut kept = Ring::with_capacity(ring.len());
                for Edge { from, to, .. } in super::edge::segments(&ring) {
                    if !is_out(&from) {
                        kept.push(from);
                    }
                    if is_out(&from) != is_out(&to) {
                        // From the inner end, so that both directions of an edge give one point.
                        let (a, b) = if is_out(&to) { (from, to) } else { (to, from) };
                        let mut cut = a + (b - a) * ((limit - a[axis]) / (b[axis] - a[axis]));
                        cut[axis] = limit;
                        kept.push(cut);
                    }
                }
                ring = kept;
            }
        }
        ring
    }
}
