#include "app/online/session/lookup.hpp"

#include <chrono>
#include <functional>
#include <thread>
#include <utility>

#include "hub_api/servers/finding.hpp"

namespace recess::app {
namespace {

/// Not std::async, whose future would make a player who gives up wait for a slow name server.
std::future<net::Destination> seek_unwaited(std::function<net::Destination()> seek) {
    std::packaged_task task(std::move(seek));
    std::future<net::Destination> answer = task.get_future();
    std::thread(std::move(task)).detach();
    return answer;
}

}  // namespace

Lookup::Lookup(std::string text, std::optional<hub_api::Url> hub)
    : answer_(seek_unwaited(
          [text = std::move(text), hub = std::move(hub)] { return hub_api::find_destination(text, hub); })) {}

Lookup::Lookup(net::Destination known, hub_api::Url hub)
    : answer_(seek_unwaited([known = std::move(known), hub = std::move(hub)] {
          hub_api::Client client(hub);
          return hub_api::with_introduction(client, known);
      })) {}

std::optional<net::Destination> Lookup::take() {
    if (!answer_.valid() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    return answer_.get();
}

}  // namespace recess::app
