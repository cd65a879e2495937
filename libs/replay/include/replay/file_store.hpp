#pragma once

#include <filesystem>

#include <replay/byte_store.hpp>

namespace replay {

/// A file that grows under its final name. A thread of its own compresses and appends, never more than 2 s
/// behind. Opening it meanwhile gives what has been written so far.
class FileStore final : public ByteStore {
public:
    explicit FileStore(std::filesystem::path path) : path_(std::move(path)) {}

    std::string name() const override;
    Result<std::unique_ptr<ByteSink>> create_bytes() override;
    Result<std::unique_ptr<ByteSource>> open_bytes() const override;

private:
    std::filesystem::path path_;
};

}  // namespace replay
