//! What it costs to read a level and add it to a world, as the level grows, and in memory.

mod files;

use collide_benches::heap::{Counting, measure};
use collide_benches::race::{race, report_limit, time};
use collide_levels::{AddOptions, Level, LoadOptions, load_level};
use collide_world::World;

#[global_allocator]
static HEAP: Counting = Counting;

const ROUNDS: usize = 7;
/// The second square has ten times the cells of the first.
const SIDES: [usize; 2] = [512, 1619];

fn read(file: &str) -> Level {
    load_level("level", LoadOptions::new().read(|_| Ok(file.into()))).unwrap()
}

fn load(file: &str, cells: &[u32]) -> World {
    let mut world = World::new();
    let added = read(file).add_to(&mut world, &AddOptions::new().solid("Walls"), ()).unwrap();
    assert_eq!(added.counts["Walls"], cells.iter().filter(|&&cell| cell != 0).count() as u64);
    world
}

fn main() {
    let [small, large] = SIDES.map(files::random_cells);
    for (format, write) in files::FORMATS {
        let [small_file, large_file] = [&small, &large].map(|cells| write(cells));
        let [small_ns, large_ns] = race(
            ROUNDS,
            1,
            [&mut || time(|| load(&small_file, &small)), &mut || {
                time(|| load(&large_file, &large))
            }],
        );
        let (usual, grown) = (small_ns / small.len() as f64, large_ns / large.len() as f64);
        eprintln!("{format}: {usual:.0} and {grown:.0} ns a cell");
        report_limit(&format!("loading {format}, ten times the cells"), grown / usual, "×", 2.0);
    }

    let (file, cells) = (files::csv(&large), large.len() as f64);
    let (_level, usage) = measure(|| read(&file));
    report_limit("memory for a cell of a level", usage.held as f64 / cells, "bytes", 1.1);
    let (_world, usage) = measure(|| load(&file, &large));
    report_limit("memory for a level's cell in a world", usage.held as f64 / cells, "bytes", 1.1);
}
