// Levels from Tiled and LDtk, as the obstacles of a world.
#ifndef COLLIDE_LEVELS_HPP
#define COLLIDE_LEVELS_HPP

#include "levels_detail.hpp"
#include "world.hpp"

namespace collide {

/// What `Level::add_to` added. It needs neither the level nor the world to stay alive.
class Added {
public:
    std::vector<Id> tiles;  ///< The tile layers.
    std::vector<Id> bodies; ///< Objects, and the tiles that a tile layer cannot hold.
    /// A sentence for each piece that was left out or simplified, and for each idle selector.
    std::vector<std::string> skipped;
    std::map<std::string, std::uint64_t> counts; ///< How many pieces each selector matched, if any.

    /// Where an obstacle came from, if it is one of these. That works after its removal too.
    std::optional<Source> source(const Item &obstacle) const {
        detail::Scratch scratch;
        const auto item = detail::raw_item(obstacle);
        const auto *found = detail::get<const collide_source *>(collide_added_source, raw(), &item,
                                                                scratch.result());
        return found ? std::optional(detail::source_of(*found)) : std::nullopt;
    }

    /// Removes what is left of it from the world that it was added to.
    void remove(World &world) const { detail::check(collide_added_remove(raw(), world.raw())); }

    /// The object of the C interface, which this one still owns.
    const collide_added *raw() const { return added_.get(); }

private:
    friend class Level;

    explicit Added(collide_added *added) : added_(added, collide_added_free) {
        detail::Scratch scratch;
        const auto &info = *detail::get<const collide_added_info *>(collide_added_contents, raw(),
                                                                    scratch.result());
        tiles = detail::copy_of<Id>(info.tiles);
        bodies = detail::copy_of<Id>(info.bodies);
        skipped = detail::sentences_of(info.skipped);
        for (const auto &each : detail::copy_of<collide_selector_count>(info.counts))
            counts[each.selector] = each.count;
    }

    std::shared_ptr<collide_added> added_;
};

/// A Tiled map, or one level of an LDtk project. Changing its members does not change what it adds.
class Level {
public:
    std::string name;
    Vec2 size = {};      ///< As the file states it. An infinite map may reach outside it.
    Vec2 tile_size = {}; ///< That of a Tiled map's cells, or of an LDtk project's default grid.
    Properties properties;
    std::vector<LevelLayer> layers;   ///< In the file's order, with groups flattened.
    std::vector<LevelObject> objects; ///< In the file's order.
    std::vector<std::string>
        skipped; ///< A sentence for each thing that was left out or simplified.
    std::optional<Vec2> world_position; ///< The `offset` that puts it among its LDtk neighbours.

    /// Adds the selected pieces: cells as tile layers, and the rest as bodies. If `solid` matches
    /// nothing, the error lists the level's marks.
    Added add_to(World &world, const AddOptions &options = {}) const {
        const auto selectors = detail::selectors_of(options);
        auto given = detail::defaults(collide_add_options_init);
        given.layer = options.layer;
        given.offset = options.offset;
        given.user_data = options.user_data;
        given.selectors = selectors.data();
        given.selector_count = selectors.size();
        return Added(
            detail::get<collide_added *>(collide_level_add_to, raw(), world.raw(), &given));
    }

    /// The object of the C interface, which this one still owns.
    const collide_level *raw() const { return level_.get(); }

private:
    friend Level load_level(const std::string &, const std::string &, const LoadOptions &);
    friend std::vector<Level> load_levels(const std::string &, const LoadOptions &);

    using Owner = detail::Handle<collide_level, collide_level_free>;

    explicit Level(Owner level) : level_(std::move(level)) {
        detail::Scratch scratch;
        const auto &info = *detail::get<const collide_level_info *>(collide_level_contents, raw(),
                                                                    scratch.result());
        name = info.name;
        size = info.size;
        tile_size = info.tile_size;
        properties = detail::properties_of(info.properties);
        layers = detail::to_vector<collide_level_layer>(info.layers, detail::layer_of);
        objects = detail::to_vector<collide_level_object>(info.objects, detail::object_of);
        skipped = detail::sentences_of(info.skipped);
        if (info.world_position) world_position = *info.world_position;
    }

    std::shared_ptr<collide_level> level_;
};

/// Reads a Tiled map, in XML or JSON, or one level of an LDtk project. `name` is that level's
/// identifier, its iid or "World/Level", and may be empty if the file has only one.
inline Level load_level(const std::string &path, const std::string &name = {},
                        const LoadOptions &options = {}) {
    detail::RawLoad load(options);
    collide_level *level = nullptr;
    const char *wanted = name.empty() ? nullptr : detail::whole_text(name);
    load.finish(collide_load_level(detail::whole_text(path), wanted, load.options(), &level));
    return Level(Level::Owner(level));
}

/// Reads every level of a file, in its order.
inline std::vector<Level> load_levels(const std::string &path, const LoadOptions &options = {}) {
    detail::Scratch scratch;
    detail::RawLoad load(options);
    collide_span span;
    load.finish(
        collide_load_levels(detail::whole_text(path), load.options(), scratch.result(), &span));
    using Raw = collide_level *;
    auto owners = detail::to_vector<Raw>(span, [](Raw level) { return Level::Owner(level); });
    std::vector<Level> levels;
    for (auto &owner : owners) levels.push_back(Level(std::move(owner)));
    return levels;
}

} // namespace collide

#endif
