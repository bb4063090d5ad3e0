/* Pairs, neighbours and swarms through the C interface. */
#include <math.h>

#include "check.h"

static const collide_vec2 POINTS[] = {{1, 1}, {50, 25}, {98, 47}, {1, 1}};
static const collide_wrap BOX = {100, 50};

static collide_result *result;
static collide_pairs *pairs;

static size_t count_of(const collide_pairs *list) {
    const collide_pairs_view *view;
    CHECK_OK(collide_pairs_get_view(list, result, &view));
    return view->count;
}

static collide_pair pair_at(const collide_pairs *list, size_t index) {
    collide_span page;
    CHECK_OK(collide_pairs_list(list, index, 1, result, &page));
    CHECK(page.count == 1);
    return *COLLIDE_AT(collide_pair, page, 0);
}

static void pairs_reach_round_a_torus(void) {
    collide_search_options options;
    collide_span rest;
    collide_pair pair;
    double distances[3];
    CHECK_OK(collide_pairs_within(POINTS, 4, 10, NULL, pairs));
    CHECK(count_of(pairs) == 1);

    CHECK_OK(collide_search_options_init(&options, sizeof options));
    options.wrap = BOX;
    CHECK_OK(collide_pairs_within(POINTS, 4, 10, &options, pairs));
    CHECK_OK(collide_pairs_sorted(pairs, pairs));
    pair = pair_at(pairs, 0);
    CHECK(pair.a == 0 && pair.b == 2 && pair.distance == 5 && pair.closeness == 0.5);
    CHECK(pair.offset.x == -3 && pair.direction.y == -0.8 && pair.start.x == 1 && pair.limit == 10);
    CHECK_OK(collide_pairs_list(pairs, 1, SIZE_MAX, result, &rest));
    CHECK(rest.count == 2 && COLLIDE_AT(collide_pair, rest, 1)->a == 2);
    CHECK_OK(collide_pairs_list(pairs, SIZE_MAX, SIZE_MAX, result, &rest));
    CHECK(rest.count == 0);

    CHECK_OK(collide_pairs_column(pairs, COLLIDE_COLUMN_DISTANCE, distances, sizeof distances));
    CHECK(distances[0] == 5 && distances[1] == 0 && distances[2] == 5);
    CHECK_FAILS(collide_pairs_column(pairs, COLLIDE_COLUMN_OFFSET, distances, sizeof distances),
                COLLIDE_INVALID, "must be 48");
    CHECK_FAILS(collide_pairs_column(pairs, 99, distances, 0), COLLIDE_INVALID, "column is 99");

    options.max_pairs = 2;
    CHECK_FAILS(collide_pairs_within(POINTS, 4, 10, &options, pairs), COLLIDE_INVALID, "max_pairs");
    options.struct_size = offsetof(collide_search_options, max_pairs);
    CHECK_OK(collide_pairs_within(POINTS, 4, 10, &options, pairs));
    CHECK(count_of(pairs) == 1);
}

static void bad_arguments_are_named(void) {
    const collide_vec2 spoiled[] = {{0, 0}, {0, NAN}};
    const collide_wrap negative = {-1, 0};
    double distance;
    CHECK_FAILS(collide_pairs_within(spoiled, 2, 1, NULL, pairs), COLLIDE_INVALID, "points[1].y");
    CHECK_FAILS(collide_pairs_within(NULL, 2, 1, NULL, pairs), COLLIDE_INVALID, "points is NULL");
    CHECK_FAILS(collide_pairs_within(POINTS, 2, 1, NULL, NULL), COLLIDE_INVALID, "pairs is NULL");
    CHECK_FAILS(collide_pairs_changes_since(pairs, pairs, pairs, pairs), COLLIDE_INVALID, "two");
    CHECK_FAILS(collide_distance(POINTS[0], POINTS[2], negative, &distance), COLLIDE_INVALID,
                "wrap.width");
    CHECK_OK(collide_pairs_within(NULL, 0, 1, NULL, pairs));
}

static void queries_find_their_neighbors(void) {
    const collide_vec2 queries[] = {{50, 21}, {4, 5}};
    const double within = 4.5;
    const collide_neighbors_view *view;
    collide_neighbors *found;
    collide_span list;
    CHECK_OK(collide_neighbors_new(&found));
    CHECK_OK(collide_neighbors_within(POINTS, 4, queries, 2, 5, NULL, found));
    CHECK_OK(collide_neighbors_of(found, 1, result, &list));
    CHECK(list.count == 2 && COLLIDE_AT(collide_neighbor, list, 1)->point == 3);
    CHECK(COLLIDE_AT(collide_neighbor, list, 0)->offset.x == -3);

    CHECK_OK(collide_nearest(POINTS, 4, queries, 2, 3, NULL, NULL, found));
    CHECK_OK(collide_neighbors_get_view(found, result, &view));
    CHECK(view->count == 6 && *COLLIDE_AT(uint32_t, view->point, 5) == 1);
    size_t len = 0;
    CHECK_OK(collide_neighbors_len(found, &len));
    CHECK(len == 6);
    CHECK_OK(collide_nearest(POINTS, 4, queries, 2, 3, &within, NULL, found));
    CHECK_OK(collide_neighbors_list(found, 0, SIZE_MAX, result, &list));
    CHECK(list.count == 1 && COLLIDE_AT(collide_neighbor, list, 0)->distance == 4);
    CHECK_OK(collide_neighbors_free(found));
}

static void a_swarm_keeps_its_ids(void) {
    const double radius = 2.5;
    const size_t first = 0, last = 3;
    const collide_swarm_view *view;
    collide_swarm *swarm;
    size_t id, row;
    CHECK_OK(collide_swarm_new(BOX, &swarm));
    CHECK_OK(collide_swarm_add(swarm, POINTS, 4, &radius, 1, NULL));
    CHECK_OK(collide_swarm_remove(swarm, &first, 1));
    CHECK_FAILS(collide_swarm_remove(swarm, &first, 1), COLLIDE_INVALID, "no such atom");
    CHECK_FAILS(collide_swarm_move_by(swarm, POINTS, 4), COLLIDE_INVALID, "must have length 3");
    CHECK_OK(collide_swarm_index(swarm, &last, 1, &row));
    CHECK(row == 2);
    CHECK_OK(collide_swarm_touching(swarm, NULL, pairs));
    CHECK(count_of(pairs) == 1 && pair_at(pairs, 0).a == 2 && pair_at(pairs, 0).b == 3);

    /* The swarm's own rows may be passed to a change that moves them. */
    CHECK_OK(collide_swarm_get_view(swarm, result, &view));
    CHECK_OK(collide_swarm_add(swarm, view->positions.data, 3, view->radii.data, 3, &id));
    CHECK_OK(collide_swarm_pairs_within(swarm, 0, NULL, pairs));
    CHECK_OK(collide_swarm_free(swarm));
    CHECK(id == 4 && count_of(pairs) == 3);
}

static void a_search_may_take_its_own_view_as_input(void) {
    const double radii[] = {1, 60, 1, 0};
    const collide_pairs_view *view;
    const collide_neighbors_view *of_found;
    collide_neighbors *found;
    collide_span list;
    CHECK_OK(collide_touching(POINTS, 4, radii, 4, NULL, pairs));
    CHECK_OK(collide_pairs_get_view(pairs, result, &view));
    CHECK_OK(collide_touching(COLLIDE_AT(collide_vec2, view->points, 1), 3,
                              COLLIDE_AT(double, view->radii, 1), 3, NULL, pairs));
    CHECK(count_of(pairs) == 2 && pair_at(pairs, 0).start.x == 50);

    /* The points are stored first, over what were to be the queries. */
    CHECK_OK(collide_neighbors_new(&found));
    CHECK_OK(collide_nearest(POINTS, 1, POINTS + 1, 1, 1, NULL, NULL, found));
    CHECK_OK(collide_neighbors_get_view(found, result, &of_found));
    CHECK_OK(
        collide_nearest(of_found->queries.data, 1, of_found->points.data, 1, 1, NULL, NULL, found));
    CHECK_OK(collide_neighbors_list(found, 0, 1, result, &list));
    CHECK(COLLIDE_AT(collide_neighbor, list, 0)->offset.x == 49);
    CHECK_OK(collide_neighbors_free(found));
}

static void a_sum_may_be_written_over_its_values(void) {
    const uint8_t none = 0;
    double masses[] = {2, 3, 5, 7};
    collide_terms terms;
    CHECK_OK(collide_pairs_within(POINTS, 4, 10, NULL, pairs));
    CHECK_OK(collide_terms_init(&terms, sizeof terms));
    terms.values = masses;
    terms.value_count = 4;
    CHECK_FAILS(collide_pairs_sum(pairs, &terms, masses, 3), COLLIDE_INVALID, "must have length 4");
    CHECK_OK(collide_pairs_sum(pairs, &terms, masses, 4));
    CHECK(masses[0] == 7 && masses[1] == 0 && masses[3] == 2);
    CHECK_OK(collide_pairs_masked(pairs, &none, 1, pairs));
    CHECK_OK(collide_pairs_sum(pairs, NULL, masses, 4));
    CHECK(masses[0] == 0);
}

static void a_column_may_start_at_any_byte(void) {
    double room[2], limit;
    char *odd = (char *)room + 1;
    CHECK_OK(collide_pairs_within(POINTS, 4, 10, NULL, pairs));
    CHECK_OK(collide_pairs_column(pairs, COLLIDE_COLUMN_LIMIT, odd, sizeof limit));
    memcpy(&limit, odd, sizeof limit);
    CHECK(limit == 10);
}

int main(void) {
    CHECK_OK(collide_result_new(&result));
    CHECK_OK(collide_pairs_new(&pairs));
    pairs_reach_round_a_torus();
    bad_arguments_are_named();
    queries_find_their_neighbors();
    a_swarm_keeps_its_ids();
    a_search_may_take_its_own_view_as_input();
    a_sum_may_be_written_over_its_values();
    a_column_may_start_at_any_byte();
    CHECK_OK(collide_pairs_free(pairs));
    CHECK_OK(collide_result_free(result));
    return 0;
}
