//! The circles in Box2D 3: a static body of polygons, kinematic circles, and `b2World_CastShape`.

use std::ffi::c_void;

use boxdd_sys::ffi::*;
use collide_benches::circles::{Circles, RADIUS};
use collide_world::DVec2;

use crate::slide::{Caster, SKIN};

/// Box2D stops a cast this much short of a shape's radius, in its default unit of length.
const LINEAR_SLOP: f64 = 0.005;

pub struct Box2d {
    world: b2WorldId,
    circles: Vec<(b2BodyId, b2ShapeId)>,
    proxy: b2ShapeProxy,
    filter: b2QueryFilter,
    steps: bool,
}

/// Whether each frame ends with a step of the world, which tidies its tree.
#[derive(Clone, Copy, Debug)]
pub struct Steps(bool);

struct Search {
    own: b2ShapeId,
    first: Option<(f64, DVec2)>,
}

fn vector(v: DVec2) -> b2Vec2 {
    b2Vec2 { x: v.x as f32, y: v.y as f32 }
}

unsafe extern "C" fn keep_nearest(
    shape: b2ShapeId,
    _point: b2Pos,
    normal: b2Vec2,
    fraction: f32,
    search: *mut c_void,
) -> f32 {
    // SAFETY: `cast` passes its own `Search`.
    let search = unsafe { &mut *search.cast::<Search>() };
    if shape.index1 == search.own.index1 {
        return -1.0;
    }
    search.first = Some((fraction.into(), DVec2::new(normal.x.into(), normal.y.into())));
    fraction
}

// SAFETY, for each block: the ids are those of a live world, and the pointers are to live values.
impl Caster for Box2d {
    type Setting = Steps;

    fn settings() -> Vec<Steps> {
        vec![Steps(false), Steps(true)]
    }

    fn new(trace: &Circles, Steps(steps): Steps) -> Self {
        unsafe {
            let world = b2CreateWorld(&b2DefaultWorldDef());
            let shape = b2DefaultShapeDef();
            for (center, points) in &trace.polygons {
                let body = b2BodyDef { position: vector(*center), ..b2DefaultBodyDef() };
                let points: Vec<_> = points.iter().copied().map(vector).collect();
                let polygon =
                    b2MakePolygon(&b2ComputeHull(points.as_ptr(), points.len() as _), 0.0);
                b2CreatePolygonShape(b2CreateBody(world, &body), &shape, &polygon);
            }
            b2World_RebuildStaticTree(world);

            let origin = vector(DVec2::ZERO);
            let add_circle = |&center| {
                let (type_, position) = (b2BodyType_b2_kinematicBody, vector(center));
                let body =
                    b2CreateBody(world, &b2BodyDef { type_, position, ..b2DefaultBodyDef() });
                let circle = b2Circle { center: origin, radius: RADIUS as f32 };
                (body, b2CreateCircleShape(body, &shape, &circle))
            };
            let circles = trace.centers.iter().map(add_circle).collect();
            let proxy = b2MakeProxy(&origin, 1, (RADIUS - SKIN + LINEAR_SLOP) as f32);
            Self { world, circles, proxy, filter: b2DefaultQueryFilter(), steps }
        }
    }

    fn cast(&self, circle: usize, from: DVec2, motion: DVec2) -> Option<(f64, DVec2)> {
        let mut search = Search { own: self.circles[circle].1, first: None };
        let (from, motion, context) = (vector(from), vector(motion), (&raw mut search).cast());
        let Self { world, proxy, filter, .. } = self;
        unsafe {
            b2World_CastShape(*world, from, proxy, motion, *filter, Some(keep_nearest), context);
        }
        search.first
    }

    fn place(&mut self, circle: usize, center: DVec2) {
        let upright = b2Rot { c: 1.0, s: 0.0 };
        unsafe { b2Body_SetTransform(self.circles[circle].0, vector(center), upright) }
    }

    fn end_frame(&mut self) {
        if self.steps {
            unsafe { b2World_Step(self.world, 1.0 / 60.0, 1) }
        }
    }
}

impl Drop for Box2d {
    fn drop(&mut self) {
        // SAFETY: the world is live, and is not used again.
        unsafe { b2DestroyWorld(self.world) }
    }
}
