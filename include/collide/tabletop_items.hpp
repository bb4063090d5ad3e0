// Tokens and walls, as plain values. A scene checks them as it takes them.
#ifndef COLLIDE_TABLETOP_ITEMS_HPP
#define COLLIDE_TABLETOP_ITEMS_HPP

#include <optional>
#include <set>

#include "core.hpp"

namespace collide {

/// The items of one scene and of its copies. An id stays invalid once its item is removed.
enum class TokenId : std::uint64_t {};
enum class TemplateId : std::uint64_t {};
enum class WallId : std::uint64_t {};

/// The ground that a token covers: its box, or the circle that is as wide as its longer side.
enum class TokenShape : std::uint32_t {
    rectangle = COLLIDE_TOKEN_RECTANGLE,
    circle = COLLIDE_TOKEN_CIRCLE,
};

/// The cells that a token occupies, as described at the COLLIDE_FOOTPRINT_ constants.
enum class Footprint : std::uint32_t {
    centers = COLLIDE_FOOTPRINT_CENTERS,
    snap = COLLIDE_FOOTPRINT_SNAP,
    trapezoid = COLLIDE_FOOTPRINT_TRAPEZOID,
    rectangle = COLLIDE_FOOTPRINT_RECTANGLE,
};

/// What a wall can stop.
enum class WallKind : std::uint32_t {
    move = COLLIDE_BLOCKS_MOVE,
    sight = COLLIDE_BLOCKS_SIGHT,
    effect = COLLIDE_BLOCKS_EFFECT,
};

/// A set of those, such as `{WallKind::move, WallKind::effect}` for a window.
using WallKinds = std::set<WallKind>;

/// The side whose lines a wall blocks, as seen from its start with y down.
enum class WallSide : std::uint32_t {
    both = COLLIDE_SIDE_BOTH,
    left = COLLIDE_SIDE_LEFT,
    right = COLLIDE_SIDE_RIGHT,
};

/// A range of elevations, in the scene's units.
struct Elevation {
    double bottom;
    double top;
};

/// What every item carries for you.
struct Labels {
    std::string name;
    /// Your own id, or a scene file's.
    std::string id;
    /// A call whose `include_hidden` is false leaves out a hidden token or template.
    bool hidden = false;
    std::uint64_t user_data = 0;
};

/// A creature, or anything else that a template can hit.
struct Token : Labels {
    Token() = default;
    explicit Token(Rect box, std::string token_name = "") : rect(box) {
        name = std::move(token_name);
    }

    /// Its top left corner and its size.
    Rect rect{};
    /// Its own shape, or none for the scene's.
    std::optional<TokenShape> shape;
    /// Its height above the ground, in the scene's units.
    double elevation = 0;
    Footprint footprint = Footprint::centers;
    /// Whether its pattern of hexes is turned over.
    bool flipped = false;
};

/// A segment that stops movement, sight and, in calls that are `blocked_by_walls`, templates.
struct Wall : Labels {
    Wall() = default;
    Wall(Vec2 from, Vec2 to) : start(from), end(to) {}

    Vec2 start{};
    Vec2 end{};
    /// Whether it lets everything through, as an open door does.
    bool open = false;
    /// Whether it is shown as a door. Any wall can be opened.
    bool door = false;
    WallKinds blocks{WallKind::move, WallKind::sight, WallKind::effect};
    /// The kinds for which a line passes it, if it is the first wall in the way.
    WallKinds limited;
    WallSide side = WallSide::both;
    /// The heights that it blocks, without the top, or none for all.
    std::optional<Elevation> elevation;
};

namespace detail {

template <class Id> std::uint64_t bits_of(Id id) { return static_cast<std::uint64_t>(id); }

template <class T> std::uint32_t constant_or_unset(const std::optional<T> &choice) {
    return choice ? static_cast<std::uint32_t>(*choice) : COLLIDE_UNSET;
}

template <class Id> std::vector<std::uint64_t> bits_of_each(const std::vector<Id> &ids) {
    std::vector<std::uint64_t> bits;
    for (Id id : ids) bits.push_back(bits_of(id));
    return bits;
}

inline std::uint32_t mask_of(const WallKinds &kinds) {
    std::uint32_t mask = 0;
    for (WallKind kind : kinds) mask |= static_cast<std::uint32_t>(kind);
    return mask;
}

inline WallKinds kinds_in(std::uint32_t mask) {
    WallKinds kinds;
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1)
        if (mask & bit) kinds.insert(static_cast<WallKind>(bit));
    return kinds;
}

template <class Raw> void set_elevation(Raw &raw, const std::optional<Elevation> &elevation) {
    raw.has_elevation = elevation.has_value();
    raw.bottom = elevation ? elevation->bottom : 0;
    raw.top = elevation ? elevation->top : 0;
}

/// An item's struct with its defaults. It borrows the labels' text.
template <class Raw>
Raw labelled(collide_status (*init)(Raw *, std::size_t), const Labels &labels) {
    auto raw = defaults(init);
    raw.name = labels.name.c_str();
    raw.id = labels.id.c_str();
    raw.hidden = labels.hidden;
    raw.user_data = labels.user_data;
    return raw;
}

template <class Item, class Raw> Item with_labels_of(const Raw &raw) {
    Item item;
    static_cast<Labels &>(item) = {raw.name, raw.id, raw.hidden != 0, raw.user_data};
    return item;
}

inline collide_token to_c(const Token &token) {
    auto raw = labelled(collide_token_init, token);
    raw.rect = token.rect;
    raw.shape = constant_or_unset(token.shape);
    raw.elevation = token.elevation;
    raw.footprint = static_cast<std::uint32_t>(token.footprint);
    raw.flipped = token.flipped;
    return raw;
}

inline Token from_c(const collide_token &raw) {
    auto token = with_labels_of<Token>(raw);
    token.rect = raw.rect;
    if (raw.shape != COLLIDE_UNSET) token.shape = static_cast<TokenShape>(raw.shape);
    token.elevation = raw.elevation;
    token.footprint = static_cast<Footprint>(raw.footprint);
    token.flipped = raw.flipped != 0;
    return token;
}

inline collide_wall to_c(const Wall &wall) {
    auto raw = labelled(collide_wall_init, wall);
    raw.start = wall.start;
    raw.end = wall.end;
    raw.open = wall.open;
    raw.door = wall.door;
    raw.blocks = mask_of(wall.blocks);
    raw.limited = mask_of(wall.limited);
    raw.side = static_cast<std::uint32_t>(wall.side);
    set_elevation(raw, wall.elevation);
    return raw;
}

inline Wall from_c(const collide_wall &raw) {
    auto wall = with_labels_of<Wall>(raw);
    wall.start = raw.start;
    wall.end = raw.end;
    wall.open = raw.open != 0;
    wall.door = raw.door != 0;
    wall.blocks = kinds_in(raw.blocks);
    wall.limited = kinds_in(raw.limited);
    wall.side = static_cast<WallSide>(raw.side);
    if (raw.has_elevation) wall.elevation = Elevation{raw.bottom, raw.top};
    return wall;
}

} // namespace detail
} // namespace collide

#endif
