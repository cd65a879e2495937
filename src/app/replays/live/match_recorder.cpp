#include "app/replays/live/match_recorder.hpp"

#include <cmath>
#include <utility>

#include <replay/file_store.hpp>

#include "app/replays/library.hpp"
#include "app/replays/live/flashback.hpp"
#include "core/error.hpp"

namespace recess::app {

MatchRecorder::MatchRecorder(Client& client, const MatchSource& source, ReplayOptions options)
    : client_(client), source_(source), options_(std::move(options)), recent_(instant_replay_s) {}

MatchRecorder::~MatchRecorder() {
    constexpr int false_start_s = 10;
    const bool unwanted =
        !finished_ && !library_file_.empty() && (!options_.unfinished || seconds_ < false_start_s);
    finish();
    if (std::error_code ignored; unwanted) std::filesystem::remove(library_file_, ignored);
}

void MatchRecorder::add(const match::Tick& tick) {
    if (!recording_) start();
    recording_->add(tick);
    seconds_ = tick.number / source_.rules().info().tick_rate;
    note_speed();
    report();
    if (source_.rules().finished(tick.state)) finish();
}

std::filesystem::path MatchRecorder::finished_file() const {
    if (!finished_) return {};
    return library_file_.empty() ? options_.file : library_file_;
}

void MatchRecorder::start() {
    try {
        if (options_.library && client_.settings.record_matches && client_.purpose() == Purpose::play) {
            library_file_ = Library().new_file(source_.rules().info().name);
        }
    } catch (const Error& error) {
        client_.notify(fmt::format("{}. This match is not being kept", error.what()));
    }
    replay::FileStore in_library(library_file_);
    replay::FileStore asked_for(options_.file);
    std::vector<replay::Store*> stores{&recent_};
    if (!library_file_.empty()) stores.push_back(&in_library);
    if (!options_.file.empty()) stores.push_back(&asked_for);
    if (source_.seat() >= 0) options_.tags.emplace(match::tags::seat, std::to_string(source_.seat()));
    recording_.emplace(source_.rules(), source_.setup(), stores, options_.tags);
}

void MatchRecorder::note_speed() {
    const float speed = client_.settings.game_speed;
    if (!source_.can_pause() || std::round(speed * 100) == 100 || std::exchange(speed_noted_, true)) return;
    recording_->tag(match::tags::speed, fmt::format("{:.2f}", speed));
}

void MatchRecorder::finish() {
    if (!recording_ || std::exchange(finished_, true)) return;
    recording_->finish();
    report();
    if (library_file_.empty()) return;
    try {
        Library().trim(std::uintmax_t{1'000'000} * client_.settings.replay_limit_mb, library_file_);
    } catch (const Error& error) {
        client_.notify(error.what());
    }
}

void MatchRecorder::report() {
    if (std::optional<std::string> problem = recording_->take_problem()) client_.notify(std::move(*problem));
}

}  // namespace recess::app
