//! Reads the levels of an LDtk project.

mod definitions;
mod document;
mod layer;

use std::path::Path;

use collide_files::json;
use collide_world::DVec2;

use self::definitions::Definitions;
use self::document::{Field, Project, World};
use crate::builder::{Builder, View, check_cell_count};
use crate::fault::Fault;
use crate::files::{Files, resolve};
use crate::load::Choice;
use crate::{Level, Properties};

const TOO_OLD: &str = "the file is too old: open it in LDtk, and save it again";

pub(crate) fn read(
    text: &str,
    version: &str,
    choice: Choice<'_>,
    path: &Path,
    files: &mut Files<'_>,
    view: View,
) -> Result<Vec<Level>, Fault> {
    // Before 0.8 there is no intGridCsv, and entities have no size.
    if let [Ok(0), Ok(..8), ..] = version.split('.').map(str::parse::<u32>).collect::<Vec<_>>()[..]
    {
        return Err(Fault::new(TOO_OLD));
    }
    let Project { defs, default_grid_size, world_layout, levels, worlds } =
        json::from_reader(text.as_bytes(), path, "an LDtk project")?;
    let definitions = Definitions::new(defs, default_grid_size)?;
    let own =
        World { identifier: "World".into(), world_layout, levels: levels.unwrap_or_default() };
    let mut worlds: Vec<World> = [own].into_iter().chain(worlds.into_iter().flatten()).collect();
    worlds.retain(|world| !world.levels.is_empty());

    let mut wanted = choice.among(&names(&worlds))?.into_iter();
    let mut levels = Vec::new();
    for world in worlds {
        let is_linear = world.world_layout.is_some_and(|layout| layout.starts_with("Linear"));
        for stored in world.levels.into_iter().filter(|_| wanted.next() == Some(true)) {
            let position =
                stored.world_x.zip(stored.world_y).filter(|_| !is_linear).map(DVec2::from);
            let level = match (&stored.layer_instances, &stored.external_rel_path) {
                (None, Some(reference)) => {
                    let path = resolve(path, reference);
                    let stored =
                        json::from_reader(files.text(&path)?.as_bytes(), &path, "an LDtk level")?;
                    level(stored, position, &definitions, view)
                        .map_err(|fault| fault.in_file(&path))?
                }
                _ => level(stored, position, &definitions, view)?,
            };
            levels.push(level);
        }
    }
    Ok(levels)
}

/// The names that each level goes by, with the one to show first.
fn names(worlds: &[World]) -> Vec<Vec<String>> {
    let names_of = |world: &World, level: &document::Level| {
        let (short, full) =
            (level.identifier.clone(), format!("{}/{}", world.identifier, level.identifier));
        let names = if worlds.len() > 1 { [full, short] } else { [short, full] };
        names.into_iter().chain(level.iid.clone()).collect()
    };
    worlds
        .iter()
        .flat_map(|world| world.levels.iter().map(|level| names_of(world, level)))
        .collect()
}

fn level(
    stored: document::Level,
    position: Option<DVec2>,
    definitions: &Definitions,
    view: View,
) -> Result<Level, Fault> {
    let place = format!("level {:?}", stored.identifier);
    let read = || {
        let layers =
            stored.layer_instances.ok_or_else(|| Fault::new("it has no layerInstances"))?;
        let grids = layers.iter().filter(|layer| layer.kind == "IntGrid");
        check_cell_count(grids.map(|layer| [layer.columns, layer.rows]))?;
        let size = DVec2::new(stored.px_wid.into(), stored.px_hei.into());
        let mut builder =
            Builder::new(stored.identifier, size, definitions.tile_size, position, view)?;
        builder.level.properties = properties(stored.field_instances);
        for layer in layers {
            let place = format!("layer {:?}", layer.identifier);
            layer::add(layer, definitions, &mut builder).map_err(|fault| fault.at(place))?;
        }
        Ok(builder.level)
    };
    read().map_err(|fault: Fault| fault.at(place))
}

fn properties(fields: Option<Vec<Field>>) -> Properties {
    fields.into_iter().flatten().map(|field| (field.identifier, field.value)).collect()
}
