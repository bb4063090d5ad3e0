// Translates the swept world's types to C's and back. Nothing here is for users.
#ifndef COLLIDE_WORLD_DETAIL_HPP
#define COLLIDE_WORLD_DETAIL_HPP

#include "world_types.hpp"

namespace collide::detail {

constexpr std::uint64_t bits(Id id) { return static_cast<std::uint64_t>(id); }

/// The box or the shape that a subject has of its own, if any.
class RawPlaced {
public:
    explicit RawPlaced(const Subject &subject) {
        if (subject.rect) raw_ = {nullptr, *subject.rect};
        if (subject.placed) raw_ = *subject.placed->raw();
    }

    const collide_placed *get() const { return raw_ ? &*raw_ : nullptr; }

private:
    std::optional<collide_placed> raw_;
};

/// Each of `items`, passed through `convert`.
template <class T, class Convert> auto mapped(const std::vector<T> &items, Convert convert) {
    return to_vector<T>({items.data(), items.size(), sizeof(T)}, convert);
}

template <class T> std::optional<T> only_if(bool is_there, const T &value) {
    return is_there ? std::optional(value) : std::nullopt;
}

inline void require(bool holds, const char *message) {
    if (!holds) fail(Error(Status::invalid, message));
}

inline collide_item raw_item(const Item &item) {
    const Tile cell = item.cell.value_or(Tile{});
    return {bits(item.id), item.user_data, item.cell.has_value(),
            cell.row,      cell.column,    cell.value};
}

/// What each of a batch's rows leaves out, or nothing.
inline std::vector<collide_item> raw_ignored_by_row(const std::vector<Item> &ignore,
                                                    std::size_t rows) {
    require(ignore.empty() || ignore.size() == rows,
            "ignore must be empty, or have an item for each row");
    return mapped(ignore, raw_item);
}

inline Item item_of(const collide_item &raw) {
    Item item(Id{raw.id});
    if (raw.is_tile) item.cell = Tile{raw.row, raw.column, static_cast<std::uint8_t>(raw.value)};
    item.user_data = raw.user_data;
    return item;
}

inline std::vector<Item> items_of(collide_span span) {
    return to_vector<collide_item>(span, item_of);
}

/// Takes a `Body` or `BodyOptions`.
template <class Options> collide_body_options raw_options(const Options &body) {
    auto raw = defaults(collide_body_options_init);
    raw.layer = body.layer;
    raw.mask = body.mask;
    raw.sensor = body.sensor;
    raw.one_way = body.one_way;
    raw.actor = body.actor;
    raw.user_data = body.user_data;
    raw.one_way_direction = body.one_way_direction;
    return raw;
}

inline collide_tile_kind raw_kind(const TileKind &kind) {
    auto raw = defaults(collide_tile_kind_init);
    raw.value = kind.value;
    raw.layer = kind.layer;
    raw.sensor = kind.sensor;
    raw.one_way = kind.one_way;
    raw.one_way_direction = kind.one_way_direction;
    raw.shape = kind.shape.data();
    raw.shape_count = kind.shape.size();
    return raw;
}

inline TileKind kind_of(const collide_tile_kind &raw) {
    return {static_cast<std::uint8_t>(raw.value),
            raw.layer,
            raw.sensor != 0,
            raw.one_way != 0,
            raw.one_way_direction,
            {raw.shape, raw.shape + raw.shape_count}};
}

inline Collision collision_of(const collide_collision &raw) {
    return {item_of(raw.other),     raw.normal,   raw.touch,    raw.distance, raw.time,
            Response{raw.response}, raw.overlaps, raw.ends_leg, raw.mover,    raw.point};
}

inline Moved moved_of(const collide_moved &raw) {
    return {raw.start,
            raw.position,
            to_vector<collide_collision>(raw.collisions, collision_of),
            only_if(raw.on_floor, item_of(raw.floor)),
            raw.on_floor,
            raw.on_ceiling,
            raw.on_wall,
            raw.capped,
            only_if(raw.on_ceiling, item_of(raw.ceiling)),
            only_if(raw.on_wall, item_of(raw.wall)),
            only_if(raw.on_floor, raw.floor_normal),
            only_if(raw.on_wall, raw.wall_normal),
            copy_of<Vec2>(raw.path)};
}

inline Batch batch_of(const collide_batch &raw) {
    return {copy_of<Vec2>(raw.positions), copy_of<bool>(raw.on_floor),
            to_vector<collide_collision>(raw.collisions, collision_of),
            copy_of<bool>(raw.on_ceiling), copy_of<bool>(raw.on_wall)};
}

inline MovedSolid moved_solid_of(const collide_moved_solid &raw) {
    return {items_of(raw.carried), items_of(raw.pushed), items_of(raw.crushed)};
}

inline collide_walk_options raw_walk(const WalkOptions &walk) {
    auto raw = defaults(collide_walk_options_init);
    raw.max_slope = walk.max_slope;
    raw.step = walk.step;
    raw.has_snap = walk.snap.has_value();
    raw.snap = walk.snap.value_or(0);
    return raw;
}

inline collide_layer_response raw_entry(const LayerResponse &entry) {
    return {entry.first, static_cast<collide_response>(entry.second)};
}

inline RayHit ray_hit_of(const collide_ray_hit &raw) {
    return {item_of(raw.other), raw.point, raw.normal, raw.fraction, raw.overlaps};
}

/// C's query options, and the list that they point to.
class RawQuery {
public:
    explicit RawQuery(const QueryOptions &options)
        : ignore_(mapped(options.ignore, raw_item)), raw_(defaults(collide_query_options_init)) {
        raw_.mask = options.mask;
        raw_.ignore = ignore_.data();
        raw_.ignore_count = ignore_.size();
    }
    RawQuery(const RawQuery &) = delete;

    const collide_query_options *get() const { return &raw_; }

private:
    std::vector<collide_item> ignore_;
    collide_query_options raw_;
};

struct NoFilter {};

/// C's move options, whose callbacks lead back to the caller's.
template <class Filter> class RawMove {
public:
    RawMove(const MoveOptions &options, Filter &filter)
        : options_(options), filter_(filter), ignore_(mapped(options.ignore, raw_item)),
          by_layer_(mapped(options.by_layer, raw_entry)),
          raw_(defaults(collide_move_options_init)) {
        raw_.response = static_cast<collide_response>(options.response);
        raw_.drop_through = options.drop_through;
        raw_.context = this;
        if constexpr (!std::is_same_v<Filter, NoFilter>) raw_.filter = ask_filter;
        if (options.custom) raw_.custom = ask_custom;
        raw_.has_mask = options.mask.has_value();
        raw_.mask = options.mask.value_or(0);
        raw_.ignore = ignore_.data();
        raw_.ignore_count = ignore_.size();
        raw_.by_layer = by_layer_.empty() ? nullptr : by_layer_.data();
        raw_.by_layer_count = by_layer_.size();
        raw_.corner_correction = options.corner_correction;
        if (options.walk) raw_.walk = &(walk_ = raw_walk(*options.walk));
    }
    RawMove(const RawMove &) = delete;

    /// Calls a C function that ends with options, a result and a `Raw`, and converts that.
    template <class Outcome, class Raw, class Function, class... Arguments>
    Outcome run(Outcome (*convert)(const Raw &), Function function, Arguments... arguments) {
        Scratch scratch;
        const Raw *outcome = nullptr;
        trap_.finish(function(arguments..., &raw_, scratch.result(), &outcome));
        return convert(*outcome);
    }

private:
    static std::uint32_t ask_filter(void *context, const collide_obstacle *raw,
                                    collide_response *out) {
        RawMove &self = *static_cast<RawMove *>(context);
        return self.trap_.run([&] {
            const Obstacle other{item_of(raw->item), raw->rect,    raw->layer,
                                 raw->sensor,        raw->one_way, Id{raw->mover}};
            const Response response = self.filter_(other);
            *out = static_cast<collide_response>(response);
        });
    }

    static std::uint32_t ask_custom(void *context, const collide_collision *raw, Vec2 *target,
                                    collide_response *out) {
        RawMove &self = *static_cast<RawMove *>(context);
        return self.trap_.run([&] {
            const std::uint32_t tag = raw->response - COLLIDE_RESPONSE_CUSTOM;
            const Reply reply = self.options_.custom(tag, collision_of(*raw), *target);
            if (const Response *response = std::get_if<Response>(&reply)) {
                *out = static_cast<collide_response>(*response);
            } else if (const Vec2 *next = std::get_if<Vec2>(&reply)) {
                *target = *next;
                *out = COLLIDE_RESPONSE_RETARGET;
            }
        });
    }

    const MoveOptions &options_;
    Filter &filter_;
    std::vector<collide_item> ignore_;
    std::vector<collide_layer_response> by_layer_;
    collide_walk_options walk_{};
    collide_move_options raw_;
    Trap trap_;
};

} // namespace collide::detail

#endif
