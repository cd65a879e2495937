#pragma once

#include <memory>

#include <replay/store.hpp>

namespace replay {

/// The last seconds of a recording, uncompressed, for killcams and instant replay.
///
/// Any thread may open it while recording goes on. That gives, without waiting, a snapshot that ends with the
/// latest frame and stays as it is.
class MemoryStore final : public Store {
public:
    static constexpr std::size_t default_max_bytes = 64 << 20;

    /// Keeps at least `seconds` and at most a quarter of a second more, unless that takes more than
    /// `max_bytes`.
    explicit MemoryStore(double seconds, std::size_t max_bytes = default_max_bytes)
        : seconds_(seconds), max_bytes_(max_bytes) {}

    /// What the frames take.
    std::size_t bytes() const;

    std::string name() const override;
    /// No other thread may use the store during this call.
    Result<std::unique_ptr<Sink>> create(const Header& header) override;
    Result<std::unique_ptr<Source>> open() const override;
    Result<Info> info() const override;

private:
    class Window;
    class Feed;

    double seconds_;
    std::size_t max_bytes_;
    std::shared_ptr<Window> window_;
};

}  // namespace replay
