#pragma once

#include <algorithm>
#include <stdexcept>

#include <replay/byte_store.hpp>

namespace arena {

/// The file format in a buffer that a test can change, on a disk that can fill.
class BufferStore final : public replay::ByteStore {
public:
    replay::Bytes bytes;
    std::size_t room = SIZE_MAX;
    bool readable = true;
    mutable std::size_t bytes_read = 0;

    BufferStore() = default;
    explicit BufferStore(replay::Bytes initial) : bytes(std::move(initial)) {}

    std::string name() const override { return "buffer"; }
    replay::Result<std::unique_ptr<replay::ByteSink>> create_bytes() override {
        bytes.clear();
        return {std::make_unique<Appender>(*this)};
    }
    replay::Result<std::unique_ptr<replay::ByteSource>> open_bytes() const override {
        return {std::make_unique<View>(*this)};
    }

private:
    struct Appender final : replay::ByteSink {
        explicit Appender(BufferStore& target) : store(target) {}
        replay::Status append(std::span<const std::byte> more) override {
            const auto fits = more.first(std::min(more.size(), store.room - store.bytes.size()));
            store.bytes.insert(store.bytes.end(), fits.begin(), fits.end());
            if (fits.size() < more.size()) return replay::Error{replay::Fault::io, "no room"};
            return {};
        }
        replay::Status close() override { return {}; }
        BufferStore& store;
    };

    struct View final : replay::ByteSource {
        explicit View(const BufferStore& target) : store(target) {}
        std::uint64_t size() const override { return store.bytes.size(); }
        replay::Status read(std::uint64_t offset, std::span<std::byte> out) override {
            if (!store.readable) return replay::Error{replay::Fault::io, "unplugged"};
            if (offset + out.size() > size()) throw std::out_of_range("a read past the end");
            std::copy_n(store.bytes.data() + offset, out.size(), out.begin());
            store.bytes_read += out.size();
            return {};
        }
        const BufferStore& store;
    };
};

}  // namespace arena
