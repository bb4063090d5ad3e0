// Scenes through collide.hpp.
#include <cmath>
#include <collide.hpp>
#include <fstream>

#include "check.h"

using namespace collide;

namespace {

const double pi = 3.14159265358979323846;
const SceneOptions by_area{CollisionMethod::area};

bool is_near(double a, double b) { return std::fabs(a - b) < 1e-6; }

template <class Call> bool fails(Status status, const char *words, Call call) {
    try {
        call();
    } catch (const Error &error) {
        return error.status() == status && strstr(error.what(), words) != nullptr;
    }
    return false;
}

void answers_about_grids() {
    const Grid grid = Scene(Grid::square(70, Diagonals::alternating)).grid();
    CHECK(grid.size() == 70.0 && grid.diagonals() == Diagonals::alternating && !grid.layout());
    CHECK((grid.center({1, -1}) == Vec2{-35, 105} && grid.cell_at({-1, 70}) == Cell{1, -1}));
    CHECK(grid.distance({0, 0}, {4, 4}) == 6);
    CHECK(Grid::hex(100, HexLayout::even_q).corners({0, 0}).size() == 6);
    CHECK(fails(Status::invalid, "size is 0", [] { Grid::square(0); }));
    CHECK(fails(Status::invalid, "gridless", [] { Grid::gridless().center({0, 0}); }));
}

void compares_plain_values() {
    CHECK((Vec2{1, 2} != Vec2{1, 3} && Cell{1, 2} != Cell{1, 3}));
    CHECK((Rect{1, 2, 3, 4} == Rect{1, 2, 3, 4} && Rect{1, 2, 3, 4} != Rect{1, 2, 3, 5}));
    CHECK((Cell{0, 9} < Cell{1, 0} && Cell{1, 0} < Cell{1, 1} && !(Cell{1, 1} < Cell{1, 1})));
}

void finds_who_is_hit() {
    Scene scene(Grid::square(100));
    const TokenId ogre = scene.add(Token({300, 0, 200, 200}, "ogre"));
    const TemplateId blast = scene.add(Template::circle({0, 0}, 400));
    const double covered = std::sqrt(3.0) / 2 + pi / 3 - 1.5;
    CHECK(scene.ratio(blast, ogre) == 0.5 && is_near(scene.ratio(blast, ogre, by_area), covered));
    CHECK(is_near(scene.overlap_area(blast, ogre), 40000 * covered));
    CHECK(scene.get_tokens(blast) == std::vector{ogre});
    CHECK(scene.get_templates(ogre) == std::vector{blast});
    CHECK(scene.hits().size() == 1 && scene.hits()[0].token_id == ogre);
    CHECK(scene.cells(blast).size() == 52 && scene.cells(blast, 1.0).size() == 32);

    scene.update_settings({CollisionMethod::area, 0.45});
    CHECK(scene.settings().tolerance == 0.45 && !scene.collides(blast, ogre));
    CHECK(scene.collides(blast, ogre, {std::nullopt, 0.0}));
    CHECK(fails(Status::invalid, "0.5", [&] { scene.hits({std::nullopt, 50.0}); }));

    scene.set_targets("ana", {ogre});
    scene.target_tokens(blast, "ben", {CollisionMethod::grid_spaces});
    CHECK((scene.users() == std::vector<std::string>{"ana", "ben"}));
    const Scene copy = scene;
    scene.for_each_token(blast, [&](TokenId token) { scene.remove(token); }, {std::nullopt, 0.0});
    CHECK(scene.tokens().empty() && scene.targets("ana").empty());
    CHECK(copy.targets("ana") == std::vector{ogre} && copy.get(ogre).name == "ogre");
    CHECK(fails(Status::invalid, "not in this scene", [&] { scene.get(ogre); }));
}

void gives_items_back_to_be_changed() {
    Scene scene(Grid::gridless());
    const Loop square{{0, 0}, {30, 0}, {30, 30}, {0, 30}}, hole{{10, 10}, {20, 10}, {20, 20}};
    Token round({0, 0, 10, 10});
    round.shape = TokenShape::circle;
    const TokenId token = scene.add(round);
    const std::pair<Template, double> cases[] = {
        {Template::circle({1, 2}, 10), 100 * pi},
        {Template::cone({1, 2}, 10, 30, 90, ConeEnd::flat), 100},
        {Template::rect({1, 2, 3, 4}), 12},
        {Template::ray({1, 2}, 10, 30, 2), 20},
        {Template::ring({1, 2}, 1, 2), 3 * pi},
        {Template::emanation(token, 5), 100 * pi},
        {Template::polygon(square, {hole}), 850},
        {Template::polygon(square) - Template::rect({0, 0, 10, 10}), 800},
        {Template::polygon(square) & Template::rect({20, 0, 90, 90}), 300},
        {Template::polygon(square) | Template::rect({30, 0, 10, 10}), 1000},
    };
    for (const auto &[made, area] : cases) {
        const TemplateId id = scene.add(made);
        Template copy = scene.get(id);
        scene.update(id, Template());
        copy.origin = Vec2{7, 8};
        copy.elevation = Elevation{5, 6};
        scene.update(id, copy);
        CHECK(copy.kind() == made.kind() && is_near(scene.area(id), area) &&
              scene.origin(id).y == 8);
        CHECK(scene.get(id).elevation->top == 6 && !scene.collides(id, token));
    }
    CHECK(scene.get(scene.templates()[6]).loops()[1].size() == 3);
    CHECK(scene.emanations(token) == std::vector{scene.templates()[5]});
    CHECK(scene.get(token).shape == TokenShape::circle);
}

void loads_a_map_with_a_door() {
    std::ofstream("door.uvtt") << R"({"resolution": {"pixels_per_grid": 100}, "line_of_sight": [[]],
        "portals": [{"bounds": [{"x": 2, "y": -9}, {"x": 2, "y": 9}], "closed": true}]})";
    Scene scene = Scene::from_uvtt("door.uvtt");
    CHECK(scene.skipped().size() == 1);
    SceneOptions walled;
    walled.blocked_by_walls = true;
    const TokenId guard = scene.add(Token({200, 0, 100, 100}));
    const TemplateId blast = scene.add(Template::circle({0, 0}, 400));
    CHECK(!scene.collides(blast, guard, walled));
    const auto outline = scene.outline(blast, walled);
    for (Vec2 corner : outline.at(0)) CHECK(corner.x < 200.001);

    Wall door = scene.get(scene.walls().at(0));
    CHECK(door.door);
    door.open = true;
    scene.update(scene.walls()[0], door);
    CHECK(scene.collides(blast, guard, walled));
    CHECK(fails(Status::invalid, "door.uvtt", [] { Scene::from_foundry("door.uvtt"); }));
    CHECK(fails(Status::io, "absent.json", [] { Scene::from_foundry("absent.json"); }));
    std::remove("door.uvtt");
}

void plays_a_round() {
    const std::string file = R"({"grid": {"size": 100, "distance": 5},
        "levels": [{"_id": "a", "name": "Hall"}, {"_id": "b", "name": "Roof"}],
        "tokens": [{"x": 0, "y": 0}, {"x": 300, "y": 0}],
        "walls": [{"c": [200, 40, 200, 60], "sight": 0, "levels": ["b"]}]})";
    Scene scene = load_scene_from_bytes(file.data(), file.size(), {"Roof"});
    CHECK(Scene(scene).levels().at(1) == "Roof" && scene.pixels_per_unit() == 20);
    const TokenId knight = scene.tokens()[0], orc = scene.tokens()[1];
    const WallId window = scene.walls().at(0);
    CHECK(scene.distance(knight, orc) == 15 && scene.within(knight, 15) == std::vector{orc});
    CHECK((scene.token_cells(orc) == std::vector<Cell>{{0, 3}} && scene.can_see(knight, orc)));
    CHECK(!scene.raycast({50, 50}, {350, 50}));
    CHECK(scene.raycast({50, 50}, {350, 50}, WallKind::move, {{0, 9}})->fraction == 0.5);

    const Cover cover = scene.cover(knight, orc, CoverRule::pf2e, {orc});
    CHECK(cover.level == CoverLevel::standard && cover.lines.at(0).wall == window);
    Template mud = Template::rect({100, 0, 100, 100});
    mud.cost = 2;
    const TemplateId mud_id = scene.add(mud);
    const Reach reach = scene.reachable(knight, 5, {orc});
    CHECK((reach.cells().size() == 8 && reach.cost({1, 1}) == 5.0 && !reach.cost({0, 1})));
    CHECK((reach.path_to({1, 1}) == std::vector<Vec2>{{150, 150}} && !reach.path_to({0, 1})));
    const TokenMove moved = scene.check_move(knight, {{350, 50}});
    CHECK(moved.wall == window && moved.entered == std::vector{mud_id} && moved.end.x > 199);
    CHECK(fails(Status::io, "absent.json", [] { load_scene("absent.json"); }));
}

void saves_every_field() {
    SceneOptions settings;
    settings.wall_kind = WallKind::sight;
    settings.include_hidden = false;
    Scene scene(Grid::square(100), settings);
    scene.set_pixels_per_unit(20);
    Token token({0, 0, 100, 100});
    token.footprint = Footprint::trapezoid, token.flipped = true;
    Wall wall({0, 0}, {1, 1});
    wall.blocks = {WallKind::move, WallKind::sight}, wall.limited = {WallKind::sight};
    wall.side = WallSide::right, wall.elevation = Elevation{1, 2};
    const TokenId token_id = scene.add(token);
    const WallId wall_id = scene.add(wall);
    Template area = Template::circle({0, 0}, 100);
    area.caster = token_id, area.height = 3, area.sphere = area.spread = true;
    const TemplateId area_id = scene.add(area);

    const Scene loaded = Scene::from_bytes(scene.to_bytes());
    CHECK(loaded.settings().wall_kind == WallKind::sight && !*loaded.settings().include_hidden);
    CHECK(loaded.get(token_id).footprint == Footprint::trapezoid && loaded.get(token_id).flipped);
    const Wall same = loaded.get(wall_id);
    CHECK(same.blocks == wall.blocks && same.limited == wall.limited && same.side == wall.side);
    CHECK(same.elevation->top == 2 && loaded.pixels_per_unit() == 20);
    const Template twin = loaded.get(area_id);
    CHECK(twin.caster == area.caster && twin.height == 3.0 && twin.sphere && twin.spread);
    CHECK(fails(Status::invalid, "", [] { Scene::from_bytes("scene", 5); }));
}

} // namespace

int main() {
    answers_about_grids();
    compares_plain_values();
    finds_who_is_hit();
    gives_items_back_to_be_changed();
    loads_a_map_with_a_door();
    plays_a_round();
    saves_every_field();
}
