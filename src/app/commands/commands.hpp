#pragma once

// What `recess` can be told to do, once the command line has been read. Each throws an Error if it fails.

#include <filesystem>
#include <string>

#include "app/client/display_options.hpp"
#include "core/rules.hpp"

namespace recess::app {

void main_menu(const DisplayOptions& display);

/// `trace` and `record` may be empty.
void play(const Rules& rules, const MatchOptions& asked, const DisplayOptions& display,
          const std::filesystem::path& trace, const std::filesystem::path& record);

struct SimOptions {
    int matches = 1;
    int jobs = 1;
    std::filesystem::path trace;
    std::filesystem::path record;
    bool json = false;
};

void sim(const Rules& rules, const MatchOptions& asked, const SimOptions& sim);

void list_scenes();
void screenshot(const std::string& scene, const std::filesystem::path& file, const DisplayOptions& display);
/// `only` is empty, or the starts of names with commas between.
void screenshot_all(std::string_view only, const std::filesystem::path& folder,
                    const DisplayOptions& display);

struct BenchOptions {
    double seconds = 10;
    bool json = false;
};

void bench_frames(const Rules& rules, const MatchOptions& asked, const DisplayOptions& display,
                  const BenchOptions& bench);

}  // namespace recess::app
