#pragma once

#include <cstdint>
#include <memory>
#include <span>

#include <replay/store.hpp>

namespace replay {

/// Called on the recording's own thread, so it may be slow.
class ByteSink {
public:
    virtual ~ByteSink() = default;
    /// Once this returns, the bytes should outlive the process.
    virtual Status append(std::span<const std::byte> bytes) = 0;
    virtual Status close() = 0;
};

class ByteSource {
public:
    virtual ~ByteSource() = default;
    virtual std::uint64_t size() const = 0;
    /// Fills all of `out`, which lies within `size()`.
    virtual Status read(std::uint64_t offset, std::span<std::byte> out) = 0;
};

/// A store that keeps the file format. It needs only to append bytes and to read them back by position.
class ByteStore : public Store {
public:
    virtual Result<std::unique_ptr<ByteSink>> create_bytes() = 0;
    virtual Result<std::unique_ptr<ByteSource>> open_bytes() const = 0;

    // Defined here so that a game with RTTI can derive from this class of a library built without.
    Result<std::unique_ptr<Sink>> create(const Header& header) final { return start_writer(header); }
    Result<std::unique_ptr<Source>> open() const final { return open_source(); }
    Result<Info> info() const final { return read_info(); }

private:
    Result<std::unique_ptr<Sink>> start_writer(const Header& header);
    Result<std::unique_ptr<Source>> open_source() const;
    Result<Info> read_info() const;
};

}  // namespace replay
