// The searches for pairs, and their result.
#ifndef COLLIDE_PROXIMITY_PAIRS_HPP
#define COLLIDE_PROXIMITY_PAIRS_HPP

#include "proximity_common.hpp"

namespace collide {

/// Two points that are near each other: `a`, `b`, `distance`, `start`, `offset`, `direction`,
/// `limit` and `closeness`. Vectors point from `a` to `b`.
using Pair = collide_pair;

/// The vector of a term, from a point towards its neighbour: the pair's for `a`, and its opposite
/// for `b`.
enum class Along : std::uint32_t {
    none = COLLIDE_ALONG_NONE,
    offset = COLLIDE_ALONG_OFFSET,
    direction = COLLIDE_ALONG_DIRECTION,
};

/// What `Pairs::sum` adds up. The term that a point i gets from its neighbour j is
/// `values[j] * weights[pair] * closeness^power * vector(i to j)`. By default each factor is 1.
struct Terms {
    /// Empty, or a row of `width` numbers for each point. A swarm's go by rows, and not by ids.
    Slice<double> values{};
    std::size_t width = 1;
    /// Empty, or a number for each pair.
    Slice<double> weights{};
    /// From 0 to 64.
    std::uint32_t power = 0;
    Along along = Along::none;
};

struct Changes;

/// A range of `Pair`, in an order that depends on the input alone. It keeps its own copy of the
/// coordinates. Its slices last until it is next filled or destroyed.
class Pairs {
public:
    using iterator = detail::PagedIterator<collide_pairs, Pair, collide_pairs_list>;

    /// An empty result, for the `_into` searches to fill.
    Pairs() : handle_(detail::get<collide_pairs *>(collide_pairs_new)) {}
    Pairs(const Pairs &other) : Pairs(other.select(collide_pairs_copy)) {}
    Pairs(Pairs &&) noexcept = default;
    Pairs &operator=(const Pairs &other) { return *this = Pairs(other); }
    /// Swaps, so that after `previous = std::move(current)` both can be filled again.
    Pairs &operator=(Pairs &&other) noexcept {
        handle_.swap(other.handle_);
        return *this;
    }

    std::size_t size() const { return view().count; }
    bool empty() const { return size() == 0; }
    iterator begin() const { return {raw(), 0}; }
    iterator end() const { return {raw(), size()}; }
    /// The pair at `index`. Fails past the end.
    Pair operator[](std::size_t index) const {
        return detail::item_at<collide_pairs_list, Pair>(raw(), index);
    }

    /// Where each pair's `a` and `b` are in `points()`, which is the quickest way to read them. For
    /// a swarm these are rows at the time of the search, and not ids.
    std::pair<Slice<std::uint32_t>, Slice<std::uint32_t>> indices() const {
        const auto all = view();
        return {detail::to_slice<std::uint32_t>(all.index_a),
                detail::to_slice<std::uint32_t>(all.index_b)};
    }
    /// All the points that were searched, as they were given.
    Slice<Vec2> points() const { return detail::to_slice<Vec2>(view().points); }
    /// The id of each of `points()`, if they are a swarm's.
    Slice<std::size_t> ids() const { return detail::to_slice<std::size_t>(view().ids); }
    /// The radius of each of `points()`, if the search was for touching circles.
    Slice<double> radii() const { return detail::to_slice<double>(view().radii); }
    /// The wrap of the search.
    Wrap wrap() const { return view().wrap; }

    /// For each of `points()` in turn, the sum of the terms of its neighbours: one number for each
    /// column of the values, or an x and a y for each if the terms lie along a vector.
    [[nodiscard]] std::vector<double> sum(const Terms &terms = {}) const {
        std::vector<double> sums;
        sum_into(terms, sums);
        return sums;
    }
    /// `sum`, reusing the memory of `sums`, which may not hold the values or the weights.
    void sum_into(const Terms &terms, std::vector<double> &sums) const {
        auto raw_terms = detail::defaults(collide_terms_init);
        raw_terms.values = terms.values.empty() ? nullptr : terms.values.data();
        raw_terms.value_count = terms.values.size();
        raw_terms.width = terms.width;
        raw_terms.weights = terms.weights.empty() ? nullptr : terms.weights.data();
        raw_terms.weight_count = terms.weights.size();
        raw_terms.power = terms.power;
        raw_terms.along = static_cast<std::uint32_t>(terms.along);
        const std::size_t count = terms.values.empty() ? points().size() : terms.values.size();
        sums.resize(terms.along == Along::none ? count : 2 * count);
        detail::check(collide_pairs_sum(raw(), &raw_terms, sums.data(), sums.size()));
    }

    /// The pairs whose entry in `mask` is true, in the same order.
    [[nodiscard]] Pairs masked(const std::vector<bool> &mask) const {
        const std::vector<std::uint8_t> bytes(mask.begin(), mask.end());
        Pairs chosen;
        detail::check(collide_pairs_masked(raw(), bytes.data(), bytes.size(), chosen.raw()));
        return chosen;
    }
    /// The same pairs, ordered by (a, b).
    [[nodiscard]] Pairs sorted() const { return select(collide_pairs_sorted); }
    /// A selection in which each point has at most one partner. It goes through the pairs by
    /// (distance, a, b), and keeps each whose points are both still free.
    [[nodiscard]] Pairs exclusive() const { return select(collide_pairs_exclusive); }
    /// The pairs that began and ended since an earlier result for the same swarm or array.
    [[nodiscard]] Changes changes_since(const Pairs &previous) const;

    /// The object of the C interface.
    collide_pairs *raw() { return handle_.get(); }
    const collide_pairs *raw() const { return handle_.get(); }

private:
    collide_pairs_view view() const {
        return detail::view_of<collide_pairs_view>(raw(), collide_pairs_get_view);
    }
    Pairs select(collide_status (*selection)(const collide_pairs *, collide_pairs *)) const {
        Pairs selected;
        detail::check(selection(raw(), selected.raw()));
        return selected;
    }

    detail::Handle<collide_pairs, collide_pairs_free> handle_;
};

/// The difference between two results, each part ordered by (a, b).
struct Changes {
    /// The pairs that are new.
    Pairs began;
    /// The pairs that are gone, as they were last measured. Removing an atom ends its pairs.
    Pairs ended;
};

inline Changes Pairs::changes_since(const Pairs &previous) const {
    Changes changes;
    auto &[began, ended] = changes;
    detail::check(collide_pairs_changes_since(raw(), previous.raw(), began.raw(), ended.raw()));
    return changes;
}

/// `pairs_within`, reusing the memory of `pairs`. If it fails, `pairs` may be left empty.
inline void pairs_within_into(Slice<Vec2> points, double r, const SearchOptions &options,
                              Pairs &pairs) {
    const auto raw = detail::to_c(options);
    detail::check(collide_pairs_within(points.data(), points.size(), r, &raw, pairs.raw()));
}

/// Every pair of `points` that are at most `r` apart, each once. Fails for a number that is NaN or
/// beyond 1e15, for a negative `r`, and as soon as there are more than `max_pairs`.
inline Pairs pairs_within(Slice<Vec2> points, double r, const SearchOptions &options = {}) {
    Pairs pairs;
    pairs_within_into(points, r, options, pairs);
    return pairs;
}

/// `touching`, reusing the memory of `pairs`. If it fails, `pairs` may be left empty.
inline void touching_into(Slice<Vec2> points, Slice<double> radii, const SearchOptions &options,
                          Pairs &pairs) {
    const auto raw = detail::to_c(options);
    detail::check(collide_touching(points.data(), points.size(), radii.data(), radii.size(), &raw,
                                   pairs.raw()));
}

/// Every pair of `points` whose distance is at most the sum of their radii. A list of one radius
/// stands for all. Fails as `pairs_within` does.
inline Pairs touching(Slice<Vec2> points, Slice<double> radii, const SearchOptions &options = {}) {
    Pairs pairs;
    touching_into(points, radii, options, pairs);
    return pairs;
}

/// The same, with one radius for all of them.
inline Pairs touching(Slice<Vec2> points, double radius, const SearchOptions &options = {}) {
    return touching(points, Slice<double>(&radius, 1), options);
}

} // namespace collide

#endif
