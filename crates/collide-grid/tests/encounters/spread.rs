//! Blasts that go round corners.

use std::f64::consts::PI;

use approx::assert_abs_diff_eq;
use collide_grid::{DVec2, Grid, HexLayout, Template, Wall, WallSide};
use fastrand::Rng;

use crate::support::*;

/// The origin and each wall's end that is within `radius` of it, with the length of the way there.
fn ways(walls: &[Wall], radius: f64) -> Vec<(DVec2, f64)> {
    let ends = walls.iter().flat_map(|wall| [(wall.start, radius), (wall.end, radius)]);
    let mut ways: Vec<_> = ends.chain([(DVec2::ZERO, 0.0)]).collect();
    let mut pending = vec![ways.len() - 1];
    while let Some((from, so_far)) = pending.pop().map(|index| ways[index]) {
        for (index, (to, best)) in ways.iter_mut().enumerate() {
            if so_far + from.distance(*to) < *best - 1e-9 && is_clear(from, *to, walls) {
                *best = so_far + from.distance(*to);
                pending.push(index);
            }
        }
    }
    ways
}

fn outlined_area(table: &Table, blast: collide_grid::TemplateId) -> f64 {
    let edges = |ring: &Vec<DVec2>| {
        (0..ring.len()).map(|i| ring[i].perp_dot(ring[(i + 1) % ring.len()])).sum::<f64>()
    };
    table.outline(blast, WALLED).unwrap().iter().map(edges).sum::<f64>().abs() / 2.0
}

#[test]
fn among_random_walls_it_keeps_the_points_with_a_short_enough_way() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..25 {
        let walls: Vec<_> = (0..14).map(|_| random_wall(&mut rng, -500.0, 500.0, 400.0)).collect();
        let ways = ways(&walls, 700.0);
        let is_reached = |point: DVec2| {
            ways.iter().any(|&(from, way)| {
                way + from.distance(point) <= 700.0 && is_clear(from, point, &walls)
            })
        };
        let mut table = Table::with(walls.clone());
        let blast = table.cast(Template::circle([0.0; 2], 700.0).spread());
        let mut cells = block(-7..7, -7..7);
        cells.retain(|&cell| is_reached(center(cell)));
        assert_eq!(table.lit(blast, WALLED), cells);

        let samples = block(-70..70, -70..70).into_iter().map(|cell| center(cell) / 10.0);
        let area = 100.0 * samples.filter(|&point| is_reached(point)).count() as f64;
        assert_abs_diff_eq!(outlined_area(&table, blast), area, epsilon = 4000.0);
    }
}

#[test]
fn in_a_maze_a_large_blast_floods_the_cells_that_water_would_and_no_others() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..40 {
        let maze = Maze::new(&mut rng, 5, 0.45);
        let home = maze.random_cell(&mut rng);
        let mut table = Table::with(maze.walls());
        let on_a_corner =
            Template::circle(center(home) - 50.0, 3000.0).with_caster(center(home)).spread();
        let [free, counted] =
            [on_a_corner.clone(), on_a_corner.on_grid()].map(|blast| table.cast(blast));
        let flooded = maze.flooded(home);
        assert_eq!(table.lit(free, WALLED), flooded);
        assert_eq!(table.lit(counted, WALLED), flooded);
        assert_abs_diff_eq!(outlined_area(&table, free), 1e4 * flooded.len() as f64, epsilon = 1.0);
    }
}

#[test]
fn it_goes_round_a_corner_by_what_is_left_of_its_radius() {
    // The wall's end is 500 pixels away. It counts as whole, whatever its side and its limits.
    let mut table = Table::with([hedge(upright(300.0, -900.0, 400.0)).with_side(WallSide::Left)]);
    let (blast, ogre) =
        (table.cast(Template::circle([0.0; 2], 700.0).spread()), table.put(large(2, 3, 2)));
    assert!(
        table.reaches(blast, [420.0, 240.0], 0.0) && !table.reaches(blast, [420.0, 239.99], 0.0)
    );
    assert_abs_diff_eq!(table.ratio(blast, ogre, BY_AREA).unwrap(), PI / 4.0, epsilon = 1e-4);
    assert_eq!(table.ratio(blast, ogre, BY_AREA.blocked_by_walls(false)), Ok(1.0));

    // 25 feet up, a sphere of 65 feet has a radius of 60.
    let ball = table.cast(Template::circle([0.0; 2], 1300.0).spread().sphere());
    assert!(
        table.reaches(ball, [720.0, -160.0], 25.0) && !table.reaches(ball, [720.0, -160.01], 25.0)
    );
}

#[test]
fn it_follows_a_wall_from_its_caster_s_side_round_the_free_end() {
    let mut table = Table::with([upright(0.0, -900.0, 300.0)]);
    let blast = table.cast(Template::circle([0.0; 2], 500.0).spread().with_caster([-100.0, 0.0]));
    let reached =
        [[-50.0, 0.0], [50.0, 200.0], [50.0, 0.0]].map(|point| table.reaches(blast, point, 0.0));
    assert_eq!(reached, [true, true, false]);
}

#[test]
fn on_the_grid_it_is_the_burst_on_open_ground_and_counts_steps_round_a_wall() {
    let grids = RULES.map(|rule| Table::counting(rule).grid());
    for grid in grids.into_iter().chain([Grid::hex(100.0, HexLayout::EvenQ).unwrap()]) {
        let mut table = Table::new(grid);
        table.build([upright(700.0, -900.0, 900.0)]);
        let burst = Template::circle([100.0, 50.0], 400.0).on_grid();
        let [plain, spread] = [burst.clone(), burst.spread()].map(|blast| table.cast(blast));
        assert_eq!(table.lit(spread, WALLED), table.lit(plain, WALLED));
    }
    let mut table = Table::with([upright(100.0, -900.0, 200.0)]);
    let blast = table.cast(Template::circle([50.0; 2], 400.0).on_grid().spread());
    assert_eq!(table.lit(blast, WALLED), &block(-4..5, -4..1) | &block(1..5, 1..3));
}
