// The areas of spells and other effects.
#ifndef COLLIDE_TABLETOP_TEMPLATE_HPP
#define COLLIDE_TABLETOP_TEMPLATE_HPP

#include <tuple>
#include <variant>

#include "tabletop_items.hpp"

namespace collide {

/// The form of a template. Its constructor says which fields it uses.
enum class TemplateKind : std::uint32_t {
    circle = COLLIDE_TEMPLATE_CIRCLE,
    cone = COLLIDE_TEMPLATE_CONE,
    rect = COLLIDE_TEMPLATE_RECT,
    ray = COLLIDE_TEMPLATE_RAY,
    ring = COLLIDE_TEMPLATE_RING,
    emanation = COLLIDE_TEMPLATE_EMANATION,
    polygon = COLLIDE_TEMPLATE_POLYGON,
    combination = COLLIDE_TEMPLATE_COMBINATION,
};

/// How a cone ends. A round one opens by up to 360 degrees, and a flat one by less than 180.
enum class ConeEnd : std::uint32_t { round = COLLIDE_CONE_ROUND, flat = COLLIDE_CONE_FLAT };

/// The corners of a closed polygon.
using Loop = std::vector<Vec2>;

/// Who cast a template: nobody, a token, or someone at a point.
using Caster = std::variant<std::monostate, TokenId, Vec2>;

namespace detail {

template <class Function, class... Arguments>
std::vector<Loop> loops(Function function, Arguments... arguments) {
    Scratch scratch;
    auto spans = get<collide_span>(function, arguments..., scratch.result());
    return to_vector<collide_span>(spans, [](collide_span points) {
        return to_vector<Vec2>(points, [](Vec2 point) { return point; });
    });
}

} // namespace detail

/// The area of a spell, as a plain value. The arguments of its constructor are its fields.
class Template : public Labels {
public:
    /// A circle, with its boundary.
    static Template circle(Vec2 position, double radius) {
        Template made(TemplateKind::circle, position);
        made.radius = radius;
        return made;
    }
    /// A cone, with its boundary.
    static Template cone(Vec2 position, double distance, double direction_degrees,
                         double angle_degrees = 53.13, ConeEnd end = ConeEnd::round) {
        Template made(TemplateKind::cone, position, distance, direction_degrees);
        made.angle_degrees = angle_degrees;
        made.end = end;
        return made;
    }
    /// A rectangle at `position`, of `size`, with its left and top edges.
    static Template rect(Rect box) {
        Template made(TemplateKind::rect, {box.x, box.y});
        made.size = {box.w, box.h};
        return made;
    }
    /// A rectangle that leaves `position`, centred on its axis, with its start and its left side.
    static Template ray(Vec2 position, double distance, double direction_degrees, double width) {
        Template made(TemplateKind::ray, position, distance, direction_degrees);
        made.width = width;
        return made;
    }
    /// What lies between two radii, with both boundaries.
    static Template ring(Vec2 position, double inner, double outer) {
        Template made(TemplateKind::ring, position);
        made.inner = inner;
        made.outer = outer;
        return made;
    }
    /// A token and everything within `distance` of its shape. It follows the token, and is removed
    /// with it.
    static Template emanation(TokenId token, double distance) {
        Template made(TemplateKind::emanation, {}, distance);
        made.token = token;
        return made;
    }
    /// A polygon less its holes, with the boundaries, of at most 100,000 vertices.
    static Template polygon(const Loop &points, const std::vector<Loop> &holes = {}) {
        std::vector<collide_span> spans{{points.data(), points.size(), sizeof(Vec2)}};
        for (const Loop &hole : holes) spans.push_back({hole.data(), hole.size(), sizeof(Vec2)});
        Template made(TemplateKind::polygon, {});
        made.polygon_.reset(
            detail::get<collide_polygon *>(collide_polygon_new, spans.data(), spans.size()),
            collide_polygon_free);
        return made;
    }

    /// What is in either. A combination copies the shapes of its operands, and has the left one's
    /// origin. The copy of an emanation still follows its token.
    Template operator|(const Template &other) const { return combine(COLLIDE_UNION, other); }
    /// What is in both.
    Template operator&(const Template &other) const { return combine(COLLIDE_INTERSECTION, other); }
    /// What is in this one and not in the other.
    Template operator-(const Template &other) const { return combine(COLLIDE_DIFFERENCE, other); }

    /// A circle of no size.
    Template() = default;

    TemplateKind kind() const { return kind_; }
    /// A polygon's outer points, and then each of its holes. Other kinds have none.
    std::vector<Loop> loops() const {
        return polygon_ ? detail::loops(collide_polygon_loops, polygon_.get())
                        : std::vector<Loop>();
    }

    Vec2 position{};
    Vec2 size{};
    double radius = 0;
    double distance = 0;
    double direction_degrees = 0;
    double angle_degrees = 0;
    ConeEnd end = ConeEnd::round;
    double width = 0;
    double inner = 0;
    double outer = 0;
    TokenId token{};
    /// Whether a circle, a cone, a ray or an emanation is the whole cells that the game counts.
    bool on_grid = false;
    /// Where its line of effect starts, if not at the shape's own origin. In a scene, an origin
    /// that is left as it is moves along with the shape.
    std::optional<Vec2> origin;
    /// The elevations that it hits, with both ends, or none for no limit.
    std::optional<Elevation> elevation;
    /// If walls run through its origin, it keeps to the caster's side.
    Caster caster;
    /// The height of its lines of effect, in place of its token's or its caster's.
    std::optional<double> height;
    /// What it multiplies the cost of a step into it by.
    double cost = 1;
    /// Whether a circle or an emanation is measured in three dimensions, from its height.
    bool sphere = false;
    /// Whether a circle goes round corners, in calls that are `blocked_by_walls`.
    bool spread = false;

private:
    friend class Scene;

    Template(TemplateKind kind, Vec2 at, double length = 0, double degrees = 0)
        : position(at), distance(length), direction_degrees(degrees), kind_(kind) {}

    Template combine(std::uint32_t operation, const Template &other) const {
        const auto left = to_c(), right = other.to_c();
        Template made(TemplateKind::combination, {});
        made.combination_.reset(
            detail::get<collide_combination *>(collide_combination_new, &left, operation, &right),
            collide_combination_free);
        return made;
    }

    collide_template to_c() const {
        auto raw = detail::labelled(collide_template_init, *this);
        raw.kind = static_cast<std::uint32_t>(kind_);
        std::tie(raw.x, raw.y, raw.w, raw.h) = std::tie(position.x, position.y, size.x, size.y);
        std::tie(raw.radius, raw.distance, raw.width) = std::tie(radius, distance, width);
        std::tie(raw.direction_degrees, raw.angle_degrees) =
            std::tie(direction_degrees, angle_degrees);
        std::tie(raw.inner, raw.outer, raw.on_grid) = std::tie(inner, outer, on_grid);
        raw.end = static_cast<std::uint32_t>(end);
        raw.token = detail::bits_of(token);
        raw.has_origin = origin.has_value();
        raw.origin = origin.value_or(Vec2{});
        detail::set_elevation(raw, elevation);
        if (const auto *who = std::get_if<TokenId>(&caster)) {
            raw.caster = COLLIDE_CASTER_TOKEN;
            raw.caster_token = detail::bits_of(*who);
        } else if (const auto *point = std::get_if<Vec2>(&caster)) {
            raw.caster = COLLIDE_CASTER_POINT;
            raw.caster_point = *point;
        }
        raw.has_height = height.has_value();
        raw.height = height.value_or(0);
        std::tie(raw.cost, raw.sphere, raw.spread) = std::tie(cost, sphere, spread);
        raw.polygon = polygon_.get();
        raw.combination = combination_.get();
        return raw;
    }

    /// `result` holds what `raw` points to.
    static Template from_c(const collide_template &raw, const std::shared_ptr<void> &result) {
        auto made = detail::with_labels_of<Template>(raw);
        made.kind_ = static_cast<TemplateKind>(raw.kind);
        made.position = {raw.x, raw.y};
        made.size = {raw.w, raw.h};
        std::tie(made.radius, made.distance, made.width) =
            std::tie(raw.radius, raw.distance, raw.width);
        made.direction_degrees = raw.direction_degrees;
        made.angle_degrees = raw.angle_degrees;
        std::tie(made.inner, made.outer) = std::tie(raw.inner, raw.outer);
        made.end = static_cast<ConeEnd>(raw.end);
        made.token = static_cast<TokenId>(raw.token);
        made.on_grid = raw.on_grid != 0;
        if (raw.has_origin) made.origin = raw.origin;
        if (raw.has_elevation) made.elevation = Elevation{raw.bottom, raw.top};
        if (raw.caster == COLLIDE_CASTER_TOKEN) made.caster = TokenId{raw.caster_token};
        if (raw.caster == COLLIDE_CASTER_POINT) made.caster = raw.caster_point;
        if (raw.has_height) made.height = raw.height;
        made.cost = raw.cost;
        made.sphere = raw.sphere != 0;
        made.spread = raw.spread != 0;
        if (raw.polygon) made.polygon_ = {result, raw.polygon};
        if (raw.combination) made.combination_ = {result, raw.combination};
        return made;
    }

    TemplateKind kind_ = TemplateKind::circle;
    std::shared_ptr<const collide_polygon> polygon_;
    std::shared_ptr<const collide_combination> combination_;
};

} // namespace collide

#endif
