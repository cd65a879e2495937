#include "app/courts/courts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/client/player_folders.hpp"
#include "app/files/folder_listing.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "core/text.hpp"
#include "games/hoops/rules/court_file.hpp"
#include "games/hoops/rules/setup.hpp"

namespace recess::app {
namespace {

/// Throws an Error with the file's name, its line and the cause, but no folder, which a menu has no room for.
void require_playable(const std::filesystem::path& file) {
    try {
        hoops::make_setup({.named = {{std::string(hoops::map_option.name), file.string()}}});
    } catch (const Error& error) {
        std::string message = error.what();
        const std::string folder = (file.parent_path() / "").string();
        for (std::size_t at = 0; folder.size() > 1 && (at = message.find(folder, at)) != std::string::npos;)
            message.erase(at, folder.size());
        throw Error("{}", message);
    }
}

}  // namespace

Courts::Courts(Client& client)
    : folder_(std::filesystem::absolute(client.kept<PlayerFolders>().data /
                                        hoops::own_courts_folder().filename())),
      usual_(hoops::make_setup({})) {
    reload();
}

void Courts::reload() {
    const std::vector<ShelvedCourt> known = std::exchange(courts_, {});
    const auto shelve = [&](const std::filesystem::path& file, bool shipped) {
        std::error_code ignored;
        const auto old = std::ranges::find(known, file, &ShelvedCourt::file);
        const bool same =
            old != known.end() && old->written == std::filesystem::last_write_time(file, ignored);
        courts_.push_back(same ? *old : read(file, shipped));
    };
    for (const std::filesystem::path& file : hoops::shipped_courts()) shelve(file, true);
    for (const FolderItem& item : list_folder(folder_, {&court_ending, 1}).items) {
        if (!item.folder) shelve(item.path, false);
    }
}

ShelvedCourt Courts::read(const std::filesystem::path& file, bool shipped) const {
    std::error_code ignored;
    ShelvedCourt one{file, std::filesystem::last_write_time(file, ignored), shipped,
                     printable(file.stem().string())};
    try {
        require_playable(file);
    } catch (const Error& error) {
        one.problem = error.what();
    }
    try {
        const hoops::Court& court = one.court.emplace(hoops::read_court(file));
        if (!court.name.empty()) one.name = printable(court.name.view());
        if (const std::optional<hoops::CourtFault> fault = fault_of(court)) one.problem = fault->cause;
    } catch (const Error& error) {
        if (one.problem.empty()) one.problem = error.what();
    }
    return one;
}

int Courts::chosen_place() const {
    const auto found = std::ranges::find(courts_, chosen_, &ShelvedCourt::file);
    return found == courts_.end() ? 0 : static_cast<int>(found - courts_.begin());
}

std::string Courts::unused_name(std::string_view name) const {
    constexpr std::size_t longest = decltype(hoops::Court::name)::capacity();
    std::string unused(schema::fit_text(name, longest));
    for (int copy = 2; std::ranges::count(courts_, unused, &ShelvedCourt::name) > 0; ++copy) {
        const std::string number = fmt::format(" {}", copy);
        unused = std::string(schema::fit_text(name, longest - number.size())) + number;
    }
    return unused;
}

void Courts::bring(const std::filesystem::path& file) {
    require_playable(file);
    const hoops::Court court = hoops::read_court(file);
    reload();
    const auto twin = std::ranges::find_if(
        courts_, [&](const ShelvedCourt& one) { return one.court && hoops::same_court(*one.court, court); });
    if (twin != courts_.end()) return choose(twin->file);
    hoops::Court copy = court;
    const std::string name =
        unused_name(court.name.empty() ? file.stem().string() : std::string(court.name.view()));
    copy.name = std::string_view(name);
    const std::filesystem::path kept = unused_file(folder_, copy.name.view(), court_ending);
    write_file(kept, hoops::court_text(copy));
    choose(kept);
    reload();
}

hoops::Setup Courts::setup_on(const hoops::Court& court) const {
    hoops::Setup setup = usual_;
    setup.court = court;
    return setup;
}

std::optional<hoops::CourtFault> Courts::fault_of(const hoops::Court& court) const {
    const hoops::Setup setup = setup_on(court);
    if (std::optional<hoops::CourtFault> fault = hoops::find_court_fault(setup)) return fault;
    try {
        hoops::check_setup(setup);
    } catch (const Error& error) {
        return hoops::CourtFault{"basket", error.what()};
    }
    return std::nullopt;
}

const Rules& hoops_rules() {
    return catalog::game("hoops");
}

}  // namespace recess::app
