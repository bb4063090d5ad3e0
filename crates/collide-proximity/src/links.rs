//! The raw output of every search, and the limit on its length.

use std::sync::Mutex;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::memory::{OutOfMemory, reserve};
use crate::{Error, parallel};

/// A list of index pairs, as two columns of equal length.
#[derive(Clone, Debug, Default)]
pub(crate) struct Links {
    pub first: Vec<u32>,
    pub second: Vec<u32>,
}

impl Links {
    #[inline]
    pub fn len(&self) -> usize {
        self.first.len()
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<(u32, u32)> {
        Some((*self.first.get(index)?, self.second[index]))
    }

    #[inline]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = (u32, u32)> + Clone {
        self.first.iter().copied().zip(self.second.iter().copied())
    }

    pub fn clear(&mut self) {
        self.first.clear();
        self.second.clear();
    }

    pub fn shrink_to_fit(&mut self) {
        self.first.shrink_to_fit();
        self.second.shrink_to_fit();
    }

    fn reserve(&mut self, more: usize) -> Result<(), OutOfMemory> {
        reserve(&mut self.first, more).and(reserve(&mut self.second, more))
    }

    pub fn extend(
        &mut self,
        links: impl ExactSizeIterator<Item = (u32, u32)>,
    ) -> Result<(), OutOfMemory> {
        self.reserve(links.len())?;
        let mut columns = (std::mem::take(&mut self.first), std::mem::take(&mut self.second));
        columns.extend(links);
        (self.first, self.second) = columns;
        Ok(())
    }

    pub fn retain(&mut self, mut keep: impl FnMut(usize, usize) -> bool) {
        let mut kept = 0;
        for index in 0..self.len() {
            let (first, second) = (self.first[index], self.second[index]);
            (self.first[kept], self.second[kept]) = (first, second);
            kept += usize::from(keep(first as usize, second as usize));
        }
        self.first.truncate(kept);
        self.second.truncate(kept);
    }

    /// Replaces the list with what the jobs find, in the order of the jobs.
    ///
    /// Each worker has a thread. The first takes jobs from the front, and writes here. The others
    /// take them from the back, and write to `spares`, so only their part has to be copied.
    pub fn gather<W: Send, J: Send>(
        &mut self,
        spares: &mut Vec<Links>,
        workers: &mut [W],
        mut jobs: impl DoubleEndedIterator<Item = J> + ExactSizeIterator + Send,
        find: impl Fn(&mut W, J, &mut Links) -> Result<(), Error> + Sync,
    ) -> Result<(), Error> {
        self.clear();
        if let [only] = workers {
            return jobs.try_for_each(|job| find(only, job, self));
        }
        let spares = parallel::buffers(spares, jobs.len());
        spares.iter_mut().for_each(Links::clear);
        let queue = Mutex::new(jobs.zip(spares.iter_mut()));
        let work = |(worker, mut front): (&mut W, Option<&mut Links>)| {
            let is_first = front.is_some();
            let take = || {
                let mut queue = queue.lock().ok()?;
                if is_first { queue.next() } else { queue.next_back() }
            };
            std::iter::from_fn(take).try_for_each(|(job, spare)| {
                let list = front.as_deref_mut().unwrap_or(spare);
                // On the thread's own stack, the lengths share no cache line with another thread's.
                let mut own = std::mem::take(list);
                let outcome = find(worker, job, &mut own);
                *list = own;
                outcome
            })
        };
        let mut front = Some(&mut *self);
        let workers = workers.iter_mut().map(|worker| (worker, front.take()));
        parallel::try_each(workers.len(), workers, work)?;
        drop(queue);
        self.join(spares)
    }

    fn join(&mut self, others: &[Links]) -> Result<(), Error> {
        type Column = fn(&Links) -> &[u32];
        let columns: [(_, Column); 2] =
            [(&mut self.first, |links| &links.first), (&mut self.second, |links| &links.second)];
        parallel::try_each(columns.len(), columns.into_iter(), |(joined, column)| {
            reserve(joined, others.iter().map(Links::len).sum())?;
            others.iter().for_each(|other| joined.extend_from_slice(column(other)));
            Ok(())
        })
    }
}

/// Counts the links of all threads against `max_pairs`.
pub(crate) struct Budget {
    max_pairs: usize,
    spent: AtomicUsize,
}

impl Budget {
    pub fn new(max_pairs: usize) -> Self {
        Self { max_pairs, spent: AtomicUsize::new(0) }
    }

    pub fn spend(&self, count: usize) -> Result<(), Error> {
        let before = self.spent.fetch_add(count, Ordering::Relaxed);
        if before.saturating_add(count) > self.max_pairs {
            return Err(Error::TooManyPairs { max_pairs: self.max_pairs });
        }
        Ok(())
    }
}

/// Links on their way to a list. Handing them over a thousand at a time keeps the budget and the
/// list's growth out of the inner loops.
pub(crate) struct Batch<'a> {
    pub first: [u32; Batch::CAPACITY],
    pub second: [u32; Batch::CAPACITY],
    pub len: usize,
    list: &'a mut Links,
    budget: &'a Budget,
}

impl<'a> Batch<'a> {
    pub const CAPACITY: usize = 1024;

    pub fn new(list: &'a mut Links, budget: &'a Budget) -> Self {
        Self { first: [0; _], second: [0; _], len: 0, list, budget }
    }

    #[inline]
    pub fn push(&mut self, first: u32, second: u32) -> Result<(), Error> {
        if self.len == Self::CAPACITY {
            self.flush()?;
        }
        (self.first[self.len], self.second[self.len]) = (first, second);
        self.len += 1;
        Ok(())
    }

    /// Where in each column of the list the link at `index` of the batch is likely to end up.
    #[inline]
    pub fn destination(&self, index: usize) -> [*const u32; 2] {
        let Links { first, second } = &self.list;
        [first, second].map(|column| column.as_ptr().wrapping_add(first.len() + index))
    }

    #[cold]
    pub fn flush(&mut self) -> Result<(), Error> {
        let len = std::mem::take(&mut self.len);
        self.budget.spend(len)?;
        self.list.reserve(len)?;
        self.list.first.extend_from_slice(&self.first[..len]);
        self.list.second.extend_from_slice(&self.second[..len]);
        Ok(())
    }
}
