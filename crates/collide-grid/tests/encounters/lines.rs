//! Lines of sight and of effect, among walls of every kind.

use approx::assert_abs_diff_eq;
use collide_grid::{DVec2, Rect, Template, Token, TokenShape, Wall, WallKind, WallKinds, WallSide};
use fastrand::Rng;

use crate::support::*;

fn wall_of_any_sort(rng: &mut Rng) -> Wall {
    let mut wall = random_wall(rng, 0.0, 1000.0, 300.0);
    wall.blocks = WallKinds::ALL.iter().filter(|_| rng.f64() < 0.8).collect();
    wall.limited = WallKinds::ALL.iter().skip(1).filter(|_| rng.bool()).collect();
    wall.side = [WallSide::Both, WallSide::Both, WallSide::Left, WallSide::Right][rng.usize(..4)];
    wall.elevation = [None, Some((0.0, 10.0)), Some((10.0, 30.0))][rng.usize(..3)];
    wall
}

/// The fraction at which a line stops, and the place of the wall.
fn stop(
    walls: &[Wall],
    [start, end]: [DVec2; 2],
    (low, high): (f64, f64),
    kind: WallKind,
) -> Option<(f64, usize)> {
    let meeting = |(place, wall): (usize, &Wall)| {
        let fraction = crossing(start, end, wall)?;
        let is_left = (wall.end - wall.start).perp_dot(start - wall.start) < 0.0;
        let open_side = if is_left { WallSide::Right } else { WallSide::Left };
        let (bottom, top) = wall.elevation.unwrap_or((f64::MIN, f64::MAX));
        let is_met = wall.blocks.contains(kind) && wall.side != open_side;
        (is_met && (bottom..top).contains(&(low + (high - low) * fraction)))
            .then_some((fraction, place))
    };
    let mut met: Vec<_> = walls.iter().enumerate().filter_map(meeting).collect();
    met.sort_by(|a, b| a.0.total_cmp(&b.0));
    met.get(usize::from(walls[met.first()?.1].limited.contains(kind))).copied()
}

/// The middles of 40 by 40 parts of a token.
fn samples(token: &Token) -> impl Iterator<Item = DVec2> {
    block(0..40, 0..40)
        .into_iter()
        .map(|cell| token.rect.pos() + center(cell) / 4000.0 * token.rect.size())
}

#[test]
fn rays_stop_where_a_test_of_every_wall_says() {
    let mut rng = Rng::with_seed(1);
    let walls: Vec<_> = (0..40).map(|_| wall_of_any_sort(&mut rng)).collect();
    let mut table = Table::with([]);
    let ids = table.build(walls.clone());
    for kind in (0..300).flat_map(|_| WallKinds::ALL.iter()) {
        let ends = [(); 2].map(|()| random_point(&mut rng, 0.0, 1000.0));
        let heights = random_point(&mut rng, 0.0, 30.0).into();
        let hit = table.raycast(ends[0], ends[1], kind, Some(heights)).unwrap();
        let expected = stop(&walls, ends, heights, kind);
        assert_eq!(hit.map(|hit| hit.wall), expected.map(|(_, place)| ids[place]));
        if let Some((hit, (fraction, _))) = hit.zip(expected) {
            assert_abs_diff_eq!(hit.fraction, fraction, epsilon = 1e-9);
            assert!(hit.point.distance(ends[0].lerp(ends[1], fraction)) < 1e-6);
        }
    }
}

#[test]
fn templates_and_sight_agree_with_rays_to_many_points_of_a_token() {
    let (mut rng, mut seen) = (Rng::with_seed(2), [0; 2]);
    for _ in 0..150 {
        let walls: Vec<_> = (0..40).map(|_| wall_of_any_sort(&mut rng)).collect();
        let [eye, corner] = [(); 2].map(|()| random_point(&mut rng, 0.0, 1000.0));
        let (low, high) = random_point(&mut rng, 0.0, 30.0).into();
        let token = Token::new(Rect::from_pos_size(corner, [150.0, 100.0])).with_elevation(high);
        let share = |heights| {
            let is_lit =
                |&point: &DVec2| stop(&walls, [eye, point], heights, WallKind::Sight).is_none();
            samples(&token).filter(is_lit).count() as f64 / 1600.0
        };
        let mut table = Table::with(walls.clone());
        let (viewer, target) =
            (table.put(speck(eye).with_elevation(low)), table.put(token.clone()));
        let view = table.cast(Template::circle(eye, 2000.0).with_caster(viewer));

        let ratio = table.ratio(view, target, BY_AREA.wall_kind(WallKind::Sight)).unwrap();
        assert_abs_diff_eq!(ratio, share((low, low)), epsilon = 0.025);
        let middle = token.rect.center();
        let is_reached = stop(&walls, [eye, middle], (low, low), WallKind::Effect).is_none();
        assert_eq!(table.reaches(view, middle, 0.0), is_reached);

        let can_see = table.can_see(viewer, target, WallKind::Sight, PLAIN).unwrap();
        seen[usize::from(can_see)] += 1;
        assert!(can_see || share((low, high)) == 0.0);
        table.0.update_token(target, |target| target.elevation = low).unwrap();
        assert_eq!(table.can_see(viewer, target, WallKind::Sight, PLAIN), Ok(ratio > 0.0));
    }
    assert!(seen[0] > 20 && seen[1] > 20, "{seen:?}");
}

#[test]
fn a_ray_is_stopped_by_an_end_but_not_by_a_wall_that_it_starts_on_ends_on_or_follows() {
    let mut table = Table::with([]);
    let ids = table.build(chain(&[[200.0, 300.0], [200.0, 0.0], [500.0, -300.0]]));
    let wall = |start: [f64; 2], end: [f64; 2]| {
        table.raycast(start, end, WallKind::Sight, None).unwrap().map(|hit| hit.wall)
    };
    assert_eq!(wall([0.0, 0.0], [400.0, 0.0]), Some(ids[0]), "a joint");
    assert_eq!(wall([0.0, 300.0], [400.0, 300.0]), Some(ids[0]), "a free end");
    assert_eq!(wall([0.0, 100.0], [200.0, 100.0]), None);
    assert_eq!(wall([200.0, 100.0], [400.0, 100.0]), None);
    assert_eq!(wall([200.0, 500.0], [200.0, 100.0]), None);
    assert_eq!(wall([200.0, 100.0], [200.0, 100.0]), None);
}

#[test]
fn limited_walls_that_are_met_at_one_point_count_as_one() {
    let first = hedge(upright(200.0, -300.0, 50.0));
    let joined = Wall::new([200.0, 50.0], [300.0, 400.0]);
    let folded = hedge(Wall::new([200.0, 50.0], [210.0, -10.0]));
    for (other, passes) in
        [(hedge(joined.clone()), true), (first.clone(), true), (folded, true), (joined, false)]
    {
        let mut table = Table::with([first.clone(), other]);
        let blast = table.cast(Template::circle([50.0, 50.0], 600.0));
        let hit = table.raycast([50.0, 50.0], [450.0, 50.0], WallKind::Sight, None).unwrap();
        assert_eq!((hit.is_none(), table.lit(blast, WALLED).contains(&(0, 4))), (passes, passes));
        let (viewer, behind_one) = (table.put(at(0, 0)), table.put(at(-3, 3)));
        assert_eq!(table.ratio(blast, behind_one, BY_AREA), Ok(1.0));
        assert_eq!(table.can_see(viewer, behind_one, WallKind::Sight, PLAIN), Ok(true));
    }
}

#[test]
fn a_wall_blocks_from_its_bottom_to_below_its_top() {
    let table = Table::with([upright(200.0, -99.0, 99.0).with_elevation(10.0, 20.0)]);
    let is_stopped = |heights| {
        table.raycast([0.0, 0.0], [400.0, 0.0], WallKind::Sight, heights).unwrap().is_some()
    };
    let stopped = [9.99, 10.0, 19.99, 20.0].map(|height| is_stopped(Some((height, height))));
    assert_eq!((stopped, is_stopped(None)), ([false, true, true, false], true));
}

#[test]
fn a_flier_shows_over_a_wall_and_a_circle_has_no_corner_to_show() {
    // The wall is 100 pixels away, and the target's near edge 350.
    let mut table = Table::with([upright(150.0, -900.0, 900.0).with_elevation(0.0, 10.0)]);
    let knight = table.put(at(0, 0));
    for (elevation, is_seen) in [(0.0, false), (34.0, false), (36.0, true)] {
        let bat = table.put(at(0, 4).with_elevation(elevation));
        assert_eq!(table.can_see(knight, bat, WallKind::Sight, PLAIN), Ok(is_seen));
    }
    let mut table = Table::with([upright(300.0, -900.0, 95.0)]);
    let knight = table.put(at(0, 0));
    for (shape, is_seen) in [(TokenShape::Rectangle, true), (TokenShape::Circle, false)] {
        let orc = table.put(at(0, 3).with_shape(shape));
        assert_eq!(table.can_see(knight, orc, WallKind::Sight, PLAIN), Ok(is_seen));
    }
}

#[test]
fn a_template_is_at_its_own_height_or_its_token_s_or_its_caster_s() {
    let mut table = Table::with([upright(200.0, -900.0, 900.0).with_elevation(0.0, 10.0)]);
    let (bat, orc) = (table.put(at(0, 0).with_elevation(30.0)), table.put(at(0, 3)));
    let (blast, aura) = (Template::circle([50.0, 50.0], 400.0), Template::emanation(bat, 400.0));
    for (template, is_hit) in [
        (blast.clone(), false),
        (blast.clone().with_caster(bat), true),
        (blast.with_caster(bat).with_height(0.0), false),
        (aura.difference(&Template::emanation(bat, 0.0)).unwrap(), true),
        (aura.with_caster(orc), true),
    ] {
        let id = table.cast(template);
        assert_eq!(table.collides(id, orc, WALLED), Ok(is_hit));
    }
}

#[test]
fn a_blast_on_a_joint_keeps_the_quarters_that_its_caster_could_walk_to() {
    // Quarter k lies between the axes k and k + 1.
    let axes = [DVec2::X, DVec2::Y, DVec2::NEG_X, DVec2::NEG_Y];
    let quarters = [(0, 0), (0, -1), (-1, -1), (-1, 0)];
    for (spokes, home) in (0..16).flat_map(|spokes| (0..4).map(move |home| (spokes, home))) {
        let has_wall = |axis: usize| spokes >> (axis % 4) & 1 == 1;
        let ahead = (home + 1..home + 4).take_while(|&quarter| !has_wall(quarter));
        let behind = (home + 1..home + 4).rev().take_while(|&quarter| !has_wall(quarter + 1));
        let kept: Cells =
            ahead.chain(behind).chain([home]).map(|quarter| quarters[quarter % 4]).collect();

        let walls = (0..4)
            .filter(|&axis| has_wall(axis))
            .map(|axis| Wall::new([0.0; 2], axes[axis] * 900.0));
        let mut table = Table::with(walls);
        let token = table.put(large(-1, -1, 2));
        let blast =
            table.cast(Template::circle([0.0; 2], 150.0).with_caster(center(quarters[home])));
        assert_eq!(table.lit(blast, WALLED), kept);
        let ratio = table.ratio(blast, token, BY_AREA).unwrap();
        assert_abs_diff_eq!(ratio, kept.len() as f64 / 4.0, epsilon = 1e-4);
    }
}

#[test]
fn only_a_wall_that_would_stop_the_caster_parts_the_ground() {
    let wall = upright(0.0, -900.0, 900.0);
    for (wall, parts) in [
        (wall.clone().with_side(WallSide::Right), true),
        (wall.clone().with_side(WallSide::Left), false),
        (hedge(wall.clone()), false),
        (wall.with_elevation(10.0, 20.0), false),
    ] {
        let mut table = Table::with([wall]);
        let wizard = table.put(at(0, -3));
        let blast = table.cast(Template::circle([0.0; 2], 300.0).with_caster(wizard));
        assert!(table.reaches(blast, [0.0, 200.0], 0.0), "the sector's edge");
        assert_eq!(table.reaches(blast, [0.01, 200.0], 0.0), !parts);
        table.0.remove_token(wizard).unwrap();
        assert_eq!(table.template(blast).unwrap().caster, None);
        assert!(table.reaches(blast, [0.01, 200.0], 0.0));
    }
}
