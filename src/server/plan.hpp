#pragma once

#include <filesystem>
#include <vector>

#include <schema/list.hpp>
#include <schema/text.hpp>

#include "net/host.hpp"

namespace recess::server {

inline constexpr int most_matches = 1'000'000;

/// The keys of the config file. docs/hosting.md explains each.
struct Config {
    net::Name name = "Recess server";
    schema::Text<64> password;  ///< As much as the game lets a player type.
    schema::Text<64> bind;
    int port = net::default_port;
    bool lan_only = false;
    bool discoverable = true;
    bool open_router_port = false;
    int max_per_address = 32;
    schema::Text<255> hub;
    schema::Text<16> region;
    bool quick_play = true;

    int rooms = 1;
    int min_players = 1;
    int max_players = max_seats;
    bool balanced = true;
    double results_s = 10;
    int matches = 0;  ///< 0 for no end.
    schema::Text<1024> record;
    schema::List<schema::Text<512>, 64> rotation;
};

/// All that a server has been told to do.
struct Plan {
    std::filesystem::path file;  ///< Empty if there is none.
    Config config;
    std::vector<net::Fixture> rotation;
};

/// Throws an Error that names the file, the line and the cause.
Plan read_plan(const std::filesystem::path& file);

/// Throws an Error if the address to listen on is not one.
net::HostOptions host_options(const Plan& plan);

}  // namespace recess::server
