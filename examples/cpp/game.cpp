// A game loop: a hero runs, jumps at walls, collects coins and shoots at a target.
// With an argument, it writes a picture of the run to that file.
#include <collide.hpp>

#include <cstdio>
#include <fstream>
#include <string_view>

using collide::Response;

namespace {

constexpr double tile = 16, run_speed = 2, jump_speed = 6, gravity = 0.4, shot_speed = 300;

constexpr std::string_view level[] = {
    "##############################", //
    "#............................#", //
    "#............................#", //
    "#.........$..................#", //
    "#.......=====....$...........#", //
    "#......##.......###..........#", //
    "#...$..##.......###.....$....#", //
    "##############################",
};

// What each body is, kept in its user data.
enum Kind : std::uint64_t { scenery, player, target };

collide::TileLayer read_level() {
    collide::TileLayer layer;
    layer.rows = std::size(level);
    layer.columns = level[0].size();
    layer.tile_size = {tile, tile};
    for (const auto row : level) {
        for (const char mark : row) layer.cells.push_back(mark == '.' ? 0 : mark);
    }
    collide::TileKind wall{'#'}, ledge{'='}, coin{'$'};
    ledge.one_way = true;
    coin.sensor = true;
    layer.kinds = {wall, ledge, coin};
    return layer;
}

class Game {
public:
    Game() : world(options()) {
        world.add_tiles(read_level());
        world.add({28 * tile, 6 * tile, 2, tile}, target);
        collide::Body body{{1.5 * tile, 5 * tile, 12, 14}, player};
        body.actor = true;
        hero = world.add(body);
    }

    void step() {
        run();
        collect();
        shoot();
    }

    collide::World world;
    collide::Id hero;
    std::vector<collide::Moved> moves;
    int coins = 0;
    bool won = false;

private:
    static collide::WorldOptions options() {
        collide::WorldOptions options;
        options.events = true;
        return options;
    }

    void run() {
        const collide::Rect box = world.rect(hero);
        fall_ += gravity;
        const auto moved = world.walk(hero, {box.x + run_speed, box.y + fall_});
        if (moved.on_floor || moved.on_ceiling) fall_ = 0;
        if (moved.on_floor && moved.on_wall) fall_ = -jump_speed;
        moves.push_back(moved);
    }

    void collect() {
        for (const auto &[kind, coin, body] : world.drain_events()) {
            if (kind != collide::EventKind::enter) continue;
            world.set_tile(coin.id, coin.cell->row, coin.cell->column, 0);
            ++coins;
        }
    }

    // A shot crosses many tiles in one frame, and still cannot pass the thin target.
    void shoot() {
        const auto filter = [](const collide::Obstacle &other) {
            return other.user_data == player || other.sensor ? Response::ignore : Response::block;
        };
        const collide::Rect box = world.rect(hero), bullet{box.x, box.y + 4, 2, 2};
        const auto shot = world.check_move(bullet, {bullet.x + shot_speed, bullet.y}, {}, filter);
        for (const auto &hit : shot.collisions) won = won || hit.other.user_data == target;
        if (won) moves.push_back(shot);
    }

    double fall_ = 0;
};

} // namespace

int main(int argc, char **argv) try {
    Game game;
    int frame = 0;
    for (; frame < 600 && !game.won; ++frame) game.step();
    std::printf("%s after %d frames, with %d coins.\n", game.won ? "Won" : "Lost", frame,
                game.coins);

    if (argc > 1) {
        collide::SvgOptions picture;
        picture.moves = game.moves;
        picture.names = {{game.hero, "hero"}};
        std::ofstream file(argv[1]);
        if (!(file << collide::to_svg(game.world, picture) << std::flush)) {
            std::perror(argv[1]);
            return 1;
        }
    }
    return game.won ? 0 : 1;
} catch (const collide::Error &error) {
    std::fprintf(stderr, "game: %s\n", error.what());
    return 1;
}
