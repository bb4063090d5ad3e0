// The answers to a scene's questions that are more than a number or a list.
#ifndef COLLIDE_TABLETOP_ANSWERS_HPP
#define COLLIDE_TABLETOP_ANSWERS_HPP

#include <cmath>

#include "tabletop_grid.hpp"
#include "tabletop_items.hpp"

namespace collide {

/// A token that a template hits.
struct SceneHit {
    TemplateId template_id;
    TokenId token_id;
    /// Their places in `Scene::templates` and `Scene::tokens`.
    std::size_t template_index;
    std::size_t token_index;
    /// How much of the token is covered: above 0, and at most 1.
    double ratio;
};

/// Where a line stops at a wall.
struct WallHit {
    /// At a joint, the wall that was added first.
    WallId wall;
    Vec2 point;
    /// How far along the line the point is, from 0 to 1.
    double fraction;
};

/// The game whose rule decides cover.
enum class CoverRule : std::uint32_t { dnd5e = COLLIDE_RULE_DND5E, pf2e = COLLIDE_RULE_PF2E };

/// How much cover there is, as described at the COLLIDE_COVER_ constants.
enum class CoverLevel : std::uint32_t {
    none = COLLIDE_COVER_NONE,
    lesser = COLLIDE_COVER_LESSER,
    half = COLLIDE_COVER_HALF,
    standard = COLLIDE_COVER_STANDARD,
    three_quarters = COLLIDE_COVER_THREE_QUARTERS,
    total = COLLIDE_COVER_TOTAL,
};

/// One of the lines that decided a cover.
struct CoverLine {
    Vec2 start;
    Vec2 end;
    /// The wall that blocks it.
    std::optional<WallId> wall;
    /// If no wall does, the first token that it goes through.
    std::optional<TokenId> token;
};

/// The cover that a target has from an attacker.
struct Cover {
    CoverLevel level;
    std::vector<CoverLine> lines;
};

/// What a token would meet on a move.
struct TokenMove {
    /// The wall that stops it.
    std::optional<WallId> wall;
    /// Where its centre ends.
    Vec2 end;
    /// The templates that its centre enters, and those that it leaves, in the order met.
    std::vector<TemplateId> entered;
    std::vector<TemplateId> exited;
};

/// The cells that a token can get to, as its scene was when it was asked. Copies share them.
class Reach {
public:
    /// Each cell with its least cost, row by row.
    std::vector<std::pair<Cell, double>> cells() const {
        detail::Scratch scratch;
        auto span = detail::get<collide_span>(collide_reach_cells, raw(), scratch.result());
        return detail::to_vector<collide_reached_cell>(
            span, [](const collide_reached_cell &at) { return std::pair(at.cell, at.cost); });
    }
    /// The least cost of getting to a cell, unless it is out of reach.
    std::optional<double> cost(Cell cell) const {
        const auto least = detail::get<double>(collide_reach_cost, raw(), cell);
        return std::isinf(least) ? std::nullopt : std::optional(least);
    }
    /// The waypoints of the token's centre, one for each step, unless the cell is out of reach.
    std::optional<std::vector<Vec2>> path_to(Cell cell) const {
        detail::Scratch scratch;
        const auto *path =
            detail::get<const collide_span *>(collide_reach_path_to, raw(), cell, scratch.result());
        return path ? std::optional(detail::copy_of<Vec2>(*path)) : std::nullopt;
    }

    /// The object of the C interface.
    const collide_reach *raw() const { return handle_.get(); }

private:
    friend class Scene;

    explicit Reach(collide_reach *reach) : handle_(reach, collide_reach_free) {}

    std::shared_ptr<const collide_reach> handle_;
};

namespace detail {

template <class Id> std::optional<Id> id_unless_0(std::uint64_t bits) {
    return bits ? std::optional(Id{bits}) : std::nullopt;
}

inline collide_cover_line to_c(const CoverLine &line) {
    return {line.start, line.end, bits_of(line.wall.value_or(WallId{})),
            bits_of(line.token.value_or(TokenId{}))};
}

inline Cover from_c(const collide_cover &raw) {
    const auto line = [](const collide_cover_line &each) {
        return CoverLine{each.start, each.end, id_unless_0<WallId>(each.wall_id),
                         id_unless_0<TokenId>(each.token_id)};
    };
    return {static_cast<CoverLevel>(raw.level), to_vector<collide_cover_line>(raw.lines, line)};
}

inline TokenMove from_c(const collide_token_move &raw) {
    const auto id = [](std::uint64_t bits) { return TemplateId{bits}; };
    return {id_unless_0<WallId>(raw.wall_id), raw.end, to_vector<std::uint64_t>(raw.entered, id),
            to_vector<std::uint64_t>(raw.exited, id)};
}

} // namespace detail
} // namespace collide

#endif
