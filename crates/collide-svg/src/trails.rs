//! Moves, joined into the trails of their movers.

use std::collections::BTreeMap;

use collide_geometry::check;
use collide_world::{DVec2, Moved, Placed, Rect};

use crate::canvas::Canvas;
use crate::error::Result;
use crate::path::Path;
use crate::shapes;
use crate::style::{BLUE, Color, GREEN, ORANGE, PINK, PURPLE, Style, WHITE};

/// Movers of one size share a colour.
const COLORS: [Color; 5] = [GREEN, ORANGE, PINK, BLUE, PURPLE];
/// The length of a normal's arrow, and of its barbs, in pixels.
const ARROW: f64 = 18.0;
const BARB: f64 = 3.5;
/// Normals whose dot product is over this, as along a curve, belong to one lasting contact.
const SAME_CONTACT: f64 = 0.9;

/// What a picture shows of a [`Moved`].
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields are those of the original")]
pub struct Move {
    pub start: Rect,
    /// The mover's position at the start, at each turn and at the end.
    pub path: Vec<DVec2>,
    pub contacts: Vec<Contact>,
}

/// What a picture shows of a [`Collision`](collide_world::Collision).
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "the fields are those of the original")]
pub struct Contact {
    pub touch: DVec2,
    pub normal: DVec2,
}

impl From<&Moved> for Move {
    fn from(moved: &Moved) -> Self {
        let contacts =
            moved.collisions().iter().map(|hit| Contact { touch: hit.touch, normal: hit.normal });
        Self { start: moved.start, path: moved.path().collect(), contacts: contacts.collect() }
    }
}

impl Move {
    pub(crate) fn check(&self) -> Result {
        check::rect("a move's start", self.start)?;
        for &position in &self.path {
            check::point("a move's position", position)?;
        }
        for contact in &self.contacts {
            check::point("a collision's touch", contact.touch)?;
            check::point("a collision's normal", contact.normal)?;
        }
        Ok(())
    }

    /// The mover's bounds at the start, at each turn and at the end.
    pub(crate) fn boxes(&self) -> impl Iterator<Item = Rect> {
        self.path.iter().map(|&position| self.bounds_at(position))
    }

    fn bounds_at(&self, position: DVec2) -> Rect {
        Rect::from_pos_size(position + (self.start.pos() - self.path[0]), self.start.size())
    }

    fn end(&self) -> DVec2 {
        self.path[self.path.len() - 1]
    }
}

/// Tells movers apart by their size. A shape's bounds round differently as it moves.
fn size_key(size: DVec2) -> [u32; 2] {
    size.to_array().map(|side| (side as f32).to_bits())
}

/// Tells which mover is where.
fn place_key(position: DVec2, size: DVec2) -> ([u64; 2], [u32; 2]) {
    (position.to_array().map(f64::to_bits), size_key(size))
}

/// Moves that each start where the one before ended.
fn trails(moves: &[Move]) -> Vec<Vec<&Move>> {
    let (mut trails, mut ending_at) = (Vec::new(), BTreeMap::new());
    for moved in moves {
        let size = moved.start.size();
        let place = ending_at.remove(&place_key(moved.path[0], size)).unwrap_or_else(|| {
            trails.push(Vec::new());
            trails.len() - 1
        });
        trails[place].push(moved);
        ending_at.insert(place_key(moved.end(), size), place);
    }
    trails
}

/// A trail's mover has the shape of the one of `bodies` that is at its end or at its start.
pub(crate) fn draw(canvas: &Canvas, moves: &[Move], bodies: &[Placed<'_>]) -> Result {
    let shaped = bodies.iter().filter(|body| body.shape().is_some());
    let shaped: BTreeMap<_, _> =
        shaped.map(|&body| (place_key(body.pos(), body.bounds().size()), body)).collect();
    let (frame, mut normals) = (&canvas.frame, canvas.path());
    let (mut paths, mut sizes) = (Vec::new(), BTreeMap::new());
    for trail in trails(moves) {
        let (first, last) = (trail[0], trail[trail.len() - 1]);
        let (size, next) = (first.start.size(), sizes.len());
        let body =
            [last.end(), first.path[0]].iter().find_map(|&at| shaped.get(&place_key(at, size)));
        let mover_at = |at| body.map_or_else(|| first.bounds_at(at).into(), |body| body.at(at));
        let color = *sizes.entry(size_key(size)).or_insert(next % COLORS.len());
        paths.resize(paths.len().max(color + 1), (canvas.path(), canvas.path()));
        let (line, ghosts) = &mut paths[color];

        let centers = trail.iter().flat_map(|moved| moved.boxes()).map(|rect| rect.center());
        let mut centers: Vec<_> = centers.map(|center| frame.point(center)).collect();
        centers.dedup_by(|next, kept| next.distance(*kept) < 0.1);
        centers.windows(2).try_for_each(|ends| line.segment([ends[0], ends[1]]))?;

        let mut marks = vec![first.path[0]];
        let mut before: &[Contact] = &[];
        for moved in trail {
            let goes_on = |hit: &Contact, old: &Contact| old.normal.dot(hit.normal) > SAME_CONTACT;
            let is_new = |hit: &&Contact| !before.iter().any(|old| goes_on(hit, old));
            for hit in moved.contacts.iter().filter(is_new) {
                let tail = shapes::support(frame, mover_at(hit.touch), -hit.normal);
                arrow(&mut normals, tail, frame.direction(hit.normal))?;
                marks.push(hit.touch);
            }
            before = &moved.contacts;
        }
        marks.push(last.end());
        marks.dedup();
        marks.into_iter().try_for_each(|at| shapes::trace(ghosts, frame, mover_at(at)))?;
    }
    for ((line, ghosts), color) in paths.iter().zip(COLORS) {
        let ghost = Style::new("mover").fill(color, 0.25).stroke(color, 1.0).opacity(0.6);
        canvas.paint(ghost, "", ghosts);
        canvas.paint(Style::new("path").stroke(color, 1.6), "", line);
    }
    canvas.paint(Style::new("normal").stroke(WHITE, 1.3), "", &normals);
    Ok(())
}

fn arrow(path: &mut Path<'_>, tail: DVec2, direction: DVec2) -> Result {
    let tip = tail + direction * ARROW;
    let barb = |side: f64| tip + (direction.perp() * side - direction * 1.4) * BARB;
    [[tail, tip], [tip, barb(1.0)], [tip, barb(-1.0)]].into_iter().try_for_each(|s| path.segment(s))
}
