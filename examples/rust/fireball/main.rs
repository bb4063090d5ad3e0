//! One round of an encounter, in a small hall or on a real map: a wizard looks, casts and moves.

mod encounter;
mod round;

use std::error::Error;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;
use collide_grid::{Caster, CollisionMethod, DVec2, Options, Reach, Scene, Template};
use collide_svg::ScenePicture;
use collide_vtt::{LoadOptions, Loaded, load_scene};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

/// Plays the turn of a scene's first token: prints whom it sees, who its fireball hits, and where it can go.
#[derive(Parser)]
#[command(allow_negative_numbers = true)]
struct Arguments {
    /// A Foundry scene (.json) or a Universal VTT map (.dd2vtt, .df2vtt, .uvtt)
    scene: Option<PathBuf>,
    /// Where to cast, in pixels [default: the first token, or the middle of the walls]
    #[arg(long, num_args = 2, value_names = ["X", "Y"], action = clap::ArgAction::Set)]
    at: Option<Vec<f64>>,
    /// The radius, in pixels [default: four cells]
    #[arg(long)]
    radius: Option<f64>,
    /// Writes a picture of the round
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

fn main() -> ExitCode {
    match run(&Arguments::parse(), &mut io::stdout()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("fireball: {error}");
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: &Arguments, out: &mut impl Write) -> Outcome {
    let (mut scene, target) = match &arguments.scene {
        Some(path) => {
            let Loaded { scene, skipped, .. } = load_scene(path, LoadOptions::new())?;
            skipped.iter().try_for_each(|note| writeln!(out, "Skipped: {note}"))?;
            let target = likely_target(&scene);
            (scene, target)
        }
        None => (encounter::guard_hall()?, encounter::TARGET),
    };
    let (tokens, templates, walls) =
        (scene.tokens().len(), scene.templates().len(), scene.walls().len());
    writeln!(out, "Tokens: {tokens}. Templates: {templates}. Walls: {walls}.")?;

    scene.update_settings(Options::new().blocked_by_walls(true))?;

    let hero = scene.tokens().next().map(|(id, _)| id);
    let cover = hero.map_or(Ok(None), |hero| round::look(&scene, hero, out))?;

    let at = arguments.at.as_deref().map_or(target, DVec2::from_slice);
    let radius = arguments.radius.unwrap_or(4.0 * scene.grid().size().unwrap_or(100.0));
    let mut fireball = Template::circle(at, radius).spread().with_name("fireball");
    fireball.caster = hero.map(Caster::Token);
    let fireball = scene.add_template(fireball)?;
    let cells = scene.cells(fireball, None, Options::new())?.len();
    writeln!(
        out,
        "\nA fireball of {radius:.0} px at ({:.0}, {:.0}) spreads over {cells} cells.",
        at.x, at.y
    )?;
    round::cast(&scene, fireball, out)?;

    let reach = hero.map_or(Ok(None), |hero| round::walk(&scene, hero, out))?;

    if let Some(path) = &arguments.svg {
        let picture = ScenePicture::new(&scene)
            .options(Options::new().collision_method(CollisionMethod::Area))
            .cover(cover.into_iter().flat_map(|cover| cover.lines))
            .reach(reach.iter().flat_map(Reach::iter));
        fs::write(path, picture.to_svg()?)
            .map_err(|error| format!("{}: {error}", path.display()))?;
    }
    Ok(())
}

fn likely_target(scene: &Scene) -> DVec2 {
    // A cropped map keeps the walls that lie above it and to its left.
    let starts = scene.walls().map(|(_, wall)| wall.start);
    let on_the_map: Vec<_> = starts.filter(|start| start.min_element() >= 0.0).collect();
    let middle = on_the_map.iter().sum::<DVec2>() / on_the_map.len().max(1) as f64;
    scene.tokens().next().map_or(middle, |(_, token)| token.rect.center())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn output(arguments: &[&str]) -> String {
        let mut out = Vec::new();
        run(&Arguments::parse_from([&["fireball"], arguments].concat()), &mut out).unwrap();
        String::from_utf8(out)
            .unwrap()
            .split(' ')
            .filter(|word| !word.is_empty())
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn the_cook_is_seen_through_the_window_and_spared_while_the_guard_round_the_door_is_not() {
        let round = output(&[]);
        assert!(round.contains("cook 40 yes total\n"), "{round}");
        assert!(round.contains("goblin 100.0% 100.0% 100.0% 100.0%\n"), "{round}");
        assert!(round.contains("guard 100.0% 100.0% 100.0% 100.0%\n"), "{round}");
        assert!(round.contains("cook - - - 100.0%\n"), "{round}");
    }

    #[test]
    fn the_picture_shows_the_walls_the_cover_and_the_reach() {
        let path = std::env::temp_dir().join(format!("fireball-{}.svg", std::process::id()));
        output(&["--svg", path.to_str().unwrap()]);
        let picture = fs::read_to_string(&path).unwrap();
        fs::remove_file(path).unwrap();
        for class in ["shadow", "wall window", "cover blocked", "reach"] {
            assert!(picture.contains(&format!(r#"class="{class}""#)), "{class}");
        }
    }

    #[test]
    fn it_casts_at_a_given_point_of_a_file() {
        let path =
            concat!(env!("CARGO_MANIFEST_DIR"), "/../crates/collide-vtt/tests/files/keep.json");
        let table = output(&[path, "--at", "-50", "50", "--radius", "110"]);
        assert!(table.contains("knight 100.0%"), "{table}");
    }
}
