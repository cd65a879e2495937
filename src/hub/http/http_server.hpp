#pragma once

// libmicrohttpd, because it holds thousands of idle connections on a few threads and bounds what each may
// send.

#include <optional>
#include <string>

#include "hub/http/listener.hpp"
#include "hub/http/message.hpp"
#include "hub_api/core/url.hpp"

struct MHD_Daemon;

namespace recess::hub {

struct HttpSettings {
    net::Address listen = net::Address::loopback(hub_api::default_port);
    int threads = 8;
    bool trusts_proxy = false;
    std::string certificate;  ///< PEM, or empty for plain HTTP.
    std::string key;
};

/// What answers, on any of the server's threads. Neither function throws.
class Site {
public:
    /// A refusal, if the request's head already earns one. Its body is then never kept.
    virtual std::optional<HttpResponse> screen(const HttpRequest& head) = 0;
    virtual HttpResponse answer(const HttpRequest& request) = 0;

protected:
    ~Site() = default;
};

class HttpServer {
public:
    /// Takes the listener's socket. Throws an Error if it cannot start.
    HttpServer(Listener& listener, HttpSettings settings, Site& site);
    /// Finishes the requests that are being answered.
    ~HttpServer();
    HttpServer(const HttpServer&) = delete;
    HttpServer& operator=(const HttpServer&) = delete;

private:
    struct Callbacks;

    HttpSettings settings_;
    Site& site_;
    MHD_Daemon* daemon_ = nullptr;
};

}  // namespace recess::hub
