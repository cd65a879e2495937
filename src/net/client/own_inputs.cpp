#include "net/client/own_inputs.hpp"

#include <algorithm>

namespace recess::net {
namespace {

constexpr int own_input_ticks = 512;
/// At 120 ticks a second, each input goes in four datagrams. A later copy would be too late to count.
constexpr int repeated_inputs = 6;

}  // namespace

OwnInputs::OwnInputs(const Rules& rules) : schema_(rules.schemas().input), entries_(own_input_ticks) {}

void OwnInputs::add(int tick, const Value& input, double clock_offset) {
    Entry& entry = entries_[tick % own_input_ticks];
    entry.tick = newest_ = tick;
    first_ = first_.value_or(tick);
    entry.input = input;
    entry.clock_offset = clock_offset;
    schema_.quantise(entry.input.data());
}

const OwnInputs::Entry* OwnInputs::find(int tick) const {
    return tick >= 0 && entries_[tick % own_input_ticks].tick == tick ? &entries_[tick % own_input_ticks]
                                                                      : nullptr;
}

const Value* OwnInputs::at(int tick) const {
    const Entry* entry = find(tick);
    return entry != nullptr ? &entry->input : nullptr;
}

std::optional<double> OwnInputs::offset_for(const Arrival& arrival) const {
    const Entry* entry = find(arrival.tick);
    return entry != nullptr ? std::optional(entry->clock_offset - arrival.spare) : std::nullopt;
}

void OwnInputs::fill(const InputCodec& codec, std::size_t room, InputReport& report) {
    if (newest_ == sent_) return;
    // A slow client sends few datagrams, each of many ticks, and those still go twice.
    const int fresh = std::clamp(newest_ - sent_, 1, max_input_run);
    const int wanted = std::min(fresh + std::max(fresh, repeated_inputs), max_input_run);
    sent_ = newest_;
    while (report.count < wanted && find(newest_ - report.count) != nullptr) ++report.count;
    for (; report.count > 0; report.count /= 2) {
        report.first = newest_ - report.count + 1;
        packed_.clear();
        BitWriter out(packed_);
        for (int tick = report.first; tick <= newest_; ++tick) {
            codec.write((tick == report.first ? codec.neutral() : *at(tick - 1)).data(), at(tick)->data(),
                        out);
        }
        if (packed_.size() <= std::min(room, max_input_run_bytes)) break;
    }
    report.inputs = packed_;
}

}  // namespace recess::net
