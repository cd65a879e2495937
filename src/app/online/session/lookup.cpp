#include "app/online/session/lookup.hpp"

#include <chrono>
#include <thread>
#include <utility>

namespace recess::app {

Lookup::Lookup(std::string text) {
    // Not std::async, whose future would make a player who gives up wait for a slow name server.
    std::packaged_task task([text = std::move(text)] { return net::find_destination(text); });
    answer_ = task.get_future();
    std::thread(std::move(task)).detach();
}

std::optional<net::Destination> Lookup::take() {
    if (!answer_.valid() || answer_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return std::nullopt;
    }
    return answer_.get();
}

}  // namespace recess::app
