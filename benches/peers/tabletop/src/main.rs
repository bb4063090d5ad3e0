//! Races overlap areas against i_overlay and a convex clip, and measures how scenes grow.
//! `peers.py` has shapely.

mod convex;
mod encounters;
mod polygons;

use collide_benches::race::{race, report_comparison, report_limit, report_speed, time};
use collide_benches::tabletop::{by_area, dungeon, field, overlaps};
use collide_grid::{Options, Scene};

const ROUNDS: usize = 31;

fn main() {
    overlap_area();
    hit_growth("get_tokens, ten times the tokens", [field(10_000), field(100_000)], by_area());
    let walled = by_area().blocked_by_walls(true);
    hit_growth("walled get_tokens, ten times the walls", [dungeon(8, 8), dungeon(32, 20)], walled);
    encounters::run();
}

fn overlap_area() {
    eprintln!("one overlap area");
    let (scene, pairs) = overlaps(3000);
    let polygons: Vec<_> = (pairs.iter())
        .map(|&(template, token)| {
            let shape = &scene.template(template).unwrap().shape;
            let token = scene.token(token).unwrap();
            (polygons::of_template(shape), polygons::of_token(token), polygons::around_token(token))
        })
        .collect();
    let ours = |&(template, token)| scene.overlap_area(template, token, None).unwrap();
    let (mut clipper, mut convex) = (polygons::Clipper::new(), convex::ConvexClipper::default());

    // A chord of the longest cone falls 1.3 px short of its arc, across a token of 100 px.
    for (pair, (a, b, frame)) in pairs.iter().zip(&polygons) {
        let tolerance = 0.02 * scene.token(pair.1).unwrap().rect.w.powi(2);
        for area in [clipper.overlap(a, b), convex.overlap(a, b, frame)] {
            assert!((ours(pair) - area).abs() < tolerance, "the areas differ");
        }
    }
    let [our_ns, peer_ns, convex_ns] = race(
        ROUNDS,
        pairs.len(),
        [
            &mut || time(|| pairs.iter().map(ours).sum::<f64>()),
            &mut || time(|| polygons.iter().map(|(a, b, _)| clipper.overlap(a, b)).sum::<f64>()),
            &mut || {
                time(|| {
                    polygons.iter().map(|(a, b, frame)| convex.overlap(a, b, frame)).sum::<f64>()
                })
            },
        ],
    );
    report_speed("one overlap area", our_ns, "i_overlay", peer_ns, 60.0, 200.0);
    report_comparison("one overlap area", our_ns, "a short convex clip", convex_ns);
}

fn hit_growth(case: &str, scenes: [Scene; 2], options: Options) {
    let templates = |scene: &Scene| scene.templates().map(|(id, _)| id).collect();
    growth(case, &scenes, templates, |scene, id| scene.get_tokens(id, options).unwrap().len());
}

/// Compares the time for one question in a small scene and in a large one. Each round asks both
/// as many questions, so that neither is interrupted more, and moves on through the large one.
fn growth<Q: Copy>(
    case: &str,
    scenes: &[Scene; 2],
    questions: impl Fn(&Scene) -> Vec<Q>,
    ask: impl Fn(&Scene, Q) -> usize + Copy,
) {
    eprintln!("{case}");
    let count = questions(&scenes[0]).len();
    let [mut small, mut large] = scenes.each_ref().map(|scene| {
        let mut questions = questions(scene).into_iter().cycle();
        move || time(|| questions.by_ref().take(count).map(|one| ask(scene, one)).sum::<usize>())
    });
    let [small_ns, large_ns] = race(ROUNDS, count, [&mut small, &mut large]);
    eprintln!("  {small_ns:.0} and {large_ns:.0} ns a question");
    report_limit(case, large_ns / small_ns, "×", 2.0);
}
