#pragma once

#include <filesystem>

namespace recess {

/// The shipped `data/` folder: $RECESS_DATA, else `share/recess` beside an installed program, else the
/// checkout's.
std::filesystem::path data_folder();

// The user's own folders: all inside $RECESS_HOME when that is set, else where XDG puts them. They may not
// exist yet.
std::filesystem::path user_settings_folder();
std::filesystem::path user_data_folder();
std::filesystem::path user_cache_folder();

}  // namespace recess
