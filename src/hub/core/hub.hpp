#pragma once

// All that a hub knows is in its database, so that any copy can answer any request and be killed at any
// moment.

#include <type_traits>

#include "hub/core/chores.hpp"
#include "hub/core/router.hpp"
#include "hub/core/settings.hpp"

namespace recess::hub {

std::int64_t system_time_ms();

/// One of the hub's jobs, such as the server list. It migrates its tables and adds its routes and chores when
/// it is made, and outlives all that may call it.
class Feature {
public:
    virtual ~Feature() = default;
};

/// What features share. Things are added to it before it starts, and the rest is for any thread.
class Hub {
public:
    using Forget = std::function<void(sql::Database& db, const std::string& key)>;

    Hub(Settings settings, Clock clock);

    /// `handler(Visit&, const Request&)` returns the Reply or throws a Refusal. It runs on many threads at
    /// once. It may return an HttpResponse instead, for a reply that is kept ready or is not JSON.
    template <class Request, class Reply, class Handler>
    void serve(const hub_api::Call<Request, Reply>& call, Handler handler) {
        const auto answer = [handler = std::move(handler)](Visit& visit) {
            Request request;
            read_request(visit.http, hub_api::described(request));
            auto reply = handler(visit, std::as_const(request));
            if constexpr (std::is_same_v<decltype(reply), HttpResponse>)
                return reply;
            else
                return HttpResponse{hub_api::to_json<Reply>(std::move(reply))};
        };
        Request request;
        Reply reply;
        router_.add(
            {call,
             (call.method == hub_api::Method::get ? hub_api::write_query_parameters
                                                  : hub_api::write_schema)(hub_api::described(request)),
             std::is_same_v<Reply, hub_api::NotJson> ? "" : hub_api::write_schema(hub_api::described(reply)),
             answer});
    }

    /// `name` follows "Cannot" in the log, such as "make matches".
    void every(std::chrono::milliseconds pause, std::string name,
               std::function<void(sql::Database& db, std::int64_t now_ms)> work);
    /// How to delete all that a feature holds about a key. All run in one transaction.
    void on_forget(Forget forget_key) { forgetters_.push_back(std::move(forget_key)); }
    void forget(sql::Database& db, const net::PublicKey& key) const;

    const Settings& settings() const { return settings_; }
    std::int64_t now_ms() const { return clock_(); }
    const net::Identity& identity() const { return identity_; }
    Store& store() { return store_; }
    Metrics& metrics() { return metrics_; }
    Router& router() { return router_; }
    Chores& chores() { return chores_; }

private:
    Settings settings_;
    Clock clock_;
    Store store_;
    net::Identity identity_;
    Metrics metrics_;
    Router router_;
    std::vector<Forget> forgetters_;
    Chores chores_;
};

}  // namespace recess::hub
