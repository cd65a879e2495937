#include "server/archive.hpp"

#include <fmt/chrono.h>

#include <chrono>
#include <ctime>
#include <utility>

#include <replay/file_store.hpp>

#include "cli/log.hpp"
#include "core/error.hpp"

namespace recess::server {
namespace {

void log_any_problem(match::Recording& recording) {
    if (const std::optional<std::string> problem = recording.take_problem()) cli::log(*problem);
}

}  // namespace

Archive::Archive(std::filesystem::path folder) : folder_(std::move(folder)) {
    std::error_code error;
    std::filesystem::create_directories(folder_, error);
    if (error)
        throw Error("{}: cannot hold the replays: {}; choose another folder", folder_.string(),
                    error.message());
}

std::filesystem::path Archive::unused_path(const net::HostedMatch& hosted) const {
    const std::string stem = fmt::format("{:%Y%m%d-%H%M%S}-{}-{}", fmt::gmtime(std::time(nullptr)),
                                         hosted.match.rules().info().name, hosted.seed);
    std::filesystem::path path = folder_ / (stem + ".replay");
    std::error_code unreadable;
    for (int copy = 2; std::filesystem::exists(path, unreadable); ++copy)
        path = folder_ / fmt::format("{}-{}.replay", stem, copy);
    return path;
}

void Archive::add_tick(const net::HostedMatch& hosted) {
    std::unique_ptr<match::Recording>& recording = by_room_[hosted.room];
    if (!recording) {
        replay::FileStore file(unused_path(hosted));
        recording = std::make_unique<match::Recording>(hosted.match.rules(), hosted.match.setup(),
                                                       std::vector<replay::Store*>{&file});
        cli::log(fmt::format("room {}: recording to {}", hosted.room, file.name()));
    }
    recording->add(hosted.match.last_tick());
    log_any_problem(*recording);
}

void Archive::close(int room) {
    closing_.remove_if([](const std::future<void>& it) {
        return it.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    });
    if (!by_room_[room]) return;
    const auto finish = [](std::unique_ptr<match::Recording> recording) {
        recording->finish();
        log_any_problem(*recording);
    };
    closing_.push_back(std::async(std::launch::async, finish, std::move(by_room_[room])));
}

}  // namespace recess::server
