#pragma once

#include <openssl/types.h>

#include <chrono>
#include <cstddef>
#include <map>
#include <mutex>

namespace recess::capture {

/// Follows a TLS context's connections, to do what cpp-httplib cannot: bound all that one sends, headers
/// included, and end those that are idle, so that a server stops at once. It must outlive them.
class Connections {
public:
    Connections(std::size_t most_bytes, std::chrono::seconds longest)
        : most_bytes_(most_bytes), longest_(longest) {}

    void follow(SSL_CTX* context);
    /// Those that are open, and any that open later.
    void hang_up();

private:
    using Clock = std::chrono::steady_clock;

    struct Open {
        int socket = -1;
        Clock::time_point since;
    };

    static int slot();
    static Connections& of(const SSL* connection);
    void check(SSL* connection);
    void forget(const void* connection);

    std::size_t most_bytes_;
    std::chrono::seconds longest_;
    std::mutex mutex_;
    std::map<const void*, Open> open_;
    bool hung_up_ = false;
};

}  // namespace recess::capture
