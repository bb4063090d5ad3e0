//! A level that was drawn in Tiled or LDtk.

use std::error::Error;
use std::path::Path;

use collide_levels::{AddOptions, Level, LoadOptions, Object, load_levels};
use collide_world::{DVec2, QueryOptions, Rect, World};

use crate::stage::{HERO_SIZE, Stage, TILE, WALLS, empty_world, is_in_a_wall};

const EXTENSIONS: [&str; 6] = ["tmx", "xml", "tmj", "json", "ldtk", "ldtkl"];
const NAMES_OF_A_START: [&str; 4] = ["player", "hero", "spawn", "start"];
/// Without such an object, a place to start is sought on a grid with this many rows and columns.
const SEARCH: u32 = 200;

/// What to take from a Tiled or LDtk file. Without selectors, the usual names are taken.
#[derive(clap::Args, Default, PartialEq)]
pub struct Choices {
    /// The level of an LDtk project. Without it, the first is played.
    #[arg(long)]
    name: Option<String>,
    /// What is solid in a Tiled or LDtk file, such as `Ground/collides`. It may be repeated.
    #[arg(long, value_name = "SELECTOR")]
    solid: Vec<String>,
    /// What is one-way in it.
    #[arg(long, value_name = "SELECTOR")]
    one_way: Vec<String>,
    /// What the hero collects in it.
    #[arg(long, value_name = "SELECTOR")]
    sensor: Vec<String>,
}

/// Whether an editor saved this file.
pub fn saved(path: &Path) -> bool {
    path.extension().is_some_and(|own| EXTENSIONS.iter().any(|one| own.eq_ignore_ascii_case(one)))
}

impl Choices {
    pub fn stage(&self, path: &Path) -> Result<Stage, Box<dyn Error>> {
        let load = |scale| -> Result<Level, Box<dyn Error>> {
            let levels =
                load_levels(path, LoadOptions::new().name(self.name.as_deref()).scale(scale))?;
            Ok(levels.into_iter().next().ok_or("the project has no levels")?)
        };
        // The hero's size and jump suit tiles of one size.
        let level = load(TILE / load(1.0)?.tile_size.y)?;

        let mut selectors = AddOptions::new().layer(WALLS);
        selectors = self.solid.iter().fold(selectors, AddOptions::solid);
        selectors = self.one_way.iter().fold(selectors, AddOptions::one_way);
        selectors = self.sensor.iter().fold(selectors, AddOptions::sensor);
        let mut world = empty_world()?;
        let added = level.add_to(&mut world, &selectors, ())?;
        println!("The pieces taken from {}: {:?}", level.name, added.counts);
        level
            .skipped
            .iter()
            .chain(&added.skipped)
            .for_each(|sentence| println!("Note: {sentence}."));

        let extent = extent(&level, &world)?;
        let start = start(&level, &world, extent)?;
        Ok(Stage { world, machines: Vec::new(), start, extent })
    }
}

/// An infinite map reaches outside its stated size.
fn extent(level: &Level, world: &World) -> Result<Rect, Box<dyn Error>> {
    let (mut low, mut high) = (DVec2::ZERO, level.size);
    let everywhere = Rect::from_pos_size([-1e12; 2], [2e12; 2]);
    for &item in &world.query_rect(everywhere, QueryOptions::default())? {
        let rect = world.rect(item)?;
        (low, high) = (low.min(rect.pos()), high.max(rect.end()));
    }
    Ok(Rect::from_pos_size(low, high - low))
}

/// The first place that is clear and has ground below: at an object that is named as a start, or
/// else as low and as far left as there is one.
fn start(level: &Level, world: &World, extent: Rect) -> Result<DVec2, Box<dyn Error>> {
    let is_start = |object: &&Object| {
        let names = format!("{} {}", object.name, object.class).to_lowercase();
        NAMES_OF_A_START.iter().any(|name| names.contains(name))
    };
    let marked = level.objects.iter().filter(is_start).map(|object| object.bounds);
    let marked =
        marked.flat_map(|bounds| [bounds.center().with_y(bounds.end().y), bounds.center()]);
    let fractions = || (0..SEARCH).map(|step| (f64::from(step) + 0.5) / f64::from(SEARCH));
    let anywhere = fractions().rev().flat_map(|y| fractions().map(move |x| DVec2::new(x, y)));
    for feet in marked.chain(anywhere.map(|fraction| extent.pos() + fraction * extent.size())) {
        let hero = Rect::from_pos_size(feet - HERO_SIZE * DVec2::new(0.5, 1.0), HERO_SIZE);
        let ground =
            world.raycast(hero.center(), feet + DVec2::Y * extent.h, QueryOptions::default())?;
        if ground.is_some() && !is_in_a_wall(world, hero)? {
            return Ok(hero.pos());
        }
    }
    Err("the level has no ground with room above it for the hero to start on".into())
}
