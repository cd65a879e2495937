#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "hub/core/metrics.hpp"
#include "hub/core/signatures.hpp"
#include "hub/http/http_server.hpp"
#include "net/transport/rate_limit.hpp"

namespace recess::hub {

/// Milliseconds since 1970.
using Clock = std::function<std::int64_t()>;

struct Endpoint {
    hub_api::Route route;
    /// For /openapi.json: the query's parameters or the body's schema, and the reply's schema if it is JSON.
    std::string request;
    std::string reply;
    std::function<HttpResponse(Visit&)> answer;
};

/// By path, and then by method.
using Endpoints = std::map<std::pair<std::string_view, hub_api::Method>, Endpoint>;

/// Finds each request its handler, past the limits and the signature, and turns what is thrown into a status.
class Router final : public Site {
public:
    /// With `requests_per_s` 0, there is no limit.
    Router(Store& store, Metrics& metrics, Audience audience, Clock clock, int requests_per_s);

    void add(Endpoint endpoint);
    const Endpoints& endpoints() const { return endpoints_; }

    std::optional<HttpResponse> screen(const HttpRequest& head) override;
    HttpResponse answer(const HttpRequest& request) override;

private:
    const Endpoint& endpoint_for(const HttpRequest& request) const;
    void limit_rate(const net::Address& from);
    HttpResponse attempt(const Endpoint& endpoint, const HttpRequest& request);
    void report(std::string_view path, std::string_view trouble);

    Store& store_;
    Metrics& metrics_;
    Audience audience_;
    Clock clock_;
    Endpoints endpoints_;
    int requests_per_s_;
    std::mutex mutex_;  ///< For those below.
    std::optional<net::HouseholdLimit> requests_;
    net::RateLimit reports_{0.2, 5};
};

/// Reads a GET's query or a POST's body. Throws a Refusal that names the field.
void read_request(const HttpRequest& http, const hub_api::Describe& message);

}  // namespace recess::hub
