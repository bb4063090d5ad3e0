//! Atoms that keep their ids from frame to frame.

mod saved;
mod searches;

use std::ops::Range;

use collide_geometry::check;

use crate::cloud::check_points;
use crate::error::check_len;
use crate::{DVec2, Error, Radius, Wrap, memory};
use searches::KeptIndex;

/// Atoms with ids, positions and radii.
///
/// Ids count up from 0 and are never reused, so they can index your own arrays. The atoms stand in
/// rows, in the order of their ids. A call that returns an error has changed nothing.
///
/// ```
/// use collide_proximity::{Options, Pair, Swarm, Wrap};
///
/// let mut swarm = Swarm::new(Wrap::new(100.0, 50.0)?);
/// swarm.add(&[[1.0, 5.0], [40.0, 5.0], [98.0, 5.0]], &[1.0, 1.0, 3.0])?;
/// let meals = swarm.touching(Options::new())?.exclusive();
/// let radius = |id| swarm.index(id).map(|row| swarm.radii()[row]);
/// let smaller = |meal: Pair| if radius(meal.a) < radius(meal.b) { meal.a } else { meal.b };
/// swarm.remove(meals.iter().map(smaller).collect::<Vec<_>>())?;
/// assert_eq!(swarm.ids(), [1, 2]);
/// # Ok::<(), collide_proximity::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Swarm {
    wrap: Wrap,
    ids: Vec<usize>,
    positions: Vec<DVec2>,
    radii: Vec<f64>,
    next_id: usize,
    kept: KeptIndex,
}

impl Swarm {
    /// Ids fit a signed integer in every language.
    const ID_LIMIT: usize = isize::MAX as usize;

    /// A swarm with no atoms.
    pub fn new(wrap: Wrap) -> Self {
        Self { wrap, ..Self::default() }
    }

    /// Makes a swarm again from what the getters of the same names returned.
    ///
    /// # Errors
    /// As [`Swarm::add`], and ids that do not rise or that reach `next_id`.
    pub fn restore(
        wrap: Wrap,
        ids: &[usize],
        positions: &[impl Copy + Into<DVec2>],
        radii: &[f64],
        next_id: usize,
    ) -> Result<Self, Error> {
        check_len("positions", positions.len(), ids.len(), "atom")?;
        if !ids.iter().chain([&next_id]).is_sorted_by(|a, b| a < b) {
            return Err(Error::IdsOutOfOrder);
        }
        if next_id > Self::ID_LIMIT {
            return Err(Error::OutOfIds);
        }
        let mut swarm = Self::new(wrap);
        swarm.add(positions, radii)?;
        swarm.ids.copy_from_slice(ids);
        Ok(Self { next_id, ..swarm })
    }

    /// [`Clone::clone`], with an error in place of an abort if the memory runs out.
    pub fn try_clone(&self) -> Result<Self, Error> {
        Ok(Self {
            ids: memory::collect(self.ids.iter().copied())?,
            positions: memory::collect(self.positions.iter().copied())?,
            radii: memory::collect(self.radii.iter().copied())?,
            kept: self.kept.clone(),
            ..*self
        })
    }

    /// The number of atoms.
    pub fn len(&self) -> usize {
        self.ids.len()
    }

    /// Whether there are no atoms.
    pub fn is_empty(&self) -> bool {
        self.ids.is_empty()
    }

    /// The wrap that the swarm was made with.
    pub fn wrap(&self) -> Wrap {
        self.wrap
    }

    /// The id in each row. They rise.
    pub fn ids(&self) -> &[usize] {
        &self.ids
    }

    /// The position in each row, [folded](Wrap::fold) into the box.
    pub fn positions(&self) -> &[DVec2] {
        &self.positions
    }

    /// The radius in each row.
    pub fn radii(&self) -> &[f64] {
        &self.radii
    }

    /// The id that the next atom will get.
    pub fn next_id(&self) -> usize {
        self.next_id
    }

    /// Whether the swarm has an atom with this id.
    pub fn contains(&self, id: usize) -> bool {
        self.index(id).is_some()
    }

    /// The row of the atom with this id, if it is in the swarm.
    pub fn index(&self, id: usize) -> Option<usize> {
        // Only removals move an atom from the row with its own number, and each by one row.
        let first = id.saturating_sub(self.next_id - self.len());
        let rows = self.ids.get(first..id.saturating_add(1).min(self.len()))?;
        rows.binary_search(&id).ok().map(|row| first + row)
    }

    /// The row of each of `ids`.
    ///
    /// # Errors
    /// An id that is not in the swarm.
    pub fn indices(&self, ids: impl IntoIterator<Item = usize>) -> Result<Vec<usize>, Error> {
        let mut rows = Vec::new();
        for (index, id) in ids.into_iter().enumerate() {
            memory::reserve(&mut rows, 1)?;
            rows.push(self.index(id).ok_or(Error::UnknownId { index, id })?);
        }
        Ok(rows)
    }

    /// Adds an atom at each of `points`, and returns their ids. `radius` is one number for all of
    /// them, or a slice with one for each.
    ///
    /// # Errors
    /// A coordinate that is NaN or beyond ±1e15, a radius that is not from 0 to 1e15, or a slice
    /// of the wrong length.
    pub fn add<'a>(
        &mut self,
        points: &[impl Copy + Into<DVec2>],
        radius: impl Into<Radius<'a>>,
    ) -> Result<Range<usize>, Error> {
        check_points("points", points)?;
        let radii = radius.into().checked("radius", points.len(), "atom")?;
        if points.len() > Self::ID_LIMIT - self.next_id {
            return Err(Error::OutOfIds);
        }
        memory::reserve(&mut self.ids, points.len())?;
        memory::reserve(&mut self.positions, points.len())?;
        memory::reserve(&mut self.radii, points.len())?;
        if !points.is_empty() {
            self.kept.discard();
        }
        let ids = self.next_id..self.next_id + points.len();
        self.next_id = ids.end;
        self.ids.extend(ids.clone());
        self.positions.extend(points.iter().map(|&point| self.wrap.fold(point)));
        self.radii.extend(radii);
        Ok(ids)
    }

    /// Removes atoms, and keeps the order of the other rows. An id may be listed more than once.
    /// This takes O(n) time, so remove a frame's atoms in one call.
    ///
    /// # Errors
    /// An id that is not in the swarm.
    pub fn remove(&mut self, ids: impl IntoIterator<Item = usize>) -> Result<(), Error> {
        let mut rows = self.indices(ids)?;
        rows.sort_unstable();
        rows.dedup();
        if !rows.is_empty() {
            self.kept.discard();
        }
        remove_rows(&mut self.ids, &rows);
        remove_rows(&mut self.positions, &rows);
        remove_rows(&mut self.radii, &rows);
        Ok(())
    }

    /// Moves each row by its step, around the box if it wraps.
    ///
    /// # Errors
    /// A slice of the wrong length, or a step or a new position that is NaN or beyond ±1e15.
    pub fn move_by(&mut self, steps: &[impl Copy + Into<DVec2>]) -> Result<(), Error> {
        check_len("steps", steps.len(), self.len(), "atom")?;
        let wrap = self.wrap;
        for (row, (&position, &step)) in self.positions.iter().zip(steps).enumerate() {
            let moved = position + check::point("steps", step.into()).map_err(check::at(row))?;
            check::point("the new positions", moved)
                .or_else(|_| check::point("the new positions", wrap.fold(moved)))
                .map_err(check::at(row))?;
        }
        self.kept.discard();
        for (position, &step) in self.positions.iter_mut().zip(steps) {
            *position = wrap.fold(*position + step.into());
        }
        Ok(())
    }

    /// Puts each row at its position, folded into the box.
    ///
    /// # Errors
    /// A slice of the wrong length, or a coordinate that is NaN or beyond ±1e15.
    pub fn set_positions(&mut self, positions: &[impl Copy + Into<DVec2>]) -> Result<(), Error> {
        check_len("positions", positions.len(), self.len(), "atom")?;
        check_points("positions", positions)?;
        self.kept.discard();
        self.positions.clear();
        self.positions.extend(positions.iter().map(|&position| self.wrap.fold(position)));
        Ok(())
    }

    /// Gives all rows one radius, or each row its own from a slice.
    ///
    /// # Errors
    /// A slice of the wrong length, or a radius that is not from 0 to 1e15.
    pub fn set_radii<'a>(&mut self, radii: impl Into<Radius<'a>>) -> Result<(), Error> {
        let radii = radii.into().checked("radii", self.len(), "atom")?;
        self.radii.clear();
        self.radii.extend(radii);
        Ok(())
    }
}

/// Closes the gaps at `rows`, which rise.
fn remove_rows<T: Copy>(column: &mut Vec<T>, rows: &[usize]) {
    for (removed, &row) in rows.iter().enumerate() {
        let end = rows.get(removed + 1).copied().unwrap_or(column.len());
        column.copy_within(row + 1..end, row - removed);
    }
    column.truncate(column.len() - rows.len());
}
