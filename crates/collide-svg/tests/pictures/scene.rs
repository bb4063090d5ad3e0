use collide_grid::{
    CollisionMethod, CoverLine, CoverRule, DVec2, Grid, HexLayout, Options, Rect, Scene, Template,
    Token, TokenShape, Wall, WallKind, WallSide,
};
use collide_svg::ScenePicture;

use crate::svg::{PIXELS, Svg, numbers};

fn draw(scene: &Scene, options: Options) -> String {
    ScenePicture::new(scene).options(options).view(PIXELS).to_svg().unwrap()
}

#[test]
fn walls_cast_a_shadow_and_spare_the_token_in_it() {
    let mut scene = Scene::new(Grid::square(100.0).unwrap());
    scene.add_template(Template::rect(Rect::new(100.0, 100.0, 350.0, 100.0))).unwrap();
    scene.add_token(Token::new(Rect::new(400.0, 100.0, 100.0, 100.0))).unwrap();
    scene.add_wall(Wall::door([300.0, 0.0], [300.0, 300.0])).unwrap();
    let by_area = Options::new().collision_method(CollisionMethod::Area);
    let right_end = |data: &str| numbers(data).into_iter().fold(0.0, f64::max);

    let text = draw(&scene, by_area);
    let open = Svg::parse(&text);
    assert_eq!(open.data("token hit"), "M400 100H500V200H400z");
    assert_eq!(open.texts("text"), ["50%"]);
    assert_eq!((open.data("shadow"), open.data("cells").matches('z').count()), (String::new(), 3));

    let text = draw(&scene, by_area.blocked_by_walls(true));
    let walled = Svg::parse(&text);
    assert_eq!(walled.data("token"), "M400 100H500V200H400z");
    assert_eq!(walled.data("door"), "M300 0L300 300");
    assert_eq!(right_end(&walled.data("template")), 300.0);
    assert_eq!(right_end(&walled.data("shadow")), 450.0);
    assert_eq!(walled.data("cells").matches('z').count(), 2);
}

#[test]
fn a_token_has_the_shape_that_the_call_gives_it() {
    let mut scene = Scene::new(Grid::gridless());
    scene.add_token(Token::new(Rect::new(100.0, 100.0, 100.0, 40.0))).unwrap();
    let text = draw(&scene, Options::new().token_collision_shape(TokenShape::Circle));
    assert!(Svg::parse(&text).data("token").starts_with("M100 120a50 50"));
    assert_eq!(Svg::parse(&text).data("grid"), "");
}

#[test]
fn every_side_of_every_hex_is_drawn_once() {
    for layout in [HexLayout::OddR, HexLayout::EvenR, HexLayout::OddQ, HexLayout::EvenQ] {
        let grid = Grid::hex(60.0, layout).unwrap();
        let data = Svg::parse(&draw(&Scene::new(grid), Options::new())).data("grid");
        let lines: Vec<_> = data.split('M').map(numbers).collect();
        let sides = lines.iter().flat_map(|line| line.windows(4).step_by(2));
        let middles: Vec<_> = sides.map(|s| [(s[0] + s[2]) / 2.0, (s[1] + s[3]) / 2.0]).collect();
        let corners = grid.corners((3, 4)).unwrap();
        for side in 0..6 {
            let middle = corners[side].midpoint(corners[(side + 1) % 6]);
            let drawn = middles.iter().filter(|&&other| middle.distance(other.into()) < 0.2);
            assert_eq!(drawn.count(), 1, "{layout:?}");
        }
    }
}

#[test]
fn names_stay_text() {
    let long = "é".repeat(5000);
    let kept = ["</title><script>alert(1)</script>", "&amp; ]]> \"'", "a\r\n\tb", "龍 🐉", &long];
    let replaced = [("\0\u{1b}\u{ffff}\u{fffe}!", "\u{fffd}\u{fffd}\u{fffd}\u{fffd}!")];
    for (name, shown) in kept.map(|name| (name, name)).into_iter().chain(replaced) {
        let mut scene = Scene::new(Grid::gridless());
        scene.add_template(Template::circle([600.0, 200.0], 50.0).with_name(name)).unwrap();
        scene.add_token(Token::new(Rect::new(100.0, 0.0, 50.0, 50.0)).with_name(name)).unwrap();
        let mut wall = Wall::new([0.0, 0.0], [9.0, 9.0]);
        wall.name = name.to_owned();
        scene.add_wall(wall).unwrap();
        let text = draw(&scene, Options::new());
        let svg = Svg::parse(&text);
        assert_eq!(svg.texts("title"), [shown; 3]);
        let start: String = shown.chars().take(31).collect();
        assert_eq!(svg.texts("text").iter().filter(|label| label.starts_with(&start)).count(), 2);
    }
}

#[test]
fn a_small_view_at_the_rim_of_a_huge_template_shows_its_cells_and_its_edge() {
    let mut scene = Scene::new(Grid::square(100.0).unwrap());
    // The rim passes (400, 200) at a slant, far from any vertex of a coarse polygon.
    let center = DVec2::new(400.0 - 6e7, 200.0 - 8e7);
    scene.add_template(Template::circle(center, 1e8)).unwrap();
    let text = draw(&scene, Options::new());
    let svg = Svg::parse(&text);
    assert!(svg.data("cells").matches('z').count() >= 16);
    let off_the_rim = numbers(&svg.data("template"));
    let off_the_rim =
        off_the_rim.chunks(2).map(|point| center.distance(DVec2::from_slice(point)) - 1e8);
    assert!(off_the_rim.fold(f64::MIN, f64::max).abs() < 0.5);
}

#[test]
fn walls_are_drawn_by_kind_with_a_tick_on_the_side_that_blocks() {
    let mut scene = Scene::new(Grid::gridless());
    let wall = |y| Wall::new([100.0, y], [300.0, y]);
    for wall in [
        wall(100.0).with_blocks([WallKind::Move, WallKind::Effect]),
        wall(200.0).with_blocks(WallKind::Sight),
        wall(300.0).with_limited(WallKind::Sight),
        wall(400.0).with_side(WallSide::Left),
    ] {
        scene.add_wall(wall).unwrap();
    }
    let text = draw(&scene, Options::new());
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("wall window"), "M100 100L300 100");
    assert_eq!(svg.data("wall curtain"), "M100 200L300 200");
    assert_eq!(svg.data("wall limited"), "M100 300L300 300");
    assert_eq!(svg.data("wall"), "M100 400L300 400M200 400L200 391");
}

#[test]
fn cover_and_reach_are_drawn_and_hidden_items_can_be_left_out() {
    let mut scene = Scene::new(Grid::square(100.0).unwrap());
    let [archer, spy, orc] = [100.0, 300.0, 500.0]
        .map(|x| scene.add_token(Token::new(Rect::new(x, 100.0, 100.0, 100.0))).unwrap());
    scene.update_token(spy, |spy| spy.hidden = true).unwrap();
    let cover = scene.cover(archer, orc, CoverRule::Pf2e, &[], Options::new()).unwrap();
    let reach = scene.reachable(archer, 100.0, &[], Options::new()).unwrap();
    let picture = ScenePicture::new(&scene).view(PIXELS).cover(cover.lines).reach(reach.iter());
    let text = picture.clone().options(Options::new().include_hidden(false)).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("cover blocked"), "M150 150L550 150");
    assert_eq!(svg.data("reach").matches('z').count(), 9);
    assert_eq!(svg.texts("text").iter().filter(|&&cost| cost == "100").count(), 8);
    assert_eq!(svg.data("token").matches('z').count(), 2);

    let bad_line = CoverLine::new([f64::NAN, 0.0], [0.0, 0.0], None);
    assert!(picture.cover([bad_line]).to_svg().unwrap_err().to_string().contains("cover[1].x"));
}
