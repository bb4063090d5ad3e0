//! Lines of cover, which may graze a wall or run along it, but may not cross one.
//!
//! Such a line is clear if it could be bent, ever so slightly, to touch no wall. So each wall that
//! touches it closes one flank or both. Where it touches nothing it may change flanks, and it is
//! stopped where walls that are joined along it have closed both.

use collide_areas::sight::turn;
use collide_areas::slack;
use collide_geometry::DVec2;
use smallvec::SmallVec;

use super::{Barrier, Contact, Line, Stop};

/// One end of a line of cover.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Endpoint {
    pub point: DVec2,
    /// Where walls meet at the point, it lies in the sector that faces this way. Zero is any sector.
    pub facing: DVec2,
}

impl Endpoint {
    /// A point that faces another, unless the two differ only by rounding.
    pub fn toward(point: DVec2, other: DVec2) -> Self {
        let is_apart = point.distance(other) > slack(4.0 * point, 0.0);
        Self { point, facing: if is_apart { other - point } else { DVec2::ZERO } }
    }
}

impl From<DVec2> for Endpoint {
    fn from(point: DVec2) -> Self {
        Self { point, facing: DVec2::ZERO }
    }
}

/// The sides of a line on which it cannot pass, as bits.
type Flanks = u8;
const LEFT: Flanks = 1;
const RIGHT: Flanks = 2;

impl Line {
    /// Where a line of cover stops, whose start and end have these [`Endpoint::facing`]s.
    pub fn stop_of_shot(&self, facings: [DVec2; 2], walls: &[Barrier]) -> Option<Stop> {
        let (mut line, mut local_facings) =
            (*self, facings.map(|facing| self.local_vector(facing)));
        if walls.iter().any(|wall| self.length <= wall.slack) {
            // Two cells share this corner, and the line is the turn from one sector to the other.
            let direction = (-facings[0]).try_normalize()?;
            line = Self { direction, end: self.start, length: 0.0, ..line };
            local_facings = [DVec2::ZERO, line.local_vector(facings[1])];
        }
        let is_faced = |contact: &Contact| {
            contact.wall.faces(if contact.holds_start {
                line.start + facings[0]
            } else {
                line.start
            })
        };
        let contacts = walls.iter().filter_map(|wall| line.contact(wall));
        let mut contacts: SmallVec<[_; 8]> = contacts.filter(is_faced).collect();
        contacts.sort_by(|a, b| a.from.total_cmp(&b.from));

        let (mut closed, mut joined_until) = (0, 0.0);
        let (mut is_limited, mut has_passed) = (true, false);
        for joint in contacts.chunk_by(|a, b| b.from - a.from <= a.wall.slack + b.wall.slack) {
            if joint[0].from - joint[0].wall.slack > joined_until {
                (closed, is_limited) = (0, true);
            }
            let mut blocker = None;
            for contact in joint {
                joined_until = f64::max(joined_until, contact.to + contact.wall.slack);
                let flanks = contact.flanks(line.length, local_facings);
                if flanks != 0 {
                    closed |= flanks;
                    is_limited &= contact.wall.is_limited;
                    blocker.get_or_insert(Stop { wall: contact.wall.id, distance: contact.from });
                }
            }
            if closed == LEFT | RIGHT {
                if has_passed || !is_limited {
                    return blocker;
                }
                (closed, has_passed) = (0, true);
            }
        }
        None
    }
}

impl Contact<'_> {
    /// The flanks that the wall closes. `facings` are along the line and aside from it.
    fn flanks(&self, length: f64, [at_start, at_end]: [DVec2; 2]) -> Flanks {
        let [a, b] = self.ends;
        let mut closed = 0;
        if !self.holds_start && !self.holds_end {
            closed |= if a.y.min(b.y) < 0.0 { LEFT } else { 0 };
            closed |= if a.y.max(b.y) > 0.0 { RIGHT } else { 0 };
        } else if !self.wall.is_limited {
            // Seen in a mirror, the line's end is a start.
            let mirrored = |vector: DVec2| vector.with_x(-vector.x);
            for end in self.ends {
                if self.holds_start {
                    closed |= self.flank_at_start(end, at_start);
                }
                if self.holds_end {
                    closed |=
                        self.flank_at_start(mirrored(end - DVec2::X * length), mirrored(at_end));
                }
            }
        }
        closed
    }

    /// A line leaves its sector by turning from `facing` to its own direction, one way round or the
    /// other. The part of the wall that runs from the start to `end` is in the way of one of those.
    fn flank_at_start(&self, end: DVec2, facing: DVec2) -> Flanks {
        let (to_wall, to_facing) = (turn(DVec2::X, end), turn(DVec2::X, facing));
        let is_aligned = to_wall == 0.0 || to_facing == 0.0 || turn(facing, end) == 0.0;
        if is_aligned || end.length() <= self.wall.slack {
            0
        } else if to_wall < to_facing {
            RIGHT
        } else {
            LEFT
        }
    }
}
