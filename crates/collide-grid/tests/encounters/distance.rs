//! Footprints, distances, spheres and lines of cells.

use std::f64::consts::PI;

use approx::assert_abs_diff_eq;
use collide_grid::{
    DVec2, Diagonals, Footprint, Grid, HexLayout, Rect, Template, Token, TokenShape,
};
use fastrand::Rng;

use crate::support::*;

const LAYOUTS: [HexLayout; 4] =
    [HexLayout::OddR, HexLayout::EvenR, HexLayout::OddQ, HexLayout::EvenQ];

/// Swaps the axes for hexes in columns.
fn turned(layout: HexLayout, vector: DVec2) -> DVec2 {
    if layout.name().ends_with('r') { vector } else { DVec2::new(vector.y, vector.x) }
}

fn hex_box(layout: HexLayout, wide: f64, rows: f64) -> DVec2 {
    turned(layout, DVec2::new(100.0 * wide, (3.0 * rows + 1.0) * 50.0 / 3_f64.sqrt()))
}

#[test]
fn a_snapped_token_takes_foundry_s_columns() {
    for (x, w, columns) in [
        (49.0, 100.0, 0..1),
        (50.0, 100.0, 1..2),
        (-51.0, 100.0, -1..0),
        (0.0, 120.0, 0..1),
        (74.0, 150.0, 0..2),
        (75.0, 150.0, 1..3),
        (85.0, 10.0, 0..1),
    ] {
        let mut table = Table::with([]);
        let token =
            table.put(Token::new(Rect::new(x, 300.0, w, 100.0)).with_footprint(Footprint::Snap));
        assert_eq!(table.occupied(token), block(3..4, columns));
    }
}

#[test]
fn hex_patterns_fill_their_box_and_keep_their_place_when_nudged() {
    for (footprint, flipped, rows) in [
        (Footprint::Snap, false, &[2, 1][..]),
        (Footprint::Snap, true, &[1, 2]),
        (Footprint::Snap, true, &[2, 3, 2]),
        (Footprint::Snap, false, &[3, 4, 3, 2]),
        (Footprint::Trapezoid, false, &[3, 2, 1]),
        (Footprint::Trapezoid, true, &[3, 4]),
        (Footprint::Rectangle, false, &[3, 2, 3]),
        (Footprint::Rectangle, true, &[2, 3, 2, 3]),
    ] {
        for layout in LAYOUTS {
            let (grid, wide) =
                (Grid::hex(100.0, layout).unwrap(), f64::from(*rows.iter().max().unwrap()));
            let top = turned(layout, grid.center((3, -2)).unwrap())
                + DVec2::X * 50.0 * f64::from(rows[0] - 1);
            let centers = (0..).zip(rows).flat_map(|(row, &count)| {
                let left =
                    top + DVec2::new(f64::from(1 - count), f64::from(row) * 3_f64.sqrt()) * 50.0;
                (0..count).map(move |place| left + DVec2::X * 100.0 * f64::from(place))
            });
            let cells = centers.map(|point| grid.cell_at(turned(layout, point)).unwrap());
            let expected: Cells = cells.map(|cell| (cell.row, cell.column)).collect();

            let corner = turned(layout, top - DVec2::new(50.0 * wide, 100.0 / 3_f64.sqrt()));
            let rect = Rect::from_pos_size(
                corner + DVec2::new(30.0, -30.0),
                hex_box(layout, wide, rows.len() as f64),
            );
            let mut token = Token::new(rect).with_footprint(footprint);
            token.flipped = flipped;
            let mut table = Table::new(grid);
            let token = table.put(token);
            assert_eq!(table.occupied(token), expected, "{footprint:?} {rows:?} {layout:?}");
        }
    }
}

#[test]
fn a_snapped_token_has_as_many_hexes_wherever_it_stands_and_each_can_be_hit() {
    let mut rng = Rng::with_seed(1);
    let sizes = [(0.5, 1), (1.0, 1), (1.5, 3), (2.0, 3), (3.0, 7), (4.0, 12), (5.0, 19), (6.0, 27)];
    for (layout, (size, hexes)) in
        LAYOUTS.into_iter().flat_map(|layout| sizes.map(|size| (layout, size)))
    {
        let mut table = Table::new(Grid::hex(100.0, layout).unwrap());
        let rect =
            Rect::from_pos_size(random_point(&mut rng, -900.0, 900.0), hex_box(layout, size, size));
        let token = table.put(Token::new(rect).with_footprint(Footprint::Snap));
        assert_eq!(table.occupied(token).len(), hexes);
        for cell in table.occupied(token) {
            let spark = table.cast(Template::circle(table.grid().center(cell).unwrap(), 1.0));
            assert_eq!(table.get_tokens(spark, PLAIN).unwrap(), [token]);
        }
        assert_eq!(table.get_templates(token, PLAIN).unwrap().len(), hexes);
        let aura = table.cast(Template::emanation(token, 0.0).on_grid());
        assert_eq!(table.lit(aura, PLAIN), table.occupied(token));
    }
}

#[test]
fn distance_is_the_least_count_between_any_two_cells_and_within_agrees() {
    let squares = RULES.map(|rule| (Grid::square_with_diagonals(100.0, rule).unwrap(), Some(rule)));
    let hexes = LAYOUTS.map(|layout| (Grid::hex(100.0, layout).unwrap(), None));
    let mut rng = Rng::with_seed(2);
    for (grid, rule) in squares.into_iter().chain(hexes) {
        let mut table = Table::new(grid);
        let crowd = [(); 20].map(|()| {
            let rect = Rect::from_pos_size(
                random_point(&mut rng, -700.0, 700.0),
                random_point(&mut rng, 10.0, 300.0),
            );
            let (layer, footprint) =
                (rng.i64(0..4), [Footprint::Centers, Footprint::Snap][rng.usize(..2)]);
            let id = table
                .put(Token::new(rect).with_elevation(5.0 * layer as f64).with_footprint(footprint));
            let (mut cells, middle) = (table.occupied(id), grid.cell_at(rect.center()).unwrap());
            cells.extend(cells.is_empty().then_some((middle.row, middle.column)));
            (id, cells, layer)
        });
        for (id, cells, layer) in &crowd {
            let mut near = Vec::new();
            for (other, theirs, their_layer) in &crowd {
                let count = |a: (i64, i64), b: (i64, i64)| match rule {
                    Some(rule) => counted(rule, [a.0 - b.0, a.1 - b.1, layer - their_layer]),
                    None => grid.distance(a, b).unwrap().max((layer - their_layer).abs() as f64),
                };
                let counts = cells.iter().flat_map(|&a| theirs.iter().map(move |&b| count(a, b)));
                let feet = 5.0 * counts.fold(f64::MAX, f64::min);
                assert_abs_diff_eq!(
                    table.distance(*id, *other, PLAIN).unwrap(),
                    feet,
                    epsilon = 1e-9
                );
                near.extend((feet <= 20.0 && other != id).then_some(*other));
            }
            assert_eq!(*table.within(*id, 20.0, PLAIN).unwrap(), near);
        }
    }
}

#[test]
fn without_a_grid_distance_is_straight_between_shapes() {
    let mut table = Table::new(Grid::gridless());
    let slime = Token::new(Rect::new(350.0, 450.0, 100.0, 100.0)).with_shape(TokenShape::Circle);
    let [knight, bat, slime] =
        [at(0, 0), at(5, 4).with_elevation(60.0), slime].map(|token| table.put(token));
    assert_eq!(
        [bat, slime].map(|other| table.distance(knight, other, PLAIN).unwrap()),
        [65.0, 22.5]
    );
    assert_eq!(table.within(knight, 22.5, PLAIN).unwrap(), [slime]);
}

#[test]
fn a_sphere_narrows_away_from_its_height() {
    let mut table = Table::with([]);
    let ball = table.cast(Template::circle([0.0; 2], 500.0).sphere().with_height(10.0));
    for (elevation, radius) in [(10.0, 500.0), (25.0, 400.0), (-10.0, 300.0), (36.0, 0.0)] {
        let bat = table.put(large(0, 0, 5).with_elevation(elevation));
        let expected = PI / 4.0 * (radius / 500.0) * (radius / 500.0);
        assert_abs_diff_eq!(table.ratio(ball, bat, BY_AREA).unwrap(), expected, epsilon = 1e-9);
    }
    assert!(table.reaches(ball, [0.0; 2], 35.0) && !table.reaches(ball, [0.0; 2], 35.01));
}

#[test]
fn a_sphere_on_the_grid_counts_along_three_axes() {
    for rule in RULES {
        let mut table = Table::counting(rule);
        let paladin = table.put(at(0, 0));
        let ball = table.cast(Template::circle([50.0; 2], 400.0).on_grid().sphere());
        let aura = table.cast(Template::emanation(paladin, 400.0).on_grid().sphere());
        for (cell, up) in
            block(0..5, 0..3).into_iter().flat_map(|cell| (-1..6).map(move |up| (cell, up)))
        {
            let is_inside = counted(rule, [cell.0, cell.1, up]) <= 4.0;
            let reached = [ball, aura].map(|id| table.reaches(id, center(cell), 5.0 * up as f64));
            assert_eq!(reached, [is_inside; 2]);
        }
    }
}

#[test]
fn a_ray_on_the_grid_is_pathfinder_s_line_of_cells() {
    let line = |start: [f64; 2], feet: f64, direction| {
        let mut table = Table::counting(Diagonals::Alternating);
        let ray = table.cast(Template::ray(start, 20.0 * feet, direction, 300.0).on_grid());
        table.lit(ray, PLAIN)
    };
    for (feet, cells) in [(30.0, 4), (60.0, 8), (100.0, 13), (120.0, 16)] {
        assert_eq!(line([0.0; 2], feet, 135.0), (0..cells).map(|n| (n, -1 - n)).collect());
        assert_eq!(line([50.0; 2], feet, 225.0), (0..cells).map(|n| (-1 - n, -1 - n)).collect());
    }
    assert_eq!(line([50.0; 2], 30.0, 180.0), block(0..1, -6..0), "the cell ahead");
    assert_eq!(line([0.0; 2], 30.0, 0.0), block(-1..0, 0..6), "the cell on its left");
    assert_eq!(
        line([0.0; 2], 30.0, libm::atan(0.5).to_degrees()),
        (0..5).map(|n| (n / 2, n)).collect()
    );
}

#[test]
fn hidden_items_are_left_out_unless_the_call_names_them() {
    let mut table = Table::with([]);
    let (spy, knight) = (table.put(at(0, 1)), table.put(at(0, 0)));
    let [trap, blast] = [(); 2].map(|()| table.cast(Template::circle([0.0; 2], 400.0)));
    table.0.update_token(spy, |spy| spy.hidden = true).unwrap();
    table.0.update_template(trap, |trap| trap.hidden = true).unwrap();
    let shown = PLAIN.include_hidden(false);
    let hits = table.hits(shown).unwrap();
    assert_eq!(
        Vec::from_iter(hits.iter().map(|hit| (hit.template_index, hit.token_index))),
        [(1, 1)]
    );
    assert_eq!(table.get_tokens(trap, shown).unwrap(), [knight]);
    assert_eq!(table.get_templates(spy, shown).unwrap(), [blast]);
    assert!(table.within(knight, 30.0, shown).unwrap().is_empty());
}
