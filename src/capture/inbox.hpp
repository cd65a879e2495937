#pragma once

#include <cstddef>
#include <filesystem>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.hpp"
#include "net/transport/crypto.hpp"
#include "track/path.hpp"

namespace recess::capture {

inline constexpr std::size_t most_name_bytes = 120;

struct Arrival {
    std::filesystem::path file;
    track::Path path;        ///< Under the walker's name for it, made printable.
    std::size_t points = 0;  ///< As it was walked, before any thinning.
    double length_m = 0;     ///< Likewise.
};

/// The walk was good, but this machine could not keep it.
struct NoRoom : Error {
    using Error::Error;
};

/// Checks walks and saves each in a file of its own. Any thread may use it.
class Inbox {
public:
    Inbox(std::filesystem::path folder, std::size_t most_walks)
        : folder_(std::move(folder)), most_walks_(most_walks) {}

    /// Takes any track file, and returns the name that it goes by; `file_name` is only for errors. One that
    /// comes again, because the answer was lost, is kept once. Throws NoRoom, or an Error about the file.
    std::string receive(const std::string& bytes, std::string_view file_name);
    /// Those that have come since the last call.
    std::vector<Arrival> take();

private:
    std::filesystem::path unused_file(std::string_view name) const;

    std::filesystem::path folder_;
    std::size_t most_walks_;
    std::mutex receiving_;  ///< A small zip can unpack to a great deal, so one is read at a time.
    std::map<net::Digest, std::string> names_;
    std::mutex handing_over_;
    std::vector<Arrival> fresh_;
};

}  // namespace recess::capture
