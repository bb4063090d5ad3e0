//! What `add_to` does to a world, and what it gives back.

use collide_levels::{AddError, AddOptions, Value};
use collide_world::{Body, Item, QueryOptions, Rect, World, WorldOptions};

use crate::selectors::shelf;
use crate::support::*;

#[test]
fn what_one_call_added_can_be_traced_and_removed() {
    let chest = r#"<object name="chest" type="coin" x="90" width="4" height="4"/>"#;
    let layers = layer("Front", 2, &[BLOCK, COIN]) + &objects(&format!("<object/>{chest}"));
    let (level, mut world) = (load(map(TILES, &layers)), World::new());
    let ground = level.add_to(&mut world, &solid("collides"), "ground").unwrap();
    let options = AddOptions::new().sensor("coin").offset([0.0, 100.0]).layer(4);
    let coins = level.add_to(&mut world, &options, "coins").unwrap();

    let found = world
        .query_rect(Rect::new(0.0, 90.0, 200.0, 20.0), QueryOptions::default().mask(4))
        .unwrap();
    let [coin, chest] = found[..] else { panic!("{found:?}") };
    assert_eq!([coin, chest].map(|item| *world.data(item.id).unwrap()), ["coins"; 2]);
    world.set_tile(coin.id, 0, 1, 0).unwrap();
    world.remove(chest.id).unwrap();
    let [cell, object] = [coin, chest].map(|item| coins.source(item).unwrap());
    assert_eq!(
        (&*cell.layer, &cell.properties["points"], cell.object),
        ("Front", &Value::Float(5.0), None)
    );
    assert_eq!((&*object.name, object.object), ("chest", Some(1)));
    assert_eq!([ground.source(coin), coins.source(Item::from(coin.id))], [None, None]);

    coins.remove(&mut world);
    assert_eq!(world.tile_layers(), ground.tiles);
}

#[test]
fn a_refused_call_leaves_no_trace() {
    let mut world =
        World::with_options(WorldOptions::default().top_down(true).events(true)).unwrap();
    world.add(Body::new(Rect::new(0.0, 0.0, 64.0, 16.0)).actor(), ()).unwrap();
    let sensors = || AddOptions::new().sensor("Front");
    let mut refusal = |options| shelf().add_to(&mut world, &options, ()).unwrap_err();

    assert!(matches!(refusal(sensors().solid("Front/")), AddError::EmptySelector(_)));
    assert!(matches!(refusal(sensors().solid("moat")), AddError::NothingSolid { .. }));
    assert!(matches!(refusal(sensors().one_way("Back")), AddError::World(_)));
    assert_says(
        refusal(sensors().shape("coin", [[0.0, 0.0], [1.0, 1.0]])),
        &["\"coin\"", "points"],
    );
    assert_says(refusal(sensors().offset([f64::NAN, 0.0])), &["offset.x"]);
    assert_says(refusal(sensors().offset([1e15 - 9.0, 0.0])), &["far corner"]);
    assert!(world.len() == 1 && world.tile_layers().is_empty());
    assert_eq!(world.drain_events().unwrap().count(), 0);
}

#[test]
fn too_many_bodies_are_refused_before_they_are_made() {
    let shapes = r#"<object width="1" height="1"/>"#.repeat(500);
    let tileset = format!(
        r#"<tileset firstgid="1" tilewidth="16" tileheight="16">
        <tile id="0"><objectgroup>{shapes}</objectgroup></tile></tileset>"#
    );
    let level = load(map(&tileset, &layer("Walls", 100, &[1; 10_000])));
    assert_eq!(
        level.add_to(&mut World::new(), &solid("Walls"), ()).unwrap_err(),
        AddError::TooManyBodies
    );
}
