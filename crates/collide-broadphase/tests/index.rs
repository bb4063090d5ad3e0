//! The index against brute force, while boxes come, go and move.

use std::collections::BTreeMap;

use collide_broadphase::{Index, Scope, Slot, Sweep};
use collide_geometry::Bounds;
use collide_geometry::{DVec2, Rect};
use fastrand::Rng;

type Spread = fn(&mut Rng) -> Rect;

fn tile(rng: &mut Rng) -> Rect {
    let mut corner = || 16.0 * f64::from(rng.i32(-20..20));
    Rect::new(corner(), corner(), 16.0, 16.0)
}

fn mixed_sizes(rng: &mut Rng) -> Rect {
    let mut side = || f64::from(1 << rng.u32(0..18)) * rng.f64();
    let size = [side(), side()];
    Rect::from_pos_size([rng.f64() * 4000.0 - 2000.0, rng.f64() * 4000.0 - 2000.0], size)
}

fn far_apart(rng: &mut Rng) -> Rect {
    let offset = [0.0, 1e9, -1e15 + 1e3, 2.0_f64.powi(38)][rng.usize(..4)];
    Rect::from_pos_size(tile(rng).pos() + offset, [9.0, 30.0])
}

fn points_and_lines(rng: &mut Rng) -> Rect {
    Rect { w: 0.0, h: if rng.u8(..8) == 0 { 100.0 } else { 0.0 }, ..tile(rng) }
}

fn tiny(rng: &mut Rng) -> Rect {
    Rect::from_pos_size(tile(rng).pos() * 1e-300, [2e-299, 1e-299])
}

fn piled_up(rng: &mut Rng) -> Rect {
    Rect::new(rng.f64(), 5.0, 10.0, 10.0)
}

fn any(rng: &mut Rng) -> Rect {
    SPREADS[rng.usize(..6)](rng)
}

const SPREADS: [Spread; 7] = [tile, mixed_sizes, far_apart, points_and_lines, tiny, piled_up, any];

/// Changes an index at random, and has `check` compare it with a plain map after each change.
fn churn(check: impl Fn(&Index<()>, &BTreeMap<Slot, Rect>, [Rect; 2])) {
    for (seed, spread) in (0..).zip(SPREADS) {
        let rng = &mut Rng::with_seed(seed);
        let (mut index, mut boxes) = (Index::default(), BTreeMap::<Slot, Rect>::new());
        for _ in 0..2500 {
            let chosen = rng.choice(&boxes).map(|(&slot, &rect)| (slot, rect));
            match (rng.u8(..6), chosen) {
                (0, Some((slot, _))) => {
                    index.remove(slot);
                    boxes.remove(&slot);
                }
                (kind @ (1 | 2), Some((slot, old))) => {
                    let nudged = Rect { x: old.x + 0.3 * old.w, y: old.y - 0.4 * old.h, ..old };
                    let rect = if kind == 1 { nudged } else { spread(rng) };
                    index.set_rect(slot, rect);
                    boxes.insert(slot, rect);
                }
                _ => {
                    let rect = spread(rng);
                    assert_eq!(boxes.insert(index.insert(rect, ()), rect), None);
                }
            }
            assert_eq!(index.len(), boxes.len());
            check(&index, &boxes, [spread(rng), spread(rng)]);
        }
    }
}

fn touch(a: Rect, b: Rect) -> bool {
    a.x <= b.x + b.w && b.x <= a.x + a.w && a.y <= b.y + b.h && b.y <= a.y + a.h
}

#[test]
fn a_search_finds_each_box_that_it_meets_exactly_once() {
    churn(|index, boxes, [a, b]| {
        let between = Rect::from_pos_size(a.pos().min(b.pos()), (a.pos() - b.pos()).abs());
        for area in [a, between] {
            let mut found = Vec::new();
            index.for_each_meeting(area.into(), |slot, _, _| found.push(slot));
            found.sort();
            let expected = boxes.iter().filter(|(_, rect)| touch(**rect, area));
            assert_eq!(found, expected.map(|(slot, _)| *slot).collect::<Vec<_>>(), "{area:?}");
        }
    });
}

#[test]
fn a_sweep_finds_every_box_on_its_way() {
    churn(|index, boxes, [mover, goal]| {
        let motion = goal.pos() - mover.pos();
        let margin = 1e-300 + 1e-14 * mover.pos().abs().max(goal.pos().abs()).max_element();
        let mut sweep = Sweep::new(Bounds::from(mover).padded(DVec2::splat(margin)), motion);
        let mut found = Vec::new();
        index.for_each_near_path(&mut sweep, Scope::ALL, |_, slot, _, _| found.push(slot));
        found.sort();
        for step in 0..=16 {
            let here = mover.pos() + motion * f64::from(step) / 16.0;
            let here = Rect::from_pos_size(here, mover.size());
            for (slot, rect) in boxes.iter().filter(|(_, rect)| touch(**rect, here)) {
                assert!(found.binary_search(slot).is_ok(), "{sweep:?} missed {rect:?}");
            }
        }
    });
}

#[test]
fn cells_shrink_when_scattered_boxes_gather_and_grow_when_they_scatter() {
    let at = |n: u32, spacing: f64| {
        Rect::new(f64::from(n % 64) * spacing, f64::from(n / 64) * spacing, 1.0, 1.0)
    };
    let mut index = Index::default();
    let slots: Vec<Slot> = (0..4096).map(|n| index.insert(at(n, 1e6), ())).collect();
    for spacing in [2.0, 1000.0] {
        for _ in 0..2 {
            (0..).zip(&slots).for_each(|(n, &slot)| index.set_rect(slot, at(n, spacing)));
        }
        let size = index.cell_size(Scope::ALL);
        assert!(size <= 16.0 * spacing && size >= spacing / 4.0, "{size} for {spacing}");
    }
}

/// How many boxes a search by bounds and one along a path visit, near the origin.
fn visits(index: &Index<u32>, scope: Scope) -> usize {
    let (area, mut count) = (Bounds::from(Rect::new(0.0, 0.0, 15.0, 15.0)), 0);
    index.for_each_near(area, scope, |_, _, _| count += 1);
    let mut sweep = Sweep::new(area, DVec2::new(200.0, 90.0));
    index.for_each_near_path(&mut sweep, scope, |_, _, _, _| count += 1);
    count
}

#[test]
fn crowds_on_other_layers_are_not_visited_whenever_they_came() {
    for (crowds, wall_comes_at) in [(1, 0), (1, 5000), (20, 0), (20, 9999)] {
        let (rng, mut index) = (&mut Rng::with_seed(1), Index::with_layers(|&layer| layer));
        for n in 0..10_000 {
            if n == wall_comes_at {
                index.insert(Rect::new(5.0, 5.0, 1.0, 1.0), 1);
            }
            index.insert(tile(rng), 2 << (n % crowds));
        }
        assert!((2..=4).contains(&visits(&index, Scope::ALL.on_layers(1))));
        assert!(visits(&index, Scope::ALL) > 200);
    }
}

#[test]
fn dense_clouds_of_specks_on_every_side_are_not_visited() {
    let (rng, mut index) = (&mut Rng::with_seed(2), Index::default());
    for corner in Bounds::from(DVec2::ZERO).grown(1e4).corners().repeat(8000) {
        index.insert(Rect::from_pos_size(corner + DVec2::new(rng.f64(), rng.f64()), [1e-3; 2]), 1);
    }
    assert!(index.cell_size(Scope::ALL) < 0.1);
    assert_eq!(visits(&index, Scope::ALL), 0);
}

#[test]
fn a_search_finds_all_of_its_layers_while_boxes_change_theirs() {
    let (rng, mut index) = (&mut Rng::with_seed(3), Index::with_layers(|&layer| layer));
    let mut slots = Vec::new();
    for round in 0..6000 {
        let layer = rng.u32(0..=round / 400);
        match rng.u8(..5) {
            0 if !slots.is_empty() => _ = index.remove(slots.swap_remove(rng.usize(..slots.len()))),
            1 if !slots.is_empty() => index.update(slots[rng.usize(..slots.len())], |l| *l = layer),
            2 if !slots.is_empty() => index.set_rect(slots[rng.usize(..slots.len())], tile(rng)),
            _ => slots.push(index.insert(tile(rng), layer)),
        }
        let (area, mask) = (tile(rng), rng.u32(0..16));
        let is_wanted = |rect: &Rect, layer: &u32| layer & mask != 0 && touch(*rect, area);
        let mut found = 0;
        index.for_each_near(area.into(), Scope::ALL.on_layers(mask), |_, rect, layer| {
            found += usize::from(is_wanted(rect, layer));
        });
        assert_eq!(found, index.iter().filter(|(_, rect, layer)| is_wanted(rect, layer)).count());
    }
}
