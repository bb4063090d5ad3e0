//! Masks, `ignore` and tables of layers on moves.

use collide_world::Response::{self, Block, Bounce, Default, Ignore, Pass, Slide};
use collide_world::{Body, Collision, Id, Item, MoveOptions, Moved, Reply, TileLayer, World};

use crate::support::{at, put, rect};

/// A bullet with the mask 1, before boxes at 10, 20 and 30 on the layers 1, 2 and 4.
fn range() -> (World, Id, [Id; 3]) {
    let mut world = World::new();
    let boxes = [(10, 1), (20, 2), (30, 4)]
        .map(|(x, layer)| put(&mut world, Body::new(rect(x, 0, 4, 10)).layer(layer)));
    let bullet = put(&mut world, Body::new(rect(0, 4, 2, 2)).mask(1));
    (world, bullet, boxes)
}

fn shoot(world: &World, bullet: Id, options: MoveOptions<'_>) -> Moved {
    world.check_move_as(bullet, at(100, 4), options, Block).unwrap()
}

fn responses(moved: &Moved) -> Vec<Response> {
    moved.collisions().iter().map(|hit| hit.response).collect()
}

#[test]
fn a_calls_mask_replaces_the_bodys_own() {
    let (world, bullet, _) = range();
    for (mask, x) in [(1, 8.0), (6, 18.0), (4, 28.0), (0, 100.0)] {
        assert_eq!(shoot(&world, bullet, MoveOptions::new().mask(mask)).position.x, x);
    }
}

#[test]
fn ignore_leaves_out_bodies_tiles_and_whole_layers() {
    let (mut world, bullet, [first, ..]) = range();
    let layer = TileLayer::new(1, 2, vec![1, 1], [10.0; 2]).origin([50.0, 0.0]);
    let layer = world.add_tiles(layer, ()).unwrap();
    for (second, x) in
        [(bullet.into(), 48.0), (Item::tile(layer, 0, 0), 58.0), (layer.into(), 100.0)]
    {
        let ignored = [first.into(), second];
        assert_eq!(shoot(&world, bullet, MoveOptions::new().ignore(&ignored)).position.x, x);
    }
}

#[test]
fn the_first_entry_of_a_table_decides_and_what_has_none_is_ignored() {
    let (mut world, bullet, _) = range();
    put(&mut world, Body::new(rect(25, 0, 1, 10)).layer(8).sensor());
    let with = |table: &[(u32, Response)]| {
        let moved = shoot(&world, bullet, MoveOptions::new().mask(15).by_layer(table));
        (moved.position.x, responses(&moved))
    };
    assert_eq!(with(&[(2, Pass), (6, Block)]), (28.0, vec![Pass, Block]));
    assert_eq!(with(&[(3, Ignore), (15, Default)]), (28.0, vec![Pass, Slide]));
    assert_eq!(with(&[(8, Block)]), (23.0, vec![Block]));
    assert_eq!(with(&[]), (100.0, vec![]));
}

#[test]
fn a_filter_or_a_custom_response_may_answer_default() {
    let (mut world, bullet, _) = range();
    put(&mut world, Body::new(rect(4, 0, 1, 10)).sensor());
    let asked = |options| world.check_move_with(bullet, at(100, 5), options, |_| Default).unwrap();
    let moved = asked(MoveOptions::new());
    assert_eq!((moved.position, responses(&moved)), (at(8, 5), vec![Pass, Slide]));
    assert_eq!(responses(&asked(MoveOptions::new().by_layer(&[(1, Bounce)]))), [Bounce]);

    let mut custom = |_, _: &Collision, _| Reply::Respond(Default);
    let options = MoveOptions::new().by_layer(&[(1, Response::Custom(7))]).custom(&mut custom);
    assert_eq!(shoot(&world, bullet, options).position, at(8, 4));
}

#[test]
fn responses_parse_from_their_names_in_any_case() {
    assert_eq!(["Bounce".parse(), "DEFAULT".parse()], [Ok(Bounce), Ok(Default)]);
    let error = "custom".parse::<Response>().unwrap_err().to_string();
    assert!(error.contains("\"custom\"") && error.contains("slide"), "{error}");
}
