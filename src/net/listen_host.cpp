#include "net/listen_host.hpp"

#include <exception>
#include <utility>

#include "net/time.hpp"

namespace recess::net {
namespace {

Address own_way_in(const Address& bound) {
    return bound.is_any() ? Address::loopback(bound.port) : bound;
}

}  // namespace

ListenHost::ListenHost(const Identity& identity, HostOptions options, HostObserver observer)
    : host_(identity, std::move(options), std::move(observer)),
      own_destination_{{own_way_in(host_.address())}, fingerprint(identity.key())},
      thread_([this](const std::stop_token& stop) { run(stop); }) {}

std::optional<std::string> ListenHost::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

void ListenHost::run(const std::stop_token& stop) {
    try {
        while (!stop.stop_requested()) host_.wait(with([](Host& host) { return host.update(now_s()); }));
    } catch (const std::exception& error) {
        const std::scoped_lock lock(mutex_);
        failure_ = error.what();
    }
}

}  // namespace recess::net
