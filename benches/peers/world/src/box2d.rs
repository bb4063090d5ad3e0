//! Races `query_rect` against Box2D 3's `b2World_OverlapAABB`, over static boxes in a rebuilt tree.

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use collide_benches::race::{race, report_speed, time};
use collide_benches::scatter::Scatter;
use collide_world::{DVec2, QueryOptions, Rect};

const ROUNDS: usize = 21;
const QUERIES: usize = 4000;
/// Box2D's tree holds each box with a margin, so it also reports those that are this near.
const MARGIN: f64 = 0.1;

pub fn report() {
    let scatter = Scatter::new();
    let (world, ids) = scatter.world();
    let mut peer = Box2d::new(&scatter.boxes);
    for hits in [50, 500] {
        let areas = scatter.areas(QUERIES, hits);
        let ours = |&area: &Rect| world.query_rect(area, QueryOptions::new()).unwrap();
        for area in &areas {
            let grown = Rect::from_pos_size(area.pos() - MARGIN, area.size() + 2.0 * MARGIN);
            let mut theirs = peer.overlapping(area).to_vec();
            assert!(theirs.iter().all(|&place| scatter.boxes[place].overlaps(&grown)));
            theirs.retain(|&place| scatter.boxes[place].overlaps(area));
            theirs.sort_unstable();
            let theirs = theirs.iter().map(|&place| ids[place]);
            assert!(ours(area).iter().map(|item| item.id).eq(theirs), "the hits differ");
        }

        let count = |area| std::hint::black_box(&ours(area)).len();
        let [own, theirs] = race(
            ROUNDS,
            QUERIES,
            [&mut || time(|| areas.iter().map(count).sum::<usize>()), &mut || {
                time(|| areas.iter().map(|area| peer.overlapping(area).len()).sum::<usize>())
            }],
        );
        report_speed(&format!("`query_rect`, {hits} hits"), own, "Box2D 3", theirs, 1.2, 2.0);
    }
}

struct Box2d {
    world: b2WorldId,
    filter: b2QueryFilter,
    /// Kept from one query to the next.
    found: Vec<usize>,
}

fn vector(v: DVec2) -> b2Vec2 {
    b2Vec2 { x: v.x as f32, y: v.y as f32 }
}

unsafe extern "C" fn keep(shape: b2ShapeId, found: *mut c_void) -> bool {
    // SAFETY: `overlapping` passes its own list.
    unsafe { &mut *found.cast::<Vec<usize>>() }.push(shape.index1 as usize - 1);
    true
}

// SAFETY, for each block: the ids are those of a live world, and the pointers are to live values.
impl Box2d {
    fn new(boxes: &[Rect]) -> Self {
        unsafe {
            let world = b2CreateWorld(&b2DefaultWorldDef());
            for rect in boxes {
                let body = b2BodyDef { position: vector(rect.center()), ..b2DefaultBodyDef() };
                let polygon = b2MakeBox(rect.w as f32 / 2.0, rect.h as f32 / 2.0);
                b2CreatePolygonShape(b2CreateBody(world, &body), &b2DefaultShapeDef(), &polygon);
            }
            b2World_RebuildStaticTree(world);
            Self { world, filter: b2DefaultQueryFilter(), found: Vec::new() }
        }
    }

    /// The places of the boxes near `area`, in no order.
    fn overlapping(&mut self, area: &Rect) -> &[usize] {
        let bounds = b2AABB { lowerBound: vector(area.pos()), upperBound: vector(area.end()) };
        self.found.clear();
        let (origin, found) = (vector(DVec2::ZERO), (&raw mut self.found).cast());
        unsafe { b2World_OverlapAABB(self.world, origin, bounds, self.filter, Some(keep), found) };
        &self.found
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        // SAFETY: the world is live, and is not used again.
        unsafe { b2DestroyWorld(self.world) }
    }
}
