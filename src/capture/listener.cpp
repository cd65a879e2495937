#include "capture/listener.hpp"

#include <sys/socket.h>

#include <cerrno>
#include <chrono>
#include <string>
#include <system_error>

#include "core/error.hpp"

namespace recess::capture {
namespace {

/// Each connection takes a thread while it lasts, and a browser opens six.
constexpr std::size_t worker_threads = 64;
constexpr std::chrono::seconds longest_silence{15};
constexpr std::chrono::seconds longest_connection{60};

}  // namespace

Listener::Listener(const Certificate& certificate, std::size_t most_bytes)
    : SSLServer(certificate.x509.get(), certificate.key.get()), connections_(most_bytes, longest_connection) {
    if (!is_valid()) throw Error("OpenSSL refused the page's certificate: check its settings");
    connections_.follow(ssl_context());
    new_task_queue = [] { return new httplib::ThreadPool(worker_threads); };
    set_read_timeout(longest_silence.count());
    // After a refusal the rest of the request is unread, and must not be taken for the next.
    set_keep_alive_max_count(1);
    // The library's own choice would let two games share a port, and each get half of the walks.
    set_socket_options([](int socket) {
        const int on = 1;
        setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    });
}

Listener::~Listener() {
    stop();
    connections_.hang_up();
    if (listening_.valid()) listening_.wait();
}

std::uint16_t Listener::start(const net::Address& address, std::uint16_t port, bool or_any_port) {
    const std::string ip = address.ip_text();
    int bound = port != 0 && bind_to_port(ip, port) ? port : -1;
    if (bound < 0 && (port == 0 || or_any_port)) bound = bind_to_any_port(ip);
    if (bound < 0) {
        const std::string cause = std::generic_category().message(errno);
        throw Error("cannot listen on {} at port {}: {}. Choose another address or port", ip, port, cause);
    }
    // The library's queue of five would make most of a class wait and knock again.
    ::listen(svr_sock_, SOMAXCONN);

    listening_ = std::async(std::launch::async, [this] { listen_after_bind(); });
    // Until it runs, it cannot be stopped.
    while (!is_running() &&
           listening_.wait_for(std::chrono::milliseconds(1)) == std::future_status::timeout) {
    }
    return static_cast<std::uint16_t>(bound);
}

}  // namespace recess::capture
