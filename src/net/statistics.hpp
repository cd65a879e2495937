#pragma once

#include <cstdint>

namespace recess::net {

/// One connection's traffic. Counts only grow, so a graph plots their differences.
struct Traffic {
    double rtt_s = 0;             ///< Smoothed.
    double silence_s = 0;         ///< Since the other side was last heard.
    std::int64_t bytes_sent = 0;  ///< With UDP and IP headers.
    std::int64_t bytes_received = 0;
    std::int64_t datagrams_received = 0;
    std::int64_t datagrams_lost = 0;  ///< On the way here. It shrinks when one turns up late.
};

/// How well a client has predicted the current match.
struct Prediction {
    int ticks_ahead = 0;           ///< Of the confirmed state, now.
    std::int64_t inputs = 0;       ///< Confirmed ticks for which an own input was due,
    std::int64_t late_inputs = 0;  ///< and those that the host had to play without it.
    double corrected_m = 0;        ///< The sum of all that `OnlineMatch::on_correction` is told.
    int resyncs = 0;               ///< Whole states after the first.
    int desyncs = 0;               ///< Hashes that differed from the host's.
};

struct Statistics {
    Traffic traffic;
    Prediction prediction;
};

}  // namespace recess::net
