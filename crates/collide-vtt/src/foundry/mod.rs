//! Scenes as Foundry VTT stores and exports them, from v0.7 to v14.

mod document;
mod loose;
mod regions;
mod scale;
mod shapes;
mod templates;
mod tokens;
mod walls;

use collide_files::at;
use collide_geometry::check::MAX_MAGNITUDE;
use collide_grid::{Diagonals, Scene};

pub(crate) use self::document::Document;
use self::regions::UnreadRegion;
use self::scale::Scale;
use self::shapes::Drafter;
use crate::{FoundryOptions, LoadOptions, Loaded};

/// An error refuses the whole file.
type Fallible<T> = Result<T, Box<dyn std::error::Error>>;

/// What was not read as stored in one item. Each note is the rest of a sentence about it.
type Notes = Vec<String>;

/// What the four kinds of stored item share.
trait Stored {
    const KIND: &str;

    fn id(&self) -> Option<&str>;

    /// The ids of the levels that it is on, where none means all.
    fn levels(&self) -> &[String] {
        &[]
    }
}

pub(crate) fn read(document: &Document, options: &LoadOptions) -> Result<Loaded, String> {
    let levels = document.levels();
    let initial = levels.iter().find(|(id, _)| Some(*id) == document.initial_level.as_deref());
    let level = options.choose_level(&levels)?.or(initial.or(levels.first()).map(|(id, _)| *id));
    let (mut reader, scale) = Reader::new(document, options.diagonals, level)?;
    let mut drafter = Drafter::new(&scale);

    reader.add(&document.tokens, Scene::add_token, |token, notes| token.read(&scale, notes))?;
    reader.add(&document.templates, Scene::add_template, |template, notes| {
        template.read(&scale, options.cone_end, notes)
    })?;
    reader.add(&document.walls, Scene::add_wall, |wall, notes| wall.read(notes))?;
    reader.add(&document.regions, Scene::add_template, |region, notes| {
        region.read(&mut drafter, notes)
    })?;
    Ok(reader.loaded)
}

/// As [`read`], with only the fields that the first release had, and a note for what that loses.
pub(crate) fn read_flat(
    document: &Document<UnreadRegion>,
    options: FoundryOptions,
) -> Result<Loaded, String> {
    let (mut reader, scale) = Reader::new(document, options.diagonals, None)?;
    reader
        .add(&document.tokens, Scene::add_token, |token, notes| token.read_flat(&scale, notes))?;
    reader.add(&document.templates, Scene::add_template, |template, notes| {
        template.read_flat(&scale, options.cone_end, notes)
    })?;
    reader.add(&document.walls, Scene::add_wall, |wall, notes| wall.read_flat(notes))?;
    reader.add(&document.regions, Scene::add_template, |_, notes| {
        notes.push("was left out, as regions are not read".into());
        Ok(None)
    })?;
    if let count @ 2.. = document.levels.len() {
        reader.loaded.skipped.push(format!("levels: all {count} were read as one"));
    }
    Ok(reader.loaded)
}

struct Reader<'a> {
    loaded: Loaded,
    /// The id of the level to read, or `None` for all.
    level: Option<&'a str>,
}

impl<'a> Reader<'a> {
    fn new<R>(
        document: &Document<R>,
        diagonals: Diagonals,
        level: Option<&'a str>,
    ) -> Result<(Self, Scale), String> {
        let scale = Scale::of(document, diagonals)?;
        let mut scene = Scene::new(scale.grid);
        scene.set_pixels_per_unit(scale.pixels_per_unit()).map_err(at("grid"))?;
        let levels = document.levels().into_iter().map(|(_, name)| name.into()).collect();
        Ok((Self { loaded: Loaded { scene, skipped: Vec::new(), levels }, level }, scale))
    }

    /// Adds the items of one kind, but for those of which `read` gives `None`.
    fn add<S: Stored, T, Id>(
        &mut self,
        items: &[S],
        add: fn(&mut Scene, T) -> Result<Id, collide_grid::Error>,
        mut read: impl FnMut(&S, &mut Notes) -> Fallible<Option<T>>,
    ) -> Result<(), String> {
        for (index, stored) in items.iter().enumerate() {
            let is_elsewhere = |level| !stored.levels().iter().any(|id| id == level);
            if !stored.levels().is_empty() && self.level.is_some_and(is_elsewhere) {
                continue;
            }
            let (kind, mut notes) = (S::KIND, Notes::new());
            let place = format_args!("{kind}s[{index}]");
            if let Some(item) = read(stored, &mut notes).map_err(at(place))? {
                add(&mut self.loaded.scene, item).map_err(at(place))?;
            }
            self.loaded.skipped.extend(notes.iter().map(|note| match stored.id() {
                Some(id) => format!("{kind} {id:.100} {note}"),
                None => format!("{kind} at index {index} {note}"),
            }));
        }
        Ok(())
    }
}

/// A range of elevations, either end of which may be open. It is `None` if both are.
fn elevation(bottom: Option<f64>, top: Option<f64>) -> Option<(f64, f64)> {
    let within_limits = |height: f64| height.clamp(-MAX_MAGNITUDE, MAX_MAGNITUDE);
    let range =
        (bottom.map_or(-MAX_MAGNITUDE, within_limits), top.map_or(MAX_MAGNITUDE, within_limits));
    (range != (-MAX_MAGNITUDE, MAX_MAGNITUDE)).then_some(range)
}

/// Whether a range of elevations is inside out, which leaves its item out.
fn is_left_out(elevation: Option<(f64, f64)>, notes: &mut Notes) -> bool {
    let is_reversed = elevation.is_some_and(|(bottom, top)| bottom > top);
    notes.extend(is_reversed.then(|| "has its bottom above its top, and was left out".into()));
    is_reversed
}
