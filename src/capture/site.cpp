#include "capture/site.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/folders.hpp"

namespace recess::capture {
namespace {

using MediaType = std::pair<std::string_view, std::string_view>;
constexpr std::array<MediaType, 7> media_types{{{".html", "text/html; charset=utf-8"},
                                                {".css", "text/css; charset=utf-8"},
                                                {".js", "text/javascript; charset=utf-8"},
                                                {".svg", "image/svg+xml"},
                                                {".otf", "font/otf"},
                                                {".ttf", "font/ttf"},
                                                {".phyphox", "application/octet-stream"}}};

void add_resource(Site& site, const std::filesystem::path& file) {
    constexpr std::size_t most_bytes = std::size_t{8} << 20U;
    const auto* const type = std::ranges::find(media_types, file.extension().string(), &MediaType::first);
    if (type != media_types.end())
        site["/" + file.filename().string()] = {type->second, read_file(file, most_bytes)};
}

}  // namespace

Site read_site(std::span<const std::filesystem::path> fonts) {
    const std::filesystem::path folder = data_folder() / "capture";
    Site site;
    std::error_code unreadable;
    for (const auto& entry : std::filesystem::directory_iterator(folder, unreadable))
        add_resource(site, entry);
    for (const std::filesystem::path& font : fonts) add_resource(site, font);

    const auto page = site.find("/index.html");
    if (page == site.end()) throw Error("the phone's page is missing: {} has no index.html", folder.string());
    site["/"] = page->second;
    return site;
}

}  // namespace recess::capture
