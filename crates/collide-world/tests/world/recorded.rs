//! Mask2 from bump.lua, and inputs modelled on public bug reports. Each file names its source.

use collide_world::{DVec2, Rect, Response};
use serde_json::Value;

use crate::support::sweep;

fn numbers<const N: usize>(list: &Value) -> [f64; N] {
    std::array::from_fn(|place| list[place].as_f64().unwrap())
}

fn rect(list: &Value) -> Rect {
    let [x, y, w, h] = numbers(list);
    Rect::new(x, y, w, h)
}

fn response(name: &Value) -> Response {
    use Response::{Block, Bounce, Ignore, Pass, Return, Slide};
    let mut all = [Block, Bounce, Ignore, Pass, Return, Slide].into_iter();
    all.find(|response| *name == format!("{response:?}").to_lowercase()).unwrap()
}

fn check_all(json: &str, count: usize, tolerance: f64) {
    let file: Value = serde_json::from_str(json).unwrap();
    let cases = file["cases"].as_array().unwrap();
    assert_eq!(cases.len(), count);
    for case in cases {
        let list = |key: &str| case[key].as_array().unwrap().iter();
        let is_near = |own: DVec2, other| own.abs_diff_eq(numbers(other).into(), tolerance);
        let obstacles: Vec<_> =
            list("obstacles").map(|o| (rect(&o["rect"]), response(&o["response"]))).collect();
        let outcome = sweep(&obstacles, rect(&case["mover"]), numbers(&case["target"]).into());

        let expected = list("collisions").map(|hit| {
            (hit["obstacle"].as_u64().unwrap() as usize, numbers(&hit["normal"]).map(|n| n as i8))
        });
        assert_eq!(outcome.hits, expected.collect::<Vec<_>>(), "{}", case["name"]);
        assert!(is_near(outcome.moved.position, &case["position"]), "{}", case["name"]);
        for (own, other) in outcome.moved.collisions().iter().zip(list("collisions")) {
            assert!(is_near(own.touch, &other["touch"]), "{}", case["name"]);
        }
    }
}

#[test]
fn agrees_with_bump_where_no_convention_is_involved() {
    check_all(include_str!("cases/sweep_bump.json"), 300, 1e-9);
}

#[test]
fn avoids_publicly_reported_faults() {
    check_all(include_str!("cases/sweep_reports.json"), 16, 1e-6);
}
