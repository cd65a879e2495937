#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "hub_api/client/client.hpp"

namespace recess::hub_api {

/// Runs errands to one hub in order, on a thread of its own. A future may be dropped without waiting.
class Courier {
public:
    explicit Courier(Url url, std::optional<net::Identity> identity = std::nullopt);
    /// Gives what is unfinished half a second, so that a farewell gets out, and then hangs up.
    ~Courier();

    template <class Request, class Reply>
    std::future<Reply> send(const Call<Request, Reply>& call, std::type_identity_t<Request> request = {}) {
        return run(
            [call, request = std::move(request)](Client& client) { return client.ask(call, request); });
    }
    /// For an errand of several calls.
    template <class Errand, class Result = std::invoke_result_t<Errand, Client&>>
    std::future<Result> run(Errand errand) {
        auto task = std::make_shared<std::packaged_task<Result(Client&)>>(std::move(errand));
        std::future<Result> result = task->get_future();
        add([task](Client& client) { (*task)(client); });
        return result;
    }

    const Url& url() const { return client_.url(); }

private:
    void add(std::function<void(Client&)> errand);
    void work();

    Client client_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::function<void(Client&)>> errands_;  ///< The first is under way.
    bool closing_ = false;
    std::thread thread_;
};

/// Whether `get` would return or throw at once.
template <class T>
bool has_come(const std::future<T>& reply) {
    return reply.valid() && reply.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace recess::hub_api
