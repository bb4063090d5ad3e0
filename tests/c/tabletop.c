/* Scenes through collide.h. */
#include <math.h>

#include "check.h"

static collide_result *result;

static uint64_t add_token(collide_scene *scene, collide_rect rect, const char *name) {
    collide_token token;
    uint64_t id;
    CHECK_OK(collide_token_init(&token, sizeof token));
    token.rect = rect;
    token.name = name;
    token.user_data = 77;
    CHECK_OK(collide_scene_add_token(scene, &token, &id));
    return id;
}

static collide_template circle(double radius) {
    collide_template area;
    CHECK_OK(collide_template_init(&area, sizeof area));
    area.radius = radius;
    return area;
}

static uint32_t remove_token(void *scene, uint64_t token) {
    return collide_scene_remove_token(scene, token);
}

static uint32_t stop(void *context, uint64_t token) {
    *(uint64_t *)context = token;
    return 1;
}

static void finds_who_is_hit(void) {
    collide_scene *scene;
    collide_scene_options options;
    collide_template area = circle(400);
    collide_token token;
    collide_span list;
    uint64_t ogre, blast, seen = 0;
    double ratio;
    bool hit;

    CHECK_OK(collide_scene_new(NULL, NULL, &scene));
    ogre = add_token(scene, (collide_rect){300, 0, 200, 200}, "ogre");
    CHECK_OK(collide_scene_add_template(scene, &area, &blast));
    CHECK_OK(collide_scene_ratio(scene, blast, ogre, NULL, &ratio));
    CHECK(ratio == 0.5);
    CHECK_OK(collide_scene_token(scene, ogre, result, &token, sizeof token));
    CHECK(strcmp(token.name, "ogre") == 0 && token.user_data == 77 && token.shape == COLLIDE_UNSET);

    CHECK_OK(collide_scene_options_init(&options, sizeof options));
    options.collision_method = COLLIDE_METHOD_AREA;
    CHECK_OK(collide_scene_hits(scene, &options, result, &list));
    CHECK(list.count == 1 && fabs(COLLIDE_AT(collide_scene_hit, list, 0)->ratio - 0.4132) < 1e-4);
    options.tolerance = 0.45;
    CHECK_OK(collide_scene_update_settings(scene, &options));
    CHECK_OK(collide_scene_collides(scene, blast, ogre, NULL, &hit));
    CHECK(!hit);
    options.tolerance = 0;
    options.has_tolerance = 1;
    CHECK_OK(collide_scene_target_tokens(scene, blast, "ana", &options));
    CHECK_OK(collide_scene_targets(scene, "ana", result, &list));
    CHECK(list.count == 1 && *COLLIDE_AT(uint64_t, list, 0) == ogre);

    CHECK(collide_scene_for_each_token(scene, blast, &options, stop, &seen) == COLLIDE_CANCELLED);
    CHECK(seen == ogre);
    CHECK_OK(collide_scene_for_each_token(scene, blast, &options, remove_token, scene));
    CHECK_OK(collide_scene_tokens(scene, result, &list));
    CHECK(list.count == 0);
    CHECK_OK(collide_scene_free(scene));
}

static void combines_shapes_that_may_then_be_freed(void) {
    const collide_vec2 corners[] = {{0, 0}, {300, 0}, {300, 300}, {0, 300}};
    const collide_span outer = {corners, 4, sizeof corners[0]};
    collide_template room = circle(0), blast = circle(200), both = circle(0);
    collide_polygon *polygon;
    collide_combination *combination;
    collide_scene *scene;
    const collide_combination_step *steps;
    collide_span cells, list;
    uint64_t id;

    CHECK_OK(collide_polygon_new(&outer, 1, &polygon));
    room.kind = COLLIDE_TEMPLATE_POLYGON;
    room.polygon = polygon;
    CHECK_OK(collide_combination_new(&room, COLLIDE_DIFFERENCE, &blast, &combination));
    CHECK_OK(collide_polygon_free(polygon));
    both.kind = COLLIDE_TEMPLATE_COMBINATION;
    both.combination = combination;
    CHECK_OK(collide_scene_new(NULL, NULL, &scene));
    CHECK_OK(collide_scene_add_template(scene, &both, &id));
    CHECK_OK(collide_combination_free(combination));
    CHECK_OK(collide_scene_cells(scene, id, NULL, NULL, result, &cells));
    CHECK(cells.count == 6 && COLLIDE_AT(collide_cell, cells, 0)->column == 2);

    /* Each of these arguments lies in the result that its call writes. */
    CHECK_OK(collide_scene_template(scene, id, result, &both, sizeof both));
    CHECK_OK(collide_combination_steps(both.combination, result, &list));
    steps = list.data;
    CHECK(list.count == 3 && steps[0].operation == COLLIDE_UNSET);
    CHECK(COLLIDE_AT(collide_combination_step, list, 2)->operation == COLLIDE_DIFFERENCE);
    CHECK_OK(collide_polygon_loops(steps[0].area->polygon, result, &list));
    CHECK(COLLIDE_AT(collide_vec2, *COLLIDE_AT(collide_span, list, 0), 2)->y == 300);
    CHECK_OK(collide_scene_free(scene));
}

static void plays_a_round_in_a_loaded_scene(void) {
    static const char file[] =
        "{\"grid\": {\"size\": 100, \"distance\": 5}, \"levels\": [{\"name\": \"Hall\"}],"
        "\"walls\": [{\"c\": [200, -900, 200, 900], \"sight\": 0}]}";
    const collide_vec2 start = {50, 50}, goal = {350, 50};
    const collide_scene_notes *notes;
    const collide_token_move *moved;
    const collide_wall_hit *hit;
    const collide_cover *cover;
    const collide_span *path;
    collide_scene *scene;
    collide_reach *reach;
    uint64_t knight, orc;
    double feet;
    bool seen;

    CHECK_OK(collide_load_scene_from_bytes((const uint8_t *)file, strlen(file), NULL, result,
                                           &notes, &scene));
    CHECK(notes->skipped.count == 0 &&
          strcmp(*(const char *const *)notes->levels.data, "Hall") == 0);
    knight = add_token(scene, (collide_rect){0, 0, 100, 100}, NULL);
    orc = add_token(scene, (collide_rect){300, 0, 100, 100}, NULL);
    CHECK_OK(collide_scene_distance(scene, knight, orc, NULL, &feet));
    CHECK_OK(collide_scene_can_see(scene, knight, orc, COLLIDE_BLOCKS_SIGHT, NULL, &seen));
    CHECK(feet == 15 && seen);
    CHECK_OK(collide_scene_raycast(scene, start, goal, COLLIDE_BLOCKS_SIGHT, NULL, result, &hit));
    CHECK(hit == NULL);
    CHECK_OK(
        collide_scene_cover(scene, knight, orc, COLLIDE_RULE_PF2E, NULL, 0, NULL, result, &cover));
    CHECK(cover->level == COLLIDE_COVER_TOTAL);

    CHECK_OK(collide_scene_reachable(scene, knight, 30, &orc, 1, NULL, &reach));
    CHECK_OK(collide_reach_cost(reach, (collide_cell){0, 2}, &feet));
    CHECK(isinf(feet));
    CHECK_OK(collide_reach_path_to(reach, (collide_cell){-3, -3}, result, &path));
    /* The waypoints lie in the result that the call writes. */
    CHECK_OK(
        collide_scene_check_move(scene, knight, path->data, path->count, NULL, result, &moved));
    CHECK(moved->wall_id == 0 && moved->end.x == -250 && moved->end.y == -250);
    CHECK_OK(collide_reach_free(reach));
    CHECK_OK(collide_scene_free(scene));
}

static void an_update_from_an_older_header_keeps_the_newer_fields(void) {
    collide_template area = circle(100);
    collide_scene *scene, *loaded;
    collide_span bytes;
    collide_token token;
    collide_wall wall;
    uint64_t wall_id, area_id, token_id;

    CHECK_OK(collide_scene_new(NULL, NULL, &scene));
    CHECK_OK(collide_wall_init(&wall, sizeof wall));
    CHECK_OK(collide_token_init(&token, sizeof token));
    wall.blocks = COLLIDE_BLOCKS_SIGHT, token.flipped = 1, area.cost = 2;
    CHECK_OK(collide_scene_add_wall(scene, &wall, &wall_id));
    CHECK_OK(collide_scene_add_token(scene, &token, &token_id));
    CHECK_OK(collide_scene_add_template(scene, &area, &area_id));
    CHECK_OK(collide_wall_init(&wall, offsetof(collide_wall, blocks)));
    CHECK_OK(collide_token_init(&token, offsetof(collide_token, footprint)));
    CHECK_OK(collide_template_init(&area, offsetof(collide_template, caster)));
    wall.open = 1, wall.blocks = 0, token.flipped = 0, area.cost = 0;
    CHECK_OK(collide_scene_update_wall(scene, wall_id, &wall));
    CHECK_OK(collide_scene_update_token(scene, token_id, &token));
    CHECK_OK(collide_scene_update_template(scene, area_id, &area));

    CHECK_OK(collide_scene_to_bytes(scene, result, &bytes));
    CHECK_FAILS(collide_scene_from_bytes(bytes.data, bytes.count - 1, &loaded), COLLIDE_INVALID,
                "damaged");
    CHECK_OK(collide_scene_from_bytes(bytes.data, bytes.count, &loaded));
    CHECK_OK(collide_scene_wall(loaded, wall_id, result, &wall, sizeof wall));
    CHECK_OK(collide_scene_token(loaded, token_id, result, &token, sizeof token));
    CHECK_OK(collide_scene_template(loaded, area_id, result, &area, sizeof area));
    CHECK(wall.open && wall.blocks == COLLIDE_BLOCKS_SIGHT && token.flipped && area.cost == 2);
    CHECK_OK(collide_scene_free(scene));
    CHECK_OK(collide_scene_free(loaded));
}

static void refuses_bad_calls(void) {
    collide_scene *scene, *other;
    collide_template area = circle(1);
    collide_polygon *polygon;
    collide_token token;
    collide_grid grid;
    uint64_t id, native, foreign;
    double ratio;

    CHECK_OK(collide_scene_new(NULL, NULL, &scene));
    CHECK_OK(collide_scene_new(NULL, NULL, &other));
    native = add_token(scene, (collide_rect){0, 0, 1, 1}, NULL);
    foreign = add_token(other, (collide_rect){0, 0, 1, 1}, NULL);
    CHECK_OK(collide_scene_add_template(scene, &area, &id));
    CHECK_FAILS(collide_scene_ratio(scene, id, foreign, NULL, &ratio), COLLIDE_INVALID,
                "another scene");
    CHECK_FAILS(collide_scene_ratio(scene, native, id, NULL, &ratio), COLLIDE_INVALID, "template");
    CHECK_FAILS(collide_scene_ratio(scene, id, 0, NULL, &ratio), COLLIDE_INVALID, "token");
    CHECK_FAILS(collide_scene_ratio(NULL, id, native, NULL, &ratio), COLLIDE_INVALID,
                "scene is NULL");
    CHECK_FAILS(collide_scene_add_template(scene, &area, NULL), COLLIDE_INVALID, "id is NULL");
    CHECK_FAILS(collide_scene_token(scene, native, result, &token, 5), COLLIDE_INVALID,
                "struct_size");
    CHECK_FAILS(collide_polygon_new(NULL, 0, &polygon), COLLIDE_INVALID, "3 points");
    area.kind = 99;
    CHECK_FAILS(collide_template_check(&area), COLLIDE_INVALID, "kind is 99");
    area.kind = COLLIDE_TEMPLATE_POLYGON;
    CHECK_FAILS(collide_template_check(&area), COLLIDE_INVALID, "polygon is NULL");
    area.kind = COLLIDE_TEMPLATE_RECT;
    area.on_grid = 1;
    CHECK_FAILS(collide_scene_update_template(scene, id, &area), COLLIDE_INVALID, "on_grid");
    CHECK_OK(collide_grid_init(&grid, sizeof grid));
    grid.size = 0;
    CHECK_FAILS(collide_grid_check(&grid), COLLIDE_INVALID, "size is 0");
    CHECK_OK(collide_scene_free(scene));
    CHECK_OK(collide_scene_free(other));
}

int main(void) {
    CHECK_OK(collide_result_new(&result));
    finds_who_is_hit();
    combines_shapes_that_may_then_be_freed();
    plays_a_round_in_a_loaded_scene();
    an_update_from_an_older_header_keeps_the_newer_fields();
    refuses_bad_calls();
    CHECK_OK(collide_result_free(result));
    return 0;
}
