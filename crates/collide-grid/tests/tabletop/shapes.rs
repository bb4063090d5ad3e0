//! Polygons and combinations.

use approx::assert_relative_eq;
use collide_grid::{CollisionMethod, DVec2, Error, MAX_VERTICES, Options, Rect, Template};

use crate::oracle::{Model, heading};
use crate::samples::{Dice, by_area, cells, ratio, share, squares, token};

fn scribble(dice: &mut Dice) -> Vec<DVec2> {
    (0..dice.rng.usize(3..8)).map(|_| dice.point() * 1.5).collect()
}

fn expression(dice: &mut Dice, operands: u32) -> (Template, Model) {
    if operands == 1 {
        return dice.template();
    }
    let on_the_left = dice.rng.u32(1..operands);
    let ((a, left), (b, right)) =
        (expression(dice, on_the_left), expression(dice, operands - on_the_left));
    match dice.rng.u8(..3) {
        0 => (a.union(&b).unwrap(), left.with(&right, |a, b| a || b)),
        1 => (a.intersection(&b).unwrap(), left.and(&right)),
        _ => (a.difference(&b).unwrap(), left.with(&right, |a, b| a && !b)),
    }
}

/// A ratio may be off by 1e-4 only where it was snapped to 0 or 1.
pub fn assert_close(actual: f64, expected: f64, seed: u64) {
    let slack = if actual.fract() == 0.0 { 1.1e-4 } else { 1e-5 };
    assert!((expected - actual).abs() < slack, "seed {seed}: {actual}, not {expected}");
}

#[test]
fn polygons_that_cross_and_touch_themselves_agree_with_numerical_integration() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let (outer, hole, token) = (scribble(&mut dice), scribble(&mut dice), dice.token());
        let model = Model::polygon(&outer).with(&Model::polygon(&hole), |a, b| a && !b);
        let polygon = Template::polygon_with_holes(outer, [hole]).unwrap();
        assert_close(ratio(polygon, token.0.clone()), share(&model, &token), seed);
    }
}

#[test]
fn combinations_agree_with_numerical_integration() {
    for seed in 0..400 {
        let mut dice = Dice::new(seed);
        let ((template, model), token) =
            (expression(&mut dice, 2 + seed as u32 / 2 % 5), dice.token());
        assert_close(ratio(template.clone(), token.0.clone()), share(&model, &token), seed);
        if seed % 8 < 2 {
            let mut scene = squares();
            let id = scene.add_template(template).unwrap();
            let expected = model.area(-3000.0, 3000.0);
            assert_relative_eq!(
                scene.area(id).unwrap(),
                expected,
                epsilon = 0.1,
                max_relative = 1e-4
            );
        }
    }
}

#[test]
fn point_tests_of_combinations_are_exact() {
    let by_center = Options::new().collision_method(CollisionMethod::Center);
    for seed in 0..300 {
        let (mut dice, mut scene) = (Dice::new(2 * seed + 1), squares());
        let (template, model) = expression(&mut dice, 4);
        let id = scene.add_template(template).unwrap();
        for point in (0..20).map(|_| dice.point() * 2.0) {
            let probe = scene.add_token(token(point.x, point.y, 0.0)).unwrap();
            assert_eq!(
                scene.collides(id, probe, by_center),
                Ok((model.holds)(point)),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_chain_as_deep_as_the_limit_needs_no_stack() {
    let tile = |index: usize| Template::rect(Rect::new(index as f64, 0.0, 1.0, 100.0));
    let mut chain = tile(0);
    for index in 1..MAX_VERTICES / 4 {
        let grown =
            if index % 2 == 0 { chain.union(&tile(index)) } else { tile(index).union(&chain) };
        chain = grown.unwrap();
    }
    assert!(matches!(chain.union(&tile(0)), Err(Error::TooManyVertices { .. })));
    assert!(format!("{chain:?}").contains("Union"));
    assert_relative_eq!(ratio(chain, token(24_950.0, 0.0, 100.0)), 0.5, epsilon = 1e-4);
}

#[test]
fn a_polygon_may_have_100_000_vertices_but_no_more() {
    let circle =
        |count: usize| (0..count).map(move |i| heading(360.0 * i as f64 / count as f64) * 400.0);
    let polygon = Template::polygon(circle(MAX_VERTICES)).unwrap();
    assert_relative_eq!(ratio(polygon, token(300.0, 0.0, 200.0)), 0.4132, epsilon = 1e-4);
    assert!(matches!(
        Template::polygon(circle(MAX_VERTICES + 1)),
        Err(Error::TooManyVertices { .. })
    ));
}

#[test]
fn a_scribble_that_crosses_itself_without_end_is_refused() {
    let mut dice = Dice::new(1);
    let refusal = Template::polygon((0..50_000).map(|_| dice.point())).unwrap_err();
    assert_eq!(refusal, Error::TooManyCrossings);
}

#[test]
fn a_star_of_many_spikes_is_refused_only_if_it_crosses_itself() {
    let star = |count: usize, swapped: usize| {
        let corner = |i: usize| heading(360.0 * i as f64 / count as f64) * [100.0, 1000.0][i % 2];
        let mut points = Vec::from_iter((0..count).map(corner));
        points.swap(1, swapped);
        Template::polygon(points).err()
    };
    assert_eq!(star(14_000, 3), Some(Error::TooManyCrossings));
    assert_eq!((star(14_000, 1), star(1200, 3)), (None, None));
}

#[test]
fn the_parts_of_a_union_may_lie_far_apart() {
    let far = Template::circle([1e9, 1e9], 100.0);
    let (both, mut scene) = (Template::circle([0.0, 0.0], 100.0).union(&far).unwrap(), squares());
    assert_eq!(cells(&mut scene, both.clone()).len(), 8);
    let id = scene.add_template(both).unwrap();
    assert_relative_eq!(scene.area(id).unwrap(), 2e4 * std::f64::consts::PI, max_relative = 1e-4);
    assert_eq!(scene.outline(id, by_area()).unwrap().len(), 2);
}

#[test]
fn an_outline_encloses_the_area_of_its_template() {
    for seed in 0..200 {
        let (mut dice, mut scene) = (Dice::new(seed), squares());
        let id = scene.add_template(expression(&mut dice, 1 + seed as u32 % 3).0).unwrap();
        let twice = |ring: &Vec<DVec2>| -> f64 {
            (0..ring.len()).map(|i| ring[i].perp_dot(ring[(i + 1) % ring.len()])).sum()
        };
        let enclosed = scene.outline(id, by_area()).unwrap().iter().map(twice).sum::<f64>() / 2.0;
        assert_relative_eq!(enclosed, scene.area(id).unwrap(), epsilon = 10.0, max_relative = 1e-3);
    }
}
