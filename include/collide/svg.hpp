// Pictures of worlds, scenes and pairs, as SVG documents.
#ifndef COLLIDE_SVG_HPP
#define COLLIDE_SVG_HPP

#include "proximity.hpp"
#include "tabletop.hpp"
#include "world.hpp"

namespace collide {

/// The options of a picture. Each kind of picture ignores those of the others.
struct SvgOptions {
    /// The part to show, with sides above 0. By default, everything.
    std::optional<Rect> view{};
    /// For a world: moves to draw, with their paths, contacts and normals.
    std::vector<Moved> moves{};
    /// For a world: the names of bodies.
    std::vector<std::pair<Id, std::string>> names{};
    /// For points: a number for each index or, in a swarm, each id, which chooses its colour.
    std::vector<std::uint32_t> groups{};
    /// For a scene: tests of cover, whose lines are drawn.
    std::vector<Cover> covers{};
    /// For a scene: the cells that a token can get to.
    std::optional<Reach> reach{};
};

namespace detail {

/// What a picture reads of a move. Its collisions are kept in `hits`.
inline collide_moved to_c(const Moved &moved, std::vector<collide_collision> &hits) {
    for (const Collision &collision : moved.collisions) {
        collide_collision &hit = hits.emplace_back();
        hit.normal = collision.normal;
        hit.touch = collision.touch;
        hit.ends_leg = collision.ends_leg;
    }
    collide_moved raw{};
    raw.start = moved.start;
    raw.position = moved.position;
    raw.collisions = {hits.data(), hits.size(), sizeof(collide_collision)};
    raw.path = {moved.path.data(), moved.path.size(), sizeof(Vec2)};
    return raw;
}

template <class Function, class... Subject>
std::string draw(const SvgOptions &options, Function function, Subject... subject) {
    const std::size_t count = options.moves.size();
    std::vector<std::vector<collide_collision>> hits(count);
    std::vector<collide_moved> moves(count);
    std::vector<const collide_moved *> pointers(count);
    for (std::size_t i = 0; i < count; ++i) {
        moves[i] = to_c(options.moves[i], hits[i]);
        pointers[i] = &moves[i];
    }
    std::vector<collide_svg_name> names;
    for (const auto &[id, name] : options.names) names.push_back({bits(id), name.c_str()});
    std::vector<collide_cover_line> lines;
    for (const Cover &cover : options.covers) {
        for (const CoverLine &line : cover.lines) lines.push_back(to_c(line));
    }

    auto raw = defaults(collide_svg_options_init);
    raw.view = options.view ? &*options.view : nullptr;
    raw.moves = pointers.data();
    raw.move_count = count;
    raw.names = names.data();
    raw.name_count = names.size();
    raw.groups = options.groups.empty() ? nullptr : options.groups.data();
    raw.group_count = options.groups.size();
    raw.cover_lines = lines.data();
    raw.cover_line_count = lines.size();
    raw.reach = options.reach ? options.reach->raw() : nullptr;
    Scratch scratch;
    return get<const char *>(function, subject..., &raw, scratch.result());
}

} // namespace detail

/// A world's tiles and bodies. Like every picture, it fails if over 200,000 shapes are in view.
inline std::string to_svg(const World &world, const SvgOptions &options = {}) {
    return detail::draw(options, collide_world_to_svg, world.raw());
}

/// A scene's grid, templates, tokens and walls, with the hits under `rules`.
inline std::string to_svg(const Scene &scene, const SceneOptions &rules = {},
                          const SvgOptions &options = {}) {
    const auto raw = detail::to_c(rules);
    return detail::draw(options, collide_scene_to_svg, scene.raw(), &raw);
}

/// The points that were searched, with a line for each pair: the closer, the thicker.
inline std::string to_svg(const Pairs &pairs, const SvgOptions &options = {}) {
    return detail::draw(options, collide_pairs_to_svg, pairs.raw());
}

/// A swarm's atoms at their own sizes, with pairs from a search of it.
inline std::string to_svg(const Swarm &swarm, const Pairs &pairs = {},
                          const SvgOptions &options = {}) {
    return detail::draw(options, collide_swarm_to_svg, swarm.raw(), pairs.raw());
}

} // namespace collide

#endif
