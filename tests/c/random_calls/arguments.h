/* Arguments that are mostly good. Those in memory are on the heap at their exact size, so that
 * valgrind sees a read past their end. */
#ifndef RANDOM_CALLS_ARGUMENTS_H
#define RANDOM_CALLS_ARGUMENTS_H

#include <math.h>

#include "check.h"

static uint64_t dice;

static uint32_t below(size_t limit) {
    dice = dice * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)((dice >> 33) % limit);
}

#define ONE_IN(count) (below(count) == 0)
#define PICK(array) (array)[below(sizeof(array) / sizeof *(array))]

static double number(uint32_t limit) {
    static const double odd[] = {NAN, INFINITY, -INFINITY, 1e300, -1, -0.0, 1e15, -1e15, 5e-324};
    return ONE_IN(80) ? PICK(odd) : below(4 * limit) / 4.0;
}

static collide_vec2 point(void) { return (collide_vec2){number(100), number(100)}; }

static collide_rect box(void) {
    return (collide_rect){number(100), number(100), number(40), number(40)};
}

/* An enum or a flag with `count` values, or now and then a value that it does not have. */
static uint32_t choice(uint32_t count) {
    const uint32_t bad[] = {count, 255, 1u << 31, UINT32_MAX - 1};
    return ONE_IN(60) ? PICK(bad) : below(count);
}

static const char *text(void) {
    static const char *const texts[] = {"", "ann", "bo", "<&\x01>", "\xe9\xbe\x8d"};
    return ONE_IN(30) ? (ONE_IN(2) ? NULL : "\xff\xfe") : PICK(texts);
}

/* The ids that were issued last, whether or not they are still valid. */
typedef struct {
    uint64_t ids[8];
    size_t count;
} pool;

static void remember(pool *issued, uint64_t id) { issued->ids[issued->count++ % 8] = id; }

static uint64_t id_from(const pool *issued) {
    const uint64_t id = PICK(issued->ids);
    const uint64_t wrong[] = {0, UINT64_MAX, dice, id + 1, id ^ (uint64_t)1 << 32};
    return ONE_IN(20) ? PICK(wrong) : id;
}

static void *blocks[4096];
static size_t block_count;

/* A copy that lasts until the outermost call has ended. */
static void *on_heap(const void *data, size_t size) {
    CHECK(block_count < sizeof blocks / sizeof *blocks);
    return size ? blocks[block_count++] = memcpy(malloc(size), data, size) : NULL;
}

static void release_arguments(void) {
    while (block_count) free(blocks[--block_count]);
}

/* An options struct as it is, cut short, of a size that nobody knows, or NULL. */
static const void *any_version(const void *options, size_t size) {
    if (ONE_IN(12)) return NULL;
    const uint32_t kept = ONE_IN(6) ? 4 + 4 * below(size / 4) : (uint32_t)size;
    const uint32_t unknown[] = {0, 3, 1 << 20, UINT32_MAX};
    uint32_t *copy = on_heap(options, kept);
    *copy = ONE_IN(50) ? PICK(unknown) : kept;
    return copy;
}

#define OPTIONS(options) any_version(&(options), sizeof(options))

/* Declares an options struct with its defaults. */
#define DEFAULTS(type, name)                                                                       \
    type name;                                                                                     \
    CHECK_OK(type##_init(&name, sizeof name))

static const collide_vec2 *points(size_t count) {
    collide_vec2 list[64];
    for (size_t i = 0; i < count; ++i) list[i] = (collide_vec2){below(100), below(100)};
    if (count) list[below(count)] = point();
    return ONE_IN(40) ? NULL : on_heap(list, count * sizeof *list);
}

static const collide_svg_options *picture_options(void) {
    const collide_rect view = box();
    const uint32_t groups[64] = {1, UINT32_MAX};
    DEFAULTS(collide_svg_options, options);
    options.view = ONE_IN(2) ? on_heap(&view, sizeof view) : NULL;
    options.group_count = below(64);
    options.groups = ONE_IN(2) ? on_heap(groups, options.group_count * sizeof *groups) : NULL;
    options.move_count = ONE_IN(20);
    options.name_count = ONE_IN(20);
    return OPTIONS(options);
}

#endif
