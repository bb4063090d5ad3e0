/* One random call to a world that takes a shape, or that acts on many bodies at once. */
#include "world_arguments.h"

static void place_shape(void) {
    const collide_vec2 size = {number(40), number(40)};
    uint64_t id;
    bool resized;
    switch (below(6)) {
    case 0:
        CHANGE(collide_world_set_shape(WORLD, BODY, placed()));
        break;
    case 1:
        CHANGE(collide_world_set_position(WORLD, BODY, point()));
        break;
    case 2:
        CHANGE(collide_world_update(WORLD, BODY, body_options()));
        break;
    case 3:
        CHANGE(collide_world_resize(WORLD, BODY, size, choice(3), needed(&resized)));
        break;
    default:
        if (CHANGE(collide_world_add_shape(WORLD, placed(), body_options(), &id)))
            remember(&bodies, id);
    }
}

static void walk(void) {
    const collide_moved *moved;
    if (ONE_IN(2)
            ? CHANGE(
                  collide_world_walk(WORLD, BODY, point(), walk_options(), RESULT, needed(&moved)))
            : ASK(collide_world_check_move_shape(WORLD, ONE_IN(2) ? BODY : 0, placed(), point(),
                                                 move_options(), RESULT, needed(&moved))))
        read_all(moved->path);
}

static void move_rows(void) {
    const uint64_t ids[] = {BODY, 0, BODY};
    const collide_placed movers[] = {{NULL, box()}, {PICK(shapes), box()}, {NULL, box()}};
    const collide_item ignored[] = {item(), item(), item()};
    DEFAULTS(collide_moves, moves);
    moves.by_steps = choice(2);
    moves.count = below(4);
    moves.ids = ONE_IN(3) ? NULL : on_heap(ids, moves.count * sizeof *ids);
    moves.shapes = ONE_IN(5) ? NULL : on_heap(movers, moves.count * sizeof *movers);
    moves.targets = points(moves.count);
    moves.ignore = ONE_IN(2) ? NULL : on_heap(ignored, moves.count * sizeof *ignored);
    const collide_batch *batch;
    if (CHANGE(collide_world_move_many_with(WORLD, OPTIONS(moves), move_options(), RESULT,
                                            needed(&batch))))
        read_all(batch->on_wall);
}

static void move_solids(void) {
    const uint64_t ids[] = {BODY, LAYER, BODY};
    const size_t count = below(4);
    DEFAULTS(collide_move_options, options);
    options.response = response();
    options.filter = ONE_IN(2) ? filter : NULL;
    const collide_moved_solid *moved;
    if (ONE_IN(2)
            ? CHANGE(collide_world_move_solid_with(WORLD, BODY, point(), OPTIONS(options), RESULT,
                                                   needed(&moved)))
            : CHANGE(collide_world_move_solids(WORLD, on_heap(ids, count * sizeof *ids), count,
                                               point(), OPTIONS(options), RESULT, needed(&moved))))
        read_all(moved->carried);
}

static void cast_rays(void) {
    const collide_item ignored[] = {item(), item(), item()};
    DEFAULTS(collide_rays, rays);
    rays.count = below(4);
    rays.starts = points(rays.count);
    rays.ends = points(rays.count);
    rays.ignore = ONE_IN(2) ? NULL : on_heap(ignored, rays.count * sizeof *ignored);
    LIST(collide_world_raycast_many, WORLD, OPTIONS(rays), query_options());
}

static void write_block(void) {
    const uint8_t values[] = {0, 1, 1, (uint8_t)below(3)};
    const uint32_t rows = below(3), columns = below(3);
    CHANGE(collide_world_set_tiles(WORLD, LAYER, choice(3), choice(3), rows, columns,
                                   on_heap(values, rows * columns)));
}

static void query_sector(void) {
    DEFAULTS(collide_sector, sector);
    sector.blocked_by = below(3);
    sector.center = point();
    sector.radius = number(60);
    sector.direction_degrees = number(720);
    sector.angle_degrees = number(370);
    LIST(collide_world_query_circle, WORLD, OPTIONS(sector), query_options());
}

static void push_out(void) {
    DEFAULTS(collide_push_out_options, options);
    options.has_max_distance = choice(2);
    options.max_distance = number(50);
    options.has_mask = choice(2);
    options.mask = below(4);
    collide_vec2 at;
    bool found;
    ASK(collide_world_push_out_with(WORLD, ONE_IN(2) ? BODY : 0, placed(), OPTIONS(options),
                                    needed(&at), needed(&found)));
}

static void query_shapes(void) {
    const uint64_t ids[] = {BODY, LAYER};
    collide_body_options options;
    collide_shape *shape;
    collide_vec2 at;
    uint32_t row, column;
    bool flag;
    switch (below(6)) {
    case 0:
        LIST(collide_world_query_shape, WORLD, ONE_IN(2) ? BODY : 0, placed(), query_options());
        break;
    case 1:
        LIST(collide_world_positions, WORLD, on_heap(ids, sizeof ids), below(3));
        break;
    case 2:
        ASK(collide_world_options_of(WORLD, item(), needed(&options), sizeof options));
        break;
    case 3:
        ASK(collide_world_contains_item(WORLD, item(), needed(&flag)));
        break;
    case 4:
        ASK(collide_world_cell_at(WORLD, LAYER, point(), &row, &column, needed(&flag)));
        break;
    default:
        if (ASK(collide_world_shape(WORLD, item(), &at, needed(&shape))))
            CHECK_OK(collide_shape_free(shape));
    }
}

/* Whole bytes load, and save as the same bytes. Cut ones are refused. */
static void save_and_load(void) {
    collide_span bytes, again;
    collide_world *loaded;
    if (!ASK(collide_world_to_bytes(WORLD, RESULT, needed(&bytes)))) return;
    const size_t size = bytes.count - ONE_IN(3);
    const bool worked = ASK(collide_world_from_bytes(on_heap(bytes.data, size), size, &loaded));
    EXPECT(worked == (size == bytes.count));
    if (!worked) return;
    CHECK_OK(collide_world_to_bytes(loaded, OWN_RESULT, &again));
    EXPECT(again.count == size && memcmp(again.data, bytes.data, size) == 0);
    CHECK_OK(collide_world_free(loaded));
}

static void game_call(void) {
    static void (*const calls[])(void) = {
        shape_call, shape_call,   shape_call,   place_shape,   place_shape, walk,
        walk,       move_rows,    move_solids,  cast_rays,     write_block, query_sector,
        push_out,   query_shapes, query_shapes, save_and_load,
    };
    PICK(calls)();
}
