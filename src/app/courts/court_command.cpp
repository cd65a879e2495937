#include "app/courts/court_command.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "app/courts/editor/court_editor.hpp"
#include "app/courts/plan.hpp"
#include "cli/process.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/rules/setup.hpp"
#include "games/hoops/rules/tables.hpp"

namespace recess::app {
namespace {

/// Empty if `name` is a file that has yet to be made.
std::filesystem::path court_to_edit(const std::string& name) {
    std::error_code ignored;
    if (name.empty() || (name.ends_with(court_ending) && !std::filesystem::exists(name, ignored))) return {};
    return std::filesystem::absolute(hoops::find_court(name));
}

}  // namespace

void edit_court(const std::string& name, const DisplayOptions& display) {
    // A bad file should not flash a window first.
    ShelvedCourt one{.file = court_to_edit(name)};
    if (!one.file.empty()) one.name = one.court.emplace(hoops::read_court(one.file)).name.view();
    const bool shipped = std::ranges::any_of(hoops::shipped_courts(), [&](const std::filesystem::path& file) {
        std::error_code ignored;
        return std::filesystem::equivalent(file, one.file, ignored);
    });

    Client client(display, Purpose::play);
    const Courts& courts = client.kept<Courts>();
    CourtDesign design = one.court ? design_of(courts, one, shipped) : new_design(courts);
    if (!one.court && !name.empty()) {
        design.file = std::filesystem::absolute(name);
        design.court.name = design.file.stem().string().c_str();
    }
    client.screens.reset(std::make_unique<CourtEditor>(client, design));
    client.run();
}

void check_court(const std::string& name, bool json) {
    const hoops::Court court =
        hoops::make_setup({.named = {{std::string(hoops::map_option.name), name}}}).court;
    std::string line;
    if (json) {
        hoops::court_schema().write_json(&court, line);
    } else {
        line = fmt::format("{} can be played: {}", printable(court.name.view()), court_in_brief(court));
    }
    cli::print(line + "\n");
}

}  // namespace recess::app
