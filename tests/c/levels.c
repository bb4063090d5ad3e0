/* Levels from C: every field crosses the interface. The rules are tested in Rust. */
#include "check.h"

static const char MAP[] =
    "<map width='3' height='2' tilewidth='10' tileheight='10'><tileset firstgid='1' "
    "source='t.tsx'/>"
    "<imagelayer name='Sky'/><layer name='Walls'><data encoding='csv'>0,0,0,1,2,1</data></layer>"
    "<objectgroup name='Things'><object id='7' name='rope' type='ledge' x='40' y='4'>"
    "<polyline points='0,0 8,2'/><properties><property name='sag' type='float' value='0.5'/>"
    "<property name='ends' type='list'><item type='int' value='3'/><item value='post'/></property>"
    "</properties></object></objectgroup></map>";
static const char TILESET[] = "<tileset tilewidth='10' tileheight='10' tilecount='2'>"
                              "<tile id='1' type='ramp'/></tileset>";
static const char PROJECT[] =
    "{\"jsonVersion\": \"1.5.3\", \"defs\": {}, \"levels\": ["
    "{\"identifier\": \"A\", \"pxWid\": 8, \"pxHei\": 8, \"layerInstances\": []},"
    "{\"identifier\": \"B\", \"pxWid\": 8, \"pxHei\": 8, \"worldX\": 8, \"worldY\": 1,"
    " \"layerInstances\": []}]}";

static collide_result *result;

static uint32_t read_file(void *calls, const char *path, const uint8_t **bytes, size_t *size) {
    const char *const files[][2] = {{"a/m.tmx", MAP}, {"a/t.tsx", TILESET}, {"p.ldtk", PROJECT}};
    if (calls) ++*(int *)calls;
    for (size_t i = 0; i < 3; ++i) {
        if (strcmp(path, files[i][0]) != 0) continue;
        *bytes = (const uint8_t *)files[i][1];
        *size = strlen(files[i][1]);
    }
    return strcmp(path, "cancel") == 0;
}

static collide_load_options from_memory(void) {
    collide_load_options options;
    CHECK_OK(collide_load_options_init(&options, sizeof options));
    options.read = read_file;
    return options;
}

static void a_level_lists_its_contents(void) {
    int calls = 0;
    collide_load_options options = from_memory();
    options.context = &calls, options.y_up = 1, options.scale = 2;
    collide_level *level;
    const collide_level_info *info;
    CHECK_OK(collide_load_level("a/m.tmx", NULL, &options, &level));
    CHECK_OK(collide_level_contents(level, result, &info));
    CHECK_OK(collide_level_free(level));
    CHECK(calls == 2 && !strcmp(info->name, "m") && info->size.x == 60 && !info->world_position);
    CHECK(info->skipped.count == 1 && strstr(*COLLIDE_AT(char *, info->skipped, 0), "Sky"));
    CHECK(COLLIDE_AT(collide_level_layer, info->layers, 1)->kind == COLLIDE_LAYER_OBJECTS);

    const collide_level_object *rope = COLLIDE_AT(collide_level_object, info->objects, 0);
    CHECK(rope->id->integer == 7 && rope->shape == COLLIDE_OBJECT_POLYLINE);
    CHECK(!strcmp(rope->name, "rope") && !strcmp(rope->type, "ledge") &&
          !strcmp(rope->layer, "Things"));
    CHECK(rope->pos.y == 32 && rope->bounds.y == 28 &&
          COLLIDE_AT(collide_vec2, rope->points, 1)->x == 96);

    const collide_property *found;
    CHECK_OK(collide_find_property(rope->properties, "sag", &found));
    CHECK(found->kind == COLLIDE_PROPERTY_FLOAT && found->number == 0.5);
    CHECK_OK(collide_find_property(rope->properties, "ends", &found));
    CHECK(found->kind == COLLIDE_PROPERTY_LIST && found->items.count == 2);
    CHECK(!strcmp(COLLIDE_AT(collide_property, found->items, 1)->text, "post"));
    CHECK_OK(collide_find_property(rope->properties, "colour", &found));
    CHECK(found == NULL);
}

static void what_is_added_can_be_traced_and_removed(void) {
    const collide_load_options loading = from_memory();
    const collide_vec2 ramp[] = {{0, 1}, {1, 0}, {1, 1}};
    const collide_selector selectors[] = {{COLLIDE_SELECT_SOLID, "Walls", NULL, 0},
                                          {COLLIDE_SELECT_ONE_WAY, "ledge", NULL, 0},
                                          {COLLIDE_SELECT_SENSOR, "coin", NULL, 0},
                                          {COLLIDE_SELECT_IGNORE, "#1", NULL, 0},
                                          {COLLIDE_SELECT_SHAPE, "ramp", ramp, 3}};
    collide_add_options options;
    CHECK_OK(collide_add_options_init(&options, sizeof options));
    options.selectors = selectors, options.selector_count = 5;
    options.offset.x = 100, options.user_data = 9;

    collide_level *level;
    collide_world *world;
    collide_added *added;
    CHECK_OK(collide_load_level("a/m.tmx", "m", &loading, &level));
    CHECK_OK(collide_world_new(NULL, &world));
    CHECK_OK(collide_level_add_to(level, world, &options, &added));
    options.selector_count = 1, options.selectors = &(collide_selector){0, "Wals", NULL, 0};
    CHECK_FAILS(collide_level_add_to(level, world, &options, NULL), COLLIDE_INVALID, "Walls");
    CHECK_OK(collide_level_free(level));

    const collide_added_info *info;
    CHECK_OK(collide_added_contents(added, result, &info));
    const collide_selector_count *first = COLLIDE_AT(collide_selector_count, info->counts, 0);
    CHECK(info->tiles.count == 1 && info->bodies.count == 1 && info->skipped.count == 1);
    CHECK(info->counts.count == 4 && !strcmp(first->selector, "#1") && first->count == 2);
    const collide_item rope = {.id = *COLLIDE_AT(uint64_t, info->bodies, 0)}, stranger = {.id = 99};

    collide_span found;
    CHECK_OK(collide_world_query_point(world, (collide_vec2){111, 11}, NULL, result, &found));
    CHECK(found.count == 0);
    CHECK_OK(collide_world_query_point(world, (collide_vec2){119, 19}, NULL, result, &found));
    const collide_item tile = *COLLIDE_AT(collide_item, found, 0);
    const collide_source *source;
    CHECK_OK(collide_added_source(added, &tile, result, &source));
    CHECK(tile.user_data == 9 && source->object == -1 && !strcmp(source->type, "ramp"));
    CHECK_OK(collide_added_source(added, &rope, result, &source));
    CHECK(source->object == 0 && !strcmp(source->name, "rope") && source->properties.count == 2);
    CHECK_OK(collide_added_source(added, &stranger, result, &source));
    CHECK(source == NULL);

    size_t count;
    CHECK_OK(collide_added_remove(added, world));
    CHECK_OK(collide_world_len(world, &count));
    CHECK(count == 0);
    CHECK_OK(collide_added_free(added));
    CHECK_OK(collide_world_free(world));
}

static void a_project_gives_all_its_levels(void) {
    const collide_load_options options = from_memory();
    collide_span levels;
    CHECK_OK(collide_load_levels("p.ldtk", &options, result, &levels));
    CHECK(levels.count == 2);
    collide_level *const *both = levels.data, *first = both[0], *second = both[1];
    const collide_level_info *info;
    CHECK_OK(collide_level_contents(second, result, &info));
    CHECK(!strcmp(info->name, "B") && info->world_position->x == 8);
    CHECK_OK(collide_level_free(first));
    CHECK_OK(collide_level_free(second));
}

static void each_failure_has_its_status(void) {
    const collide_load_options options = from_memory();
    collide_level *level;
    CHECK_FAILS(collide_load_level("gone.tmx", NULL, NULL, &level), COLLIDE_IO, "gone.tmx");
    CHECK_FAILS(collide_load_level("gone.tmx", NULL, &options, &level), COLLIDE_IO, "gone.tmx");
    CHECK_FAILS(collide_load_level("cancel", NULL, &options, &level), COLLIDE_CANCELLED, "read");
    CHECK_FAILS(collide_load_level("p.ldtk", NULL, &options, &level), COLLIDE_INVALID, "A, B");
}

int main(void) {
    CHECK_OK(collide_result_new(&result));
    a_level_lists_its_contents();
    what_is_added_can_be_traced_and_removed();
    a_project_gives_all_its_levels();
    each_failure_has_its_status();
    CHECK_OK(collide_result_free(result));
    return 0;
}
