//! Tile layers.

use collide_world::{
    Body, DVec2, Item, MoveOptions, QueryOptions, Rect, Response, TileKind, TileLayer, World,
    WorldOptions,
};
use fastrand::Rng;

use crate::support::{SOLID_RESPONSES, at, pick, put, rect};

#[test]
fn cells_can_be_read_and_written_and_the_layer_is_not_a_body() {
    let mut world = World::new();
    let tiles = world
        .add_tiles(TileLayer::new(2, 3, [0, 0, 0, 0, 0, 1], [16.0, 8.0]).origin([100.0, -40.0]), ())
        .unwrap();
    let moved = world.check_move(rect(100, -30, 4, 4), at(200, -30)).unwrap();
    assert_eq!(
        (moved.position, moved.collisions()[0].other),
        (at(128, -30), Item::tile(tiles, 1, 2))
    );
    assert_eq!(world.rect(Item::tile(tiles, 1, 2)), Ok(rect(132, -32, 16, 8)));
    assert_eq!((world.len(), world.bodies(), world.tile_layers()), (0, vec![], vec![tiles]));

    world.set_tile(tiles, 1, 1, 1).unwrap();
    let (area, one) = (rect(0, -99, 999, 99), [Item::tile(tiles, 1, 2)]);
    let others = world.query_rect(area, QueryOptions::default().ignore(&one)).unwrap();
    assert_eq!((world.tile(tiles, 1, 1), &*others), (Ok(1), &[Item::tile(tiles, 1, 1)][..]));
    assert!(
        world.query_rect(area, QueryOptions::default().ignore(&[tiles.into()])).unwrap().is_empty()
    );
    world.remove(tiles).unwrap();
    assert!(world.query_rect(area, QueryOptions::default()).unwrap().is_empty());
}

/// All that a world answers about one mover, with each item given as its rectangle.
fn answers(
    world: &mut World,
    mover: Rect,
    target: DVec2,
    response: Response,
    drop: bool,
) -> String {
    let (id, all) = (put(world, Body::new(mover).actor()), QueryOptions::default());
    let moved =
        world.move_to_as(id, target, MoveOptions::default().drop_through(drop), response).unwrap();
    world.remove(id).unwrap();
    let events: Vec<_> = world.drain_events().unwrap().collect();

    let of = |item: Item| world.rect(item).unwrap();
    let events: Vec<_> = events.iter().map(|event| (event.kind, of(event.sensor))).collect();
    let hits: Vec<_> =
        moved.collisions().iter().map(|h| (of(h.other), h.normal, h.touch, h.time)).collect();
    let ground = (moved.floor.map(of), moved.on_ceiling, moved.on_wall);
    let mut items = world.query_rect(mover, all).unwrap().to_vec();
    items.extend(world.query_point(target, all).unwrap());
    let mut rays = world.query_segment(mover.pos(), target, all).unwrap().to_vec();
    rays.extend(world.raycast(mover.pos(), target, all).unwrap());
    let rays: Vec<_> = rays.iter().map(|hit| (of(hit.other), hit.point, hit.normal)).collect();
    let items: Vec<_> = items.into_iter().map(of).collect();
    format!("{:?}", (moved.position, hits, ground, events, items, rays, world.push_out(mover)))
}

#[test]
fn a_layer_gives_the_same_bits_as_its_tiles_added_one_by_one() {
    let rng = &mut Rng::with_seed(7);
    let kinds = [(1, TileKind::SOLID), (2, TileKind::ONE_WAY), (255, TileKind::SENSOR)];
    for _ in 0..24 {
        let size = pick(rng, &[at(16, 16), at(8, 24), at(0.1, 0.3), at(1.0 / 3.0, 0.7)]);
        let origin = pick(rng, &[at(0, 0), at(-100, 37), at(12.3, -0.7), at(1e9, -1e9)]);
        let up = pick(rng, &[at(0, -1), at(0, 1), at(1, 0)]);
        let empty = pick(rng, &[4, 40]);
        let cells: Vec<u8> = (0..30 * 40)
            .map(|_| *[1, 1, 2, 255].get(rng.usize(..4 + empty)).unwrap_or(&0))
            .collect();

        let mut single = World::with_options(WorldOptions::default().up(up).events(true)).unwrap();
        let mut layered = single.clone();
        for (place, &value) in (0..).zip(&cells).filter(|cell| *cell.1 != 0) {
            let mut body =
                Body::new(Rect::from_pos_size(origin + at(place % 40, place / 40) * size, size));
            (body.one_way, body.sensor) = (value == 2, value == 255);
            put(&mut single, body);
        }
        layered
            .add_tiles(TileLayer::new(30, 40, cells, size).origin(origin).kinds(kinds), ())
            .unwrap();

        for _ in 0..120 {
            let start = origin + size * at(rng.i32(-8..168), rng.i32(-8..128)) / 4.0;
            let mover = Rect::from_pos_size(start, size * pick(rng, &[0.25, 0.75, 1.0, 2.5]));
            let reach = pick(rng, &[6, 60, 600]);
            let step = at(rng.i32(-reach..reach), rng.i32(-reach..reach))
                * pick(rng, &[at(1, 1), at(1, 1), at(0, 1), at(1, 0)]);
            let response =
                if rng.u8(..5) == 0 { Response::Pass } else { pick(rng, &SOLID_RESPONSES) };
            let (target, drop) = (start + size * step / 4.0, rng.u8(..10) == 0);
            assert_eq!(
                answers(&mut layered, mover, target, response, drop),
                answers(&mut single, mover, target, response, drop)
            );
        }
    }
}

#[test]
fn a_path_from_far_away_finds_the_one_tile_of_a_layer_of_any_scale() {
    for side in [5e-324, 1e-300, 1e-100, 1e-3, 1e6] {
        let mut cells = vec![0; 20 * 30];
        cells[0] = 1;
        let mut world = World::new();
        let layer = world.add_tiles(TileLayer::new(20, 30, cells, [side; 2]), ()).unwrap();
        for way in [at(1, 0), at(0, -1), at(1, 1), at(-1, 0.25)] {
            let mover = Rect::from_pos_size(-1e12 * way - 1e5, [2e5; 2]);
            let target = mover.pos() + 2e12 * way;
            let moved = world.check_move_as(mover, target, MoveOptions::new(), Response::Block);
            let hits = Vec::from_iter(moved.unwrap().collisions().iter().map(|hit| hit.other));
            assert_eq!(hits, [Item::tile(layer, 0, 0)], "{side} {way}");
        }
    }
}

#[test]
fn a_tile_that_was_replaced_is_no_longer_in_the_world() {
    let mut world = World::new();
    let layer = TileLayer::new(1, 1, [1], [16.0; 2]).kinds([1, 2].map(|n| (n, TileKind::SENSOR)));
    let layer = world.add_tiles(layer, ()).unwrap();
    let (coin, cell) =
        (world.query_point([1.0; 2], QueryOptions::new()).unwrap()[0], Item::tile(layer, 0, 0));
    for (value, expected) in [(1, [true, true]), (2, [false, true]), (0, [false, false])] {
        world.set_tile(layer, 0, 0, value).unwrap();
        assert_eq!([coin, cell].map(|item| world.contains_item(item)), expected);
    }
}

#[test]
fn a_block_is_written_whole_or_not_at_all() {
    let mut world = World::new();
    let layer = world.add_tiles(TileLayer::new(2, 3, [0; 6], [16.0; 2]), ()).unwrap();
    assert!(world.set_tiles(layer, 0..1, 0..2, &[1, 9]).is_err());
    assert!(world.set_tiles(layer, 0..1, 0..2, &[1]).is_err());
    assert!(world.set_tiles(layer, 0..1, 2..4, &[1, 1]).is_err());
    world.set_tiles(layer, 0..2, 1..3, &[1, 0, 1, 1]).unwrap();
    assert_eq!(world.tiles(layer).unwrap().cells, [0, 1, 0, 0, 1, 1]);
}

#[test]
fn a_cell_holds_its_own_low_corner_however_that_was_rounded() {
    let mut world = World::new();
    let layer = TileLayer::new(1, 300, [1; 300], [0.1; 2]).origin([-0.7, 0.0]);
    let id = world.add_tiles(layer.clone(), ()).unwrap();
    for column in 0..300 {
        let corner = world.position(Item::tile(id, 0, column)).unwrap();
        assert_eq!(layer.cell_at(corner), Some((0, column)));
        let before = layer.cell_at(corner - DVec2::X * 1e-14);
        assert_eq!(before, column.checked_sub(1).map(|column| (0, column)));
    }
    assert_eq!([[0.0, 0.1], [f64::NAN, 0.0]].map(|point| layer.cell_at(point)), [None; 2]);
}
