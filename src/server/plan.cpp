#include "server/plan.hpp"

#include <schema/schema.hpp>

#include "core/error.hpp"
#include "core/folders.hpp"
#include "core/text.hpp"
#include "core/toml.hpp"
#include "net/wire/messages.hpp"
#include "server/command_line.hpp"

namespace recess::server {

static void describe(schema::Table<Config>& t) {
    t.add("name", &Config::name);
    t.add("password", &Config::password);
    t.add("bind", &Config::bind);
    t.add("port", &Config::port, {.min = 0, .max = UINT16_MAX});
    t.add("lan_only", &Config::lan_only);
    t.add("discoverable", &Config::discoverable);
    t.add("open_router_port", &Config::open_router_port);
    t.add("max_per_address", &Config::max_per_address, {.min = 1, .max = 4096});
    t.add("hub", &Config::hub);
    t.add("region", &Config::region);
    t.add("quick_play", &Config::quick_play);
    t.add("rooms", &Config::rooms, {.min = 1, .max = net::max_rooms});
    t.add("min_players", &Config::min_players, {.min = 0, .max = max_seats});
    t.add("max_players", &Config::max_players, {.min = 1, .max = max_seats});
    t.add("balanced", &Config::balanced);
    t.add("results_s", &Config::results_s, {.min = 0, .max = 600});
    t.add("matches", &Config::matches, {.min = 0, .max = most_matches});
    t.add("record", &Config::record);
    t.add("rotation", &Config::rotation);
}

namespace {

constexpr int config_version = 1;

net::Address bind_address(const Config& config) {
    const auto port = static_cast<std::uint16_t>(config.port);
    const std::string_view ip = config.bind.view();
    if (ip.empty()) return net::Address::any(port);
    if (ip == "localhost") return net::Address::loopback(port);
    if (const std::optional<net::Address> address = net::Address::parse(ip, port)) return *address;
    throw Error("--bind is '{}', but takes an address of this machine with no port, such as 127.0.0.1 or ::1",
                printable(ip));
}

}  // namespace

Plan read_plan(const std::filesystem::path& file) {
    Plan plan{.file = file};
    const TomlFile toml(file, config_version);
    toml.read_strictly(schema::of<Config>(), &plan.config, TomlFile::Keys::any_optional);
    for (const auto& entry : plan.config.rotation) {
        try {
            plan.rotation.push_back(parse_fixture(entry.view()));
        } catch (const Error& error) {
            throw Error("{}: {}", toml.locate(fmt::format("rotation[{}]", plan.rotation.size())),
                        error.what());
        }
    }
    return plan;
}

net::HostOptions host_options(const Plan& plan) {
    const Config& config = plan.config;
    return {.name = std::string(config.name.view()),
            .rotation = plan.rotation,
            .password = std::string(config.password.view()),
            .bind = bind_address(config),
            .lan_only = config.lan_only,
            .discoverable = config.discoverable,
            .max_per_address = config.max_per_address,
            .bans_file = user_data_folder() / "server-bans.txt",
            .rooms = config.rooms,
            .max_players = config.max_players,
            .min_players = config.min_players,
            .max_matches = config.matches > 0 ? std::optional(config.matches) : std::nullopt,
            .balanced = config.balanced,
            .results_s = config.results_s};
}

}  // namespace recess::server
