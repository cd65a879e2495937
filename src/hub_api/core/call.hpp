#pragma once

#include <cstddef>
#include <string_view>
#include <utility>

#include "core/error.hpp"
#include "hub_api/core/fields.hpp"

namespace recess::hub_api {

enum class Method { get, post };

enum class Access {
    anyone,
    /// Signed by any key, even one that is banned.
    owner,
    /// Signed by a key that is not banned.
    member,
    /// Signed by a key that the operator trusts.
    trusted,
};

struct Route {
    Method method;
    std::string_view path;
    Access access;
    std::string_view summary;
    std::size_t most_bytes = 16 << 10;  ///< Of a request's body.
};

/// One thing that a hub can be asked, for the client, the hub and /openapi.json alike. A GET carries its
/// request in the query, and a POST as JSON.
template <class Request, class Reply>
struct Call : Route {};

enum class Status {
    ok = 200,
    partial_content = 206,
    bad_request = 400,
    unauthorised = 401,
    forbidden = 403,
    not_found = 404,
    wrong_method = 405,
    conflict = 409,
    gone = 410,
    length_required = 411,
    too_large = 413,
    bad_range = 416,
    unprocessable = 422,
    too_many = 429,
    internal_error = 500,
    unavailable = 503,
};

/// A hub's "no", thrown by its handler and again by the client that hears it.
class Refusal : public Error {
public:
    template <class... Args>
    Refusal(Status status, fmt::format_string<Args...> format, Args&&... args)
        : Error(format, std::forward<Args>(args)...), status_(status) {}

    Status status() const { return status_; }
    /// Whether the same request may succeed later. A hub that cannot be reached counts as `unavailable`.
    bool is_passing() const { return status_ == Status::too_many || status_ >= Status::internal_error; }

private:
    Status status_;
};

/// The reply of a route that gives a file or plain text.
struct NotJson : Nothing {};

/// The body of every refusal.
struct Reason {
    std::string error;

    void describe(Fields& f) { f.need("error", error); }
};

}  // namespace recess::hub_api
