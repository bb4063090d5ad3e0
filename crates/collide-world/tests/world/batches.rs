//! Batches of steps and of free boxes, and moves that are checked first and made later.

use collide_world::{Batch, DVec2, Error, Move, MoveOptions, Response, World};

use crate::support::{actor, at, position, put, rect};

fn run(world: &mut World, rows: impl IntoIterator<Item = Move<'static>>) -> Result<Batch, Error> {
    let mut batch = Batch::default();
    world.move_many(rows, MoveOptions::new(), Response::Slide, &mut batch).map(|()| batch)
}

#[test]
fn each_step_starts_where_the_last_one_ended() {
    let mut world = World::new();
    [rect(30, -50, 4, 100), rect(-50, -24, 100, 4)]
        .into_iter()
        .for_each(|it| _ = put(&mut world, it));
    let hero = put(&mut world, actor(0, 0));
    let batch =
        run(&mut world, [at(5, 1), at(50, 1), at(-3, -50)].map(|by| Move::by(hero, by))).unwrap();
    assert_eq!(batch.positions(), [at(5, 1), at(20, 2), at(17, -20)]);
    assert_eq!([batch.on_wall(), batch.on_ceiling()], [[false, true, false], [false, false, true]]);
}

#[test]
fn free_boxes_do_not_meet_each_other_and_each_ignores_its_own_owner() {
    let mut world = World::new();
    let [near, far] = [20, 50].map(|x| put(&mut world, rect(x, 0, 10, 10)));
    let shot = Move::by(rect(0, 4, 2, 2), at(100, 0));
    let batch = run(&mut world, [shot, shot.ignore(Some(near.into())), shot]).unwrap();
    assert_eq!(batch.positions(), [at(18, 4), at(48, 4), at(18, 4)]);
    let hits = batch.collisions().iter().map(|(row, hit)| (*row, hit.other.id));
    assert_eq!((Vec::from_iter(hits), world.len()), (vec![(0, near), (1, far), (2, near)], 2));
}

#[test]
fn nobody_moves_if_a_step_is_bad_or_the_caller_fails() {
    let mut world = World::new();
    let hero = put(&mut world, actor(0, 0));
    let error =
        run(&mut world, [at(1, 1), DVec2::INFINITY].map(|by| Move::by(hero, by))).unwrap_err();
    assert!(error.to_string().starts_with("move 1 of the batch: by.x is inf"), "{error}");

    let (rows, options) = ([Move::by(hero, at(1, 1)); 3], MoveOptions::new());
    let fail_at_last =
        |_: &World, row, _: &_| if row < 2 { Ok(()) } else { Err(Error::OutOfMemory) };
    assert_eq!(
        world.move_many_each(rows, options, Response::Slide, fail_at_last),
        Err(Error::OutOfMemory)
    );
    assert_eq!(position(&world, hero), at(0, 0));
}

#[test]
fn a_table_with_a_custom_response_is_refused() {
    let (options, rows) =
        (MoveOptions::new().by_layer(&[(1, Response::Custom(3))]), [] as [Move; 0]);
    let outcome =
        World::<()>::new().move_many(rows, options, Response::Slide, &mut Batch::default());
    assert_eq!(outcome, Err(Error::NotBuiltIn(3)));
}

#[test]
fn a_checked_move_is_committed_only_from_where_it_began() {
    let mut world = World::new();
    let hero = put(&mut world, actor(0, 0));
    let moved = world.check_move(hero, at(5, 6)).unwrap();
    assert_eq!(world.commit(hero, &moved), Ok(()));
    assert_eq!(world.commit(hero, &moved), Err(Error::StaleMove(hero)));
    assert_eq!(position(&world, hero), at(5, 6));
}
