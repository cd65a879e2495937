#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <schema/schema.hpp>

#include "app/client/settings.hpp"

namespace recess::app {

/// Settings in a TOML file that the player may also edit, even while the game runs.
class SettingsFile {
public:
    /// `actions` are all that can be rebound, as they come.
    SettingsFile(std::filesystem::path path, std::vector<input::Binding> actions);

    /// The file's good values, and defaults for the rest.
    Settings load();
    /// What `load` found wrong, each as "FILE:LINE: cause".
    const std::vector<std::string>& problems() const { return problems_; }

    /// Writes only the values that differ from those last loaded or saved. A bad value that is replaced stays
    /// as a comment. Throws an Error, and leaves the file alone, if it cannot be written or is from a newer
    /// game.
    void save(const Settings& settings);

private:
    struct Stored;

    Stored stored(const Settings& settings) const;
    Settings settings_of(const Stored& stored) const;
    std::string fresh_text(const Stored& stored) const;

    std::filesystem::path path_;
    std::vector<input::Binding> actions_;
    schema::Schema schema_;  ///< Of Stored.
    Settings saved_;
    std::vector<std::string> problems_;
};

}  // namespace recess::app
