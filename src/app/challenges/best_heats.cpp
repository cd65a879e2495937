#include "app/challenges/best_heats.hpp"

#include <fmt/core.h>

#include <ctime>
#include <memory>
#include <set>
#include <string>

#include <replay/file_store.hpp>

#include "app/challenges/heats.hpp"
#include "app/client/player_folders.hpp"
#include "app/files/folder_listing.hpp"
#include "app/profile/careers.hpp"
#include "app/replays/theatre/theatre.hpp"
#include "catalog/catalog.hpp"
#include "core/error.hpp"
#include "core/files.hpp"
#include "match/playback.hpp"

namespace recess::app {
namespace {

constexpr std::size_t most_heat_bytes = std::size_t{64} << 20U;

constexpr std::string_view heat_file_ending = ".replay";

std::string heat_file_prefix(const hoops::Heat& heat) {
    return fmt::format("{}-{}", hoops::name_of(heat.challenge), heat.seed);
}

std::optional<int> score_in_replay(const hoops::Heat& heat, const std::filesystem::path& file) {
    if (std::error_code ignored; !std::filesystem::exists(file, ignored)) return std::nullopt;
    try {
        match::Playback playback(challenge_rules(), replay::FileStore(file));
        playback.seek(playback.end());
        const auto& setup = playback.setup().as<hoops::Setup>();
        if (hoops::Heat{setup.challenge, setup.seed} != heat || !challenge_rules().finished(playback.state()))
            return std::nullopt;
        return playback.state().as<hoops::State>().score[0];
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// No menu leads back to an old daily challenge, and each day would leave a file. The last week's stay.
void forget_old_dailies(const std::filesystem::path& folder) {
    constexpr std::time_t day_s = 86400;
    constexpr int kept_days = 7;
    constexpr int searched_days = 3660;
    std::set<std::string> old;
    for (int age = kept_days; age < searched_days; ++age)
        old.insert(heat_file_prefix(hoops::daily_heat(std::time(nullptr) - age * day_s)));
    for (const FolderItem& item : list_folder(folder, {&heat_file_ending, 1}).items) {
        const std::string name = item.path.filename().string();
        if (std::error_code ignored; old.contains(name.substr(0, name.rfind('-'))))
            std::filesystem::remove(item.path, ignored);
    }
}

}  // namespace

std::filesystem::path BestHeats::file(const hoops::Heat& heat) const {
    return client_.kept<PlayerFolders>().data / client_.kept<Careers>().best_runs_folder() /
           fmt::format("{}-v{}{}", heat_file_prefix(heat), challenge_rules().info().version,
                       heat_file_ending);
}

std::optional<int> BestHeats::score(const hoops::Heat& heat) {
    const auto [place, fresh] = known_.try_emplace(file(heat));
    if (fresh) place->second = score_in_replay(heat, place->first);
    return place->second;
}

void BestHeats::offer(const hoops::Heat& heat, const std::filesystem::path& recording) {
    const std::optional<int> offered = score_in_replay(heat, recording);
    if (!offered) throw Error("its replay could not be recorded");
    const std::filesystem::path kept = file(heat);
    known_.erase(kept);  // Another window may have done better since.
    const std::optional<int> before = score(heat);
    if (before >= offered) return;
    if (std::error_code ignored; !before)
        std::filesystem::rename(kept, std::filesystem::path(kept).replace_extension(".unread"), ignored);
    write_file(kept, read_file(recording, most_heat_bytes));
    known_[kept] = offered;
    if (!before && heat == todays_heat()) forget_old_dailies(kept.parent_path());
}

const Rules& challenge_rules() {
    return catalog::game("hoops");
}

void watch_heat(Client& client, const hoops::Heat& heat, const std::filesystem::path& recording) {
    try {
        const auto leave = [&client] { client.screens.pop(); };
        client.screens.push(std::make_unique<Theatre>(
            client, Showing{std::make_unique<replay::FileStore>(recording), heat_title(heat), {}, leave}));
    } catch (const Error& error) {
        client.notify(error.what());
    }
}

}  // namespace recess::app
