// Translates the types of levels to C's and back. Nothing here is for users.
#ifndef COLLIDE_LEVELS_DETAIL_HPP
#define COLLIDE_LEVELS_DETAIL_HPP

#include "levels_types.hpp"
#include "world_detail.hpp"

namespace collide::detail {

/// C would take a NUL for the end of the text, and so open another file or match other pieces.
inline const char *whole_text(const std::string &text) {
    require(text.find('\0') == text.npos, "a path, a name or a selector may not hold a NUL");
    return text.c_str();
}

inline std::vector<std::string> sentences_of(collide_span span) {
    return to_vector<char *>(span, [](const char *text) { return std::string(text); });
}

inline Property property_of(const collide_property &raw) {
    return {raw.name,    PropertyKind{raw.kind},
            raw.integer, raw.number,
            raw.text,    to_vector<collide_property>(raw.items, property_of)};
}

inline Properties properties_of(collide_span span) {
    Properties properties;
    for (const auto &raw : copy_of<collide_property>(span)) properties[raw.name] = property_of(raw);
    return properties;
}

inline LevelLayer layer_of(const collide_level_layer &raw) {
    return {raw.name, LayerKind{raw.kind}, properties_of(raw.properties)};
}

inline LevelObject object_of(const collide_level_object &raw) {
    return {property_of(*raw.id),
            raw.name,
            raw.type,
            raw.layer,
            properties_of(raw.properties),
            ObjectShape{raw.shape},
            raw.pos,
            raw.bounds,
            copy_of<Vec2>(raw.points)};
}

inline Source source_of(const collide_source &raw) {
    Source source{std::nullopt, raw.name, raw.type, raw.layer, properties_of(raw.properties)};
    if (raw.object >= 0) source.object = static_cast<std::size_t>(raw.object);
    return source;
}

/// They point into `options`.
inline std::vector<collide_selector> selectors_of(const AddOptions &options) {
    std::vector<collide_selector> selectors;
    const auto add = [&](std::uint32_t role, const std::vector<std::string> &texts) {
        for (const auto &text : texts) selectors.push_back({role, whole_text(text), nullptr, 0});
    };
    add(COLLIDE_SELECT_SOLID, options.solid);
    add(COLLIDE_SELECT_ONE_WAY, options.one_way);
    add(COLLIDE_SELECT_SENSOR, options.sensor);
    add(COLLIDE_SELECT_IGNORE, options.ignore);
    for (const auto &[text, points] : options.shapes)
        selectors.push_back({COLLIDE_SELECT_SHAPE, whole_text(text), points.data(), points.size()});
    return selectors;
}

/// The options of one load, with the file that its callback gave last.
class RawLoad : public Trap {
public:
    explicit RawLoad(const LoadOptions &options) : given_(options) {
        raw_.y_up = options.y_up;
        raw_.scale = options.scale;
        raw_.read = options.read ? read : nullptr;
        raw_.context = this;
    }
    RawLoad(const RawLoad &) = delete;
    RawLoad &operator=(const RawLoad &) = delete;

    const collide_load_options *options() const { return &raw_; }

private:
    static std::uint32_t read(void *context, const char *path, const std::uint8_t **bytes,
                              std::size_t *size) {
        auto &self = *static_cast<RawLoad *>(context);
        return self.run([&] {
            self.file_ = self.given_.read(path);
            if (!self.file_) return;
            *bytes = reinterpret_cast<const std::uint8_t *>(self.file_->data());
            *size = self.file_->size();
        });
    }

    const LoadOptions &given_;
    collide_load_options raw_ = defaults(collide_load_options_init);
    std::optional<std::string> file_;
};

} // namespace collide::detail

#endif
