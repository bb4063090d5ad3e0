//! A change of size that is made only where there is room.

use std::str::FromStr;

use collide_geometry::check;
use collide_geometry::sweep::{Face, MinkowskiBox};

use super::scan::RESTING_DEPTH;
use super::{Selection, settle_box};
use crate::narrow_phase::Collider;
use crate::{DVec2, Error, Id, MoveOptions, Placed, Rect, Response, Shape, ShapeKind, World};

/// What stays in place along `up` when a body is [resized](World::resize). It parses from its name,
/// in any case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Anchor {
    /// The side that it stands on.
    #[default]
    Bottom,
    /// The side that faces `up`.
    Top,
    /// Its middle.
    Center,
}

impl FromStr for Anchor {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        match name.to_ascii_lowercase().as_str() {
            "bottom" => Ok(Self::Bottom),
            "top" => Ok(Self::Top),
            "center" => Ok(Self::Center),
            _ => Err(Error::UnknownName {
                what: "anchor",
                name: name.into(),
                known: "bottom, top and center",
            }),
        }
    }
}

impl Anchor {
    /// The low corner of a box of `size` that takes the place of `old`.
    fn corner(self, old: &Rect, size: DVec2, up: Face) -> DVec2 {
        let mut corner = old.pos() + (old.size() - size) / 2.0;
        let side = match self {
            Self::Bottom => up.opposite(),
            Self::Top => up,
            Self::Center => return corner,
        };
        if size[up.axis] != old.size()[up.axis] {
            // The new box rests against the old side, so rounding never takes it beyond that.
            corner[up.axis] = MinkowskiBox::new(&side.of(old), size).at(side.opposite());
        }
        corner
    }
}

impl<T> World<T> {
    /// Gives a body another size if it then overlaps no solid, and tells whether it did. A refusal
    /// changes nothing and raises no event.
    ///
    /// The body keeps its `anchor`, and its centre on the other axis. With [`Anchor::Bottom`], one
    /// that stood on a floor stands exactly on it afterwards. The size of a shape is that of its
    /// bounds: a polygon or a polyline is stretched, and a circle needs two equal sides.
    pub fn resize(
        &mut self,
        id: Id,
        size: impl Into<DVec2>,
        anchor: Anchor,
    ) -> Result<bool, Error> {
        let (old, size) = (self.collider(&self.find_body(id)?), size.into());
        check::length("size.x", size.x)?;
        check::length("size.y", size.y)?;
        let shape = old.placed.shape().map(|shape| stretched(shape, size)).transpose()?;
        let placed = match (&shape, old.placed.shape()) {
            (Some(new), Some(was)) => {
                // Relative to the position, so that an axis that does not change keeps its bits.
                let corner = anchor.corner(&was.bounds().into(), new.size(), self.up);
                new.at(old.placed.pos() + (corner - new.bounds().min))
            }
            _ => {
                Rect::from_pos_size(anchor.corner(&old.candidate.rect, size, self.up), size).into()
            }
        };
        let mut position = check::point("the new position", placed.pos())?;
        if anchor == Anchor::Bottom {
            position = self.standing_position(&old, placed).unwrap_or(position);
        }
        let new = Collider::new(old.candidate, placed.at(position));
        if placed.rect().is_some() && size.min_element() > 0.0 {
            position = settle_box(
                self,
                &new.candidate,
                &MoveOptions::new(),
                &mut Response::Block,
                position,
            );
        }
        if self.is_in_a_solid(&new.at(position)) {
            return Ok(false);
        }
        self.change(id, placed.at(position), new.candidate.traits.options())?;
        Ok(true)
    }

    /// Where `new` stands on the floor of `old`, if that has one and `new` is over it.
    fn standing_position(&self, old: &Collider<'_>, new: Placed<'_>) -> Option<DVec2> {
        // A body that cannot move stands on nothing.
        let standing = self.check_move(old.candidate.id(), old.placed.pos()).ok()?;
        let floor = self.collider(&self.find_item(standing.floor?).ok()?);
        let (new, axis) = (Collider::new(old.candidate, new), self.up.axis);
        let (start, old_size, new_size) =
            (new.placed.pos(), old.bounds().size(), new.bounds().size());
        let slack = RESTING_DEPTH * old_size[axis];
        if let Some((mover, floor)) = new.boxes(&floor) {
            let contact = MinkowskiBox::new(&floor, mover.size()).at(self.up);
            return ((contact - start[axis]).abs() <= slack).then(|| axis.replace(start, contact));
        }
        // On a slope, a wider or rounder foot stands higher or lower, by less than this.
        let change = new_size - old_size;
        let rounding = (new_size.min_element() - old_size.min_element()).abs();
        let rise = self.up.normal() * (change[axis.other()].abs() + rounding + slack);
        let hit =
            new.at(start + rise).first_hit(-2.0 * rise, &floor).filter(|hit| !hit.overlaps)?;
        Some(start + rise * (1.0 - 2.0 * hit.fraction))
    }

    fn is_in_a_solid(&self, body: &Collider<'_>) -> bool {
        let (selection, mut is_in) =
            (Selection::new(self, &body.candidate, &MoveOptions::new()), false);
        self.for_each_meeting(body.bounds(), selection.among, |other| {
            let is_solid =
                selection.admits(&other) && !other.traits.sensor && !other.traits.one_way;
            is_in = is_in || (is_solid && body.overlaps(&self.collider(&other)));
        });
        is_in
    }
}

/// A shape of the same kind whose bounds have this size.
fn stretched(shape: &Shape, size: DVec2) -> Result<Shape, Error> {
    let scale = DVec2::select(shape.size().cmpgt(DVec2::ZERO), size / shape.size(), DVec2::ONE);
    let points = shape.points().iter().map(|&point| point * scale);
    Ok(match shape.kind() {
        ShapeKind::Circle if size.x != size.y => {
            return Err(check::refuse("size.y", size.y, "equal to size.x for a circle").into());
        }
        ShapeKind::Circle => Shape::circle(size.x / 2.0)?,
        ShapeKind::Capsule => Shape::capsule(size.x, size.y)?,
        ShapeKind::Polyline => Shape::polyline(points)?,
        _ => Shape::polygon(points)?,
    })
}
