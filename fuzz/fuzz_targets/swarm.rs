//! Loads any bytes as a swarm. One that loads must save, load again, and be searchable.

#![no_main]

use collide_proximity::{Options, Swarm, Terms};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(swarm) = Swarm::from_bytes(&collide_fuzz::resealed(data)) else { return };
    assert_eq!(Swarm::from_bytes(&swarm.to_bytes()).as_ref(), Ok(&swarm));
    let options = Options::new().exclude_self(true);
    swarm.touching(options).unwrap().sum(Terms::new().power(1)).unwrap();
    swarm.nearest(swarm.positions(), 2, None, options).unwrap();
});
