//! Any bytes as a level: they are read or refused, and what is read is added whole or not at all.
//!
//! NUL bytes part the input into files. The first is the level, and each path that it refers to gets
//! one of the others.

#![no_main]

use collide_levels::{AddOptions, LoadOptions, load_levels};
use collide_world::World;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut files = data.split(|&byte| byte == 0).cycle();
    let options = LoadOptions::new().y_up(data.len() % 2 == 1);
    let options = options.read(|_| Ok(files.next().unwrap_or_default().to_vec()));
    let ramp = [[0.0, 1.0], [1.0, 0.0], [1.0, 1.0]];
    let selectors = AddOptions::new().solid("*").one_way("*e").sensor("*=*5").shape("#*4", ramp);
    for level in load_levels("level", options).unwrap_or_default() {
        let mut world = World::new();
        if let Ok(added) = level.add_to(&mut world, &selectors, ()) {
            assert!(added.bodies.iter().all(|&body| added.source(body).is_some()));
            added.remove(&mut world);
        }
        assert!(world.is_empty() && world.tile_layers().is_empty());
    }
});
