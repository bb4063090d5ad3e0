// Levels from C++: options, contents, ownership and exceptions. The rules are tested in Rust.
#include <collide.hpp>

#include "check.h"

using namespace collide;

static std::optional<std::string> read_file(const std::string &path) {
    if (path == "throws") throw std::out_of_range("not in the archive");
    if (path != "m.tmx") return std::nullopt;
    return R"(<map width="3" height="1" tilewidth="10" tileheight="10">
      <properties><property name="size" type="class">
        <properties><property name="w" type="int" value="3"/></properties></property></properties>
      <tileset firstgid="1" tilewidth="10" tileheight="10" tilecount="3"><tile id="1" type="ramp"/></tileset>
      <imagelayer name="Sky"/><layer name="Walls"><data encoding="csv">1,2,3</data></layer>
      <objectgroup name="Things"><object id="7" name="gem" type="coin" x="40" y="2">
        <polygon points="0,0 4,0 4,4"/><properties><property name="worth" type="float" value="2.5"/></properties>
      </object></objectgroup></map>)";
}

static const LoadOptions from_memory{false, 1, read_file};

template <class Call> static Status failure_of(Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error.status();
    }
    return Status{COLLIDE_OK};
}

static void a_level_lists_its_contents() {
    const Level level = load_levels("m.tmx", {true, 2, read_file}).at(0);
    CHECK(level.name == "m" && level.size == (Vec2{60, 20}) && !level.world_position);
    CHECK(level.tile_size == (Vec2{20, 20}));
    CHECK(level.skipped.size() == 1 && level.layers.at(1).kind == LayerKind::objects);
    const Property &size = level.properties.at("size");
    CHECK(size.kind == PropertyKind::map && size.items.at(0).name == "w" &&
          size.items[0].integer == 3);

    const LevelObject &gem = level.objects.at(0);
    CHECK(gem.id.integer == 7 && gem.name == "gem" && gem.type == "coin" && gem.layer == "Things");
    CHECK(gem.shape == ObjectShape::polygon && gem.points.at(2) == (Vec2{88, 8}));
    CHECK(gem.pos == (Vec2{80, 16}) && gem.bounds == (Rect{80, 8, 8, 8}));
}

static void what_is_added_can_be_traced_and_removed() {
    AddOptions options{{"Walls", "crate"}, {"#3"}, {"coin"}, {"#1"}};
    options.shapes = {{"ramp", {{0, 1}, {1, 0}, {1, 1}}}};
    options.offset = {0, 100}, options.layer = 2, options.user_data = 9;
    World world;
    const Added added = load_level("m.tmx", "m", from_memory).add_to(world, options);
    CHECK(added.tiles.size() == 1 && added.counts.at("Walls") == 3 && added.skipped.size() == 1);
    CHECK(world.query_point({5, 105}).empty() && world.query_point({11, 101}).empty());
    CHECK(world.raycast({25, 120}, {25, 90}) == std::nullopt && world.raycast({25, 90}, {25, 120}));

    const Body gem = world.body(added.bodies.at(0));
    CHECK(gem.sensor && gem.layer == 2 && gem.user_data == 9);
    CHECK(added.source(added.bodies[0])->object == 0u);
    CHECK(added.source(added.bodies[0])->properties.at("worth").number == 2.5);
    const Source ramp = added.source(world.query_point({19, 109}).at(0)).value();
    CHECK(!ramp.object && ramp.type == "ramp" && ramp.layer == "Walls");
    CHECK(!added.source(world.add({0, 0, 1, 1})));

    added.remove(world);
    CHECK(world.size() == 1 && !world.contains(added.tiles[0]));
}

static void failures_are_thrown() {
    CHECK(failure_of([] { load_level("gone.tmx", {}, from_memory); }) == Status::io);
    CHECK(failure_of([] { load_level({"m.tmx\0.bak", 10}, {}, from_memory); }) == Status::invalid);
    try {
        load_level("throws", {}, from_memory);
        CHECK(false);
    } catch (const std::out_of_range &) {
    }
}

int main() {
    a_level_lists_its_contents();
    what_is_added_can_be_traced_and_removed();
    failures_are_thrown();
}
