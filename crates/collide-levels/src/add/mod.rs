//! Adds the selected pieces of a level to a world.

mod added;
mod error;
mod kinds;
mod layout;
mod options;
mod plan;
mod selection;

use collide_world::{BodyOptions, World};

use self::added::Origin;
pub use self::added::{Added, Source};
pub use self::error::AddError;
pub use self::options::AddOptions;
use self::options::Role;
use self::plan::{Part, Plan};
use crate::Level;
use crate::drawing::Outline;

impl Level {
    /// Adds the pieces that `options` select: cells as tile layers, and the rest as bodies. Each of
    /// those gets a clone of `data`.
    ///
    /// If the selectors for solids match nothing, the error lists the level's marks to choose from.
    pub fn add_to<T: Clone>(
        &self,
        world: &mut World<T>,
        options: &AddOptions,
        data: T,
    ) -> Result<Added, AddError> {
        let Plan { tiles, bodies, sources, skipped, counts } = Plan::new(self, options)?;
        let mut kinds = tiles.iter().flat_map(|(layer, _)| &layer.kinds);
        let has_one_way = kinds.any(|(_, kind)| kind.one_way)
            || bodies.iter().any(|part| part.role == Role::OneWay);
        if has_one_way && world.options().top_down {
            return Err(collide_world::Error::NeedsUp("a one-way piece").into());
        }

        let origins = Default::default();
        let mut added =
            Added { tiles: Vec::new(), bodies: Vec::new(), skipped, counts, sources, origins };
        let add_all = || {
            for (layer, sources) in tiles {
                let id = world.add_tiles(layer, data.clone())?;
                added.tiles.push(id);
                added.origins.insert(id, Origin::Tiles(sources));
            }
            for Part { outline, role, source } in bodies {
                let placed = match &outline {
                    Outline::Box(rect) => (*rect).into(),
                    Outline::Shape(shape, pos) => shape.at(*pos),
                };
                let id = world.add_shape(
                    placed,
                    body_options(role).layer(options.layer),
                    data.clone(),
                )?;
                added.bodies.push(id);
                added.origins.insert(id, Origin::Body(source));
            }
            Ok(())
        };
        add_all().inspect_err(|_: &AddError| added.remove(world))?;
        Ok(added)
    }
}

fn body_options(role: Role) -> BodyOptions {
    match role {
        Role::OneWay => BodyOptions::new().one_way(),
        Role::Sensor => BodyOptions::new().sensor(),
        _ => BodyOptions::new(),
    }
}
