// Pairs, neighbours and swarms through the C++ interface.
#include <collide.hpp>

#include "check.h"

using namespace collide;

template <class Call> static bool fails(const char *words, Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error.status() == Status::invalid && strstr(error.what(), words);
    }
    return false;
}

static void a_range_of_pairs_runs_over_many_pages() {
    for (std::size_t count : {0, 1, 33, 34, 65, 200}) {
        std::vector<Vec2> line;
        for (std::size_t i = 0; i < count; ++i) line.push_back({static_cast<double>(i), 0});
        std::size_t seen = 0;
        for (const Pair &pair : pairs_within(line, 1).sorted()) {
            CHECK(pair.a == seen && pair.b == ++seen && pair.distance == 1);
        }
        CHECK(seen == (count ? count - 1 : 0));
    }
}

static void options_reach_the_search() {
    const Vec2 points[] = {{1, 1}, {98, 47}};
    SearchOptions options;
    options.wrap = {100, 50};
    const Pairs pairs = pairs_within(points, 5, options);
    CHECK(pairs.size() == 1 && pairs[0].offset.y == -4 && pairs.indices().second[0] == 1);
    CHECK(pairs.points()[1].x == 98 && pairs.wrap().height == 50 && pairs.ids().empty());
    CHECK(distance(points[0], points[1], options.wrap) == 5);
    CHECK(fails("past the end", [&] { pairs[1]; }));
    options.max_pairs = 0;
    CHECK(fails("max_pairs", [&] { pairs_within(points, 5, options); }));
}

static void queries_find_their_neighbors() {
    const std::vector<Vec2> points{{0, 0}, {3, 4}, {6, 8}};
    const Neighbors closest = nearest(points, {{7, 8}, {0, 0}}, 2);
    const std::vector<Neighbor> all(closest.begin(), closest.end());
    CHECK(all.size() == 4 && all[0].point == 2 && all[3].query == 1 && all[3].distance == 5);
    CHECK(nearest(points, points, 2, 1.0).size() == 3);
    CHECK(neighbors_within(points, points, 5).of(1).size() == 3);
}

static void a_swarm_reports_its_changes() {
    Swarm dots;
    CHECK(dots.add({{1, 5}, {2, 5}}) == 0 && dots.radii()[1] == 0);

    Swarm swarm(Wrap{100, 50});
    CHECK(swarm.add({{1, 5}, {40, 5}, {98, 5}}, 2) == 0);
    CHECK(swarm.add({{50, 5}, {70, 5}}, {1, 3}) == 3);
    Pairs previous, current = swarm.touching().exclusive();
    CHECK(current.size() == 1 && current[0].b == 2 && current.radii()[4] == 3);

    const Swarm before = swarm;
    swarm.remove({0});
    swarm.move_by({{7, 0}, {0, 0}, {0, 0}, {0, 0}});
    previous = std::move(current);
    swarm.touching_into({}, current);
    const Changes changes = Pairs(current).changes_since(previous);
    CHECK(changes.began.size() == 1 && changes.began[0].a == 1 && changes.began[0].b == 3);
    CHECK(changes.ended.size() == 1 && changes.ended[0].distance == 3);
    CHECK(before.contains(0) && !swarm.contains(0) && swarm.index(4) == 3);
    CHECK(fails("no such atom", [&] { swarm.indices({1, 0}); }));

    Swarm twin = Swarm::restore(swarm.wrap(), swarm.ids(), swarm.positions(), swarm.radii(), 9);
    twin.set_radii(0);
    twin.set_positions({{0, 0}, {100, 50}, {5, 5}, {-1, 0}});
    CHECK(twin.next_id() == 9 && twin.touching().size() == 1 && twin.pairs_within(1).size() == 3);
    twin.remove(twin.ids());
    CHECK(twin.empty());
}

static void every_factor_reaches_a_sum() {
    const Pairs pairs = touching({{0, 0}, {0, 3}, {9, 9}}, {1, 3, 1});
    const std::vector<double> values{1, 2, 10, 20, 0, 0}, weights{8};
    CHECK(pairs.sum() == std::vector<double>({1, 1, 0}));
    const Terms terms{values, 2, weights, 1, Along::direction};
    CHECK(pairs.sum(terms) == std::vector<double>({0, 20, 0, 40, 0, -2, 0, -4, 0, 0, 0, 0}));
    CHECK(fails("values has length 6", [&] { (void)pairs.sum({values}); }));
    CHECK(pairs.masked({false}).empty() && pairs.masked({true}).size() == 1);
    CHECK(touching(pairs.points(), 1.5).size() == 1);
}

static void a_loaded_swarm_answers_with_ids() {
    Swarm saved;
    saved.add({{7, 7}, {0, 0}, {3, 4}, {3, 5}}, 0);
    saved.remove({0});
    const Swarm swarm = Swarm::from_bytes(saved.to_bytes());
    CHECK(fails("not saved by collide", [] { Swarm::from_bytes("swarm", 5); }));
    CHECK(swarm.nearest({{7, 7}}, 1)[0].point == 3 && swarm.nearest({{7, 7}}, 1, 1.0).empty());
    CHECK(swarm.neighbors_within({{0, 0}}, 5).ids()[2] == 3);

    SearchOptions others;
    others.exclude_self = true;
    const Neighbors seen = swarm.neighbors_within(swarm.positions(), {5, 0, 0}, others);
    CHECK(seen.size() == 1 && seen[0].query == 1 && seen[0].point == 2);
    CHECK(neighbors_within_each(seen.points(), seen.points(), {0, 0, 1}, others)[0].query == 2);
}

int main() {
    a_range_of_pairs_runs_over_many_pages();
    options_reach_the_search();
    queries_find_their_neighbors();
    a_swarm_reports_its_changes();
    every_factor_reaches_a_sum();
    a_loaded_swarm_answers_with_ids();
}
