#include "core/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <memory>
#include <random>

#include "core/error.hpp"
#include "core/text.hpp"

namespace recess {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code write_whole(const std::filesystem::path& path, std::string_view content) {
    const File file(std::fopen(path.string().c_str(), "wb"));
    const bool written = file &&
                         std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                         std::fflush(file.get()) == 0;
    return written ? std::error_code() : std::error_code(errno, std::generic_category());
}

std::filesystem::path draft_of(const std::filesystem::path& path) {
    return fmt::format("{}.{:08x}.tmp", path.string(), std::random_device()());
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t max_bytes) {
    const File file(std::fopen(path.string().c_str(), "rb"));
    if (!file) throw Error("{}: cannot be opened: {}", path.string(), std::strerror(errno));
    const auto check_size = [&](std::uintmax_t size) {
        if (size <= max_bytes) return;
        const bool round = max_bytes > 0 && max_bytes % (1U << 20U) == 0;
        throw Error("{}: is larger than the limit of {} {}", path.string(),
                    round ? max_bytes >> 20U : max_bytes, round ? "MB" : "bytes");
    };
    std::string content;
    std::error_code has_no_size;  // A pipe is measured as it is read.
    if (const std::uintmax_t size = std::filesystem::file_size(path, has_no_size); !has_no_size) {
        check_size(size);
        content.reserve(size);
    }
    std::array<char, 16384> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
        content.append(block.data(), count);
        check_size(content.size());
    }
    if (std::ferror(file.get()) != 0)
        throw Error("{}: cannot be read: {}", path.string(), std::strerror(errno));
    return content;
}

std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes) {
    return decode_text(read_file(path, max_bytes));
}

void write_file(const std::filesystem::path& path, std::string_view content) {
    namespace fs = std::filesystem;
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        error = write_whole(path, content);  // A device or a pipe must be written to, never replaced.
    } else {
        if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
        const fs::path draft = draft_of(path);
        if (!error) error = write_whole(draft, content);
        if (!error) fs::rename(draft, path, error);
        if (std::error_code ignored; error) fs::remove(draft, ignored);
    }
    if (error) throw Error("{}: cannot be written: {}", path.string(), error.message());
}

void create_private_file(const std::filesystem::path& path, std::string_view content) {
    namespace fs = std::filesystem;
    // Drafted in a folder that is closed to others first, so that there is no moment at which they can open
    // it.
    const fs::path folder = draft_of(path);
    const fs::path draft = folder / "draft";
    std::error_code error;
    fs::create_directories(folder, error);
    if (!error) fs::permissions(folder, fs::perms::owner_all, error);
    if (!error) error = write_whole(draft, content);
    if (!error) fs::permissions(draft, fs::perms::owner_read | fs::perms::owner_write, error);
    if (!error) {
        fs::create_hard_link(draft, path, error);
        if (error == std::errc::file_exists) error.clear();
        if (error) fs::rename(draft, path, error);  // Some file systems have no links.
    }
    std::error_code ignored;
    fs::remove_all(folder, ignored);
    if (error) throw Error("{}: cannot be written: {}", path.string(), error.message());
}

}  // namespace recess
