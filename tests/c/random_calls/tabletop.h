/* One random call to a scene or a grid. */
#include "calls.h"

static collide_scene *scene;
static collide_polygon *polygon;
static collide_combination *combination;
static pool tokens, templates, walls;

#define SCENE needed(scene)
#define TOKEN id_from(ONE_IN(20) ? &templates : &tokens)
#define TEMPLATE id_from(ONE_IN(20) ? &walls : &templates)
#define WALL id_from(ONE_IN(20) ? &tokens : &walls)

static void scene_call(void);

static uint32_t setting(uint32_t count) { return ONE_IN(2) ? COLLIDE_UNSET : choice(count); }

static uint32_t wall_kind(void) { return ONE_IN(30) ? 3 * below(3) : 1u << below(3); }

/* A flag that few items can take. */
static uint32_t rare_flag(void) { return ONE_IN(8) ? choice(2) : 0; }

static const collide_scene_options *rules(void) {
    DEFAULTS(collide_scene_options, options);
    options.collision_method = setting(3);
    options.consider_template_ratio = setting(2);
    options.token_collision_shape = setting(2);
    options.blocked_by_walls = setting(2);
    options.has_tolerance = choice(2);
    options.tolerance = number(1);
    options.wall_kind = ONE_IN(2) ? COLLIDE_UNSET : wall_kind();
    options.include_hidden = setting(2);
    return OPTIONS(options);
}

static const collide_grid *grid(void) {
    DEFAULTS(collide_grid, options);
    options.kind = choice(3);
    options.diagonals = choice(6);
    options.layout = choice(4);
    options.size = ONE_IN(20) ? 0 : 15 + number(20);
    return OPTIONS(options);
}

static const collide_token *token(void) {
    DEFAULTS(collide_token, item);
    item.shape = setting(2);
    item.hidden = choice(2);
    item.rect = box();
    item.elevation = number(10);
    item.footprint = choice(4);
    item.flipped = choice(2);
    item.name = text();
    return OPTIONS(item);
}

static const collide_wall *wall(void) {
    DEFAULTS(collide_wall, item);
    item.open = choice(2);
    item.door = choice(2);
    item.start = point();
    item.end = ONE_IN(10) ? item.start : point();
    item.id = text();
    item.blocks = choice(8), item.limited = ONE_IN(3) ? choice(8) : 0, item.side = choice(3);
    item.has_elevation = choice(2), item.bottom = number(2), item.top = number(20);
    return OPTIONS(item);
}

static const collide_template *area(void) {
    DEFAULTS(collide_template, item);
    item.kind = choice(8);
    item.end = choice(2);
    item.on_grid = ONE_IN(3) ? choice(2) : 0;
    item.has_origin = choice(2);
    item.has_elevation = choice(2);
    item.x = number(100), item.y = number(100), item.w = number(60), item.h = number(60);
    item.radius = number(60), item.distance = number(60), item.width = number(20);
    item.direction_degrees = number(720), item.angle_degrees = number(200);
    item.inner = number(20), item.outer = number(60), item.bottom = number(2),
    item.top = number(20);
    item.origin = point();
    item.token = TOKEN;
    item.caster = choice(3), item.caster_token = TOKEN, item.caster_point = point();
    item.has_height = choice(2), item.height = number(10), item.cost = number(3);
    item.sphere = rare_flag(), item.spread = rare_flag();
    item.polygon = ONE_IN(20) ? NULL : polygon;
    item.combination = ONE_IN(20) ? NULL : combination;
    item.name = text();
    return OPTIONS(item);
}

static void make_shape(void) {
    const size_t outer = 2 + below(6), hole = 2 + below(4), count = below(3);
    const size_t strides[] = {0, 1, sizeof(collide_vec2) / 2};
    const collide_span loops[] = {
        {points(outer), outer, ONE_IN(20) ? PICK(strides) : sizeof(collide_vec2)},
        {points(hole), hole, sizeof(collide_vec2)},
    };
    collide_polygon *made;
    collide_combination *combined;
    if (ASK(collide_polygon_new(on_heap(loops, count * sizeof *loops), count, needed(&made)))) {
        LIST(collide_polygon_loops, needed(made));
        CHECK_OK(collide_polygon_free(polygon));
        polygon = made;
    }
    if (ASK(collide_combination_new(area(), choice(3), area(), needed(&combined)))) {
        CHECK_OK(collide_combination_free(combination));
        combination = combined;
        LIST(collide_combination_steps, needed(combined));
    }
}

static void add_item(void) {
    uint64_t id;
    if (ONE_IN(3)) {
        if (CHANGE(collide_scene_add_token(SCENE, token(), needed(&id)))) remember(&tokens, id);
    } else if (ONE_IN(3)) {
        if (CHANGE(collide_scene_add_wall(SCENE, wall(), needed(&id)))) remember(&walls, id);
    } else if (CHANGE(collide_scene_add_template(SCENE, area(), needed(&id)))) {
        remember(&templates, id);
    }
}

static void edit_scene(void) {
    const uint64_t chosen[] = {TOKEN, TOKEN};
    const size_t count = below(3);
    const uint64_t *ids = on_heap(chosen, count * sizeof *chosen);
    switch (below(10)) {
    case 0:
        CHANGE(collide_scene_update_token(SCENE, TOKEN, token()));
        break;
    case 1:
        CHANGE(collide_scene_update_template(SCENE, TEMPLATE, area()));
        break;
    case 2:
        CHANGE(collide_scene_update_wall(SCENE, WALL, wall()));
        break;
    case 3:
        CHANGE(collide_scene_remove_token(SCENE, TOKEN));
        break;
    case 4:
        CHANGE(collide_scene_remove_template(SCENE, TEMPLATE));
        break;
    case 5:
        CHANGE(collide_scene_remove_wall(SCENE, WALL));
        break;
    case 6:
        CHANGE(collide_scene_update_settings(SCENE, rules()));
        break;
    case 7:
        CHANGE(collide_scene_target_tokens(SCENE, TEMPLATE, text(), rules()));
        break;
    case 8:
        CHANGE(collide_scene_set_pixels_per_unit(SCENE, number(30)));
        break;
    default:
        CHANGE(collide_scene_set_targets(SCENE, text(), ids, count));
    }
}

static void query_scene(void) {
    const double cover = number(1);
    collide_vec2 at;
    double value;
    bool flag;
    switch (below(13)) {
    case 0:
        ASK(collide_scene_collides(SCENE, TEMPLATE, TOKEN, rules(), needed(&flag)));
        break;
    case 1:
        ASK(collide_scene_area(SCENE, TEMPLATE, needed(&value)));
        break;
    case 2:
        ASK(collide_scene_overlap_area(SCENE, TEMPLATE, TOKEN, setting(2), &value));
        break;
    case 3:
        ASK(collide_scene_origin(SCENE, TEMPLATE, needed(&at)));
        break;
    case 4:
        LIST(collide_scene_get_tokens, SCENE, TEMPLATE, rules());
        break;
    case 5:
        LIST(collide_scene_get_templates, SCENE, TOKEN, rules());
        break;
    case 6:
        LIST(collide_scene_hits, SCENE, rules());
        break;
    case 7:
        LIST(collide_scene_cells, SCENE, TEMPLATE, ONE_IN(2) ? &cover : NULL, rules());
        break;
    case 8:
        LIST(collide_scene_outline, SCENE, TEMPLATE, rules());
        break;
    case 9:
        LIST(collide_scene_emanations, SCENE, TOKEN);
        break;
    case 10:
        LIST(collide_scene_targets, SCENE, text());
        break;
    case 11:
        LIST(collide_scene_users, SCENE);
        break;
    default:
        if (ASK(collide_scene_ratio(SCENE, TEMPLATE, TOKEN, rules(), needed(&value))))
            EXPECT(value >= 0 && value <= 1);
    }
}

static void use_reach(collide_reach *reach) {
    const collide_cell cell = {ONE_IN(9) ? INT64_MIN : below(6), ONE_IN(9) ? INT64_MAX : below(6)};
    const collide_span *path;
    double cost;
    LIST(collide_reach_cells, needed(reach));
    if (ASK(collide_reach_cost(needed(reach), cell, needed(&cost)))) EXPECT(cost >= 0);
    if (ASK(collide_reach_path_to(needed(reach), cell, RESULT, needed(&path))) && path)
        read_all(*path);
    CHECK_OK(collide_reach_free(reach));
}

static void query_encounter(void) {
    const uint64_t chosen[] = {TOKEN, TOKEN};
    const double both[] = {number(10), number(10)},
                 *heights = ONE_IN(2) ? on_heap(both, sizeof both) : NULL;
    const size_t count = below(3);
    const uint64_t *ids = on_heap(chosen, count * sizeof *chosen);
    const collide_token_move *moved;
    const collide_wall_hit *hit;
    const collide_cover *cover;
    collide_reach *reach;
    double value;
    bool flag;
    switch (below(9)) {
    case 0:
        if (ASK(collide_scene_raycast(SCENE, point(), point(), wall_kind(), heights, RESULT,
                                      needed(&hit))))
            EXPECT(!hit || (hit->fraction >= 0 && hit->fraction <= 1));
        break;
    case 1:
        LIST(collide_scene_token_cells, SCENE, TOKEN, rules());
        break;
    case 2:
        if (ASK(collide_scene_distance(SCENE, TOKEN, TOKEN, rules(), needed(&value))))
            EXPECT(value >= 0);
        break;
    case 3:
        LIST(collide_scene_within, SCENE, TOKEN, number(30), rules());
        break;
    case 4:
        ASK(collide_scene_can_see(SCENE, TOKEN, TOKEN, wall_kind(), rules(), needed(&flag)));
        break;
    case 5:
        if (ASK(collide_scene_cover(SCENE, TOKEN, TOKEN, choice(2), ids, count, rules(), RESULT,
                                    needed(&cover))))
            read_all(cover->lines);
        break;
    case 6:
        if (ASK(collide_scene_check_move(SCENE, TOKEN, points(count), count, rules(), RESULT,
                                         needed(&moved))))
            read_all(moved->entered), read_all(moved->exited);
        break;
    case 7:
        if (ASK(collide_scene_reachable(SCENE, TOKEN, number(6), ids, count, rules(),
                                        needed(&reach))))
            use_reach(reach);
        break;
    default:
        ASK(collide_scene_pixels_per_unit(SCENE, needed(&value)));
    }
}

/* Some bytes, now and then cut short or with one changed. */
static const uint8_t *worn(const void *bytes, size_t *size) {
    if (ONE_IN(8)) *size = below(*size);
    uint8_t *copy = on_heap(bytes, *size);
    if (copy && ONE_IN(4)) copy[below(*size)] = (uint8_t)below(256);
    return copy;
}

static void load_file(void) {
    static const char file[] =
        "{\"grid\": 50, \"levels\": [{\"name\": \"ann\"}], \"regions\": [{}]}";
    const collide_scene_notes *notes;
    collide_scene *loaded;
    size_t size = strlen(file);
    const uint8_t *bytes = worn(file, &size);
    DEFAULTS(collide_scene_file_options, options);
    options.cone_end = choice(2), options.diagonals = choice(6), options.open_portals = choice(2);
    options.level = ONE_IN(2) ? text() : NULL;
    if (ASK(collide_load_scene_from_bytes(bytes, size, OPTIONS(options), RESULT, &notes,
                                          needed(&loaded)))) {
        read_all(notes->skipped), read_all(notes->levels);
        CHECK_OK(collide_scene_free(loaded));
    }
}

/* Goes on with a scene that was saved and loaded, in which the same ids are valid. */
static void reload_scene(void) {
    collide_scene *loaded;
    collide_span saved;
    if (!ASK(collide_scene_to_bytes(SCENE, RESULT, needed(&saved)))) return;
    const uint8_t *bytes = worn(saved.data, &saved.count);
    if (ASK(collide_scene_from_bytes(bytes, saved.count, needed(&loaded)))) {
        CHECK_OK(collide_scene_free(scene));
        scene = loaded;
    }
}

/* Reads an item into a struct that may be that of an older header. */
static void read_item(void) {
    const collide_template blank = {0};
    const size_t size = 4 + 4 * below(sizeof blank / 4);
    void *out = needed(on_heap(&blank, size));
    switch (below(5)) {
    case 0:
        ASK(collide_scene_token(SCENE, TOKEN, RESULT, out, size));
        break;
    case 1:
        ASK(collide_scene_template(SCENE, TEMPLATE, RESULT, out, size));
        break;
    case 2:
        ASK(collide_scene_wall(SCENE, WALL, RESULT, out, size));
        break;
    case 3:
        ASK(collide_scene_settings(SCENE, out, size));
        break;
    default:
        ASK(collide_scene_grid(SCENE, out, size));
    }
}

static void query_grid(void) {
    const int64_t indices[] = {0, 1, -3, 40, 1000000000000000, INT64_MAX, INT64_MIN};
    collide_cell a = {PICK(indices), PICK(indices)}, b = {PICK(indices), PICK(indices)};
    collide_vec2 at;
    double distance;
    switch (below(4)) {
    case 0:
        ASK(collide_grid_center(grid(), a, needed(&at)));
        break;
    case 1:
        ASK(collide_grid_cell_at(grid(), point(), needed(&a)));
        break;
    case 2:
        ASK(collide_grid_distance(grid(), a, b, needed(&distance)));
        break;
    default:
        LIST(collide_grid_corners, grid(), a);
    }
}

/* Unlike a world's callbacks, this one may change its container. */
static uint32_t visit(void *context, uint64_t token_id) {
    EXPECT(context == &dice && token_id != 0);
    call_within(scene_call);
    return ONE_IN(8);
}

static void use_whole_scene(void) {
    collide_scene *clone;
    if (ONE_IN(12)) {
        DRAW(collide_scene_to_svg, SCENE, rules(), picture_options());
    } else if (depth > 0 || ONE_IN(2)) {
        const collide_token_visitor visitor = ONE_IN(30) ? NULL : visit;
        ASK(collide_scene_for_each_token(SCENE, TEMPLATE, rules(), visitor, &dice));
    } else if (ONE_IN(3)) {
        reload_scene();
    } else if (ONE_IN(2)) {
        load_file();
    } else if (ASK(collide_scene_clone(SCENE, needed(&clone)))) {
        CHECK_OK(collide_scene_free(scene));
        scene = clone;
    }
}

static void scene_call(void) {
    static void (*const calls[])(void) = {
        add_item,        add_item,        make_shape,      edit_scene, edit_scene,
        query_scene,     query_scene,     query_scene,     read_item,  query_grid,
        use_whole_scene, query_encounter, query_encounter,
    };
    PICK(calls)();
}

static void scene_start(void) {
    while (!ASK(collide_scene_new(grid(), rules(), needed(&scene)))) continue;
}

/* Mixes in the ids of one kind of item, and each item's fields before and after its pointers. */
#define MIX_ITEMS(hash, kind, first_pointer)                                                       \
    do {                                                                                           \
        collide_span ids;                                                                          \
        collide_##kind item;                                                                       \
        CHECK_OK(collide_scene_##kind##s(scene, OWN_RESULT, &ids));                                \
        for (size_t i = 0; i < ids.count; ++i) {                                                   \
            const uint64_t id = *COLLIDE_AT(uint64_t, ids, i);                                     \
            CHECK_OK(collide_scene_##kind(scene, id, results[0], &item, sizeof item));             \
            hash = mix(hash + id, &item, offsetof(collide_##kind, first_pointer));                 \
            hash = mix(hash, &item.id + 1,                                                         \
                       sizeof item - offsetof(collide_##kind, id) - sizeof item.id);               \
        }                                                                                          \
    } while (0)

static uint64_t scene_fingerprint(void) {
    uint64_t hash = 0;
    MIX_ITEMS(hash, token, name);
    MIX_ITEMS(hash, template, polygon);
    MIX_ITEMS(hash, wall, name);
    collide_scene_options settings;
    collide_span targets;
    CHECK_OK(collide_scene_settings(scene, &settings, sizeof settings));
    CHECK_OK(collide_scene_targets(scene, "ann", OWN_RESULT, &targets));
    double unit;
    CHECK_OK(collide_scene_pixels_per_unit(scene, &unit));
    MIX(hash, unit);
    return mix_span(MIX(hash, settings), targets);
}

static void scene_finish(void) { CHECK_OK(collide_scene_free(scene)); }
