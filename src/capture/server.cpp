#include "capture/server.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <map>
#include <mutex>

#include "capture/listener.hpp"
#include "capture/site.hpp"
#include "net/transport/rate_limit.hpp"

namespace recess::capture {
namespace {

using httplib::Request;
using httplib::Response;
using Handled = httplib::Server::HandlerResponse;

constexpr std::size_t most_phones = 1024;

std::string make_token() {
    std::array<std::uint8_t, 12> bytes{};
    net::fill_random(bytes);
    return fmt::format("{:02X}", fmt::join(bytes, ""));
}

/// Home and school networks come before the 172.16 range, where containers' bridges are.
int unlikeliness(const net::Address& address) {
    if (!address.is_v4()) return 4;
    if (!address.is_local()) return 3;
    const std::uint8_t first = address.ip[12];
    return first == 192 ? 0 : first == 10 ? 1 : 2;
}

std::vector<net::Address> reachable_at(const net::Address& bind) {
    if (!bind.is_any()) return {bind};
    std::vector<net::Address> addresses = net::own_addresses(0);
    std::erase_if(addresses, [&](const net::Address& own) { return bind.is_v4() && !own.is_v4(); });
    std::ranges::stable_sort(addresses, {}, unlikeliness);
    if (addresses.empty()) addresses.push_back(net::Address::loopback(0));
    return addresses;
}

void answer(Response& response, int status, const std::string& text) {
    response.status = status;
    response.set_content(text, "text/plain; charset=utf-8");
}

}  // namespace

class Server::Running {
public:
    explicit Running(const Options& options)
        : inbox(options.folder, most_walks),
          site_(read_site(options.fonts)),
          addresses_(reachable_at(options.bind)),
          listener_(make_certificate(addresses_), 2 * most_upload_bytes) {
        httplib::Server& http = listener_.http();
        http.set_default_headers({{"Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'"},
                                  {"X-Content-Type-Options", "nosniff"},
                                  {"Cache-Control", "no-cache"}});
        http.set_pre_routing_handler(
            [this](const Request& request, Response& response) { return route(request, response); });
        http.Post("/walks", [this](const Request& request, Response& response,
                                   const httplib::ContentReader& read) { upload(request, response, read); });

        const std::uint16_t port =
            listener_.start(options.bind, options.port.value_or(usual_port), /*or_any_port=*/!options.port);
        for (net::Address address : addresses_) {
            address.port = port;
            // A browser sends no fragment, so the token is only ever in an upload.
            links.push_back({address, fmt::format("https://{}/#{}", address.text(), token_)});
        }
    }

    std::size_t phones_out() const {
        const std::scoped_lock lock(mutex_);
        return static_cast<std::size_t>(
            std::ranges::count(has_sent_, false, [](const auto& phone) { return phone.second; }));
    }

    Inbox inbox;
    std::vector<Link> links;

private:
    /// All but an upload is answered here, before the library would read a body into memory.
    Handled route(const Request& request, Response& response) {
        if (request.method == "POST" && request.path == "/walks") return Handled::Unhandled;
        const auto found = site_.find(request.path);
        if (found == site_.end() || (request.method != "GET" && request.method != "HEAD")) {
            answer(response, 404, "there is no such page");
            return Handled::Handled;
        }
        if (request.path == "/") note_phone(request, false);
        response.status = 200;
        response.set_content(found->second.bytes, std::string(found->second.media_type));
        return Handled::Handled;
    }

    void upload(const Request& request, Response& response, const httplib::ContentReader& read) {
        // It is read even if it will be refused: a browser that is cut off while it sends shows no answer.
        const bool welcome = has_token(request);
        const bool form = request.is_multipart_form_data();
        std::string body;
        std::size_t size = 0;
        const bool whole = !form && read([&](const char* bytes, std::size_t count) {
            if (welcome) body.append(bytes, count);
            return (size += count) <= most_upload_bytes;
        });

        if (!welcome)
            return answer(response, 403, "this link is not the game's: scan the code on its screen again");
        if (form) return answer(response, 415, "send the file itself, not a form");
        if (size > most_upload_bytes)
            return answer(response, 413,
                          fmt::format("a walk may have at most {} MB", most_upload_bytes / 1'000'000));
        if (!whole) return answer(response, 400, "the walk was cut off on its way: send it again");
        if (!within_rate(request))
            return answer(response, 429, fmt::format("too many walks at once: wait {} s", upload_interval_s));
        try {
            answer(response, 200, inbox.receive(body, request.get_param_value("file")));
            note_phone(request, true);
        } catch (const NoRoom& error) {
            answer(response, 507, error.what());
        } catch (const Error& error) {
            answer(response, 422, error.what());
        }
    }

    bool has_token(const Request& request) const {
        return net::same_secret(net::bytes_of(request.get_header_value("Authorization")),
                                net::bytes_of("Bearer " + token_));
    }

    bool within_rate(const Request& request) {
        const std::chrono::duration<double> now = std::chrono::steady_clock::now().time_since_epoch();
        const std::scoped_lock lock(mutex_);
        return uploads_.allow(net::Address::parse(request.remote_addr, 0).value_or(net::Address{}),
                              now.count());
    }

    void note_phone(const Request& request, bool sent) {
        const std::scoped_lock lock(mutex_);
        if (has_sent_.size() < most_phones) has_sent_[request.remote_addr] |= sent;
    }

    std::string token_ = make_token();
    Site site_;
    std::vector<net::Address> addresses_;

    mutable std::mutex mutex_;  ///< For the next two.
    net::HouseholdLimit uploads_{net::RateLimit(1.0 / upload_interval_s, upload_burst)};
    std::map<std::string, bool> has_sent_;

    Listener listener_;  ///< Last, because its threads use all the rest.
};

Server::Server(const Options& options) : running_(std::make_unique<Running>(options)) {}

Server::~Server() = default;

const std::vector<Link>& Server::links() const {
    return running_->links;
}

std::vector<Arrival> Server::take() {
    return running_->inbox.take();
}

std::size_t Server::phones_out() const {
    return running_->phones_out();
}

}  // namespace recess::capture
