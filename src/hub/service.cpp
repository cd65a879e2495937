#include "hub/service.hpp"

#include <chrono>
#include <thread>

#include "cli/log.hpp"
#include "cli/process.hpp"
#include "hub/boards/leaderboards.hpp"
#include "hub/core/basics.hpp"
#include "hub/matches/quick_play.hpp"
#include "hub/servers/server_list.hpp"

namespace recess::hub {
namespace {

Settings listening_on(Settings settings, const Listener& listener) {
    settings.http.listen = listener.address();
    return settings;
}

}  // namespace

Service::Service(const Settings& settings, Clock clock)
    : listener_(settings.http.listen), hub_(listening_on(settings, listener_), std::move(clock)) {
    serve_basics(hub_);
    features_.push_back(make_server_list(hub_, /*any_port=*/settings.http.listen.port == 0));
    features_.push_back(std::make_unique<Leaderboards>(hub_));
    features_.push_back(std::make_unique<QuickPlay>(hub_));

    http_ = std::make_unique<HttpServer>(listener_, settings.http, hub_.router());
    hub_.chores().start();
}

Service::~Service() {
    http_.reset();
    hub_.chores().stop();
    while (!features_.empty()) features_.pop_back();
}

void serve(const Settings& settings) {
    Service service(settings);
    const HttpSettings& http = service.hub().settings().http;
    cli::log(fmt::format("Listening on {}://{}, with {}", http.certificate.empty() ? "http" : "https",
                         http.listen.text(), service.hub().store().name()));
    if (http.listen.is_loopback() && !http.trusts_proxy)
        cli::log(
            fmt::format("Only this machine can reach it; --listen :{} lets others in", http.listen.port));
    while (!cli::stop_requested()) std::this_thread::sleep_for(std::chrono::milliseconds(50));
    cli::log("Stopping");
}

}  // namespace recess::hub
