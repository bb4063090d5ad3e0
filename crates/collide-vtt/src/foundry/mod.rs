//! Scenes as Foundry VTT stores and exports them, from v0.7 to v13.

mod document;
mod items;
mod scale;

use std::path::Path;

use collide_grid::{ConeEnd, Diagonals, Scene};

use self::document::Document;
use self::items::Reading;
use self::scale::Scale;
use crate::{Error, Loaded};
use collide_files::at;
use collide_files::{json, open};

/// The rules that Foundry keeps in a world's settings, and not in its scenes.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
#[must_use]
pub struct FoundryOptions {
    /// How cones end. At first round.
    pub cone_end: ConeEnd,
    /// What diagonal steps cost on a square grid. At first one each.
    pub diagonals: Diagonals,
}

impl FoundryOptions {
    /// Round cones, and diagonal steps that cost one each.
    pub fn new() -> Self {
        Self::default()
    }

    /// Chooses how cones end.
    pub fn cone_end(self, cone_end: ConeEnd) -> Self {
        Self { cone_end, ..self }
    }

    /// Chooses what diagonal steps cost.
    pub fn diagonals(self, diagonals: Diagonals) -> Self {
        Self { diagonals, ..self }
    }
}

/// Reads the grid, the tokens, the templates and the walls of a Foundry scene's JSON.
///
/// A wall that does not stop movement is read as open.
pub fn from_foundry(path: impl AsRef<Path>, options: FoundryOptions) -> Result<Loaded, Error> {
    let path = path.as_ref();
    convert(&json::from_reader(open(path)?, path, "a Foundry scene")?, options)
        .map_err(|why| Error::invalid(path, why))
}

fn convert(document: &Document, options: FoundryOptions) -> Result<Loaded, String> {
    let scale = Scale::of(document, options.diagonals)?;
    let mut loaded = Loaded { scene: Scene::new(scale.grid), skipped: Vec::new() };

    let tokens = document.tokens.iter().flatten();
    loaded.add("token", Scene::add_token, tokens.map(|t| (&t.id, items::token(t, &scale))))?;
    let templates = document.templates.iter().flatten();
    let templates = templates.map(|t| (&t.id, items::template(t, &scale, options.cone_end)));
    loaded.add("template", Scene::add_template, templates)?;
    let walls = document.walls.iter().flatten();
    loaded.add("wall", Scene::add_wall, walls.map(|wall| (&wall.id, items::wall(wall))))?;
    for (index, region) in document.regions.iter().flatten().enumerate() {
        loaded.note("region", index, &region.id, "was left out, as regions are not read");
    }
    Ok(loaded)
}

impl Loaded {
    fn add<'a, T, Id>(
        &mut self,
        kind: &str,
        add: fn(&mut Scene, T) -> Result<Id, collide_grid::Error>,
        readings: impl Iterator<Item = (&'a Option<String>, Reading<T>)>,
    ) -> Result<(), String> {
        for (index, (id, reading)) in readings.enumerate() {
            let place = format_args!("{kind}s[{index}]");
            let (item, note) = reading.map_err(at(place))?;
            if let Some(item) = item {
                add(&mut self.scene, item).map_err(at(place))?;
            }
            if let Some(note) = note {
                self.note(kind, index, id, &note);
            }
        }
        Ok(())
    }

    fn note(&mut self, kind: &str, index: usize, id: &Option<String>, note: &str) {
        let name = id.clone().unwrap_or_else(|| format!("at index {index}"));
        self.skipped.push(format!("{kind} {name} {note}"));
    }
}
