//! Loads any bytes as a world. One that loads must save, load again, and be playable.

#![no_main]

use collide_world::{QueryOptions, World};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(mut world) = World::<u64>::from_bytes_or_default(&collide_fuzz::resealed(data)) else {
        return;
    };
    let bytes = world.to_bytes().unwrap();
    assert_eq!(World::<u64>::from_bytes(&bytes).unwrap().to_bytes().unwrap(), bytes);

    // These calls may refuse a body, such as one that is too small to move, but never panic.
    for id in world.bodies() {
        let target = world.position(id).unwrap() + 3.0;
        _ = world.query_shape(id, QueryOptions::new());
        _ = world.query_segment(target, -target, QueryOptions::new());
        _ = world.push_out(id);
        _ = world.move_to(id, target);
        _ = world.move_solid(id, target - 7.0);
    }
    for layer in world.tile_layers() {
        _ = world.move_solids(&[layer], [1.0, -1.0]);
        world.remove(layer).unwrap();
    }
});
