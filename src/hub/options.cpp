#include "hub/options.hpp"

#include <vector>

#include "cli/option_values.hpp"
#include "core/files.hpp"
#include "hub_api/core/url.hpp"

namespace recess::hub {
namespace {

using Text = const std::string&;

constexpr std::size_t most_pem_bytes = 1 << 20;

void read_listen(Settings& settings, Text flag, Text given) {
    const std::size_t colon = given.rfind(':');
    const auto port = cli::number_within<std::uint16_t>(given.substr(colon + 1), 0, UINT16_MAX);
    if (colon == given.npos || !port)
        throw Error("{} is '{}', but takes HOST:PORT, such as 0.0.0.0:{}", flag, printable(given),
                    hub_api::default_port);
    settings.http.listen = colon == 0 ? net::Address::any(0) : net::resolve(given.substr(0, colon)).front();
    settings.http.listen.port = *port;
}

void read_name(Settings& settings, Text flag, Text given) {
    if (given.size() > 64) throw Error("{} has {} bytes, but may have at most 64", flag, given.size());
    settings.name = printable(given);
}

}  // namespace

std::span<const Option> options() {
    static const std::vector<Option> all{
        {"--listen", "HOST:PORT", "Where to answer, over TCP and UDP (default: 127.0.0.1:27260)",
         read_listen},
        {"--db", "FILE|URL",
         "An SQLite file, or postgres://... (default: $RECESS_HUB_DB, or hub.sqlite in the data folder)",
         [](Settings& settings, Text, Text given) { settings.database = given; }},
        {"--name", "NAME", "What its page and the game call it", read_name},
        {"--url", "URL", "Its public address; requests that were signed for another are refused",
         [](Settings& settings, Text, Text given) { settings.host = hub_api::Url::parse(given).host; }},
        {"--tls-cert", "FILE", "Speak HTTPS, with this PEM certificate chain",
         [](Settings& settings, Text, Text given) {
             settings.http.certificate = read_file(given, most_pem_bytes);
         }},
        {"--tls-key", "FILE", "The certificate's PEM key",
         [](Settings& settings, Text, Text given) { settings.http.key = read_file(given, most_pem_bytes); }},
        {"--trust-proxy", "", "Believe X-Forwarded-For from a loopback or private address",
         [](Settings& settings, Text, Text) { settings.http.trusts_proxy = true; }},
        {"--playlists", "FILE", "What Quick Play offers (default: data/hub/playlists.toml)",
         [](Settings& settings, Text, Text given) { settings.playlists = given; }},
        {"--rate", "N", "Requests a second from one address, or 0 for no limit (default: 50)",
         [](Settings& settings, Text flag, Text given) {
             settings.requests_per_s = cli::whole_number(flag, given, 0, 1'000'000);
         }},
        {"--udp", "HOST:PORT", "This copy's own public UDP address, if the URL leads to another machine",
         [](Settings& settings, Text, Text given) {
             if (given.find(':') == given.npos)
                 throw Error("--udp is '{}', but takes HOST:PORT", printable(given));
             net::resolve(given);
             settings.udp = given;
         }},
        {"--relay", "N", "Guests that this copy relays at once, or 0 for none (default: 64)",
         [](Settings& settings, Text flag, Text given) {
             settings.relayed_guests = cli::whole_number(flag, given, 0, 10'000);
         }},
        {"--threads", "N", "Requests answered at once, each on a database connection (default: 8)",
         [](Settings& settings, Text flag, Text given) {
             settings.http.threads = cli::whole_number(flag, given, 1, 256);
         }},
        {"--reruns", "N", "Replays re-run at once; 0 leaves them to other copies (default: 1)",
         [](Settings& settings, Text flag, Text given) {
             settings.rerun_threads = cli::whole_number(flag, given, 0, 64);
         }},
        {"--rerun-limit", "SECONDS", "How long one may take (default: 30)",
         [](Settings& settings, Text flag, Text given) {
             settings.rerun_limit_s = cli::whole_number(flag, given, 1, 600);
         }},
        {"--run-queue", "N", "Replays that may wait to be re-run (default: 256)",
         [](Settings& settings, Text flag, Text given) {
             settings.most_runs_waiting = cli::whole_number(flag, given, 0, 100'000);
         }},
    };
    return all;
}

}  // namespace recess::hub
