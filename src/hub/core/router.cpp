#include "hub/core/router.hpp"

#include "cli/log.hpp"
#include "core/text.hpp"
#include "net/time.hpp"

namespace recess::hub {
namespace {

using hub_api::Method;

constexpr double burst_s = 4;

HttpResponse refuse(Status status, std::string_view reason) {
    HttpResponse response{.body = hub_api::to_json(hub_api::Reason{printable(reason)}), .status = status};
    if (status == Status::too_many || status == Status::unavailable)
        response.headers.emplace_back("Retry-After", "1");
    if (status == Status::unauthorised) response.headers.emplace_back("WWW-Authenticate", "Recess");
    return response;
}

}  // namespace

Router::Router(Store& store, Metrics& metrics, Audience audience, Clock clock, int requests_per_s)
    : store_(store),
      metrics_(metrics),
      audience_(std::move(audience)),
      clock_(std::move(clock)),
      requests_per_s_(requests_per_s) {
    if (requests_per_s > 0) requests_.emplace(net::RateLimit(requests_per_s, requests_per_s * burst_s));
}

void Router::add(Endpoint endpoint) {
    const std::pair place(endpoint.route.path, endpoint.route.method);
    if (!endpoints_.emplace(place, std::move(endpoint)).second)
        throw Error("{} has two handlers", place.first);
}

std::optional<HttpResponse> Router::screen(const HttpRequest& head) {
    std::string_view route = "other";
    try {
        limit_rate(head.from);
        const hub_api::Route& found = endpoint_for(head).route;
        route = found.path;
        if (!head.length) throw Refusal(Status::length_required, "a body needs a Content-Length");
        if (*head.length > found.most_bytes)
            throw Refusal(Status::too_large, "{} takes at most {} bytes, not {}", route, found.most_bytes,
                          *head.length);
        return std::nullopt;
    } catch (const Refusal& refusal) {
        metrics_.count_request(route, static_cast<int>(refusal.status()), 0);
        return refuse(refusal.status(), refusal.what());
    }
}

HttpResponse Router::answer(const HttpRequest& request) {
    const double began_s = net::now_s();
    const Endpoint& endpoint = endpoint_for(request);
    HttpResponse response = attempt(endpoint, request);
    metrics_.count_request(endpoint.route.path, static_cast<int>(response.status), net::now_s() - began_s);
    return response;
}

const Endpoint& Router::endpoint_for(const HttpRequest& request) const {
    const auto get = endpoints_.find({request.path, Method::get});
    const auto post = endpoints_.find({request.path, Method::post});
    if (get != endpoints_.end() && request.method == "GET") return get->second;
    if (post != endpoints_.end() && request.method == "POST") return post->second;
    if (get == endpoints_.end() && post == endpoints_.end())
        throw Refusal(Status::not_found, "the hub has nothing at {}; check its address, or see /openapi.json",
                      printable(request.path.substr(0, 100)));
    throw Refusal(Status::wrong_method, "{} takes {}", request.path,
                  get != endpoints_.end() ? "GET" : "POST");
}

void Router::limit_rate(const net::Address& from) {
    const std::scoped_lock lock(mutex_);
    if (requests_ && !requests_->allow(from, net::now_s()))
        throw Refusal(Status::too_many, "too many requests: an address may make {} a second",
                      requests_per_s_);
}

HttpResponse Router::attempt(const Endpoint& endpoint, const HttpRequest& request) {
    try {
        Visit visit(store_, request, clock_());
        authorise(visit, endpoint.route.access, audience_);
        return endpoint.answer(visit);
    } catch (const Refusal& refusal) {
        return refuse(refusal.status(), refusal.what());
    } catch (const sql::Unavailable& error) {
        report(endpoint.route.path, error.what());
        return refuse(Status::unavailable, "the hub's database is away; try again shortly");
    } catch (const std::exception& error) {
        report(endpoint.route.path, error.what());
        return refuse(Status::internal_error, "the hub failed; its log says why");
    }
}

void Router::report(std::string_view path, std::string_view trouble) {
    const std::scoped_lock lock(mutex_);
    if (reports_.allow(net::now_s())) cli::log(fmt::format("{} failed: {}", path, printable(trouble)));
}

void read_request(const HttpRequest& http, const hub_api::Describe& message) {
    try {
        if (http.method == "GET")
            hub_api::read_query(http.query, message);
        else
            hub_api::read_json(http.body.empty() ? std::string_view("{}") : http.body, message);
    } catch (const Error& error) {
        throw Refusal(Status::bad_request, "{}", error.what());
    }
}

}  // namespace recess::hub
