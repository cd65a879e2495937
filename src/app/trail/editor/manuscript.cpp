#include "app/trail/editor/manuscript.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/trail/editor/draft.hpp"
#include "core/error.hpp"

namespace recess::app {

Manuscript new_manuscript(const Shelf& shelf) {
    return {starter_path(shelf.unused_name("My trail"))};
}

Manuscript manuscript_of(const ShelvedTrail& one, const MatchOptions& options) {
    const bool in_place = !one.shipped && one.walk->recording.shaped && !one.walk->shared;
    Manuscript manuscript{path_of(*one.walk, options), in_place ? one.file : ""};
    manuscript.path.name = in_place ? one.name : fmt::format("{} (edited)", one.name);
    return manuscript;
}

Manuscript read_manuscript(const std::filesystem::path& file) {
    const std::vector<std::filesystem::path> shipped = trail::shipped_trails();
    std::error_code ignored;
    if (!std::filesystem::exists(file, ignored)) {
        const auto named = std::ranges::find_if(
            shipped, [&](const auto& one) { return one.stem().string().ends_with('-' + file.string()); });
        if (named != shipped.end()) return read_manuscript(*named);
        if (file.extension() != ".json")
            throw Error("there is no file called {}. To start a new trail there, end its name with .json",
                        file.string());
        return {starter_path(file.stem()), std::filesystem::absolute(file)};
    }
    ShelvedTrail one{.file = std::filesystem::absolute(file),
                     .walk = std::make_shared<const Walk>(read_walk(file))};
    one.shipped = std::ranges::any_of(
        shipped, [&](const auto& other) { return std::filesystem::equivalent(other, file, ignored); });
    one.name = one.walk->recording.name.empty() ? "Walk" : one.walk->recording.name;
    return manuscript_of(one, {});
}

}  // namespace recess::app
