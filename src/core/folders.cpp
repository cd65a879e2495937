#include "core/folders.hpp"

#include <cstdlib>
#include <optional>

namespace recess {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> path_from_environment(const char* variable) {
    const char* value = std::getenv(variable);
    if (value == nullptr || *value == '\0') return std::nullopt;
    return fs::path(value);
}

fs::path xdg_folder(const char* variable, const char* default_under_home) {
    if (const auto base = path_from_environment(variable)) return *base / "recess";
    return path_from_environment("HOME").value_or(".") / default_under_home / "recess";
}

}  // namespace

fs::path data_folder() {
    if (const auto chosen = path_from_environment("RECESS_DATA")) return *chosen;
    std::error_code error;
    fs::path installed =
        fs::read_symlink("/proc/self/exe", error).parent_path().parent_path() / "share/recess";
    if (!error && fs::is_directory(installed, error)) return installed;
    return RECESS_SOURCE_DATA;
}

fs::path user_settings_folder() {
    return path_from_environment("RECESS_HOME").value_or(xdg_folder("XDG_CONFIG_HOME", ".config"));
}

fs::path user_data_folder() {
    return path_from_environment("RECESS_HOME").value_or(xdg_folder("XDG_DATA_HOME", ".local/share"));
}

fs::path user_cache_folder() {
    if (const auto home = path_from_environment("RECESS_HOME")) return *home / "cache";
    return xdg_folder("XDG_CACHE_HOME", ".cache");
}

}  // namespace recess
