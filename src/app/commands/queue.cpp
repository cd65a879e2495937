#include "app/commands/queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <sstream>
#include <thread>

#include "catalog/catalog.hpp"
#include "cli/process.hpp"
#include "cli/results.hpp"
#include "core/text.hpp"
#include "hub_api/queue/queued_bot.hpp"
#include "net/time.hpp"

namespace recess::app {
namespace {

/// For a hub that has stopped answering.
constexpr double queue_patience_s = 60;

hub_api::Playlist wanted_playlist(const QueueOptions& options, const hub_api::Playlists& offered) {
    std::vector<std::string> modes;
    for (const hub_api::Playlist& playlist : offered.playlists) {
        if (playlist.game != options.game) continue;
        if (options.mode.empty() || lower_case(options.mode) == lower_case(playlist.mode)) return playlist;
        modes.push_back(playlist.mode);
    }
    if (modes.empty()) throw Error("the hub has no Quick Play for {}", options.game);
    throw Error("--mode is '{}', but the hub has these for {}: {}", printable(options.mode), options.game,
                fmt::join(modes, ", "));
}

hub_api::Search search_for(const QueueOptions& options, const hub_api::Url& hub) {
    const int version = catalog::game(options.game).info().version;
    hub_api::check_region(options.region);
    const hub_api::Playlists offered = hub_api::Client(hub).ask(hub_api::get_playlists);
    const hub_api::Playlist playlist = wanted_playlist(options, offered);
    if ((options.ranked ? playlist.ranked_servers : playlist.servers) == 0) {
        cli::warn(fmt::format("waiting for a {}server to host {}", options.ranked ? "trusted " : "",
                              playlist.title));
    } else if (!options.region.empty() && std::ranges::count(offered.regions, options.region) == 0) {
        cli::warn(fmt::format("waiting for a server in the region {}", options.region));
    }
    hub_api::Search search{playlist.name, version, options.ranked, options.region};
    std::istringstream maps(options.maps);
    for (std::string map; std::getline(maps, map, ',');) search.maps.push_back(map);
    return search;
}

std::string queue_result_json(const hub_api::QueuedBot& bot, double waited_s) {
    const hub_api::Admission& admission = bot.admission().value();
    const hub_api::Verdict& verdict = bot.news().verdict.value();
    const auto or_null = [](const std::optional<int>& number) {
        return number ? fmt::to_string(*number) : "null";
    };
    return fmt::format(
        R"({{"playlist":{},"ranked":{},"match":{},"server":{},"seat":{},"waited_s":{:.1f},"score":{},"fate":"{}",)"
        R"("place":{},"points_before":{},"points":{}}})"
        "\n",
        cli::json_string(admission.playlist), admission.ranked, admission.ticket.match,
        cli::json_string(admission.server.name), admission.ticket.seat, waited_s,
        bot.outcome() ? fmt::format("[{}]", fmt::join(bot.outcome()->score, ",")) : "null",
        hub_api::fate_names.at(static_cast<std::size_t>(verdict.fate)), verdict.place,
        or_null(verdict.points_before), or_null(verdict.points));
}

std::string queue_result_lines(const hub_api::QueuedBot& bot, double waited_s) {
    const hub_api::Admission& admission = bot.admission().value();
    const hub_api::Verdict& verdict = bot.news().verdict.value();
    std::string lines = fmt::format("Match {} of {} on \"{}\", after a wait of {:.0f} s: {}",
                                    admission.ticket.match, admission.playlist, admission.server.name,
                                    waited_s, hub_api::fate_names.at(static_cast<std::size_t>(verdict.fate)));
    if (bot.outcome()) lines += fmt::format("; the sides scored {}", fmt::join(bot.outcome()->score, ", "));
    if (verdict.points && verdict.points_before) {
        lines +=
            fmt::format("\nRating {} ({:+}), {}", *verdict.points, *verdict.points - *verdict.points_before,
                        hub_api::ranks[hub_api::rank_at(*verdict.points)].name);
    }
    return lines + '\n';
}

}  // namespace

void queue_as_bot(const QueueOptions& options) {
    const hub_api::Url hub = hub_api::Url::parse(options.hub);
    hub_api::QueuedBot bot(hub, net::Identity::of_player(),
                           printable(options.name.empty() ? "Player" : options.name),
                           search_for(options, hub));
    const double began_s = net::now_s();
    double waited_s = 0;
    for (double answered_s = began_s; !bot.is_done();
         std::this_thread::sleep_for(std::chrono::milliseconds(8))) {
        if (cli::stop_requested()) return cli::warn("stopped early by a signal");
        const double now_s = net::now_s();
        bot.update(now_s);
        if (!bot.admission()) waited_s = now_s - began_s;
        if (bot.news().trouble.empty()) answered_s = now_s;
        if (now_s - answered_s > queue_patience_s) throw Error("{}", bot.news().trouble);
    }
    cli::print(options.json ? queue_result_json(bot, waited_s) : queue_result_lines(bot, waited_s));
}

}  // namespace recess::app
