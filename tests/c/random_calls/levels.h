/* Random calls that load levels, and add them to a world of their own. */
#ifndef RANDOM_CALLS_LEVELS_H
#define RANDOM_CALLS_LEVELS_H

#include "calls.h"

static const char LEVEL_FILE[] =
    "<map width='2' height='2' tilewidth='8' tileheight='8'>"
    "<tileset firstgid='1' tilewidth='8' tileheight='8' tilecount='2'><tile id='1' "
    "type='bo'/></tileset>"
    "<layer name='Walls'><data encoding='csv'>0,1,2,1</data></layer><objectgroup name='ann'>"
    "<object x='9' width='4' height='6'><ellipse/><properties><property name='bo' value='true'/>"
    "</properties></object></objectgroup></map>";

static collide_level *level;
static collide_added *added;
static collide_world *level_world;
static pool level_ids;

static uint32_t read_level(void *context, const char *path, const uint8_t **bytes, size_t *size) {
    (void)context, (void)path;
    if (ONE_IN(12)) return below(2);
    *size = ONE_IN(8) ? below(sizeof LEVEL_FILE) : strlen(LEVEL_FILE);
    uint8_t *copy = on_heap(LEVEL_FILE, *size);
    if (*size && ONE_IN(3)) copy[below(*size)] = (uint8_t)('0' + below(10));
    *bytes = ONE_IN(30) ? NULL : copy;
    return 0;
}

static const collide_load_options *load_options(void) {
    DEFAULTS(collide_load_options, options);
    options.y_up = choice(2);
    options.scale = number(4);
    options.read = read_level;
    return OPTIONS(options);
}

static const collide_add_options *add_options(void) {
    static const collide_vec2 ramp[] = {{0, 1}, {1, 0}, {1, 1}};
    collide_selector selectors[3];
    for (size_t i = 0; i < 3; ++i)
        selectors[i] = (collide_selector){choice(5), ONE_IN(2) ? "*" : text(),
                                          ONE_IN(2) ? ramp : points(3), 3};
    DEFAULTS(collide_add_options, options);
    options.layer = below(4);
    options.offset = point();
    options.selector_count = below(4);
    options.selectors =
        ONE_IN(30) ? NULL : on_heap(selectors, options.selector_count * sizeof *selectors);
    return OPTIONS(options);
}

static void keep_level(collide_level *loaded) {
    CHECK_OK(collide_level_free(level));
    level = loaded;
}

static void list_level(void) {
    const collide_level_info *info;
    const collide_property *found;
    if (!ASK(collide_level_contents(needed(level), RESULT, needed(&info)))) return;
    for (size_t i = 0; i < info->objects.count; ++i) {
        const collide_span properties =
            COLLIDE_AT(collide_level_object, info->objects, i)->properties;
        if (ASK(collide_find_property(properties, text(), needed(&found))) && found)
            EXPECT(strlen(found->name) == 2);
    }
}

static void list_added(void) {
    const collide_added_info *info;
    if (!ASK(collide_added_contents(needed(added), RESULT, needed(&info)))) return;
    if (info->tiles.count) remember(&level_ids, *COLLIDE_AT(uint64_t, info->tiles, 0));
    if (info->bodies.count) remember(&level_ids, *COLLIDE_AT(uint64_t, info->bodies, 0));
    for (size_t i = 0; i < info->skipped.count; ++i) EXPECT(**COLLIDE_AT(char *, info->skipped, i));
}

static void add_level(void) {
    collide_added *made;
    if (!CHANGE(collide_level_add_to(needed(level), needed(level_world), add_options(), &made)))
        return;
    CHECK_OK(collide_added_remove(added ? added : made, level_world));
    CHECK_OK(collide_added_free(added));
    added = made;
}

static void level_call(void) {
    const char *path = ONE_IN(9) ? text() : "no-such-folder/ann.tmx";
    collide_item item = {.id = id_from(&level_ids), .is_tile = choice(2), .value = choice(3)};
    collide_level *loaded;
    collide_span all;
    const collide_source *source;
    switch (below(7)) {
    case 0:
        if (ASK(collide_load_level(path, ONE_IN(3) ? text() : NULL, load_options(),
                                   needed(&loaded))))
            keep_level(loaded);
        break;
    case 1:
        if (ASK(collide_load_levels(path, load_options(), RESULT, needed(&all))))
            keep_level(*(collide_level *const *)all.data);
        break;
    case 2:
        list_level();
        break;
    case 3:
        add_level();
        break;
    case 4:
        list_added();
        break;
    case 5:
        if (ASK(collide_added_source(needed(added), needed(&item), RESULT, needed(&source))) &&
            source)
            EXPECT(strlen(source->layer) >= 3);
        break;
    default:
        CHANGE(collide_added_remove(needed(added), needed(level_world)));
    }
}

static void level_start(void) { CHECK_OK(collide_world_new(NULL, &level_world)); }

static uint64_t level_fingerprint(void) {
    collide_span bytes;
    CHECK_OK(collide_world_to_bytes(level_world, OWN_RESULT, &bytes));
    return mix_span(0, bytes);
}

static void level_finish(void) {
    keep_level(NULL);
    CHECK_OK(collide_added_free(added));
    CHECK_OK(collide_world_free(level_world));
    added = NULL;
}

#endif
