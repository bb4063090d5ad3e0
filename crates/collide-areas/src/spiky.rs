//! Booleans of polygons with thousands of long slanted edges, such as a star or a fence's shadows.
//!
//! i_overlay tests every two edges whose boxes meet, which for these is quadratic. But an operand
//! does not cross itself, so only its crossings with the other matter. The result follows one
//! boundary from crossing to crossing, and changes to the other at each (Greiner and Hormann).
//!
//! The right operand is taken to lie an infinitesimal `(ε, ε²)` further on. With exact orientations
//! there are then no ties: edges cross or miss, and a corner is inside or outside.

use collide_geometry::crossing::orientation;
use collide_geometry::{Bounds, DVec2};

use crate::edge::{Edge, segments};
use crate::outline::Outline;
use crate::overlay::{MAX_CROSSINGS, Operation, Ring, TooManyCrossings};

/// Whether there are many edges, whose boxes lie many deep.
pub(crate) fn is_spiky<'a>(rings: impl Iterator<Item = &'a Ring> + Clone) -> bool {
    rings.clone().map(Vec::len).sum::<usize>() > 1000 && depth(rings) > 16.0
}

/// Whether i_overlay would take seconds over them, however seldom they cross.
pub(crate) fn is_too_spiky<'a>(rings: impl Iterator<Item = &'a Ring> + Clone) -> bool {
    rings.clone().map(Vec::len).sum::<usize>() as f64 * depth(rings) > 1e7
}

/// How many of the edges' boxes lie over a point of the ground that they span, on average.
fn depth<'a>(rings: impl Iterator<Item = &'a Ring>) -> f64 {
    let boxes = rings.flat_map(|ring| segments(ring)).map(|edge| edge.extent());
    let area = |extent: Bounds| extent.size().element_product();
    let start = (0.0, Bounds::EMPTY);
    let (sum, all) = boxes.fold(start, |(sum, all), next| (sum + area(next), all.union(next)));
    sum / area(all)
}

/// The direction that the long edges mostly run along, either way.
pub(crate) fn grain<'a>(rings: impl Iterator<Item = &'a Ring>) -> DVec2 {
    // With their angles doubled, opposite edges add up and do not cancel.
    let steps = rings.flat_map(|ring| segments(ring)).map(|edge| edge.to - edge.from);
    let doubled: DVec2 = steps.map(|step| step.rotate(step)).sum();
    (doubled + doubled.length() * DVec2::X).normalize_or(DVec2::Y)
}

/// As `overlay::combine`. It gives `None` if rounding has left an operand crossing itself.
pub(crate) fn combine(
    left: &[Ring],
    operation: Operation,
    right: &[Ring],
) -> Result<Option<Vec<Ring>>, TooManyCrossings> {
    let operands = [
        Operand::new(left, false, operation == Operation::Intersection),
        Operand::new(right, operation == Operation::Difference, operation != Operation::Union),
    ];
    let crossings = crossings(&operands, operation)?;
    let (mut pieces, mut rings) = (vec![None; crossings.len()], Vec::new());
    let is_sound = (0..2).all(|side| cut(&operands, side, &crossings, &mut pieces, &mut rings));
    for mut at in 0..pieces.len() {
        let mut ring = Ring::new();
        while let Some(Piece { corners, end }) = pieces[at].take() {
            ring.push(crossings[at].point);
            ring.extend(corners);
            at = end;
        }
        rings.push(without_repeats(ring));
    }
    rings.retain(|ring| ring.len() >= 3);
    Ok(is_sound.then_some(rings))
}

/// A ring in which no point equals the one before it.
pub(crate) fn without_repeats(mut ring: Ring) -> Ring {
    ring.dedup();
    if ring.first() == ring.last() {
        ring.pop();
    }
    ring
}

struct Operand {
    rings: Vec<Ring>,
    /// The edges of the rings, in turn.
    outline: Outline,
    /// Whether the result is bounded by its edges inside the other operand, or by those outside.
    keeps_inside: bool,
}

impl Operand {
    fn new(rings: &[Ring], is_reversed: bool, keeps_inside: bool) -> Self {
        let mut rings = Vec::from_iter(rings.iter().cloned().map(without_repeats));
        rings.retain(|ring| ring.len() >= 3);
        if is_reversed {
            rings.iter_mut().for_each(|ring| ring.reverse());
        }
        let outline = rings.iter().flat_map(|ring| segments(ring)).collect();
        Self { rings, outline, keeps_inside }
    }

    /// Visits its edges that are crossed by `edge`, which belongs to the operand `side`.
    fn for_each_crossed(&self, edge: &Edge, side: usize, mut visit: impl FnMut(&Edge)) {
        let rounding = 8.0 * f64::EPSILON * edge.from.abs().max(edge.to.abs()).max_element();
        let straddles = |line: &Edge, ends: &Edge, side| {
            is_inward(line, ends.from, side) != is_inward(line, ends.to, side)
        };
        let crosses = |own: &&Edge| straddles(own, edge, side) && straddles(edge, own, 1 - side);
        self.outline.search(
            |extent| edge.may_meet(extent.grown(rounding + 1e-9 * extent.size().max_element())),
            |run| run.iter().filter(crosses).for_each(&mut visit),
        );
    }
}

/// Whether a corner of the operand `side` is on the inner side of an edge of the other.
fn is_inward(edge: &Edge, corner: DVec2, side: usize) -> bool {
    let inward = (edge.to - edge.from).perp() * if side == 0 { -1.0 } else { 1.0 };
    [orientation(edge.from, edge.to, corner), inward.x, inward.y] > [0.0; 3]
}

struct Crossing {
    point: DVec2,
    /// For each operand, the index of its edge and the fraction along it.
    places: [(usize, f64); 2],
    /// The operand whose boundary the result follows from here.
    onward: usize,
}

fn crossings(
    operands: &[Operand; 2],
    operation: Operation,
) -> Result<Vec<Crossing>, TooManyCrossings> {
    // The boxes of a spiky operand make a poor tree, so its edges search that of the smaller one.
    let side = usize::from(operands[1].outline.edges().len() > operands[0].outline.edges().len());
    let mut crossings = Vec::new();
    for edge in operands[side].outline.edges() {
        operands[1 - side].for_each_crossed(edge, side, |other| {
            let edges = if side == 0 { [edge, other] } else { [other, edge] };
            let places = [0, 1].map(|own| {
                let (Edge { from, to, .. }, line) = (*edges[own], edges[1 - own]);
                let [before, after] = [from, to].map(|end| orientation(line.from, line.to, end));
                (operands[own].outline.index_of(edges[own]), before / (before - after))
            });
            let left_enters = is_inward(edges[1], edges[0].to, 0);
            let onward = usize::from(left_enters == (operation == Operation::Union));
            let point = edges[0].from.lerp(edges[0].to, places[0].1);
            crossings.push(Crossing { point, places, onward });
        });
        if crossings.len() > MAX_CROSSINGS {
            return Err(TooManyCrossings);
        }
    }
    Ok(crossings)
}

/// The result's boundary from one crossing to the next.
#[derive(Clone)]
struct Piece {
    corners: Vec<DVec2>,
    end: usize,
}

/// Notes the pieces that one operand gives to the result, and the rings that it gives whole. It
/// fails if a ring does not go in and out of the other operand by turns.
fn cut(
    operands: &[Operand; 2],
    side: usize,
    crossings: &[Crossing],
    pieces: &mut [Option<Piece>],
    whole: &mut Vec<Ring>,
) -> bool {
    let (own, other) = (&operands[side], &operands[1 - side]);
    let place = |crossing: usize| crossings[crossing].places[side];
    let mut order = Vec::from_iter(0..crossings.len());
    order.sort_by(|&a, &b| place(a).0.cmp(&place(b).0).then(place(a).1.total_cmp(&place(b).1)));
    let (mut rest, mut first_edge) = (&order[..], 0);
    let beyond = other.outline.extent().max.x;
    for ring in &own.rings {
        let on_ring;
        (on_ring, rest) =
            rest.split_at(rest.partition_point(|&at| place(at).0 < first_edge + ring.len()));
        let mut is_inside = false;
        let ray = Edge::segment(ring[0], ring[0].with_x(beyond.max(ring[0].x).next_up()));
        other.for_each_crossed(&ray, side, |_| is_inside = !is_inside);
        let starts_kept = is_inside == own.keeps_inside;
        if on_ring.is_empty() && starts_kept {
            whole.push(ring.clone());
        }
        // Rounding can swap two crossings at one point, so starts and ends are each put in order.
        let (starts, ends): (Vec<_>, Vec<usize>) =
            on_ring.iter().partition(|&&at| crossings[at].onward == side);
        if starts.len() != ends.len() {
            return false;
        }
        let mut reached = 0;
        for (turn, &start) in (usize::from(starts_kept)..).zip(&starts) {
            let (end, laps) = (ends[turn % ends.len()], turn / ends.len());
            let from = place(start).0 - first_edge;
            let to = place(end).0 - first_edge + laps * ring.len();
            if !(reached..=to).contains(&from) {
                return false;
            }
            let corners = (from + 1..=to).map(|corner| ring[corner % ring.len()]).collect();
            (pieces[start], reached) = (Some(Piece { corners, end }), to);
        }
        first_edge += ring.len();
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Figure, overlay};
    use collide_geometry::unit_vector;

    const OPERATIONS: [Operation; 3] =
        [Operation::Union, Operation::Intersection, Operation::Difference];

    fn signed_area(rings: &[Ring]) -> f64 {
        rings.iter().map(|ring| overlay::signed_area(ring)).sum()
    }

    #[test]
    fn agrees_with_i_overlay_where_corners_and_edges_coincide() {
        let (mut dice, mut sound) = (fastrand::Rng::with_seed(1), 0);
        for round in 0..3000 {
            let [left, right] = [(); 2].map(|()| {
                let point = |_| DVec2::new(dice.u8(..5).into(), dice.u8(..5).into());
                overlay::fill((0..6).map(point).collect(), Vec::new()).unwrap()
            });
            let operation = OPERATIONS[round % 3];
            let Some(rings) = combine(&left, operation, &right).unwrap() else { continue };
            let expected = overlay::combine(left, operation, right).unwrap();
            assert!((signed_area(&rings) - signed_area(&expected)).abs() < 1e-9, "round {round}");
            sound += 1;
        }
        assert!(sound > 2990, "{sound}");
    }

    #[test]
    fn a_zigzag_that_its_closing_edge_crosses_is_stood_upright() {
        let corner = |i: u16| DVec2::new(f64::from(i), 0.0) + 3000.0 * f64::from(i % 2);
        let zigzag = Vec::from_iter((0..2001).map(corner).chain([corner(2001), DVec2::ZERO]));
        let along = grain([&zigzag].into_iter());
        let upright = zigzag.iter().map(|&p| DVec2::new(along.perp_dot(p), along.dot(p))).collect();
        assert!(is_spiky([&zigzag].into_iter()) && !is_spiky([&upright].into_iter()));
        // Unslanted it has the same area, and is not spiky.
        let sheared = zigzag.iter().map(|p| p.with_x(p.x - p.y)).collect();
        let [area, expected] =
            [zigzag, sheared].map(|ring| signed_area(&overlay::fill(ring, Vec::new()).unwrap()));
        assert!((area / expected - 1.0).abs() < 1e-9 && area > 1e6);
    }

    #[test]
    fn a_star_is_filled_and_cut_without_i_overlay() {
        let corner =
            |i: u16| unit_vector(-0.018 * f64::from(i)) * [100.0, 1000.0][usize::from(i % 2)];
        let star = Vec::from_iter((0..=20_000).map(|i| corner(i % 20_000)));
        assert!(is_spiky([&star].into_iter()));
        let area = 20_000.0 * 100.0 * 1000.0 / 2.0 * unit_vector(0.018).y;
        let square = |low, high| Bounds { min: low, max: high }.corners().to_vec();
        let holes = [-1.0, 0.0].map(|x| square(DVec2::new(x, 0.0), DVec2::new(x + 2.0, 1.0)));
        assert!((Figure::polygon(&star, &holes).unwrap().area() - (area - 3.0)).abs() < 1e-6);

        let filled = overlay::fill(star, Vec::new()).unwrap();
        let quarter = [square(DVec2::ZERO, DVec2::splat(2000.0))];
        let rings = combine(&filled, Operation::Intersection, &quarter).unwrap().unwrap();
        assert!((signed_area(&rings) - area / 4.0).abs() < 1e-6);
    }
}
