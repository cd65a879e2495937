#pragma once

#include <cstdint>
#include <string>

#include "net/host.hpp"

namespace recess::net {

/// A fixture, made ready to play.
struct Prepared {
    const Rules* rules = nullptr;
    std::uint32_t seed = 0;
    Value setup;
    Roster bots;
};

/// Reads the game's data files. Throws an Error that names a bad option or file.
Prepared prepare(const Fixture& fixture, std::uint32_t added_to_seed);

/// What all of a host's rooms share.
struct Programme {
    HostOptions options;
    HostObserver observer;
    HostStatistics statistics;
    std::uint32_t matches_prepared = 0;
    int matches_started = 0;

    bool has_matches_left() const { return !options.max_matches || matches_started < *options.max_matches; }
    void log(const std::string& line) const {
        if (observer.on_log) observer.on_log(line);
    }
};

/// Throws an Error that names the first thing in `options` that a host could not do.
void check_options(const HostOptions& options);

}  // namespace recess::net
