//! Adding, reading, changing and removing bodies.

use collide_broadphase::Slot;
use collide_geometry::sweep::Faces;

use crate::body::Traits;
use crate::narrow_phase::{Collider, checked, rect_around};
use crate::world::Contents;
use crate::{Body, BodyOptions, DVec2, Error, EventKind, Id, Item, Placed, Rect, World};

impl<T> World<T> {
    /// Adds a [`Body`] or a plain [`Rect`].
    pub fn add(&mut self, body: impl Into<Body>, data: T) -> Result<Id, Error> {
        let body = body.into();
        self.add_shape(body.rect, body.options(), data)
    }

    /// Adds a body of any shape: a [`Shape`](crate::Shape) at a position, or a [`Rect`].
    ///
    /// ```
    /// use collide_world::{BodyOptions, Rect, Shape, World};
    ///
    /// let mut world = World::new();
    /// let ball = world.add_shape(Shape::circle(2.0)?.at([5.0, 5.0]), BodyOptions::new(), ())?;
    /// assert_eq!(world.position(ball)?, [5.0, 5.0].into());
    /// assert_eq!(world.rect(ball)?, Rect::new(3.0, 3.0, 4.0, 4.0));
    /// # Ok::<(), collide_world::Error>(())
    /// ```
    pub fn add_shape<'a>(
        &mut self,
        shape: impl Into<Placed<'a>>,
        options: BodyOptions,
        data: T,
    ) -> Result<Id, Error> {
        let placed = checked(shape.into())?;
        let traits = Traits::new(options, &self.options)?.shaped(placed.shape().is_some());
        let candidate = self.next_candidate(rect_around(placed), traits);
        self.record(self.events_of_change(None, Some(&Collider { candidate, placed }))?)?;
        self.shapes.set(candidate.slot, placed);
        Ok(self.insert(candidate.rect, Contents::Body(traits, Faces::NONE), data))
    }

    /// Removes a body or a tile layer, and returns its data.
    pub fn remove(&mut self, id: Id) -> Result<T, Error> {
        let (_, entry) = self.entry(id)?;
        if let Contents::Tiles(tiles) = &entry.contents {
            self.record(self.events_of_layer(tiles, id.slot(), entry.serial, EventKind::Exit)?)?;
            self.layers.retain(|&slot| slot != id.slot());
        } else {
            let body = self.collider(&self.find_body(id)?);
            self.record(self.events_of_change(Some(&body), None)?)?;
            self.shapes.remove(id.slot());
            self.set_dropping(id.slot(), &[]);
        }
        Ok(self.index.remove(id.slot()).data)
    }

    /// A body's rectangle and options. The rectangle of any other shape is its bounds.
    pub fn body(&self, id: Id) -> Result<Body, Error> {
        self.find_body(id).map(|body| body.traits.options().body(body.rect))
    }

    /// Replaces a box's rectangle and options. It keeps its place in the order of adding.
    ///
    /// A body of another shape keeps that, and refuses any rectangle but its own bounds.
    pub fn set_body(&mut self, id: Id, body: Body) -> Result<(), Error> {
        let before = self.find_body(id)?;
        match (before.traits.is_box(), body.rect == before.rect) {
            (true, true) => self.change(id, body.rect.into(), body.options()),
            (true, false) => self.replace(id, body.rect.into(), body.options()),
            (false, true) => self.set_options(id, body.options()),
            (false, false) => Err(Error::NotABox(id)),
        }
    }

    /// The options of a body or a tile.
    pub fn options_of(&self, item: impl Into<Item>) -> Result<BodyOptions, Error> {
        Ok(self.find_item(item.into())?.traits.options())
    }

    /// Replaces a body's options, and leaves it where it is.
    pub fn set_options(&mut self, id: Id, options: BodyOptions) -> Result<(), Error> {
        let rect = self.find_body(id)?.rect;
        match self.shapes.get(id.slot()).cloned() {
            Some((shape, position)) => self.change(id, shape.at(position), options),
            None => self.change(id, rect.into(), options),
        }
    }

    /// The rectangle of a box or of a tile's cell, or the bounds of a body of another shape.
    #[inline]
    pub fn rect(&self, item: impl Into<Item>) -> Result<Rect, Error> {
        Ok(self.find_item(item.into())?.rect)
    }

    /// Places or resizes a box, with no test of the way there.
    pub fn set_rect(&mut self, id: Id, rect: Rect) -> Result<(), Error> {
        match self.find_body(id)?.traits.is_box() {
            true => self.set_shape(id, rect),
            false => Err(Error::NotABox(id)),
        }
    }

    /// The shape of a body or a tile, where it is now.
    pub fn shape(&self, item: impl Into<Item>) -> Result<Placed<'_>, Error> {
        Ok(self.placed(&self.find_item(item.into())?))
    }

    /// Gives a body any shape and position, with no test of the way there.
    pub fn set_shape<'a>(&mut self, id: Id, shape: impl Into<Placed<'a>>) -> Result<(), Error> {
        self.replace(id, shape.into(), self.find_body(id)?.traits.options())
    }

    /// The low corner of a box or of a tile's cell, or the origin of a shape or of a tile layer.
    #[inline]
    pub fn position(&self, item: impl Into<Item>) -> Result<DVec2, Error> {
        let item = item.into();
        match (&self.entry(item.id)?.1.contents, item.cell) {
            (Contents::Tiles(tiles), None) => Ok(tiles.layer.origin),
            _ => Ok(self.shape(item)?.pos()),
        }
    }

    /// The [`position`](Self::position) of each of these.
    pub fn positions(&self, ids: impl IntoIterator<Item = Id>) -> Result<Vec<DVec2>, Error> {
        ids.into_iter().map(|id| self.position(id)).collect()
    }

    /// Places a body of any shape, with no test of the way there.
    pub fn set_position(&mut self, id: Id, position: impl Into<DVec2>) -> Result<(), Error> {
        let body = self.find_body(id)?;
        match self.shapes.get(id.slot()).cloned() {
            Some((shape, _)) => self.set_shape(id, shape.at(position)),
            None => self.set_shape(id, body.rect_at(position.into())),
        }
    }

    /// Puts a body at a position that a move has found. It raises no events.
    #[inline]
    pub(crate) fn place(&mut self, slot: Slot, position: DVec2) {
        let rect = if let Some((shape, stored)) = self.shapes.get_mut(slot) {
            *stored = position;
            rect_around(shape.at(position))
        } else {
            let (rect, _) = self.index.get(slot).expect("the slot holds a body");
            Rect::from_pos_size(position, rect.size())
        };
        self.index.set_rect(slot, rect);
    }

    /// As `change`, for a placement, which ends any drop through one-ways.
    fn replace(&mut self, id: Id, placed: Placed<'_>, options: BodyOptions) -> Result<(), Error> {
        self.change(id, checked(placed)?, options)?;
        self.set_dropping(id.slot(), &[]);
        Ok(())
    }

    /// Gives a body a shape, a position and options, and records the events of that.
    pub(crate) fn change(
        &mut self,
        id: Id,
        placed: Placed<'_>,
        options: BodyOptions,
    ) -> Result<(), Error> {
        let mut candidate = self.find_body(id)?;
        let before = self.collider(&candidate);
        let traits = Traits::new(options, &self.options)?;
        candidate.traits = traits.dropping(candidate.traits.is_dropping());
        let after = Collider::new(candidate, placed);
        self.record(self.events_of_change(Some(&before), Some(&after))?)?;

        let slot = id.slot();
        let contents = Contents::Body(after.candidate.traits, self.last_touched(slot));
        self.index.update(slot, |entry| entry.contents = contents);
        self.index.set_rect(slot, after.candidate.rect);
        self.shapes.set(slot, placed);
        Ok(())
    }
}
