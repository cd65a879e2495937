#include "match/recording.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <ctime>
#include <map>

namespace recess::match {
namespace {

replay::Options recording_options(const Rules& rules, const Value& setup, replay::Tags given) {
    const GameInfo& game = rules.info();
    const Billing billing = rules.billing(setup);
    given.emplace(tags::mode, billing.mode);
    given.emplace(tags::map, billing.map);
    given.emplace(tags::rules_version, fmt::to_string(game.version));
    given.emplace(tags::date, fmt::format("{:%FT%TZ}", fmt::gmtime(std::time(nullptr))));
    return {std::string(game.name), static_cast<double>(game.tick_rate), std::move(given)};
}

std::string line_up(const Roster& roster) {
    std::map<int, std::vector<std::string_view>> by_team;
    for (const Seat& seat : roster.seats) by_team[seat.team].push_back(seat.name.view());
    std::vector<std::string> teams;
    teams.reserve(by_team.size());
    for (const auto& [team, names] : by_team) teams.push_back(fmt::to_string(fmt::join(names, ", ")));
    return fmt::to_string(fmt::join(teams, " v "));
}

const schema::Schema& roster_schema() {
    static const schema::Schema schema = schema::of<Roster>();
    return schema;
}

}  // namespace

std::string_view tag_of(const replay::Info& info, std::string_view key) {
    const auto tag = info.tags.find(key);
    return tag == info.tags.end() ? std::string_view() : tag->second;
}

replay::Schemas replay_schemas(const Rules& rules) {
    const Schemas& game = rules.schemas();
    return {.setup = game.setup, .state = game.state, .event = game.event, .roster = roster_schema()};
}

Recording::Recording(const Rules& rules, const Value& setup, const std::vector<replay::Store*>& stores,
                     const replay::Tags& tags)
    : rules_(&rules),
      recorder_(replay_schemas(rules), setup.data(), recording_options(rules, setup, tags), stores) {}

void Recording::add(const Tick& tick) {
    if (tick.number < recorder_.next_tick()) return;
    recorder_.skip_to(tick.number);
    if (!roster_ || !roster_schema().root().equal(&tick.roster, &*roster_)) {
        roster_ = tick.roster;
        recorder_.set_roster(&tick.roster);
        retag(tags::players, line_up(tick.roster), players_);
    }
    recorder_.record(tick.state.data(), tick.events.data(), tick.events.size());

    for (std::size_t i = 0; i < tick.events.size(); ++i) {
        if (const std::optional<Highlight> moment = rules_->highlight(tick.events[i])) mark(*moment);
    }
    // Kept up to date as it changes, so that a recording that is cut short has it too.
    if (score_.empty() || !tick.events.empty()) tag_outcome(rules_->outcome(tick.state));
}

void Recording::tag_outcome(const Outcome& outcome) {
    retag(tags::score, fmt::to_string(fmt::join(outcome.score, "-")), score_);
    if (outcome.is_race()) retag(tags::times_ms, fmt::to_string(fmt::join(outcome.times_ms, "-")), times_ms_);
}

void Recording::finish() {
    static_cast<void>(recorder_.finish());  // The recorder keeps its status for `take_problem`.
}

std::optional<std::string> Recording::take_problem() {
    const replay::Status status = problem_taken_ ? replay::Status{} : recorder_.status();
    if (status) return std::nullopt;
    problem_taken_ = true;
    return fmt::format("{}. The recording stops here, and the match goes on", status.error().message);
}

void Recording::retag(std::string_view key, std::string value, std::string& last) {
    if (value == last) return;
    recorder_.tag(key, value);
    last = std::move(value);
}

}  // namespace recess::match
