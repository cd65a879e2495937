#include "hub_api/client/courier.hpp"

namespace recess::hub_api {

Courier::Courier(Url url, std::optional<net::Identity> identity)
    : client_(std::move(url), identity), thread_([this] { work(); }) {}

Courier::~Courier() {
    {
        std::unique_lock lock(mutex_);
        closing_ = true;
        changed_.notify_all();
        changed_.wait_for(lock, std::chrono::milliseconds(500), [this] { return errands_.empty(); });
    }
    client_.hang_up();
    thread_.join();
}

void Courier::add(std::function<void(Client&)> errand) {
    const std::scoped_lock lock(mutex_);
    errands_.push_back(std::move(errand));
    changed_.notify_all();
}

void Courier::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return closing_ || !errands_.empty(); });
        if (errands_.empty()) return;
        const std::function<void(Client&)> errand = std::move(errands_.front());
        lock.unlock();
        errand(client_);
        lock.lock();
        errands_.pop_front();
        changed_.notify_all();
    }
}

}  // namespace recess::hub_api
