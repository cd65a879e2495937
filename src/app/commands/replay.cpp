// The replay commands that show nothing. They read a file by its own schemas, so any game's will do.

#include "app/commands/replay.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <vector>

#include <replay/export.hpp>

#include "app/replays/graphics.hpp"
#include "app/replays/stores.hpp"
#include "catalog/catalog.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "match/recording.hpp"
#include "match/replay_errors.hpp"
#include "match/rerun.hpp"

namespace recess::app {
namespace {

using cli::json_string;
using match::or_throw;

/// Warns of each piece of damage met so far. Returns how many of them are more than a missing end.
std::ptrdiff_t warn_of_damage(const replay::Reader& reader) {
    for (const replay::Damage& damage : reader.damage()) {
        cli::warn(printable(fmt::format("{}: {}", reader.name(), damage.message())));
    }
    return std::ranges::count(reader.damage(), replay::Fault::damaged, &replay::Damage::fault);
}

void fail_on_damage(const replay::Reader& reader) {
    if (warn_of_damage(reader) == 0) return;
    throw Error("{}: is damaged, and those parts were left out", printable(reader.name()));
}

template <class Range, class Write>
std::string json_items(const Range& items, Write write) {
    std::string json;
    for (const auto& item : items) json += (json.empty() ? "" : ",") + write(item);
    return json;
}

std::string info_json(const replay::Info& info, const Roster& roster) {
    const std::string players = json_items(roster.seats, [](const Seat& seat) {
        return fmt::format(R"({{"name":{},"team":{},"bot":{}}})", json_string(seat.name.view()), seat.team,
                           seat.bot);
    });
    const std::string tags = json_items(
        info.tags, [](const auto& tag) { return json_string(tag.first) + ':' + json_string(tag.second); });
    const std::string markers = json_items(info.markers, [](const replay::Marker& marker) {
        return fmt::format(R"({{"name":{},"time":{},"weight":{},"player":{}}})", json_string(marker.name),
                           marker.time, marker.weight,
                           marker.subject < 0 ? "null" : fmt::to_string(marker.subject));
    });
    return fmt::format(
        R"({{"game":{},"ticks":{},"tick_rate":{},"start":{},"end":{},"complete":{},"players":[{}],"tags":{{{}}},"markers":[{}]}})"
        "\n",
        json_string(info.game), info.frames, info.tick_rate, info.start, info.end, info.complete, players,
        tags, markers);
}

std::string info_table(const replay::Info& info, const Roster& roster) {
    std::string table;
    const auto row = [&](std::string_view name, const std::string& value) {
        table += printable(fmt::format("{:<14} {}", name, value)) + '\n';
    };
    row("game", info.game);
    row("length",
        fmt::format("{} ({:.2f} s to {:.2f} s)", clock_text(info.duration()), info.start, info.end));
    row("ticks", fmt::format("{} at {} a second", info.frames, info.tick_rate));
    row("complete", info.complete ? "yes" : "no");
    for (const auto& [key, value] : info.tags) row(key, value);
    if (!info.markers.empty()) table += '\n';
    for (const replay::Marker& marker : info.markers) {
        table += fmt::format("{:8.2f} s     {}\n", marker.time, moment_text(marker, roster));
    }
    return table;
}

struct Verification {
    std::uint64_t hash = 0;
    std::optional<match::Rerun> rerun;
    std::string why_not;
};

Verification judge(const replay::Store& store, replay::Reader& reader) {
    const auto games = catalog::games();
    const auto game =
        std::ranges::find(games, reader.info().game, [](const Rules* it) { return it->info().name; });
    const replay::Frame last = or_throw(reader.frame_until(reader.info().last_tick));
    const std::uint64_t hash = reader.schemas().state.hash(last.state);
    if (game == games.end()) return {.hash = hash, .why_not = "this program does not have its game"};
    if (auto why_not = match::why_no_rerun(**game, reader))
        return {.hash = hash, .why_not = std::move(*why_not)};
    const match::Rerun rerun = match::rerun(**game, store);
    return {.hash = rerun.hash, .rerun = rerun};
}

std::string verdict_text(const Verification& verdict, replay::Tick ticks) {
    if (!verdict.rerun) return fmt::format("checked the checksums only, because {}", verdict.why_not);
    return fmt::format("the checksums are right, and all {} ticks follow from their inputs{}", ticks,
                       verdict.rerun->from_start ? "" : ", from a state that is not the start of the match");
}

}  // namespace

void check_range(const ReplayArguments& arguments, double start_s, double end_s) {
    if (arguments.from_s > arguments.to_s) {
        throw Error("--from is {} and --to is {}; give the earlier time first", arguments.from_s,
                    arguments.to_s);
    }
    if (arguments.from_s > end_s || arguments.to_s < start_s) {
        throw Error("{}: runs from {:.2f} s to {:.2f} s; give a --from and a --to that take in some of that",
                    printable(arguments.place), start_s, end_s);
    }
}

void replay_info(const ReplayArguments& arguments) {
    replay::Reader reader =
        or_throw(replay::Reader::open(*store_at(arguments.place), {.roster = schema::of<Roster>()}));
    Roster roster;
    std::memcpy(&roster, reader.roster(reader.info().last_tick), sizeof roster);
    warn_of_damage(reader);
    cli::print(arguments.json ? info_json(reader.info(), roster) : info_table(reader.info(), roster));
}

void replay_verify(const ReplayArguments& arguments) {
    const std::unique_ptr<replay::Store> store = store_at(arguments.place);
    replay::Reader reader = or_throw(replay::Reader::open(*store));
    or_throw(reader.verify());
    if (!reader.damage().empty()) {
        warn_of_damage(reader);
        throw Error("{}: is not sound. `recess replay play` shows what is left of it",
                    printable(reader.name()));
    }
    const Verification verdict = judge(*store, reader);
    const std::string text = verdict_text(verdict, reader.info().frames);
    if (!arguments.json) {
        return cli::print(
            fmt::format("{}: {}\nhash {:016x}\n", printable(reader.name()), text, verdict.hash));
    }
    cli::print(fmt::format(R"({{"hash":"{:016x}","ticks":{},"rerun":{},"from_start":{},"message":{}}})"
                           "\n",
                           verdict.hash, reader.info().frames, verdict.rerun.has_value(),
                           verdict.rerun && verdict.rerun->from_start, json_string(text)));
}

void replay_export(const ReplayArguments& arguments) {
    constexpr std::size_t batch_bytes = 1 << 16;
    replay::Reader reader = or_throw(replay::Reader::open(*store_at(arguments.place)));
    if (reader.info().frames > 0) check_range(arguments, reader.info().start, reader.info().end);
    std::string lines;
    or_throw(reader.for_each(arguments.from_s, arguments.to_s, [&](const replay::Frame& frame) {
        replay::write_json_line(reader.schemas(), frame, lines, reader.info().tick_rate == 0);
        if (lines.size() > batch_bytes) cli::print(std::exchange(lines, {}));
        return !cli::stop_requested();
    }));
    cli::print(lines);
    fail_on_damage(reader);
}

void replay_cut(const ReplayArguments& arguments) {
    replay::Reader reader = or_throw(replay::Reader::open(*store_at(arguments.place)));
    check_range(arguments, reader.info().start, reader.info().end);
    const double length_s = save_clip(reader, arguments.from_s, arguments.to_s, arguments.out);
    cli::print(fmt::format("Saved {:.2f} s in {}\n", length_s, arguments.out));
    fail_on_damage(reader);
}

}  // namespace recess::app
