//! Foundry's regions, from v12, as templates.

use collide_files::List;
use collide_grid::{Error, Template};
use serde::Deserialize;

use super::loose::Loose;
use super::shapes::{Drafter, StoredShape};
use super::{Fallible, Notes, Stored, elevation, is_left_out};

#[derive(Deserialize)]
#[serde(expecting = "a region")]
pub(crate) struct StoredRegion {
    #[serde(rename = "_id")]
    id: Option<String>,
    name: Option<String>,
    hidden: Option<bool>,
    shapes: List<StoredShape>,
    elevation: Option<Elevation>,
    behaviors: List<Behavior>,
    restriction: Option<Restriction>,
    levels: List<String>,
}

/// A region of which only the id is wanted.
#[derive(Deserialize)]
#[serde(expecting = "a region")]
pub(crate) struct UnreadRegion {
    #[serde(rename = "_id")]
    id: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", expecting = "an object")]
struct Elevation {
    bottom: Option<f64>,
    top: Option<f64>,
    top_inclusive: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "an object")]
struct Restriction {
    enabled: Option<bool>,
}

#[derive(Deserialize)]
#[serde(expecting = "a behavior")]
struct Behavior {
    #[serde(rename = "type")]
    kind: Option<String>,
    disabled: Option<bool>,
    #[serde(default)]
    system: Loose<System>,
}

#[derive(Deserialize)]
struct System {
    #[serde(default)]
    difficulties: Loose<Difficulties>,
}

#[derive(Deserialize)]
struct Difficulties {
    #[serde(default)]
    walk: Loose,
}

impl Stored for StoredRegion {
    const KIND: &str = "region";

    fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }

    fn levels(&self) -> &[String] {
        &self.levels
    }
}

impl Stored for UnreadRegion {
    const KIND: &str = StoredRegion::KIND;

    fn id(&self) -> Option<&str> {
        self.id.as_deref()
    }
}

impl StoredRegion {
    pub(super) fn read(
        &self,
        drafter: &mut Drafter,
        notes: &mut Notes,
    ) -> Fallible<Option<Template>> {
        let elevation = self.elevation.as_ref().and_then(Elevation::range);
        if is_left_out(elevation, notes) {
            return Ok(None);
        }
        let mut template = match self.area(drafter, notes) {
            Ok(Some(template)) => template,
            Ok(None) => {
                notes.push("has no shape to add, and was left out".into());
                return Ok(None);
            }
            Err(error) => match error.downcast_ref() {
                Some(Error::TooManyVertices { .. } | Error::TooManyCrossings) => {
                    notes.push(format!("was left out, as {error}"));
                    return Ok(None);
                }
                _ => return Err(error),
            },
        };
        if self.restriction.as_ref().is_some_and(|walls| walls.enabled == Some(true)) {
            notes.push("is cut by walls, and was read uncut".into());
        }
        (template.elevation, template.cost) = (elevation, self.cost(notes));
        template.name = self.name.clone().unwrap_or_default();
        template.id = self.id.clone().unwrap_or_default();
        template.hidden = self.hidden.unwrap_or(false);
        Ok(Some(template))
    }

    /// Each shape is added or taken away in turn, so a later one can fill a hole.
    fn area(&self, drafter: &mut Drafter, notes: &mut Notes) -> Fallible<Option<Template>> {
        let mut area: Option<Template> = None;
        for stored in self.shapes.iter() {
            let Some(shape) = drafter.shape(stored, notes)? else { continue };
            area = match (area, stored.hole == Some(true)) {
                (None, true) => None,
                (None, false) => Some(shape),
                (Some(area), true) => Some(area.difference(&shape)?),
                (Some(area), false) => Some(area.union(&shape)?),
            };
        }
        Ok(area)
    }

    fn cost(&self, notes: &mut Notes) -> f64 {
        let (mut factor, mut extra) = (1.0, 0.0);
        for behavior in self.behaviors.iter().filter(|behavior| behavior.disabled != Some(true)) {
            match (behavior.kind.as_deref(), behavior.cost_of_walking()) {
                (Some("modifyMovementCost"), Some(cost)) => factor *= cost,
                (Some("modifyMovementCost"), None) => {
                    notes.push("has no number for the cost of walking, which was read as 1".into());
                }
                (Some("dnd5e.difficultTerrain"), _) => extra = 1.0,
                _ => {}
            }
        }
        factor + extra
    }
}

impl Behavior {
    fn cost_of_walking(&self) -> Option<f64> {
        self.system.object()?.difficulties.object()?.walk.number()
    }
}

impl Elevation {
    /// A template's range includes both ends.
    fn range(&self) -> Option<(f64, f64)> {
        let is_top_left_out = self.top_inclusive == Some(false) && self.top != self.bottom;
        elevation(
            self.bottom,
            self.top.map(|top| if is_top_left_out { top.next_down() } else { top }),
        )
    }
}
