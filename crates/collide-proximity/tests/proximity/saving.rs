use collide_proximity::{LoadError, Options, Swarm, Wrap};
use collide_saved::Format;

const VERSION_1: &[u8] = include_bytes!("../data/swarm_v1.bin");

fn two_atoms_of_four() -> Swarm {
    let mut swarm = Swarm::new(Wrap::new(100.0, None).unwrap());
    swarm.add(&[[1.0, -1.0], [40.0, 5.0], [98.0, 3.0], [7.0, 7.0]], &[2.0, 0.1, 3.5, 0.0]).unwrap();
    swarm.remove([1, 3]).unwrap();
    swarm
}

#[test]
fn a_version_1_file_opens() {
    assert_eq!(Swarm::from_bytes(VERSION_1), Ok(two_atoms_of_four()));
}

#[test]
fn a_swarm_comes_back_equal_whether_or_not_it_keeps_a_tree() {
    for swarm in [Swarm::default(), two_atoms_of_four()] {
        let bytes = swarm.to_bytes();
        swarm.nearest(&[[0.0, 0.0]], 1, None, Options::new()).unwrap();
        assert_eq!(swarm.to_bytes(), bytes);
        assert_eq!(Swarm::from_bytes(&bytes), Ok(swarm));
    }
}

#[test]
fn contents_that_no_call_could_have_made_are_refused_with_the_cause() {
    let load = |width: f64, ids: &[u64], x: f64, radii: &[f64]| {
        let stored = (width, (), 3, ids, [[x, 0.0]], radii);
        Swarm::from_bytes(&Format { kind: "swarm", version: 1 }.save(&stored))
    };
    assert_eq!(load(9.0, &[2], 1.0, &[1.0]).unwrap().ids(), [2]);
    for (outcome, cause) in [
        (load(0.0, &[2], 1.0, &[1.0]), "wrap.width is 0"),
        (load(9.0, &[3], 1.0, &[1.0]), "below next_id"),
        (load(9.0, &[1, 2], 1.0, &[1.0]), "positions has length 1"),
        (load(9.0, &[2], f64::NAN, &[1.0]), "x is NaN"),
        (load(9.0, &[2], 1.0, &[-1.0]), "is -1"),
        (load(9.0, &[2], 1.0, &[]), "has length 0"),
    ] {
        assert!(matches!(outcome, Err(LoadError::Invalid(why)) if why.contains(cause)), "{cause}");
    }
}
