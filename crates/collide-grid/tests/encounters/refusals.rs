//! Bad input, limits and extreme numbers.

use collide_grid::{
    CollisionMethod, CoverRule, DVec2, Error, Footprint, Grid, HexLayout, MAX_SPREAD_WALLS, Rect,
    Template, Token, Wall, WallKind,
};
use fastrand::Rng;

use crate::support::*;

#[test]
fn a_bad_field_is_named_and_changes_nothing() {
    let mut table = Table::with([]);
    let stranger = Table::with([]).put(at(0, 0));
    let before = table.to_bytes();
    let (circle, rect) = (Template::circle([0.0; 2], 9.0), Template::rect(Rect::default()));
    for (template, cause) in [
        (circle.clone().with_cost(-1.0), "cost is -1"),
        (circle.clone().with_height(f64::NAN), "height is NaN"),
        (circle.clone().with_caster([f64::NAN, 0.0]), "caster.x is NaN"),
        (circle.clone().with_caster(stranger), "token is not in this scene"),
        (rect.clone().sphere(), "sphere is only for"),
        (rect.clone().spread(), "spread is only for"),
    ] {
        assert!(table.0.add_template(template).unwrap_err().to_string().contains(cause), "{cause}");
    }
    assert_eq!(rect.union(&circle.spread()).unwrap_err(), Error::NotCombinable);
    assert_eq!(
        table.0.add_wall(Wall::default().with_limited(WallKind::Move)),
        Err(Error::LimitedMove)
    );
    assert!(table.0.add_wall(Wall::default().with_elevation(10.0, 0.0)).is_err());
    assert!(table.0.set_pixels_per_unit(0.0).is_err());
    assert_eq!(table.to_bytes(), before);
}

#[test]
fn a_bad_question_is_refused() {
    let mut table = Table::with([]);
    let (knight, giant) = (table.put(at(0, 0)), table.put(large(0, 5, 257)));
    let stranger = Table::with([]).put(at(0, 0));
    assert!(table.within(knight, -1.0, PLAIN).is_err());
    assert!(table.raycast([0.0; 2], [1.0; 2], WallKind::Sight, Some((0.0, f64::NAN))).is_err());
    let error = table.check_move(knight, &[DVec2::ZERO, DVec2::NAN], PLAIN).unwrap_err();
    assert!(error.to_string().starts_with("waypoints[1].x"));
    assert!(table.reachable(knight, 30.0, &[stranger], PLAIN).is_err());
    assert!(table.cover(knight, knight, CoverRule::Dnd5e, &[stranger], PLAIN).is_err());
    assert_eq!(
        table.cover(knight, giant, CoverRule::Dnd5e, &[], PLAIN),
        Err(Error::TooLargeForCover)
    );

    // 3,999 squares on a side are just under 16 million, and the room keeps the search short.
    table.build(room(0.0, 0.0, 200.0, 200.0));
    assert_eq!(table.reachable(knight, 5.0 * 1999.0, &[], PLAIN).unwrap().len(), 4);
    assert_eq!(table.reachable(knight, 5.0 * 2000.0, &[], PLAIN).unwrap_err(), Error::TooManyCells);
}

#[test]
fn names_are_read_in_any_letter_case_and_an_unknown_one_lists_them() {
    assert_eq!("ODD_R".parse(), Ok(HexLayout::OddR));
    assert_eq!("Points_Center".parse(), Ok(CollisionMethod::Center));
    let message = "chess".parse::<CoverRule>().unwrap_err().to_string();
    assert_eq!(message, r#"rule is "chess", but must be one of "dnd5e", "pf2e""#);
}

#[test]
fn a_spread_among_too_many_walls_is_refused() {
    let posts = (0..=MAX_SPREAD_WALLS).map(|post| upright(post as f64 / 100.0, 10.0, 11.0));
    let mut table = Table::with(posts);
    let blast = table.cast(Template::circle([0.0; 2], 400.0).spread());
    assert_eq!(table.outline(blast, WALLED), Err(Error::TooManyWalls));
}

#[test]
fn too_many_cells_are_refused_before_any_token_is_tested() {
    // The first token alone would be a hit, which a late refusal would leave in the list.
    let mut table = Table::with([]);
    table.cast(Template::circle([0.0; 2], 1e6));
    for _ in 0..1700 {
        table.put(large(0, 0, 100));
    }
    let mut hits = Vec::new();
    assert_eq!(table.hits_into(PLAIN, &mut hits), Err(Error::TooManyCells));
    assert!(hits.is_empty());
}

#[test]
fn extreme_numbers_give_an_answer_or_an_error() {
    const SIZES: [f64; 8] = [0.0, 5e-324, 1e-160, 1e-20, 1.0, 3.0, 1e8, 1e15];
    let mut rng = Rng::with_seed(1);
    for _ in 0..4000 {
        let [a, b, c, d, e, f, size, unit] = [(); 8].map(|()| SIZES[rng.usize(..SIZES.len())]);
        let grids = [Grid::square(size), Grid::hex(size, HexLayout::OddQ), Ok(Grid::gridless())];
        let mut table = Table::new(grids[rng.usize(..3)].clone().unwrap_or(Grid::gridless()));
        let _ = table.0.set_pixels_per_unit(unit);
        let wall = Wall::new([-d, e], [f, -a]);
        table.build([
            hedge(wall.clone()),
            wall.with_elevation(0.0, c),
            hedge(Wall::new([0.0, -b], [c, e])),
        ]);
        let one = table.put(Token::new(Rect::new(-a, b, c, d)).with_footprint(Footprint::Snap));
        let other = table.put(Token::new(Rect::new(e, -f, a, a)).with_elevation(b));
        let circle = Template::circle([-c, d], e).with_caster(one).with_cost(2.0);
        for template in [
            circle.clone().spread().sphere(),
            circle.on_grid().spread(),
            Template::ray([a, b], c, d, e).on_grid(),
        ] {
            if let Ok(id) = table.0.add_template(template) {
                let ratio = table.ratio(id, other, BY_AREA).unwrap_or(0.0);
                assert!((0.0..=1.0).contains(&ratio));
            }
        }
        assert!(table.distance(one, other, PLAIN).unwrap_or(0.0) >= 0.0);
        let _ = (table.within(one, e, PLAIN), table.reachable(one, f, &[other], WALLED));
        table.can_see(one, other, WallKind::Sight, PLAIN).unwrap();
        let lines = table
            .cover(one, other, CoverRule::Dnd5e, &[], PLAIN)
            .map_or(Vec::new(), |cover| cover.lines);
        assert!(lines.iter().all(|line| line.start.is_finite() && line.end.is_finite()));
        let moved = table.check_move(one, &[[f, -e].into(), [-b, a].into()], WALLED);
        assert!(moved.map_or(true, |moved| moved.end.is_finite()));
    }
}
