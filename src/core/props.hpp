#pragma once

// Where the models that players bring are kept. Their names come from strangers' maps and replays, so a name
// is never a path.

#include <filesystem>
#include <string_view>

namespace recess {

/// Whether `name` can only mean a file directly inside a folder, on any system: letters, digits, spaces and
/// `-_.()`, with no dot first.
bool is_plain_file_name(std::string_view name);

/// The file `name` in the user's `props` folder, or else in the shipped one. Throws an Error if the name is
/// not plain or neither folder has it.
std::filesystem::path find_prop(std::string_view name);

}  // namespace recess
