// What the three jobs share: values, errors, ownership and lists.
#ifndef COLLIDE_CORE_HPP
#define COLLIDE_CORE_HPP

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "../collide.h"

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define COLLIDE_EXCEPTIONS 1
#else
#define COLLIDE_EXCEPTIONS 0
#endif

// The C structs are in the global namespace, so their operators must be there to be found.
inline bool operator==(collide_vec2 a, collide_vec2 b) { return a.x == b.x && a.y == b.y; }
inline bool operator!=(collide_vec2 a, collide_vec2 b) { return !(a == b); }
inline bool operator==(collide_rect a, collide_rect b) {
    return a.x == b.x && a.y == b.y && a.w == b.w && a.h == b.h;
}
inline bool operator!=(collide_rect a, collide_rect b) { return !(a == b); }

namespace collide {

/// A point or a vector: `{x, y}`.
using Vec2 = collide_vec2;
/// An axis-aligned rectangle: `{x, y, w, h}`.
using Rect = collide_rect;

/// The library's version, such as "0.1.0".
inline const char *version() { return collide_version(); }

/// The kind of a failure, as described at the COLLIDE_ constants. More may be added.
enum class Status : std::uint32_t {
    invalid = COLLIDE_INVALID,
    busy = COLLIDE_BUSY,
    cancelled = COLLIDE_CANCELLED,
    disabled = COLLIDE_DISABLED,
    io = COLLIDE_IO,
    panic = COLLIDE_PANIC,
    no_memory = COLLIDE_NO_MEMORY,
};

/// A failed call. `what()` names the cause.
class Error : public std::runtime_error {
public:
    Error(Status status, const char *message) : std::runtime_error(message), status_(status) {}
    Status status() const noexcept { return status_; }

private:
    Status status_;
};

/// Under -fno-exceptions, a failed call goes to this instead. If it returns, the program aborts.
using ErrorHandler = void (*)(const Error &);

namespace detail {

inline void print_error(const Error &error) { std::fprintf(stderr, "collide: %s\n", error.what()); }

inline std::atomic<ErrorHandler> error_handler{print_error};

[[noreturn]] inline void fail(const Error &error) {
#if COLLIDE_EXCEPTIONS
    throw error;
#else
    error_handler.load()(error);
    std::abort();
#endif
}

inline void check(collide_status status) {
    if (status != COLLIDE_OK) fail(Error(static_cast<Status>(status), collide_last_error()));
}

template <auto Free> struct Deleter {
    template <class T> void operator()(T *object) const noexcept { Free(object); }
};

/// Owns an object of the C interface.
template <class T, auto Free> using Handle = std::unique_ptr<T, Deleter<Free>>;

/// Calls a C function whose last parameter is an out-parameter, and returns what it wrote.
template <class T, class Function, class... Arguments>
T get(Function function, Arguments... arguments) {
    T out{};
    check(function(arguments..., &out));
    return out;
}

/// An options struct that holds its defaults.
template <class Options> Options defaults(collide_status (*init)(Options *, std::size_t)) {
    Options options;
    check(init(&options, sizeof options));
    return options;
}

/// Borrows the thread's result object for one call. A call inside a callback gets a new one.
class Scratch {
public:
    Scratch() : result_(std::move(spare())) {
        if (!result_) result_.reset(get<collide_result *>(collide_result_new));
    }
    ~Scratch() { spare() = std::move(result_); }
    Scratch(const Scratch &) = delete;
    Scratch &operator=(const Scratch &) = delete;

    collide_result *result() const { return result_.get(); }

private:
    using Result = Handle<collide_result, collide_result_free>;

    static Result &spare() {
        thread_local Result result;
        return result;
    }

    Result result_;
};

/// A list of `Raw` items, each passed through `convert`.
template <class Raw, class Convert> auto to_vector(collide_span span, Convert convert) {
    std::vector<std::invoke_result_t<Convert, const Raw &>> items;
    items.reserve(span.count);
    for (std::size_t i = 0; i < span.count; ++i)
        items.push_back(convert(*COLLIDE_AT(Raw, span, i)));
    return items;
}

/// A list whose items need no translation.
template <class T> std::vector<T> copy_of(collide_span span) {
    return to_vector<T>(span, [](const T &value) { return value; });
}

/// What a `_to_bytes` function gives for `object`.
template <class Function, class T>
std::vector<std::uint8_t> saved_bytes(Function to_bytes, const T *object) {
    Scratch scratch;
    const auto span = get<collide_span>(to_bytes, object, scratch.result());
    const auto *first = static_cast<const std::uint8_t *>(span.data);
    return {first, first + span.count};
}

/// Carries an exception from a callback around the library, which must not be unwound.
class Trap {
public:
    /// Runs a callback's body, and returns 1 to cancel the call if it throws.
    template <class Body> std::uint32_t run(Body &&body) noexcept {
#if COLLIDE_EXCEPTIONS
        try {
            body();
        } catch (...) {
            caught_ = std::current_exception();
            return 1;
        }
#else
        body();
#endif
        return 0;
    }

    /// Ends the call that the callbacks belonged to.
    void finish(collide_status status) const {
        if (caught_) std::rethrow_exception(caught_);
        check(status);
    }

private:
    std::exception_ptr caught_;
};

} // namespace detail

/// Sets the handler for builds without exceptions, and returns the previous one. The default, and
/// `nullptr`, print the message.
inline ErrorHandler set_error_handler(ErrorHandler handler) {
    return detail::error_handler.exchange(handler ? handler : detail::print_error);
}

} // namespace collide

#endif
