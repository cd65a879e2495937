#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include <replay/reader.hpp>
#include <replay/store.hpp>

#include "core/rules.hpp"

namespace recess::app {

/// A URL if it starts with http:// or https://, and otherwise a file.
std::unique_ptr<replay::Store> store_at(const std::string& place);

/// The rules of the game that a replay is of. Throws an Error if it cannot be read or this program lacks
/// them.
const Rules& game_in(const replay::Store& store);

/// Saves a part of a replay, tagged so that it is never removed to make room. Returns its length in seconds.
double save_clip(replay::Reader& reader, double from_s, double to_s, const std::filesystem::path& file);

/// Makes the file, empty, so that a `--record` that cannot be written is an Error before the match starts.
/// So is one that is also the `trace`.
void check_recordable(const std::filesystem::path& file, const std::filesystem::path& trace = {});

}  // namespace recess::app
