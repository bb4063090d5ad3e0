// What the proximity searches share: their options, their arrays and the way results are read.
#ifndef COLLIDE_PROXIMITY_COMMON_HPP
#define COLLIDE_PROXIMITY_COMMON_HPP

#include <array>
#include <initializer_list>
#include <iterator>

#include "core.hpp"

namespace collide {

/// The box of a torus: `{width, height}`. A length of 0 leaves that axis open.
using Wrap = collide_wrap;

/// The settings of a search for pairs or neighbours.
struct SearchOptions {
    /// A swarm has its own wrap, and refuses any other.
    Wrap wrap{};
    /// The most threads to use, or 0 for one a core. It never changes the result.
    std::uint32_t threads = 1;
    /// The search fails as soon as it has found more than this.
    std::uint64_t max_pairs = detail::defaults(collide_search_options_init).max_pairs;
    /// There is one query for each point, and none is to find its own.
    bool exclude_self = false;
};

/// Items that are borrowed from a vector, an array, a braced list, or a pointer and a count.
template <class T> class Slice {
public:
    Slice() = default;
    explicit Slice(const T *data, std::size_t size) : data_(data), size_(size) {}
    Slice(const std::initializer_list<T> &items) : Slice(std::data(items), items.size()) {}
    template <class Items, class = std::enable_if_t<std::is_convertible_v<
                               decltype(std::data(std::declval<const Items &>())), const T *>>>
    Slice(const Items &items) : Slice(std::data(items), std::size(items)) {}

    const T *data() const { return data_; }
    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    const T *begin() const { return data_; }
    const T *end() const { return data_ + size_; }
    const T &operator[](std::size_t index) const { return data_[index]; }

private:
    const T *data_ = nullptr;
    std::size_t size_ = 0;
};

namespace detail {

inline collide_search_options to_c(const SearchOptions &options) {
    auto raw = defaults(collide_search_options_init);
    raw.wrap = options.wrap;
    raw.threads = options.threads;
    raw.max_pairs = options.max_pairs;
    raw.exclude_self = options.exclude_self;
    return raw;
}

/// For spans of numbers and vectors, whose stride is their size for good.
template <class T> Slice<T> to_slice(collide_span span) {
    return Slice<T>(static_cast<const T *>(span.data), span.count);
}

template <class View, class Object, class GetView> View view_of(Object *object, GetView get_view) {
    Scratch scratch;
    return *get<const View *>(get_view, object, scratch.result());
}

/// Copies up to `most` items, from the one at `first` on, through a `_list` function.
template <auto List, class Object, class Item>
std::size_t read_items(const Object *object, std::size_t first, std::size_t most, Item *items) {
    Scratch scratch;
    auto span = get<collide_span>(List, object, first, most, scratch.result());
    for (std::size_t i = 0; i < span.count; ++i) items[i] = *COLLIDE_AT(Item, span, i);
    return span.count;
}

template <auto List, class Item, class Object>
Item item_at(const Object *object, std::size_t index) {
    Item item{};
    if (read_items<List>(object, index, 1, &item) == 0) {
        fail(Error(Status::invalid, "the index is past the end of the result"));
    }
    return item;
}

/// Goes through a result, which the library measures a page at a time.
template <class Object, class Item, auto List> class PagedIterator {
public:
    using iterator_category = std::input_iterator_tag;
    using value_type = Item;
    using difference_type = std::ptrdiff_t;
    using pointer = const Item *;
    using reference = Item;

    PagedIterator() = default;
    PagedIterator(const Object *object, std::size_t index) : object_(object), index_(index) {
        load();
    }

    Item operator*() const { return *operator->(); }
    const Item *operator->() const { return &page_[index_ % page_.size()]; }
    PagedIterator &operator++() {
        if (++index_ % page_.size() == 0) load();
        return *this;
    }
    PagedIterator operator++(int) {
        auto before = *this;
        ++*this;
        return before;
    }
    bool operator==(const PagedIterator &other) const { return index_ == other.index_; }
    bool operator!=(const PagedIterator &other) const { return index_ != other.index_; }

private:
    void load() { read_items<List>(object_, index_, page_.size(), page_.data()); }

    const Object *object_ = nullptr;
    std::size_t index_ = 0;
    std::array<Item, 32> page_{};
};

} // namespace detail

/// The shortest distance between two points, exactly as the searches measure it.
inline double distance(Vec2 p, Vec2 q, Wrap wrap = {}) {
    return detail::get<double>(collide_distance, p, q, wrap);
}

} // namespace collide

#endif
