#pragma once

// `recess replay ...`. Each throws an Error if it fails.

#include <limits>
#include <string>

#include "app/client/display_options.hpp"

namespace recess::app {

/// All that the options can set. Each command reads its own part.
struct ReplayArguments {
    std::string place;  ///< A file or a URL.
    double from_s = 0;
    double to_s = std::numeric_limits<double>::infinity();
    std::string out;
    bool json = false;

    std::string camera = "director";
    int player = 0;
    int frame_rate = 60;
    bool highlights = false;
    bool no_hud = false;
};

void replay_info(const ReplayArguments& arguments);
void replay_verify(const ReplayArguments& arguments);
void replay_export(const ReplayArguments& arguments);
void replay_cut(const ReplayArguments& arguments);
void replay_play(const ReplayArguments& arguments, const DisplayOptions& display);
void replay_render(const ReplayArguments& arguments, const DisplayOptions& display);

/// Throws an Error unless the range has some of a replay that runs from `start_s` to `end_s`.
void check_range(const ReplayArguments& arguments, double start_s, double end_s);

}  // namespace recess::app
