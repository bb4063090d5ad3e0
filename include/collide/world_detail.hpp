// Translates the swept world's types to C's and back. Nothing here is for users.
#ifndef COLLIDE_WORLD_DETAIL_HPP
#define COLLIDE_WORLD_DETAIL_HPP

#include "world_types.hpp"

namespace collide::detail {

constexpr std::uint64_t bits(Id id) { return static_cast<std::uint64_t>(id); }

inline const Rect *rect_of(const Subject &subject) {
    return subject.rect ? &*subject.rect : nullptr;
}

inline collide_item raw_item(const Item &item) {
    const Tile cell = item.cell.value_or(Tile{});
    return {bits(item.id), item.user_data, item.cell.has_value(),
            cell.row,      cell.column,    cell.value};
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

inline collide_body_options raw_options(const Body &body) {
    auto raw = defaults(collide_body_options_init);
    raw.layer = body.layer;
    raw.mask = body.mask;
    raw.sensor = body.sensor;
    raw.one_way = body.one_way;
    raw.actor = body.actor;
    raw.user_data = body.user_data;
    return raw;
}

inline collide_tile_kind raw_kind(const TileKind &kind) {
    auto raw = defaults(collide_tile_kind_init);
    raw.value = kind.value;
    raw.layer = kind.layer;
    raw.sensor = kind.sensor;
    raw.one_way = kind.one_way;
    return raw;
}

inline TileKind kind_of(const collide_tile_kind &raw) {
    return {static_cast<std::uint8_t>(raw.value), raw.layer, raw.sensor != 0, raw.one_way != 0};
}

inline Collision collision_of(const collide_collision &raw) {
    return {item_of(raw.other),     raw.normal,   raw.touch,    raw.distance, raw.time,
            Response{raw.response}, raw.overlaps, raw.ends_leg, raw.mover};
}

inline Moved moved_of(const collide_moved &raw) {
    return {raw.start,
            raw.position,
            to_vector<collide_collision>(raw.collisions, collision_of),
            raw.on_floor ? std::optional(item_of(raw.floor)) : std::nullopt,
            raw.on_floor,
            raw.on_ceiling,
            raw.on_wall,
            raw.capped};
}

inline RayHit ray_hit_of(const collide_ray_hit &raw) {
    return {item_of(raw.other), raw.point, raw.normal, raw.fraction, raw.overlaps};
}

/// C's query options, and the list that they point to.
class RawQuery {
public:
    explicit RawQuery(const QueryOptions &options) : raw_(defaults(collide_query_options_init)) {
        for (const Item &item : options.ignore) ignore_.push_back(raw_item(item));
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
        : options_(options), filter_(filter), raw_(defaults(collide_move_options_init)) {
        raw_.response = static_cast<collide_response>(options.response);
        raw_.drop_through = options.drop_through;
        raw_.context = this;
        if constexpr (!std::is_same_v<Filter, NoFilter>) raw_.filter = ask_filter;
        if (options.custom) raw_.custom = ask_custom;
    }
    RawMove(const RawMove &) = delete;

    const collide_move_options *get() const { return &raw_; }

    /// Calls a C function that ends with options, a result and a `collide_moved`.
    template <class Function, class... Arguments>
    Moved run(Function function, Arguments... arguments) {
        Scratch scratch;
        const collide_moved *moved = nullptr;
        trap_.finish(function(arguments..., &raw_, scratch.result(), &moved));
        return moved_of(*moved);
    }

private:
    static std::uint32_t ask_filter(void *context, const collide_obstacle *raw,
                                    collide_response *out) {
        RawMove &self = *static_cast<RawMove *>(context);
        return self.trap_.run([&] {
            const Obstacle other{item_of(raw->item), raw->rect, raw->layer, raw->sensor,
                                 raw->one_way};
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
    collide_move_options raw_;
    Trap trap_;
};

} // namespace collide::detail

#endif
