// Bodies that move through a world, and never tunnel, sink or snag.
#ifndef COLLIDE_WORLD_HPP
#define COLLIDE_WORLD_HPP

#include "world_detail.hpp"

namespace collide {

/// A world as it once was, from `World::snapshot`.
class Snapshot {
    friend class World;
    explicit Snapshot(collide_snapshot *saved) : saved_(saved, collide_snapshot_free) {}
    std::shared_ptr<collide_snapshot> saved_;
};

/// Bodies and tile layers. A position is a box's low corner, or the origin of another shape. A call
/// that fails changes nothing. collide.h describes each call in full.
class World {
public:
    explicit World(const WorldOptions &options = {}) {
        auto raw = detail::defaults(collide_world_options_init);
        raw.up = options.up;
        raw.events = options.events;
        raw.top_down = options.top_down;
        raw.max_legs = options.max_legs;
        world_.reset(detail::get<collide_world *>(collide_world_new, &raw));
    }

    /// An independent copy, in which the same ids hold.
    World(const World &other)
        : world_(detail::get<collide_world *>(collide_world_clone, other.raw())) {}
    World(World &&) noexcept = default;
    World &operator=(const World &other) { return *this = World(other); }
    World &operator=(World &&) noexcept = default;

    /// The world that `to_bytes` saved. It has the same ids, and replays bit for bit.
    static World from_bytes(const void *bytes, std::size_t size) {
        return World(Owned{},
                     detail::get<collide_world *>(collide_world_from_bytes,
                                                  static_cast<const std::uint8_t *>(bytes), size));
    }
    static World from_bytes(const std::vector<std::uint8_t> &bytes) {
        return from_bytes(bytes.data(), bytes.size());
    }

    /// The whole world, as bytes that every language and platform can load.
    std::vector<std::uint8_t> to_bytes() const {
        return detail::saved_bytes(collide_world_to_bytes, raw());
    }

    /// The object of the C interface, which this one still owns.
    collide_world *raw() { return world_.get(); }
    const collide_world *raw() const { return world_.get(); }

    /// Adds a body. (As a template it yields to the overload below, for `add({x, y, w, h})`.)
    template <class = void> Id add(const Body &body) {
        const auto options = detail::raw_options(body);
        return Id{detail::get<std::uint64_t>(collide_world_add, raw(), body.rect, &options)};
    }

    /// Adds a solid on layer 1 that meets everything.
    Id add(Rect rect, std::uint64_t user_data = 0) { return add(Body{rect, user_data}); }

    /// Adds a body of any shape, such as `Shape::circle(5).at({10, 20})`.
    Id add_shape(const Placed &shape, const BodyOptions &options = {}) {
        const auto raw_options = detail::raw_options(options);
        return Id{
            detail::get<std::uint64_t>(collide_world_add_shape, raw(), shape.raw(), &raw_options)};
    }

    /// Removes a body or a tile layer.
    void remove(Id id) { detail::check(collide_world_remove(raw(), detail::bits(id))); }

    /// Whether `id` is a body or a tile layer of this world.
    bool contains(Id id) const { return ask<bool>(collide_world_contains, id); }

    /// Whether an item from a result is still there. A tile is if its cell still holds its value.
    bool contains_item(const Item &item) const {
        return detail::get<bool>(collide_world_contains_item, raw(), detail::raw_item(item));
    }

    /// The number of bodies. Tiles do not count.
    std::size_t size() const { return detail::get<std::size_t>(collide_world_len, raw()); }

    /// The bodies, in the order of adding.
    std::vector<Id> bodies() const {
        detail::Scratch scratch;
        const auto span = detail::get<collide_span>(collide_world_bodies, raw(), scratch.result());
        return detail::to_vector<collide_body>(span, [](const auto &body) { return Id{body.id}; });
    }

    /// A body's rectangle and options.
    Body body(Id id) const {
        detail::Scratch scratch;
        const auto &b = *ask<const collide_body *>(collide_world_body, id, scratch.result());
        return {b.rect,   b.user_data, b.layer, b.mask,
                b.sensor, b.one_way,   b.actor, b.one_way_direction};
    }

    /// Replaces a body's rectangle and options. It keeps its place in the order of adding.
    void set_body(Id id, const Body &body) {
        const auto options = detail::raw_options(body);
        detail::check(collide_world_set_body(raw(), detail::bits(id), body.rect, &options));
    }

    /// The options of a body or a tile.
    BodyOptions options_of(const Item &item) const {
        collide_body_options o;
        detail::check(collide_world_options_of(raw(), detail::raw_item(item), &o, sizeof o));
        return {o.user_data,        o.layer, o.mask, o.sensor != 0, o.one_way != 0, o.actor != 0,
                o.one_way_direction};
    }

    /// Replaces a body's options, and leaves it where it is. Start from `options_of`.
    void update(Id id, const BodyOptions &options) {
        const auto raw_options = detail::raw_options(options);
        detail::check(collide_world_update(raw(), detail::bits(id), &raw_options));
    }

    /// A body's rectangle, or the bounds of its shape.
    Rect rect(Id id) const { return ask<Rect>(collide_world_rect, id); }

    /// Places or resizes a body, with no test of the way there.
    void set_rect(Id id, Rect rect) {
        detail::check(collide_world_set_rect(raw(), detail::bits(id), rect));
    }

    /// The shape of a body or a tile, where it is now. Nothing, for a box.
    std::optional<Placed> shape(const Item &item) const {
        Vec2 at{};
        auto *shape =
            detail::get<collide_shape *>(collide_world_shape, raw(), detail::raw_item(item), &at);
        return shape ? std::optional(Shape(shape).at(at)) : std::nullopt;
    }

    /// Gives a body another shape or a box, and places it with no test of the way there.
    void set_shape(Id id, const Placed &shape) {
        detail::check(collide_world_set_shape(raw(), detail::bits(id), shape.raw()));
    }

    /// The position of each of many bodies.
    std::vector<Vec2> positions(const std::vector<Id> &ids) const {
        detail::Scratch scratch;
        return detail::copy_of<Vec2>(detail::get<collide_span>(
            collide_world_positions, raw(), detail::mapped(ids, detail::bits).data(), ids.size(),
            scratch.result()));
    }

    /// A box's low corner, or the origin of another shape or of a tile layer.
    Vec2 position(Id id) const { return positions({id})[0]; }

    /// Places a body of any shape, with no test of the way there.
    void set_position(Id id, Vec2 position) {
        detail::check(collide_world_set_position(raw(), detail::bits(id), position));
    }

    /// Changes a body's size if it is then clear of solids, and tells whether it did.
    bool resize(Id id, Vec2 size, Anchor anchor = Anchor::bottom) {
        return detail::get<bool>(collide_world_resize, raw(), detail::bits(id), size,
                                 static_cast<std::uint32_t>(anchor));
    }

    /// The user data of a body or a tile layer.
    std::uint64_t user_data(Id id) const { return ask<std::uint64_t>(collide_world_user_data, id); }

    /// Replaces the user data of a body or a tile layer.
    void set_user_data(Id id, std::uint64_t user_data) {
        detail::check(collide_world_set_user_data(raw(), detail::bits(id), user_data));
    }

    /// Moves a body towards `target`, testing its whole path.
    ///
    /// `filter`, if given, takes a `const Obstacle &` and returns its `Response`. An exception that
    /// it throws comes out of this call, and nothing has moved.
    template <class Filter = detail::NoFilter>
    Moved move(Id id, Vec2 target, const MoveOptions &options = {}, Filter filter = {}) {
        return detail::RawMove(options, filter)
            .run(detail::moved_of, collide_world_move, raw(), detail::bits(id), target);
    }

    /// What `move` would do.
    template <class Filter = detail::NoFilter>
    Moved check_move(const Subject &mover, Vec2 target, const MoveOptions &options = {},
                     Filter filter = {}) const {
        return detail::RawMove(options, filter)
            .run(detail::moved_of, collide_world_check_move_shape, raw(), detail::bits(mover.id),
                 detail::RawPlaced(mover).get(), target);
    }

    /// A move that follows the ground, as a character's does.
    template <class Filter = detail::NoFilter>
    Moved walk(Id id, Vec2 target, const WalkOptions &ground = {}, MoveOptions options = {},
               Filter filter = {}) {
        options.walk = ground;
        return move(id, target, options, filter);
    }

    /// Makes the moves in order, with built-in responses. On any failure nobody moves.
    Batch move_many(const std::vector<std::pair<Id, Vec2>> &moves,
                    const MoveOptions &options = {}) {
        const auto ids = detail::mapped(moves, [](auto move) { return detail::bits(move.first); });
        const auto targets = detail::mapped(moves, [](auto move) { return move.second; });
        detail::NoFilter none;
        return detail::RawMove(options, none)
            .run(detail::batch_of, collide_world_move_many, raw(), ids.data(), targets.data(),
                 moves.size());
    }

    /// The same with steps, with movers that are not in the world, or with an item for each to
    /// ignore.
    template <class = void> Batch move_many(const Moves &moves, const MoveOptions &options = {}) {
        const std::size_t count = moves.movers.size();
        detail::require(moves.targets.size() == count, "there must be a target for each mover");
        const auto ids = detail::mapped(moves.movers, [](auto &m) { return detail::bits(m.id); });
        const auto shapes = detail::mapped(moves.movers, [](const Subject &mover) {
            const detail::RawPlaced own(mover);
            detail::require(!own.get() || mover.id == Id::none,
                            "a batch's mover must be a body or a free shape, and not both");
            return own.get() ? *own.get() : collide_placed{};
        });
        const auto ignore = detail::raw_ignored_by_row(moves.ignore, count);

        auto rows = detail::defaults(collide_moves_init);
        rows.by_steps = moves.by_steps;
        rows.count = count;
        rows.ids = ids.data();
        rows.shapes = shapes.data();
        rows.targets = moves.targets.data();
        rows.ignore = ignore.empty() ? nullptr : ignore.data();
        detail::NoFilter none;
        return detail::RawMove(options, none)
            .run(detail::batch_of, collide_world_move_many_with, raw(), &rows);
    }

    /// `move_many`, with a walk for each move.
    Batch walk_many(const Moves &moves, const WalkOptions &ground = {}, MoveOptions options = {}) {
        options.walk = ground;
        return move_many(moves, options);
    }

    /// Moves a body the whole way to `target`. It carries, pushes and may crush actors. What stops
    /// those is up to `response` or `by_layer` of the options, or to the filter.
    template <class Filter = detail::NoFilter>
    MovedSolid move_solid(Id id, Vec2 target, const MoveOptions &options = {}, Filter filter = {}) {
        return detail::RawMove(options, filter)
            .run(detail::moved_solid_of, collide_world_move_solid_with, raw(), detail::bits(id),
                 target);
    }

    /// Moves bodies and tile layers by one step as one solid, so that a rider is carried once.
    template <class Filter = detail::NoFilter>
    MovedSolid move_solids(const std::vector<Id> &ids, Vec2 by, const MoveOptions &options = {},
                           Filter filter = {}) {
        return detail::RawMove(options, filter)
            .run(detail::moved_solid_of, collide_world_move_solids, raw(),
                 detail::mapped(ids, detail::bits).data(), ids.size(), by);
    }

    /// The nearest position at which a subject overlaps no solid, if there is one in reach.
    std::optional<Vec2> push_out(const Subject &subject, const PushOutOptions &options = {}) const {
        const auto ignore = detail::mapped(options.ignore, detail::raw_item);
        auto search = detail::defaults(collide_push_out_options_init);
        search.has_max_distance = options.max_distance.has_value();
        search.max_distance = options.max_distance.value_or(0);
        search.has_mask = options.mask.has_value();
        search.mask = options.mask.value_or(0);
        search.ignore = ignore.data();
        search.ignore_count = ignore.size();
        Vec2 position{};
        const bool found = ask<bool>(collide_world_push_out_with, subject.id,
                                     detail::RawPlaced(subject).get(), &search, &position);
        return detail::only_if(found, position);
    }

    /// What overlaps a box, a shape or another body, in the order of adding.
    std::vector<Item> query_shape(const Subject &area, const QueryOptions &options = {}) const {
        detail::Scratch scratch;
        return detail::items_of(
            ask<collide_span>(collide_world_query_shape, area.id, detail::RawPlaced(area).get(),
                              detail::RawQuery(options).get(), scratch.result()));
    }

    /// Another name for `query_shape`.
    std::vector<Item> query_rect(const Subject &area, const QueryOptions &options = {}) const {
        return query_shape(area, options);
    }

    /// What overlaps a circle or a sector, with the nearest first.
    std::vector<Item> query_circle(const Sector &sector, const QueryOptions &options = {}) const {
        auto area = detail::defaults(collide_sector_init);
        area.center = sector.center;
        area.radius = sector.radius;
        area.direction_degrees = sector.direction_degrees;
        area.angle_degrees = sector.angle_degrees;
        area.blocked_by = sector.blocked_by;
        detail::Scratch scratch;
        return detail::items_of(detail::get<collide_span>(collide_world_query_circle, raw(), &area,
                                                          detail::RawQuery(options).get(),
                                                          scratch.result()));
    }

    /// What holds a point, in the order of adding. A box holds its low edges and not its high ones.
    std::vector<Item> query_point(Vec2 point, const QueryOptions &options = {}) const {
        detail::Scratch scratch;
        return detail::items_of(detail::get<collide_span>(collide_world_query_point, raw(), point,
                                                          detail::RawQuery(options).get(),
                                                          scratch.result()));
    }

    /// All that a segment hits, sensors included, with the nearest first.
    std::vector<RayHit> query_segment(Vec2 start, Vec2 end,
                                      const QueryOptions &options = {}) const {
        detail::Scratch scratch;
        const auto hits =
            detail::get<collide_span>(collide_world_query_segment, raw(), start, end,
                                      detail::RawQuery(options).get(), scratch.result());
        return detail::to_vector<collide_ray_hit>(hits, detail::ray_hit_of);
    }

    /// The first hit of `query_segment` that is not on a sensor.
    std::optional<RayHit> raycast(Vec2 start, Vec2 end, const QueryOptions &options = {}) const {
        detail::Scratch scratch;
        const auto *hit =
            detail::get<const collide_ray_hit *>(collide_world_raycast, raw(), start, end,
                                                 detail::RawQuery(options).get(), scratch.result());
        return hit ? std::optional(detail::ray_hit_of(*hit)) : std::nullopt;
    }

    /// A `raycast` for each ray.
    std::vector<std::optional<RayHit>> raycast_many(const Rays &rays,
                                                    const QueryOptions &options = {}) const {
        auto rows = detail::defaults(collide_rays_init);
        rows.count = rays.starts.size();
        detail::require(rays.ends.size() == rows.count, "there must be an end for each start");
        const auto ignore = detail::raw_ignored_by_row(rays.ignore, rows.count);
        rows.starts = rays.starts.data();
        rows.ends = rays.ends.data();
        rows.ignore = ignore.empty() ? nullptr : ignore.data();
        detail::Scratch scratch;
        const auto hits =
            detail::get<collide_span>(collide_world_raycast_many, raw(), &rows,
                                      detail::RawQuery(options).get(), scratch.result());
        return detail::to_vector<collide_ray_hit>(hits, [](const collide_ray_hit &hit) {
            return detail::only_if(hit.other.id != 0, detail::ray_hit_of(hit));
        });
    }

    /// Adds a copy of a layer, which acts as its tiles would if they were added one by one.
    Id add_tiles(const TileLayer &layer) {
        detail::check(collide_tiles_check(layer.rows, layer.columns));
        detail::require(layer.cells.size() == layer.rows * layer.columns,
                        "the layer must have rows * columns cells");
        // One more than is used, so that an empty list is not NULL, which would mean the default.
        std::vector<collide_tile_kind> kinds(layer.kinds.size() + 1);
        for (std::size_t i = 0; i < layer.kinds.size(); ++i)
            kinds[i] = detail::raw_kind(layer.kinds[i]);
        auto options = detail::defaults(collide_tiles_options_init);
        options.origin = layer.origin;
        options.user_data = layer.user_data;
        options.kinds = kinds.data();
        options.kind_count = layer.kinds.size();
        return Id{detail::get<std::uint64_t>(collide_world_add_tiles, raw(), layer.rows,
                                             layer.columns, layer.cells.data(), layer.tile_size,
                                             &options)};
    }

    /// A copy of a layer as it is now.
    TileLayer tiles(Id layer) const {
        detail::Scratch scratch;
        const auto &now = *ask<const collide_tiles *>(collide_world_tiles, layer, scratch.result());
        return {now.rows,
                now.columns,
                detail::copy_of<std::uint8_t>(now.cells),
                now.tile_size,
                now.origin,
                detail::to_vector<collide_tile_kind>(now.kinds, detail::kind_of),
                user_data(layer)};
    }

    /// The tile layers, in the order of adding.
    std::vector<Id> tile_layers() const {
        detail::Scratch scratch;
        const auto ids =
            detail::get<collide_span>(collide_world_tile_layers, raw(), scratch.result());
        return detail::to_vector<std::uint64_t>(ids, [](std::uint64_t id) { return Id{id}; });
    }

    /// The value in a cell.
    std::uint8_t tile(Id layer, std::uint32_t row, std::uint32_t column) const {
        return ask<std::uint8_t>(collide_world_tile, layer, row, column);
    }

    /// Writes a cell, which removes one tile and adds another.
    void set_tile(Id layer, std::uint32_t row, std::uint32_t column, std::uint8_t value) {
        detail::check(collide_world_set_tile(raw(), detail::bits(layer), row, column, value));
    }

    /// Writes a block of `rows` by `columns` cells from `row` and `column` on, row by row.
    void set_tiles(Id layer, std::uint32_t row, std::uint32_t column, std::uint32_t rows,
                   std::uint32_t columns, const std::vector<std::uint8_t> &values) {
        detail::require(values.size() == std::size_t{rows} * columns,
                        "there must be rows * columns values");
        detail::check(collide_world_set_tiles(raw(), detail::bits(layer), row, column, rows,
                                              columns, values.data()));
    }

    /// The cell that holds a point, unless that is outside the layer.
    std::optional<Tile> cell_at(Id layer, Vec2 point) const {
        std::uint32_t row = 0, column = 0;
        if (!ask<bool>(collide_world_cell_at, layer, point, &row, &column)) return std::nullopt;
        return Tile{row, column, tile(layer, row, column)};
    }

    /// Takes the unread events: by call, then by time, then in the order of adding.
    std::vector<Event> drain_events() {
        detail::Scratch scratch;
        const auto events =
            detail::get<collide_span>(collide_world_drain_events, raw(), scratch.result());
        return detail::to_vector<collide_event>(events, [](const collide_event &event) {
            return Event{EventKind{event.kind}, detail::item_of(event.sensor),
                         detail::item_of(event.body)};
        });
    }

    /// The actors that overlap a sensor and whose masks select it, in the order of adding.
    std::vector<Item> inside(const Item &sensor) const {
        detail::Scratch scratch;
        return detail::items_of(detail::get<collide_span>(
            collide_world_inside, raw(), detail::raw_item(sensor), scratch.result()));
    }

    /// Saves the bodies, their order, the tiles and the unread events.
    Snapshot snapshot() const {
        return Snapshot(detail::get<collide_snapshot *>(collide_world_snapshot, raw()));
    }

    /// Goes back to a snapshot of this world. Drop the ids that were issued since.
    void restore(const Snapshot &snapshot) {
        detail::check(collide_world_restore(raw(), snapshot.saved_.get()));
    }

private:
    struct Owned {};
    World(Owned, collide_world *world) : world_(world) {}

    /// Calls a C function that takes the world and an id first, and writes a `T` last.
    template <class T, class Function, class... Arguments>
    T ask(Function function, Id id, Arguments... arguments) const {
        return detail::get<T>(function, raw(), detail::bits(id), arguments...);
    }

    detail::Handle<collide_world, collide_world_free> world_;
};

} // namespace collide

#endif
