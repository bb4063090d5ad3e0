// A map with what stands on it, and the questions that it answers.
#ifndef COLLIDE_TABLETOP_SCENE_HPP
#define COLLIDE_TABLETOP_SCENE_HPP

#include <array>

#include "tabletop_answers.hpp"
#include "tabletop_options.hpp"

namespace collide {

namespace detail {

/// An argument as C takes it: an id as a number, and a struct by pointer.
template <class T> auto pass(const T &argument) {
    if constexpr (std::is_enum_v<T>)
        return bits_of(argument);
    else if constexpr (std::is_class_v<T>)
        return &argument;
    else
        return argument;
}

} // namespace detail

/// Tokens, templates and walls on a grid. Every list is in the order of adding.
///
/// A call fails on a bad number, and on the id of a removed item or of another scene's.
class Scene {
public:
    explicit Scene(const Grid &grid, const SceneOptions &settings = {})
        : handle_(detail::get<collide_scene *>(collide_scene_new, grid.raw(), nullptr)) {
        update_settings(settings);
    }
    /// An independent copy, in which the same ids are valid.
    Scene(const Scene &other)
        : handle_(detail::get<collide_scene *>(collide_scene_clone, other.raw())),
          skipped_(other.skipped_), levels_(other.levels_) {}
    Scene(Scene &&) noexcept = default;
    Scene &operator=(const Scene &other) { return *this = Scene(other); }
    Scene &operator=(Scene &&) noexcept = default;

    /// As `load_scene` for a Foundry VTT scene, with plain walls and tokens and no regions.
    static Scene from_foundry(const std::string &path, const FoundryOptions &options = {}) {
        auto given = detail::defaults(collide_foundry_options_init);
        given.cone_end = static_cast<std::uint32_t>(options.cone_end);
        given.diagonals = static_cast<std::uint32_t>(options.diagonals);
        return load(collide_scene_from_foundry, path.c_str(), &given);
    }
    /// As `load_scene` for a Universal VTT map, where every portal is a door.
    static Scene from_uvtt(const std::string &path) {
        return load(collide_scene_from_uvtt, path.c_str());
    }
    /// A sentence for each item of its file that was left out or simplified.
    const std::vector<std::string> &skipped() const { return skipped_; }
    /// The names of the levels in its file, if that had any.
    const std::vector<std::string> &levels() const { return levels_; }

    /// Its grid, items, settings and targets, as bytes that every language and platform loads.
    std::vector<std::uint8_t> to_bytes() const {
        return detail::saved_bytes(collide_scene_to_bytes, raw());
    }
    /// A saved scene, in which the same ids are valid. Damaged or newer data is refused.
    static Scene from_bytes(const void *bytes, std::size_t size) {
        const auto *first = static_cast<const std::uint8_t *>(bytes);
        return Scene(detail::get<collide_scene *>(collide_scene_from_bytes, first, size));
    }
    static Scene from_bytes(const std::vector<std::uint8_t> &bytes) {
        return from_bytes(bytes.data(), bytes.size());
    }

    Grid grid() const {
        auto grid = Grid::gridless();
        grid.raw_ = filled<collide_grid>(collide_scene_grid);
        return grid;
    }
    /// The pixels in the unit of elevations, distances between tokens and costs. At first 1.
    double pixels_per_unit() const { return ask<double>(collide_scene_pixels_per_unit); }
    void set_pixels_per_unit(double pixels) { change(collide_scene_set_pixels_per_unit, pixels); }
    /// What it uses for each option that a call leaves empty. None of these is empty.
    SceneOptions settings() const {
        const auto now = filled<collide_scene_options>(collide_scene_settings);
        return {static_cast<CollisionMethod>(now.collision_method),
                now.tolerance,
                now.consider_template_ratio != 0,
                static_cast<TokenShape>(now.token_collision_shape),
                now.blocked_by_walls != 0,
                static_cast<WallKind>(now.wall_kind),
                now.include_hidden != 0};
    }
    /// Changes the settings that are not empty, and keeps the rest.
    void update_settings(const SceneOptions &settings) {
        change(collide_scene_update_settings, detail::to_c(settings));
    }

    /// Adds a copy of an item.
    TokenId add(const Token &item) {
        return add<TokenId>(collide_scene_add_token, detail::to_c(item));
    }
    TemplateId add(const Template &item) {
        return add<TemplateId>(collide_scene_add_template, item.to_c());
    }
    WallId add(const Wall &item) { return add<WallId>(collide_scene_add_wall, detail::to_c(item)); }

    /// A copy of an item. To change the item, pass the changed copy to `update`.
    Token get(TokenId id) const { return item<collide_token, Token>(collide_scene_token, id); }
    Wall get(WallId id) const { return item<collide_wall, Wall>(collide_scene_wall, id); }
    Template get(TemplateId id) const {
        std::shared_ptr<collide_result> result(detail::get<collide_result *>(collide_result_new),
                                               collide_result_free);
        return Template::from_c(
            filled<collide_template>(collide_scene_template, detail::bits_of(id), result.get()),
            result);
    }

    /// Replaces an item, which keeps its id and its place. A token's emanations follow it.
    void update(TokenId id, const Token &item) {
        change(collide_scene_update_token, id, detail::to_c(item));
    }
    void update(TemplateId id, const Template &item) {
        change(collide_scene_update_template, id, item.to_c());
    }
    void update(WallId id, const Wall &item) {
        change(collide_scene_update_wall, id, detail::to_c(item));
    }

    /// Removes an item. A token takes its emanations along, and leaves every target list.
    void remove(TokenId id) { change(collide_scene_remove_token, id); }
    void remove(TemplateId id) { change(collide_scene_remove_template, id); }
    void remove(WallId id) { change(collide_scene_remove_wall, id); }

    std::vector<TokenId> tokens() const { return ids<TokenId>(collide_scene_tokens); }
    std::vector<TemplateId> templates() const { return ids<TemplateId>(collide_scene_templates); }
    std::vector<WallId> walls() const { return ids<WallId>(collide_scene_walls); }
    /// The templates that follow a token: its emanations, and combinations that hold one.
    std::vector<TemplateId> emanations(TokenId token) const {
        return ids<TemplateId>(collide_scene_emanations, token);
    }

    /// Whether the ratio is above 0, and no more than 1e-9 below the tolerance.
    bool collides(TemplateId area, TokenId token, const SceneOptions &options = {}) const {
        return ask<bool>(collide_scene_collides, area, token, detail::to_c(options));
    }
    /// How much of a token a template covers, from 0 to 1, whatever the tolerance.
    double ratio(TemplateId area, TokenId token, const SceneOptions &options = {}) const {
        return ask<double>(collide_scene_ratio, area, token, detail::to_c(options));
    }
    /// The tokens that a template hits.
    std::vector<TokenId> get_tokens(TemplateId area, const SceneOptions &options = {}) const {
        return ids<TokenId>(collide_scene_get_tokens, area, detail::to_c(options));
    }
    /// Calls `visit(TokenId)` for each of them. The list is finished first, so it may change the
    /// scene.
    template <class Visit>
    void for_each_token(TemplateId area, Visit &&visit, const SceneOptions &options = {}) const {
        for (TokenId token : get_tokens(area, options)) visit(token);
    }
    /// The templates that hit a token.
    std::vector<TemplateId> get_templates(TokenId token, const SceneOptions &options = {}) const {
        return ids<TemplateId>(collide_scene_get_templates, token, detail::to_c(options));
    }
    /// Every hit in the scene, by template and then by token.
    std::vector<SceneHit> hits(const SceneOptions &options = {}) const {
        detail::Scratch scratch;
        auto span = ask<collide_span>(collide_scene_hits, detail::to_c(options), scratch.result());
        return detail::to_vector<collide_scene_hit>(span, [](const collide_scene_hit &hit) {
            return SceneHit{TemplateId{hit.template_id}, TokenId{hit.token_id}, hit.template_index,
                            hit.token_index, hit.ratio};
        });
    }
    /// The cells to highlight, row by row: those whose centre is inside or, with `min_cover`, those
    /// of which the template covers at least that fraction. More than 16 million are refused.
    std::vector<Cell> cells(TemplateId area, std::optional<double> min_cover = {},
                            const SceneOptions &options = {}) const {
        return detail::listed<Cell>(collide_scene_cells, raw(), detail::pass(area),
                                    min_cover ? &*min_cover : nullptr,
                                    detail::pass(detail::to_c(options)));
    }
    /// Loops that draw a template by the even-odd rule, or its part in line of effect.
    std::vector<Loop> outline(TemplateId area, const SceneOptions &options = {}) const {
        return detail::loops(collide_scene_outline, raw(), detail::pass(area),
                             detail::pass(detail::to_c(options)));
    }
    /// The area of a template, without regard to walls.
    double area(TemplateId id) const { return ask<double>(collide_scene_area, id); }
    /// The area that a template shares with a token, without regard to walls or elevation.
    double overlap_area(TemplateId area, TokenId token,
                        std::optional<TokenShape> shape = {}) const {
        return ask<double>(collide_scene_overlap_area, area, token,
                           detail::constant_or_unset(shape));
    }
    /// Where a template's line of effect starts.
    Vec2 origin(TemplateId area) const { return ask<Vec2>(collide_scene_origin, area); }

    /// Where a line is stopped by the walls that block `kind`. Without `heights`, at its start and
    /// its end, it meets walls of every elevation.
    std::optional<WallHit> raycast(Vec2 start, Vec2 end, WallKind kind = WallKind::sight,
                                   std::optional<std::array<double, 2>> heights = {}) const {
        detail::Scratch scratch;
        const auto *hit = detail::get<const collide_wall_hit *>(
            collide_scene_raycast, raw(), start, end, static_cast<std::uint32_t>(kind),
            heights ? heights->data() : nullptr, scratch.result());
        if (!hit) return std::nullopt;
        return WallHit{WallId{hit->wall_id}, hit->point, hit->fraction};
    }
    /// The cells that a token occupies, row by row.
    std::vector<Cell> token_cells(TokenId token, const SceneOptions &options = {}) const {
        return detail::listed<Cell>(collide_scene_token_cells, raw(), detail::pass(token),
                                    detail::pass(detail::to_c(options)));
    }
    /// The game's count between the nearest cells of two tokens, in units, through walls.
    double distance(TokenId a, TokenId b, const SceneOptions &options = {}) const {
        return ask<double>(collide_scene_distance, a, b, detail::to_c(options));
    }
    /// The other tokens that are no further from `token` than this many units.
    std::vector<TokenId> within(TokenId token, double units,
                                const SceneOptions &options = {}) const {
        return ids<TokenId>(collide_scene_within, token, units, detail::to_c(options));
    }
    /// Whether some of the target is in line from the viewer's centre.
    bool can_see(TokenId viewer, TokenId target, WallKind kind = WallKind::sight,
                 const SceneOptions &options = {}) const {
        return ask<bool>(collide_scene_can_see, viewer, target, static_cast<std::uint32_t>(kind),
                         detail::to_c(options));
    }
    /// The cover that a target has from an attacker. The tokens in `ignore` give none.
    Cover cover(TokenId attacker, TokenId target, CoverRule rule = CoverRule::dnd5e,
                const std::vector<TokenId> &ignore = {}, const SceneOptions &options = {}) const {
        detail::Scratch scratch;
        const auto bits = detail::bits_of_each(ignore);
        return detail::from_c(*ask<const collide_cover *>(
            collide_scene_cover, attacker, target, static_cast<std::uint32_t>(rule), bits.data(),
            bits.size(), detail::to_c(options), scratch.result()));
    }
    /// What a token would meet if its centre went on through the waypoints. Nothing changes.
    TokenMove check_move(TokenId token, const std::vector<Vec2> &waypoints,
                         const SceneOptions &options = {}) const {
        detail::Scratch scratch;
        return detail::from_c(*ask<const collide_token_move *>(
            collide_scene_check_move, token, waypoints.data(), waypoints.size(),
            detail::to_c(options), scratch.result()));
    }
    /// Where a token can get to for `budget` units, round walls and the tokens in `avoid`. It needs
    /// a grid, and refuses a budget that would cover over 16 million cells.
    Reach reachable(TokenId token, double budget, const std::vector<TokenId> &avoid = {},
                    const SceneOptions &options = {}) const {
        const auto bits = detail::bits_of_each(avoid);
        return Reach(ask<collide_reach *>(collide_scene_reachable, token, budget, bits.data(),
                                          bits.size(), detail::to_c(options)));
    }

    /// Replaces a user's targets with the tokens that a template hits.
    void target_tokens(TemplateId area, const std::string &user = "default",
                       const SceneOptions &options = {}) {
        change(collide_scene_target_tokens, area, user.c_str(), detail::to_c(options));
    }
    /// Replaces a user's targets with tokens of your choice.
    void set_targets(const std::string &user, const std::vector<TokenId> &chosen) {
        const auto bits = detail::bits_of_each(chosen);
        change(collide_scene_set_targets, user.c_str(), bits.data(), bits.size());
    }
    /// A user's targets. An unknown user has none.
    std::vector<TokenId> targets(const std::string &user = "default") const {
        return ids<TokenId>(collide_scene_targets, user.c_str());
    }
    /// The users who have targets, sorted by name.
    std::vector<std::string> users() const {
        return detail::listed<std::string, const char *>(collide_scene_users, raw());
    }

    /// The object of the C interface.
    collide_scene *raw() { return handle_.get(); }
    const collide_scene *raw() const { return handle_.get(); }

private:
    friend Scene load_scene(const std::string &, const SceneFileOptions &);
    friend Scene load_scene_from_bytes(const void *, std::size_t, const SceneFileOptions &);

    explicit Scene(collide_scene *scene) : handle_(scene) {}

    template <class Function, class... Arguments>
    static Scene load(Function read, Arguments... arguments) {
        detail::Scratch scratch;
        collide_span notes{};
        Scene scene(detail::get<collide_scene *>(read, arguments..., scratch.result(), &notes));
        scene.skipped_ = texts(notes);
        return scene;
    }
    template <class Function, class... Source>
    static Scene load_whole(const SceneFileOptions &options, Function read, Source... source) {
        detail::Scratch scratch;
        const auto given = detail::to_c(options);
        const collide_scene_notes *notes = nullptr;
        Scene scene(
            detail::get<collide_scene *>(read, source..., &given, scratch.result(), &notes));
        scene.skipped_ = texts(notes->skipped);
        scene.levels_ = texts(notes->levels);
        return scene;
    }
    static std::vector<std::string> texts(collide_span span) {
        return detail::to_vector<const char *>(span,
                                               [](const char *text) { return std::string(text); });
    }

    template <class T, class Function, class... Arguments>
    T ask(Function function, const Arguments &...arguments) const {
        return detail::get<T>(function, raw(), detail::pass(arguments)...);
    }
    template <class Id, class Function, class... Arguments>
    std::vector<Id> ids(Function function, const Arguments &...arguments) const {
        return detail::listed<Id, std::uint64_t>(function, raw(), detail::pass(arguments)...);
    }
    template <class Raw, class Function, class... Arguments>
    Raw filled(Function function, Arguments... arguments) const {
        Raw out{};
        detail::check(function(raw(), arguments..., &out, sizeof out));
        return out;
    }
    template <class Raw, class Item, class Function, class Id>
    Item item(Function function, Id id) const {
        detail::Scratch scratch;
        return detail::from_c(filled<Raw>(function, detail::pass(id), scratch.result()));
    }
    template <class Id, class Function, class Raw> Id add(Function function, const Raw &given) {
        return Id{detail::get<std::uint64_t>(function, raw(), &given)};
    }
    template <class Function, class... Arguments>
    void change(Function function, const Arguments &...arguments) {
        detail::check(function(raw(), detail::pass(arguments)...));
    }

    detail::Handle<collide_scene, collide_scene_free> handle_;
    std::vector<std::string> skipped_;
    std::vector<std::string> levels_;
};

/// Reads a Foundry VTT scene or a Universal VTT map, of at most 256 MB. The contents tell which.
inline Scene load_scene(const std::string &path, const SceneFileOptions &options = {}) {
    return Scene::load_whole(options, collide_load_scene, path.c_str());
}

/// As `load_scene`, from the bytes of such a file.
inline Scene load_scene_from_bytes(const void *bytes, std::size_t size,
                                   const SceneFileOptions &options = {}) {
    const auto *first = static_cast<const std::uint8_t *>(bytes);
    return Scene::load_whole(options, collide_load_scene_from_bytes, first, size);
}

} // namespace collide

#endif
