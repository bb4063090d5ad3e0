// Pictures reach C++ whole. What they show is tested in Rust.
#include <collide.hpp>

#include "check.h"

static bool has(const std::string &svg, const char *part) { return svg.find(part) != svg.npos; }

int main() {
    collide::SvgOptions options;
    options.view = {0, 0, 800, 400};

    collide::World world;
    world.add({0, 100, 800, 10});
    const collide::Id hero = world.add({0, 0, 20, 20});
    options.moves = {world.move(hero, {160, 160}), world.move(hero, {300, 160})};
    options.names = {{hero, "<hero>"}};
    const std::string walk = to_svg(world, options);
    CHECK(has(walk, "M10 10L90 90L170 90L310 90") && has(walk, ">&lt;hero&gt;<"));
    const collide::Id ball = world.add_shape(collide::Shape::circle(10).at({510, 10}));
    options.moves = {world.move(ball, {670, 170})};
    CHECK(has(to_svg(world, options), "M510 10L590 90L670 90"));

    collide::Scene scene(collide::Grid::square(100));
    collide::Token ogre;
    ogre.rect = {300, 0, 200, 200};
    const auto ogre_id = scene.add(ogre);
    scene.add(collide::Template::circle({0, 0}, 400));
    CHECK(has(to_svg(scene, {collide::CollisionMethod::area}, options), ">41%<"));
    collide::Token archer;
    archer.rect = {0, 0, 100, 100};
    const auto archer_id = scene.add(archer);
    options.covers = {scene.cover(archer_id, ogre_id)};
    options.reach = scene.reachable(archer_id, 100);
    const std::string round = to_svg(scene, {}, options);
    CHECK(has(round, "class=\"cover") && has(round, "class=\"reach"));

    collide::Swarm swarm;
    const std::vector<collide::Vec2> points = {{10, 10}, {40, 50}};
    swarm.add(points, 5.0);
    const collide::Pairs pairs = swarm.pairs_within(60);
    options.groups = {2, 3};
    CHECK(has(to_svg(pairs, options), "M10 10L40 50"));
    CHECK(has(to_svg(swarm, pairs, options), "M35 50a5 5"));
    CHECK(!has(to_svg(swarm), "pairs"));
}
