/* The world that is called, and random arguments for it. */
#include "shapes.h"

static collide_world *world;
static collide_snapshot *snapshot;
static pool bodies, layers;

#define WORLD needed(world)
#define BODY id_from(ONE_IN(15) ? &layers : &bodies)
#define LAYER id_from(ONE_IN(15) ? &bodies : &layers)

static void world_call(void);

static collide_response response(void) {
    return ONE_IN(7) ? COLLIDE_RESPONSE_CUSTOM + below(3) : choice(7);
}

/* Calls into the world, which must not change, and says whether to cancel. */
static uint32_t meddle(void) {
    call_within(world_call);
    EXPECT(!may_have_changed);
    EXPECT(!ONE_IN(10) || collide_world_free(world) == COLLIDE_BUSY);
    return ONE_IN(25);
}

static uint32_t filter(void *context, const collide_obstacle *other, collide_response *answer) {
    EXPECT(context == NULL && other->item.id != 0);
    if (!ONE_IN(40)) *answer = response();
    return meddle();
}

static uint32_t custom(void *context, const collide_collision *collision, collide_vec2 *target,
                       collide_response *answer) {
    EXPECT(context == NULL && collision->time >= 0 && collision->time <= 1);
    *target = point();
    if (!ONE_IN(40)) *answer = ONE_IN(3) ? COLLIDE_RESPONSE_RETARGET : response();
    return meddle();
}

static collide_item item(void) {
    const uint32_t is_tile = choice(2);
    return (collide_item){is_tile ? LAYER : BODY, 0, is_tile, choice(3), choice(3), 0};
}

static collide_vec2 direction(void) {
    static const collide_vec2 axes[] = {{0, 0}, {0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    return ONE_IN(40) ? point() : PICK(axes);
}

static const collide_walk_options *walk_options(void) {
    DEFAULTS(collide_walk_options, options);
    options.max_slope = number(92);
    options.step = number(10);
    options.has_snap = choice(2);
    options.snap = number(10);
    return OPTIONS(options);
}

static const collide_move_options *move_options(void) {
    const collide_item ignored = item();
    const collide_layer_response table[] = {{1, response()}, {below(4), response()}};
    DEFAULTS(collide_move_options, options);
    options.response = response();
    options.drop_through = choice(2);
    options.reserved = choice(1);
    options.filter = ONE_IN(2) ? filter : NULL;
    options.custom = ONE_IN(3) ? NULL : custom;
    options.has_mask = ONE_IN(2) ? choice(2) : 0;
    options.mask = below(4);
    options.ignore_count = below(2);
    options.ignore = on_heap(&ignored, options.ignore_count * sizeof ignored);
    options.by_layer_count = ONE_IN(4) ? below(3) : 0;
    options.by_layer = on_heap(table, options.by_layer_count * sizeof *table);
    options.corner_correction = ONE_IN(3) ? number(10) : 0;
    options.walk = ONE_IN(4) ? walk_options() : NULL;
    return OPTIONS(options);
}

static const collide_body_options *body_options(void) {
    DEFAULTS(collide_body_options, options);
    options.layer = 1 + below(3);
    options.mask = below(8);
    options.sensor = ONE_IN(2) ? choice(2) : 0;
    options.one_way = ONE_IN(2) ? choice(2) : 0;
    options.actor = choice(2);
    options.one_way_direction = direction();
    return OPTIONS(options);
}

static const collide_query_options *query_options(void) {
    const collide_item ignored[] = {item(), item()};
    DEFAULTS(collide_query_options, options);
    options.mask = below(4);
    options.ignore_count = below(3);
    options.ignore = ONE_IN(30) ? NULL : on_heap(ignored, options.ignore_count * sizeof *ignored);
    return OPTIONS(options);
}
