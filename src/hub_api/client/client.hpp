#pragma once

#include <memory>
#include <optional>
#include <type_traits>

#include "hub_api/accounts.hpp"
#include "hub_api/core/json.hpp"
#include "hub_api/core/url.hpp"

namespace recess::hub_api {

/// Asks one hub, and waits for the answer. It is for one thread; Courier keeps it off a frame or a tick.
class Client {
public:
    /// It contacts nobody until it is asked something. Without an identity it cannot sign.
    explicit Client(Url url, std::optional<net::Identity> identity = std::nullopt);
    ~Client();

    /// Throws a Refusal, whose text names the hub if it is the hub that is at fault.
    template <class Request, class Reply>
    Reply ask(const Call<Request, Reply>& call, std::type_identity_t<Request> request = {}) {
        Reply reply;
        exchange(call, described(request), described(reply));
        return reply;
    }
    /// The hub's name and key, which are asked for once, and its time now.
    HubInfo hub();

    const Url& url() const;
    /// From any thread: makes the present `ask`, and every later one, throw.
    void hang_up();

private:
    void exchange(const Route& route, const Describe& request, const Describe& reply);

    class Line;
    std::unique_ptr<Line> line_;
};

}  // namespace recess::hub_api
