#pragma once

// Each file of this folder declares a family of commands. What the commands do is in app/commands.

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "app/capture/capture_command.hpp"
#include "app/commands/commands.hpp"
#include "app/commands/online.hpp"
#include "app/commands/queue.hpp"
#include "app/commands/replay.hpp"
#include "cli/arguments.hpp"

namespace recess::app::command_line {

using cli::add_text;
using cli::add_value;

struct ServersArguments {
    std::vector<std::string> addresses;
    std::optional<hub_api::Url> hub;
    bool json = false;
};

/// All that the options can set. Each command reads its own part.
struct Arguments {
    std::string game;
    MatchOptions match;
    DisplayOptions display;
    ServersArguments servers;
    QueueOptions queue;
    SimOptions sim;
    BenchOptions bench;
    ReplayArguments replay;
    CaptureArguments capture;
    HostPlan host;
    Visit visit;
    std::string trace;
    std::string record;
    std::string gaze;
    double seconds = 10;
    std::string scene;
    std::string out;
    std::string track;
    std::string court;
    bool json = false;
};

inline constexpr std::string_view gaze_sources =
    "mouse, pointer, pupil://HOST[:PORT], opengaze://HOST[:PORT], opentrack://[HOST][:PORT] or a CSV file";
inline constexpr std::string_view quality_as_set = "as in the settings";
inline constexpr std::string_view quality_by_machine = "high, or low with no graphics card";
inline constexpr std::string_view record_help = "Save a replay of the match in this file";

CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help,
                      std::string_view examples);
void add_match_options(CLI::App& command, Arguments& arguments, std::string_view default_seed);
void add_display_options(CLI::App& command, DisplayOptions& display, std::string_view default_quality);
void add_gaze_option(CLI::App& command, DisplayOptions& display);

void add_play(CLI::App& program, Arguments& arguments);
void add_host(CLI::App& program, Arguments& arguments);
void add_join(CLI::App& program, Arguments& arguments);
void add_queue(CLI::App& program, QueueOptions& options);
void add_sim(CLI::App& program, Arguments& arguments);
void add_replay(CLI::App& program, Arguments& all);
void add_servers(CLI::App& program, ServersArguments& servers);
void add_gaze(CLI::App& program, Arguments& arguments);
void add_hoops(CLI::App& program, Arguments& arguments);
void add_trail(CLI::App& program, Arguments& arguments);
void add_screenshot(CLI::App& program, Arguments& arguments);
void add_bench(CLI::App& program, Arguments& arguments);

}  // namespace recess::app::command_line
