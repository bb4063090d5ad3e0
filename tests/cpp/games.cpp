// Shapes, walks and the calls that games need, from C++. The rules are tested in Rust.
#include <collide.hpp>

#include "check.h"

using collide::Body;
using collide::Id;
using collide::Item;
using collide::MoveOptions;
using collide::Rect;
using collide::Response;
using collide::Shape;
using collide::Vec2;
using collide::World;
using Items = std::vector<Item>;

constexpr std::uint32_t walls = 1, enemies = 2;

static bool at(Vec2 point, double x, double y) { return point.x == x && point.y == y; }

static Id put(World &world, Rect rect, std::uint32_t layer) {
    return world.add(Body{rect, 0, layer});
}

static void shapes_go_where_boxes_go() {
    World world;
    const Shape disc = Shape::circle(5), ground = Shape::polyline({{-50, 20}, {50, 20}});
    const Id line = world.add_shape(ground.at({0, 0})),
             ball = world.add_shape(disc.at({0, 0}), {7});
    const auto moved = world.move(ball, {0, 100});
    CHECK(at(moved.position, 0, 15) && at(moved.collisions[0].point, 0, 20));
    CHECK(moved.floor == line && at(*moved.floor_normal, 0, -1) && !moved.wall_normal);
    CHECK(at(moved.path.front(), 0, 0) && at(world.position(ball), 0, 15));
    CHECK(world.rect(ball) == (Rect{-5, 10, 10, 10}) && world.user_data(ball) == 7);

    const Shape pill = Shape::capsule(4, 10);
    CHECK(at(world.check_move(pill.at({20, 0}), {20, 100}).position, 20, 10));
    CHECK(world.query_shape(disc.at({0, 8})) == Items{ball});
    CHECK(at(*world.push_out(disc.at({30, 17})), 30, 15));

    world.set_shape(ball, pill.at({1, 2}));
    world.set_position(ball, {3, 4});
    const Shape now = *world.shape(ball)->shape();
    CHECK(now.kind() == collide::ShapeKind::capsule && now.radius() == 2 && at(now.size(), 4, 10));
    CHECK(world.shape(ball)->bounds() == (Rect{3, 4, 4, 10}) && !world.shape(put(world, {}, 1)));
    CHECK(!ground.is_convex() && at(ground.points()[1], 50, 20));

    const auto gap = collide::contact(disc.at({0, 0}), Rect{8, -10, 4, 20});
    CHECK(gap.distance == 3 && at(gap.normal, -1, 0) && at(gap.point, 8, 0));
}

static void a_walk_climbs_slope_tiles_and_steps() {
    World world;
    collide::TileLayer level{2, 3, {0, 2, 1, 1, 1, 1}, {16, 16}};
    collide::TileKind ramp{2};
    ramp.shape = {{0, 1}, {1, 0}, {1, 1}};
    level.kinds.push_back(ramp);
    const Id tiles = world.add_tiles(level), hero = world.add({0, 12, 4, 4});
    world.add({40, -3, 8, 3});
    CHECK(at(world.tiles(tiles).kinds[1].shape[1], 1, 0));
    CHECK(at(world.walk(hero, {20, 13}, {30}).position, 12, 12));
    CHECK(at(world.walk(hero, {44, 13}).position, 36, -4));
    CHECK(at(world.walk_many({{hero}, {{6, 1}}, true}, {45, 3}).positions[0], 42, -7));

    world.set_tiles(tiles, 1, 0, 1, 2, {0, 2});
    CHECK(world.cell_at(tiles, {17, 17})->value == 2 && !world.cell_at(tiles, {-1, 0}));
    CHECK(!world.contains_item({tiles, collide::Tile{1, 1, 1}}));
    CHECK(world.contains_item({tiles, collide::Tile{1, 2, 1}}));
}

static void options_choose_the_obstacles() {
    World world;
    const Id owner = put(world, {10, 0, 10, 10}, enemies), wall = put(world, {50, 0, 4, 10}, walls);
    const Rect bullet{0, 4, 2, 2};
    const auto end = [&](const MoveOptions &options) {
        return world.check_move(bullet, {100, 4}, options).position.x;
    };
    MoveOptions ignoring, masked, by_layer, slipping;
    ignoring.ignore = {owner};
    masked.mask = 4;
    by_layer.by_layer = {{walls, Response::block}, {enemies, Response::pass}};
    slipping.corner_correction = 6;
    CHECK(end({}) == 8 && end(ignoring) == 48 && end(masked) == 100 && end(by_layer) == 48);
    CHECK(end(slipping) == 100 && world.check_move(bullet, {100, 4}, ignoring).wall == wall);

    const auto batch = world.move_many({{bullet, bullet}, {{100, 0}, {100, 0}}, true, {owner, {}}});
    const auto &[positions, on_floor, collisions] = batch;
    CHECK(at(positions[0], 48, 4) && at(positions[1], 8, 4) && collisions[1].other == owner);
    CHECK(batch.on_wall[0] && !batch.on_ceiling[0] && !on_floor[0]);

    auto options = world.options_of(owner);
    options.one_way = true;
    options.one_way_direction = {1, 0};
    world.update(owner, options);
    CHECK(end({}) == 48 && world.body(owner).layer == enemies);
    CHECK(at(world.body(owner).one_way_direction, 1, 0));
}

static void a_body_is_resized_or_pushed_out_where_there_is_room() {
    World world;
    const Id hero = world.add({0, 10, 12, 12}), roof = world.add({0, 4, 16, 4});
    CHECK(!world.resize(hero, {12, 22}) && world.resize(hero, {12, 22}, collide::Anchor::top));
    CHECK(world.rect(hero) == (Rect{0, 10, 12, 22}));
    const Rect crumb{4, 14, 1, 1};
    CHECK(!world.push_out(crumb) && at(*world.push_out(crumb, {9}), 4, 9));
    CHECK(at(*world.push_out(crumb, {{}, {}, {hero, roof}}), 4, 14));
}

static void a_top_down_world_has_explosions_and_swings() {
    collide::WorldOptions options;
    options.top_down = true;
    World world(options);
    const Id far = put(world, {40, -5, 10, 10}, enemies),
             near = put(world, {-30, -5, 10, 10}, enemies);
    const Id hidden = put(world, {-5, 30, 10, 10}, enemies),
             wall = put(world, {-20, 15, 40, 4}, walls);
    CHECK(world.query_circle({{0, 0}, 50}, {enemies}) == (Items{near, hidden, far}));
    CHECK(world.query_circle({{0, 0}, 50, 0, 360, walls}, {enemies}) == (Items{near, far}));
    CHECK(world.query_circle({{0, 0}, 50, 90, 90}, {enemies}) == Items{hidden});
    const auto moved = world.check_move(Rect{0, 0, 2, 2}, {0, 99});
    CHECK(moved.wall == wall && at(*moved.wall_normal, 0, -1) && !moved.on_floor);

    const Vec2 eye{0, 0};
    const auto rays =
        world.raycast_many({{eye, eye, eye}, {{0, 60}, {0, -60}, {0, 60}}, {{}, {}, wall}});
    CHECK(rays[0]->other == wall && rays[0]->fraction == 0.25 && !rays[1] &&
          rays[2]->other == hidden);
}

static void solids_move_as_one_and_take_a_filter() {
    World world;
    const Id left = world.add({0, 100, 32, 16}), right = world.add({32, 100, 32, 16});
    Body rider{{26, 86, 12, 14}};
    rider.actor = true;
    const Id hero = world.add(rider), bullet = world.add({30, 83, 2, 2});
    CHECK(world.move_solids({left, right}, {1, 0}).carried == Items{hero});
    CHECK(at(world.position(hero), 27, 86) && at(world.position(right), 33, 100));
    const auto lifted = world.move_solid(left, {1, 98}, {}, [&](const collide::Obstacle &other) {
        return other.mover == hero && other.id == bullet ? Response::ignore : Response::default_;
    });
    CHECK(lifted.crushed.empty() && at(world.position(hero), 27, 84));
}

static void a_saved_world_replays_the_same() {
    World world;
    world.add_shape(Shape::polygon({{0, 50}, {90, 20}, {90, 50}}).at({0.1, 0}));
    const Id ball = world.add_shape(Shape::circle(3).at({30, 0}), {77});
    World loaded = World::from_bytes(world.to_bytes());
    CHECK(loaded.user_data(ball) == 77 && loaded.add({0, 0, 1, 1}) == world.add({0, 0, 1, 1}));
    const auto moved = world.move(ball, {40, 99});
    CHECK(moved.on_floor && loaded.move(ball, {40, 99}).position == moved.position);
}

int main() {
    shapes_go_where_boxes_go();
    a_walk_climbs_slope_tiles_and_steps();
    options_choose_the_obstacles();
    a_body_is_resized_or_pushed_out_where_there_is_room();
    a_top_down_world_has_explosions_and_swings();
    solids_move_as_one_and_take_a_filter();
    a_saved_world_replays_the_same();
}
