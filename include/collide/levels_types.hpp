// The options of loading and adding a level, and what it holds. collide.h says more about each
// field.
#ifndef COLLIDE_LEVELS_TYPES_HPP
#define COLLIDE_LEVELS_TYPES_HPP

#include <functional>
#include <map>
#include <optional>

#include "core.hpp"

namespace collide {

/// How to read a level.
struct LoadOptions {
    bool y_up = false; ///< Makes every y `height - y`, for a world whose `up` is {0, 1}.
    double scale = 1;  ///< Multiplies every coordinate and size, but no property.
    /// Stands in for the file system: a path's contents, or nothing if there is no such file.
    std::function<std::optional<std::string>(const std::string &path)> read = {};
};

/// What of a level collides. A selector is marks joined by `/`, such as "Ground/collides". Of those
/// that match a piece, the one in the later list wins. With the first three empty, the usual names
/// for solids and one-ways are taken.
struct AddOptions {
    std::vector<std::string> solid = {};
    std::vector<std::string> one_way = {};
    std::vector<std::string> sensor = {};
    std::vector<std::string> ignore = {};
    /// An outline for the tiles that match each selector, in fractions of the tile with y down.
    std::vector<std::pair<std::string, std::vector<Vec2>>> shapes = {};
    Vec2 offset = {};
    std::uint32_t layer = 1;
    std::uint64_t user_data = 0;
};

enum class PropertyKind : std::uint32_t {
    null = COLLIDE_PROPERTY_NULL,
    boolean = COLLIDE_PROPERTY_BOOL,
    integer = COLLIDE_PROPERTY_INT,
    number = COLLIDE_PROPERTY_FLOAT,
    text = COLLIDE_PROPERTY_TEXT,
    list = COLLIDE_PROPERTY_LIST,
    map = COLLIDE_PROPERTY_MAP,
};

/// A custom property from Tiled, or a field from LDtk. What its kind does not use is 0 or empty.
struct Property {
    std::string name;
    PropertyKind kind = PropertyKind::null;
    std::int64_t integer = 0; ///< A whole number, or 1 for true.
    double number = 0;        ///< Any number, whole or not.
    std::string text;
    std::vector<Property> items; ///< Those of a list, or the members of a map.
};

using Properties = std::map<std::string, Property>;

enum class LayerKind : std::uint32_t {
    tiles = COLLIDE_LAYER_TILES,
    objects = COLLIDE_LAYER_OBJECTS,
    intgrid = COLLIDE_LAYER_INTGRID,
};

/// One layer of a level.
struct LevelLayer {
    std::string name;
    LayerKind kind = LayerKind::tiles;
    Properties properties;
};

enum class ObjectShape : std::uint32_t {
    rectangle = COLLIDE_OBJECT_RECTANGLE,
    ellipse = COLLIDE_OBJECT_ELLIPSE,
    capsule = COLLIDE_OBJECT_CAPSULE,
    polygon = COLLIDE_OBJECT_POLYGON,
    polyline = COLLIDE_OBJECT_POLYLINE,
    point = COLLIDE_OBJECT_POINT,
    text = COLLIDE_OBJECT_TEXT,
    tile = COLLIDE_OBJECT_TILE,
};

/// A Tiled object, with what it inherits from its template and its tile, or an LDtk entity.
struct LevelObject {
    Property id; ///< What properties refer to it by: a whole number in Tiled, and text in LDtk.
    std::string name;
    std::string type;
    std::string layer;
    Properties properties;
    ObjectShape shape = ObjectShape::rectangle;
    Vec2 pos = {};            ///< The anchor that the file stores, plus its layer's offsets.
    Rect bounds = {};         ///< The box around it as it is placed.
    std::vector<Vec2> points; ///< Those of a polygon or a polyline as it is placed.
};

/// The object or the cell that an obstacle was made from.
struct Source {
    std::optional<std::size_t>
        object; ///< An index into the level's `objects`, unless it is a cell.
    std::string name;
    std::string type; ///< The class of the object or the tile, or the name of an IntGrid value.
    std::string layer;
    Properties properties;
};

} // namespace collide

#endif
