//! Lines of sight and of effect.

use smallvec::SmallVec;

use super::{Barrier, Contact, Line, Stop};

impl Line {
    /// Where a ray stops. It meets each wall that it crosses or whose end it goes through, and none
    /// that it starts on, ends on or runs along. Walls that it meets at one point count as one: the
    /// first in `walls`. It passes its first meeting if every wall in that is limited.
    pub fn stop_of_ray(&self, walls: &[Barrier]) -> Option<Stop> {
        let contacts = walls.iter().filter_map(|wall| self.contact(wall));
        let is_met = |contact: &Contact| {
            let is_across =
                !contact.holds_start && !contact.holds_end && contact.from == contact.to;
            is_across && contact.wall.faces(self.start)
        };
        let mut met: SmallVec<[_; 8]> = contacts.filter(is_met).enumerate().collect();
        met.sort_by(|(_, a), (_, b)| a.from.total_cmp(&b.from));

        let mut meetings =
            met.chunk_by(|(_, a), (_, b)| b.from - a.from <= a.wall.slack + b.wall.slack);
        let first = meetings.next()?;
        let passes = first.iter().all(|(_, contact)| contact.wall.is_limited);
        let meeting = if passes { meetings.next()? } else { first };
        let (_, contact) = meeting.iter().min_by_key(|(place, _)| place)?;
        Some(Stop { wall: contact.wall.id, distance: contact.from })
    }
}
