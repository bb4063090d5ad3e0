// The options and the results of the swept world. collide.h says more about each field.
#ifndef COLLIDE_WORLD_TYPES_HPP
#define COLLIDE_WORLD_TYPES_HPP

#include <functional>
#include <optional>
#include <tuple>
#include <variant>

#include "shapes.hpp"

namespace collide {

/// Names a body or a tile layer in one world. It stays invalid once that is removed.
enum class Id : std::uint64_t { none = 0 };

/// The mask that matches every layer.
inline constexpr std::uint32_t all = COLLIDE_ALL;

/// What is fixed for the life of a world.
struct WorldOptions {
    Vec2 up = {0, -1};           ///< The axis direction that floors face.
    bool events = false;         ///< Whether sensors' events are kept for `drain_events`.
    std::uint32_t max_legs = 64; ///< The most straight legs in one move.
    bool top_down = false; ///< Every face is a wall, solids carry nobody, and `up` is not used.
};

/// The options of a body of any shape.
struct BodyOptions {
    std::uint64_t user_data = 0;
    std::uint32_t layer = 1;     ///< The bits that masks select it by.
    std::uint32_t mask = all;    ///< It meets only what has a bit of this in its layer.
    bool sensor = false;         ///< Movers pass through it, and actors raise events in it.
    bool one_way = false;        ///< It stops only a mover that comes from outside one face.
    bool actor = false;          ///< Moving solids carry and push it, and sensors notice it.
    Vec2 one_way_direction = {}; ///< The axis direction of that face. {0, 0} is the world's `up`.
};

/// A box, and the fields of `BodyOptions`.
struct Body {
    Rect rect = {};
    std::uint64_t user_data = 0;
    std::uint32_t layer = 1;
    std::uint32_t mask = all;
    bool sensor = false;
    bool one_way = false;
    bool actor = false;
    Vec2 one_way_direction = {};
};

/// What stays in place along `up` when a body is resized.
enum class Anchor : std::uint32_t {
    bottom = COLLIDE_ANCHOR_BOTTOM,
    top = COLLIDE_ANCHOR_TOP,
    center = COLLIDE_ANCHOR_CENTER,
};

/// The options of all the tiles that have one value. They mean what `BodyOptions` do.
struct TileKind {
    std::uint8_t value = 1;
    std::uint32_t layer = 1;
    bool sensor = false;
    bool one_way = false;
    Vec2 one_way_direction = {};
    std::vector<Vec2> shape = {}; ///< A polygon in units of the tile. With none, it fills its cell.
};

/// A grid of tiles. One lies at `origin + (column, row) * tile_size`.
struct TileLayer {
    std::size_t rows = 0;
    std::size_t columns = 0;
    std::vector<std::uint8_t> cells = {}; ///< Row by row, with 0 for an empty cell.
    Vec2 tile_size = {};
    Vec2 origin = {};
    std::vector<TileKind> kinds = {TileKind{}};
    std::uint64_t user_data = 0;
};

/// A place in a tile layer.
struct Tile {
    std::uint32_t row = 0;
    std::uint32_t column = 0;
    std::uint8_t value = 0; ///< What it held when it was reported.
};

/// A body, or one tile of a layer. An `Id` converts to one.
struct Item {
    Item(Id body_or_layer = Id::none, std::optional<Tile> tile = {})
        : id(body_or_layer), cell(tile) {}

    Id id;
    std::optional<Tile> cell;
    std::uint64_t user_data = 0; ///< That of the body or the layer, or 0 if it has been removed.

    friend bool operator==(const Item &a, const Item &b) {
        if (a.id != b.id || a.cell.has_value() != b.cell.has_value()) return false;
        return !a.cell || (a.cell->row == b.cell->row && a.cell->column == b.cell->column);
    }
    friend bool operator!=(const Item &a, const Item &b) { return !(a == b); }
};

/// What a question is about: a body, a free box or shape, or a body as if it had that.
struct Subject {
    Subject(Id body) : id(body) {}
    Subject(Rect free) : rect(free) {}
    Subject(Id body, Rect instead) : id(body), rect(instead) {}
    Subject(Placed free) : placed(std::move(free)) {}
    Subject(Id body, Placed instead) : id(body), placed(std::move(instead)) {}

    Id id = Id::none;
    std::optional<Rect> rect;
    std::optional<Placed> placed;
};

/// What an obstacle does to a mover. `custom(tag)` gives further values.
enum class Response : std::uint32_t {
    ignore = COLLIDE_RESPONSE_IGNORE,    ///< The mover is not tested against it.
    pass = COLLIDE_RESPONSE_PASS,        ///< It goes through, and the collision is recorded.
    block = COLLIDE_RESPONSE_BLOCK,      ///< It stops at the contact.
    slide = COLLIDE_RESPONSE_SLIDE,      ///< It loses its motion along the normal.
    bounce = COLLIDE_RESPONSE_BOUNCE,    ///< The rest of its motion is mirrored.
    return_ = COLLIDE_RESPONSE_RETURN,   ///< The rest of its motion is reversed.
    default_ = COLLIDE_RESPONSE_DEFAULT, ///< Slide for a solid, and pass for a sensor.
};

/// The response that `MoveOptions::custom` decides, for a tag from 0 to 2^24 - 1.
constexpr Response custom(std::uint32_t tag) {
    // A tag that is too large becomes a value that the library refuses.
    return Response{COLLIDE_RESPONSE_CUSTOM +
                    (tag < COLLIDE_RESPONSE_CUSTOM ? tag : COLLIDE_RESPONSE_CUSTOM)};
}

/// What a filter is asked about.
struct Obstacle : Item {
    Rect rect = {}; ///< The box, or another shape's bounds.
    std::uint32_t layer = 0;
    bool sensor = false;
    bool one_way = false;
    Id mover = Id::none; ///< The body that meets it: the mover, or an actor that a solid moves.
};

/// One contact of a move.
struct Collision {
    Item other;
    Vec2 normal;       ///< The unit vector that points out of the obstacle.
    Vec2 touch;        ///< The mover's position at the contact.
    double distance;   ///< From 0 to 1 along the straight leg that the mover was on.
    double time;       ///< From 0 to 1 over the whole move, never decreasing.
    Response response; ///< The filter's answer for this obstacle.
    bool overlaps;     ///< The leg began inside the obstacle.
    bool ends_leg;     ///< The path turns or ends at `touch`.
    std::size_t mover; ///< In a batch, the index of the move.
    Vec2 point = {};   ///< Where the two touch, on the obstacle.
};

/// A custom response's answer: a built-in response, or a new target.
using Reply = std::variant<Response, Vec2>;

/// How a walk follows the ground.
struct WalkOptions {
    double max_slope = 45;           ///< The steepest floor, in degrees.
    double step = 0;                 ///< The highest step that is climbed.
    std::optional<double> snap = {}; ///< The deepest drop that is walked down. By default, `step`.
};

/// An entry of a table of responses by layer: `{layers, response}`.
using LayerResponse = std::pair<std::uint32_t, Response>;

/// The options of a move. A `Response` converts to them.
struct MoveOptions {
    MoveOptions(Response for_solids = Response::slide) : response(for_solids) {}

    Response response;         ///< For every solid, unless there is a filter. Sensors are passed.
    bool drop_through = false; ///< Whether to ignore the one-ways that face up.
    /// Decides a custom response, given its tag, the collision and the mover's target.
    std::function<Reply(std::uint32_t, const Collision &, Vec2)> custom;
    std::optional<std::uint32_t> mask; ///< Replaces the mover's own.
    std::vector<Item> ignore;          ///< A layer's id with no cell stands for all its tiles.
    /// Unless empty, takes the place of `response`, for sensors too. The first entry that shares a
    /// bit with an obstacle's layer decides, and with none the obstacle is ignored.
    std::vector<LayerResponse> by_layer;
    double corner_correction = 0; ///< The most that a mover is shifted to clear the end of a face.
    std::optional<WalkOptions> walk; ///< Makes the move a walk.
};

/// The moves of a batch, each list with an entry for each.
struct Moves {
    /// A body is moved. Any other subject, such as the box of a bullet, is only checked.
    std::vector<Subject> movers = {};
    std::vector<Vec2> targets = {};
    bool by_steps = false; ///< Each target is a step from where its mover is when its turn comes.
    std::vector<Item> ignore = {}; ///< Unless empty, what each move leaves out, such as its owner.
};

/// Where a move ended, what it met, and what the mover touches there.
struct Moved {
    Rect start; ///< The box, or another shape's bounds.
    Vec2 position;
    std::vector<Collision> collisions; ///< In the order in which they happened.
    std::optional<Item> floor;         ///< What it stands on.
    bool on_floor;
    bool on_ceiling;
    bool on_wall;
    bool capped; ///< The move ran out of legs.
    std::optional<Item> ceiling = {};
    std::optional<Item> wall = {};
    std::optional<Vec2> floor_normal = {}; ///< The unit vector that points out of `floor`.
    std::optional<Vec2> wall_normal = {};
    std::vector<Vec2> path =
        {}; ///< The mover's position at the start, at each turn and at the end.
};

/// The outcome of many moves. It destructures as `[positions, on_floor, collisions]`.
struct Batch {
    std::vector<Vec2> positions;
    std::vector<bool> on_floor;
    std::vector<Collision> collisions;
    std::vector<bool> on_ceiling = {};
    std::vector<bool> on_wall = {};
};

template <std::size_t Index, class B,
          std::enable_if_t<std::is_same_v<std::decay_t<B>, Batch>, int> = 0>
decltype(auto) get(B &&batch) {
    return std::get<Index>(std::forward_as_tuple(std::forward<B>(batch).positions,
                                                 std::forward<B>(batch).on_floor,
                                                 std::forward<B>(batch).collisions));
}

/// The actors that a moving solid acted on, each list in the order of adding.
struct MovedSolid {
    std::vector<Item> carried;
    std::vector<Item> pushed;
    std::vector<Item> crushed;
};

/// What a query leaves out.
struct QueryOptions {
    std::uint32_t mask = all;      ///< Only what has a bit of this in its layer is found.
    std::vector<Item> ignore = {}; ///< A layer's id with no cell stands for all its tiles.
};

/// The options of `World::push_out`.
struct PushOutOptions {
    std::optional<double> max_distance = {}; ///< By default, the subject's own size on each axis.
    std::optional<std::uint32_t> mask = {};  ///< Replaces the body's own.
    std::vector<Item> ignore = {};
};

/// A circle, or a sector of one.
struct Sector {
    Vec2 center = {};
    double radius = 0;
    double direction_degrees = 0; ///< Where its middle points, turning from +x towards +y.
    double angle_degrees = 360;   ///< Its whole opening.
    std::uint32_t blocked_by = 0; ///< A mask of the solids that hide what is behind them.
};

/// Many rays, each list with an entry for each.
struct Rays {
    std::vector<Vec2> starts = {};
    std::vector<Vec2> ends = {};
    std::vector<Item> ignore = {}; ///< Unless empty, what each ray leaves out, such as its caster.
};

/// Where a ray enters a body or a tile.
struct RayHit {
    Item other;
    Vec2 point;
    Vec2 normal;     ///< The unit vector that points out of the face that was hit.
    double fraction; ///< From 0 at the ray's start to 1 at its end.
    bool overlaps;   ///< The ray starts inside.
};

/// What an `Event` tells.
enum class EventKind : std::uint32_t { enter = COLLIDE_EVENT_ENTER, exit = COLLIDE_EVENT_EXIT };

/// An actor entered or left a sensor. Either may have been removed since.
struct Event {
    EventKind kind;
    Item sensor;
    Item body;
};

} // namespace collide

template <> struct std::tuple_size<collide::Batch> : std::integral_constant<std::size_t, 3> {};
template <std::size_t Index> struct std::tuple_element<Index, collide::Batch> {
    using type = std::decay_t<decltype(collide::get<Index>(std::declval<collide::Batch>()))>;
};

#endif
