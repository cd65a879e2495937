#pragma once

// In the optional component recess::replay_http.

#include <chrono>
#include <map>
#include <string>

#include <replay/byte_store.hpp>

namespace replay {

struct HttpOptions {
    std::multimap<std::string, std::string> headers;  ///< Sent with each request, such as Authorization.
    std::chrono::milliseconds timeout{10'000};        ///< For connecting, and for each read or write.
};

/// A replay at an http:// or https:// URL. Any static server that honours range requests will do: only the
/// parts that are played are fetched. Opening and seeking wait for the server, and playing forward fetches
/// ahead on a thread of its own. A recording is kept in memory and sent when it finishes.
class HttpStore final : public ByteStore {
public:
    explicit HttpStore(std::string url, HttpOptions options = {})
        : url_(std::move(url)), options_(std::move(options)) {}

    /// Sends a finished replay with one PUT.
    Status upload(const ByteStore& finished) const;

    std::string name() const override;
    Result<std::unique_ptr<ByteSink>> create_bytes() override;
    Result<std::unique_ptr<ByteSource>> open_bytes() const override;

private:
    std::string url_;
    HttpOptions options_;
};

}  // namespace replay
