/* One random call to a world. */
#include "games.h"

static void add_tiles(void) {
    DEFAULTS(collide_tile_kind, kind);
    kind.value = 1 + choice(1);
    kind.sensor = choice(2);
    kind.one_way = choice(2);
    kind.one_way_direction = direction();
    const collide_vec2 slope[] = {{0, 1}, {1, 0}, {1, ONE_IN(20) ? 2 : 1}};
    kind.shape_count = ONE_IN(2) ? 3 : 0;
    kind.shape = on_heap(slope, kind.shape_count * sizeof *slope);
    DEFAULTS(collide_tiles_options, options);
    options.origin = point();
    options.kind_count = below(2);
    options.kinds = options.kind_count ? OPTIONS(kind) : NULL;

    uint8_t cells[16];
    for (size_t i = 0; i < sizeof cells; ++i) cells[i] = ONE_IN(200) ? 9 : ONE_IN(3);
    const size_t rows = below(5), columns = below(5);
    const collide_vec2 size = {number(20), number(20)};
    uint64_t id;
    if (CHANGE(collide_world_add_tiles(WORLD, ONE_IN(30) ? SIZE_MAX : rows, columns,
                                       on_heap(cells, rows * columns), size, OPTIONS(options),
                                       &id)))
        remember(&layers, id);
}

static void move_many(void) {
    const uint64_t ids[] = {BODY, BODY, BODY};
    const size_t count = below(4);
    const collide_batch *batch;
    if (CHANGE(collide_world_move_many(WORLD, on_heap(ids, count * sizeof *ids), points(count),
                                       count, move_options(), RESULT, needed(&batch)))) {
        EXPECT(batch->positions.count == count && batch->on_floor.count == count);
        read_all(batch->collisions);
    }
}

/* The move lies in the very result object that the picture goes into. */
static void draw_move(const collide_moved *moved) {
    const collide_svg_name name = {BODY, text()};
    DEFAULTS(collide_svg_options, options);
    options.moves = &moved;
    options.move_count = 1;
    options.names = &name;
    options.name_count = below(2);
    DRAW(collide_world_to_svg, WORLD, ONE_IN(2) ? OPTIONS(options) : picture_options());
}

static void add_body(void) {
    uint64_t id;
    if (CHANGE(collide_world_add(WORLD, box(), body_options(), &id))) remember(&bodies, id);
}

static void move(void) {
    const collide_rect rect = box();
    const collide_moved *moved;
    const collide_moved_solid *solid;
    if (ONE_IN(4)) {
        if (ASK(collide_world_check_move(WORLD, ONE_IN(2) ? BODY : 0, ONE_IN(3) ? NULL : &rect,
                                         point(), move_options(), RESULT, needed(&moved))))
            draw_move(moved);
    } else if (ONE_IN(4)) {
        if (CHANGE(collide_world_move_solid(WORLD, BODY, point(), RESULT, needed(&solid))))
            read_all(solid->pushed);
    } else if (CHANGE(collide_world_move(WORLD, BODY, point(), move_options(), RESULT,
                                         needed(&moved)))) {
        read_all(moved->collisions);
    }
}

static void save_or_restore(void) {
    collide_snapshot *saved;
    if (ONE_IN(2)) {
        CHANGE(collide_world_restore(WORLD, snapshot));
    } else if (ASK(collide_world_snapshot(WORLD, needed(&saved)))) {
        CHECK_OK(collide_snapshot_free(snapshot));
        snapshot = saved;
    }
}

static void edit_world(void) {
    collide_span events;
    switch (below(8)) {
    case 0:
        CHANGE(collide_world_remove(WORLD, BODY));
        break;
    case 1:
        CHANGE(collide_world_set_body(WORLD, BODY, box(), body_options()));
        break;
    case 2:
        CHANGE(collide_world_set_rect(WORLD, BODY, box()));
        break;
    case 3:
        CHANGE(collide_world_set_user_data(WORLD, BODY, dice));
        break;
    case 4:
        CHANGE(collide_world_set_tile(WORLD, LAYER, choice(3), choice(3), below(3)));
        break;
    case 5:
        add_tiles();
        break;
    case 6:
        save_or_restore();
        break;
    default:
        if (CHANGE(collide_world_drain_events(WORLD, RESULT, needed(&events)))) read_all(events);
    }
}

static void query_world(void) {
    collide_rect rect = box();
    const collide_rect *area = ONE_IN(3) ? NULL : on_heap(&rect, sizeof rect);
    const uint64_t subject = ONE_IN(2) ? BODY : 0;
    const collide_ray_hit *hit;
    const collide_body *body;
    const collide_tiles *tiles;
    collide_vec2 at = point();
    uint64_t data;
    uint8_t value;
    size_t count;
    bool flag;
    switch (below(13)) {
    case 0:
        LIST(collide_world_query_rect, WORLD, subject, area, query_options());
        break;
    case 1:
        LIST(collide_world_query_point, WORLD, at, query_options());
        break;
    case 2:
        LIST(collide_world_query_segment, WORLD, at, point(), query_options());
        break;
    case 3:
        LIST(collide_world_inside, WORLD, item());
        break;
    case 4:
        ASK(collide_world_push_out(WORLD, subject, area, needed(&at), needed(&flag)));
        break;
    case 5:
        ASK(collide_world_rect(WORLD, BODY, needed(&rect)));
        break;
    case 6:
        ASK(collide_world_user_data(WORLD, BODY, needed(&data)));
        break;
    case 7:
        ASK(collide_world_contains(WORLD, BODY, needed(&flag)));
        break;
    case 8:
        ASK(collide_world_len(WORLD, needed(&count)));
        break;
    case 9:
        ASK(collide_world_body(WORLD, BODY, RESULT, needed(&body)));
        break;
    case 10:
        ASK(collide_world_tile(WORLD, LAYER, choice(3), choice(3), needed(&value)));
        break;
    case 11:
        ASK(collide_world_tiles(WORLD, LAYER, RESULT, needed(&tiles)));
        break;
    default:
        ASK(collide_world_raycast(WORLD, at, point(), query_options(), RESULT, needed(&hit)));
    }
}

static void world_call(void) {
    static void (*const calls[])(void) = {
        add_body,   move,       move,        move,        move_many,   edit_world,
        edit_world, edit_world, query_world, query_world, query_world, game_call,
        game_call,  game_call,  game_call,   game_call,   game_call,
    };
    PICK(calls)();
}

/* The ids and the snapshot of the last round's world are kept, to be refused by this one. */
static void world_start(void) {
    static const collide_vec2 ups[] = {{0, -1}, {0, 1}, {1, 0}, {1, 1}, {0, 0}, {NAN, 1}};
    DEFAULTS(collide_world_options, options);
    do {
        options.up = PICK(ups);
        options.events = choice(2);
        options.top_down = ONE_IN(2) ? choice(2) : 0;
        options.max_legs = below(8);
    } while (!ASK(collide_world_new(OPTIONS(options), needed(&world))));
}

static uint64_t world_fingerprint(void) {
    collide_span bytes;
    CHECK_OK(collide_world_to_bytes(world, OWN_RESULT, &bytes));
    return mix_span(0, bytes);
}

static void world_finish(void) {
    CHECK_OK(collide_world_free(world));
    free_shapes();
}
