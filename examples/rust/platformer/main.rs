//! Plays a scripted run through a level, and checks each frame that nothing is inside a wall.

mod editor;
mod game;
mod level;
mod picture;
mod stage;

use std::error::Error;
use std::fs;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use collide_world::Moved;

use crate::editor::Choices;
use crate::game::{Game, Keys, Score};
use crate::level::{EMPTY, Level};
use crate::stage::{Stage, TILE};

const FRAMES: usize = 3600;

/// Plays a minute of a hero and bouncing bullets, and prints the hero's path.
#[derive(Parser)]
struct Arguments {
    /// A Tiled map, an LDtk project, or lines of `#` (wall) and `.` (empty). Those may also have
    /// `=` (one-way ledge), `$` (coin), `/ \` (hills), `< >` (steep faces), `[ ]` (stairs),
    /// `^` (lift), `~` (sloped lift) and `v` (crusher). Without it, a built-in level is played.
    level: Option<PathBuf>,
    #[command(flatten)]
    choices: Choices,
    /// Writes a picture of the level, with the hero's first seconds and one shot.
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
}

/// A finished run.
struct Run {
    game: Game,
    /// The hero's move in each frame.
    moves: Vec<Moved>,
    /// The time that the game took, without the checks.
    time: Duration,
}

fn play(stage: &Stage) -> Result<Run, Box<dyn Error>> {
    let mut run = Run { game: Game::new(stage.clone())?, moves: Vec::new(), time: Duration::ZERO };
    let (mut dice, mut keys) = (fastrand::Rng::with_seed(1), Keys { run: 1.0, ..Keys::default() });
    let mut frames_at_wall = 0;
    for frame in 0..FRAMES {
        // The player jumps at walls, and turns round when that does not help.
        if frames_at_wall > 40 {
            (keys.run, frames_at_wall) = (-keys.run, 0);
        }
        keys.jump = frames_at_wall > 0 || dice.u8(..) < 10;
        (keys.down, keys.fire) = (dice.u8(..) < 2, frame % 6 == 0);

        let began = Instant::now();
        let moved = run.game.step(keys)?;
        run.time += began.elapsed();
        if let Some(rect) = run.game.anyone_in_a_wall()? {
            return Err(format!("in frame {frame}, {rect:?} is inside a wall").into());
        }
        frames_at_wall = if moved.on_wall { frames_at_wall + 1 } else { 0 };
        run.moves.push(moved);
    }
    Ok(run)
}

/// The level, with `*` in the empty tiles that the hero's middle went through.
fn draw(level: &Level, moves: &[Moved]) -> String {
    let mut marks = level.marks.clone();
    for tile in moves.iter().map(|moved| moved.start.center() / TILE) {
        let (column, row) = (tile.x as usize, tile.y as usize);
        let is_in_level = tile.min_element() >= 0.0 && column < level.columns && row < level.rows();
        if is_in_level && marks[row * level.columns + column] == EMPTY {
            marks[row * level.columns + column] = b'*';
        }
    }
    marks.chunks(level.columns).map(|row| String::from_utf8_lossy(row) + "\n").collect()
}

/// The stage, and the text that it was made from unless it came from an editor.
fn load(arguments: &Arguments) -> Result<(Stage, Option<Level>), Box<dyn Error>> {
    let level = match &arguments.level {
        Some(path) if editor::saved(path) => return Ok((arguments.choices.stage(path)?, None)),
        _ if arguments.choices != Choices::default() => {
            return Err("--name and the selectors are for a Tiled or LDtk file".into());
        }
        Some(path) => Level::load(path).map_err(|cause| format!("{}: {cause}", path.display()))?,
        None => Level::built_in(),
    };
    Ok((level.stage()?, Some(level)))
}

fn report(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let (stage, text) = load(arguments)?;
    let Run { game, moves, time } = play(&stage)?;
    let Score { floors, slopes, ceilings, walls, bounces, coins, crushed, fell_out, .. } =
        game.score;
    if let Some(level) = text {
        println!("{}", draw(&level, &moves));
    }
    println!("{FRAMES} frames, and nothing was ever inside a wall.");
    println!(
        "Contacts: {floors} floor ({slopes} sloped), {ceilings} ceiling, {walls} wall, {bounces} bullet bounces."
    );
    println!(
        "Coins: {coins}. Frames on a lift: {}. Crushed: {crushed}. Fell out: {fell_out}.",
        game.score.frames_carried
    );
    let rate = game.score.moves as f64 / time.as_secs_f64();
    println!("{} moves, at {rate:.0} moves per second.", game.score.moves);

    if let Some(path) = &arguments.svg {
        let picture = picture::draw(&stage, &moves)?;
        fs::write(path, picture).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let outcome = report(&Arguments::parse()).inspect_err(|error| eprintln!("error: {error}"));
    outcome.map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_built_in_run_meets_everything_in_the_level() {
        let score = play(&Level::built_in().stage().unwrap()).unwrap().game.score;
        let Score { slopes, walls, bounces, coins, frames_carried, crushed, fell_out, .. } = score;
        assert!(
            [slopes, walls, bounces, coins, frames_carried, crushed].iter().all(|&n| n > 0),
            "{score:?}"
        );
        assert_eq!(fell_out, 0);
    }

    #[test]
    fn the_picture_has_a_path_for_the_hero_and_one_for_the_shot() {
        let stage = Level::built_in().stage().unwrap();
        let picture = picture::draw(&stage, &play(&stage).unwrap().moves).unwrap();
        assert_eq!(picture.matches(r#"class="path""#).count(), 2);
    }

    #[test]
    fn the_hero_walks_over_hills_and_stairs_but_not_up_a_steep_face() {
        let level = Level { columns: 12, marks: br"./\.[]..<#..############".to_vec() };
        let mut game = Game::new(level.stage().unwrap()).unwrap();
        let moves = [(); 100].map(|()| game.step(Keys { run: 1.0, ..Keys::default() }).unwrap());
        assert!(moves.iter().all(|moved| moved.on_floor));
        assert!(moves[99].position.abs_diff_eq([8.5 * TILE - 12.0, 2.0].into(), 1e-6));
    }

    #[test]
    fn a_tiled_map_is_played_from_its_spawn_point() {
        let line = "platformer levels/cave.tmx --solid collides --one-way oneway --sensor coin";
        let (stage, _) = load(&Arguments::parse_from(line.split(' '))).unwrap();
        assert_eq!(stage.start, [34.0, 194.0].into());
        let score = play(&stage).unwrap().game.score;
        assert!(score.slopes > 0 && score.coins > 0 && score.fell_out == 0, "{score:?}");
    }

    #[test]
    fn a_hero_who_falls_out_of_an_open_level_starts_again() {
        let level = Level { columns: 3, marks: b"....#.".to_vec() };
        let run = play(&level.stage().unwrap()).unwrap();
        assert!(run.game.score.fell_out > 1 && draw(&level, &run.moves).contains('*'));
    }
}
