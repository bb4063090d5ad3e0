//! Cover, and the rule by which its lines pass walls.

use collide_grid::CoverLevel::{Half, Lesser, Standard, ThreeQuarters, Total};
use collide_grid::{
    Blocker, CoverLevel, CoverRule, DVec2, Grid, HexLayout, Rect, Token, TokenId, TokenShape, Wall,
    WallSide,
};
use fastrand::Rng;

use crate::support::*;

const CLEAR: (CoverLevel, usize) = (CoverLevel::None, 0);

/// The level, and how many of the deciding lines are blocked.
fn cover(
    table: &Table,
    rule: CoverRule,
    attacker: TokenId,
    target: TokenId,
) -> (CoverLevel, usize) {
    let cover = table.cover(attacker, target, rule, &[], PLAIN).unwrap();
    (cover.level, cover.lines.iter().filter(|line| line.blocker.is_some()).count())
}

fn dnd5e(
    attacker: Token,
    target: Token,
    walls: impl IntoIterator<Item = Wall>,
) -> (CoverLevel, usize) {
    let mut table = Table::with(walls);
    let (attacker, target) = (table.put(attacker), table.put(target));
    cover(&table, CoverRule::Dnd5e, attacker, target)
}

/// Whether a path that strays no more than a thousandth of a pixel from the line crosses no wall.
fn can_be_bent_clear(start: DVec2, end: DVec2, walls: &[Wall]) -> bool {
    let aside = (end - start).normalize().perp() * 1e-3;
    let mut reached = vec![start];
    for step in 1..101 {
        let on_line = start.lerp(end, f64::from(step) / 101.0);
        let is_reached = |&to: &DVec2| reached.iter().any(|&from| is_clear(from, to, walls));
        // The offsets differ, so that no change of sides goes exactly through a joint.
        reached =
            [on_line + aside, on_line - aside * 0.618].into_iter().filter(is_reached).collect();
    }
    reached.iter().any(|&from| is_clear(from, end, walls))
}

#[test]
fn a_line_is_clear_if_the_slightest_bend_would_take_it_past_every_wall() {
    let (mut rng, mut grazes, mut blocked) = (Rng::with_seed(1), 0, 0);
    for _ in 0..3000 {
        // So few points make joints, grazed ends and walls along the line common.
        let mut point = || DVec2::new(f64::from(rng.i32(0..5)), f64::from(rng.i32(0..3))) * 70.7;
        let walls: Vec<_> = (0..4).map(|_| Wall::new(point(), point())).collect();
        let (start, end) = (point() - DVec2::X * 70.7, point() + DVec2::X * 70.7);
        if start.distance(end) < 1.0 {
            continue;
        }
        let mut table = Table::with(walls.clone());
        let (attacker, target) = (table.put(speck(start)), table.put(speck(end)));
        let is_open = cover(&table, CoverRule::Pf2e, attacker, target).1 == 0;
        assert_eq!(is_open, can_be_bent_clear(start, end, &walls), "{start} {end} {walls:?}");
        let ray = table.raycast(start, end, collide_grid::WallKind::Effect, None).unwrap();
        grazes += usize::from(is_open && ray.is_some());
        blocked += usize::from(!is_open && is_clear(start, end, &walls));
    }
    assert!(grazes > 100 && blocked > 10, "{grazes} grazes, {blocked} joints");
}

#[test]
fn in_a_maze_each_line_is_as_clear_as_one_between_points_just_inside_its_cells() {
    let (mut rng, mut sealed) = (Rng::with_seed(2), 0);
    for _ in 0..400 {
        let maze = Maze::new(&mut rng, 4, 0.35);
        let (from, to, walls) =
            (maze.random_cell(&mut rng), maze.random_cell(&mut rng), maze.walls());
        let mut table = Table::with(walls.clone());
        let (attacker, target) = (table.put(at(from.0, from.1)), table.put(at(to.0, to.1)));
        let found = table.cover(attacker, target, CoverRule::Dnd5e, &[], PLAIN).unwrap();
        for line in &found.lines {
            let (start, end) =
                (line.start.lerp(center(from), 1e-4), line.end.lerp(center(to), 1.3e-4));
            let ray = table.raycast(start, end, collide_grid::WallKind::Effect, None).unwrap();
            assert!(ray.is_some() || line.blocker.is_none(), "{line:?} among {walls:?}");
        }
        if !maze.flooded(from).contains(&to) {
            assert_eq!(cover(&table, CoverRule::Dnd5e, attacker, target), (Total, 4));
            sealed += 1;
        }
    }
    assert!(sealed > 20);
}

#[test]
fn among_random_walls_the_corner_with_the_fewest_blocked_lines_counts() {
    let corners = |cell| {
        [[-50.0, -50.0], [50.0, -50.0], [50.0, 50.0], [-50.0, 50.0]]
            .map(|to| center(cell) + DVec2::from(to))
    };
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let walls: Vec<_> = (0..5).map(|_| random_wall(&mut rng, 250.0, 450.0, 120.0)).collect();
        let (from, to) = ((rng.i64(2..5), 0), (rng.i64(2..5), 6));
        let blocked =
            |start| corners(to).iter().filter(|&&end| !is_clear(start, end, &walls)).count();
        let fewest = corners(from).map(blocked).into_iter().min().unwrap();
        let (level, found) = dnd5e(at(from.0, from.1), at(to.0, to.1), walls.clone());
        let expected = [CoverLevel::None, Half, ThreeQuarters][fewest.div_ceil(2)];
        assert!(found == fewest && (level == expected || (level == Total && fewest >= 3)));
    }
}

#[test]
fn an_archer_beside_a_doorway_shoots_freely_and_has_cover() {
    let jamb = |bottom| [upright(100.0, -900.0, bottom)];
    assert_eq!(dnd5e(at(0, 0), at(1, 5), jamb(100.0)), CLEAR);
    assert_eq!(dnd5e(at(1, 5), at(0, 0), jamb(100.0)), (Half, 2));
    assert_eq!(dnd5e(at(1, 5), at(0, 0), jamb(110.0)), (ThreeQuarters, 3));
    assert_eq!(dnd5e(at(1, 5), at(0, 0), jamb(130.0)).0, Total);
}

#[test]
fn a_corner_beyond_a_wall_is_moved_in_to_it() {
    let wall = || [upright(90.0, -900.0, 900.0)];
    assert_eq!(dnd5e(at(0, 0), at(0, 3), wall()), (Total, 4));
    assert_eq!(dnd5e(at(0, -4), at(0, 0), wall()), CLEAR);
}

#[test]
fn cover_heeds_limits_sides_and_the_best_cell_of_a_large_creature() {
    let wall = |x| upright(x, -900.0, 900.0);
    assert_eq!(dnd5e(at(0, 0), at(0, 4), [hedge(wall(200.0))]), CLEAR);
    assert_eq!(dnd5e(at(0, 0), at(0, 4), [200.0, 300.0].map(wall).map(hedge)), (Total, 4));
    assert_eq!(dnd5e(at(0, 0), at(0, 4), [wall(200.0).with_side(WallSide::Left)]), CLEAR);
    assert_eq!(dnd5e(at(0, 0), at(0, 4), [wall(100.0).with_side(WallSide::Right)]), (Total, 4));
    assert_eq!(dnd5e(at(0, 0), large(0, 4, 2), [upright(300.0, -900.0, 100.0)]), CLEAR);
}

#[test]
fn on_hexes_up_to_three_blocked_lines_are_half_cover() {
    // From the lowest corner, the six lines pass x = 940 at y = 7, 30, 38, 87, 90 and 115.
    let grid = Grid::hex(100.0, HexLayout::OddR).unwrap();
    for (bottom, expected) in [(3.0, CLEAR), (60.0, (Half, 3)), (88.0, (ThreeQuarters, 4))] {
        let mut table = Table::new(grid);
        table.build([upright(940.0, -900.0, bottom)]);
        let [attacker, target] = [0, 10].map(|column| {
            let corner = grid.center((0, column)).unwrap() - 40.0;
            table.put(Token::new(Rect::from_pos_size(corner, [80.0; 2])))
        });
        assert_eq!(cover(&table, CoverRule::Dnd5e, attacker, target), expected);
    }
}

#[test]
fn the_first_creature_in_the_way_gives_cover_unless_it_is_ignored_or_hidden() {
    let mut table = Table::with([]);
    let [archer, orc, far, near] =
        [at(0, 0), at(0, 8), large(-1, 4, 3), large(-1, 1, 3)].map(|token| table.put(token));
    table.0.update_token(far, |far| far.hidden = true).unwrap();
    let blocker = |ignore: &[TokenId], options| {
        table.cover(archer, orc, CoverRule::Pf2e, ignore, options).unwrap().lines[0].blocker
    };
    assert_eq!(blocker(&[], PLAIN), Some(Blocker::Token(near)));
    assert_eq!(blocker(&[near], PLAIN), Some(Blocker::Token(far)));
    assert_eq!(blocker(&[near], PLAIN.include_hidden(false)), None);
    assert_eq!(cover(&table, CoverRule::Dnd5e, archer, orc), (Half, 4));
    assert_eq!(cover(&table, CoverRule::Pf2e, archer, orc), (Lesser, 1));
    table.build([upright(750.0, -900.0, 60.0)]);
    assert_eq!(cover(&table, CoverRule::Pf2e, archer, orc), (Standard, 1));
}

#[test]
fn a_creature_gives_cover_only_inside_its_shape_and_at_the_line_s_height() {
    let round = |y| Token::new(Rect::new(200.0, y, 100.0, 100.0)).with_shape(TokenShape::Circle);
    for (height, between, level) in [
        (0.0, round(50.0), CoverLevel::None),
        (0.0, round(49.0), Lesser),
        (0.0, at(0, 2).with_elevation(5.0), CoverLevel::None),
        (5.0, at(0, 2), CoverLevel::None),
        (10.0, large(-1, 2, 3), Lesser),
    ] {
        let mut table = Table::with([]);
        let [archer, orc] = [0, 6].map(|column| table.put(at(0, column).with_elevation(height)));
        table.put(between);
        assert_eq!(cover(&table, CoverRule::Pf2e, archer, orc).0, level);
    }
}
