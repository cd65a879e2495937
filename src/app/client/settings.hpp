#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace recess::app {

struct Settings {
    static constexpr float min_sensitivity = 0.2F;
    static constexpr float max_sensitivity = 5;

    float sensitivity = 1;
    bool invert_look = false;
    float volume = 0.8F;
    bool full_screen = false;
    bool teach_controls = true;
};

/// Settings in a TOML file that the player may also edit.
class SettingsFile {
public:
    explicit SettingsFile(std::filesystem::path path) : path_(std::move(path)) {}

    /// The file's good values, and defaults for the rest.
    Settings load();
    /// What `load` found wrong, each as "FILE:LINE: cause".
    const std::vector<std::string>& problems() const { return problems_; }

    /// Rewrites only the values that differ from those last loaded or saved, so comments stay. A file with
    /// problems is left as it is. Throws an Error if the file cannot be written.
    void save(const Settings& settings);

private:
    std::filesystem::path path_;
    Settings saved_;
    std::vector<std::string> problems_;
};

}  // namespace recess::app
