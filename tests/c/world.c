/* The swept world, from C. */
#include <math.h>

#include "check.h"

static collide_world *world;
static collide_result *result;
static uint64_t hero, wall;
static const collide_moved *moved;

static collide_vec2 vec(double x, double y) { return (collide_vec2){x, y}; }

static bool is(collide_vec2 point, double x, double y) { return point.x == x && point.y == y; }

static double x_of(uint64_t id) {
    collide_rect rect;
    CHECK_OK(collide_world_rect(world, id, &rect));
    return rect.x;
}

/* A 2 x 2 actor at the origin, and a wall from x = 6 to 8 whose user data is 77. */
static void set_up(void) {
    collide_world_options options;
    collide_body_options body;
    CHECK_OK(collide_world_options_init(&options, sizeof options));
    CHECK_OK(collide_body_options_init(&body, sizeof body));
    options.events = 1;
    CHECK_OK(collide_world_free(world));
    CHECK_OK(collide_world_new(&options, &world));
    body.user_data = 77;
    CHECK_OK(collide_world_add(world, (collide_rect){6, -50, 2, 100}, &body, &wall));
    body.actor = 1;
    CHECK_OK(collide_world_add(world, (collide_rect){0, 0, 2, 2}, &body, &hero));
}

static collide_move_options with(collide_filter filter, void *context) {
    collide_move_options options;
    CHECK_OK(collide_move_options_init(&options, sizeof options));
    options.filter = filter;
    options.context = context;
    return options;
}

static void a_move_slides_by_default_and_reports_its_contact(void) {
    CHECK_OK(collide_world_move(world, hero, vec(16, 8), NULL, result, &moved));
    CHECK(is(moved->position, 4, 8) && moved->on_wall && !moved->on_floor && !moved->floor.id);
    CHECK(moved->collisions.count == 1 && x_of(hero) == 4);
    const collide_collision *hit = COLLIDE_AT(collide_collision, moved->collisions, 0);
    CHECK(hit->other.id == wall && hit->other.user_data == 77 && !hit->other.is_tile);
    CHECK(is(hit->normal, -1, 0) && is(hit->touch, 4, 2) && hit->distance == 0.25);
    CHECK(hit->response == COLLIDE_RESPONSE_SLIDE);
}

static void a_packed_move_is_the_same_move(void) {
    collide_move_call call = {hero, {16, 8}, world, NULL, result, NULL};
    CHECK_OK(collide_world_move_packed(&call));
    CHECK(is(call.moved->position, 4, 8) && x_of(hero) == 4);
    call.world = NULL;
    CHECK(collide_world_move_packed(&call) != COLLIDE_OK);
    CHECK(collide_world_move_packed(NULL) != COLLIDE_OK);
}

static uint32_t answer(void *context, const collide_obstacle *other, collide_response *response) {
    CHECK(other->item.id == wall && other->rect.x == 6);
    if (context) *response = *(collide_response *)context;
    return 0;
}

static uint32_t climb(void *context, const collide_collision *hit, collide_vec2 *target,
                      collide_response *response) {
    (void)context;
    *target = vec(hit->touch.x, -10.0 * (hit->response - COLLIDE_RESPONSE_CUSTOM));
    *response = COLLIDE_RESPONSE_RETARGET;
    return 0;
}

static void callbacks_decide_and_must_answer(void) {
    collide_response response = COLLIDE_RESPONSE_CUSTOM + 3;
    collide_move_options options = with(answer, &response);
    CHECK_FAILS(collide_world_move(world, hero, vec(16, 8), &options, result, &moved),
                COLLIDE_INVALID, "no callback");
    options.custom = climb;
    CHECK_OK(collide_world_check_move(world, hero, NULL, vec(16, 8), &options, result, &moved));
    CHECK(is(moved->position, 4, -30));

    options.context = NULL;
    CHECK_FAILS(collide_world_move(world, hero, vec(16, 8), &options, result, &moved),
                COLLIDE_INVALID, "filter's answer");
    CHECK(x_of(hero) == 0);
}

static uint32_t meddle(void *context, const collide_obstacle *other, collide_response *response) {
    const collide_ray_hit *hit;
    CHECK_OK(collide_world_raycast(world, vec(3, 1), vec(9, 1), NULL, context, &hit));
    CHECK(hit->other.id == other->item.id && is(hit->point, 6, 1));
    CHECK(collide_world_remove(world, wall) == COLLIDE_BUSY);
    CHECK(collide_world_move(world, wall, vec(6, 0), NULL, context, &moved) == COLLIDE_BUSY);
    CHECK(collide_world_free(world) == COLLIDE_BUSY);
    *response = COLLIDE_RESPONSE_PASS;
    return 1;
}

static void a_callback_may_query_and_cancel_but_not_change(void) {
    collide_result *inner;
    CHECK_OK(collide_result_new(&inner));
    collide_move_options options = with(meddle, inner);
    CHECK(collide_world_move(world, hero, vec(16, 0), &options, result, &moved) ==
          COLLIDE_CANCELLED);
    CHECK(x_of(hero) == 0);
    CHECK_OK(collide_result_free(inner));
}

static void a_batch_is_all_or_nothing(void) {
    const collide_batch *batch;
    uint64_t ids[] = {hero, hero};
    collide_vec2 targets[] = {{-9, 0}, {NAN, 0}};
    CHECK_FAILS(collide_world_move_many(world, ids, targets, 2, NULL, result, &batch),
                COLLIDE_INVALID, "move 1");
    CHECK(x_of(hero) == 0);
    targets[1].x = 30;
    CHECK_OK(collide_world_move_many(world, ids, targets, 2, NULL, result, &batch));
    CHECK(is(*COLLIDE_AT(collide_vec2, batch->positions, 1), 4, 0));
    CHECK(COLLIDE_AT(collide_collision, batch->collisions, 0)->mover == 1);
}

static void kinds_from_an_older_header_are_read_at_their_own_size(void) {
    struct {
        uint32_t struct_size, value, layer, sensor;
    } kinds[] = {{16, 5, 1, 0}, {16, 9, 1, 1}};
    const uint8_t cells[] = {9, 5};
    collide_tiles_options options;
    collide_span events;
    uint64_t layer;
    CHECK_OK(collide_tiles_options_init(&options, sizeof options));
    options.origin = vec(0, 10);
    options.kinds = (const collide_tile_kind *)kinds;
    options.kind_count = 2;
    CHECK_OK(collide_world_add_tiles(world, 2, 1, cells, vec(4, 4), &options, &layer));
    CHECK_OK(collide_world_move(world, hero, vec(0, 99), NULL, result, &moved));
    CHECK(is(moved->position, 0, 12) && moved->floor.id == layer && moved->floor.value == 5);
    CHECK_OK(collide_world_drain_events(world, result, &events));
    const collide_event *event = COLLIDE_AT(collide_event, events, 0);
    CHECK(events.count == 1 && event->kind == COLLIDE_EVENT_ENTER && event->sensor.value == 9);
    CHECK_FAILS(collide_world_set_tile(world, layer, 0, 0, 1), COLLIDE_INVALID, "kinds");
    CHECK_FAILS(collide_world_set_tile(world, layer, 2, 0, 5), COLLIDE_INVALID, "outside");
}

static void bad_arguments_are_named_and_change_nothing(void) {
    collide_move_options options = with(NULL, NULL);
    CHECK_FAILS(collide_world_move(NULL, hero, vec(1, 0), NULL, result, &moved), COLLIDE_INVALID,
                "world");
    CHECK_FAILS(collide_world_move(world, hero, vec(1, 0), NULL, NULL, &moved), COLLIDE_INVALID,
                "result");
    CHECK_FAILS(collide_world_move(world, hero, vec(1, 0), NULL, result, NULL), COLLIDE_INVALID,
                "moved");
    CHECK_FAILS(collide_world_check_move(world, 0, NULL, vec(1, 0), NULL, result, &moved),
                COLLIDE_INVALID, "rect is NULL");
    options.response = 6;
    CHECK_FAILS(collide_world_move(world, hero, vec(1, 0), &options, result, &moved),
                COLLIDE_INVALID, "response is 6");
    CHECK_FAILS(collide_world_add_tiles(world, 1 << 20, 1 << 20, NULL, vec(1, 1), NULL, NULL),
                COLLIDE_INVALID, "at most");
    CHECK(x_of(hero) == 0);

    CHECK_OK(collide_world_remove(world, wall));
    CHECK_OK(collide_world_add(world, (collide_rect){6, -50, 2, 100}, NULL, NULL));
    CHECK_FAILS(collide_world_remove(world, wall), COLLIDE_INVALID, "removed");
}

static void a_packed_ray_hits_the_wall(void) {
    collide_ray_call call = {{4, 0}, {12, 0}, world, NULL, result, NULL};
    CHECK_OK(collide_world_raycast_packed(&call));
    CHECK(call.hit->other.id == wall && call.hit->fraction == 0.25);
    CHECK(collide_world_raycast_packed(NULL) != COLLIDE_OK);
}

static void unread_events_stay_until_they_are_drained(void) {
    collide_world_options options;
    collide_body_options coin;
    collide_span events;
    CHECK_OK(collide_world_get_options(world, &options, sizeof options));
    CHECK(options.events == 1);
    CHECK_OK(collide_body_options_init(&coin, sizeof coin));
    coin.sensor = 1;
    CHECK_OK(collide_world_add(world, (collide_rect){0, 4, 1, 1}, &coin, NULL));
    CHECK_OK(collide_world_move(world, hero, vec(0, 9), NULL, result, &moved));

    CHECK_OK(collide_world_unread_events(world, 1, result, &events));
    CHECK(events.count == 1 && COLLIDE_AT(collide_event, events, 0)->kind == COLLIDE_EVENT_EXIT);
    CHECK_OK(collide_world_drain_events(world, result, &events));
    CHECK(events.count == 2);
}

int main(void) {
    void (*const tests[])(void) = {
        a_move_slides_by_default_and_reports_its_contact,
        a_packed_move_is_the_same_move,
        a_packed_ray_hits_the_wall,
        unread_events_stay_until_they_are_drained,
        callbacks_decide_and_must_answer,
        a_callback_may_query_and_cancel_but_not_change,
        a_batch_is_all_or_nothing,
        kinds_from_an_older_header_are_read_at_their_own_size,
        bad_arguments_are_named_and_change_nothing,
    };
    CHECK_OK(collide_result_new(&result));
    for (size_t test = 0; test < sizeof tests / sizeof *tests; test++) {
        set_up();
        tests[test]();
    }
    CHECK_OK(collide_world_free(world));
    CHECK_OK(collide_result_free(result));
    return 0;
}
