// Under -fno-exceptions all three jobs work, and a failed call goes to the error handler.
#include <collide.hpp>

#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iterator>

#include "check.h"

static_assert(!COLLIDE_EXCEPTIONS, "build this with -fno-exceptions");

static void all_three_jobs_work() {
    collide::World world;
    world.add({40, 0, 1, 10});
    const auto bounce = [](const collide::Obstacle &) { return collide::Response::bounce; };
    CHECK(world.move(world.add({0, 0, 10, 10}), {50, 0}, {}, bounce).position.x == 10);

    collide::Scene scene(collide::Grid::square(100));
    scene.add(collide::Token({300, 0, 200, 200}));
    int visited = 0;
    scene.for_each_token(scene.add(collide::Template::circle({0, 0}, 400)),
                         [&](collide::TokenId) { ++visited; });
    CHECK(visited == 1);

    const std::vector<collide::Vec2> points = {{0, 0}, {3, 4}, {50, 50}};
    const collide::Pairs pairs = collide::pairs_within(points, 10);
    CHECK(pairs.size() == 1 && pairs[0].distance == 5);
    CHECK(to_svg(pairs).rfind("<svg", 0) == 0);
}

/// Makes a bad call under one of three handlers, and prints how the process ends.
static void bad_call(const std::string &handler) {
    std::signal(SIGABRT, [](int) {
        fputs("[aborted]", stderr);
        fflush(stderr);
        std::_Exit(0);
    });
    if (handler == "exits") {
        collide::set_error_handler([](const collide::Error &error) {
            CHECK(error.status() == collide::Status::invalid && strstr(error.what(), "-70"));
            fputs("[handled]", stderr);
            exit(0);
        });
    } else if (handler == "returns") {
        collide::set_error_handler([](const collide::Error &) {});
    } else {
        collide::set_error_handler(nullptr);
    }
    collide::World().add({0, 0, -70, 1});
}

/// What this program prints when it is run again for a bad call, since Windows cannot fork.
static std::string printed_under(const std::string &program, const std::string &handler) {
    CHECK(std::system(('"' + program + "\" " + handler + " 2>printed.txt").c_str()) == 0);
    std::ifstream file("printed.txt");
    return {std::istreambuf_iterator<char>(file), {}};
}

int main(int count, char **arguments) {
    if (count == 2) {
        bad_call(arguments[1]);
        return 1;
    }
    all_three_jobs_work();

    const std::string by_default = printed_under(arguments[0], "default");
    CHECK(by_default.find("collide: rect.w is -70") == 0);
    CHECK(by_default.find("[aborted]") != std::string::npos);
    CHECK(printed_under(arguments[0], "exits") == "[handled]");
    CHECK(printed_under(arguments[0], "returns") == "[aborted]");
}
