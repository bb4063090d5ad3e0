/* What must hold of every call, and the count of how each one ended. */
#ifndef RANDOM_CALLS_CALLS_H
#define RANDOM_CALLS_CALLS_H

#include "arguments.h"

static int seed, step;

#define EXPECT(condition)                                                                          \
    do {                                                                                           \
        if (!(condition)) fprintf(stderr, "seed %d, step %d\n", seed, step);                       \
        CHECK(condition);                                                                          \
    } while (0)

/* The number of callbacks that are running. Each level has its own result object, and the last one
 * is for fingerprints. */
static int depth;
enum { DEEPEST = 2, RESULTS = DEEPEST + 2 };
static collide_result *results[RESULTS];
#define OWN_RESULT results[RESULTS - 1]

static bool gave_null, may_have_changed;

/* A pointer that may not be NULL, and now and then is. */
static void *needed(void *pointer) {
    const bool drop = ONE_IN(50);
    gave_null |= drop;
    return drop ? NULL : pointer;
}

#define RESULT needed(results[depth])

static struct site {
    const char *call;
    long worked, failed;
} sites[400];
static long statuses[COLLIDE_PANIC];

static bool judge(const char *call, collide_status status, bool changes) {
    const bool worked = status == COLLIDE_OK;
    if (status >= COLLIDE_PANIC || (worked && gave_null)) fprintf(stderr, "%s\n", call);
    EXPECT(status < COLLIDE_PANIC);
    EXPECT(worked ? !gave_null : *collide_last_error() != '\0');
    EXPECT(status != COLLIDE_BUSY || depth > 0);
    gave_null = false;
    may_have_changed |= worked && changes;

    struct site *site = sites;
    while (site->call && site->call != call) ++site;
    CHECK(site + 1 < sites + sizeof sites / sizeof *sites);
    site->call = call;
    ++*(worked ? &site->worked : &site->failed);
    ++statuses[status];
    return worked;
}

/* Make a call that only reads its container, or one that changes it, and say whether it worked. */
#define ASK(call) judge(#call, call, false)
#define CHANGE(call) judge(#call, call, true)

/* Makes calls from inside a callback. */
static void call_within(void (*call)(void)) {
    if (depth == DEEPEST) return;
    const bool outer_gave_null = gave_null;
    gave_null = false;
    ++depth;
    for (uint32_t count = below(5); count > 0; --count) call();
    --depth;
    gave_null = outer_gave_null;
}

/* Arguments that were always bad, or always good, would test little. */
static void check_that_every_call_both_worked_and_failed(void) {
    for (const struct site *site = sites; site->call; ++site) {
        if (!site->worked || !site->failed) fprintf(stderr, "%s\n", site->call);
        CHECK(site->worked && site->failed);
    }
    CHECK(statuses[COLLIDE_BUSY] && statuses[COLLIDE_CANCELLED]);
}

static uint64_t mix(uint64_t hash, const void *data, size_t size) {
    const unsigned char *bytes = data;
    for (size_t i = 0; i < size; ++i) hash = (hash ^ bytes[i]) * 0x100000001b3u + 1;
    return hash;
}

#define MIX(hash, value) (hash = mix(hash, &(value), sizeof(value)))

static uint64_t mix_span(uint64_t hash, collide_span span) {
    return mix(hash, span.data, span.count * span.stride);
}

/* Reads all of a list, so that valgrind sees one that is shorter than it says. */
static void read_all(collide_span span) {
    static volatile uint64_t sink;
    sink = mix_span(sink, span);
}

/* Makes a call whose last argument is a list. */
#define LIST(function, ...)                                                                        \
    do {                                                                                           \
        collide_span list;                                                                         \
        if (judge(#function, function(__VA_ARGS__, RESULT, needed(&list)), false)) read_all(list); \
    } while (0)

/* Makes a call whose last argument is a picture. */
#define DRAW(function, ...)                                                                        \
    do {                                                                                           \
        const char *svg;                                                                           \
        if (judge(#function, function(__VA_ARGS__, RESULT, needed(&svg)), false))                  \
            EXPECT(strstr(svg, "</svg>"));                                                         \
    } while (0)

#endif
