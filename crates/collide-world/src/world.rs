//! The world, and how it finds what an id names.

use std::collections::BTreeMap;
use std::sync::Arc;

use collide_broadphase::{Index, Slot};
use collide_geometry::sweep::{Face, Faces};

use crate::body::{Traits, Who};
use crate::item::Order;
use crate::motion::Sides;
use crate::search::Candidate;
use crate::shape_table::ShapeTable;
use crate::snapshot::Identity;
use crate::solids::Crowd;
use crate::tile_store::Tiles;
use crate::{Direction, Error, Event, Id, Item, Rect, SubjectRef, WorldOptions};

/// Bodies and tile layers, each with a `T` of your own.
///
/// A move or a query looks only at what is near it, unless it spans so many cells of the index that
/// a look at every body is quicker. There is no cell size to choose.
#[derive(Clone, Debug)]
pub struct World<T = ()> {
    pub(crate) index: Index<Entry<T>>,
    pub(crate) shapes: ShapeTable,
    pub(crate) options: WorldOptions,
    /// The face that floors show. In a top-down world it only breaks ties.
    pub(crate) up: Face,
    pub(crate) sides: Sides,
    /// The events that have not been drained.
    pub(crate) events: Vec<Event>,
    /// For each body that is dropping through one-ways, which they are.
    pub(crate) dropping: BTreeMap<Slot, Vec<Order>>,
    /// The slots of the tile layers.
    pub(crate) layers: Vec<Slot>,
    /// The shortest side of any tile so far.
    pub(crate) finest_tile: f64,
    pub(crate) crowd: Crowd,
    pub(crate) identity: Identity,
    pub(crate) next_serial: u64,
}

#[derive(Clone, Debug)]
pub(crate) struct Entry<T> {
    /// Its place in the order of adding.
    pub serial: u64,
    pub contents: Contents,
    pub data: T,
}

#[derive(Clone, Debug)]
pub(crate) enum Contents {
    /// With the faces that its last move ended against, as a guess that saves the next one time.
    Body(Traits, Faces),
    /// Shared with snapshots and clones until a cell is written.
    Tiles(Arc<Tiles>),
}

impl<T> Entry<T> {
    #[inline]
    pub fn id(&self, slot: Slot) -> Id {
        Id::new(slot, self.serial)
    }

    /// The layer bits of a body, or of all the kinds of a tile layer.
    pub fn layer(&self) -> u32 {
        match &self.contents {
            Contents::Body(traits, _) => traits.layer,
            Contents::Tiles(tiles) => {
                tiles.layer.kinds.iter().fold(0, |all, (_, kind)| all | kind.layer)
            }
        }
    }
}

impl<T> Default for World<T> {
    fn default() -> Self {
        Self::new()
    }
}

impl<T> World<T> {
    /// An empty world with the default options.
    pub fn new() -> Self {
        Self::with_options(WorldOptions::default()).expect("the defaults are valid")
    }

    /// An empty world. Refuses an `up` that is no axis direction, and `max_legs` out of range.
    pub fn with_options(options: WorldOptions) -> Result<Self, Error> {
        let up = Direction::try_from(options.up).map_err(|_| Error::Up(options.up))?;
        let up = if options.top_down { Direction::NegY } else { up }.face();
        if !(1..=WorldOptions::MOST_LEGS).contains(&options.max_legs) {
            return Err(Error::MaxLegs(options.max_legs));
        }
        Ok(Self {
            index: Index::with_layers(Entry::layer),
            shapes: ShapeTable::default(),
            options,
            up,
            sides: if options.top_down { Sides::TOP_DOWN } else { Sides::new(up) },
            events: Vec::new(),
            dropping: BTreeMap::new(),
            layers: Vec::new(),
            finest_tile: f64::INFINITY,
            crowd: Crowd::default(),
            identity: Identity::default(),
            next_serial: 0,
        })
    }

    /// The options that the world was made with.
    pub fn options(&self) -> WorldOptions {
        self.options
    }

    /// What was added with a body or a tile layer.
    #[inline]
    pub fn data(&self, id: Id) -> Result<&T, Error> {
        Ok(&self.entry(id)?.1.data)
    }

    /// As [`data`](Self::data), to change.
    pub fn data_mut(&mut self, id: Id) -> Result<&mut T, Error> {
        Ok(&mut self.entry_mut(id)?.data)
    }

    /// Whether `id` is a body or a tile layer of this world.
    pub fn contains(&self, id: Id) -> bool {
        self.entry(id).is_ok()
    }

    /// Whether a body, a layer or a tile is still in this world. A tile is not once its cell holds
    /// another value. One from [`Item::tile`] stands for whatever tile is in the cell.
    pub fn contains_item(&self, item: impl Into<Item>) -> bool {
        let Item { id, cell } = item.into();
        let Some(cell) = cell else { return self.contains(id) };
        let now = self.tile(id, cell.row, cell.column).unwrap_or(0);
        now != 0 && [0, now].contains(&cell.value)
    }

    /// The number of bodies. Tiles do not count.
    pub fn len(&self) -> usize {
        self.index.len() - self.layers.len()
    }

    /// Whether there are no bodies.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The bodies, in the order of adding.
    pub fn bodies(&self) -> Vec<Id> {
        self.ids(|contents| matches!(contents, Contents::Body(..)))
    }

    pub(crate) fn ids(&self, wanted: impl Fn(&Contents) -> bool) -> Vec<Id> {
        let entries = self.index.iter().filter(|(_, _, entry)| wanted(&entry.contents));
        let mut ids: Vec<_> = entries.map(|(slot, _, entry)| entry.id(slot)).collect();
        self.sort_by_age(&mut ids);
        ids
    }

    /// Puts ids of this world in the order of adding.
    #[inline]
    pub(crate) fn sort_by_age(&self, ids: &mut [Id]) {
        // An id starts with the low 32 bits of its serial number.
        if self.next_serial <= 1 << 32 {
            ids.sort_unstable();
        } else {
            ids.sort_unstable_by_key(|id| self.index.get(id.slot()).map(|(_, entry)| entry.serial));
        }
    }

    /// What the next body to be inserted will be.
    pub(crate) fn next_candidate(&self, rect: Rect, traits: Traits) -> Candidate {
        Candidate::body(self.index.next_slot(), self.next_serial, rect, traits)
    }

    pub(crate) fn insert(&mut self, rect: Rect, contents: Contents, data: T) -> Id {
        let serial = self.next_serial;
        self.next_serial += 1;
        Id::new(self.index.insert(rect, Entry { serial, contents, data }), serial)
    }

    #[inline]
    pub(crate) fn entry(&self, id: Id) -> Result<(&Rect, &Entry<T>), Error> {
        match self.index.get(id.slot()) {
            Some((rect, entry)) if entry.id(id.slot()) == id => Ok((rect, entry)),
            _ => Err(Error::UnknownId(id)),
        }
    }

    pub(crate) fn entry_mut(&mut self, id: Id) -> Result<&mut Entry<T>, Error> {
        self.entry(id)?;
        self.index.value_mut(id.slot()).ok_or(Error::UnknownId(id))
    }

    #[inline]
    pub(crate) fn find_body(&self, id: Id) -> Result<Candidate, Error> {
        self.get_body(id).ok_or_else(|| self.why_no_body(id))
    }

    /// As `find_body`, for the hot paths: a `Result` this large is slow to take apart.
    #[inline(always)]
    fn get_body(&self, id: Id) -> Option<Candidate> {
        let (&rect, entry) = self.index.get(id.slot())?;
        let Contents::Body(traits, _) = entry.contents else { return None };
        Some(Candidate::body(id.slot(), entry.serial, rect, traits)).filter(|body| body.id() == id)
    }

    /// The slot, the serial number and the tiles of the layer, if the world has just one.
    #[inline]
    pub(crate) fn only_layer(&self) -> Option<(Slot, u64, &Tiles)> {
        let [slot] = self.layers[..] else { return None };
        match self.index.get(slot)? {
            (_, Entry { serial, contents: Contents::Tiles(tiles), .. }) => {
                Some((slot, *serial, tiles))
            }
            _ => None,
        }
    }

    #[inline]
    pub(crate) fn last_touched(&self, slot: Slot) -> Faces {
        match self.index.get(slot) {
            Some((_, Entry { contents: Contents::Body(_, touched), .. })) => *touched,
            _ => Faces::NONE,
        }
    }

    #[inline]
    pub(crate) fn note_touched(&mut self, slot: Slot, faces: Faces) {
        if let Some(Entry { contents: Contents::Body(_, touched), .. }) = self.index.value_mut(slot)
        {
            *touched = faces;
        }
    }

    #[cold]
    fn why_no_body(&self, id: Id) -> Error {
        self.entry(id).err().unwrap_or(Error::NotABody(id))
    }

    #[inline]
    pub(crate) fn find_item(&self, Item { id, cell }: Item) -> Result<Candidate, Error> {
        match cell {
            None => self.find_body(id),
            Some(cell) => self.find_tile(id, cell.row, cell.column),
        }
    }

    /// As `resolve`, for the fast path, which wants neither the shape nor the error.
    #[inline(always)]
    pub(crate) fn get_subject(&self, subject: SubjectRef<'_>) -> Option<Candidate> {
        match subject.0 {
            Who::Body(id) => self.get_body(id),
            _ => self.resolve(subject).ok().map(|subject| subject.candidate),
        }
    }
}
