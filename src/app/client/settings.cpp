#include "app/client/settings.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/files.hpp"
#include "core/toml.hpp"

namespace recess::app {

void describe(schema::Table<Settings>& table) {
    table.add("sensitivity", &Settings::sensitivity, {Settings::min_sensitivity, Settings::max_sensitivity});
    table.add("invert_look", &Settings::invert_look);
    table.add("volume", &Settings::volume, {0, 1});
    table.add("full_screen", &Settings::full_screen);
    table.add("teach_controls", &Settings::teach_controls);
}

namespace {

constexpr int settings_version = 1;

bool file_exists(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored);
}

/// Returns the problems.
std::vector<std::string> read_settings(const std::filesystem::path& path, Settings& settings) {
    if (!file_exists(path)) return {};
    try {
        return TomlFile(path, settings_version)
            .read(schema::of<Settings>(), &settings, TomlFile::Keys::any_optional);
    } catch (const Error& error) {
        return {error.what()};
    }
}

std::string value_text(const schema::Node& field, const Settings& settings) {
    const double value = field.get(field.in(&settings));
    if (field.kind == schema::Kind::boolean) return value != 0 ? "true" : "false";
    return field.kind == schema::Kind::real ? fmt::format("{:.2f}", value) : fmt::format("{:.0f}", value);
}

/// Replaces the value on the key's line, or adds a line. Every setting is a top-level number or boolean.
void set_key(std::string& text, std::string_view key, const std::string& value) {
    for (std::size_t line = 0; line < text.size();) {
        const std::size_t end = std::min(text.find('\n', line), text.size());
        const std::size_t name = text.find_first_not_of(" \t\"'", line);
        if (name < end && text.compare(name, key.size(), key) == 0) {
            const std::size_t equals = text.find_first_not_of(" \t\"'", name + key.size());
            if (equals < end && text[equals] == '=') {
                const std::size_t first = text.find_first_not_of(" \t", equals + 1);
                text.replace(first, text.find_first_of(" \t#\r\n", first) - first, value);
                return;
            }
        }
        line = end + 1;
    }
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    text += fmt::format("{} = {}\n", key, value);
}

}  // namespace

Settings SettingsFile::load() {
    saved_ = {};
    problems_ = read_settings(path_, saved_);
    return saved_;
}

void SettingsFile::save(const Settings& settings) {
    const schema::Schema schema = schema::of<Settings>();
    if (schema.root().equal(&settings, &saved_)) return;
    // The player may have edited it since it was loaded.
    if (Settings current; !read_settings(path_, current).empty()) return;

    const bool fresh = !file_exists(path_);
    std::string text =
        fresh ? fmt::format("# Recess keeps your comments when it changes a value here.\nversion = {}\n\n",
                            settings_version)
              : read_text_file(path_, TomlFile::max_bytes);
    for (const schema::Node& field : schema.root().children) {
        if (fresh || !field.equal(field.in(&settings), field.in(&saved_))) {
            set_key(text, field.name, value_text(field, settings));
        }
    }
    write_file(path_, text);
    saved_ = settings;
}

}  // namespace recess::app
