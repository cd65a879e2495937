#include "hub_api/client/client.hpp"

#include <httplib.h>

#include <atomic>
#include <chrono>

#include "hub_api/core/signing.hpp"

namespace recess::hub_api {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::chrono::seconds connecting_patience{3};
constexpr std::chrono::seconds reading_patience{15};
constexpr std::size_t most_reply_bytes = 8 << 20;

/// A port that speaks HTTPS hangs up on plain HTTP without a word.
std::string_view cause_of(httplib::Error error, bool may_want_tls) {
    switch (error) {
        case httplib::Error::SSLServerVerification: return "its certificate is not trusted";
        case httplib::Error::SSLConnection: return "it does not speak HTTPS; try http://";
        case httplib::Error::Read:
        case httplib::Error::Write:
            return may_want_tls ? "it hung up; if it speaks HTTPS, try https://" : "the connection was lost";
        case httplib::Error::Canceled: return "its answer is too long";
        default: return "nothing answers there";
    }
}

}  // namespace

class Client::Line {
public:
    Line(Url address, std::optional<net::Identity> identity)
        : url(std::move(address)), identity_(identity), http_(url.origin) {
        http_.set_connection_timeout(connecting_patience);
        http_.set_read_timeout(reading_patience);
        http_.set_write_timeout(reading_patience);
        http_.set_tcp_nodelay(true);
        http_.set_url_encode(false);
    }

    void exchange(const Route& route, const Describe& request, const Describe& reply) {
        const bool is_get = route.method == Method::get;
        const std::string target = std::string(route.path) + (is_get ? write_query(request) : "");
        const std::string body = is_get ? "" : write_json(request);
        if (body.size() > route.most_bytes)
            throw Refusal(Status::too_large, "a hub takes at most {} bytes, not {}", route.most_bytes,
                          body.size());

        httplib::Response response = send(route, target, body);
        if (response.status == static_cast<int>(Status::unauthorised)) {
            // The steady clock stands still while a laptop sleeps, and a hub may have been set up afresh.
            info_.reset();
            response = send(route, target, body);
        }
        read(response, reply);
    }

    HubInfo hub() {
        if (!info_) {
            HubInfo fresh;
            read(send(get_hub, std::string(get_hub.path), ""), described(fresh));
            info_ = fresh;
            asked_at_ = Clock::now();
        }
        HubInfo now = *info_;
        now.time_ms +=
            std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - asked_at_).count();
        return now;
    }

    void hang_up() {
        hung_up_ = true;
        http_.stop();
    }

    const Url url;

private:
    httplib::Response send(const Route& route, const std::string& target, const std::string& body) {
        httplib::Request request;
        request.method = route.method == Method::get ? "GET" : "POST";
        request.path = url.folder + target;
        request.body = body;
        if (!body.empty()) request.set_header("Content-Type", "application/json");
        if (route.access != Access::anyone) {
            if (!identity_) throw Refusal(Status::unauthorised, "{} needs a key to sign with", route.path);
            const HubInfo now = hub();
            const Signable signable{now.key, request.method, target, body};
            request.set_header("Authorization",
                               Credential::make(*identity_, url.host, now.time_ms, signable).header());
        }

        std::string answer;
        request.content_receiver = [&](const char* bytes, std::size_t count, std::uint64_t, std::uint64_t) {
            return answer.append(bytes, count).size() <= most_reply_bytes;
        };
        httplib::Response response;
        httplib::Error error = httplib::Error::Connection;
        if (hung_up_ || !http_.is_valid() || !http_.send(request, response, error))
            throw Refusal(Status::unavailable, "cannot reach the hub at {}: {}", url.text(),
                          cause_of(error, !has_answered_ && url.origin.starts_with("http:")));
        has_answered_ = true;
        response.body = std::move(answer);
        return response;
    }

    void read(const httplib::Response& response, const Describe& reply) const {
        const auto status = static_cast<Status>(response.status);
        Reason reason;
        try {
            read_json(response.body, status == Status::ok ? reply : described(reason));
        } catch (const Error&) {
            // Perhaps a proxy's page for a hub that is down, or a hotel's.
            throw Refusal(Status::unavailable, "{} does not answer as a Recess hub (HTTP {})", url.text(),
                          response.status);
        }
        if (status != Status::ok) throw Refusal(status, "{}", reason.error);
    }

    std::optional<net::Identity> identity_;
    httplib::Client http_;
    std::optional<HubInfo> info_;
    Clock::time_point asked_at_;
    bool has_answered_ = false;
    std::atomic<bool> hung_up_ = false;
};

Client::Client(Url url, std::optional<net::Identity> identity)
    : line_(std::make_unique<Line>(std::move(url), identity)) {}

Client::~Client() = default;

HubInfo Client::hub() {
    return line_->hub();
}

const Url& Client::url() const {
    return line_->url;
}

void Client::hang_up() {
    line_->hang_up();
}

void Client::exchange(const Route& route, const Describe& request, const Describe& reply) {
    line_->exchange(route, request, reply);
}

}  // namespace recess::hub_api
