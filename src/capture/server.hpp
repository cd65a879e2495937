#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "capture/inbox.hpp"
#include "net/address.hpp"

namespace recess::capture {

/// A phone keeps its walk under the page's address, port included, so the port is the same each time.
inline constexpr std::uint16_t usual_port = 27280;

inline constexpr std::size_t most_upload_bytes = 4'000'000;
inline constexpr std::size_t most_walks = 500;
/// From one address, which a whole class may share: this many at once, and then one each `upload_interval_s`.
inline constexpr int upload_burst = 60;
inline constexpr int upload_interval_s = 5;

struct Options {
    net::Address bind = net::Address::v4({}, 0);  ///< Its port is not used.
    std::optional<std::uint16_t> port;            ///< Unset: `usual_port`, or any if that is taken.
    std::filesystem::path folder;                 ///< For the walks.
    std::vector<std::filesystem::path> fonts;     ///< For the page, which can do without.
};

/// A way for phones to reach the page.
struct Link {
    net::Address address;
    std::string url;  ///< It ends in the token.
};

/// Serves the page over HTTPS while it lives, on threads of its own, and takes walks from whoever has its
/// token: `POST /walks[?file=NAME]` with `Authorization: Bearer TOKEN`. Answers are plain text.
class Server {
public:
    /// Throws an Error that names the address and the cause.
    explicit Server(const Options& options);
    ~Server();

    /// At least one, and the likeliest first.
    const std::vector<Link>& links() const;
    /// Those that have come since the last call. Each is already in its file.
    std::vector<Arrival> take();
    /// How many addresses have opened the page and sent no walk.
    std::size_t phones_out() const;

private:
    class Running;
    std::unique_ptr<Running> running_;
};

}  // namespace recess::capture
