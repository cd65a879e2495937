#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace recess::capture {

struct Resource {
    std::string_view media_type;
    std::string bytes;
};

/// By their paths in a request. All is read beforehand, so no request can name a file.
using Site = std::map<std::string, Resource>;

/// The page in `data/capture`, with `fonts` beside it. Throws an Error if it is missing.
Site read_site(std::span<const std::filesystem::path> fonts);

}  // namespace recess::capture
