//! Loads a scene from any bytes. One that loads must save again, and must answer or refuse.

#![no_main]

use collide_grid::{CoverRule, Options, Scene, WallKind};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(mut scene) = Scene::from_bytes(&collide_fuzz::resealed(bytes)) else { return };
    let saved = scene.to_bytes();
    assert_eq!(Scene::from_bytes(&saved).expect("what was saved loads").to_bytes(), saved);

    let _ = scene.hits(Options::new());
    let tokens: Vec<_> = scene.tokens().map(|(id, _)| id).collect();
    for pair in tokens.windows(2) {
        let _ = scene.can_see(pair[0], pair[1], WallKind::Sight, Options::new());
        let _ = scene.cover(pair[0], pair[1], CoverRule::Dnd5e, &[], Options::new());
        let _ = scene.check_move(pair[0], &[[300.0, 200.0].into()], Options::new());
    }
    for token in tokens {
        scene.remove_token(token).expect("a listed token can be removed");
    }
});
