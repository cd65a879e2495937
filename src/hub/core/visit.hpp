#pragma once

#include "hub/core/keys.hpp"
#include "hub/http/message.hpp"
#include "hub/store/store.hpp"

namespace recess::hub {

/// One request, as its handler sees it.
class Visit {
public:
    Visit(Store& store, const HttpRequest& request, std::int64_t time_ms)
        : http(request), now_ms(time_ms), store_(store) {}

    /// A request that never asks for it is answered even while the database is away.
    sql::Database& db() {
        if (!lease_) lease_ = store_.lease();
        return *lease_;
    }

    const HttpRequest& http;
    const std::int64_t now_ms;
    /// Both are set only if the route needs a signature.
    net::PublicKey signer{};
    Standing standing = Standing::ordinary;

private:
    Store& store_;
    Store::Lease lease_;
};

}  // namespace recess::hub
