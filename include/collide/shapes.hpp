// Circles, capsules, polygons and polylines, and how two of them lie to each other.
#ifndef COLLIDE_SHAPES_HPP
#define COLLIDE_SHAPES_HPP

#include <optional>

#include "core.hpp"

namespace collide {

/// What a `Shape` is.
enum class ShapeKind : std::uint32_t {
    circle = COLLIDE_SHAPE_CIRCLE,
    capsule = COLLIDE_SHAPE_CAPSULE,
    polygon = COLLIDE_SHAPE_POLYGON,
    polyline = COLLIDE_SHAPE_POLYLINE,
};

class Placed;

/// An outline with no position. It never changes, and its copies share it.
class Shape {
public:
    /// A circle, whose origin is its centre.
    static Shape circle(double radius) { return make(collide_shape_new_circle, radius); }

    /// A box that is rounded on its shorter side, whose origin is the box's low corner.
    static Shape capsule(double w, double h) { return make(collide_shape_new_capsule, w, h); }

    /// A simple polygon in either winding. Only a convex one can be moved.
    static Shape polygon(const std::vector<Vec2> &points) {
        return make(collide_shape_new_polygon, points.data(), points.size());
    }

    /// An open line with no thickness.
    static Shape polyline(const std::vector<Vec2> &points) {
        return make(collide_shape_new_polyline, points.data(), points.size());
    }

    /// This shape with its origin at `position`.
    Placed at(Vec2 position) const;

    ShapeKind kind() const { return ShapeKind{view(detail::Scratch()).kind}; }
    bool is_convex() const { return view(detail::Scratch()).is_convex; }
    /// That of a circle or of a capsule's ends, and otherwise 0.
    double radius() const { return view(detail::Scratch()).radius; }
    /// The size of its bounds.
    Vec2 size() const { return view(detail::Scratch()).size; }
    /// The points of a polygon or a polyline, as they were given.
    std::vector<Vec2> points() const {
        return detail::copy_of<Vec2>(view(detail::Scratch()).points);
    }

    /// The object of the C interface, which this one still owns.
    const collide_shape *raw() const { return shape_.get(); }

private:
    friend class World;
    explicit Shape(collide_shape *shape) : shape_(shape, collide_shape_free) {}

    template <class Function, class... Arguments>
    static Shape make(Function function, Arguments... arguments) {
        return Shape(detail::get<collide_shape *>(function, arguments...));
    }

    const collide_shape_view &view(const detail::Scratch &scratch) const {
        return *detail::get<const collide_shape_view *>(collide_shape_get_view, raw(),
                                                        scratch.result());
    }

    std::shared_ptr<collide_shape> shape_;
};

/// A shape at a position, or a box. A `Rect` converts to one.
class Placed {
public:
    Placed(Rect box) : raw_{nullptr, box} {}
    Placed(Shape shape, Vec2 position)
        : shape_(std::move(shape)), raw_{shape_->raw(), {position.x, position.y, 0, 0}} {}

    /// Nothing, for a box.
    const std::optional<Shape> &shape() const { return shape_; }
    /// A box's low corner, or the origin of a shape.
    Vec2 position() const { return {raw_.rect.x, raw_.rect.y}; }
    Rect bounds() const { return detail::get<Rect>(collide_placed_bounds, raw()); }

    /// The struct of the C interface, which lasts as long as this object.
    const collide_placed *raw() const { return &raw_; }

private:
    std::optional<Shape> shape_;
    collide_placed raw_;
};

inline Placed Shape::at(Vec2 position) const { return {*this, position}; }

/// How two shapes lie to each other: `{distance, normal, point}`.
using Contact = collide_contact;

/// The distance between two convex shapes, which is negative when they overlap, the normal out of
/// `b`, and the point on `b`.
inline Contact contact(const Placed &a, const Placed &b) {
    return detail::get<Contact>(collide_placed_contact, a.raw(), b.raw());
}

} // namespace collide

#endif
