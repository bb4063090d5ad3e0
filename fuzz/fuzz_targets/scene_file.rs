//! Any bytes are refused as a scene file, or give a scene that saves and loads.

#![no_main]

use collide_grid::Scene;
use collide_vtt::{LoadOptions, load_scene_from_bytes};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(loaded) = load_scene_from_bytes(bytes, LoadOptions::new()) {
        Scene::from_bytes(&loaded.scene.to_bytes()).expect("a loaded scene can be saved");
    }
});
