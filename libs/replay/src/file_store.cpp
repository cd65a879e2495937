#include <replay/file_store.hpp>

#include <cerrno>
#include <fstream>

namespace replay {
namespace {

/// Streams keep no reason for a failure, but leave the system's in errno.
Error system_failure(const std::string& what) {
    return {Fault::io, errno != 0 ? what + ": " + std::generic_category().message(errno) : what};
}

class FileSink final : public ByteSink {
public:
    explicit FileSink(std::ofstream file) : file_(std::move(file)) {}

    Status append(std::span<const std::byte> bytes) override {
        errno = 0;
        file_.write(reinterpret_cast<const char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
        return file_.flush() ? Status{} : system_failure("cannot write");
    }

    Status close() override {
        errno = 0;
        file_.close();
        return file_ ? Status{} : system_failure("cannot write");
    }

private:
    std::ofstream file_;
};

class FileSource final : public ByteSource {
public:
    FileSource(const std::filesystem::path& path, std::uint64_t size) : size_(size) {
        file_.rdbuf()->pubsetbuf(nullptr, 0);  // Every read is of a whole record, somewhere new.
        file_.open(path, std::ios::binary);
    }

    bool is_open() const { return file_.is_open(); }
    std::uint64_t size() const override { return size_; }

    Status read(std::uint64_t offset, std::span<std::byte> out) override {
        errno = 0;
        file_.clear();
        file_.seekg(static_cast<std::streamoff>(offset));
        file_.read(reinterpret_cast<char*>(out.data()), static_cast<std::streamsize>(out.size()));
        return file_ ? Status{} : system_failure("cannot read at byte " + std::to_string(offset));
    }

private:
    std::ifstream file_;
    std::uint64_t size_;
};

}  // namespace

std::string FileStore::name() const {
    return path_.string();
}

Result<std::unique_ptr<ByteSink>> FileStore::create_bytes() {
    errno = 0;
    std::ofstream file(path_, std::ios::binary | std::ios::trunc);
    if (!file) return system_failure("cannot create the file");
    return {std::make_unique<FileSink>(std::move(file))};
}

Result<std::unique_ptr<ByteSource>> FileStore::open_bytes() const {
    // This also refuses folders, pipes and devices, which could block for ever.
    std::error_code failure;
    const std::uint64_t size = std::filesystem::file_size(path_, failure);
    if (failure) return Error{Fault::io, "cannot open the file: " + failure.message()};
    errno = 0;
    auto file = std::make_unique<FileSource>(path_, size);
    if (!file->is_open()) return system_failure("cannot open the file");
    return {std::move(file)};
}

}  // namespace replay
