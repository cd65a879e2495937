#include "gaze/sources/feed.hpp"

#include <algorithm>
#include <future>
#include <iterator>
#include <thread>
#include <utility>

#include "core/error.hpp"
#include "net/transport/socket.hpp"

namespace recess::gaze {

double seconds_now() {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

Report Feed::take() {
    const std::lock_guard lock(mutex_);
    return {report_.link, report_.fault, std::exchange(report_.samples, {})};
}

void Feed::close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    closing_.notify_all();
}

bool Feed::open() const {
    const std::lock_guard lock(mutex_);
    return !closed_;
}

bool Feed::wait(double seconds) {
    std::unique_lock lock(mutex_);
    return !closing_.wait_for(lock, std::chrono::duration<double>(seconds), [this] { return closed_; });
}

void Feed::add(std::span<const Sample> samples) {
    constexpr std::ptrdiff_t most_kept = 30'000;  // A minute's worth, from the fastest tracker.
    const std::lock_guard lock(mutex_);
    std::vector<Sample>& kept = report_.samples;
    std::ranges::copy_if(samples, std::back_inserter(kept), &Sample::finite);
    if (std::ssize(kept) > 2 * most_kept) kept.erase(kept.begin(), kept.end() - most_kept);
}

void Feed::set_link(Link link, std::string fault) {
    const std::lock_guard lock(mutex_);
    report_.link = link;
    report_.fault = std::move(fault);
}

net::Address Feed::find(const Origin& origin) {
    if (const auto numeric = net::Address::parse(origin.host, origin.port)) return *numeric;

    // A look-up cannot be interrupted, so it has a thread that nobody has to wait for.
    std::packaged_task<std::vector<net::Address>()> look_up(
        [origin] { return net::look_up(origin.host, origin.port); });
    std::future<std::vector<net::Address>> answer = look_up.get_future();
    std::thread(std::move(look_up)).detach();
    while (answer.wait_for(longest_wait) != std::future_status::ready) {
        if (!open()) throw Error("stopped");
    }
    // The makers' programs listen on IPv4 alone, though "localhost" names both families.
    return std::ranges::max(answer.get(), {}, &net::Address::is_v4);
}

}  // namespace recess::gaze
