// The options of a scene's questions, and of loading a scene's file.
#ifndef COLLIDE_TABLETOP_OPTIONS_HPP
#define COLLIDE_TABLETOP_OPTIONS_HPP

#include "tabletop_grid.hpp"
#include "tabletop_template.hpp"

namespace collide {

/// How the ratio is measured, as described at the COLLIDE_METHOD_ constants.
enum class CollisionMethod : std::uint32_t {
    center = COLLIDE_METHOD_CENTER,
    grid_spaces = COLLIDE_METHOD_GRID_SPACES,
    area = COLLIDE_METHOD_AREA,
};

/// How a hit is decided. An option that is left empty comes from the scene's settings.
struct SceneOptions {
    std::optional<CollisionMethod> collision_method{};
    /// The least ratio that hits, from 0 to 1.
    std::optional<double> tolerance{};
    /// Whether the area method divides by the smaller of the two areas.
    std::optional<bool> consider_template_ratio{};
    /// A call's wins over a token's own, and that over the scene's.
    std::optional<TokenShape> token_collision_shape{};
    /// Whether only the part of a template in line of effect counts.
    std::optional<bool> blocked_by_walls{};
    /// The walls that `blocked_by_walls` heeds. If that is true and this is empty, it is `effect`.
    std::optional<WallKind> wall_kind{};
    /// False leaves out hidden tokens and templates, unless the call names them.
    std::optional<bool> include_hidden{};
};

/// The rules that Foundry keeps in a world's settings, and not in its scenes.
struct FoundryOptions {
    ConeEnd cone_end = ConeEnd::round;
    Diagonals diagonals = Diagonals::equidistant;
};

/// What a portal of a Universal VTT map is, if it is not closed.
enum class OpenPortals : std::uint32_t {
    window = COLLIDE_PORTALS_WINDOW,
    door = COLLIDE_PORTALS_DOOR
};

/// What a scene's file leaves open.
struct SceneFileOptions {
    /// The name or the id of a level. By default, the one that Foundry opens.
    std::optional<std::string> level{};
    Diagonals diagonals = Diagonals::equidistant;
    ConeEnd cone_end = ConeEnd::round;
    OpenPortals open_portals = OpenPortals::window;
};

namespace detail {

inline collide_scene_options to_c(const SceneOptions &options) {
    auto raw = defaults(collide_scene_options_init);
    raw.collision_method = constant_or_unset(options.collision_method);
    raw.has_tolerance = options.tolerance.has_value();
    raw.tolerance = options.tolerance.value_or(0);
    raw.consider_template_ratio = constant_or_unset(options.consider_template_ratio);
    raw.token_collision_shape = constant_or_unset(options.token_collision_shape);
    raw.blocked_by_walls = constant_or_unset(options.blocked_by_walls);
    raw.wall_kind = constant_or_unset(options.wall_kind);
    raw.include_hidden = constant_or_unset(options.include_hidden);
    return raw;
}

/// It borrows the level's text.
inline collide_scene_file_options to_c(const SceneFileOptions &options) {
    auto raw = defaults(collide_scene_file_options_init);
    raw.level = options.level ? options.level->c_str() : nullptr;
    raw.diagonals = static_cast<std::uint32_t>(options.diagonals);
    raw.cone_end = static_cast<std::uint32_t>(options.cone_end);
    raw.open_portals = static_cast<std::uint32_t>(options.open_portals);
    return raw;
}

} // namespace detail
} // namespace collide

#endif
