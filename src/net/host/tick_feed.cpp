#include "net/host/tick_feed.hpp"

#include <utility>

namespace recess::net {
namespace {

// New ticks always go twice. Beyond that they are repeated while they fit a budget, so calm play is protected
// better and wild play costs no more.
constexpr std::size_t repeat_budget_bytes = 80;
constexpr int least_copies = 2;
constexpr int most_copies = 5;

std::size_t cost_of(Bytes tick) {
    return tick.size() + 1;
}

}  // namespace

TickLog::TickLog(const InputCodec& codec, Values opening)
    : codec_(&codec), packed_(remembered_ticks), inputs_(std::move(opening)) {}

void TickLog::append(const Values& inputs) {
    Buffer& packed = packed_[++newest_ % remembered_ticks];
    packed.clear();
    BitWriter out(packed);
    for (std::size_t seat = 0; seat < inputs.size(); ++seat) codec_->write(inputs_[seat], inputs[seat], out);
    inputs_ = inputs;
}

void TickFeed::acknowledge(const InputReport& report) {
    need_ = report.need;
    gap_end_ = report.need + report.gap;
}

TickRun TickFeed::recent(const TickLog& log, std::size_t& room) {
    const int fresh = unsent(log);
    const int earliest =
        std::max({log.oldest(), std::min(need_, log.newest()), log.newest() + 1 - most_copies * fresh});
    TickRun run{.first = log.newest() + 1};
    std::size_t bytes = 0;
    for (; run.first > earliest; --run.first) {
        const std::size_t with_next = bytes + cost_of(log.at(run.first - 1));
        const bool owed = log.newest() + 1 - run.first < least_copies * fresh;
        if (with_next > room || (!owed && with_next > repeat_budget_bytes)) break;
        bytes = with_next;
    }
    for (int tick = run.first; tick <= log.newest(); ++tick) run.ticks.push_back(log.at(tick));
    room -= bytes;
    sent_ = log.newest();
    return run;
}

/// Sweeps through the gap, a datagram at a time, and starts again if it is still reported half a round trip
/// later: a second copy costs less than waiting to learn that the first was lost.
std::optional<TickRun> TickFeed::repair(const TickLog& log, std::size_t& room, double now_s, double rtt_s) {
    const int end = std::min(gap_end_, log.newest() + 1);
    if (need_ >= end || need_ < log.oldest()) return std::nullopt;
    if (repaired_to_ >= end) {
        if (now_s < repair_again_s_) return std::nullopt;
        repaired_to_ = need_;
    }
    TickRun run{.first = std::max(repaired_to_, need_)};
    for (repaired_to_ = run.first; repaired_to_ < end && cost_of(log.at(repaired_to_)) <= room;
         ++repaired_to_) {
        run.ticks.push_back(log.at(repaired_to_));
        room -= cost_of(run.ticks.back());
    }
    repair_again_s_ = now_s + rtt_s / 2;
    return run;
}

}  // namespace recess::net
