// Atoms that keep their ids from frame to frame.
#ifndef COLLIDE_PROXIMITY_SWARM_HPP
#define COLLIDE_PROXIMITY_SWARM_HPP

#include "proximity_neighbors.hpp"
#include "proximity_pairs.hpp"

namespace collide {

/// Atoms with ids, positions and radii.
///
/// Ids count up from 0 and are never reused, so they can index your own arrays. The atoms stand in
/// rows, in the order of their ids. A bad number, a list of the wrong length and an unknown id
/// fail, and change nothing. Slices of a swarm last until it is changed.
class Swarm {
public:
    /// A swarm with no atoms.
    explicit Swarm(Wrap wrap = {})
        : handle_(detail::get<collide_swarm *>(collide_swarm_new, wrap)) {}
    Swarm(const Swarm &other)
        : handle_(detail::get<collide_swarm *>(collide_swarm_clone, other.raw())) {}
    Swarm(Swarm &&) noexcept = default;
    Swarm &operator=(const Swarm &other) { return *this = Swarm(other); }
    Swarm &operator=(Swarm &&) noexcept = default;

    /// Makes a swarm again from what the getters of the same names returned.
    static Swarm restore(Wrap wrap, Slice<std::size_t> ids, Slice<Vec2> positions,
                         Slice<double> radii, std::size_t next_id) {
        if (positions.size() != ids.size() || radii.size() != ids.size()) {
            detail::fail(Error(Status::invalid, "ids, positions and radii must have one length"));
        }
        Swarm swarm;
        swarm.handle_.reset(detail::get<collide_swarm *>(collide_swarm_restore, wrap, ids.data(),
                                                         positions.data(), radii.data(), ids.size(),
                                                         next_id));
        return swarm;
    }

    /// The swarm as bytes, which are the same on every platform and in every language.
    std::vector<std::uint8_t> to_bytes() const {
        return detail::saved_bytes(collide_swarm_to_bytes, raw());
    }
    /// The swarm that was saved. Fails for bytes that are damaged, cut short or from a later
    /// release.
    static Swarm from_bytes(const void *data, std::size_t size) {
        const auto *bytes = static_cast<const std::uint8_t *>(data);
        Swarm swarm;
        swarm.handle_.reset(detail::get<collide_swarm *>(collide_swarm_from_bytes, bytes, size));
        return swarm;
    }
    static Swarm from_bytes(const std::vector<std::uint8_t> &bytes) {
        return from_bytes(bytes.data(), bytes.size());
    }

    /// The number of atoms.
    std::size_t size() const { return view().count; }
    bool empty() const { return size() == 0; }
    /// The wrap that the swarm was made with.
    Wrap wrap() const { return view().wrap; }
    /// The id in each row. They rise.
    Slice<std::size_t> ids() const { return detail::to_slice<std::size_t>(view().ids); }
    /// The position in each row: from 0 up to, but never at, the far edge of the box.
    Slice<Vec2> positions() const { return detail::to_slice<Vec2>(view().positions); }
    /// The radius in each row.
    Slice<double> radii() const { return detail::to_slice<double>(view().radii); }
    /// The id that the next atom will get.
    std::size_t next_id() const { return view().next_id; }

    /// Whether the swarm has an atom with this id.
    bool contains(std::size_t id) const {
        return detail::get<bool>(collide_swarm_contains, raw(), id);
    }
    /// The row of an atom.
    std::size_t index(std::size_t id) const {
        return detail::get<std::size_t>(collide_swarm_index, raw(), &id, std::size_t{1});
    }
    /// The row of each of `ids`.
    std::vector<std::size_t> indices(Slice<std::size_t> ids) const {
        std::vector<std::size_t> rows(ids.size());
        detail::check(collide_swarm_index(raw(), ids.data(), ids.size(), rows.data()));
        return rows;
    }

    /// Adds an atom at each of `points`, and returns the first id. The others count up from it.
    std::size_t add(Slice<Vec2> points, Slice<double> radii) {
        return detail::get<std::size_t>(collide_swarm_add, raw(), points.data(), points.size(),
                                        radii.data(), radii.size());
    }
    /// The same, with one radius for all of them.
    std::size_t add(Slice<Vec2> points, double radius = 0) {
        return add(points, Slice<double>(&radius, 1));
    }
    /// Removes atoms, and keeps the order of the other rows. An id may be listed more than once.
    /// This takes O(n) time, so remove a frame's atoms in one call.
    void remove(Slice<std::size_t> ids) {
        detail::check(collide_swarm_remove(raw(), ids.data(), ids.size()));
    }
    /// Moves each row by its step, around the box if it wraps.
    void move_by(Slice<Vec2> steps) {
        detail::check(collide_swarm_move_by(raw(), steps.data(), steps.size()));
    }
    /// Puts each row at its position, folded into the box.
    void set_positions(Slice<Vec2> positions) {
        detail::check(collide_swarm_set_positions(raw(), positions.data(), positions.size()));
    }
    /// Gives each row its own radius.
    void set_radii(Slice<double> radii) {
        detail::check(collide_swarm_set_radii(raw(), radii.data(), radii.size()));
    }
    /// Gives all rows one radius.
    void set_radii(double radius) { set_radii(Slice<double>(&radius, 1)); }

    /// As `collide::pairs_within` on the atoms' centres. `a` and `b` are ids.
    Pairs pairs_within(double r, const SearchOptions &options = {}) const {
        Pairs pairs;
        pairs_within_into(r, options, pairs);
        return pairs;
    }
    /// `pairs_within`, reusing the memory of `pairs`.
    void pairs_within_into(double r, const SearchOptions &options, Pairs &pairs) const {
        const auto settings = detail::to_c(options);
        detail::check(collide_swarm_pairs_within(raw(), r, &settings, pairs.raw()));
    }
    /// The atoms whose distance is at most the sum of their radii. `a` and `b` are ids.
    Pairs touching(const SearchOptions &options = {}) const {
        Pairs pairs;
        touching_into(options, pairs);
        return pairs;
    }
    /// `touching`, reusing the memory of `pairs`.
    void touching_into(const SearchOptions &options, Pairs &pairs) const {
        const auto settings = detail::to_c(options);
        detail::check(collide_swarm_touching(raw(), &settings, pairs.raw()));
    }

    /// As `collide::neighbors_within_each` on the atoms' centres. `point` is an id, and under
    /// `exclude_self` so is `query`. The swarm keeps its tree until atoms are added, moved or
    /// removed.
    Neighbors neighbors_within(Slice<Vec2> queries, Slice<double> r,
                               const SearchOptions &options = {}) const {
        Neighbors found;
        neighbors_within_into(queries, r, options, found);
        return found;
    }
    /// The same, with one distance for all the queries.
    Neighbors neighbors_within(Slice<Vec2> queries, double r,
                               const SearchOptions &options = {}) const {
        return neighbors_within(queries, Slice<double>(&r, 1), options);
    }
    /// `neighbors_within`, reusing the memory of `found`. A list of one distance stands for all.
    void neighbors_within_into(Slice<Vec2> queries, Slice<double> r, const SearchOptions &options,
                               Neighbors &found) const {
        const auto settings = detail::to_c(options);
        detail::check(collide_swarm_neighbors_within(raw(), queries.data(), queries.size(),
                                                     r.data(), r.size(), &settings, found.raw()));
    }
    /// As `collide::nearest` on the atoms' centres, with the ids and the tree of
    /// `neighbors_within`.
    Neighbors nearest(Slice<Vec2> queries, std::size_t k, std::optional<double> within = {},
                      const SearchOptions &options = {}) const {
        Neighbors found;
        nearest_into(queries, k, within, options, found);
        return found;
    }
    /// `nearest`, reusing the memory of `found`.
    void nearest_into(Slice<Vec2> queries, std::size_t k, std::optional<double> within,
                      const SearchOptions &options, Neighbors &found) const {
        const auto settings = detail::to_c(options);
        detail::check(collide_swarm_nearest(raw(), queries.data(), queries.size(), k,
                                            within ? &*within : nullptr, &settings, found.raw()));
    }

    /// The object of the C interface.
    collide_swarm *raw() { return handle_.get(); }
    const collide_swarm *raw() const { return handle_.get(); }

private:
    collide_swarm_view view() const {
        return detail::view_of<collide_swarm_view>(raw(), collide_swarm_get_view);
    }

    detail::Handle<collide_swarm, collide_swarm_free> handle_;
};

} // namespace collide

#endif
