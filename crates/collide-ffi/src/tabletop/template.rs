//! Templates.

use std::ffi::c_char;
use std::mem::MaybeUninit;
use std::ptr;

use collide_grid::{Caster, ConeEnd, Rect, Shape, Template, TemplateId, TokenId};

use super::scene::{collide_scene, reading, writing};
use super::shapes::{collide_combination, collide_polygon};
use super::{constant, label, updated};
use crate::arguments::{answer, choice, flag, required, unused};
use crate::options::{self, Options, defaults};
use crate::result::{Buffers, collide_result};
use crate::status::{Failure, Fallible, collide_status, run};
use crate::values::{collide_span, collide_vec2};

/// Uses x, y and radius. It includes its boundary.
pub const COLLIDE_TEMPLATE_CIRCLE: u32 = 0;
/// Uses x, y, distance, direction_degrees, angle_degrees and end. It includes its boundary.
pub const COLLIDE_TEMPLATE_CONE: u32 = 1;
/// Uses x, y, w and h. It includes its left and top edges.
pub const COLLIDE_TEMPLATE_RECT: u32 = 2;
/// Uses x, y, distance, direction_degrees and width. It includes its start and its left side.
pub const COLLIDE_TEMPLATE_RAY: u32 = 3;
/// Uses x, y, inner and outer. It includes both boundaries.
pub const COLLIDE_TEMPLATE_RING: u32 = 4;
/// Uses token and distance. It includes the token, follows it, and is removed with it.
pub const COLLIDE_TEMPLATE_EMANATION: u32 = 5;
/// Uses polygon.
pub const COLLIDE_TEMPLATE_POLYGON: u32 = 6;
/// Uses combination.
pub const COLLIDE_TEMPLATE_COMBINATION: u32 = 7;

/// A cone ends in an arc, and opens by up to 360 degrees.
pub const COLLIDE_CONE_ROUND: u32 = 0;
/// A cone ends in a straight side, and opens by less than 180 degrees.
pub const COLLIDE_CONE_FLAT: u32 = 1;

pub(super) const ENDS: &[(u32, ConeEnd)] =
    &[(COLLIDE_CONE_ROUND, ConeEnd::Round), (COLLIDE_CONE_FLAT, ConeEnd::Flat)];

/// A template has no caster.
pub const COLLIDE_CASTER_NONE: u32 = 0;
/// Its caster is `caster_token`. Removing that token leaves it with none.
pub const COLLIDE_CASTER_TOKEN: u32 = 1;
/// Its caster stands at `caster_point`.
pub const COLLIDE_CASTER_POINT: u32 = 2;

/// The area of a spell, as an options struct. Its kind says which of the fields from `x` to
/// `token` count. The default angle is 53.13 degrees and the cost 1. All else is 0 or NULL.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct collide_template {
    pub struct_size: u32,
    /// A `COLLIDE_TEMPLATE_` constant.
    pub kind: u32,
    /// A `COLLIDE_CONE_` constant.
    pub end: u32,
    /// 1 makes a circle, a cone, a ray or an emanation the whole cells that the game counts.
    pub on_grid: u32,
    /// 1 if `origin` counts.
    pub has_origin: u32,
    /// 1 if `bottom` and `top` count.
    pub has_elevation: u32,
    /// 1 leaves it out of calls whose `include_hidden` is 0.
    pub hidden: u32,
    /// Must be 0.
    pub reserved: u32,
    /// With `y`: a centre, an apex, a top left corner, or the middle of a ray's start.
    pub x: f64,
    pub y: f64,
    pub w: f64,
    pub h: f64,
    pub radius: f64,
    /// The length of a cone or a ray, or an emanation's reach from the edge of its token.
    pub distance: f64,
    pub direction_degrees: f64,
    /// The whole opening of a cone.
    pub angle_degrees: f64,
    pub width: f64,
    pub inner: f64,
    pub outer: f64,
    /// The id of an emanation's token.
    pub token: u64,
    /// Where its line of effect starts, in place of the shape's own origin. An update that leaves
    /// this as it is moves it along with the shape.
    pub origin: collide_vec2,
    /// With `top`: the closed range of the elevations that it hits.
    pub bottom: f64,
    pub top: f64,
    /// Only carried.
    pub user_data: u64,
    /// It is copied, so it may be freed after the call.
    pub polygon: *const collide_polygon,
    /// It is copied, so it may be freed after the call.
    pub combination: *const collide_combination,
    /// Only carried. NULL is empty.
    pub name: *const c_char,
    /// Your own id, or a scene file's. Only carried. NULL is empty.
    pub id: *const c_char,
    /// A `COLLIDE_CASTER_` constant. If walls run through its origin, it keeps to the caster's side.
    pub caster: u32,
    /// 1 if `height` counts.
    pub has_height: u32,
    /// 1 measures a circle or an emanation in three dimensions, from its height.
    pub sphere: u32,
    /// 1 makes a circle go round corners, in calls that are `blocked_by_walls`.
    pub spread: u32,
    pub caster_token: u64,
    pub caster_point: collide_vec2,
    /// The height of its lines of effect, in units, in place of its token's or its caster's.
    pub height: f64,
    /// What it multiplies the cost of a step into it by.
    pub cost: f64,
}

defaults!(collide_template {
    kind: COLLIDE_TEMPLATE_CIRCLE,
    end: COLLIDE_CONE_ROUND,
    on_grid: 0,
    has_origin: 0,
    has_elevation: 0,
    hidden: 0,
    reserved: 0,
    x: 0.0,
    y: 0.0,
    w: 0.0,
    h: 0.0,
    radius: 0.0,
    distance: 0.0,
    direction_degrees: 0.0,
    angle_degrees: Template::CONE_ANGLE_DEGREES,
    width: 0.0,
    inner: 0.0,
    outer: 0.0,
    token: 0,
    origin: collide_vec2 { x: 0.0, y: 0.0 },
    bottom: 0.0,
    top: 0.0,
    user_data: 0,
    polygon: ptr::null(),
    combination: ptr::null(),
    name: ptr::null(),
    id: ptr::null();
    caster: COLLIDE_CASTER_NONE,
    has_height: 0,
    sphere: 0,
    spread: 0,
    caster_token: 0,
    caster_point: collide_vec2 { x: 0.0, y: 0.0 },
    height: 0.0,
    cost: 1.0,
});

pub(super) unsafe fn read(given: *const collide_template) -> Fallible<Template> {
    unsafe { translate(options::read(given)?) }
}

unsafe fn translate(given: collide_template) -> Fallible<Template> {
    unused(given.reserved)?;
    let mut template = unsafe { read_shape(&given) }?;
    template.on_grid = flag("on_grid", given.on_grid)?;
    template.origin = flag("has_origin", given.has_origin)?.then_some(given.origin.into());
    template.elevation =
        flag("has_elevation", given.has_elevation)?.then_some((given.bottom, given.top));
    (template.name, template.id) = unsafe { (label("name", given.name)?, label("id", given.id)?) };
    (template.hidden, template.user_data) = (flag("hidden", given.hidden)?, given.user_data);
    let casters = [
        (COLLIDE_CASTER_NONE, None),
        (COLLIDE_CASTER_TOKEN, Some(Caster::Token(TokenId::from_bits(given.caster_token)))),
        (COLLIDE_CASTER_POINT, Some(Caster::Point(given.caster_point.into()))),
    ];
    template.caster = choice("caster", given.caster, &casters)?;
    template.height = flag("has_height", given.has_height)?.then_some(given.height);
    (template.sphere, template.spread) =
        (flag("sphere", given.sphere)?, flag("spread", given.spread)?);
    template.cost = given.cost;
    Ok(template)
}

unsafe fn read_shape(given: &collide_template) -> Fallible<Template> {
    let collide_template { x, y, distance, direction_degrees: direction, .. } = *given;
    Ok(match given.kind {
        COLLIDE_TEMPLATE_CIRCLE => Template::circle([x, y], given.radius),
        COLLIDE_TEMPLATE_CONE => {
            let end = choice("end", given.end, ENDS)?;
            Template::cone([x, y], distance, direction, given.angle_degrees, end)
        }
        COLLIDE_TEMPLATE_RECT => Template::rect(Rect::new(x, y, given.w, given.h)),
        COLLIDE_TEMPLATE_RAY => Template::ray([x, y], distance, direction, given.width),
        COLLIDE_TEMPLATE_RING => Template::ring([x, y], given.inner, given.outer),
        COLLIDE_TEMPLATE_EMANATION => {
            Template::emanation(TokenId::from_bits(given.token), distance)
        }
        COLLIDE_TEMPLATE_POLYGON => {
            required("polygon", unsafe { given.polygon.as_ref() })?.0.clone().into()
        }
        COLLIDE_TEMPLATE_COMBINATION => {
            required("combination", unsafe { given.combination.as_ref() })?.0.clone().into()
        }
        kind => {
            let message = format_args!("kind is {kind}, but must be a COLLIDE_TEMPLATE_ constant");
            return Err(Failure::invalid(message));
        }
    })
}

pub(super) fn describe(template: &Template, buffers: &mut Buffers) -> collide_template {
    let (bottom, top) = template.elevation.unwrap_or_default();
    let (caster, caster_token, caster_point) = match template.caster {
        Some(Caster::Token(token)) => (COLLIDE_CASTER_TOKEN, token.to_bits(), Default::default()),
        Some(Caster::Point(point)) => (COLLIDE_CASTER_POINT, 0, point.into()),
        _ => (COLLIDE_CASTER_NONE, 0, Default::default()),
    };
    collide_template {
        on_grid: template.on_grid.into(),
        has_origin: template.origin.is_some().into(),
        has_elevation: template.elevation.is_some().into(),
        hidden: template.hidden.into(),
        origin: template.origin.unwrap_or_default().into(),
        bottom,
        top,
        user_data: template.user_data,
        name: buffers.text(&template.name),
        id: buffers.text(&template.id),
        caster,
        has_height: template.height.is_some().into(),
        sphere: template.sphere.into(),
        spread: template.spread.into(),
        caster_token,
        caster_point,
        height: template.height.unwrap_or_default(),
        cost: template.cost,
        ..describe_shape(&template.shape, buffers)
    }
}

fn describe_shape(shape: &Shape, buffers: &mut Buffers) -> collide_template {
    let mut out = collide_template::DEFAULT;
    out.kind = match *shape {
        Shape::Circle { center, radius, .. } => {
            (out.x, out.y, out.radius) = (center.x, center.y, radius);
            COLLIDE_TEMPLATE_CIRCLE
        }
        Shape::Cone { apex, distance, direction_degrees, angle_degrees, end, .. } => {
            (out.x, out.y, out.distance, out.end) = (apex.x, apex.y, distance, constant(end, ENDS));
            (out.direction_degrees, out.angle_degrees) = (direction_degrees, angle_degrees);
            COLLIDE_TEMPLATE_CONE
        }
        Shape::Rect { rect, .. } => {
            (out.x, out.y, out.w, out.h) = (rect.x, rect.y, rect.w, rect.h);
            COLLIDE_TEMPLATE_RECT
        }
        Shape::Ray { start, distance, direction_degrees, width, .. } => {
            (out.x, out.y, out.distance) = (start.x, start.y, distance);
            (out.direction_degrees, out.width) = (direction_degrees, width);
            COLLIDE_TEMPLATE_RAY
        }
        Shape::Ring { center, inner, outer, .. } => {
            (out.x, out.y, out.inner, out.outer) = (center.x, center.y, inner, outer);
            COLLIDE_TEMPLATE_RING
        }
        Shape::Emanation { token, distance, .. } => {
            (out.token, out.distance) = (token.to_bits(), distance);
            COLLIDE_TEMPLATE_EMANATION
        }
        Shape::Polygon(_) => {
            out.polygon = buffers.one(collide_polygon(shape.clone()));
            COLLIDE_TEMPLATE_POLYGON
        }
        Shape::Combination(_) => {
            out.combination = buffers.one(collide_combination(shape.clone()));
            COLLIDE_TEMPLATE_COMBINATION
        }
        _ => unreachable!("every shape has a kind"),
    };
    out
}

/// Fills a template with the defaults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_template_init(
    area: *mut collide_template,
    size: usize,
) -> collide_status {
    run(|| unsafe { options::init(area, size) })
}

/// Fails if no scene would take the template.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_template_check(area: *const collide_template) -> collide_status {
    run(|| Ok(unsafe { read(area) }?.check()?))
}

/// Adds a copy of a template.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_add_template(
    scene: *mut collide_scene,
    area: *const collide_template,
    id: Option<&mut MaybeUninit<u64>>,
) -> collide_status {
    answer("id", id, || {
        Ok(unsafe { writing(scene) }?.add_template(unsafe { read(area) }?)?.to_bits())
    })
}

/// Fills `area`, whose sizeof is `size`, with a template of the scene. What it points to is in `result`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_template(
    scene: Option<&collide_scene>,
    id: u64,
    result: *mut collide_result,
    area: *mut collide_template,
    size: usize,
) -> collide_status {
    run(|| {
        let (scene, mut buffers) = (reading(scene)?, unsafe { Buffers::of(result) }?);
        let described = describe(scene.template(TemplateId::from_bits(id))?, &mut buffers);
        unsafe { options::write(described, area, size) }
    })
}

/// The id of every template, as `uint64_t`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_templates(
    scene: Option<&collide_scene>,
    result: *mut collide_result,
    ids: Option<&mut MaybeUninit<collide_span>>,
) -> collide_status {
    answer("ids", ids, || {
        unsafe { Buffers::of(result) }?
            .try_list(reading(scene)?.templates().map(|(id, _)| id.to_bits()))
    })
}

/// Replaces a template, which keeps its id, its place in the order, and any fields beyond
/// `struct_size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_update_template(
    scene: *mut collide_scene,
    id: u64,
    area: *const collide_template,
) -> collide_status {
    run(|| {
        let (mut scene, id) = (unsafe { writing(scene) }?, TemplateId::from_bits(id));
        let mut buffers = Buffers::default();
        let new =
            unsafe { translate(updated(describe(scene.template(id)?, &mut buffers), area)?) }?;
        Ok(scene.update_template(id, |old| *old = new)?)
    })
}

/// Removes a template.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn collide_scene_remove_template(
    scene: *mut collide_scene,
    id: u64,
) -> collide_status {
    run(|| Ok(unsafe { writing(scene) }?.remove_template(TemplateId::from_bits(id)).map(drop)?))
}
