use collide_svg::{Error, WorldPicture};
use collide_world::{
    Body, BodyOptions, Direction, Rect, Shape, TileKind, TileLayer, World, WorldOptions,
};

use crate::svg::{PIXELS, Svg, numbers};

#[test]
fn each_kind_of_body_is_drawn_where_it_is() {
    let mut world = World::new();
    let body = |x| Body::new(Rect::new(x, 20.0, 30.0, 40.0));
    for body in [body(0.0), body(100.0).one_way(), body(200.0).sensor(), body(300.0).actor()] {
        world.add(body, ()).unwrap();
    }
    world.add(body(5000.0), ()).unwrap();
    let text = WorldPicture::new(&world).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.size(), [800.0, 400.0]);
    assert_eq!(svg.data("solid"), "M0 20H30V60H0z");
    assert_eq!(svg.data("one-way"), "M100 20H130V60H100z");
    assert_eq!(svg.data("ledge"), "M100 20L130 20");
    assert_eq!(svg.data("sensor"), "M200 20H230V60H200z");
    assert_eq!(svg.data("actor"), "M300 20H330V60H300z");
}

#[test]
fn shapes_are_drawn_by_their_outlines() {
    let mut world = World::new();
    let mut add = |shape: Result<Shape, _>, x: f64, options| {
        world.add_shape(shape.unwrap().at([x, 100.0]), options, ()).unwrap();
    };
    add(Shape::circle(20.0), 50.0, BodyOptions::new().actor());
    add(Shape::capsule(20.0, 60.0), 100.0, BodyOptions::new().sensor());
    add(Shape::polyline([[0.0, 0.0], [30.0, 10.0], [60.0, 0.0]]), 200.0, BodyOptions::new());
    add(
        Shape::polygon([[0.0, 50.0], [40.0, 0.0], [40.0, 50.0]]),
        300.0,
        BodyOptions::new().one_way(),
    );
    let text = WorldPicture::new(&world).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert!(svg.data("actor").starts_with("M30 100a20 20"));
    for point in numbers(&svg.data("sensor")).chunks(2) {
        let from_axis = [point[0] - 110.0, point[1] - point[1].clamp(110.0, 150.0)];
        assert!((from_axis.map(|d| d * d).iter().sum::<f64>().sqrt() - 10.0).abs() < 0.1);
    }
    assert_eq!(svg.data("solid"), "M200 100L230 110L260 100");
    assert!(svg.all("solid", "fill").is_empty());
    assert_eq!(svg.data("one-way"), "M300 150 340 100 340 150z");
    assert_eq!(svg.data("ledge"), "M300 150L340 100");
}

#[test]
fn tiles_show_their_shapes_and_the_way_that_they_face() {
    let gate = TileKind::SOLID.one_way_facing(Direction::NegX);
    let layer = TileLayer::new(1, 4, [2, 1, 3, 3], [10.0, 20.0])
        .kinds([(1, TileKind::SOLID), (2, TileKind::SOLID), (3, gate)])
        .shapes([(2, [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]])]);
    let mut world = World::new();
    world.add_tiles(layer, ()).unwrap();
    let text = WorldPicture::new(&world).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("solid"), "M0 20 10 0 10 20zM10 0H20V20H10z");
    assert_eq!(svg.data("ledge"), "M20 0L20 20M30 0L30 20");
}

#[test]
fn a_round_mover_is_drawn_round_along_the_path_of_its_centre() {
    let mut world = World::new();
    world.add(Rect::new(0.0, 100.0, 800.0, 10.0), ()).unwrap();
    let ball = Shape::circle(10.0).unwrap();
    let ball = world.add_shape(ball.at([10.0, 10.0]), BodyOptions::new(), ()).unwrap();
    let moves = [170.0, 300.0].map(|x| world.move_to(ball, [x, 170.0]).unwrap());
    let text = WorldPicture::new(&world).moves(&moves).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("path"), "M10 10L90 90L170 90L300 90");
    assert!(svg.data("normal").starts_with("M90 100L90 82"));
    assert_eq!(svg.data("mover").matches("a10 10").count(), 6);
}

#[test]
fn a_world_whose_y_points_up_is_drawn_upright() {
    let mut world = World::with_options(WorldOptions::default().up([0.0, 1.0])).unwrap();
    world.add(Body::new(Rect::new(0.0, 0.0, 100.0, 10.0)).one_way(), ()).unwrap();
    let moved = world.check_move(Rect::new(40.0, 90.0, 20.0, 20.0), [40.0, -50.0]).unwrap();
    let text = WorldPicture::new(&world).moves([&moved]).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("ledge"), "M0 390L100 390");
    assert!(svg.data("normal").starts_with("M50 390L50 372"));
}

#[test]
fn a_walk_is_one_line_with_one_normal_where_it_lands() {
    let mut world = World::new();
    world.add(Rect::new(0.0, 100.0, 800.0, 10.0), ()).unwrap();
    let hero = world.add(Rect::new(0.0, 0.0, 20.0, 20.0), ()).unwrap();
    let moves = [160.0, 300.0, 400.0].map(|x| world.move_to(hero, [x, 160.0]).unwrap());
    let text = WorldPicture::new(&world).moves(&moves).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("path"), "M10 10L90 90L170 90L310 90L410 90");
    assert!(svg.data("normal").starts_with("M90 100L90 82"));
    assert_eq!(svg.data("normal").matches('L').count(), 3);
    assert_eq!(svg.data("mover"), "M0 0H20V20H0zM80 80H100V100H80zM400 80H420V100H400z");
}

#[test]
fn like_tiles_in_a_row_are_one_shape() {
    let kinds = [(1, TileKind::SOLID), (2, TileKind::SOLID), (3, TileKind::ONE_WAY)];
    let layer = TileLayer::new(2, 4, [1, 2, 0, 1, 0, 3, 3, 0], [10.0, 20.0]).kinds(kinds);
    let mut world = World::new();
    world.add_tiles(layer.origin([100.0, 0.0]), ()).unwrap();
    let text = WorldPicture::new(&world).view(PIXELS).to_svg().unwrap();
    let svg = Svg::parse(&text);
    assert_eq!(svg.data("solid"), "M100 0H120V20H100zM130 0H140V20H130z");
    assert_eq!(svg.data("ledge"), "M110 20L130 20");
}

#[test]
fn a_large_layer_makes_a_small_file_and_a_close_view_shows_its_tiles() {
    for (rows, columns) in [(2048, 2048), (1, 1 << 22)] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut cells: Vec<u8> = (0..rows * columns).map(|_| rng.u8(..2)).collect();
        cells[..3].copy_from_slice(&[0, 1, 0]);
        let mut world = World::new();
        world.add_tiles(TileLayer::new(rows, columns, cells, [1.0, 1.0]), ()).unwrap();
        let whole = WorldPicture::new(&world).to_svg().unwrap();
        assert!(whole.len() < 1_200_000 && !Svg::parse(&whole).data("solid").is_empty());
        let close = WorldPicture::new(&world).view(Rect::new(0.0, 0.0, 8.0, 8.0)).to_svg().unwrap();
        assert!(Svg::parse(&close).data("solid").starts_with("M100 0H200V100H100z"));
    }
}

#[test]
fn a_bad_view_and_a_name_for_a_removed_body_are_refused() {
    let mut world = World::new();
    let gone = world.add(PIXELS, ()).unwrap();
    world.remove(gone).unwrap();
    let named = WorldPicture::new(&world).names([(gone, "ghost")]).to_svg();
    assert!(matches!(named, Err(Error::World(_))));
    let flat = WorldPicture::new(&world).view(Rect::new(0.0, 0.0, 5.0, 0.0)).to_svg();
    assert!(flat.unwrap_err().to_string().starts_with("view.h is 0"));
}
