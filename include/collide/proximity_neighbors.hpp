// The searches from query points, and their result.
#ifndef COLLIDE_PROXIMITY_NEIGHBORS_HPP
#define COLLIDE_PROXIMITY_NEIGHBORS_HPP

#include <optional>

#include "proximity_common.hpp"

namespace collide {

/// A point that was found for a query: `query`, `point`, `distance`, and the `offset` from the
/// query to the point.
using Neighbor = collide_neighbor;

/// A range of `Neighbor`, in the order of the queries. It keeps its own copy of the coordinates.
/// Its slices last until it is next filled or destroyed.
class Neighbors {
public:
    using iterator = detail::PagedIterator<collide_neighbors, Neighbor, collide_neighbors_list>;

    /// An empty result, for the `_into` searches to fill.
    Neighbors() : handle_(detail::get<collide_neighbors *>(collide_neighbors_new)) {}

    /// The number of neighbours, of all queries together.
    std::size_t size() const { return detail::get<std::size_t>(collide_neighbors_len, raw()); }
    bool empty() const { return size() == 0; }
    iterator begin() const { return {raw(), 0}; }
    iterator end() const { return {raw(), size()}; }
    /// The neighbour at `index` in the whole list. Fails past the end.
    Neighbor operator[](std::size_t index) const {
        return detail::item_at<collide_neighbors_list, Neighbor>(raw(), index);
    }

    /// The neighbours that have this `query`.
    std::vector<Neighbor> of(std::size_t query) const {
        detail::Scratch scratch;
        auto span = detail::get<collide_span>(collide_neighbors_of, raw(), query, scratch.result());
        return detail::copy_of<Neighbor>(span);
    }
    /// Where each neighbour's `query` is in `queries()`, and its `point` in `points()`. For a swarm
    /// these are rows at the time of the search, and not ids.
    std::pair<Slice<std::uint32_t>, Slice<std::uint32_t>> indices() const {
        const auto all = view();
        return {detail::to_slice<std::uint32_t>(all.query),
                detail::to_slice<std::uint32_t>(all.point)};
    }
    /// The points that were searched, as they were given.
    Slice<Vec2> points() const { return detail::to_slice<Vec2>(view().points); }
    /// The id of each of `points()`, if they are a swarm's.
    Slice<std::size_t> ids() const { return detail::to_slice<std::size_t>(view().ids); }
    /// The queries, as they were given.
    Slice<Vec2> queries() const { return detail::to_slice<Vec2>(view().queries); }
    /// The wrap of the search.
    Wrap wrap() const { return view().wrap; }

    /// The object of the C interface.
    collide_neighbors *raw() { return handle_.get(); }
    const collide_neighbors *raw() const { return handle_.get(); }

private:
    collide_neighbors_view view() const {
        return detail::view_of<collide_neighbors_view>(raw(), collide_neighbors_get_view);
    }

    detail::Handle<collide_neighbors, collide_neighbors_free> handle_;
};

/// `neighbors_within`, reusing the memory of `found`. If it fails, `found` may be left empty.
inline void neighbors_within_into(Slice<Vec2> points, Slice<Vec2> queries, double r,
                                  const SearchOptions &options, Neighbors &found) {
    const auto raw = detail::to_c(options);
    detail::check(collide_neighbors_within(points.data(), points.size(), queries.data(),
                                           queries.size(), r, &raw, found.raw()));
}

/// For each query, the points that are at most `r` from it, in the order of their indices. Fails as
/// `pairs_within` does.
inline Neighbors neighbors_within(Slice<Vec2> points, Slice<Vec2> queries, double r,
                                  const SearchOptions &options = {}) {
    Neighbors found;
    neighbors_within_into(points, queries, r, options, found);
    return found;
}

/// `neighbors_within_each`, reusing the memory of `found`. If it fails, `found` may be left empty.
inline void neighbors_within_each_into(Slice<Vec2> points, Slice<Vec2> queries, Slice<double> r,
                                       const SearchOptions &options, Neighbors &found) {
    const auto raw = detail::to_c(options);
    detail::check(collide_neighbors_within_each(points.data(), points.size(), queries.data(),
                                                queries.size(), r.data(), r.size(), &raw,
                                                found.raw()));
}

/// `neighbors_within`, with a distance for each query. A large one does not slow the others.
inline Neighbors neighbors_within_each(Slice<Vec2> points, Slice<Vec2> queries, Slice<double> r,
                                       const SearchOptions &options = {}) {
    Neighbors found;
    neighbors_within_each_into(points, queries, r, options, found);
    return found;
}

/// `nearest`, reusing the memory of `found`. If it fails, `found` may be left empty.
inline void nearest_into(Slice<Vec2> points, Slice<Vec2> queries, std::size_t k,
                         std::optional<double> within, const SearchOptions &options,
                         Neighbors &found) {
    const auto raw = detail::to_c(options);
    detail::check(collide_nearest(points.data(), points.size(), queries.data(), queries.size(), k,
                                  within ? &*within : nullptr, &raw, found.raw()));
}

/// For each query, the `k` nearest points that are at most `within` from it, nearest first. Ties go
/// to the lower index. Fails as `pairs_within` does.
inline Neighbors nearest(Slice<Vec2> points, Slice<Vec2> queries, std::size_t k,
                         std::optional<double> within = {}, const SearchOptions &options = {}) {
    Neighbors found;
    nearest_into(points, queries, k, within, options, found);
    return found;
}

} // namespace collide

#endif
