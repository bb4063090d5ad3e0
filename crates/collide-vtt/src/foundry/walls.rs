//! Foundry's walls and doors, with the heights of the Wall Height module.

use collide_files::List;
use collide_grid::WallKind::{Effect, Move, Sight};
use collide_grid::{Wall, WallKinds, WallSide};
use serde::Deserialize;

use super::document::Code;
use super::loose::Loose;
use super::{Fallible, Notes, Stored, elevation, is_left_out};

const NONE: Code = 0.0;
const LIMITED: Code = 10.0;
const NORMAL: Code = 20.0;
/// From here up, a wall is seen through from nearer or from further than its threshold.
const BY_DISTANCE: Code = 30.0;

#[derive(Deserialize)]
#[serde(expecting = "a wall")]
pub(super) struct StoredWall {
    #[serde(rename = "_id")]
    id: Option<String>,
    c: List<f64>,
    #[serde(rename = "move")]
    movement: Option<Code>,
    sight: Option<Code>,
    /// In place of `sight` before v9: 0 is none, 1 normal and 2 limited.
    sense: Option<Code>,
    threshold: Option<Threshold>,
    /// 1 is a door, and 2 a secret one.
    door: Option<Code>,
    /// A door's state: 0 is closed, 1 open and 2 locked.
    ds: Option<Code>,
    dir: Option<Code>,
    levels: List<String>,
    #[serde(default)]
    flags: Loose<Flags>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Threshold {
    sight: Option<f64>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Flags {
    #[serde(rename = "wall-height")]
    heights: Loose<Heights>,
    #[serde(rename = "wallHeight")]
    older_heights: Loose<OlderHeights>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Heights {
    bottom: Loose,
    top: Loose,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct OlderHeights {
    #[serde(rename = "wallHeightBottom")]
    bottom: Loose,
    #[serde(rename = "wallHeightTop")]
    top: Loose,
}

impl Stored for StoredWall {
    const KIND: &str = "wall";

    fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    fn levels(&self) -> &[String] {
        &self.levels
    }
}

impl StoredWall {
    pub fn read(&self, notes: &mut Notes) -> Fallible<Option<Wall>> {
        let mut wall = self.plain()?;
        let (stops_movement, stops_sight) = (self.stops_movement(), self.stops_sight());
        let kinds = [(Move, stops_movement), (Sight, stops_sight), (Effect, stops_movement)];
        wall.blocks = kinds.into_iter().filter_map(|(kind, stops)| stops.then_some(kind)).collect();
        wall.limited = if self.sight() == LIMITED { Sight.into() } else { WallKinds::NONE };
        wall.side = match self.dir {
            Some(1.0) => WallSide::Left,
            Some(2.0) => WallSide::Right,
            _ => WallSide::Both,
        };
        wall.elevation = self.elevation();
        if is_left_out(wall.elevation, notes) {
            return Ok(None);
        }
        if !stops_sight && self.sight() != NONE {
            notes.push("is seen through from some distances, and was read as never hiding".into());
        }
        Ok(Some(wall))
    }

    pub fn read_flat(&self, notes: &mut Notes) -> Fallible<Option<Wall>> {
        let mut wall = self.plain()?;
        wall.open |= !self.stops_movement();
        let traits = [
            (self.dir.is_some_and(|side| side != 0.0), "is one-sided"),
            (!self.stops_movement(), "lets movement through"),
            (!self.stops_sight(), "lets sight through"),
            (self.sight() == LIMITED, "only limits sight"),
            (self.elevation().is_some(), "has a height"),
        ];
        let lost =
            Vec::from_iter(traits.into_iter().filter_map(|(has, words)| has.then_some(words)));
        if !lost.is_empty() {
            let read_as = if self.stops_movement() { "plain" } else { "open" };
            notes.push(format!("{}, and was read as {read_as}", lost.join(" and ")));
        }
        Ok(Some(wall))
    }

    /// A wall or a door that blocks everything, from both sides and at every height.
    fn plain(&self) -> Fallible<Wall> {
        let [x0, y0, x1, y1] = self.c[..] else {
            return Err(format!("c has {} numbers, but must have 4", self.c.len()).into());
        };
        let mut wall = Wall::new([x0, y0], [x1, y1]);
        wall.door = self.door.is_some_and(|door| door != 0.0);
        wall.hidden = self.door == Some(2.0);
        wall.open = wall.door && self.ds == Some(1.0);
        wall.id = self.id.clone().unwrap_or_default();
        Ok(wall)
    }

    fn stops_movement(&self) -> bool {
        self.movement != Some(NONE)
    }

    fn sight(&self) -> Code {
        self.sight.unwrap_or(match self.sense {
            Some(0.0) => NONE,
            Some(2.0) => LIMITED,
            _ => NORMAL,
        })
    }

    fn stops_sight(&self) -> bool {
        let threshold = self.threshold.as_ref().and_then(|threshold| threshold.sight);
        let has_threshold = threshold.is_some_and(|distance| distance > 0.0);
        self.sight() != NONE && !(self.sight() >= BY_DISTANCE && has_threshold)
    }

    fn elevation(&self) -> Option<(f64, f64)> {
        let flags = self.flags.object()?;
        let (bottom, top) = match flags.heights.object() {
            Some(Heights { bottom, top }) => (bottom, top),
            None => flags.older_heights.object().map(|older| (&older.bottom, &older.top))?,
        };
        elevation(bottom.number(), top.number())
    }
}
