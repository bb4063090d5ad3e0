/* One random call to a swarm, or one search. */
#include "calls.h"

enum { MOST_ATOMS = 48 };

static collide_swarm *swarm;
static collide_pairs *lists[3];
static collide_neighbors *found;

#define SWARM needed(swarm)
/* Two of these in one call are often the same object. */
#define PAIRS needed(PICK(lists))

static collide_wrap wrap(void) {
    return (collide_wrap){ONE_IN(2) ? 0 : number(100), ONE_IN(2) ? 0 : number(100)};
}

static const collide_search_options *search_options(void) {
    DEFAULTS(collide_search_options, options);
    options.threads = choice(3);
    if (ONE_IN(8)) options.max_pairs = ONE_IN(2) ? below(4) : UINT64_MAX;
    if (ONE_IN(3)) options.wrap = wrap();
    if (ONE_IN(4)) options.exclude_self = choice(2);
    return OPTIONS(options);
}

static collide_swarm_view swarm_view(void) {
    const collide_swarm_view *view;
    CHECK_OK(collide_swarm_get_view(swarm, OWN_RESULT, &view));
    return *view;
}

static const size_t *atoms(size_t count) {
    const size_t next_id = swarm_view().next_id;
    size_t ids[4];
    for (size_t i = 0; i < count; ++i) ids[i] = ONE_IN(30) ? SIZE_MAX : next_id - below(12);
    return on_heap(ids, count * sizeof *ids);
}

static const double *radii(size_t count) {
    double list[MOST_ATOMS + 8];
    for (size_t i = 0; i < count; ++i) list[i] = i == 0 ? number(30) : below(10);
    return ONE_IN(40) ? NULL : on_heap(list, count * sizeof *list);
}

static void edit_swarm(void) {
    const collide_swarm_view view = swarm_view();
    const size_t few = below(4), all = view.count + ONE_IN(10), sizes = ONE_IN(2) ? 1 : few;
    const collide_vec2 *own = all == view.count ? view.positions.data : NULL;
    switch (below(view.count < MOST_ATOMS ? 7 : 5)) {
    case 0:
        CHANGE(collide_swarm_remove(SWARM, atoms(few), few));
        break;
    case 1:
        CHANGE(collide_swarm_remove(SWARM, view.ids.data, view.count / 8));
        break;
    case 2:
        CHANGE(collide_swarm_move_by(SWARM, ONE_IN(4) ? own : points(all), all));
        break;
    case 3:
        CHANGE(collide_swarm_set_positions(SWARM, ONE_IN(4) ? own : points(all), all));
        break;
    case 4:
        CHANGE(collide_swarm_set_radii(SWARM, radii(all), all));
        break;
    default:
        CHANGE(collide_swarm_add(SWARM, points(few), few, radii(sizes), sizes, NULL));
    }
}

static void copy_swarm(void) {
    const collide_swarm_view view = swarm_view();
    const size_t next_id = ONE_IN(4) ? below(10) : view.next_id;
    collide_swarm *copy;
    if (ONE_IN(2) ? ASK(collide_swarm_clone(SWARM, needed(&copy)))
                  : CHANGE(collide_swarm_restore(wrap(), view.ids.data, points(view.count),
                                                 radii(view.count), view.count, next_id,
                                                 needed(&copy)))) {
        CHECK_OK(collide_swarm_free(swarm));
        swarm = copy;
    }
}

/* Saves the swarm, and loads it again from bytes that are now and then cut or damaged. */
static void reload_swarm(void) {
    collide_span saved;
    collide_swarm *loaded;
    if (!ASK(collide_swarm_to_bytes(SWARM, RESULT, needed(&saved)))) return;
    const size_t size = ONE_IN(4) ? below(saved.count) : saved.count;
    uint8_t *bytes = on_heap(saved.data, size);
    if (size && ONE_IN(4)) bytes[below(size)] ^= 1;
    if (ASK(collide_swarm_from_bytes(bytes, size, needed(&loaded)))) {
        CHECK_OK(collide_swarm_free(swarm));
        swarm = loaded;
    }
}

/* Points for a search, which are now and then those of a result that it may be about to replace. */
static const collide_vec2 *any_points(size_t count) {
    const collide_pairs_view *of_pairs;
    const collide_neighbors_view *of_found;
    CHECK_OK(collide_pairs_get_view(PICK(lists), OWN_RESULT, &of_pairs));
    const collide_span in_pairs = of_pairs->points;
    CHECK_OK(collide_neighbors_get_view(found, OWN_RESULT, &of_found));
    const collide_span own[] = {in_pairs, of_found->points, of_found->queries}, span = PICK(own);
    return ONE_IN(3) && span.count >= count ? span.data : points(count);
}

static void query(void) {
    const size_t count = below(40), few = ONE_IN(4) ? count : below(4),
                 k = ONE_IN(10) ? SIZE_MAX : below(5);
    const size_t sizes = ONE_IN(2) ? 1 : few + ONE_IN(10);
    const collide_vec2 *cloud = any_points(count), *queries = any_points(few);
    const collide_search_options *options = search_options();
    const double r = number(30), *within = ONE_IN(2) ? &r : NULL, *each = radii(sizes);
    switch (below(5)) {
    case 0:
        ASK(collide_neighbors_within(cloud, count, queries, few, r, options, found));
        break;
    case 1:
        ASK(collide_neighbors_within_each(cloud, count, queries, few, each, sizes, options, found));
        break;
    case 2:
        ASK(collide_nearest(cloud, count, queries, few, k, within, options, found));
        break;
    case 3:
        ASK(collide_swarm_neighbors_within(SWARM, queries, few, each, sizes, options, found));
        break;
    default:
        ASK(collide_swarm_nearest(SWARM, queries, few, k, within, options, found));
    }
}

static void search(void) {
    const size_t count = below(40), few = below(4), sizes = ONE_IN(2) ? 1 : count;
    const collide_vec2 *cloud = any_points(count);
    const collide_search_options *options = search_options();
    double r = number(30);
    size_t rows[4];
    bool flag;
    switch (below(7)) {
    case 0:
        ASK(collide_pairs_within(cloud, count, r, options, PAIRS));
        break;
    case 1:
        ASK(collide_swarm_pairs_within(SWARM, r, options, PAIRS));
        break;
    case 2:
        ASK(collide_swarm_touching(SWARM, options, PAIRS));
        break;
    case 3:
        ASK(collide_swarm_index(SWARM, atoms(few), few, rows));
        break;
    case 4:
        ASK(collide_swarm_contains(SWARM, *atoms(1), needed(&flag)));
        break;
    case 5:
        ASK(collide_distance(point(), point(), wrap(), needed(&r)));
        break;
    default:
        ASK(collide_touching(cloud, count, radii(sizes), sizes, options, PAIRS));
    }
}

/* Room for a column of `count` numbers or vectors, which is the wrong size half of the time. */
static size_t column_size(size_t count) { return count * (ONE_IN(2) ? 8 : 16); }

static const collide_vec2 blank[64 * 64];

static void read_columns(void) {
    collide_pairs *pairs = PICK(lists);
    const collide_pairs_view *of_pairs;
    const collide_neighbors_view *of_found;
    if (ASK(collide_pairs_get_view(needed(pairs), RESULT, needed(&of_pairs)))) {
        const size_t size = column_size(of_pairs->count);
        read_all(of_pairs->index_b);
        ASK(collide_pairs_column(pairs, choice(8), on_heap(blank, size), size));
    }
    if (ASK(collide_neighbors_get_view(needed(found), RESULT, needed(&of_found)))) {
        const size_t size = column_size(of_found->count);
        read_all(of_found->point);
        ASK(collide_neighbors_column(found, choice(8), on_heap(blank, size), size));
    }
}

static void sum_and_mask(void) {
    collide_pairs *pairs = PICK(lists);
    const collide_pairs_view *view;
    CHECK_OK(collide_pairs_get_view(pairs, OWN_RESULT, &view));
    const size_t links = view->count + ONE_IN(20), rows = view->points.count + ONE_IN(20);
    DEFAULTS(collide_terms, terms);
    terms.power = ONE_IN(2) ? 0 : choice(65);
    terms.along = choice(3);
    if (ONE_IN(2)) {
        terms.width = below(4);
        terms.value_count = rows * terms.width;
        terms.values = on_heap(blank, terms.value_count * sizeof(double));
    }
    if (ONE_IN(2)) {
        terms.weight_count = links;
        terms.weights = on_heap(blank, links * sizeof(double));
    }
    const size_t count = rows * terms.width * (terms.along ? 2 : 1);
    double *out = on_heap(blank, count * sizeof *out);
    if (count && ONE_IN(8)) {
        out[0] = number(9);
        terms.values = out;
    }
    ASK(collide_pairs_sum(needed(pairs), OPTIONS(terms), out, count));

    uint8_t *mask = on_heap(blank, links);
    for (size_t i = 0; i < links; ++i) mask[i] = (uint8_t)below(4);
    ASK(collide_pairs_masked(needed(pairs), mask, links, PAIRS));
}

static void use_results(void) {
    const size_t places[] = {0, 0, 1, 7, SIZE_MAX};
    switch (below(10)) {
    case 0:
        ASK(collide_pairs_copy(PAIRS, PAIRS));
        break;
    case 1:
        ASK(collide_pairs_sorted(PAIRS, PAIRS));
        break;
    case 2:
        ASK(collide_pairs_exclusive(PAIRS, PAIRS));
        break;
    case 3:
        ASK(collide_pairs_changes_since(PAIRS, PAIRS, PAIRS, PAIRS));
        break;
    case 4:
        LIST(collide_pairs_list, PAIRS, PICK(places), PICK(places));
        break;
    case 5:
        LIST(collide_neighbors_list, needed(found), PICK(places), PICK(places));
        break;
    case 6:
        LIST(collide_neighbors_of, needed(found), PICK(places));
        break;
    case 7:
        DRAW(collide_pairs_to_svg, PAIRS, picture_options());
        break;
    case 8:
        DRAW(collide_swarm_to_svg, SWARM, ONE_IN(2) ? lists[0] : NULL, picture_options());
        break;
    default:
        read_columns();
    }
}

static void swarm_call(void) {
    static void (*const calls[])(void) = {
        edit_swarm, edit_swarm, edit_swarm, edit_swarm,   copy_swarm,  reload_swarm,
        search,     search,     query,      sum_and_mask, use_results, use_results,
    };
    PICK(calls)();
}

static void swarm_start(void) {
    for (int i = 0; i < 3; ++i) CHECK_OK(collide_pairs_new(&lists[i]));
    CHECK_OK(collide_neighbors_new(&found));
    CHECK_OK(collide_swarm_new((collide_wrap){0, 0}, &swarm));
}

static uint64_t swarm_fingerprint(void) {
    const collide_swarm_view view = swarm_view();
    return mix_span(mix_span(mix_span(view.next_id, view.ids), view.positions), view.radii);
}

static void swarm_finish(void) {
    for (int i = 0; i < 3; ++i) CHECK_OK(collide_pairs_free(lists[i]));
    CHECK_OK(collide_neighbors_free(found));
    CHECK_OK(collide_swarm_free(swarm));
}
