//! Checked moves, and where a token can go.

use std::collections::BTreeMap;

use approx::assert_abs_diff_eq;
use collide_grid::{
    DVec2, Footprint, Grid, HexLayout, Move, Rect, Template, Token, TokenId, Wall, WallSide,
};
use fastrand::Rng;

use crate::support::*;

fn check(table: &Table, token: TokenId, waypoints: &[[f64; 2]]) -> Move {
    table
        .check_move(token, &Vec::from_iter(waypoints.iter().map(|&point| point.into())), WALLED)
        .unwrap()
}

fn costs(
    table: &Table,
    token: TokenId,
    budget: f64,
    avoid: &[TokenId],
) -> BTreeMap<(i64, i64), f64> {
    let reach = table.reachable(token, budget, avoid, PLAIN).unwrap();
    reach.iter().map(|(cell, cost)| ((cell.row, cell.column), cost)).collect()
}

#[test]
fn a_move_may_not_touch_a_wall_unless_it_starts_on_it() {
    let mut table = Table::with([upright(100.0, -900.0, 100.0)]);
    let (knight, on_wall) = (table.put(at(0, 0)), table.put(speck([100.0, 50.0].into())));
    for (waypoints, end) in [
        (&[[100.0, 50.0], [450.0, 50.0]][..], [99.99, 50.0]),
        (&[[150.0, 150.0]], [99.99, 99.99]),
        (&[[100.0, 300.0], [100.0, 50.0]], [100.0, 100.01]),
    ] {
        let moved = check(&table, knight, waypoints);
        assert!(moved.wall.is_some() && moved.end.distance(end.into()) < 1e-6, "{moved:?}");
    }
    assert_eq!(check(&table, knight, &[[50.0, 150.0], [150.0, 150.0], [150.0, 50.0]]).wall, None);
    assert_eq!(check(&table, on_wall, &[[250.0, 50.0]]).wall, None);
}

#[test]
fn no_series_of_moves_gets_out_of_a_room() {
    let mut rng = Rng::with_seed(1);
    for offset in [0.0, 1e7] {
        let corners = [[0.0, 0.0], [400.0, 30.0], [100.0, 300.0], [0.0, 0.0]]
            .map(|corner| corner.map(|x| x + offset));
        let walls = chain(&corners);
        let mut table = Table::with(walls.clone());
        let knight = table.put(speck(DVec2::splat(offset + 100.0)));
        for _ in 0..2000 {
            let wall = &walls[rng.usize(..3)];
            let on_wall = wall.start.lerp(wall.end, [0.0, rng.f64()][rng.usize(..2)]);
            let goal = on_wall
                + random_point(&mut rng, -1.0, 1.0) * [0.0, 1e-7, 1e-2, 300.0][rng.usize(..4)];
            let end = check(&table, knight, &[goal.into()]).end;
            let is_inner = |wall: &Wall| (wall.end - wall.start).perp_dot(end - wall.start) > 0.0;
            assert!(walls.iter().all(is_inner), "a move to {goal} ends at {end}");
            table.0.update_token(knight, |knight| *knight = speck(end)).unwrap();
        }
    }
}

#[test]
fn templates_are_entered_and_left_in_order_however_thin() {
    let mut table = Table::with([]);
    let knight = table.put(at(0, 0));
    let [goal, cloud, blade, home, _tangent, _own] = [
        Template::circle([1100.0, 50.0], 50.0),
        Template::ring([700.0, 50.0], 40.0, 80.0),
        Template::rect(Rect::new(300.0, -100.0, 1e-6, 400.0)),
        Template::circle([50.0, 50.0], 100.0),
        Template::circle([500.0, 120.3], 70.3),
        Template::emanation(knight, 100.0),
    ]
    .map(|template| table.cast(template));
    let moved = check(&table, knight, &[[500.0, 50.0], [1050.0, 50.0]]);
    assert_eq!((moved.entered, moved.exited), (vec![blade, cloud, goal], vec![home, blade, cloud]));
}

#[test]
fn a_move_enters_and_leaves_what_tokens_along_it_would_be_hit_by() {
    let (mut rng, mut entries) = (Rng::with_seed(2), 0);
    for round in 0..120 {
        let walls = (0..6).map(|_| {
            random_wall(&mut rng, 0.0, 600.0, 200.0).with_blocks(collide_grid::WallKind::Effect)
        });
        let mut table = Table::with(walls.collect::<Vec<_>>());
        let [origin, start, end] = [(); 3].map(|()| random_point(&mut rng, 0.0, 600.0));
        let circle = Template::circle(origin, 250.0);
        let template = table.cast(match round % 4 {
            0 => circle.spread(),
            1 => circle.on_grid(),
            2 => circle.sphere().with_height(8.0),
            _ => circle.difference(&Template::ray(origin, 300.0, 360.0 * rng.f64(), 80.0)).unwrap(),
        });
        let knight = table.put(speck(start));
        let moved = check(&table, knight, &[end.into()]);
        let inside: Vec<_> = (0..=400)
            .map(|step| table.reaches(template, start.lerp(end, f64::from(step) / 400.0), 0.0))
            .collect();
        let has = |change: [bool; 2]| inside.windows(2).any(|pair| pair == change);
        assert_eq!(
            (moved.entered.len() == 1, moved.exited.len() == 1),
            (has([false, true]), has([true, false])),
            "round {round}"
        );
        entries += moved.entered.len();
    }
    assert!(entries > 25);
}

#[test]
fn costs_and_paths_in_a_maze_are_those_of_an_exhaustive_search() {
    let mut rng = Rng::with_seed(3);
    for rule in RULES.repeat(4) {
        let maze = Maze::new(&mut rng, 9, 0.2);
        let mud: Cells = (0..20).map(|_| maze.random_cell(&mut rng)).collect();
        let mut table = Table::counting(rule);
        table.build(maze.walls());
        for &cell in &mud {
            table.cast(Template::circle(center(cell), 10.0).with_cost(2.0));
        }
        let step_cost = |from: (i64, i64), to: (i64, i64), diagonals: i64| {
            let step = (to.0 - from.0, to.1 - from.1);
            let diagonal = counted(rule, [diagonals + 1, diagonals + 1, 0])
                - counted(rule, [diagonals, diagonals, 0]);
            let feet = 5.0 * if step.0 * step.1 == 0 { 1.0 } else { diagonal };
            (!maze.stops(from, step)).then_some(if mud.contains(&to) { 2.0 * feet } else { feet })
        };
        let is_diagonal =
            |from: (i64, i64), to: (i64, i64)| i64::from(from.0 != to.0 && from.1 != to.1);

        let (mut best, mut pending) = (BTreeMap::from([(((4, 4), 0), 0.0)]), vec![((4, 4), 0)]);
        while let Some(state @ (from, odd)) = pending.pop() {
            for to in block(from.0 - 1..from.0 + 2, from.1 - 1..from.1 + 2) {
                let next = (to, (odd + is_diagonal(from, to)) % 2);
                let cost = best[&state] + step_cost(from, to, odd).unwrap_or(f64::MAX);
                if cost < best.get(&next).unwrap_or(&35.001) - 1e-9 {
                    best.insert(next, cost);
                    pending.push(next);
                }
            }
        }
        let knight = table.put(at(4, 4));
        let reach = table.reachable(knight, 35.0, &[], PLAIN).unwrap();
        let cells: Cells = best.keys().map(|&(cell, _)| cell).collect();
        assert_eq!(reach.len(), cells.len());
        for goal in cells {
            let least = [0, 1]
                .iter()
                .filter_map(|&odd| best.get(&(goal, odd)))
                .copied()
                .fold(f64::MAX, f64::min);
            assert_abs_diff_eq!(reach.cost(goal).unwrap(), least, epsilon = 1e-9);
            let (mut from, mut diagonals, mut total) = ((4, 4), 0, 0.0);
            for point in reach.path_to(goal).unwrap() {
                let to = ((point.y / 100.0) as i64, (point.x / 100.0) as i64);
                total += step_cost(from, to, diagonals).unwrap();
                (from, diagonals) = (to, diagonals + is_diagonal(from, to));
            }
            assert!(from == goal && (total - least).abs() < 1e-9);
        }
    }
}

#[test]
fn on_open_hexes_a_cell_costs_its_distance() {
    for layout in [HexLayout::OddR, HexLayout::EvenQ] {
        let mut table = Table::new(Grid::hex(100.0, layout).unwrap());
        let ogre = table
            .put(Token::new(Rect::new(10.0, 20.0, 200.0, 200.0)).with_footprint(Footprint::Snap));
        let (first, reach) =
            (*table.occupied(ogre).first().unwrap(), costs(&table, ogre, 15.0, &[]));
        assert_eq!(reach.len(), 37);
        assert!(
            reach
                .into_iter()
                .all(|(cell, cost)| cost == 5.0 * table.grid().distance(first, cell).unwrap())
        );
    }
}

#[test]
fn a_large_token_needs_a_wide_gap_and_straddles_only_a_one_sided_wall() {
    let reaches = |walls: &[Wall], cell| {
        let mut table = Table::with(walls.to_vec());
        let ogre = table.put(large(0, 0, 2));
        costs(&table, ogre, 20.0, &[]).contains_key(&cell)
    };
    let gap = |width| [upright(300.0, -900.0, 0.0), upright(300.0, width, 900.0)];
    assert!(!reaches(&gap(100.0), (0, 4)) && reaches(&gap(200.0), (0, 4)));
    assert!(!reaches(&[Wall::new([200.0, 80.0], [900.0, 80.0])], (0, 1)));
    let ledge = |side| [upright(200.0, -900.0, 900.0).with_side(side)];
    assert!(reaches(&ledge(WallSide::Left), (0, 3)) && !reaches(&ledge(WallSide::Right), (0, 1)));
}

#[test]
fn the_largest_cost_counts_and_only_tokens_to_avoid_bar_the_way() {
    let mut table = Table::with(room(0.0, 0.0, 700.0, 100.0));
    let (knight, orc) = (table.put(at(0, 0)), table.put(at(0, 3)));
    for (x, w, cost) in
        [(0.0, 400.0, 2.0), (200.0, 100.0, 3.0), (500.0, 100.0, 0.5), (0.0, 900.0, 1.0)]
    {
        table.cast(Template::rect(Rect::new(x, 0.0, w, 100.0)).with_cost(cost));
    }
    table.cast(Template::emanation(knight, 900.0).with_cost(4.0));
    let along =
        |avoid: &[TokenId]| Vec::from_iter(costs(&table, knight, 99.0, avoid).into_values());
    assert_eq!(along(&[]), [0.0, 10.0, 25.0, 35.0, 40.0, 42.5, 47.5]);
    assert_eq!(along(&[knight, orc]), [0.0, 10.0, 25.0]);
}

#[test]
fn of_equal_paths_the_straightest_is_taken() {
    let mut table = Table::with([]);
    let knight = table.put(Token::new(Rect::new(10.0, -20.0, 100.0, 100.0)));
    let reach = table.reachable(knight, 15.0, &[], PLAIN).unwrap();
    assert_eq!(
        reach.path_to((0, -3)).unwrap(),
        [-40.0, -140.0, -240.0].map(|x| DVec2::new(x, 30.0))
    );
    assert_eq!((reach.path_to((0, 0)), reach.path_to((0, 4))), (Some(Vec::new()), None));
}
